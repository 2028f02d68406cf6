"""Two monitors under a real X server, one of which is really unplugged."""

import subprocess
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from dreadtable.ui.app.window import Window
from dreadtable.views.table import Action
from support.window import settle, story, wait_until, words_in
from support.x11 import PointerPlayer, run_under_x, xdotool

ONE = "xrandr --setmonitor one 1280/339x720/190+0+0 screen"
TWO = "xrandr --setmonitor two 1280/339x720/190+1280+0 none"


def test_two_monitors_are_used_swapped_lost_found_and_remembered():
    assert run_under_x(__file__, "2560x720", before=(ONE, TWO)).splitlines() == [
        "laid out: gm one, table two, covered",
        "both took input",
        "swapped: gm two, table one, covered",
        "full screen: gm two, table one, covered",
        "unplugged: gm one, table one, covered",
        "plugged in: gm two, table one, covered",
        "started on one: table one, gm hidden",
        "found again: gm two, table one, covered",
    ]


def test_with_one_monitor_the_command_says_so(player):
    player.begin(story())
    player.menu("View", "Use Two Monitors")
    assert player.told == "Only one monitor is connected."


@pytest.mark.parametrize(("platform", "unveiled"), [("xcb", True), ("wayland", False)])
def test_secrets_are_unveiled_only_where_a_windows_place_is_known(player, monkeypatch, platform, unveiled):
    player.begin(story())
    gm, table = player.gm_window, player.window
    gm.summon()
    gm.move(table.geometry().right() + 5000, 0)
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: platform)
    gm.uncover()
    assert gm.backstage.veiled != unveiled
    if unveiled:
        table.move(table.x() + 1, table.y())
        assert not gm.covered
        gm.move(table.geometry().center())
        wait_until(lambda: gm.covered)


@pytest.mark.parametrize(
    ("chosen", "shown", "unveiled"),
    [
        (("left", "right"), "showFullScreen", True),
        (("right", "left"), "showFullScreen", False),
        (("", ""), "showFullScreen", False),
        (("left", "right"), "showMaximized", False),
    ],
)
def test_on_wayland_secrets_are_unveiled_only_in_the_chosen_layout(
    player, monkeypatch, chosen, shown, unveiled
):
    """A table that opens under the Game Master's screen may be reported on the other monitor."""
    player.begin(story())
    gm, table = player.gm_window, player.window
    table.settings.gm_monitor, table.settings.table_monitor = chosen
    screens = [_screen("left", QRect(0, 0, 1280, 720)), _screen("right", QRect(1280, 0, 1280, 720))]
    for window in (gm, table):
        getattr(window, shown)()
    settle()
    with monkeypatch.context() as patch:
        patch.setattr(QGuiApplication, "platformName", lambda: "wayland")
        patch.setattr(QGuiApplication, "screens", lambda: screens)
        patch.setattr(gm, "screen", lambda: screens[0])
        patch.setattr(table, "screen", lambda: screens[1])
        gm.uncover()
    assert gm.backstage.veiled != unveiled


def _screen(name, area):
    return SimpleNamespace(name=lambda: name, geometry=lambda: area, availableSize=area.size)


def test_the_menu_bar_undoes_for_the_game_masters_window_when_that_is_in_front(player):
    """On macOS, one menu bar serves both windows, and takes their keys."""
    game = player.begin(story())
    game.prepare(Action("mystery", "gm", option="low-water"))
    gm, moves = player.behind_the_curtain(), game.history.cursor
    gm.step("Prepare")
    player.window.undo.trigger()
    assert game.history.cursor == moves and game.can_undo_preparation(redo=True)


def test_the_keyboard_shortcuts_open_over_the_window_that_asked(player):
    player.begin(story())
    gm = player.behind_the_curtain()
    gm.key(Qt.Key.Key_Slash, Qt.KeyboardModifier.ControlModifier)
    assert player.dialog is None and "Swap the Monitors" in words_in(gm.dialog)


def test_a_layout_that_cannot_be_kept_is_warned_of(player, user_folder):
    player.begin(story())
    (user_folder / "settings.json").mkdir(parents=True)
    player.menu("View", "Use One Monitor")
    wait_until(lambda: "Settings will last only until you quit" in words_in(player.window.warning))


def _monitor_of(window):
    screens = QGuiApplication.screens()
    return next((one.name() for one in screens if one.geometry().contains(window.geometry())), "nowhere")


def _report(when, window, gm, table):
    screen = window.game.gm
    QTest.qWait(600)
    wait_until(lambda: screen.isVisible() and (_monitor_of(screen), _monitor_of(window)) == (gm, table))
    print(
        f"{when}: gm {_monitor_of(screen)}, table {_monitor_of(window)}, "
        f"{'covered' if screen.covered else 'open'}"
    )


def _xrandr(command):
    subprocess.run(command.split(), check=True, capture_output=True)


def _evening():
    player = PointerPlayer.arrive()
    game, window = player.begin(story()), player.window
    gm = PointerPlayer(window.game.gm, game)
    xdotool("key", "ctrl+2")
    _report("laid out", window, "one", "two")

    gm.click("Lift the curtain")
    assert gm.open_part("Evil").boxes["weakness"].box.isVisible()
    player.do(game.actions()[0])
    gm.step("Play")
    gm.do(game.actions()[0])
    assert gm.plot_rows
    print("both took input")
    xdotool("key", "ctrl+3")
    _report("swapped", window, "two", "one")

    gm.window.monitors.set_full_screen(True)
    _report("full screen", window, "two", "one")
    wait_until(lambda: window.isFullScreen() and gm.window.isFullScreen())
    gm.click("Lift the curtain")
    covered_at_once = []
    player.app.screenRemoved.connect(lambda: covered_at_once.append(gm.window.covered))
    _xrandr("xrandr --delmonitor two")
    _report("unplugged", window, "one", "one")
    assert covered_at_once == [True]
    assert not window.isFullScreen() and not gm.window.isFullScreen()
    _xrandr(TWO)
    _report("plugged in", window, "two", "one")
    player.app.screenRemoved.disconnect()

    later = Window()
    later.show()
    window.close()
    _xrandr("xrandr --delmonitor two")
    wait_until(lambda: len(QGuiApplication.screens()) == 1)
    later.showMaximized()
    later.begin(story())
    wait_until(lambda: _monitor_of(later) == "one")
    print(f"started on one: table one, gm {'shown' if later.game.gm.isVisible() else 'hidden'}")
    _xrandr(TWO)
    _report("found again", later, "two", "one")
    later.close()


if __name__ == "__main__":
    _evening()
