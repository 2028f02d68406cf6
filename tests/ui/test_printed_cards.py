import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from dreadtable.controller.pilgrim import PilgrimController
from dreadtable.folders import picture_file
from dreadtable.ui.pilgrim.memories import MemoriesScreen
from dreadtable.ui.pilgrim.sheet_rows import ScarRow
from support.pilgrim import numbers, stacked, walk
from support.printed import scanned, walk_on
from support.window import pilgrimage, settle, wait_until, words_of

Key = Qt.Key


@pytest.fixture
def reading(player, tmp_path):
    def begun(**options):
        game = stacked(scanned(tmp_path, **options))
        walk(game)
        return player.begin(game)

    return begun


def reverse_spot(player):
    return player.spot(f"reverse/{player.game.piles()['present'][0]}")


def colour_at(widget, point):
    return widget.grab().toImage().pixelColor(point).getRgb()[:3]


def tab_to(player, words):
    for _ in range(90):
        player.key(Key.Key_Tab)
        focused = QApplication.focusWidget()
        if words in (focused.accessibleName(), isinstance(focused, QAbstractButton) and words_of(focused)):
            return
    raise AssertionError(f"Tab never reaches {words}")


@pytest.mark.parametrize("size", [(120, 200), (200, 200), (280, 200), (600, 100), (40, 400)])
def test_a_reverse_of_any_proportions_is_shown_whole_and_large_beside_the_page(player, reading, size):
    reading(size=size)
    rect, table = reverse_spot(player).rect, player.table
    assert rect.width() / rect.height() == pytest.approx(size[0] / size[1], rel=0.01)
    assert rect.height() > table.height() * 0.9 or rect.width() > 480
    assert table.rect().contains(rect.toRect())
    assert not player.page.geometry().intersects(rect.toRect())
    wait_until(lambda: colour_at(table, rect.center().toPoint()) == (0, 1, 200))


def test_a_walked_card_turns_from_its_picture_and_doom_is_a_moment(player, reading):
    game = reading()
    assert reverse_spot(player).back == player.spot(game.piles()["present"][0]).art
    player.click("Declare doom…")
    player.type("Eaten by <b>geese")
    player.key(Key.Key_Return)
    assert "Eaten by <b>geese" in player.prose
    assert [moment.title for moment in player.table.table.laid.moments] == ["Doomed"]


def test_one_click_ticks_the_sheet_and_the_limit_holds(player, reading):
    game = reading()
    for words in ("Raise Wounds", "Raise Diseases", "Raise Curses", "Lower Curses", "Add", "Raise Eyes lost"):
        player.click(words)
    eyes = next(
        row for row in player.window.findChildren(ScarRow) if row.isVisible() and row.scar.key == "eyes-lost"
    )
    player.click_at(eyes, eyes.pip(1).center().toPoint())
    player.click("Raise Eyes lost")
    assert player.told == "Eyes lost cannot go any higher."
    assert game.view().sheet.summary == "1 wound, no eyes and a disease. You have a thing."
    player.click("Face your doom")
    assert (game.state.outcome, game.state.corrected) == ("doomed", False)


def test_a_click_enlarges_the_reverse_and_the_sheet_is_ticked_beside_it(player, reading):
    game = reading()
    lens, height = player.lens, reverse_spot(player).rect.height()
    player.click_card(reverse_spot(player).key)
    first = lens.glass.sceneRect().height()
    player.key(Key.Key_Plus)
    assert lens.glass.sceneRect().height() > first > height * 1.5
    player.click("Raise Wounds")
    assert (lens.isVisible(), game.state.sheet.wounds) == (True, 1)
    player.click("Undo")
    player.click("Undo")
    assert not lens.isVisible()


def test_a_trackpad_zooms_no_faster_than_a_wheel(player, reading):
    reading()
    player.key(Key.Key_E)
    glass, zooms = player.lens.glass, []
    for _ in range(30):
        held = (Qt.MouseButton.NoButton, Qt.KeyboardModifier.ControlModifier, Qt.ScrollPhase.ScrollUpdate)
        event = QWheelEvent(QPointF(9, 9), QPointF(9, 9), QPoint(0, 3), QPoint(0, 6), *held, False)
        QApplication.sendEvent(glass.viewport(), event)
        zooms.append(glass.zoom)
    assert zooms[0] == zooms[18] < zooms[20] == zooms[-1]


