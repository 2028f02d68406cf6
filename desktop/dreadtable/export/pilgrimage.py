"""The story of a pilgrimage. It is made from the pilgrim's view and journal, so it holds no secret."""

from msgspec.structs import replace

from dreadtable.controller.pilgrim import PilgrimController
from dreadtable.export.document import Chronicle, Part, flat, paragraphs, rows, typed_part
from dreadtable.folders import picture_file
from dreadtable.games.pilgrim.events import CardTurned, EpitaphTold, Remarked, SceneBegan, Told, WaysideTold
from dreadtable.views.memories import marks
from dreadtable.views.pilgrim import SheetEntry, SheetView, earned_in_words
from dreadtable.views.table import Line, listed

_ABOVE = {"scene": "On the road", "use": "Between paths", "climax": "The end of the road"}


def pilgrimage(controller: PilgrimController) -> Chronicle:
    view = controller.view()
    # Not from YOUR PAST: a card may have been walked and then sent back by hand.
    told: list[tuple[Line | None, list[Line]]] = [(None, [])]
    for event in controller.history.journal:
        line = controller.words(event)
        if isinstance(event, CardTurned | SceneBegan):
            told.append((line, []))
        elif isinstance(event, WaysideTold | Remarked | Told):
            told[-1][1].extend(paragraphs(line.text))
        # The ending tells the epitaph. A correction between two cards is told where it was made.
        elif not isinstance(event, EpitaphTold) and (line.card or line.tone == "quill"):
            told[-1][1].extend(replace(one, sense=line.sense) for one in paragraphs(line.text, line.tone))
    parts, number = [], 0
    ids: tuple[str, ...]
    headings = _ABOVE | ({"climax": flat(view.road.destination)} if view.road else {})
    for title, lines in told:
        if title and title.card:
            kind = controller.world.kind_of(title.card)
            number += kind == "card"
            card = controller.world.encounter(title.card)
            picture, reverse = picture_file(card.picture), picture_file(card.reverse)
            parts.append(
                Part(
                    flat(title.text),
                    tuple(lines),
                    headings.get(kind, f"Path {number}"),
                    picture,
                    flat(card.seen),
                    small=kind == "use",
                    reverse=reverse,
                    picture_ids=(card.picture, card.reverse),
                )
            )
        elif len(view.roads) == 1:
            road = view.roads[0]
            picture, ids = picture_file(road.picture), (road.picture,)
            parts.append(
                Part(
                    flat(road.name),
                    tuple(lines),
                    "The errand",
                    picture,
                    flat(road.seen),
                    picture_ids=ids,
                    large=True,
                )
            )
        elif lines:
            parts.append(Part("The road" if view.alone else "Setting out", tuple(lines)))
    if ending := view.ending:
        closing = paragraphs("\n".join(ending.paragraphs), "story" if ending.survived else "dire")
        if ending.because:
            closing += paragraphs(
                f"Brought on by: {'; '.join(one.name for one in ending.because)}.", "ruling"
            )
        if ending.earned:
            earned = [one for one in controller.catalogue.pilgrims if one.id in ending.earned]
            closing += (Line(flat(earned_in_words(earned)), "quill", sense="gain"),)
        above, picture = flat(ending.cause) or "Survived", picture_file(ending.picture)
        if parts and above == parts[-1].title:
            above = "The end"
        ids = (ending.picture,) if ending.picture else ()
        parts.append(
            Part(flat(ending.title), closing, above, picture, flat(ending.seen), picture_ids=ids, large=True)
        )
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
            *([flat(f"{view.pilgrim.name}.")] if view.pilgrim else []),
            *([f"The road of the day, {view.day}."] if view.day else []),
            *(["One Life."] if view.one_life else []),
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
    found += [(one.name, f"{one.count} of {one.most}") for one in sheet.counts]
    found.append(("Coins", str(sheet.coins.count)))
    for category in dict.fromkeys(entry.category for entry in sheet.gains):
        found.append(
            (category.capitalize(), _named([gain for gain in sheet.gains if gain.category == category]))
        )
    if sheet.deeds:
        found.append(("Deeds", "; ".join(deed.name for deed in sheet.deeds)))
    return found
