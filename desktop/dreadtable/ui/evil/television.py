"""The table as it is laid for a television: few things, all of them large."""

from collections.abc import Sequence
from math import ceil

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QFontMetricsF

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import Art, inset
from dreadtable.ui.evil.dealing import card_in, dealt_from
from dreadtable.ui.evil.layout import cards_come_forward, harm_art, harm_piles, headline, playable
from dreadtable.ui.evil.stage.composition import Composition, is_empty, is_ominous, on_stage
from dreadtable.ui.evil.stage.plates import MovePlate, NamePlate
from dreadtable.ui.evil.tiles import ChangesArt, WordsArt, condition, more_moves, move_art, sheet_tab
from dreadtable.ui.table.art import CARD_SHAPE, Magnified, art_of, shape_of
from dreadtable.ui.table.layout import Caption, Layout, Spot, Zone, row
from dreadtable.views.evil import Aspect, EvilView, InvestigatorView, Odds
from dreadtable.views.table import CardView, Face, signed

# The smallest text that art paints is 13 px; this makes it 28 when a unit is 2, as it is at 1080p.
ZOOM = 14 / theme.SMALLEST_TEXT
# More cards than this, side by side, are too small for their text.
_READABLE = 4
# The lines that an investigator's name and tableau may take.
_PLATE_LINES = 4
_CHIP = 21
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
        self.layout = Layout(actions=playable(view, seat), free=free, ominous=is_ominous(view))
        self._gap = 5 * unit
        whole = inset(QRectF(0, 0, size.width(), size.height()), self._gap)
        story = Composition(self.layout, unit * ZOOM)
        stage, telling = QRectF(whole), not cards_come_forward(view)
        stage.setBottom(
            self._tableaux(whole, everyone=not telling or (is_empty(view.stage) and not view.verdict))
            - self._gap
        )
        if telling and view.phase == "story" and view.prompt is None:
            stage.setBottom(self._moves(stage, odds) - 1.4 * self._gap)
        else:
            top = QRectF(whole.x(), whole.y(), whole.width(), 24 * unit)
            self.layout.captions.append(Caption(headline(view, seat), top, "headline"))
            stage.setTop(top.bottom() + self._gap)
        choosing = view.offered or harm_piles(view)
        stage = story.band(view, stage, 42 if telling else 24, view.stage.place if choosing else None)
        self.layout.zones.insert(0, Zone("check", inset(stage, -0.8 * self._gap)))
        if telling:
            if view.verdict:
                story.ending(view, stage)
            elif is_empty(view.stage):
                story.team([seat] if view.creating else view.investigators, stage)
            else:
                story.story(view.stage, stage)
            return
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
        if on_stage(view.stage):
            foot = QRectF(stage)
            foot.setTop(stage.bottom() - 100 * unit)
            story.aside(view.stage, foot)
            stage.setBottom(foot.top() - self._gap)
        self._tiles(drawn, stage, "check")
        if large:
            # Last, so that it is dealt after the cards that were drawn before it.
            self.layout.spots.append(large)

    def _deal_origin(self) -> QRectF:
        """No deck is on show, so a check is dealt from its investigator's name."""
        assert self.view.check is not None
        return next(spot.rect for spot in self.layout.spots if spot.key == f"seat/{self.view.check.seat}")

    def _large(self, art: Art) -> Art:
        return Magnified(art, self.unit * ZOOM)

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
        area = stage.adjusted(0, 0, 0, -strip if changes else 0)
        shape = ((area.width() + self._gap * 1.4) / len(offered) - self._gap * 1.4) / area.height()
        places = row(area, len(offered), min(0.8, shape), self._gap * 1.4, centred=True)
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
        check, line = self.view.check, 28 * self.unit
        columns = ceil(len(cards) / max(1, area.height() // line)) or 1
        for card, rect in zip(cards, self._grid(area, len(cards), columns, line * 1.3), strict=True):
            face, value = card.face or Face(card.spoken, ""), ""
            if check:
                value = (
                    "ignored" if card.id in check.ignored else signed(dict(face.values).get(check.aspect, 0))
                )
            art = WordsArt(face.name, value, "stop" if face.stop else "skull" if face.skull else "")
            self._spot(card, rect, art, pile)

    def _moves(self, area: QRectF, odds: dict[Aspect, Odds]) -> float:
        """Lay the Basic Moves along the bottom, and return their top edge."""
        view = self.view
        count = len(view.moves) + bool(view.move_page)
        rows, height = (2, 46 * self.unit) if odds else (1, 38 * self.unit)
        area = area.adjusted(0, area.height() - rows * (height + self._gap) + self._gap, 0, 0)
        places = self._grid(area, count, ceil(count / rows) or 1, height + self._gap)
        for move, rect in zip(view.moves, places, strict=False):
            art = move_art(move, odds, 1) if odds else MovePlate(move.card.spoken, move.aspect, move.strength)
            self._spot(move.card, rect, art, "basic-moves")
        if view.move_page:
            more = more_moves(view.move_page, places[-1], 1)
            self.layout.spots.append(replace(more, art=self._large(more.art)))
        if not odds:
            return area.top()
        legend = QRectF(area.x(), area.y() - 19 * self.unit, area.width(), 18 * self.unit)
        self.layout.captions.append(
            Caption("% fail, partial, full, marked; before card effects", legend, "quiet")
        )
        return legend.top()

    def _tableaux(self, whole: QRectF, *, everyone: bool) -> float:
        """Names along the bottom, over everyone's tableau or only the seat's. Returns their top edge."""
        team, gap = self.view.investigators, self._gap * 0.6
        width = (whole.width() + self._gap) / len(team) - self._gap
        plate = QRectF(0, 0, width if width < 260 * self.unit else 170 * self.unit, 26 * self.unit)
        # With one or two investigators there is room for every card beside its owner.
        everyone = everyone or len(team) < 3
        columns = [
            self._flow(plate, one.tableau.cards, width, _PLATE_LINES)
            if everyone
            else self._row(
                plate, one.tableau.cards if one is self.seat else (), whole, number * (width + self._gap)
            )
            for number, one in enumerate(team)
        ]
        least = plate.height() + (0 if everyone else gap + _CHIP * self.unit)
        top = whole.bottom() - max(least, *(places[-1].bottom() for places in columns))
        wanted = {action.target for action in self.view.actions}
        for number, (one, places) in enumerate(zip(team, columns, strict=True)):
            left = whole.x() + number * (width + self._gap)
            plate, *chips = (place.translated(left, top) for place in places)
            art = NamePlate(
                one.name, one.short_name, one.picture, one.skulls, one.marked, one.dead, one is self.seat
            )
            key, name = f"seat/{one.seat}", f"{one.name}, {condition(one)}"
            tab = sheet_tab(one, plate.adjusted(plate.width() - 16 * self.unit, 0, 0, 0))
            plate.setRight(tab.rect.left() - 1)
            self.layout.spots.append(Spot(key, plate, self._large(art), name, key, loose=False, flat=True))
            self.layout.spots.append(replace(tab, art=self._large(tab.art)))
            tableau = one.tableau
            own = next((pile.name for pile in (one.discard, one.deck) if pile.name in wanted), tableau.name)
            self.layout.zones.append(Zone(own, QRectF(left, top, width, whole.bottom() - top)))
            if 0 < len(chips) < len(tableau.cards):
                words = f"+{len(tableau.cards) - len(chips) + 1} more"
                more = self._large(WordsArt(words, dark=True))
                self.layout.spots.append(
                    Spot(
                        tableau.name,
                        chips.pop(),
                        more,
                        words,
                        tableau.name,
                        loose=False,
                        flat=True,
                        browse=True,
                    )
                )
            for card, chip in zip(tableau.cards, chips, strict=False):
                self._spot(card, chip, WordsArt(card.spoken), tableau.name)
        return top

    def _row(self, plate: QRectF, cards: Sequence[CardView], whole: QRectF, column: float) -> list[QRectF]:
        """As `_flow`, but in one line that may spread beyond its column."""
        _, *chips = self._flow(QRectF(0, 0, whole.width(), plate.height()), cards, whole.width(), 2)
        over = max(0, column + chips[-1].right() - whole.width()) if chips else 0
        return [plate, *(chip.translated(-over, 0) for chip in chips)]

    def _flow(self, plate: QRectF, cards: Sequence[CardView], width: float, lines: int) -> list[QRectF]:
        """The places of a name plate and of as many cards as fit, from the corner of their column."""
        unit, gap, places = self.unit, self._gap * 0.6, [plate]
        measure = QFontMetricsF(theme.font(WordsArt.NAME * unit * ZOOM, bold=True))
        for card in cards:
            wanted = max(70 * unit, measure.horizontalAdvance(card.spoken) + 16 * unit)
            place = QRectF(places[-1].right() + gap, 0, min(width, wanted), _CHIP * unit)
            place.moveBottom(places[-1].bottom())
            if place.right() > width:
                place.moveTo(0, place.bottom() + gap)
                lines -= 1
            if not lines:
                break
            places.append(place)
        return places
