"""The table as it is laid for a television: few things, all of them large."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QFontMetricsF

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import Art, inset
from dreadtable.ui.evil.dealing import card_in, dealt_from
from dreadtable.ui.evil.layout import harm_art, harm_piles, headline, moments, playable
from dreadtable.ui.evil.tiles import ChangesArt, WordsArt, condition, more_moves, move_art
from dreadtable.ui.table.art import CARD_SHAPE, Magnified, art_of, shape_of
from dreadtable.ui.table.layout import Caption, Layout, Spot, Zone, row
from dreadtable.views.evil import Aspect, EvilView, InvestigatorView, Odds
from dreadtable.views.table import CardView, Face, signed

# The smallest text that art paints is 13 px; this makes it 28 when a unit is 2, as it is at 1080p.
_ZOOM = 14 / theme.SMALLEST_TEXT
# More cards than this, side by side, are too small for their text.
_READABLE = 4
_TILE_BACK = WordsArt("", dark=True, lit=True)


class TelevisionArrangement:
    def __init__(
        self,
        view: EvilView,
        seat: InvestigatorView,
        size: QSizeF,
        unit: float,
        odds: dict[Aspect, Odds],
        *,
        free: bool,
    ) -> None:
        self.view, self.seat, self.unit = view, seat, unit
        self.layout = Layout(actions=playable(view, seat), free=free, moments=moments(view))
        self._gap = 5 * unit
        whole = inset(QRectF(0, 0, size.width(), size.height()), self._gap)
        top = QRectF(whole.x(), whole.y(), whole.width(), 24 * unit)
        self.layout.captions.append(Caption(headline(view, seat), top, "headline"))
        stage = QRectF(whole.x(), top.bottom() + self._gap, whole.width(), 0)
        stage.setBottom(self._tableaux(whole) - self._gap)
        self.layout.zones.insert(0, Zone("check", stage))
        if view.offered:
            self._offer(stage)
            return
        if harms := harm_piles(view):
            for pile, rect in zip(
                harms, row(stage, len(harms), CARD_SHAPE, 4 * self._gap, centred=True), strict=True
            ):
                self.layout.spots.append(
                    Spot(pile.name, rect, self._large(harm_art(pile)), pile.title, pile.name)
                )
            return
        drawn = view.check.cards if view.check else ()
        shown = view.in_play or next(reversed(drawn), None)
        if shown is None and not view.check:
            shown = next(reversed(view.revealed), None)
        shown = shown or (view.check.source if view.check else seat.card)
        large = None
        if shown:
            shape = shape_of(shown)
            width = min(stage.height() * shape, stage.width() * (0.42 if shape < 1 else 0.66))
            art = self._large(art_of(shown, view.check.aspect if view.check else ""))
            place = QRectF(stage.x(), stage.y(), width, min(stage.height(), width / min(shape, 1)))
            large = Spot(f"large/{shown.id}", place, art, shown.spoken, "in-play", loose=False)
            if shown in drawn:
                large = replace(large, goes_to=place, **dealt_from(card_in(self._deal_origin())))
            stage.setLeft(place.right() + 2 * self._gap)
        if view.check:
            self._tiles(drawn, stage, "check")
        elif view.phase == "story" and view.prompt is None:
            self._moves(stage, odds)
        if large:
            # Last, so that it is dealt after the cards that were drawn before it.
            self.layout.spots.append(large)

    def _deal_origin(self) -> QRectF:
        """No deck is on show, so a check is dealt from its investigator's name."""
        assert self.view.check is not None
        return next(spot.rect for spot in self.layout.spots if spot.key == f"seat/{self.view.check.seat}")

    def _large(self, art: Art) -> Art:
        return Magnified(art, self.unit * _ZOOM)

    def _grid(self, area: QRectF, count: int, columns: int, tallest: float) -> list[QRectF]:
        rows, gap = ceil(count / columns) or 1, self._gap
        width, height = (area.width() + gap) / columns, min((area.height() + gap) / rows, tallest)
        places = (divmod(place, columns) for place in range(count))
        return [
            QRectF(area.x() + x * width, area.y() + y * height, width - gap, height - gap) for y, x in places
        ]

    def _spot(self, card: CardView, rect: QRectF, art: Art, pile: str) -> None:
        dealt = dealt_from(self._deal_origin(), self._large(_TILE_BACK)) if pile == "check" else {}
        key = f"{pile}/{card.id}" if any(spot.key == card.id for spot in self.layout.spots) else card.id
        large = self._large(art_of(card))
        self.layout.spots.append(
            Spot(
                key,
                rect,
                self._large(art),
                card.spoken,
                pile,
                card.id,
                large,
                shape_of(card),
                flat=True,
                **dealt,
            )
        )

    def _offer(self, stage: QRectF) -> None:
        offered, changes, strip = self.view.offered, self.view.draft_changes, 21 * self.unit
        if len(offered) > _READABLE:
            self._tiles(offered, stage, "offered")
            return
        places = row(
            stage.adjusted(0, 0, 0, -strip if changes else 0),
            len(offered),
            CARD_SHAPE,
            self._gap * 1.4,
            centred=True,
        )
        for card, rect in zip(offered, places, strict=True):
            self._spot(card, rect, art_of(card), "offered")
            if card.id in changes:
                art, below = (
                    ChangesArt(changes[card.id]),
                    QRectF(rect.x(), rect.bottom() + 4, rect.width(), strip - 4),
                )
                self.layout.spots.append(
                    Spot(f"changes/{card.id}", below, self._large(art), art.spoken, loose=False, flat=True)
                )

    def _tiles(self, cards: Sequence[CardView], area: QRectF, pile: str) -> None:
        check, line = self.view.check if pile == "check" else None, 28 * self.unit
        columns = ceil(len(cards) / max(1, area.height() // line)) or 1
        for card, rect in zip(cards, self._grid(area, len(cards), columns, line * 1.3), strict=True):
            face, value = card.face or Face(card.spoken, ""), ""
            if check:
                value = (
                    "ignored" if card.id in check.ignored else signed(dict(face.values).get(check.aspect, 0))
                )
            art = WordsArt(face.name, value, "stop" if face.stop else "skull" if face.skull else "")
            self._spot(card, rect, art, pile)

    def _moves(self, area: QRectF, odds: dict[Aspect, Odds]) -> None:
        if odds:
            legend = QRectF(area.x(), area.y(), area.width(), 18 * self.unit)
            self.layout.captions.append(
                Caption("% fail, partial, full, marked; before card effects", legend, "quiet")
            )
            area = area.adjusted(0, legend.height() + self._gap, 0, 0)
        places = self._grid(
            area,
            len(self.view.moves) + bool(self.view.move_page),
            2 if area.width() > 340 * self.unit else 1,
            56 * self.unit,
        )
        for move, rect in zip(self.view.moves, places, strict=False):
            self._spot(
                move.card,
                rect,
                move_art(move, odds, 1),
                "basic-moves",
            )
        if self.view.move_page:
            more = more_moves(self.view.move_page, places[-1], 1)
            self.layout.spots.append(replace(more, art=self._large(more.art)))
        area = area.adjusted(0, places[-1].bottom() - area.top() + 2 * self._gap, 0, 0) if places else area
        if area.height() > 24 * self.unit:
            self._tiles(self.view.revealed, area, "revealed")

    def _tableaux(self, whole: QRectF) -> float:
        """List every tableau along the bottom, and return their top edge."""
        unit, gap = self.unit, self._gap * 0.6
        line, names = 23 * unit, 190 * unit
        measure = QFontMetricsF(theme.font(WordsArt.NAME * unit * _ZOOM, bold=True))
        bottom = whole.bottom()
        for one in reversed(self.view.investigators):
            places: list[QRectF] = []
            x, rows = whole.x() + names + gap, 1
            for card in one.tableau.cards:
                width = measure.horizontalAdvance(card.spoken) + 16 * unit
                if x + width > whole.right() and places:
                    x, rows = whole.x() + names + gap, rows + 1
                places.append(QRectF(x, (rows - 1) * (line + gap), width, line))
                x += width + gap
            top = bottom - rows * (line + gap) + gap
            hurt = "" if one.marked or not one.skulls else str(one.skulls)
            art = WordsArt(
                one.name,
                value="marked" if one.marked else hurt,
                symbol="skull" if one.marked or hurt else "",
                dark=True,
                lit=one is self.seat,
            )
            key, name = f"seat/{one.seat}", f"{one.name}, {condition(one)}"
            self.layout.spots.append(
                Spot(
                    key,
                    QRectF(whole.x(), top, names, line),
                    self._large(art),
                    name,
                    key,
                    loose=False,
                    flat=True,
                )
            )
            band = QRectF(whole.x() + names, top, whole.width() - names, bottom - top)
            wanted = {action.target for action in self.view.actions}
            own = next(
                (pile.name for pile in (one.discard, one.deck) if pile.name in wanted), one.tableau.name
            )
            self.layout.zones.append(Zone(own, band))
            for card, place in zip(one.tableau.cards, places, strict=True):
                self._spot(card, place.translated(0, top), WordsArt(card.spoken), one.tableau.name)
            bottom = top - gap
        return bottom
