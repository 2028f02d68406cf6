"""The notes and questions that a survey collects for the user."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from dreadtable.packs.importing.plan import BACKS, Answer, Backs, Doubt, Options
from dreadtable.packs.importing.scans.similarity import Cell, designs, identical
from dreadtable.packs.importing.scans.sources import Sources
from dreadtable.views.table import DOOM_PILGRIM, listed


@dataclass
class Findings:
    options: Options
    sources: Sources
    notes: list[str] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    backs: Backs | None = None

    @property
    def two_sided(self) -> bool:
        return self.options.game == DOOM_PILGRIM

    def all_one(self, cells: Sequence[Cell]) -> bool:
        """Whether all are identical, compared closely: thumbnails miss differences in small print."""
        if designs(cells, 2) != 1:
            return False
        first, *others = (self.sources.image(cell.side, 330) for cell in (*cells[:2], *cells[2:][-1:]))
        return all(identical(first, other) for other in others)

    def ask_backs(self, question: str, *ways: Backs) -> Backs:
        """Asks how the backs are laid out, and returns the first way as the assumption."""
        answers = tuple(
            Answer(BACKS[way], replace(self.options, backs=way), f"--backs {way}") for way in ways
        )
        self.doubts.append(Doubt(question, answers, "If the backs are in another file, give --back-file."))
        return ways[0]

    def incomplete(self, fault: str, going_on: str, otherwise: str = "") -> None:
        """Something is missing, and only the user can say that it does not matter."""
        if self.options.partial:
            self.notes.append(fault)
        else:
            answer = Answer(going_on, replace(self.options, partial=True), "--partial")
            self.doubts.append(Doubt(f"{fault} Go on all the same?", (answer,), otherwise))


def some(names: Iterable[object], most: int = 4) -> str:
    words = list(dict.fromkeys(map(str, names)))
    return listed(words if len(words) <= most else [*words[: most - 1], f"{len(words) - most + 1} more"])


def as_ranges(numbers: Iterable[int]) -> str:
    groups = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    return ",".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in groups)
