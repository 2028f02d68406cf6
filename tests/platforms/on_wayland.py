"""The parts that `tests/platforms/wayland` plays, each in a program of its own."""

import random
import subprocess
import sys
import traceback
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from dreadtable.ui.app.application import open_window
from dreadtable.ui.evil.gm.running.order import RunningOrder
from dreadtable.views.evil import GM
from dreadtable.views.table import Action
from support import sway
from support.mystery import Evening
from support.window import story, wait_until, words_in

LAPTOP, TELEVISION = "HEADLESS-1", "HEADLESS-2"
ENTRY = Path(__file__).parents[2] / "packaging/linux/share/dreadtable.desktop"
RIGHT = Qt.MouseButton.RightButton
# Words of Low Water that the table has not been told.
SECRET = "Agnes"


def seen(what):
    QTest.qWait(700)
    assert {one["app_id"] for one in sway.windows().values()} == {ENTRY.stem}
    subprocess.run(["grim", SHOTS / f"{PART}-{what.replace(' ', '-')}.png"], check=True)
    print(f"{PART}: {what}", flush=True)


def place(window):
    """Its monitor and whether it fills it, or None if it cannot be seen."""
    record = sway.windows().get(window.windowTitle())
    return (record["monitor"], bool(record["fullscreen_mode"])) if record and record["visible"] else None


def expect(window, monitor, *, full=False):
    wanted = monitor and (monitor, full)
    try:
        wait_until(lambda: place(window) == wanted)
    except AssertionError:
        raise AssertionError(f"“{window.windowTitle()}” is at {place(window)}, not {wanted}") from None
    if monitor:
        wait_until(lambda: window.screen().name() == monitor and window.windowHandle().isExposed())


def expect_apart(gm, table, monitors):
    for player, monitor in zip((gm, table), monitors, strict=True):
        expect(player.window, monitor, full=True)
    wait_until(lambda: gm.window.monitors.apart)
    assert gm.window.covered and not secrets_in()
    wait_until(lambda: sway.shows_only(gm.window) and sway.shows_only(table.window))


def secrets_in():
    """The windows that hold a secret, whether or not it is in sight."""
    QTest.qWait(50)
    labels = (one for one in QApplication.allWidgets() if isinstance(one, QLabel))
    return {one.window() for one in labels if SECRET in one.text()}


def expect_menu_at(widget, point):
    menu = QApplication.activePopupWidget()
    assert menu and menu.geometry().adjusted(-4, -4, 4, 4).contains(widget.mapToGlobal(point))


def low_water():
    game = story(seed=11, investigators=3)
    game.direct(Action("mystery", GM, option="low-water"))
    return game


def make_a_check(player):
    game, chance = player.game, random.Random(1)
    player.do(next(one for one in game.actions() if one.kind == "move"))
    while game.prompt:
        player.do(chance.choice([one for one in game.actions() if one.kind not in ("activate", "help")]))


def pilgrim(player):
    seen("home")
    player.click("Doom Pilgrim")
    expect(player.dialog, LAPTOP)
    player.click(player.dialog.seed)
    player.type("7")
    seen("setting out")
    player.click("Set out")
    game, chance = player.game, random.Random(7)
    card = game.view().paths[0].id
    player.click_card(card, RIGHT)
    expect_menu_at(player.table.viewport(), player.point(card))
    seen("menu of a card")
    player.keys("Esc")
    player.lift(card)
    player.move(player.table.viewport(), player.zone("walk"))
    seen("dragging")
    player.drop("walk")
    player.keys("Ctrl+Z")
    assert game.history.cursor == 0
    # From here on, it is on a monitor whose corner is not the desktop's.
    sway.command(player.window, f"move to output {TELEVISION}, focus")
    expect(player.window, TELEVISION)
    player.menu("Help", "Keyboard Shortcuts")
    expect(player.dialog, TELEVISION)
    seen("shortcuts")
    player.keys("Esc")
    while actions := game.actions():
        player.do(chance.choice(actions))
    seen("the end")


def story_on_one_monitor(player):
    player.begin(low_water())
    make_a_check(player)
    card = next(one for one in player.table.table.laid.spots if one.large)
    player.move(player.table.viewport(), player.point(card.key))
    wait_until(player.table.preview.isVisible)
    seen("preview")
    player.keys("C")
    expect(player.dialog, LAPTOP)
    seen("character sheet")
    player.keys("Esc")

    player.keys("Ctrl+R")
    hold = player.button("Clue 2")
    player.move(hold, hold.rect().center())
    player.press(hold, hold.rect().center())
    assert player.game.gm_view().clues[1].text.text in words_in(player.dialog)
    seen("prompter")
    player.release(hold, hold.rect().center())
    player.click(player.dialog.prompter.buttons[player.game.gm_view().clues[1].id])
    assert player.game.view().known and not secrets_in()
    player.keys("B")
    seen("clue board")
    player.keys("Esc")

    gm = player.behind_the_curtain()
    expect(gm.window, LAPTOP)
    gm.step("Play")
    assert not secrets_in()
    gm.open_plot()
    assert secrets_in() == {gm.window}
    seen("plot")
    gm.keys("Esc")
    expect(gm.window, None)
    expect(player.window, LAPTOP)
    assert not secrets_in()

    player.keys("F11")
    expect(player.window, LAPTOP, full=True)
    player.keys("Ctrl+G")
    expect(gm.window, LAPTOP, full=True)
    gm.keys("Esc")
    wait_until(player.window.isActiveWindow)


