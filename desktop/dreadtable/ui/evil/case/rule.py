"""A mystery's own rule with its counts, and its teaching notes."""

from msgspec import Struct
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import RIGHT, SMOOTH, draw_box, draw_line, inset
from dreadtable.ui.evil.case.words import count_words
from dreadtable.ui.evil.stage.typesetting import ELLIPSIS, Block, Typeset, typeset
from dreadtable.ui.table.art import Magnified
from dreadtable.ui.widgets.screen_reader import sentences
from dreadtable.views.case import CaseView, CountView, NoteView

_ROW, _PIP, _MOST_PIPS = 19, 11, 8
# Graph paper, like nothing else on the table.
_PAPER, _RULING, _PENCIL = "#dfe8ee", "#c9d8e3", "#12304d"


class RuleArt(Struct, frozen=True):
    name: str
    counts: tuple[CountView, ...]

    @property
    def _abreast(self) -> bool:
        """Several short names share one row."""
        return len(self.counts) > 1 and sum(len(one.name) + 4 for one in self.counts) <= 32

    @property
    def height(self) -> float:
        return 8 + _ROW * (1 + (1 if self._abreast else len(self.counts)))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_box(painter, inset(rect, 0.5), 5, theme.BAR, theme.GOLD)
        row = QRectF(rect.x() + 8, rect.y() + 4, rect.width() - 16, _ROW)
        draw_line(painter, row, "Rule (R)", theme.font(14), theme.QUIET, RIGHT)
        draw_line(
            painter, row.adjusted(0, 0, -50, 0), self.name, theme.font(16, title=True, bold=True), theme.GOLD
        )
        if self._abreast:
            words = "  ·  ".join(f"{one.name} {one.count}" for one in self.counts)
            draw_line(painter, row.translated(0, _ROW), words, theme.font(17, bold=True), theme.BONE)
            return
        for one in self.counts:
            row.translate(0, _ROW)
            pips = one.most or one.count
            pips *= pips <= _MOST_PIPS and row.width() - pips * _PIP - 22 > len(one.name) * 6.5
            draw_line(painter, row, str(one.count), theme.font(18, bold=True), theme.BONE, RIGHT)
            left = row.right() - 20 - pips * _PIP
            for number in range(pips):
                pip = QRectF(left + number * _PIP, row.center().y() - 4, 8, 8)
                colour = theme.GOLD if one.is_store else theme.BLOOD
                draw_box(
                    painter, pip, 4, *((colour, colour) if number < one.count else (theme.BAR, theme.FAINT))
                )
            draw_line(
                painter, QRectF(row.x(), row.y(), left - row.x(), _ROW), one.name, theme.font(16), theme.BONE
            )


class RulePlaque(QAbstractButton):
    """A click on it should show the rule in full."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._art = Magnified(RuleArt("", ()), 1)
        self.hide()

    def show_rule(self, case: CaseView, scale: float) -> None:
        self.setVisible(bool(case.rule) and case.phase not in ("opening", "over"))
        if case.rule:
            art = RuleArt(case.rule.title, case.counts)
            self._art = Magnified(art, scale)
            self.setFixedHeight(round(art.height * scale))
            self.setAccessibleName(sentences(f"Tonight’s rule: {art.name}", *map(count_words, case.counts)))
            self.setAccessibleDescription(case.rule.text)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            self._art.paint(painter, QRectF(self.rect()))
            if self.hasFocus():
                draw_box(painter, inset(QRectF(self.rect()), 2), 5, edge=theme.GOLD_BRIGHT, width=3)


class LessonArt(Struct, frozen=True):
    lesson: NoteView
    small: bool

    def words(self, width: float) -> Typeset:
        heading = " · ".join(filter(None, ("How to play", self.lesson.title)))
        blocks = [Block(heading, _PENCIL, 0.9, "bold", after=0), Block(self.lesson.text, _PENCIL)]
        if self.small:
            blocks = [Block(f"{heading}. {self.lesson.text}", _PENCIL)]
        return typeset(blocks, QSizeF(width - 36, 160), theme.SMALLEST_TEXT if self.small else 18)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        paper = rect.adjusted(8, 4, -8, 0)
        draw_box(painter, paper, 2, _PAPER, _PENCIL)
        for x in range(int(paper.x()) + 12, int(paper.right()), 12):
            painter.fillRect(QRectF(x, paper.y() + 1, 0.6, paper.height() - 2), _RULING)
        for y in range(int(paper.y()) + 12, int(paper.bottom()), 12):
            painter.fillRect(QRectF(paper.x() + 1, y, paper.width() - 2, 0.6), _RULING)
        self.words(rect.width()).paint(painter, paper.adjusted(10, 3, -10, -2), _PENCIL, more=ELLIPSIS)


class LessonBand(QWidget):
    """It lies above the table, so that what it speaks of can be seen and used."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._art, self._scale = LessonArt(NoteView("", ""), small=False), 1.0
        self.hide()

    def show_lesson(self, lesson: NoteView | None, scale: float, width: int) -> None:
        if lesson:
            self._art, self._scale = LessonArt(lesson, self.window().height() / scale < 600), scale
            self.setAccessibleName(sentences("How to play", lesson.title, lesson.text))
            self._fit(width)
            self.update()
        self.setVisible(lesson is not None)

    def _fit(self, width: int) -> None:
        self.setFixedHeight(round((self._art.words(width / self._scale).height + 11) * self._scale))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit(self.width())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            Magnified(self._art, self._scale).paint(painter, QRectF(self.rect()))
