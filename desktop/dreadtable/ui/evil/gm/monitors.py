"""The table on one monitor and the Game Master's screen on another, through unplugging and back.

Wayland lets a window choose its monitor only by filling it, and tells it its monitor but not its place.
"""

import sys

from PySide6.QtCore import QObject, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QApplication, QWidget

from dreadtable.storage.settings import Settings

# A window manager must see a window leave one state before it will move it. macOS animates that.
_SETTLE_MS = 1000 if sys.platform == "darwin" else 150


class Monitors(QObject):
    # The layout is about to change, or a monitor has gone: cover the secrets first.
    shifting = Signal()
    settings_changed = Signal()

    def __init__(self, table: QWidget, gm: QWidget, settings: Settings) -> None:
        super().__init__(gm)
        self._table, self._gm, self._settings = table, gm, settings
        self._moves: dict[QWidget, tuple[str, bool]] = {}
        self._timer = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._timer.timeout.connect(self._finish_moves)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._plugged)
        app.screenRemoved.connect(self._plugged)

    @property
    def apart(self) -> bool:
        """Whether the Game Master's window is known to be clear of every monitor that the table is on."""
        if not on_wayland():
            return self._reported_apart()
        # A window that opens under another is not told its monitor, so only the chosen layout is trusted.
        gm, table = self._gm, self._table
        as_chosen = self._remembered() == (gm.screen(), table.screen())
        return as_chosen and gm.isFullScreen() and table.isFullScreen() and self._reported_apart()

    @property
    def seem_apart(self) -> bool:
        """Good enough for choosing which window to raise, but not for showing a secret."""
        return self.apart or (self._reported_apart() and self._table.windowHandle().isExposed())

    def _reported_apart(self) -> bool:
        if self._moves:
            return False
        gm, table = _area_of(self._gm), _area_of(self._table)
        monitors = [one.geometry() for one in QGuiApplication.screens()]
        theirs = [one for one in monitors if one.intersects(table)]
        return bool(theirs) and not any(one.intersects(gm) for one in theirs)

    @property
    def buried(self) -> bool:
        """On Wayland, a window cannot raise itself from under another. It has to open again."""
        in_front = QApplication.activeWindow() is self._gm
        return on_wayland() and not (in_front or self.seem_apart or self._moves)

    def open_over_table(self) -> None:
        if on_wayland():
            _forget_place(self._gm)
            self._gm.setScreen(self._table.screen())
        self._gm.setGeometry(self._table.geometry())
        self._gm.setWindowState(self._table.windowState())
        self._gm.show()

    def use_two(self) -> bool:
        """False if there is only one. The Game Master keeps the monitor that the window is on now."""
        here = (self._gm if self._gm.isActiveWindow() else self._table).screen()
        others = [one for one in QGuiApplication.screens() if not one.geometry().intersects(here.geometry())]
        if not others:
            return False
        if not self.restore():
            self._choose(here.name(), others[0].name())
        return True

    def swap(self) -> bool:
        if self._remembered() is None:
            return False
        self._choose(self._settings.table_monitor, self._settings.gm_monitor)
        return True

    def use_one(self) -> None:
        self._choose("", "")
        self._gather()

    def set_full_screen(self, wanted: bool) -> None:
        self._settings.full_screen = wanted
        self.settings_changed.emit()
        self.restore()

    def restore(self) -> bool:
        """Use the remembered layout, if both its monitors are here."""
        monitors = self._remembered()
        if monitors:
            self.shifting.emit()
            for window, monitor in zip((self._gm, self._table), monitors, strict=True):
                self._send(window, monitor, full=self._settings.full_screen or on_wayland())
        return monitors is not None

    def _choose(self, gm: str, table: str) -> None:
        self._settings.gm_monitor, self._settings.table_monitor = gm, table
        self.settings_changed.emit()
        self.restore()

    def _remembered(self) -> tuple[QScreen, QScreen] | None:
        gm, table = _named(self._settings.gm_monitor), _named(self._settings.table_monitor)
        return (gm, table) if gm and table and gm is not table and self._gm.isWindow() else None

    def _plugged(self) -> None:
        self.shifting.emit()
        # Qt is still changing its list of screens.
        QTimer.singleShot(0, self, self._follow_monitors)

    def _follow_monitors(self) -> None:
        if self._gm.isWindow() and not self.restore() and (self._settings.gm_monitor or self._gm.isVisible()):
            self._gather()

    def _gather(self) -> None:
        self.shifting.emit()
        for window in (self._gm, self._table):
            if window.isVisible():
                self._send(window, QGuiApplication.primaryScreen(), full=False)

    def _send(self, window: QWidget, monitor: QScreen, *, full: bool) -> None:
        self._moves[window] = (monitor.name(), full)
        if not on_wayland():
            window.setWindowState(Qt.WindowState.WindowNoState)
        self._timer.start()

    def _finish_moves(self) -> None:
        moves, self._moves = self._moves, {}
        if on_wayland():
            # All go before any comes back: filling a monitor that another window fills may dislodge that one.
            for window in moves:
                _forget_place(window)
        for window, (name, full) in moves.items():
            monitor = _named(name) or QGuiApplication.primaryScreen()
            # `setScreen` alone leaves a window where it was.
            window.setScreen(monitor)
            window.setGeometry(monitor.availableGeometry().adjusted(20, 40, -20, -20))
            # Wayland must be asked for the monitor before the window opens, and the others after.
            window.setVisible(not on_wayland())
            window.setWindowState(Qt.WindowState.WindowFullScreen if full else Qt.WindowState.WindowMaximized)
            window.show()
            window.raise_()
        self.shifting.emit()


def on_wayland() -> bool:
    return QGuiApplication.platformName().startswith("wayland")


def _area_of(window: QWidget) -> QRect:
    return window.screen().geometry() if on_wayland() else window.geometry()


def _forget_place(window: QWidget) -> None:
    """Makes it a new window to Wayland, which must then say what monitor it has put it on.

    If an old window asks for a monitor and is refused, nothing is said, and Qt believes that it has moved.
    """
    window.hide()
    if handle := window.windowHandle():
        handle.destroy()


def _named(name: str) -> QScreen | None:
    return next((one for one in QGuiApplication.screens() if name and one.name() == name), None)
