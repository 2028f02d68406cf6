"""The table on one monitor and the Game Master's screen on another, through unplugging and back."""

from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from dreadtable.storage.settings import Settings

# A window manager must see a window leave one state before it will move it.
_SETTLE_MS = 150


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
        if self._moves or not _places_are_known():
            return False
        gm, table = self._gm.geometry(), self._table.geometry()
        monitors = [one.geometry() for one in QGuiApplication.screens()]
        theirs = [one for one in monitors if one.intersects(table)]
        return bool(theirs) and not any(one.intersects(gm) for one in theirs)

    @property
    def seem_apart(self) -> bool:
        """Good enough for choosing which window to raise, but not for showing a secret."""
        return self.apart if _places_are_known() else self._remembered() is not None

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
                # On Wayland, a window that leaves full screen may go back to where it came from.
                self._send(window, monitor, full=self._settings.full_screen or not _places_are_known())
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
        window.setWindowState(Qt.WindowState.WindowNoState)
        self._timer.start()

    def _finish_moves(self) -> None:
        moves, self._moves = self._moves, {}
        for window, (name, full) in moves.items():
            monitor = _named(name) or QGuiApplication.primaryScreen()
            # `setScreen` alone leaves a window where it was.
            window.setScreen(monitor)
            window.setGeometry(monitor.availableGeometry().adjusted(20, 40, -20, -20))
            window.show()
            state = Qt.WindowState.WindowFullScreen if full else Qt.WindowState.WindowMaximized
            if _places_are_known():
                window.setWindowState(state)
            else:
                # Going full-screen is the only way that Wayland lets a window choose its monitor.
                window.setWindowState(Qt.WindowState.WindowFullScreen)
                QTimer.singleShot(4 * _SETTLE_MS, window, partial(window.setWindowState, state))
            window.raise_()
        self.shifting.emit()


def _places_are_known() -> bool:
    """Wayland does not tell a window where it is, and Qt then reports where it was asked to go."""
    return not QGuiApplication.platformName().startswith("wayland")


def _named(name: str) -> QScreen | None:
    return next((one for one in QGuiApplication.screens() if name and one.name() == name), None)
