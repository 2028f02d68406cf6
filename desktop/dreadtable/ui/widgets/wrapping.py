"""Controls that adapt to enlarged text, by wrapping, shortening or hiding their words."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QFrame,
    QLabel,
    QLayout,
    QPushButton,
    QSizePolicy,
    QStyleOptionButton,
    QWidget,
)

from dreadtable.ui.drawing import theme
from dreadtable.ui.platform.event_filters import watch


def let_wrap(button: QPushButton) -> QPushButton:
    """Its words may take more lines at any text size."""
    button.setProperty("wraps", True)
    return button


def _wraps(button: QAbstractButton) -> bool:
    return theme.enlarged() or bool(button.property("wraps"))


class _Wrap:
    """`whole` is the size that Qt gives the button with its words on one line."""

    def __init__(self, button: QAbstractButton, whole: QSize) -> None:
        self._whole, self._metrics, self._text = whole, button.fontMetrics(), button.text()
        self._trim = whole.width() - self._metrics.horizontalAdvance(self._text)
        self.lines, self._wraps = [self._text], _wraps(button)
        if self._wraps and button.testAttribute(Qt.WidgetAttribute.WA_Resized):
            self.lines = self._broken(button.width() - self._trim)

    def _broken(self, room: int) -> list[str]:
        lines: list[str] = []
        for word in self._text.split(" "):
            if lines and self._metrics.horizontalAdvance(f"{lines[-1]} {word}") <= room:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    @property
    def size(self) -> QSize:
        return self._whole + QSize(0, (len(self.lines) - 1) * self._metrics.lineSpacing())

    @property
    def least(self) -> QSize:
        widest = max(map(self._metrics.horizontalAdvance, self._text.split(" ")))
        return QSize(self._trim + widest, self.size.height()) if self._wraps else self._whole

    def paint(self, button: QPushButton | QCheckBox, option: QStyleOptionButton) -> None:
        # Reached through the button: importing QStyle adds 10 ms to every start.
        parts = button.style().ControlElement
        option.text = "\n".join(self.lines)
        part = parts.CE_CheckBox if isinstance(button, QCheckBox) else parts.CE_PushButton
        with QPainter(button) as painter:
            button.style().drawControl(part, option, painter, button)


def _let_shrink(button: QWidget) -> None:
    policy = button.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Preferred)
    button.setSizePolicy(policy)


class Button(QPushButton):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        _let_shrink(self)

    def sizeHint(self) -> QSize:
        return _Wrap(self, super().sizeHint()).size if _wraps(self) else super().sizeHint()

    def minimumSizeHint(self) -> QSize:
        return _Wrap(self, super().sizeHint()).least if _wraps(self) else super().sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if _wraps(self) and self.sizeHint().height() != self.height():
            self.updateGeometry()

    def paintEvent(self, event: QPaintEvent) -> None:
        if _wraps(self):
            self.initStyleOption(option := QStyleOptionButton())
            _Wrap(self, super().sizeHint()).paint(self, option)
        else:
            super().paintEvent(event)


class CheckBox(QCheckBox):
    def sizeHint(self) -> QSize:
        return _Wrap(self, super().sizeHint()).size

    def minimumSizeHint(self) -> QSize:
        return _Wrap(self, super().sizeHint()).least

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.sizeHint().height() != self.height():
            self.updateGeometry()

    def paintEvent(self, event: QPaintEvent) -> None:
        self.initStyleOption(option := QStyleOptionButton())
        _Wrap(self, super().sizeHint()).paint(self, option)


class Elided(QLabel):
    """One line of plain text, which ends in an ellipsis when its neighbours need the room."""

    def __init__(self, role: str, text: str = "") -> None:
        super().__init__()
        self.setProperty("role", role)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setMinimumWidth(1)

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width() + 1)
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment() | Qt.TextFlag.TextSingleLine, shown)


class Bar(QFrame):
    """The strip along the top of a window. It hides its title when enlarged text leaves no room."""

    def __init__(self, line: QLayout, title: QWidget) -> None:
        super().__init__()
        self._title = title
        self.setProperty("role", "bar")
        self.setLayout(line)
        watch(self, (QEvent.Type.Resize, QEvent.Type.LayoutRequest), self._fit)

    def _fit(self) -> None:
        self._title.setHidden(theme.enlarged() and self.width() < 1000 * theme.text_unit(self))
