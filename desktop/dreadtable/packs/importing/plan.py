"""What an import is going to do, as frozen values that a preview can show and edit."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

# Left, top, right and bottom, as fractions of a page, from its top left corner.
Box = tuple[float, float, float, float]
WHOLE: Box = (0.0, 0.0, 1.0, 1.0)
Point = tuple[float, float]
# Of a card in a photograph, clockwise from its top left.
Corners = tuple[Point, Point, Point, Point]

Backs = Literal[
    "long-edge", "short-edge", "unmirrored", "fold", "fold-up", "next", "halves", "first", "last", "decks",
    "names", "none",
]  # fmt: skip
BACKS: dict[Backs, str] = {
    "long-edge": "On every other page, turned on the long edge",
    "short-edge": "On every other page, turned on the short edge",
    "unmirrored": "On every other page, in the same places",
    "fold": "Beside their fronts, on a page that is folded over",
    "fold-up": "Below their fronts, on a page that is folded up",
    "next": "Each front is followed by its back",
    "halves": "All the fronts, then all the backs",
    "first": "The first picture is the back of every card",
    "last": "The last picture is the back of every card",
    "decks": "Each deck has a page with its own back",
    "names": "As the files’ names say",
    "none": "There are no backs",
}


class CannotImport(Exception):
    """The message names the file, the cause and the fix."""


@dataclass(frozen=True)
class Grid:
    """Lengths are millimetres in a PDF and pixels in a picture. Without margins, the cards are looked for."""

    columns: int
    rows: int
    # Left, top, right, bottom.
    margins: tuple[float, float, float, float] | None = None
    # Between columns, and between rows.
    gutters: tuple[float, float] = (0.0, 0.0)


@dataclass(frozen=True)
class Options:
    """The user's choices. Whatever is left out is detected from the files."""

    # Every Doom Pilgrim card has its own back, which helps to detect the layout.
    game: str = ""
    grid: Grid | None = None
    # Such as "2-9,12": pages of a PDF, or pictures of a folder in their order.
    pages: str = ""
    backs: Backs | None = None
    # A second PDF, sheet, folder or zip, or one picture for every back. `backs` may say how it is mirrored.
    back_file: Path | None = None
    # The way to turn the fronts of cards that lie sideways among upright ones.
    sideways: Literal["right", "left", "none"] | None = None
    # Drawn to Evil: the kind of every card.
    kind: str = ""
    # Go on without files that cannot be read, and with sides that have no partner.
    partial: bool = False
    # The pictures are photographs of cards on a table; and the corners that the user has placed in some.
    photos: bool = False
    corners: "tuple[tuple[Page, tuple[Corners, ...]], ...]" = ()


@dataclass(frozen=True)
class Page:
    """A page of a PDF (numbered from 1), or a picture (no number). `member` names it in a zip or folder."""

    file: Path
    number: int = 0
    member: str = ""
    # The page of a TIFF that has several, from 1.
    frame: int = 0

    def __str__(self) -> str:
        name = f"page {self.number}" if self.number else self.member or self.file.name
        return f"page {self.frame} of {name}" if self.frame else name


@dataclass(frozen=True)
class Side:
    page: Page
    box: Box = WHOLE
    # Quarter turns clockwise.
    turns: int = 0
    # In a photograph, as fractions of it. The box is then the least that holds them.
    corners: Corners | None = None

    def turned(self, turns: int) -> "Side":
        return replace(self, turns=(self.turns + turns) % 4)


def side_within(page: Page, corners: Corners) -> Side:
    across, down = zip(*corners, strict=True)
    return Side(page, (min(across), min(down), max(across), max(down)), corners=corners)


@dataclass(frozen=True)
class Pair:
    """One card. The front becomes its `picture` and the back its `reverse`, Doom Pilgrim's text side."""

    # From 1. It stays the same when other cards are dropped.
    number: int
    front: Side
    back: Side | None = None
    name: str = ""
    kind: str = ""
    copies: int = 1

    @property
    def title(self) -> str:
        return self.name or f"Card {self.number}"

    @property
    def caption(self) -> str:
        return self.title + f" × {self.copies}" * (self.copies > 1)


@dataclass(frozen=True)
class Answer:
    """To choose this answer, survey again with `options`. `flag` is its command-line form."""

    label: str
    options: Options
    flag: str


@dataclass(frozen=True)
class Doubt:
    """A question for the user; the plan assumes its first answer. `otherwise` is a command-line hint."""

    question: str
    answers: tuple[Answer, ...]
    otherwise: str = ""


@dataclass(frozen=True)
class Plan:
    source: Path
    pairs: tuple[Pair, ...]
    # `options` are as they were given; `found` has the detected grid, pages and backs filled in.
    options: Options
    found: Options
    # Every page or picture of the source, the skipped ones too.
    pages: tuple[Page, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    # Sentences on what was found, skipped and assumed. Always show them.
    notes: tuple[str, ...] = ()
    # The unit of the grid's lengths.
    unit: Literal["mm", "px"] = "px"
    # False if the source itself says where its cards are, so that there is no grid to set.
    adjustable: bool = True

    @property
    def total(self) -> int:
        return sum(pair.copies for pair in self.pairs)

    def boxes(self, page: Page) -> list[Box]:
        """Where the cards are cut from a page, for drawing over its picture."""
        sides = (side for pair in self.pairs for side in (pair.front, pair.back))
        return list(dict.fromkeys(side.box for side in sides if side and side.page == page))

    def swapped(self, numbers: Collection[int] | None = None) -> "Plan":
        """With the sides of these cards exchanged, or of all. A card with one side stays as it is."""
        return self._with(
            numbers, lambda pair: replace(pair, front=pair.back, back=pair.front) if pair.back else pair
        )

    def turned(
        self, numbers: Collection[int] | None, turns: int = 1, side: Literal["front", "back", "both"] = "both"
    ) -> "Plan":
        """With these cards, or all, given quarter turns clockwise."""

        def turn(pair: Pair) -> Pair:
            front = pair.front.turned(0 if side == "back" else turns)
            return replace(
                pair, front=front, back=pair.back and pair.back.turned(0 if side == "front" else turns)
            )

        return self._with(numbers, turn)

    def dropped(self, numbers: Collection[int]) -> "Plan":
        self._require(numbers)
        return replace(self, pairs=tuple(pair for pair in self.pairs if pair.number not in numbers))

    def _with(self, numbers: Collection[int] | None, change: Callable[[Pair], Pair]) -> "Plan":
        self._require(numbers or ())
        pairs = (change(pair) if numbers is None or pair.number in numbers else pair for pair in self.pairs)
        return replace(self, pairs=tuple(pairs))

    def _require(self, numbers: Collection[int]) -> None:
        if unknown := set(numbers) - {pair.number for pair in self.pairs}:
            raise CannotImport(
                f"There is no card {min(unknown)} among the {len(self.pairs)} that were found."
            )
