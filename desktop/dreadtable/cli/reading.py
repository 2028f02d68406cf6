"""`dreadtable pack import --read`."""

from pathlib import Path

from dreadtable.cli.bars import passing_bar
from dreadtable.cli.common import command_line, fail, one_line, say
from dreadtable.packs.importing.reading import install, read_print
from dreadtable.packs.importing.reading.proposals import proposed
from dreadtable.packs.importing.reading.scanned_pack import ScannedPack
from dreadtable.views.table import counted, listed

_MOST_NAMED = 20


def need_reader() -> None:
    """Raises CannotImport."""
    if not install.is_installed():
        install.install()


def read(folder: Path) -> int:
    try:
        with passing_bar("Reading the print") as progress:
            pack = read_print(folder, progress)
    except KeyboardInterrupt:
        fail(f"Stopped. The pack is kept. To read on: {command_line('pack', 'import', folder, '--read')}")
        return 130
    if pack.encounters:
        # Their titles would spoil the road.
        read = sum(one.copies for one in pack.encounters.values() if one.printed)
        total = sum(one.copies for one in pack.encounters.values())
        return say(f"Text was read on {read} of {counted(total, 'reverse')}, in {pack.folder}.")
    _report(pack)
    return 0


def _report(pack: ScannedPack) -> None:
    cards = pack.cards.values()
    total, unread = sum(card.copies for card in cards), sum(card.copies for card in cards if card.unread)
    say(f"Read {counted(total, 'card')} in {pack.folder}: {total - unread} sure, {unread} in doubt.")
    doubtful = [(card, doubts) for card, seen in pack.read if (doubts := proposed(card, seen)[1])]
    for card, doubts in doubtful[:_MOST_NAMED]:
        reasons = (
            f"{listed([one.part for one in doubts if one.why == why]).capitalize()}: {why}"
            for why in dict.fromkeys(one.why for one in doubts)
        )
        say(one_line(f"  {card.name}. {' '.join(reasons)}"))
    if len(doubtful) > _MOST_NAMED:
        say(f"  And {len(doubtful) - _MOST_NAMED} more.")
    if unsorted := sum(card.copies for card in cards if card.kind == "unsorted"):
        say(f"A card cannot be dealt until it has a kind, and {unsorted} of these have none.")
    if unsorted or doubtful:
        say("To sort and confirm them, choose Read the print, under Your cards in the window.")
