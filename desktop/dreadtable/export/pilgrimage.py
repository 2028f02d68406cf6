"""The story of a pilgrimage. It is made from the pilgrim's view and journal, so it holds no secret."""

from dreadtable.controller.pilgrim import PilgrimController
from dreadtable.export.document import Chronicle, Part, flat, paragraphs, rows, typed_part
from dreadtable.folders import picture_file
from dreadtable.games.pilgrim.events import CardTurned, EpitaphTold
from dreadtable.views.memories import marks
from dreadtable.views.pilgrim import SheetEntry, SheetView
from dreadtable.views.table import Line, listed


def pilgrimage(controller: PilgrimController) -> Chronicle:
    view = controller.view()
    # Not from YOUR PAST: a card may have been walked and then sent back by hand.
    told: list[tuple[Line | None, list[Line]]] = [(None, [])]
    for event in controller.history.journal:
        line = controller.words(event)
        if isinstance(event, CardTurned):
            told.append((line, []))
        # The ending tells the epitaph. A correction between two cards is told where it was made.
        elif not isinstance(event, EpitaphTold) and (line.card or line.tone == "quill"):
            told[-1][1].extend(paragraphs(line.text, line.tone))
    parts = []
    for number, (title, lines) in enumerate(told):
        if title and title.card:
            card = controller.world.encounter(title.card)
            picture, reverse = picture_file(card.picture), picture_file(card.reverse)
            parts.append(
                Part(
                    flat(title.text),
                    tuple(lines),
                    f"Path {number}",
                    picture,
                    flat(card.seen),
                    reverse=reverse,
                    picture_ids=(card.picture, card.reverse),
                )
            )
        elif lines:
            parts.append(Part("The road" if view.alone else "Setting out", tuple(lines)))
    if ending := view.ending:
        closing = paragraphs("\n".join(ending.paragraphs), "story" if ending.survived else "dire")
        parts.append(Part(flat(ending.title), closing, flat(ending.cause) or "Survived"))
    parts.append(Part("The sheet", rows=rows(_sheet(view.sheet))))
    parts += typed_part("Notes", controller.notes)
    progress = view.progress if view.ending or view.alone else f"still on the road, at {view.progress}"
    used = marks(controller.undid_a_reveal, controller.state.corrected)
    return Chronicle(
        title="Doom Pilgrim",
        subtitle="The chronicle of a pilgrimage",
        facts=(
            flat(f"{view.level}: {progress}."),
            "Played with printed cards."
            if view.alone
            else f"Seed {view.seed}." + (f" Played with {listed(used)}." if used else ""),
        ),
        cover=next((part for part in reversed(parts) if part.picture), None),
        parts=tuple(parts),
    )


def _named(entries: list[SheetEntry]) -> str:
    return ", ".join(entry.name + (f" × {entry.count}" if entry.count > 1 else "") for entry in entries)


def _sheet(sheet: SheetView) -> list[tuple[str, str]]:
    found = [
        (
            scar.name,
            f"{scar.count} of {scar.limit}" + (f": {_named([*scar.entries])}" if scar.entries else ""),
        )
        for scar in sheet.scars
    ]
    found.append(("Coins", str(sheet.coins.count)))
    for category in dict.fromkeys(entry.category for entry in sheet.gains):
        found.append(
            (category.capitalize(), _named([gain for gain in sheet.gains if gain.category == category]))
        )
    if sheet.deeds:
        found.append(("Deeds", "; ".join(deed.name for deed in sheet.deeds)))
    return found
