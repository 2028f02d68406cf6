"""How a check stands. It counts each card as that turns over, so the score never gives a draw away."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import CENTRE, draw_line, draw_wrapped
from dreadtable.ui.widgets.basic import down, label
from dreadtable.ui.widgets.flow_layout import Folding
from dreadtable.views.evil import SKULLS, STOPS, TIER_NAMES, CheckView
from dreadtable.views.table import Face, signed, term

_GAP = 14


def _marks(stops: int, skulls: int) -> str:
    return f"Stops {stops} of {STOPS}  ·  Skulls {skulls} of {SKULLS}"


def so_far(check: CheckView, unturned: int) -> tuple[str, str, str]:
    """The score, the sum and the marks, without the last cards."""
    score, stops, skulls, terms = check.score, check.stops, check.skulls, []
    for place, card in enumerate(check.cards):
        face, counts = card.face or Face("", ""), card.id not in check.ignored
        value = dict(face.values).get(check.aspect, 0) * counts
        if place >= len(check.cards) - unturned:
            score, stops, skulls = score - value, stops - face.stop, skulls - face.skull * counts
        elif counts:
            terms.append(term(value))
    return signed(score), " ".join([*terms, "…"]), _marks(stops, skulls)


class ScorePanel(QWidget):
    """Its labels hold the whole check at once, for a screen reader, and so that nothing shifts later."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.hide()
        self.score = label("", "score", wrap=False)
        self._tier, self.unfinished = label("", "tier", wrap=False), label("so far", "aside", wrap=False)
        self.sum = label(centred=True)
        self._calm, self._dire = label("", "quiet", centred=True), label("", "dire", centred=True)
        heading = Folding(None, self.score, self._tier, self.unfinished, None, gap=_GAP)
        self.setLayout(down(heading, self.sum, self._calm, self._dire, gap=5))
        self._check: CheckView | None = None
        self.cover = _Cover(self)

    @property
    def marks(self) -> QLabel:
        return self._calm if self._dire.isHidden() else self._dire

    def show_check(self, check: CheckView) -> None:
        self._check, dire, marks = check, check.skulls >= SKULLS - 1, _marks(check.stops, check.skulls)
        self.score.setText(signed(check.score))
        self.unfinished.setHidden(check.finished)
        for part, text in (
            (self._tier, TIER_NAMES[check.tier] * check.finished),
            (self.sum, check.sum * (check.sum != "0")),
            (self._calm, marks * (not dire)),
            (self._dire, marks * dire),
        ):
            part.setText(text)
            part.setVisible(bool(text))

    def hold_back(self, unturned: int) -> None:
        words = so_far(self._check, unturned) if self._check and unturned else None
        if words != self.cover.words:
            self.cover.words = words
            self.cover.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.cover.resize(self.size())


class _Cover(QWidget):
    """Painted over the labels, since changing their text would move the panel during a deal."""

    def __init__(self, tally: ScorePanel) -> None:
        super().__init__(tally)
        self._tally = tally
        self.words: tuple[str, str, str] | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.words is None:
            return
        tally, (score, written, marks) = self._tally, self.words
        figure = tally.score.fontMetrics().horizontalAdvance(score)
        aside = tally.unfinished.fontMetrics().horizontalAdvance(tally.unfinished.text())
        line = QRectF(tally.score.geometry())
        line.setLeft(max(0, (self.width() - figure - _GAP - aside) / 2))
        line.setRight(self.width())
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.BAR)
            draw_line(painter, line, score, tally.score.font(), theme.GOLD)
            beside = line.adjusted(figure + _GAP, 0, 0, 0)
            draw_line(painter, beside, tally.unfinished.text(), tally.unfinished.font(), theme.QUIET)
            for part, text, colour in ((tally.sum, written, theme.BONE), (tally.marks, marks, theme.QUIET)):
                if not part.isHidden():
                    draw_wrapped(painter, QRectF(part.geometry()), text, part.font(), colour, CENTRE)
