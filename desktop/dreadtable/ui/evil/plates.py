"""What the investigators' name plates do, wherever a layout puts them."""

from msgspec.structs import replace

from dreadtable.ui.drawing.painting import inset
from dreadtable.ui.table.layout import Layout, Zone
from dreadtable.views.evil import ASPECTS, EvilView, InvestigatorView


def in_the_seat(view: EvilView, wanted: str) -> InvestigatorView:
    """The dead keep the seat only while they are asked something, or nobody else can take it."""
    one = next((one for one in view.investigators if one.seat == wanted), view.investigators[0])
    if one.dead and view.phase == "story" and not (view.prompt and view.prompt.actor == one.seat):
        return next((other for other in view.investigators if not other.dead), one)
    return one


def newly_marked(before: EvilView, view: EvilView) -> str:
    """The seat, if any, that the check in hand has just marked for death."""
    marked = [{one.seat for one in each.investigators if one.marked} for each in (before, view)]
    return view.check.seat if view.check and view.check.seat in marked[1] - marked[0] else ""


def without_mark(view: EvilView, seat: str) -> EvilView:
    """A plate must not show the mark before the third Skull has turned over."""
    team = (replace(one, marked=False) if one.seat == seat else one for one in view.investigators)
    return replace(view, investigators=tuple(team)) if seat else view


def with_strengths(view: EvilView, seat: InvestigatorView) -> EvilView:
    """Each move with the total of its aspect for the investigator in the seat."""
    if seat.unread or seat.dead:
        return view
    totals = dict(zip(ASPECTS, seat.aspects, strict=True))
    moves = (replace(move, strength=totals[move.aspect]) if move.aspect else move for move in view.moves)
    return replace(view, moves=tuple(moves))


def with_plate_drops(layout: Layout, view: EvilView) -> Layout:
    """A Basic Move that is dropped on a name plate or a portrait is made by that investigator."""
    # Where any card may go to any zone, the plates would light up for cards that they cannot take.
    if layout.free:
        return layout
    moves = [action for action in view.actions if action.kind in ("move", "help")]
    others = [one for one in layout.actions if one.target == "check" and one.kind == "activate"]
    for spot in layout.spots:
        if not spot.pile.startswith("seat/"):
            continue
        theirs = [action for action in moves if spot.pile == f"seat/{action.actor}"]
        # A portrait lies in the middle of the table, where tableau cards are played too.
        taken = theirs if spot.key == spot.pile else theirs + others
        layout.drops += tuple(replace(action, target=spot.key) for action in taken)
        # On a television the plate lies in a place for cards, which an idle zone would cover.
        if taken:
            layout.zones.append(Zone(spot.key, inset(spot.rect, -3)))
    return layout
