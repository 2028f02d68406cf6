"""A scan with what was read on it: each value level with its disc, and a ring round whatever is in doubt."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import (
    CENTRE,
    centred,
    draw_box,
    draw_line,
    draw_picture,
    draw_symbol,
    inset,
    picture_shape,
)
from dreadtable.ui.table.art import draw_value
from dreadtable.views.evil import ASPECTS, kind_name
from dreadtable.views.print_review import RAIL_X, SLOTS, Proposal
from dreadtable.views.table import signed

# Of the card with the values beside it.
READ_SHAPE = 0.92
_CARD = 5 / 7
# Wide, so that on a scan with margins they do not cover what they point out.
_RINGS = {
    part: QRectF(RAIL_X - 0.1, 0.96 * slot - 0.06, 0.26, 0.16)
    for part, slot in zip((*ASPECTS, "symbol"), SLOTS, strict=True)
} | {
    "keywords": QRectF(0, 0, 1, 0.72),
    "name": QRectF(0, 0.79, 1, 0.21),
    "kind": QRectF(0.33, 0.71, 0.34, 0.205),
}


def keywords_of(proposal: Proposal) -> str:
    entry = proposal.entry.tidied
    flags = {"ADDED": entry.added, "DRAWN": entry.drawn, "ACTIVATE": entry.activate and entry.in_a_deck}
    check = {"": "", "help": "helps an ally", "any": "checks any aspect"}.get(entry.checks)
    words = [word for word, there in flags.items() if there]
    return ", ".join(filter(None, [*words, f"checks {entry.checks.title()}" if check is None else check]))


def spoken(proposal: Proposal) -> str:
    entry = proposal.entry.tidied
    values = (
        f"{name.title()} {signed(value)}" for name, value in zip(ASPECTS, entry.values, strict=True) if value
    )
    parts = (entry.name, kind_name(entry.kind), *values, "Stop" * entry.stop, "Skull" * entry.skull)
    return ", ".join(filter(None, (*parts, keywords_of(proposal))))


@dataclass(frozen=True)
class ReadArt:
    proposal: Proposal

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        room = QRectF(rect)
        room.setLeft(rect.right() - rect.height() * _CARD)
        shape = picture_shape(self.proposal.picture)
        height = min(room.height(), room.width() / shape)
        card = centred(room, height * shape, height)
        draw_picture(painter, card, self.proposal.picture)
        self._paint_values(painter, rect, room.left() - rect.left() - 3)
        doubts = self.proposal.doubts
        # Where nearly all is in doubt, the card is probably not laid out as the rings suppose.
        for ring in (_RINGS[one.part] for one in doubts if len(doubts) < len(SLOTS)):
            width, height = card.width(), card.height()
            place = QRectF(ring.x() * width, ring.y() * height, ring.width() * width, ring.height() * height)
            place.translate(card.topLeft())
            draw_box(painter, place, height * 0.06, edge=theme.INK, width=5)
            draw_box(painter, inset(place, 1), height * 0.06 - 1, edge=theme.GOLD_BRIGHT, width=3)

    def _paint_values(self, painter: QPainter, rect: QRectF, width: float) -> None:
        entry, height = self.proposal.entry.tidied, width / 2.1
        unknown = {one.part for one in self.proposal.doubts if one.open}
        symbol = "stop" if entry.stop else "skull" if entry.skull else ""
        for part, slot, value in zip((*ASPECTS, "symbol"), SLOTS, (*entry.values, symbol), strict=True):
            place = QRectF(rect.x(), rect.y() + (slot + 0.012) * rect.height() - height / 2, width, height)
            if part in unknown:
                draw_box(painter, place, height / 4, edge=theme.GOLD, width=2, dashed=True)
                draw_line(
                    painter, place, "?", theme.font(height * 0.86, bold=True), theme.GOLD_BRIGHT, CENTRE
                )
            elif isinstance(value, int) and value:
                draw_value(painter, place, part, signed(value))
            elif value:
                draw_box(painter, place, height / 4, theme.BONE)
                ink = theme.INK if entry.stop else theme.RED
                draw_symbol(painter, centred(place, height * 0.9, height * 0.9), symbol, ink)
