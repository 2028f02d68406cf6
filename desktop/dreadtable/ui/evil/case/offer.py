"""The choices of an offer, each with what it brings and what it costs."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import CENTRE, draw_box, draw_line
from dreadtable.ui.evil.case.art import LineArt
from dreadtable.ui.evil.case.sheet import Sheet, cut_top
from dreadtable.ui.evil.stage.typesetting import ELLIPSIS, Block, Typeset, fitted
from dreadtable.views.case import CaseView, ChoiceView
from dreadtable.views.evil import TIER_NAMES, EvilView
from dreadtable.views.table import Action, signed


class ChoiceArt(Struct, frozen=True):
    choice: ChoiceView
    refusal: bool

    @property
    def _price(self) -> str:
        return self.choice.closed or (self.choice.price and f"Price: {self.choice.price}")

    def described(self) -> list[str]:
        return ["unavailable" * bool(self.choice.closed), self.choice.gains, self._price]

    def arrange(self, rect: QRectF) -> tuple[QRectF, Typeset]:
        dark = self.refusal or self.choice.closed
        ink, red = (theme.BONE, theme.BLOOD) if dark else (theme.INK, theme.RED)
        if self.choice.closed:
            ink = red = theme.FAINT
        blocks = (
            Block(self.choice.label, ink, 1.15, "bold", after=0.15),
            Block(self.choice.gains * (not self.choice.closed), ink, 0.9, after=0.15),
            Block(self._price, red, 0.9, "bold"),
        )
        room = rect.adjusted(30, 2, -6, -2)
        return room, fitted(blocks, room.size(), 21)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        closed = bool(self.choice.closed)
        fill = theme.PANEL if closed else theme.RAISED if self.refusal else theme.BONE
        draw_box(painter, rect, 4, fill, theme.EDGE if closed or self.refusal else theme.GOLD, dashed=closed)
        key = QRectF(rect.x() + 5, rect.center().y() - 10, 20, 20)
        draw_box(painter, key, 4, theme.BAR, theme.EDGE)
        ink = theme.FAINT if closed else theme.GOLD_BRIGHT
        draw_line(painter, key, self.choice.option, theme.font(15, bold=True), ink, CENTRE)
        room, words = self.arrange(rect)
        words.paint(painter, room, theme.RED, middle=0.5, more=ELLIPSIS)


def lay_choices(
    sheet: Sheet, view: EvilView, case: CaseView, column: QRectF, take: Callable[[int], object]
) -> None:
    """`take` is given a choice's place in the list."""
    check, who = view.check, view.prompt.who if view.prompt else ""
    standing = f"{TIER_NAMES[check.tier]} ({signed(check.score)}), as it stands" if check else ""
    line, gap = LineArt(f"{who} decides", standing, 21), 4 if sheet.compact else 8
    heading = (19 if sheet.compact else 30) * (1 + bool(check))
    arts = [ChoiceArt(one, one is case.choices[-1]) for one in case.choices]
    weights = [45 + len(one.label) + len(one.closed or one.gains + one.price) for one in case.choices]
    room = column.height() - heading - gap * len(arts)
    each = min(1.3, room / sum(weights))
    cut_top(column, (room - each * sum(weights)) * 0.42, 0)
    sheet.put("asking", cut_top(column, heading, gap), line, line.text)
    for number, (art, weight) in enumerate(zip(arts, weights, strict=True)):
        rect, choice = cut_top(column, weight * each, gap), art.choice
        large = None if art.arrange(rect)[1].whole else art
        job = partial(take, number)
        sheet.put(
            f"choice/{choice.option}",
            rect,
            art,
            choice.label,
            job,
            lit=not choice.closed,
            large=large,
            flat=False,
        )


def action_for(view: EvilView, choice: ChoiceView) -> Action | None:
    return next((one for one in view.actions if (one.kind, one.option) == ("choose", choice.option)), None)
