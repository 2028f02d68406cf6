"""Dialogs in the house style."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QDialog,
    QLayout,
    QPushButton,
    QScrollArea,
    QWidget,
)

from dreadtable.ui.drawing import theme
from dreadtable.ui.platform.event_filters import watch
from dreadtable.ui.platform.garbage import collect_after
from dreadtable.ui.widgets.basic import (
    STRETCH,
    Part,
    across,
    button,
    down,
    filled,
    framed,
    keep_readable,
    label,
    scrolling,
)


class Dialog(QDialog):
    """Opens over its own window, and never blocks the event loop."""

    def __init__(self, parent: QWidget, title: str, width: int = 460) -> None:
        super().__init__(parent)
        collect_after(self)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.unit = theme.unit(parent)
        self._width, self._over = width, parent.window()
        self._scroller: QScrollArea | None = None
        self.body = down(label(title, "title"), margin=round(20 * self.unit), gap=round(9 * self.unit))
        self.setLayout(self.body)
        self.setMinimumWidth(self._least_width)
        watch(self, (QEvent.Type.LayoutRequest,), self._refit)

    @property
    def _room(self) -> QSize:
        """It is never larger than the window that it opens over."""
        window = self._over
        while parent := window.parentWidget():
            window = parent.window()
        return window.size()

    @property
    def _least_width(self) -> int:
        return round(min(self._width * theme.text_unit(self), self._room.width() * 0.96))

    def setVisible(self, visible: bool) -> None:
        if visible and not self.isVisible():
            self.ensurePolished()
            self._fit(afresh=not self.testAttribute(Qt.WidgetAttribute.WA_Resized))
        super().setVisible(visible)

    def _refit(self) -> None:
        if not self.isVisible():
            return
        before, resized_text = self.geometry(), self.minimumWidth() != self._least_width
        self._fit(afresh=resized_text and not self.body.expandingDirections() & Qt.Orientation.Vertical)
        if resized_text or (self.size() != before.size() and theme.enlarged()):
            self.move(self.pos() + self._over.geometry().center() - self.geometry().center())

    def _fit(self, *, afresh: bool) -> None:
        self.setMinimumWidth(self._least_width)
        room, body = self._room, self.body
        width = max(self.minimumWidth(), body.totalMinimumSize().width())
        width = min(room.width(), max(width, body.totalSizeHint().width() if afresh else self.width()))
        # Qt would size it for a narrower width than it gets, which leaves gaps between wrapped labels.
        wraps = body.hasHeightForWidth()
        least = body.totalMinimumHeightForWidth(width) if wraps else body.totalMinimumSize().height()
        wanted = body.totalHeightForWidth(width) if wraps else body.totalSizeHint().height()
        if least > room.height() and not self._scroller:
            self._scroll()
        foot = self._foot.sizeHint().height() if self._scroller else 0
        height = max(least + foot, wanted + foot if afresh else self.height())
        self.resize(width, min(room.height(), height))

    def _scroll(self) -> None:
        """Put everything in a scroll area but the last row, which holds the buttons."""
        focused, margin = self.focusWidget(), round(20 * self.unit)
        rows = [one for one in self.body.children() if isinstance(one, QLayout)]
        self._foot = down(margin=margin // 2)
        if rows and self.body.indexOf(rows[-1]) == self.body.count() - 1:
            self.body.removeItem(rows[-1])
            rows[-1].setParent(None)
            self._foot.addLayout(rows[-1])
        self.body.setContentsMargins(margin, margin // 2, margin, 0)
        self._scroller = scrolling(framed(self.body))
        if not self._scroller.findChild(QAbstractButton):
            keep_readable(self._scroller, self.windowTitle())
        self.setLayout(down(self._scroller, self._foot, gap=0))
        self.setMinimumHeight(1)
        if focused:
            focused.setFocus()

    def add(self, *parts: Part) -> None:
        filled(self.body, parts, round(20 * self.unit), round(9 * self.unit))

    def add_buttons(self, yes: str, agreed: Callable[[], object], no: str = "Cancel") -> QPushButton:
        main = button(yes, agreed, "main")
        main.setDefault(True)
        self.body.addSpacing(round(6 * self.unit))
        self.add(across(STRETCH, *([button(no, self.reject)] if no else []), main))
        return main


def notify(parent: QWidget, title: str, text: str) -> Dialog:
    dialog = Dialog(parent, title)
    dialog.add(label(text))
    dialog.add_buttons("Close", dialog.accept, no="")
    dialog.open()
    return dialog


def confirm(parent: QWidget, title: str, text: str, yes: str, agreed: Callable[[], object]) -> None:
    dialog = Dialog(parent, title)
    dialog.add(label(text))
    cancel = button("Cancel", dialog.reject, "main")
    cancel.setDefault(True)
    dialog.add(across(STRETCH, button(yes, dialog.accept), cancel))
    cancel.setFocus()
    dialog.accepted.connect(agreed)
    dialog.open()
