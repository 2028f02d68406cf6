"""How the story shares the stage: where we are, who is here, and what was just learnt.

It is measured by its own text and then magnified, so a television is only a small stage.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSizeF

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import Art, centred
from dreadtable.ui.evil.stage.countdown import COUNTDOWN, CountdownArt, TwistSeal
from dreadtable.ui.evil.stage.papers import COMFORTABLE, PaperArt, PictureHandoutArt, QuestionArt, stage_art
from dreadtable.ui.evil.stage.portraits import PORTRAIT_SHAPE, PortraitArt
from dreadtable.ui.evil.tiles import WordsArt
from dreadtable.ui.table.art import Magnified
from dreadtable.ui.table.layout import Layout, Spot
from dreadtable.views.evil import EvilView, InvestigatorView
from dreadtable.views.stage import Known, StageView

STAGE, QUESTION, CROWD, ENDING = "stage", "question", "crowd", "ending"
_GAP = 8
_NARROWEST_PORTRAIT = 62
# The shares of the width that a paper may take beside the place and people.
_PAPER_SHARES = (0.52, 0.6, 0.68)


def on_stage(stage: StageView) -> list[Known]:
    return [one for one in (stage.place, *stage.people, stage.latest) if one]


def is_empty(stage: StageView) -> bool:
    return not (on_stage(stage) or stage.question)


def is_ominous(view: EvilView) -> bool:
    return view.twist and view.outcome != "victory"


def last_page(view: EvilView) -> Known:
    title, _, words = view.verdict.partition(". ")
    return Known(ENDING, "scene", title, "\n".join((words, *view.epilogues)))


def portrait_grid(area: QRectF, count: int, gap: float = _GAP) -> list[QRectF]:
    """As large as they can be, in centred rows."""

    def width_in(rows: int) -> float:
        across = (area.width() + gap) / ceil(count / rows) - gap
        return min(across, ((area.height() + gap) / rows - gap) * PORTRAIT_SHAPE)

    if not count:
        return []
    rows = max(range(1, count + 1), key=width_in)
    width, across = width_in(rows), ceil(count / rows)
    height = min(width / 0.68, (area.height() + gap) / rows - gap, width / PORTRAIT_SHAPE + 24)
    top = area.center().y() - (rows * (height + gap) - gap) / 2
    places = []
    for number in range(count):
        line, column = divmod(number, across)
        left = area.center().x() - (min(across, count - line * across) * (width + gap) - gap) / 2
        places.append(QRectF(left + column * (width + gap), top + line * (height + gap), width, height))
    return places


@lru_cache(maxsize=32)
def _paper_size(art: PaperArt, widths: tuple[float, ...], height: float, edition: int) -> tuple[float, float]:
    """The first width at which it reads comfortably, and no more height than its words need."""
    for width in widths:
        words = art.words_in(QSizeF(width, height))
        if words.whole and words.size >= COMFORTABLE + 1:
            break
    short = art.known.kind == "clue" and words.whole and words.height < height * 0.5
    return width, min(height, words.height + 120) if short else height


class Composition:
    def __init__(self, layout: Layout, scale: float) -> None:
        self._layout, self._scale = layout, scale

    def _within(self, rect: QRectF) -> QRectF:
        return QRectF(rect.topLeft() / self._scale, rect.size() / self._scale)

    def _add(self, key: str, rect: QRectF, art: Art, name: str, pile: str = STAGE, **more: Any) -> None:
        place = QRectF(rect.topLeft() * self._scale, rect.size() * self._scale)
        self._layout.spots.append(
            Spot(key, place, Magnified(art, self._scale), name, pile, loose=False, **more)
        )

    def _put(self, known: Known, rect: QRectF) -> None:
        self._add(known.id, rect, stage_art(known), known.name, card=known.id)

    def band(self, view: EvilView, area: QRectF, height: float, place: Known | None = None) -> QRectF:
        """Lay any `place`, the countdown and the Twist's seal along the top. Returns what is left."""
        countdown = view.stage.countdown
        if view.verdict or not (countdown or view.twist or place):
            return area
        band = self._within(area)
        band.setHeight(height if countdown else 24)
        if place:
            plate = QRectF(
                band.x(), band.y(), min(band.width() * 0.3, 24 + 7 * len(place.name)), band.height()
            )
            self._add(place.id, plate, WordsArt(place.name, dark=True), place.name, card=place.id, flat=True)
            band.setLeft(plate.right() + 4)
        if view.twist:
            seal = QRectF(band)
            seal.setLeft(band.right() - 122)
            self._add("twist", seal, TwistSeal(), "The Twist has come", "twist", flat=True)
            band.setRight(seal.left() - 4)
        if countdown:
            name = countdown.title or "The countdown"
            self._add(COUNTDOWN, band, CountdownArt(countdown), name, COUNTDOWN, flat=True)
        return area.adjusted(0, (band.height() + _GAP) * self._scale, 0, 0)

    def team(self, team: Sequence[InvestigatorView], area: QRectF) -> None:
        area = self._within(area)
        area = centred(area, area.width(), min(area.height(), 340))
        shown = [(one, one.card) for one in team if one.card]
        for (one, card), rect in zip(shown, portrait_grid(area, len(shown)), strict=True):
            art = PortraitArt(card.picture, one.name, one.role, "Dead" * one.dead)
            self._add(card.id, rect, art, one.name, f"seat/{one.seat}")

    def aside(self, stage: StageView, area: QRectF) -> None:
        """While the cards have the middle: the place first, then the latest news and whoever else fits."""
        area = self._within(area)
        shown = [one for one in (stage.place, stage.latest, *stage.people) if one]
        if area.height() < _NARROWEST_PORTRAIT:
            line = QRectF(area.x(), area.y(), area.width(), area.height() / 2 - 1)
            for number, known in enumerate(shown[:2]):
                rect = line.translated(0, number * (line.height() + 2))
                self._add(
                    known.id, rect, WordsArt(known.name, dark=True), known.name, card=known.id, flat=True
                )
            return
        left, roomy = area.x(), area.width() > area.height() * (1.4 + len(shown))
        for known in shown:
            shape = {"place": 2.3 if roomy else 1.2, "person": 0.75}.get(known.kind, 0.85)
            rect = QRectF(left, area.y(), min(area.height() * shape, area.width()), area.height())
            if rect.right() > area.right() + 1:
                break
            art = PortraitArt(known.picture, known.name) if known is stage.latest else stage_art(known)
            self._add(known.id, rect, art, known.name, card=known.id)
            left = rect.right() + _GAP / 2

    def ending(self, view: EvilView, area: QRectF) -> None:
        """The last page, beside those who saw it through."""
        page = self._within(area)
        page.setLeft(page.x() + page.width() * 0.42)
        self.team(view.investigators, QRectF(area.x(), area.y(), area.width() * 0.41, area.height()))
        known = last_page(view)
        self._add(ENDING, page, PaperArt(known), known.name, ENDING)

    def story(self, stage: StageView, area: QRectF) -> None:
        area, people = self._within(area), stage.people
        if not (stage.latest or stage.question):
            self._setting(stage.place, people, area)
            return
        if not (stage.place or people):
            self._news(stage, area, (0.72, 0.86, 1), alone=True)
            return
        shares: Sequence[float] = _PAPER_SHARES if stage.place or len(people) > 1 else (0.64, 0.7)
        if stage.place and len(people) > 2:
            shares = shares[:1]
        if len(people) * (_NARROWEST_PORTRAIT + _GAP) > area.width() * (0.48 if stage.place else 1):
            foot = QRectF(area)
            foot.setTop(area.bottom() - max(88, area.height() * 0.3))
            self._people(people, foot)
            area, people = area.adjusted(0, 0, 0, -foot.height() - _GAP), ()
            shares = _PAPER_SHARES if stage.place else (1,)
        left = self._news(stage, area, shares)
        self._setting(stage.place, people, QRectF(area.topLeft(), QPointF(left - _GAP, area.bottom())))

    def _news(self, stage: StageView, area: QRectF, shares: Sequence[float], *, alone: bool = False) -> float:
        """At the right, or alone in the middle. Returns its left edge."""
        widths = tuple(float(round(area.width() * share)) for share in shares)
        question, art = (
            stage.question and QuestionArt(stage.question),
            stage.latest and stage_art(stage.latest),
        )
        asking = 0.0
        if question:
            room = QSizeF(widths[0], area.height() * (0.3 if art else 1))
            asking = min(
                room.height(), question.words_in(room, 18 if art else 30).height + (12 if art else 50)
            )
        below = area.height() - (asking + _GAP if question else 0)
        width, height = widths[0], 0.0
        if isinstance(art, PictureHandoutArt):
            size = art.size_within(QSizeF(widths[-1], below))
            width, height = max(size.width(), width * bool(question)), size.height()
        elif isinstance(art, PaperArt):
            wide = alone and art.picture
            width, height = _paper_size(art, widths[-1:] if wide else widths, below, theme.edition())
        left = area.center().x() - width / 2 if alone else area.right() - width
        top = area.y() + max(0, below - height) / 2
        if question:
            self._add(QUESTION, QRectF(left, top, width, asking), question, question.lead, QUESTION)
            top += asking + _GAP
        if stage.latest:
            self._put(stage.latest, QRectF(left, top, width, height))
        return left

    def _setting(self, place: Known | None, people: Sequence[Known], area: QRectF) -> None:
        if place is None:
            self._people(people, area)
        elif not people:
            self._put(place, centred(area, area.width(), min(area.height(), area.width() * 1.45)))
        elif area.width() > area.height() * 1.45:
            spare = area.width() - len(people) * (area.height() * PORTRAIT_SHAPE + _GAP)
            width = max(spare, min(area.height() * 1.05, area.width() * 0.5))
            self._put(place, QRectF(area.x(), area.y(), width, area.height()))
            self._people(people, area.adjusted(width + _GAP, 0, 0, 0))
        elif area.width() < area.height() * 0.8:
            foot = area.adjusted(0, area.height() * 0.56, 0, 0)
            self._put(place, area.adjusted(0, 0, 0, -foot.height() - _GAP))
            self._people(people, foot)
        else:
            # They stand in front of it.
            foot = area.adjusted(0, area.height() * (0.5 if len(people) == 1 else 0.56), 0, 0)
            self._put(place, area.adjusted(0, 0, 0, -foot.height() * (0.15 if len(people) < 3 else 0.75)))
            wanted = len(people) * (foot.height() * PORTRAIT_SHAPE + _GAP)
            foot.setLeft(max(foot.left(), foot.right() - wanted - _GAP))
            self._people(people, foot)

    def _people(self, people: Sequence[Known], area: QRectF) -> None:
        """Those who came first make way, when there is no room for every name."""
        count = min(len(people), 24)
        while count > 2 and portrait_grid(area, count)[0].width() < _NARROWEST_PORTRAIT:
            count -= 1
        places = portrait_grid(area, count)
        if count < len(people):
            words = f"+{len(people) - count + 1}"
            self._add(CROWD, places.pop(), WordsArt(words, dark=True), f"{words} more people", CROWD)
        for known, rect in zip(people[len(people) - len(places) :], places, strict=True):
            self._put(known, rect)
