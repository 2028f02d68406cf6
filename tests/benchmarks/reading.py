"""Reads a whole look-alike box, and counts what is right, asked and wrong.

.venv/bin/python tests/benchmarks/reading.py [--held-out] [--seed N] [--keep FOLDER]
"""

import argparse
import sys
import tempfile
import time
from collections import Counter, defaultdict
from difflib import SequenceMatcher
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from dreadtable.packs.importing import import_cards, survey
from dreadtable.packs.importing.plan import Options
from dreadtable.packs.importing.reading import read_print
from dreadtable.packs.importing.reading.proposals import proposed
from dreadtable.views.evil import ASPECTS
from support import look_alike


def words(text):
    return [word for one in text.casefold().split() if (word := "".join(filter(str.isalnum, one)))]


def report(pack, truths):
    counts, groups, found, printed = defaultdict(Counter), defaultdict(list), 0, 0
    for card, seen in pack.read:
        groups[seen.medallion_group or card.id].append(truths[int(card.id.removeprefix("card-")) - 1].kind)
    for card, seen in pack.read:
        true = truths[int(card.id.removeprefix("card-")) - 1]
        entry, doubts = proposed(card, seen)
        keywords = {one for one in ("ADDED", "DRAWN", "ACTIVATE") if getattr(entry, one.lower())}
        rights = {
            **{one: entry.values[slot] == true.values.get(one, 0) for slot, one in enumerate(ASPECTS)},
            "symbol": (entry.stop, entry.skull) == (true.stop, true.skull),
            "keywords": keywords == set(true.instructions),
            "name": entry.name.casefold() == true.name.casefold(),
            "medallion": set(groups[seen.medallion_group or card.id]) == {true.kind},
        }
        asked = {doubt.part for doubt in doubts}
        for part, right in rights.items():
            verdict = "asked" if part in asked else "right" if right else "wrong"
            counts[part][verdict] += card.copies
            if verdict == "wrong":
                print(f"Wrong {part}: {card.id}, {true.name}: {entry}")
        counts["playable"]["asked" if card.unread else "right"] += card.copies
        said = words(" ".join(f"{label} {text}" for label, text in look_alike.paragraphs(true)))
        matcher = SequenceMatcher(None, said, words(card.printed), autojunk=False)
        found += sum(block.size for block in matcher.get_matching_blocks())
        printed += len(said)
    print(f"{'':10} right asked wrong")
    for part, count in counts.items():
        print(f"{part:10} {count['right']:5} {count['asked']:5} {count['wrong']:5}")
    print(f"{len(groups)} groups for 13 kinds. {found} of {printed} words of rules read rightly.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--held-out", action="store_true")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a new folder for the scans and the pack")
    flags = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        folder = flags.keep or Path(temporary)
        style = look_alike.HELD_OUT if flags.held_out else look_alike.USUAL
        truths = look_alike.write_box(folder / "scans", style, flags.seed)
        import_cards(
            survey(folder / "scans", Options("drawn-to-evil")), "drawn-to-evil", "Box", folder / "pack"
        )
        start = time.process_time()
        pack = read_print(folder / "pack")
        print(f"{len(pack.findings)} pictures read in {time.process_time() - start:.0f} s of CPU.")
        report(pack, truths)


if __name__ == "__main__":
    main()
