"""The sheet of every key, read from the menus and from the table that binds the table's keys."""

from collections.abc import Iterable, Iterator, Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QMenu, QMenuBar, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import CENTRE, SMOOTH, draw_box, draw_line
from dreadtable.ui.table.keys import BINDINGS
from dreadtable.ui.widgets.basic import STRETCH, across, down, framed, label, named, scrolling
from dreadtable.ui.widgets.dialogs import Dialog
from dreadtable.ui.widgets.focus import EVERYWHERE
from dreadtable.ui.widgets.key_names import with_native_keys

Row = tuple[Sequence[str], str]
_CAPS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓", "Return": "Enter"}
# A longer run of keys, such as the digits, shows only its ends.
_MAX_KEYS_LISTED = 4


def menu_rows(menu: QMenu) -> Iterator[Row]:
    for action in menu.actions():
        # Before PySide6 6.12, `action.menu()` makes the menu unusable once `action` is forgotten.
        if isinstance(inner := QMenu.menuInAction(action), QMenu):
            yield from menu_rows(inner)
        # A platform adds keys that few keyboards have, such as F14 and Undo.
        elif keys := [key.toString() for key in action.shortcuts() if _is_common(key)]:
            # Undo and Redo go on to name the move.
            yield keys, action.iconText().partition(":")[0].rstrip("…")


def _is_common(key: QKeySequence) -> bool:
    return key[0].key().value <= Qt.Key.Key_F12.value  # type: ignore[index, no-any-return]


class ShortcutsSheet(Dialog):
    def __init__(self, window: QWidget, bar: QMenuBar) -> None:
        super().__init__(window, "Keyboard shortcuts", 560)
        menus = [menu for action in bar.actions() if isinstance(menu := QMenu.menuInAction(action), QMenu)]
        table = self._section("At the table", ((one.keys, one.does) for one in BINDINGS))
        anywhere = self._section("Anywhere", EVERYWHERE)
        commands = self._section("Commands", (row for menu in menus for row in menu_rows(menu)))
        gap, width = round(10 * self.unit), round(min(1080 * theme.text_unit(self), window.width() * 0.94))
        if width >= 900 * theme.text_unit(self):
            whole = across(down(table, anywhere, STRETCH, gap=gap), down(commands, STRETCH), gap=gap)
            whole.setStretch(0, 11)
            whole.setStretch(1, 10)
        else:
            whole = across(down(table, anywhere, commands, gap=gap))
        sheet = named(scrolling(framed(whole)), "Every key")
        sheet.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.add(sheet)
        self.add_buttons("Close", self.accept, no="").setFocus()
        self.setMinimumWidth(min(width, self.minimumWidth()))
        self.resize(width, round(min(650 * theme.text_unit(self), window.height() * 0.92)))

    def _section(self, title: str, rows: Iterable[Row]) -> QWidget:
        grid = QGridLayout()
        grid.setHorizontalSpacing(round(14 * self.unit))
        grid.setVerticalSpacing(round(3 * self.unit))
        grid.setColumnStretch(1, 1)
        for line, (keys, does) in enumerate(rows):
            grid.addWidget(KeyCaps(keys, theme.text_unit(self)), line, 0)
            grid.addWidget(label(does), line, 1)
        return framed(down(label(title, "heading"), grid, margin=round(12 * self.unit), gap=6), "panel")


class KeyCaps(QWidget):
    def __init__(self, keys: Sequence[str], unit: float) -> None:
        super().__init__()
        self.keys, self._unit = tuple(keys), unit
        self._font = theme.font(15 * unit, bold=True)
        caps = [(_cap(key), True) for key in keys]
        self._caps = caps if len(caps) <= _MAX_KEYS_LISTED else [caps[0], ("to", False), caps[-1]]
        spoken = ", ".join(keys) if self._caps is caps else f"{keys[0]} to {keys[-1]}"
        self.setAccessibleName(with_native_keys(spoken))
        self.setFixedSize(QSize(round(sum(self._widths()) + 5 * unit * len(self._caps)), round(25 * unit)))

    def _widths(self) -> list[float]:
        measure = QFontMetrics(self._font).horizontalAdvance
        return [max(25 * self._unit, measure(text) + 14 * self._unit) for text, _ in self._caps]

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, left = self._unit, 0.0
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            for (text, is_key), width in zip(self._caps, self._widths(), strict=True):
                top = QRectF(left, 0, width, self.height() - 3 * unit)
                if is_key:
                    draw_box(painter, top.translated(0, 3 * unit), 5 * unit, theme.EDGE)
                    draw_box(painter, top, 5 * unit, theme.BONE)
                draw_line(painter, top, text, self._font, theme.INK if is_key else theme.QUIET, CENTRE)
                left += width + 5 * unit


def _cap(key: str) -> str:
    native = QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
    return "+".join(_CAPS.get(part, part) for part in with_native_keys(native).split("+"))
