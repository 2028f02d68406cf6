"""What a screen reader finds and is told. The platform's bridge is replaced by a list of its events."""

import gc
import random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from dreadtable.views.table import Action
from support.screen_reader import Ear, children, everything_readable, tree
from support.window import pilgrimage, play_until, story, wait_until

Key, Text = Qt.Key, QAccessible.Text


@pytest.fixture
def ear(monkeypatch, player):
    player.window.settings.show_hints = False
    return Ear(monkeypatch)


def things(player):
    return children(QAccessible.queryAccessibleInterface(player.table))


def thing(player, start):
    return next(one for one in reversed(things(player)) if one.text(Text.Name).startswith(start))


def test_cards_piles_places_and_the_prompt_are_in_the_windows_tree(player):
    game = player.begin(play_until(story(), "accept"))
    nodes = list(tree(QAccessible.queryAccessibleInterface(player.window)))
    roles = {node.text(Text.Name): node.role() for node in nodes}
    assert roles[game.prompt.text] == QAccessible.Role.StaticText
    assert roles["Tableau"] in (QAccessible.Role.Pane, QAccessible.Role.StaticText)
    assert roles[f"Deck, {len(game.piles()['1/deck'])} cards"] == QAccessible.Role.Button
    corner = player.table.viewport().mapToGlobal(QPoint())
    table = QAccessible.queryAccessibleInterface(player.table)
    for card in game.view().check.cards:
        node = table.childAt(*(player.point(card.id) + corner).toTuple())
        assert node.rect() == player.spot(card.id).rect.toRect().translated(corner)
        assert node.text(Text.Name).startswith(card.face.name)
        assert ("Stop" in node.text(Text.Name)) == card.face.stop
        assert all(passage.text in node.text(Text.Description) for passage in card.face.passages)
        assert node.parent().child(table.indexOfChild(node)) is node


def test_a_move_tells_its_odds_only_while_they_are_shown(player):
    move = player.begin(story()).view().moves[0].card.spoken
    assert "%" not in thing(player, move).text(Text.Name)
    player.menu("View", "Show the Odds")
    assert "% fail" in thing(player, move).text(Text.Name)


def test_a_reader_picks_a_card_up_and_puts_it_down(player):
    game = player.begin(pilgrimage())
    card = thing(player, game.view().paths[1].seen.rstrip("."))
    assert thing(player, "Walk").actionNames() == []
    card.doAction("Press")
    assert thing(player, card.text(Text.Name)).state().selected
    thing(player, "Walk").doAction("Press")
    assert game.state.placed == {"walk": game.state.dealt[1]}
    card.doAction("Reject the middle path")
    assert game.history.cursor == 1


def test_the_focus_is_told_once_at_each_step(player, ear):
    game = player.begin(pilgrimage())
    ear.focused.clear()
    for key in (Key.Key_Right, Key.Key_Return, Key.Key_Right, Key.Key_Return):
        player.key(key)
    left, middle, _ = (f"{card.seen.rstrip('.')}, path" for card in game.view().paths)
    assert ear.focused == [left, "Reject", "Not now", middle]
    assert [one.text(Text.Name) for one in things(player) if one.state().focused] == [middle]


@pytest.mark.parametrize("make", [pilgrimage, story])
def test_each_move_announces_its_new_lines_and_the_prompt_only_if_it_changed(player, ear, make):
    game, chance = player.begin(make()), random.Random(2)
    assert len(ear.heard(player.window)) == 1
    for _ in range(14):
        old, asked = [line.text for line in game.journal], game.prompt
        game.play(chance.choice(game.actions()))
        (words,) = ear.heard(player.window)
        new = [line.text for line in game.journal[len(old) :]]
        for text in new or [game.history.undo_label]:
            _, found, words = words.partition(" ".join(text.split()))
            assert found
        assert not [text for text in old if text in words]
        if game.prompt and game.actions()[0].kind != "choose":
            assert (game.prompt.text in words) == (game.prompt != asked)


def test_a_pilgrim_hears_the_ways_on_with_their_keys(player, ear):
    game = player.begin(pilgrimage())
    while not game.view().choices:
        game.play(game.actions()[0])
    words = ear.heard(player.window)[-1]
    for number, choice in enumerate(game.view().choices, 1):
        assert f"{number}, {choice.label.rstrip('.')}" in words


