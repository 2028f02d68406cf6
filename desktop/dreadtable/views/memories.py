"""What the player remembers of earlier pilgrimages: only what was seen."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from dreadtable.views.table import Line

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


def marks(undid_a_reveal: bool, corrected: bool) -> list[str]:
    named = (("undo past a reveal", undid_a_reveal), ("a correction", corrected))
    return [name for name, used in named if used]


def shared_lines(one: Outcome, other: Outcome) -> int:
    """How many lines two outcomes begin with in common."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((place for place, (mine, theirs) in pairs if mine != theirs), min(len(one), len(other)))
