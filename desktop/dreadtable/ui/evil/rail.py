"""The side of the table: who sits at it, and the Basic Moves or, in a draft, the aspects."""

from math import ceil

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from dreadtable.ui.drawing import theme
from dreadtable.ui.evil.tiles import (
    AspectArt,
    MoveAndCard,
    Placard,
    SeatArt,
    condition,
    more_moves,
    move_art,
    sheet_tab,
)
from dreadtable.ui.table.art import CardArt, shape_of
from dreadtable.ui.table.layout import Caption, Layout, Spot
from dreadtable.views.evil import ASPECTS, Aspect, EvilView, InvestigatorView, Odds
from dreadtable.views.table import counted

_LEGEND = ("% fail · partial · full · marked", "before card effects")
HOW_TO_MOVE = ("Click a move, or drag it", "on to any investigator")
# No more tiles fit beside five investigators.
_MOVE_TILES = 7


def paged(view: EvilView, turns: int) -> EvilView:
    """With only a page of the Basic Moves, if there are too many for one."""
    if len(view.moves) <= _MOVE_TILES:
        return view
    each = _MOVE_TILES - 1
    pages = ceil(len(view.moves) / each)
    page = turns % pages
    return replace(view, moves=view.moves[page * each :][:each], move_page=(page + 1, pages))


def lay_rail(
    layout: Layout,
    view: EvilView,
    seat: InvestigatorView,
    odds: dict[Aspect, Odds],
    rail: QRectF,
    unit: float,
) -> None:
    gap, heading, small = 4 * unit, 24 * unit, theme.by_text_size(15, 19) * unit
    tiles = len(ASPECTS) if view.creating else len(view.moves) + bool(view.move_page)
    # The legend's room is kept through a check, so that the moves do not jump about.
    legend = 0 if view.creating else len(_LEGEND) * small + gap
    room = rail.height() - heading - legend - gap * (len(view.investigators) + tiles)
    share = room / (len(view.investigators) * 1.1 + tiles)
    tile_height = min(share, 52 * unit)
    seat_height = min((room - tiles * tile_height) / len(view.investigators), 70 * unit)
    # The words grow as far as the tiles have room. Pointing at one shows it at the full size.
    words_unit = max(unit, min(unit * theme.text_size(), tile_height / 42, rail.width() / 180))
    seat_unit = max(unit, min(words_unit, seat_height / 48))
    place = QRectF(rail.x(), rail.y(), rail.width(), seat_height)
    for one in view.investigators:
        standing = "not yet made" if view.creating and not one.role else condition(one)
        art = SeatArt(
            one.name,
            one.picture,
            tuple(filter(None, (one.role, standing))),
            one.marked,
            one is seat,
            seat_unit,
            one.dead,
        )
        key = f"seat/{one.seat}"
        large = Placard(art) if theme.enlarged() else None
        name = f"{one.name}, {standing}"
        plate = place.adjusted(0, 0, -20 * unit, 0)
        layout.spots.append(
            Spot(key, plate, art, name, key, None, large, Placard.SHAPE, loose=False, flat=True)
        )
        layout.spots.append(sheet_tab(one, place.adjusted(plate.width() + 1, 0, 0, 0)))
        place.translate(0, seat_height + gap)
    place.setHeight(heading)
    layout.captions.append(Caption("Aspects so far" if view.creating else "Basic moves", QRectF(place)))
    place = QRectF(rail.x(), place.bottom() + gap, rail.width(), tile_height)
    if view.creating:
        for aspect, total in zip(ASPECTS, seat.aspects, strict=True):
            art_of_aspect = AspectArt(aspect, None if seat.unread else total, words_unit)
            layout.spots.append(
                Spot(
                    aspect,
                    QRectF(place),
                    art_of_aspect,
                    aspect,
                    "aspects",
                    large=Placard(art_of_aspect) if theme.enlarged() else None,
                    shape=Placard.SHAPE,
                    loose=False,
                    flat=True,
                )
            )
            place.translate(0, tile_height + gap)
        return
    for move in view.moves:
        card = move.card
        lit = any(action.card == card.id for action in layout.actions)
        tile = move_art(move, odds, words_unit, lit=lit)
        layout.spots.append(
            Spot(
                card.id,
                QRectF(place),
                tile,
                card.spoken,
                "basic-moves",
                card.id,
                MoveAndCard(tile, card) if theme.enlarged() else CardArt(card),
                max(shape_of(card), theme.by_text_size(0, 1.3)),
                flat=True,
            )
        )
        place.translate(0, tile_height + gap)
    if view.move_page:
        layout.spots.append(more_moves(view.move_page, QRectF(place), unit))
        place.translate(0, tile_height + gap)
    unknown = (
        ("No odds yet:", f"{counted(seat.unread, 'card')} still unread")
        if seat.unread
        else HOW_TO_MOVE * (not seat.dead)
    )
    for line, words in enumerate(_LEGEND if odds else unknown):
        layout.captions.append(
            Caption(
                words, QRectF(rail.x(), place.y() + line * small, rail.width(), small), "small", centred=True
            )
        )
