"""What a Drawn to Evil pack can say."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, field

from dreadtable.core.cards import Copies, Id, Verb, Words, Written
from dreadtable.games.evil.investigation.data import Investigation
from dreadtable.games.evil.investigation.vocabulary import Boon
from dreadtable.games.evil.mystery import Mystery
from dreadtable.views.evil import Amount, Aspect, Kind, Value
from dreadtable.views.sound import Ambience

FULL_SET: dict[Kind, int] = {
    "base": 40, "role": 10, "background": 12, "trait": 12, "ability": 43, "injury": 12, "shock": 12,
    "bless": 4, "evil": 10, "minion": 10, "bystander": 10, "location": 10, "basic-move": 12,
}  # fmt: skip
KEYWORDS = ("ADDED", "DRAWN", "ACTIVATE")
HARM_KINDS = ("injury", "shock")
GROUPS = ("any", "harm", "gear", "power", "stop", "skull", "top", "this")
Count = Annotated[int, Meta(ge=1, le=20)]
HarmKind = Literal["injury", "shock", "either"]
AnyAspect = Literal["reason", "weird", "passion", "soul", "might", "any"]
AfterLooking = Literal["keep", "reorder", "sift", "bottom", "all-bottom"]
Destination = Literal["top", "bottom", "deck", "discard", "tableau"]


class StoryText(Verb, frozen=True, tag="story"):
    text: Words


class Question(Verb, frozen=True, tag="ask"):
    text: Words


class Manual(Verb, frozen=True, tag="manual"):
    text: Words


class Boost(Verb, frozen=True, tag="boost"):
    amount: Amount
    per: str = ""


class BoostNext(Verb, frozen=True, tag="boost-next"):
    amount: Amount


class ChangeAspect(Verb, frozen=True, tag="aspect"):
    aspect: AnyAspect


class Draw(Verb, frozen=True, tag="draw"):
    count: Count


class DrawUntil(Verb, frozen=True, tag="draw-until"):
    which: Words
    # What becomes of the cards that come before it.
    others: Literal["draw", "discard"] = "draw"


class Lend(Verb, frozen=True, tag="lend"):
    pass


class Swap(Verb, frozen=True, tag="swap"):
    pass


class DoubleHarm(Verb, frozen=True, tag="double-harm"):
    when: Literal["next", "always"]


class Compare(Verb, frozen=True, tag="compare"):
    aspect: AnyAspect
    highest: tuple[Effect, ...] = ()
    lowest: tuple[Effect, ...] = ()


class Ignore(Verb, frozen=True, tag="ignore"):
    which: Words


class Discard(Verb, frozen=True, tag="discard"):
    which: Words


class Look(Verb, frozen=True, tag="look"):
    count: Count
    then: AfterLooking = "keep"


class Move(Verb, frozen=True, tag="move"):
    which: Words
    to: Destination
    source: Literal["deck", "discard", "tableau"] = field(default="discard", name="from")


class Remove(Verb, frozen=True, tag="remove"):
    which: Words
    source: Literal["deck", "discard", "tableau", "anywhere"] = field(default="anywhere", name="from")


class Reshuffle(Verb, frozen=True, tag="reshuffle"):
    pass


class Harm(Verb, frozen=True, tag="harm"):
    kind: HarmKind


class Heal(Verb, frozen=True, tag="heal"):
    kind: HarmKind


class Bless(Verb, frozen=True, tag="bless"):
    pass


class MakeCheck(Verb, frozen=True, tag="check"):
    aspect: AnyAspect
    full: tuple[Effect, ...] = ()
    partial: tuple[Effect, ...] = ()
    failure: tuple[Effect, ...] = ()
    full_at: Amount = 2
    partial_at: Amount = 0


class Help(Verb, frozen=True, tag="help"):
    amount: Amount


class Pick(Verb, frozen=True, tag="pick"):
    count: Count
    options: tuple[Words, ...] = field(name="from")


class Choose(Verb, frozen=True, tag="choose"):
    options: tuple[Option, ...]


class Ally(Verb, frozen=True, tag="ally"):
    do: tuple[Effect, ...]


class Anyone(Verb, frozen=True, tag="anyone"):
    do: tuple[Effect, ...]


class Everyone(Verb, frozen=True, tag="everyone"):
    do: tuple[Effect, ...]


Effect = (
    StoryText | Question | Manual | Boost | BoostNext | ChangeAspect | Draw | Ignore | Discard | Look | Move
    | Remove | Reshuffle | Harm | Heal | Bless | MakeCheck | Help | Pick | Choose | Ally | Anyone | Everyone
    | DrawUntil | Lend | Swap | DoubleHarm | Compare
)  # fmt: skip


class Option(Written, frozen=True):
    label: Words
    do: tuple[Effect, ...] = ()


class Instruction(Written, frozen=True):
    text: str = ""
    do: tuple[Effect, ...] = ()

    @property
    def effects(self) -> tuple[Effect, ...]:
        return self.do or (Manual(self.text or "Do as the card says."),)

    @property
    def printed(self) -> str:
        spoken = (effect.text for effect in self.do if isinstance(effect, StoryText | Question | Manual))
        return " ".join((self.text, *spoken)).strip()


class Card(Written, frozen=True):
    id: Id
    name: Words
    kind: Kind
    copies: Copies = 1
    values: dict[Aspect, Value] = field(default_factory=dict)
    stop: bool = False
    skull: bool = False
    added: Instruction | None = None
    drawn: Instruction | None = None
    activate: Instruction | None = None
    flavour: str = ""
    picture: str = ""
    help: bool = False
    motivation: str = ""
    impulse: str = ""
    twist: str = ""
    examples: tuple[Words, ...] = ()
    names: tuple[Words, ...] = ()
    weaknesses: tuple[Words, ...] = ()
    # The picture is the whole printed card, and is shown in place of our frame.
    scanned: bool = False
    # Its values, symbols and keywords have not been entered yet.
    unread: bool = False
    reverse: str = ""
    # What its story or its picks do in a mystery that runs itself.
    means: Boon | None = None
    # The words on a scan, a paragraph to a line. An instruction's paragraph opens with its keyword.
    printed: str = ""
    # For a location.
    ambience: Ambience | None = None

    @property
    def printed_parts(self) -> dict[str, str]:
        """The printed words under ADDED, DRAWN and ACTIVATE. Those before any keyword are under ""."""
        first, *rest = re.split(rf"(?m)^({'|'.join(KEYWORDS)}):", self.printed)
        parts: dict[str, str] = {}
        for keyword, words in zip(["", *rest[::2]], [first, *rest[1::2]], strict=True):
            parts[keyword] = " ".join(f"{parts.get(keyword, '')} {words}".split())
        return {keyword: words for keyword, words in parts.items() if words}

    @property
    def is_scan(self) -> bool:
        return self.scanned and bool(self.picture)

    @property
    def goes_to_tableau(self) -> bool:
        return self.kind == "role" or self.is_a("power")

    @property
    def instructions(self) -> dict[str, Instruction]:
        written = {"ADDED": self.added, "DRAWN": self.drawn, "ACTIVATE": self.activate}
        return {keyword: instruction for keyword, instruction in written.items() if instruction}

    @property
    def check(self) -> MakeCheck | None:
        """The check that using it makes."""
        effects = self.activate.do if self.activate else ()
        return next((effect for effect in effects if isinstance(effect, MakeCheck)), None)

    def is_a(self, which: str) -> bool:
        """`which` is a group, a kind, or a card's id or name. A group or a kind never means one card."""
        match which:
            case "any":
                return True
            case "harm" | "either":
                return self.kind in HARM_KINDS
            case "gear" | "power":
                return self.kind == "ability" and any(self.values.values()) == (which == "gear")
            case "stop" | "skull":
                return self.stop if which == "stop" else self.skull
        if which in FULL_SET:
            return self.kind == which
        # An imported “Devotion” may have any id, and must still answer to `devotion`.
        return which == self.id or as_id(which) in (self.kind, as_id(self.name))


def as_id(name: str) -> str:
    return name.casefold().replace(" ", "-")


class Contents(Written, frozen=True):
    """The lists in a pack's files. A game keeps its own copy, so that editing a pack cannot change it."""

    cards: tuple[Card, ...] = ()
    mysteries: tuple[Mystery, ...] = ()
    investigations: tuple[Investigation, ...] = ()


def every_effect(effects: tuple[Effect, ...]) -> Iterator[Effect]:
    """These effects, and those in their tiers, menus and targets."""
    for effect in effects:
        yield effect
        if isinstance(effect, MakeCheck):
            yield from every_effect(effect.full + effect.partial + effect.failure)
        elif isinstance(effect, Compare):
            yield from every_effect(effect.highest + effect.lowest)
        elif isinstance(effect, Choose):
            for option in effect.options:
                yield from every_effect(option.do)
        elif isinstance(effect, Ally | Anyone | Everyone):
            yield from every_effect(effect.do)
