import random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QLabel, QListWidget, QTextEdit, QWidget

from dreadtable.ui.pilgrim.sheet_rows import ScarRow
from support.window import pilgrimage, settle

Key = Qt.Key
CTRL = Qt.KeyboardModifier.ControlModifier


def walk(game, cards):
    while len(game.piles()["past"]) < cards:
        game.play(game.actions()[0])
    return game


def reading(game):
    while not game.piles()["present"]:
        game.play(game.actions()[0])
    return game


def scar(player, name):
    settle()
    return next(
        row for row in player.window.findChildren(ScarRow) if row.isVisible() and row.scar.name == name
    )


def test_a_closed_choice_shows_what_it_needs_and_cannot_be_taken(player):
    games = (reading(pilgrimage(seed)) for seed in range(50))
    game = player.begin(next(one for one in games if not all(choice.action for choice in one.view().choices)))
    closed = next(button for button in player.page.buttons if not button.isEnabled())
    before = game.state
    player.click(closed)
    assert closed.note.startswith("needs ")
    assert game.state == before


def test_the_outcome_and_its_quill_lines_appear_only_once_chosen(player):
    game = reading(pilgrimage())
    choice, told = game.actions()[0], len(game.journal)
    player.begin(game)
    before = player.prose
    player.do(choice)
    after = player.prose
    news = [line for line in game.journal[told:] if line.tone != "choice"]
    assert {"story", "quill"} <= {line.tone for line in news}
    assert all(line.text in after and line.text not in before for line in news)


def test_typing_in_the_notepad_plays_nothing_and_has_its_own_undo(player):
    game = player.begin(reading(pilgrimage()))
    before = game.state
    player.click(player.notepad)
    player.type("1 2 r n w <b>")
    player.key(Key.Key_Return)
    assert game.notes == "1 2 r n w <b>\n"
    player.key(Key.Key_Z, CTRL)
    assert game.notes != "1 2 r n w <b>\n"
    assert game.state == before


def test_undoing_a_move_keeps_the_notes(player):
    game = player.begin(reading(pilgrimage()))
    player.click("Cite this card")
    player.type("bites")
    title = game.view().present.title
    player.click("Undo")
    assert game.piles()["present"] == ()
    assert game.notes == f"{title}: bites"


@pytest.mark.parametrize(("bring", "notes"), [(True, "mind the sheep"), (False, "")])
def test_the_notepad_carries_into_the_next_pilgrimage_unless_left_behind(open_window, bring, notes):
    first = open_window()
    first.begin(pilgrimage())
    first.click(first.notepad)
    first.type("mind the sheep")
    first.window.close()
    player = open_window()
    player.click("Doom Pilgrim")
    if not bring:
        player.click("Bring my notepad")
    player.click("Set out")
    assert player.notepad.toPlainText() == notes


def test_your_past_is_leafed_through_and_searched_beside_the_notepad(player):
    game = player.begin(walk(pilgrimage(), 3))
    screen, chapters = player.window.game, game.view().past
    player.click_card(chapters[-1].card.id)
    assert player.past.page.title.text() == chapters[2].title
    assert screen.notepad.isVisible()
    player.click("Earlier")
    assert player.past.page.title.text() == chapters[1].title
    chosen = next(line.text for line in chapters[1].lines if line.tone == "choice")
    assert chosen in player.past.page.prose.toPlainText()
    player.click(player.past.search)
    player.type(chapters[0].title.upper().replace("’", "'"))
    assert player.past.chapter == chapters[0]
    player.key(Key.Key_Escape)
    assert screen.table.isVisible()


def test_an_entry_of_the_sheet_leads_to_the_card_that_caused_it(player):
    game = player.begin(walk(pilgrimage(), 5))
    marked = next(one for one in game.view().sheet.scars if one.count)
    player.click(scar(player, marked.name))
    chapter = player.past.chapter
    assert any(line.about in (marked.key, *(entry.key for entry in marked.entries)) for line in chapter.lines)