def test_a_missing_reverse_is_explained_and_the_game_goes_on(player, reading):
    game = reading()
    picture_file(game.view().present.reverse).unlink()
    player.click("Enlarge the card")
    assert player.lens.hint.text().startswith("Picture missing.")
    player.click("Put it down")
    player.click("Walk on")
    assert numbers(game, "past") == [1]


def test_cards_are_moved_by_menu_and_by_dragging(player, reading):
    game = reading()
    player.click("Move cards")
    player.choose("Box the top card")
    player.drag(game.piles()["present"][0], "future")
    assert (numbers(game, "box"), numbers(game, "future")[-1]) == ([4, 2], 1)


def test_your_past_and_memories_keep_the_reverse(player, reading):
    walk_on(reading())
    player.click("Your past")
    player.click("Earlier")
    past = player.past
    assert colour_at(past.reverse, past.reverse.rect().center()) == (0, 1, 200)
    player.click(past.reverse)
    player.key(Key.Key_Escape)
    assert past.isVisible()
    player.menu("View", "Memories")
    memories = player.window.findChild(MemoriesScreen)
    player.click(memories.reverse)
    assert colour_at(memories.lens.glass, memories.lens.glass.rect().center()) == (0, 1, 200)


def test_a_printed_card_is_played_by_keyboard_and_a_tick_keeps_the_focus(player, reading):
    game = reading()
    player.key(Key.Key_E)
    assert player.lens.isVisible()
    player.key(Key.Key_Escape)
    tab_to(player, "Raise Wounds")
    for key in (Key.Key_Space, Key.Key_Return, Key.Key_Plus, Key.Key_Minus):
        player.key(key)
    tab_to(player, "Kind of entry")
    player.key(Key.Key_Down)
    tab_to(player, "Name of a new entry")
    player.key(Key.Key_Return)
    assert player.told == "Give the new entry a name."
    player.type("Spite")
    player.key(Key.Key_Return)
    tab_to(player, "Raise Spite")
    player.key(Key.Key_Space)
    tab_to(player, "Walk on")
    player.key(Key.Key_Return)
    assert (game.state.sheet.wounds, game.state.sheet.drops) == (2, {"drops:Spite": 2})
    assert numbers(game, "past") == [1]


def assert_named_and_tabbed_to(player, holder):
    settle()
    controls = {
        one
        for one in holder.findChildren(QWidget)
        if one.isVisible()
        and one.isEnabled()
        and not one.focusProxy()
        and not one.parent().inherits("QLineEdit")
        if isinstance(one, QAbstractButton) or one.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
    }
    reached = set()
    for _ in range(len(controls) + 20):
        player.key(Key.Key_Tab)
        reached.add(QApplication.focusWidget())
    assert len(controls) > 10
    assert controls <= reached
    assert all(one.accessibleName() or one.text() for one in controls)


@pytest.mark.parametrize("opened", ["", "Your past", "Correct by hand"])
def test_every_control_of_a_pilgrimage_is_named_and_reached_by_tab(player, opened):
    game = pilgrimage()
    while len(game.piles()["past"]) < 4 or not game.piles()["present"]:
        game.play(game.actions()[0])
    player.begin(game)
    if opened:
        player.click(opened)
    assert_named_and_tabbed_to(player, player.dialog or player.window.game)


def test_the_sheet_alone_keeps_notes_and_enforces_its_limits(player):
    game = player.begin(PilgrimController.sheet_alone())
    screen = player.window.game
    player.type("mind the sheep")
    assert game.notes == "mind the sheep"
    assert_named_and_tabbed_to(player, screen)
    for _ in range(2):
        player.click("Raise Hands lost")
    assert screen.alone.title.text() == "Doomed: Hands lost"
    player.click("Take it back")
    player.click("Declare survival")
    assert (game.state.outcome, game.state.sheet.hands_lost) == ("survived", 1)
    assert player.window.memories.runs == []
