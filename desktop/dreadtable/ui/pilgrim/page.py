"""The reverse of a card, as a page to read."""

from collections.abc import Iterable, Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QEvent, QPropertyAnimation, QRectF, QSize, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QTextDocument,
)
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsOpacityEffect, QTextBrowser, QTextEdit, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.animation import DEAL_MS, FADE_MS, paced
from dreadtable.ui.drawing.painting import CENTRE, draw_line, html, rendered, symbol_pixmap
from dreadtable.ui.pilgrim.art import ThingArt
from dreadtable.ui.platform.selection_workaround import mind_lost_release
from dreadtable.ui.widgets.basic import across, down, empty, framed, label, scrolling, styled
from dreadtable.ui.widgets.choice_button import ChoiceButton
from dreadtable.views.pilgrim import ChoiceView
from dreadtable.views.table import Line

_SCROLLING = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
_SIGNS = {"gain": "<b>+</b>", "loss": "<b>−</b>", "": ""}


def _fade(painter: QPainter, rect: QRectF, paper: str, clear: float, solid: float) -> None:
    veil = QLinearGradient(0, clear, 0, solid)
    veil.setColorAt(0, theme.faded(paper, 0))
    veil.setColorAt(1, QColor(paper))
    painter.fillRect(rect, veil)


class Prose(QTextBrowser):
    """Journal lines on paper."""

    # The same lines have been set again, at another size.
    retold = Signal()

    def __init__(self, page: QWidget) -> None:
        super().__init__()
        mind_lost_release(self)
        self._page = page
        self.setOpenLinks(False)
        self.document().documentLayout().documentSizeChanged.connect(self._scroll_as_one)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName("The card’s text")
        self.lines: tuple[Line, ...] = ()
        # The picture of whatever a line may be about.
        self.faces: dict[str, str] = {}
        self.gilt = self.large = self.snug = False
        self._told_for = (0, 0)
        # Pixels taken off the font's size, which stay off for as long as the page goes on.
        self._squeeze = 0
        self.verticalScrollBar().valueChanged.connect(self._move_edges)
        self.verticalScrollBar().rangeChanged.connect(self._follow_theme)

    def sizeHint(self) -> QSize:
        return QSize(100, self.minimumHeight())

    def _fitting_size(self) -> int:
        """It depends on the page's size alone, so that the font does not change as text is added."""
        lines = 19 if self.large else 34
        return round(
            max(18 * theme.text_unit(self), min(self._page.height() / lines, self._page.width() / 25))
        )

    def tell(self, lines: Iterable[Line]) -> None:
        before, self.lines = (self.lines[:1], self._told_for), tuple(lines)
        self._told_for = self._fitting_size(), theme.edition()
        if before != (self.lines[:1], self._told_for):
            self._squeeze = 0
        size = self._told_for[0] - self._squeeze
        side, gap, ratio = round(size * 0.9), round(size * 0.45), self.devicePixelRatioF()
        ink, soft, red, green = (
            (theme.BONE, theme.QUIET, theme.BLOOD, theme.LEAF)
            if self.gilt
            else (theme.INK, theme.INK_SOFT, theme.RED, theme.GREEN)
        )
        paragraphs = []
        pictures: dict[str, QPixmap] = {}
        for line in self.lines:
            style = {
                "choice": f"font-style:italic; font-weight:600; margin-left:{2 * gap}px",
                "dire": f"font-style:italic; color:{red}",
                "result": f"font-style:italic; color:{red}; "
                f"font-size:{round(size * 1.3)}px; text-align:center",
                "title": f"font-weight:600; font-size:{round(size * 1.15)}px",
                "ruling": f"color:{soft}",
            }.get(line.tone, "")
            words = "".join(
                f"<p style='margin:0 0 {gap}px 0; {style}'>{html(text)}</p>" for text in line.text.split("\n")
            )
            if line.tone == "quill":
                name, colour = line.sense or "quill", {"gain": green, "loss": red, "": soft}[line.sense]
                pictures[name] = pictures.get(name) or symbol_pixmap(name, colour, side, ratio)
                mark = f"<img src='{name}' width={side} height={side}>{_SIGNS[line.sense]}"
                words = f"<p style='color:{colour}; margin:0 0 {gap // 2}px 0'>{mark} {html(line.text)}</p>"
            # A quill line has a picture only when it brings something, or somebody, new.
            if (face := self.faces.get(line.about)) and (line.tone != "quill" or line.sense == "gain"):
                key, wide = f"face{len(pictures)}", round(size * 2.6)
                pictures[key] = rendered(ThingArt(face, ""), QSize(wide, wide), ratio)
                words = (
                    f"<table style='margin:{gap // 2}px 0'><tr><td valign=middle width={wide + gap}>"
                    f"<img src='{key}' width={wide} height={wide}></td>"
                    f"<td valign=middle>{words}</td></tr></table>"
                )
            paragraphs.append(words)
        self.setHtml(f"<div style='font-size:{size}px; color:{ink}'>{''.join(paragraphs)}</div>")
        for key, pixmap in pictures.items():
            self.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(key), pixmap)

    def mark(self, words: Sequence[str]) -> None:
        marks = []
        for word in words:
            found = self.document().find(word)
            while not found.isNull():
                mark = QTextEdit.ExtraSelection()
                mark.cursor = found
                mark.format.setBackground(QColor(theme.GOLD))
                marks.append(mark)
                found = self.document().find(word, found)
        self.setExtraSelections(marks)

    @property
    def more_below(self) -> bool:
        bar = self.verticalScrollBar()
        return bar.maximum() - bar.value() > self._told_for[0] / 2

    def read_on(self) -> None:
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + round(bar.pageStep() * 0.75))

    def _move_edges(self) -> None:
        self.viewport().update()

    def _edge(self) -> QRectF:
        """The strip along the foot that says that there is more."""
        room, tall = self.viewport(), 2.2 * self._told_for[0]
        return QRectF(0, room.height() - tall, room.width(), tall)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Words that run off the page fade out, so that none is cut in half and none is missed."""
        super().paintEvent(event)
        paper, ink = (theme.BAR, theme.GOLD) if self.gilt else (theme.BONE, theme.RED)
        size, foot = self._told_for[0], self._edge()
        with QPainter(self.viewport()) as painter:
            if self.verticalScrollBar().value():
                _fade(painter, QRectF(0, 0, foot.width(), size * 0.9), paper, size * 0.9, 0)
            if self.more_below:
                _fade(painter, foot, paper, foot.top(), foot.top() + size)
                line = foot.adjusted(0, size, 0, 0)
                draw_line(painter, line, "Read on ↓", theme.font(size * 0.85, italic=True), ink, CENTRE)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.more_below and self._edge().contains(event.position()):
            self.read_on()
        else:
            super().mousePressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._follow_theme()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self._follow_theme()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if theme.enlarged() and event.key() in _SCROLLING:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def _scroll_as_one(self) -> None:
        """Enlarged, the words and the choices scroll as one page, since neither would fit in half of it."""
        policy = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOff if theme.enlarged() else policy.ScrollBarAsNeeded
        )
        self.setMinimumHeight(ceil(self.document().size().height()) if theme.enlarged() else 60)

    def _follow_theme(self) -> None:
        # Qt may be in the middle of laying the document out.
        QTimer.singleShot(0, self, self._show_again)

    def _show_again(self) -> None:
        if (self._fitting_size(), theme.edition()) != self._told_for:
            self.tell(self.lines)
            self.retold.emit()
        if self.snug and not theme.enlarged():
            size = self._told_for[0]
            spare = size - max(ceil(16 * theme.text_size()), round(size * 0.75))
            while self._squeeze < spare and self.document().size().height() > self.viewport().height():
                self._squeeze += 1
                self.tell(self.lines)


class Page(QFrame):
    chosen = Signal(object)

    def __init__(self, *, snug: bool = False) -> None:
        """A `snug` one sets a long opening a little smaller, so that its end is read before the choices."""
        super().__init__()
        self._snug = snug
        styled(self, "paper")
        self.above = label("", "ink-heading", centred=True)
        self.title = label("", "page-title", centred=True)
        self.prose = Prose(self)
        self.buttons: list[ChoiceButton] = []
        self.foot = down(gap=5)
        self._scrolled = False
        rule = styled(QFrame(), "rule")
        rule.setFixedSize(90, 2)
        self._body = down(self.above, self.title, across(None, rule, None), self.prose, self.foot, gap=6)
        self._scroller = scrolling(framed(self._body))
        self.setLayout(down(self._scroller))
        self._veil = QGraphicsOpacityEffect(self)
        self._veil.setEnabled(False)
        self.setGraphicsEffect(self._veil)
        self._lifting = QPropertyAnimation(self._veil, b"opacity", self)
        self._lifting.setKeyValues([(0, 0.0), (DEAL_MS / (DEAL_MS + FADE_MS), 0.0), (1, 1.0)])
        self._lifting.finished.connect(lambda: self._veil.setEnabled(False))
        self.prose.retold.connect(self._keep_news_in_view)
        for area in (self.prose, self._scroller):
            area.verticalScrollBar().rangeChanged.connect(self._keep_news_in_view)

    def wait_for_the_turn(self) -> None:
        """Stay invisible while the card turns over beneath, but still take input."""
        if length := paced(DEAL_MS + FADE_MS):
            self._lifting.setDuration(length)
            self._veil.setEnabled(True)
            self._lifting.start()

    def gild(self, gilt: bool) -> None:
        """Gold on black, for the climax."""
        if gilt == self.prose.gilt:
            return
        self.prose.gilt = gilt
        roles = ("gilt", "gilt-title", "heading") if gilt else ("paper", "page-title", "ink-heading")
        for widget, role in zip((self, self.title, self.above), roles, strict=True):
            styled(widget, role).style().unpolish(widget)
            widget.style().polish(widget)
            QApplication.sendEvent(widget, QEvent(QEvent.Type.StyleChange))

    def show_page(
        self,
        title: str,
        lines: Sequence[Line],
        choices: Sequence[ChoiceView] = (),
        above: str = "",
        *,
        opening: bool = False,
    ) -> None:
        self._lifting.stop()
        self._veil.setEnabled(False)
        unit = theme.unit(self)
        self._body.setContentsMargins(round(20 * unit), round(12 * unit), round(20 * unit), round(14 * unit))
        self.above.setText(above)
        self.above.setVisible(bool(above))
        self.title.setText(title)
        self.prose.setAccessibleName(f"{title}: the card’s text" if title else "The card’s text")
        tones = {line.tone for line in lines}
        self._scrolled = "result" in tones or (bool(choices) and bool(tones & {"choice", "quill"}))
        self._scrolled &= not opening
        self.prose.large = opening and sum(len(line.text) + 40 for line in lines) < 560
        self.prose.snug = self._snug and not self._scrolled
        self.prose.tell(lines)
        self._keep_news_in_view()
        empty(self.foot)
        self.buttons = []
        for number, choice in enumerate(choices, 1):
            lone = len(choices) == 1
            made = ChoiceButton(choice.label, choice.note, "" if lone else str(number), main=lone)
            made.on_dark = self.prose.gilt
            made.setEnabled(choice.action is not None)
            made.clicked.connect(partial(self._choose, choice))
            self.foot.addWidget(made)
            self.buttons.append(made)

    def _choose(self, choice: ChoiceView, *_: object) -> None:
        self.chosen.emit(choice.action)

    def _keep_news_in_view(self) -> None:
        # This runs in the middle of `setHtml` too, when moving the cursor would corrupt the document.
        bar = self.prose.verticalScrollBar()
        bar.setValue(bar.maximum() if self._scrolled else 0)
        news = self.prose.y() + self.prose.minimumHeight() - round(self.height() * 0.65)
        self._scroller.verticalScrollBar().setValue(news if self._scrolled else 0)