def mystery(player):
    player.click("No Game Master")
    wait_until(lambda: player.dialog.chosen)
    player.take_down("Low Water")
    seen("shelf")
    player.click("Begin")
    assert player.game.runs_itself
    seen("first scene")
    night = Evening(1, read_on=False)
    game, shown = player.begin(night.game), set()
    while game.prompt or not game.outcome:
        if night.asked in {"pick", "plan", "accept"} - shown:
            shown.add(night.asked)
            seen(night.asked)
        night.take_a_step(player)
    seen("the end")


def monitors(player):
    game = player.begin(low_water())
    gm = sway.SwayPlayer(player.gm_window, game)
    player.keys("Ctrl+2")
    expect_apart(gm, player, (LAPTOP, TELEVISION))
    seen("two")

    lift_the_curtain(gm)
    clue = next(one for one in gm.plot_rows.values() if one.entry.title == "Nine Strokes")
    gm.scroll_to(clue)
    gm.move(clue, QPoint(4, 4))
    gm.press(clue, QPoint(4, 4))
    gm.move(gm.table, gm.table.rect().center())
    gm.release(gm.table, gm.table.rect().center())
    assert game.view().stage.latest.title == "Nine Strokes"
    wait_until(lambda: sway.shows_only(player.window))
    seen("a clue dragged")
    gm.click("Advance", gm.plot.countdown)
    assert player.table.table.banner.telling, "the players must see it while the Game Master has the keyboard"
    gm.keys("Ctrl+T")
    seen("across the room")
    gm.keys("Ctrl+T")

    gm.click("Rulings")
    gm.choose("Search a pile", "")
    look_at_dialog(gm)
    for keys in ("Ctrl+Shift+S", "F1", "Ctrl+/"):
        gm.keys(keys)
        look_at_dialog(gm)
    make_a_check(player)
    assert secrets_in() == {gm.window}

    for window in (gm.window, player.window):
        other = TELEVISION if window is gm.window else LAPTOP
        sway.command(window, f"move to output {other}, focus")
        wait_until(lambda: gm.window.covered)
        assert not secrets_in() and not gm.window.monitors.apart
        player.keys("Ctrl+2")
        expect_apart(gm, player, (LAPTOP, TELEVISION))
        lift_the_curtain(gm)

    gm.keys("Ctrl+3")
    expect_apart(gm, player, (TELEVISION, LAPTOP))
    lift_the_curtain(gm)
    seen("swapped")


def look_at_dialog(gm):
    expect(gm.dialog, LAPTOP)
    seen(gm.dialog.windowTitle().lower())
    # Sway does not give the keyboard to a dialog that opens over a full-screen window.
    gm.click_at(gm.dialog, QPoint(4, 4))
    gm.keys("Esc")
    assert gm.dialog is None


def lift_the_curtain(gm):
    gm.click("Lift the curtain")
    gm.step("Play")
    assert isinstance(gm.plot, RunningOrder) and secrets_in() == {gm.window}
    wait_until(lambda: sway.shows_only(gm.window))


def next_start(player):
    player.click("Continue")
    wait_until(lambda: player.window.story)
    gm = sway.SwayPlayer(player.gm_window, player.game)
    expect_apart(gm, player, (TELEVISION, LAPTOP))
    seen("as it was left")
    lift_the_curtain(gm)
    gm.click("Table")
    gm.choose("Use One Monitor")
    expect(gm.window, None)
    expect(player.window, TELEVISION)
    assert not secrets_in()
    seen("one")
    player.keys("Ctrl+G")
    expect(gm.window, TELEVISION)
    gm.click("Lift the curtain")
    assert not secrets_in()
    gm.keys("Esc")
    expect(player.window, TELEVISION)

    # A desktop need not give a window the monitor that it asks for.
    player.keys("Ctrl+2")
    expect_apart(gm, player, (TELEVISION, LAPTOP))
    sway.swaymsg(f'for_window [title="^Game Master"] "move to output {TELEVISION}"')
    player.keys("Ctrl+3")
    wait_until(lambda: player.window.screen().name() == TELEVISION)
    sway.command(gm.window, "fullscreen enable, focus")
    expect(gm.window, TELEVISION, full=True)
    assert sway.record_of(player.window)["monitor"] == TELEVISION
    gm.click("Lift the curtain")
    assert not secrets_in()
    seen("refused a monitor")


PARTS = {
    "pilgrim": pilgrim,
    "story": story_on_one_monitor,
    "mystery": mystery,
    "monitors": monitors,
    "next_start": next_start,
}


def main():
    # Qt only prints an exception in a slot, and goes on.
    faults = []
    sys.excepthook = lambda *error: faults.append(traceback.print_exception(*error))
    sway.swaymsg(f"focus output {LAPTOP}")
    window = open_window(None)
    try:
        expect(window, LAPTOP)
        PARTS[PART](sway.SwayPlayer(window))
    except Exception:
        subprocess.run(["grim", SHOTS / f"{PART}-failed.png"], check=True)
        raise
    finally:
        window.close()
    return len(faults)


if __name__ == "__main__":
    SHOTS, PART = Path(sys.argv[1]), sys.argv[2]
    sys.exit(main())
