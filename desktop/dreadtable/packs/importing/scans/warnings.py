"""The notes and questions that a survey collects for the user."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from PIL.Image import Image

from dreadtable.packs.importing.plan import BACKS, Answer, Backs, Doubt, Options, Side
from dreadtable.packs.importing.scans.copies import are_copies
from dreadtable.packs.importing.scans.similarity import Cell, alike, designs, identical
from dreadtable.packs.importing.scans.sources import Sources
from dreadtable.views.table import DOOM_PILGRIM, listed


@dataclass
class Findings:
    options: Options
    sources: Sources
    notes: list[str] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    backs: Backs | None = None
    _closely: dict[tuple[Side, ...], bool] = field(default_factory=dict)

    @property
    def two_sided(self) -> bool:
        return self.options.game == DOOM_PILGRIM

    def all_one(self, cells: Sequence[Cell]) -> bool:
        """Whether all are identical, compared closely: thumbnails miss differences in small print."""
        if designs(cells, 2) != 1:
            return False
        sides = tuple(cell.side for cell in (*cells[:2], *cells[2:][-1:]))
        if len(sides) > 1 and sides not in self._closely:
            # Type that is set in a PDF has no noise or tilt to allow for, so every letter can be compared.
            self._closely[sides] = self._all(identical, sides, 330) and (
                not cells[0].stands or self._all(are_copies, (sides[0], sides[-1]), 1500)
            )
        return self._closely.get(sides, True)

    def repeat(self, cells: Sequence[Cell]) -> bool:
        """False if cards in type that look alike at a glance say different things."""
        like_the_first = [cell for cell in cells if alike(cell, cells[0])]
        return not cells[0].stands or self.all_one(like_the_first)

    def _all(self, same: Callable[[Image, Image], bool], sides: Sequence[Side], pixels: int) -> bool:
        first = self.sources.image(sides[0], pixels)
        return all(same(first, self.sources.image(side, pixels)) for side in sides[1:])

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
