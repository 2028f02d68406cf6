"""The things that can be used before a path is chosen, as a column of tiles with a place to drop them."""

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from dreadtable.ui.drawing import theme
from dreadtable.ui.pilgrim.art import ThingArt
from dreadtable.ui.pilgrim.wayside import UseArt
from dreadtable.ui.table.layout import Layout, Spot, Zone
from dreadtable.views.pilgrim import PilgrimView, SheetEntry
from dreadtable.views.table import Action, listed

# The prefix of a tile's key, and the name of the place where it is dropped.
USE = "use"
Uses = tuple[tuple[SheetEntry, Action], ...]


def uses_in(view: PilgrimView) -> Uses:
    return tuple((thing, use) for thing in view.sheet.gains for use in thing.uses)


def lay_uses(
    layout: Layout, view: PilgrimView, uses: Uses, column: QRectF, slot: QRectF, unit: float
) -> None:
    """Once a picture is placed they stay, dimmed, so that the pictures do not shift in mid-turn."""
    sheet, gap = view.sheet, 8 * unit
    perils = {scar.key: scar.name.lower() for scar in sheet.scars if scar.one_from_doom}
    perils |= {count.key: count.name.lower() for count in sheet.counts if count.in_danger}
    names = {one.key: one.name.lower() for one in sheet.scars} | {
        one.key: one.name.lower() for one in sheet.counts
    }
    height = min(theme.by_text_size(150, 220) * unit, (column.height() + gap) / len(uses) - gap)
    top = column.bottom() + gap - len(uses) * (height + gap)
    for number, (thing, use) in enumerate(uses):
        key, offered = f"{USE}/{use.option}", use in view.uses
        saves = listed([perils[one] for one in sheet.mended_by.get(use.option, ()) if one in perils])
        eases = listed([names[one] for one in sheet.mended_by.get(use.option, ()) if one in names])
        digit = str(number + 1) if number < 9 else ""
        art = UseArt(ThingArt(thing.picture, thing.name), use.label, digit, saves, offered, unit, eases)
        rect = QRectF(column.x(), top + number * (height + gap), column.width(), height)
        layout.spots.append(Spot(key, rect, art, f"{thing.name}: {use.label}", key, loose=offered, flat=True))
        if offered:
            layout.actions += (replace(use, origin=key, target=USE),)
    hint = "before you choose" if view.uses else "not until the next three"
    layout.zones.append(Zone(USE, slot, "slot", "Use", hint, "flask"))