def test_a_correction_is_logged_warns_of_doom_and_counts_toward_it(player):
    game = player.begin(reading(pilgrimage()))
    player.click("Correct by hand")
    player.dialog.kind.setCurrentText("Curse")
    for name in ("<i>Hiccups</i>", "Cold feet", "Bad luck"):
        assert (scar(player, "Curses").warning == "one from doom") == (name == "Bad luck")
        player.click(player.dialog.name)
        player.type(name)
        player.click("Add")
    player.click("Done")
    assert "<i>Hiccups</i>" in player.prose
    while actions := game.actions():
        player.do(actions[-1])
    assert game.state.outcome == "doomed"
    assert len(game.piles()["past"]) == 1


def test_setting_out_takes_a_length_and_a_seed_and_names_a_bad_one(player):
    player.click("Doom Pilgrim")
    dialog = player.dialog
    player.click("Your own")
    player.click(dialog.length)
    player.key(Key.Key_A, CTRL)
    player.type("11")
    player.click(dialog.seed)
    player.type("4x")
    player.click("Set out")
    assert any("not “4x”" in one.text() for one in dialog.findChildren(QLabel))
    player.key(Key.Key_Backspace)
    player.click("Set out")
    assert player.game.state == pilgrimage(4, length=11).state
    assert "seed 4" in player.window.game.progress


def test_a_length_of_ones_own_is_offered_again_at_the_next_start(open_window):
    first = open_window()
    first.click("Doom Pilgrim")
    first.click("Your own")
    first.click(first.dialog.length)
    first.key(Key.Key_A, CTRL)
    first.type("34")
    first.click("Set out")
    first.window.close()
    second = open_window()
    second.click("Doom Pilgrim")
    second.click("Your own")
    assert second.dialog.length.value() == 34


@pytest.mark.parametrize(
    ("remedy", "cards", "again"), [("Play shorter, with 87", 87, 0), ("Top up with walked cards", 90, 3)]
)
def test_paths_not_taken_offers_to_top_up_or_play_shorter(player, remedy, cards, again):
    last = walk(player.begin(pilgrimage()), 3).piles()["past"]
    player.menu("Game", "New Doom Pilgrim")
    player.click("Son of Bane")
    player.click(player.dialog.untaken)
    player.click("Set out")
    player.click(remedy)
    deck = player.game.piles()["future"] + player.game.piles()["paths"]
    assert len(deck) == cards
    assert len(set(deck) & set(last)) == again


def test_a_note_shows_under_its_picture_only_when_the_option_is_on(player):
    walk(player.begin(pilgrimage()), 1)
    memories = player.window.memories
    memories.write_note(next(iter(memories.cards)), "never again")
    for shown in (False, True):
        memories.show_notes = shown
        player.begin(pilgrimage())
        assert ("never again" in [caption.text for caption in player.table.table.laid.captions]) == shown


def everything_written(window):
    texts = [window.windowTitle(), *(action.text() for action in window.findChildren(QAction))]
    for widget in window.findChildren(QWidget):
        texts += [widget.toolTip(), widget.accessibleName(), widget.accessibleDescription()]
        if isinstance(widget, QLabel | QAbstractButton):
            texts.append(widget.text())
        elif isinstance(widget, QTextEdit):
            texts.append(widget.toPlainText())
        elif isinstance(widget, QListWidget):
            texts += [widget.item(row).text() for row in range(widget.count())]
    laid = window.game.table.table.laid
    texts += [one.text for one in laid.captions] + [one.name for one in laid.spots]
    return "\n".join(texts)


def test_nothing_shows_the_title_or_text_of_a_card_that_was_never_walked(player):
    game, chance = player.begin(pilgrimage(5)), random.Random(5)
    while actions := game.actions():
        player.do(chance.choice(actions))
        player.window.menuBar().actions()[2].menu().aboutToShow.emit()
        player.window.game.middle.open_past()
        written = everything_written(player.window)
        player.click("Back to the road")
        walked = [game.world.encounter(card) for pile in ("past", "present") for card in game.piles()[pile]]
        # One card may speak of another’s subject, so only what no walked card says can be a leak.
        heard = " ".join(line.text for line in game.journal) + repr(walked)
        assert all(card.name in written for card in walked)
        for card in game.world.cards.values():
            for secret in (card.name, card.scene[:50]):
                assert secret not in written or secret in heard or secret in card.seen, card.name
    unwalked = game.world.encounter(game.piles()["box"][0])
    player.click("Your past")
    player.click(player.past.search)
    player.type(" ".join(word for word in unwalked.scene.split() if word.isascii()))
    assert player.past.chapter is None
