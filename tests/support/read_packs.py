"""Packs as the reader leaves them, made without the reader."""

from msgspec.structs import replace

from dreadtable.packs.editing.create import new_pack
from dreadtable.packs.editing.library import free_folder
from dreadtable.packs.importing.reading.findings import ICON, Finding, save_findings
from dreadtable.packs.loading.pack import read_pack
from support.packs import picture

UNCLEAR = "The sign or the digit is not clear."


def seen(name, group, values=(0, 0, 0, 0, 0), symbol="", **more):
    return Finding(
        name, values=values, symbol=symbol, medallion=bytes(ICON**2), medallion_group=group, **more
    )


def in_doubt(finding, part, why=UNCLEAR):
    return replace(finding, doubts=finding.doubts | {part: why})


def read_scans(*findings, kinds=None):
    """The cards are card-1, card-2 and so on. `kinds` sorts some of them, by number."""
    folder = free_folder("Box")
    with new_pack(folder, "drawn-to-evil", "Box") as pack:
        for number in range(1, len(findings) + 1):
            pack.add_card(
                {
                    "id": f"card-{number}",
                    "name": f"Card {number}",
                    "kind": (kinds or {}).get(number, "unsorted"),
                    "picture": pack.add_picture(f"card-{number}", picture(number)),
                    "scanned": True,
                    "unread": True,
                }
            )
    save_findings(folder, {card.picture: one for card, one in zip(cards_in(folder), findings, strict=True)})
    return folder


def cards_in(folder):
    pack = read_pack(folder)
    assert not pack.errors
    return pack.contents.cards
