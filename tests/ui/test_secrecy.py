"""Two games that differ only in secrets look the same from the players' side."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAction
from PySide6.QtWidgets import QWidget

from dreadtable.storage.loading import read_save
from dreadtable.views.table import Action
from support.mystery import Evening
from support.packs_window import at_dialog
from support.sound_files import SPOILER, own_sound, tone
from support.window import pilgrimage, play_until, settle, story


def with_other_secrets(game, folder):
    """Every face-down pile in another order, another cast, and plans, notes and sounds."""
    zones = game.state.zones
    hidden = {name: pile[::-1] for name, pile in zones.items() if name.endswith(("/deck", "-pile"))}
    game.history.state = replace(game.state, zones=zones | hidden, chance=replace(game.state.chance, seed=99))
    game.prepare(Action("mystery", "gm", "Run it", option=game.gm_view().mysteries[1].id))
    game.prepare(Action("draw", "gm", "Draw a minion", option="minion"))
    game.write("gm/notes", "It is the vicar.")
    game.write(game.gm_view().clues[0].sound.slot, own_sound(game, folder).id)
    return game


def public_side(player):
    window = player.window
    window.game.refresh()
    player.table.refresh(animate=False)
    window.menuBar().actions()[2].menu().aboutToShow.emit()
    settle()
    widgets = [one for one in window.findChildren(QWidget) if one.isVisible()]
    seen = {
        "pixels": window.grab().toImage(),
        "tips": sorted((one.toolTip(), one.accessibleName(), one.accessibleDescription()) for one in widgets),
        "cards": [(spot.key, spot.name, spot.art, spot.large) for spot in player.table.table.laid.spots],
        "menus": sorted({action.text() for action in window.findChildren(QAction)}),
        "journal": player.journal.toPlainText(),
        "odds": [player.game.odds(one.seat) for one in player.game.view().investigators],
        "titles": (window.windowTitle(), player.gm_window.windowTitle()),
    }
    if "1/deck" in player.table.table.cards:
        player.lift("1/deck")
        seen["dragged"] = player.table.dragged.spot.art
        player.table.let_go()
        player.release(player.table.viewport(), player.zone("box"))
    player.click("Home")
    seen["home"] = read_save(window.home.games.list.chosen.path).cover
    return seen


def game_at(kind):
    game = play_until(story(investigators=3), "upgrade")
    while game.prompt:
        game.play(game.actions()[0])
    return play_until(game, kind) if kind else game


@pytest.mark.parametrize("across_the_room", [False, True])
@pytest.mark.parametrize("kind", [None, "draw", "harm", "upgrade"])
def test_two_games_that_differ_only_in_secrets_show_the_table_the_same(
    open_window, tmp_path, kind, across_the_room
):
    sides = []
    for game in (game_at(kind), with_other_secrets(game_at(kind), tmp_path)):
        player = open_window()
        player.window.settings.across_the_room = across_the_room
        player.begin(game)
        player.gm_window.uncover()
        sides.append(public_side(player))
        player.window.close()
    assert sides[0] == sides[1]


def test_the_comparison_sees_a_reveal(open_window):
    sides = []
    for revealing in (False, True):
        player = open_window()
        game = player.begin(game_at(None))
        if revealing:
            game.play(game.gm_view().cast[0].reveal)
        sides.append(public_side(player))
    assert {name for name in sides[0] if sides[0][name] != sides[1][name]} >= {
        "pixels",
        "cards",
        "journal",
        "menus",
    }


@pytest.mark.parametrize("across_the_room", [False, True])
def test_a_fact_that_is_taken_back_leaves_the_story_tab_and_the_accessibility_tree(player, across_the_room):
    def heard():
        player.table.table.finish()
        settle()
        return "\n".join(spoken_by(QAccessible.queryAccessibleInterface(player.window)))

    player.window.settings.across_the_room = across_the_room
    game = player.begin(story())
    clue = game.gm_view().cast[0].facts[-1]
    game.play(replace(clue.reveal, text="The doctor is really Father Mercer"))
    game.play(game.actions()[0])
    assert "Father Mercer" in player.journal.toPlainText()
    assert "Father Mercer" in heard()
    game.play(clue.conceal)
    assert "Mercer" not in heard() + player.journal.toPlainText()


@pytest.mark.parametrize("failing", [False, True])
def test_what_a_sound_is_called_changes_nothing_on_the_players_monitor(
    heard, open_window, tmp_path, monkeypatch, failing
):
    def seen(window):
        settle()
        tips = {one.toolTip() for one in window.findChildren(QWidget)}
        return tips | {*spoken_by(QAccessible.queryAccessibleInterface(window))}

    sides = []
    for name in (SPOILER, "Nothing to hide"):
        monkeypatch.setenv("DREADTABLE_HOME", str(tmp_path / str(len(sides))))
        player, game = open_window(), story()
        game.prepare(Action("mystery", "gm", "Run it", option=game.gm_view().mysteries[0].id))
        game.write(game.gm_view().clues[0].sound.slot, own_sound(game, tmp_path, name, data=tone()).id)
        player.begin(game).direct(game.gm_view().clues[0].show)
        if failing:
            heard.players[-1].failed.emit(name)
        player.table.table.finish()
        side = [seen(player.window)]
        player.gm_window.prompt()
        side.append(seen(at_dialog(player)))
        player.click("Soundboard")
        side += [seen(at_dialog(player)), player.dialog.grab().toImage()]
        player.dialog.reject()
        player.gm_window.summon()
        player.gm_window.uncover()
        for step in (0, 2, 4):
            player.steps.setCurrentIndex(step)
            player.editor.open(game.gm_view().clues[0].id)
            side.append(seen(player.gm_window))
        assert "Sound 1" in side[-1]
        sides.append(side)
        player.window.close()
    assert sides[0] == sides[1]


def spoken_by(interface):
    yield from map(
        interface.text, (QAccessible.Text.Name, QAccessible.Text.Description, QAccessible.Text.Value)
    )
    for number in range(interface.childCount()):
        if child := interface.child(number):
            yield from spoken_by(child)


def test_only_what_the_game_master_shows_is_read_aloud(user_folder, listener, player):
    game = player.begin(with_other_secrets(story(), user_folder))
    plot = game.gm_view()
    shown = plot.scenes[0], plot.clues[0], plot.handouts[0]
    secrets = [fact.slot for one in plot.cast for fact in one.facts[1:]]
    secrets += [one.note.slot for one in shown] + [plot.clues[1].text.slot, "gm/notes", "notes"]
    secrets += [field.slot for step in plot.countdown.steps for field in (step.text, step.note)]
    for slot in (*secrets, plot.countdown.steps[1].title.slot):
        game.write(slot, "Secret")
    said, plot = listener.turn_on(player), game.gm_view()
    for action in (plot.scenes[0].show, plot.clues[0].show, plot.handouts[0].show, plot.cast[0].reveal):
        game.direct(action)
        said += listener.hear_out(player)
    game.direct(plot.countdown.advance)
    said += listener.hear_out(player)
    assert all(any(one.title.text[-8:] in words for words in said) for one in shown)
    assert "Secret" not in " ".join(said)
    assert plot.cast[0].card.spoken not in " ".join(said)


def test_the_voice_does_not_falter_at_a_secret_move_and_stops_at_what_is_taken_back(
    user_folder, listener, player
):
    game = player.begin(with_other_secrets(story(), user_folder))
    listener.turn_on(player)
    game.write(game.gm_view().clues[0].text.slot, "A long way " * 30 + "\nIt is the vicar.")
    for act, reads_on in (
        (lambda: game.prepare(Action("draw", "gm", "Draw a minion", option="minion")), True),
        (lambda: game.direct(game.gm_view().clues[0].conceal), False),
    ):
        game.direct(game.gm_view().clues[0].show)
        listener.hear_begin(player, "A long way")
        act()
        assert listener.hear_out(player) == ["It is the vicar."] * reads_on
        if reads_on:
            game.direct(game.gm_view().clues[0].conceal)
            settle()


def test_two_truths_are_read_alike_until_a_clue_is_found(listener, player):
    listener.turn_on(player)
    first, sides = Evening(), []
    other = {
        one.id: next(v for v in one.values if v != first.case.truth[one.id]) for one in first.mystery.facts
    }
    for night in (first, Evening(truth=other)):
        player.begin(night.game)
        before = listener.hear_out(player)
        player.key(Qt.Key.Key_P)
        night.move("armchair")
        before += listener.hear_out(player)
        clue = next(one for one in night.mystery.clues() if one.subject.id == "armchair")
        night.do("pick", night.game.rules.story(night.game.state).picks_of(clue.subject.move)[clue.pick])
        sides.append((before, listener.hear_out(player)))
    assert sides[0][0] == sides[1][0] != []
    assert sides[0][1] != sides[1][1]


def test_no_unwalked_card_or_hidden_deed_or_note_of_a_pilgrims_is_read_aloud(listener, player):
    game = player.begin(pilgrimage(3, length=3))
    game.write("notes", "Beware the usher")
    said = listener.turn_on(player)
    while not game.outcome:
        game.play(game.actions()[0])
        said += listener.hear_out(player)
    world, zones = game.world, game.state.zones
    hidden = [world.name(one) for one in game.state.sheet.deeds if one in world.hidden]
    unwalked = [world.encounter(card) for card in zones["box"]]
    assert hidden and unwalked
    assert f"{world.encounter(zones['past'][0]).name}." in said
    secrets = ("Beware", *hidden, *(one.name for one in unwalked), *(one.opening(0)[:20] for one in unwalked))
    assert [one for one in secrets if one in " ".join(said)] == []