def test_a_hint_is_announced_once_and_after_the_question(player, ear):
    player.window.settings.show_hints = True
    game, hints = player.begin(pilgrimage()), player.window.hints
    assert ear.heard(player.window) == [game.prompt.text, f"Hint: {hints.text()}"]
    game.play(game.actions()[0])
    assert "Hint" not in "".join(ear.heard(player.window))
    while game.prompt.kind == "path":
        game.play(game.actions()[0])
    said = []
    wait_until(lambda: said.extend(ear.heard(player.window)) or f"Hint: {hints.text()}" in said)
    assert said[-1] == f"Hint: {hints.text()}"
    player.click("Got it")
    assert ear.heard(player.window) == [f"Hint: {hints.text()}"]
    player.click("No more hints")
    assert ear.heard() == []


def test_undo_and_refusals_are_announced_and_typing_is_not(player, ear):
    game = player.begin(pilgrimage())
    left, middle, _ = game.state.dealt
    player.drag(left, "reject")
    ear.heard()
    player.drag(middle, "reject")
    assert ear.heard(player.window) == [player.told]
    game.undo()
    assert ear.heard(player.window) == [f"Undone: Reject the left path. {game.prompt.text}"]
    player.click(player.notepad)
    player.type("Bells")
    assert ear.heard() == []


def test_preparation_is_announced_from_the_game_masters_window_alone_and_never_through_the_curtain(
    player, ear
):
    game = player.begin(story())
    gm = player.behind_the_curtain()
    gm.open_part("Evil")
    ear.heard()
    gm.click("Redraw")
    assert ear.heard() == [
        (gm.window, "In the story: The Paper Queen. Out of the story: The Spare Relative.")
    ]
    gm.window.cover()
    game.undo_preparation()
    assert ear.heard() == []


def test_two_stories_that_differ_only_in_secrets_have_the_same_tree(open_window):
    trees = []
    for secrets, revealing in ((False, False), (True, False), (True, True)):
        game = play_until(story(investigators=3), "draw")
        if secrets:
            zones = game.state.zones
            hidden = {name: pile[::-1] for name, pile in zones.items() if name.endswith(("/deck", "-pile"))}
            game.history.state = replace(game.state, zones=zones | hidden)
            game.prepare(Action("mystery", "gm", "Run it", option=game.gm_view().mysteries[1].id))
            game.write("gm/notes", "It is the vicar.")
        if revealing:
            game.play(game.gm_view().cast[0].reveal)
        player = open_window()
        player.begin(game)
        player.gm_window.uncover()
        trees.append(everything_readable(player.window.game))
        player.window.close()
    assert trees[0] == trees[1] != trees[2]


def test_no_unwalked_title_or_text_is_in_the_tree_or_announced(player, ear):
    game, chance, said = player.begin(pilgrimage(5)), random.Random(5), ""
    for _ in range(16):
        game.play(chance.choice(game.actions()))
        said += repr(ear.heard(player.window))
        readable = said + repr(everything_readable(player.window))
        walked = [game.world.encounter(card) for pile in ("past", "present") for card in game.piles()[pile]]
        known = " ".join(line.text for line in game.journal) + repr(walked)
        assert all(card.name in readable for card in walked)
        for card in game.world.cards.values():
            for secret in (card.name, card.scene[:50]):
                assert secret not in readable or secret in known or secret in card.seen, card.name


def test_cards_that_have_gone_say_nothing_and_leave_nothing_behind(player, ear):
    game, chance, kept = player.begin(story()), random.Random(1), []
    for _ in range(25):
        kept += things(player)
        game.play(chance.choice(game.actions()))
        now = things(player)
        for gone in (one for one in kept if one not in now):
            assert (gone.text(Text.Name), gone.actionNames(), gone.state().invisible) == ("", [], True)
        kept = []
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect(1)
    assert len([one for one in player.table.children() if type(one) is QWidget]) < len(now) + 4
    number = QAccessible.uniqueId(now[0])
    player.begin(pilgrimage())
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert QAccessible.accessibleInterface(number) is None


def test_with_no_reader_nothing_is_built_or_said(player, monkeypatch):
    events = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", events.append)
    monkeypatch.setattr("dreadtable.ui.table.accessible.entries", events.append)
    player.begin(pilgrimage())
    for key in (Key.Key_Right, Key.Key_R, Key.Key_R):
        player.key(key)
    QTest.qWait(45)
    assert player.game.history.cursor == 1
    assert events == []
