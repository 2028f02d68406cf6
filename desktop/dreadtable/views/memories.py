"""What the player remembers of earlier pilgrimages: only what was seen."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from dreadtable.views.table import Line, counted, listed

Outcome = tuple[Line, ...]


class Memory(Struct, frozen=True):
    """A card that has been walked. No outcome is the beginning of another."""

    picture: str
    seen: str
    title: str
    scene: str
    outcomes: tuple[Outcome, ...]
    note: str
    reverse: str = ""
    # The keys of the choices taken on it.
    chosen: tuple[str, ...] = ()
    # “card”; or, for what is in no pile, “scene” or “climax”.
    kind: str = "card"

    def lines(self) -> list[Line]:
        """The scene, then each outcome. One that begins like the last is told from where they part."""
        lines = [Line(self.scene, "story")] if self.scene else []
        last: Outcome = ()
        for outcome in self.outcomes:
            shared = shared_lines(last, outcome)
            choices = [line.text for line in outcome[:shared] if line.tone == "choice"]
            when = "Another time" if last else "Once"
            lines.append(Line(f"{when}, after “{choices[-1]}”" if choices else f"{when}:", "ruling"))
            lines += outcome[shared:]
            last = outcome
        return lines


class Find(Struct, frozen=True):
    """An end that a pilgrimage came to, or a pilgrim that it earned. `first` if none had done so before."""

    kind: Literal["ending", "doom", "pilgrim"]
    road: str
    id: str
    name: str
    text: str = ""
    picture: str = ""
    seen: str = ""
    first: bool = False


class Run(Struct, frozen=True):
    """A pilgrimage. `length` counts the cards turned, and `past` holds the keys of the cards in YOUR PAST."""

    played: Annotated[datetime, Meta(tz=True)]
    level: str
    seed: int
    length: Annotated[int, Meta(ge=0)]
    past: tuple[str, ...]
    fate: Literal["unfinished", "survived", "doomed"]
    # What doomed the pilgrim, or the name of a survivor's ending.
    cause: str
    epitaph: str
    undid_a_reveal: bool
    corrected: bool
    # Their ids, with an empty one for cards that have no road. None is known for an older pilgrimage.
    roads: tuple[str, ...] = ()
    # The pilgrim's name.
    pilgrim: str = ""
    day: str = ""
    one_life: bool = False
    # The most events that its journal has held, and whether a One Life was played on from fewer.
    furthest: int = 0
    rewound: bool = False
    # Undone ones too.
    finds: tuple[Find, ...] = ()
    # How many cards and choices were new to Memories.
    new_cards: int = 0
    new_choices: int = 0

    @property
    def found(self) -> tuple[Find, ...]:
        """Its finds. An older pilgrimage kept only the words of its fate."""
        if self.finds or self.fate == "unfinished":
            return self.finds
        return (Find("doom" if self.fate == "doomed" else "ending", "", "", self.cause, self.epitaph),)

    @property
    def added(self) -> str:
        """What it added to the collection, in words."""
        firsts = [one.kind for one in self.finds if one.first]
        counts = {"card": self.new_cards, "choice": self.new_choices}
        counts |= {kind: firsts.count(kind) for kind in ("ending", "doom", "pilgrim")}
        return listed([counted(count, what) for what, count in counts.items() if count])


def marks(undid_a_reveal: bool, corrected: bool) -> list[str]:
    named = (("undo past a reveal", undid_a_reveal), ("a correction", corrected))
    return [name for name, used in named if used]


def shared_lines(one: Outcome, other: Outcome) -> int:
    """How many lines two outcomes begin with in common."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((place for place, (mine, theirs) in pairs if mine != theirs), min(len(one), len(other)))
