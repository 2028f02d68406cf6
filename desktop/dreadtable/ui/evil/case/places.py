"""The strip of places above the subjects. On a road they are stops along it."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import centred, draw_box, draw_picture, draw_symbol, inset
from dreadtable.ui.evil.case.art import SEAL, Bearing, draw_ribbon, draw_seals, spoken_seals
from dreadtable.ui.evil.case.sheet import Sheet, cut_top, shared_out
from dreadtable.ui.evil.case.words import bearing
from dreadtable.ui.evil.stage.typesetting import ELLIPSIS, Block, fitted
from dreadtable.views.case import CaseView, PlaceView
from dreadtable.views.evil import EvilView
from dreadtable.views.table import Action

_WIDEST, _GAP, _LINE = 170, 5, 15


class TileArt(Struct, frozen=True):
    name: str
    picture: str
    note: str = ""
    bearing: Bearing = ()
    here: bool = False
    dire: bool = False
    dim: bool = False
    # A bar is drawn across a place that is held, and a cross over one that is gone.
    barred: bool = False
    crossed: bool = False
    locked: bool = False

    def described(self) -> list[str]:
        return ["here" * self.here, self.note, *spoken_seals(self.bearing)]

    @property
    def least_width(self) -> float:
        """With its name on one line."""
        measure = QFontMetricsF(theme.font(theme.SMALLEST_TEXT, bold=True)).horizontalAdvance
        seals = (SEAL - 6) * sum(count for _, count in self.bearing)
        return max(measure(self.name), measure(self.note) + 2, seals) + 8

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        inner = inset(rect, 2)
        draw_box(painter, rect, 3, theme.BAR)
        if self.picture:
            draw_picture(painter, inner, self.picture, on_card=False)
            painter.fillRect(inner, theme.faded(theme.BAR, 0.8 if self.dim else 0 if self.here else 0.3))
        elif self.locked:
            draw_symbol(painter, centred(inner, 20, 20).translated(0, -9), "lock", theme.FAINT)
        ink = theme.QUIET if self.dim else theme.INK if self.here else theme.BONE
        block = Block(self.name, ink, style="bold", centred=True)
        name = fitted([block], QSizeF(inner.width() - 2, 34), 14 if rect.height() > 80 else 13)
        foot = inner.adjusted(0, inner.height() - min(34, name.height) - 1, 0, 0)
        above = QRectF(inner.topLeft(), foot.topRight())
        if self.crossed:
            painter.setPen(QPen(QColor(theme.RED), 3))
            painter.drawLine(above.topLeft(), above.bottomRight())
            painter.drawLine(above.topRight(), above.bottomLeft())
        if self.barred:
            bar = centred(above, above.width(), 9).translated(0, 2)
            draw_box(painter, bar, 1, theme.GOLD, theme.INK)
        draw_box(painter, foot, 0, theme.GOLD if self.here else theme.faded(theme.BAR, 0.92))
        name.paint(painter, foot.adjusted(1, 1, -1, 1), ink, more=ELLIPSIS)
        if self.note:
            band = QRectF(inner.x(), inner.y(), inner.width(), 16)
            draw_ribbon(painter, band, self.note, theme.RED if self.dire else theme.RAISED)
        draw_seals(painter, QPointF(inner.x() + 2, foot.top() - SEAL - 1), self.bearing, inner.width() - 4)
        edge = theme.GOLD_BRIGHT if self.here else theme.BLOOD if self.dire else theme.EDGE
        draw_box(painter, rect, 3, edge=edge, width=2 if self.here or self.dire else 1)


class RoadArt(Struct, frozen=True):
    """`stops` and `here` are shares of its length. What is behind is red."""

    stops: tuple[float, ...]
    here: float

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_box(painter, rect, 0, theme.RAISED)
        y, x, half = rect.center().y(), rect.x() + rect.width() * self.here, rect.height() / 2
        painter.setPen(QPen(QColor(theme.EDGE), 1))
        painter.drawLines(
            [QLineF(rect.topLeft(), rect.topRight()), QLineF(rect.bottomLeft(), rect.bottomRight())]
        )
        painter.setPen(QPen(QColor(theme.RED), 2))
        painter.drawLine(QLineF(rect.x(), y, x, y))
        painter.setPen(QPen(QColor(theme.BONE), 2, Qt.PenStyle.DashLine))
        painter.drawLine(QLineF(x, y, rect.right(), y))
        for share in self.stops:
            post = QRectF(rect.x() + rect.width() * share - half / 2, y - half / 2, half, half)
            draw_box(painter, post, half / 2, theme.RED if share < self.here else theme.BAR, theme.QUIET)
        painter.setPen(QPen(QColor(theme.INK), 1))
        painter.setBrush(QColor(theme.GOLD_BRIGHT))
        corners = ((-1.6, -1), (1.8, 0), (-1.6, 1), (-0.8, 0))
        painter.drawPolygon([QPointF(x + across * half, y + down * half) for across, down in corners])


def _note_on(case: CaseView, place: PlaceView, *, short: bool) -> str:
    words, called = case.words, case.words.called.lower()
    notes = (
        (place.lost, words.lost),
        (place.left, "Behind" if short else "Left behind"),
        (place.held, words.held if short else f"{words.held}, for now"),
        (place.called, words.called),
        (place.called_people, f"{len(place.called_people) if short else 'Someone is'} {called}"),
        (place.changed, "Changed"),
        (place.rescues, "Rescue"),
        (not (place.visited or place.ahead), "New" if short else "Not yet visited"),
    )  # fmt: skip
    return next((note for holds, note in notes if holds), "")


def _why_not(case: CaseView, place: PlaceView) -> str:
    reasons = (
        (place.lost, "It is lost."),
        (place.here, "You are here."),
        (case.choices, "Answer the offer first."),
        (place.left, "It is behind you, and there is no going back."),
        (place.ahead, "The road has other stops first."),
    )
    return f"{place.name}. " + next((why for holds, why in reasons if holds), "Nothing is left there.")


def lay_places(
    sheet: Sheet, view: EvilView, case: CaseView, area: QRectF, play: Callable[[Action], object],
    explain: Callable[[str], object],
) -> None:  # fmt: skip
    """They take the top of `area`."""
    short, ways = sheet.compact, {one.option: one for one in view.actions if one.kind == "go"}
    short |= area.width() < 112 * len(case.places)
    tiles = [
        TileArt(
            one.name.removeprefix("The ") if short else one.name, one.picture,
            _note_on(case, one, short=short), bearing(case, one.bears_on), one.here and not one.lost,
            dire=not (one.lost or one.left) and (one.called or bool(one.called_people)),
            dim=one.lost or one.left or (one.ahead and one.id not in ways),
            barred=one.held, crossed=one.lost,
        )
        for one in case.places
    ]  # fmt: skip
    if case.closed_places:
        more = f"{case.closed_places} more" + " to find" * (not short)
        tiles.append(TileArt(more, "", dim=True, locked=True))
    widths = [one.least_width for one in tiles]
    wrapped = sum(widths) + _GAP * (len(tiles) - 1) > area.width()
    strip = cut_top(
        area, 56 + _LINE * wrapped if sheet.compact else 92, 5 if sheet.compact or case.road else 12
    )
    # A name that must wrap needs no more room than its neighbours.
    wanted = [min(one, area.width() / len(tiles)) if wrapped else one for one in widths]
    rects = shared_out(strip, wanted, strip.width() if case.road else _WIDEST, _GAP)
    for place, tile, rect in zip(case.places, tiles, rects, strict=False):
        go = ways.get(place.id)
        job = partial(play, go) if go else partial(explain, _why_not(case, place))
        sheet.put(f"place/{place.id}", rect, tile, place.name, job, lit=go is not None)
    if case.closed_places:
        how = partial(explain, "A first move on anything may lead somewhere new.")
        sheet.put("place", rects[-1], tiles[-1], f"{case.closed_places} more to find", how, lit=False)
    if case.road:
        stops = tuple((one.center().x() - strip.x()) / strip.width() for one in rects)
        here = next((at for at, one in zip(stops, case.places, strict=True) if one.here), 0)
        area.setTop(strip.bottom() + 2)
        sheet.put(
            "road",
            cut_top(area, 9 if sheet.compact else 20, 4 if sheet.compact else 10),
            RoadArt(stops, here),
            "",
        )
