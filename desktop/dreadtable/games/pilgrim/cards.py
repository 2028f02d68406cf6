"""What a Doom Pilgrim pack can say."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from msgspec import Meta, field
from msgspec.structs import astuple

from dreadtable.core.cards import Copies, Id, Verb, Words, Written
from dreadtable.views.sound import Ambience

Count = Annotated[int, Meta(ge=1, le=99)]
Amount = Annotated[int, Meta(ge=0, le=99)]
Organ = Literal["eye", "hand", "leg"]
Category = Literal["weapons", "armour", "relics", "provisions", "companions", "titles"]
CATEGORIES: tuple[Category, ...] = get_args(Category)
Limit = Literal["wounds", "eyes-lost", "hands-lost", "legs-lost", "diseases", "curses"]
ANY = "any"
# The lists that a pack declares, and that the sheet keeps.
SHEET_LISTS = ("things", "diseases", "curses", "drops", "deeds", "counts")


class Tell(Verb, frozen=True, tag="tell"):
    text: Words


class Wound(Verb, frozen=True, tag="wound"):
    count: Count
    inward: bool = False


class Heal(Verb, frozen=True, tag="heal"):
    count: Count


class Maim(Verb, frozen=True, tag="maim"):
    organ: Organ


class Restore(Verb, frozen=True, tag="restore"):
    organ: Organ


class Catch(Verb, frozen=True, tag="catch"):
    which: Id


class Cure(Verb, frozen=True, tag="cure"):
    which: Id


class Curse(Verb, frozen=True, tag="curse"):
    which: Id


class Lift(Verb, frozen=True, tag="lift"):
    which: Id


class Raise(Verb, frozen=True, tag="raise"):
    which: Id
    by: Count = 1


class Lower(Verb, frozen=True, tag="lower"):
    which: Id
    by: Count = 1


class Gain(Verb, frozen=True, tag="gain"):
    which: Id


class Lose(Verb, frozen=True, tag="lose"):
    which: Id
    # Says that one who has nothing is meant to get off, so that `pack check` does not ask.
    robbery: bool = False


class Coins(Verb, frozen=True, tag="coins"):
    count: Annotated[int, Meta(ge=-999, le=999)]
    robbery: bool = False


class Remember(Verb, frozen=True, tag="remember"):
    which: Id


class Forget(Verb, frozen=True, tag="forget"):
    which: Id


class Set(Verb, frozen=True, tag="set"):
    which: Id
    to: Amount


class Doom(Verb, frozen=True, tag="doom"):
    epitaph: Words
    id: Id | None = None
    name: str = ""


class If(Verb, frozen=True, tag="if"):
    conditions: tuple[Words, ...]
    then: tuple[Effect, ...] = ()
    otherwise: tuple[Effect, ...] = field(default=(), name="else")


class Choose(Verb, frozen=True, tag="choose"):
    choices: tuple[Choice, ...]


class Skip(Verb, frozen=True, tag="skip"):
    count: Count


class Detour(Verb, frozen=True, tag="detour"):
    count: Count
    fresh: bool = False


class Shuffle(Verb, frozen=True, tag="shuffle"):
    pass


class Manual(Verb, frozen=True, tag="manual"):
    text: Words


Effect = (
    Tell | Wound | Heal | Maim | Restore | Catch | Cure | Curse | Lift | Raise | Lower | Gain | Lose
    | Coins | Remember | Forget | Set | Doom | If | Choose | Skip | Detour | Shuffle | Manual
)  # fmt: skip
# The effects that put an entry on the sheet.
GIVING = (Catch, Curse, Raise, Gain, Remember, Set)


class Choice(Written, frozen=True):
    label: Words
    do: tuple[Effect, ...] = ()
    needs: tuple[Words, ...] = ()
    spends: tuple[Words, ...] = ()
    gentle: bool = False
    id: Id | None = None

    def key(self, way: str) -> str:
        """What Memories know it by, on its card. `way` is the key of the choice that led to it."""
        own = self.id or "-".join(re.findall(r"\w+", self.label.casefold())) or self.label
        return f"{way}/{own}" if way else own

    @property
    def always_open(self) -> bool:
        return not (self.needs or self.spends or self.gentle)


class Opening(Written, frozen=True):
    when: tuple[Words, ...]
    scene: Words
    ambience: Ambience | None = None


class Encounter(Written, frozen=True):
    id: Id
    name: Words
    scene: str = ""
    seen: str = ""
    picture: str = ""
    choices: tuple[Choice, ...] = ()
    last: str = ""
    copies: Copies = 1
    # A picture of the printed side. With no choices, the player reads it and keeps the sheet by hand.
    reverse: str = ""
    openings: tuple[Opening, ...] = ()
    meets: tuple[Id, ...] = ()
    # The words on that side, a paragraph to a line.
    printed: str = ""
    ambience: Ambience | None = None

    def opening(self, number: int) -> str:
        """Openings are numbered from 1, and 0 is the usual scene, or else what was read on the reverse."""
        if 0 < number <= len(self.openings):
            return self.openings[number - 1].scene
        return self.scene or self.printed.replace("\n", "\n\n")

    @property
    def kind(self) -> str:
        return "encounter"

    @property
    def is_scan(self) -> bool:
        """Whether its words are only on its printed side."""
        return bool(self.reverse) and not (self.scene or self.choices or self.openings or self.last)

    @property
    def identity(self) -> str:
        """What Memories know it by. Every imported pack has a “card-1”, but a picture's id is its content."""
        return f"{self.id} {self.picture or self.name}"


class Named(Written, frozen=True):
    """A disease, and the part that all entries of the sheet share."""

    id: Id
    name: Words
    text: str = ""


class Deed(Named, frozen=True):
    hidden: bool = False


class StandingCount(Named, frozen=True, kw_only=True):
    most: Count
    start: Amount = 0
    good: Literal["high", "low", "middle"] = "high"
    picture: str = ""
    symbol: str = ""

    @property
    def best(self) -> float:
        return {"high": self.most, "low": 0, "middle": self.most / 2}[self.good]


class Use(Written, frozen=True):
    label: Words
    do: tuple[Effect, ...]
    needs: tuple[Words, ...] = ()
    keep: bool = False


class Thing(Named, frozen=True, kw_only=True):
    category: Category
    takes_wound: bool = False
    rescue: tuple[Effect, ...] = ()
    picture: str = ""
    uses: tuple[Use, ...] = ()


class CurseEntry(Named, frozen=True):
    closes_gentle: bool = False


class Drop(Named, frozen=True):
    epitaph: str = ""


class Ending(Written, frozen=True):
    text: Words
    name: str = ""
    when: tuple[Words, ...] = ()


class Finale(Ending, frozen=True):
    """An ending proper. An afterword has no id or picture."""

    id: Id | None = None
    picture: str = ""
    seen: str = ""
    ambience: Ambience | None = None


class Scene(Written, frozen=True):
    """A page that is not a card: a part of the climax, or what a standing rule does."""

    id: Id
    name: str = ""
    scene: str = ""
    seen: str = ""
    picture: str = ""
    when: tuple[Words, ...] = ()
    openings: tuple[Opening, ...] = ()
    do: tuple[Effect, ...] = ()
    choices: tuple[Choice, ...] = ()
    ambience: Ambience | None = None


class Rule(Scene, frozen=True):
    every: Count | None = None
    whenever: tuple[Words, ...] = ()


class Remark(Written, frozen=True):
    text: Words
    who: Id | None = None
    card: Id | None = None
    when: tuple[Words, ...] = ()

    @property
    def conditions(self) -> tuple[str, ...]:
        return (self.who, *self.when) if self.who else self.when


class Milestone(Written, frozen=True):
    left: Count
    text: Words
    ambience: Ambience | None = None


class Road(Written, frozen=True):
    id: Id
    name: Words
    destination: str = ""
    errand: str = ""
    picture: str = ""
    seen: str = ""
    content_notes: tuple[Words, ...] = ()
    milestones: tuple[Milestone, ...] = ()
    most_afterwords: Count | None = None
    landmark: Literal["towers", "chapel"] = "towers"
    ambience: Ambience | None = None


class Feat(Written, frozen=True):
    """A kind of finished pilgrimage. All that it gives must be true."""

    outcome: Literal["survived", "doomed"] | None = None
    ending: Id | None = None
    doom: Id | None = None
    when: tuple[Words, ...] = ()


class Pilgrim(Named, frozen=True):
    picture: str = ""
    seen: str = ""
    hint: str = ""
    start: tuple[Effect, ...] = ()
    earned: tuple[Feat, ...] = ()


class Contents(Written, frozen=True):
    """The lists in a pack's files. A game keeps its own copy, so that editing a pack cannot change it."""

    cards: tuple[Encounter, ...] = ()
    things: tuple[Thing, ...] = ()
    diseases: tuple[Named, ...] = ()
    curses: tuple[CurseEntry, ...] = ()
    drops: tuple[Drop, ...] = ()
    deeds: tuple[Deed, ...] = ()
    epitaphs: dict[Limit, Words] = field(default_factory=dict)
    endings: tuple[Finale, ...] = ()
    afterwords: tuple[Ending, ...] = ()
    # A pack has one at most.
    roads: tuple[Road, ...] = field(default=(), name="road")
    climax: tuple[Scene, ...] = ()
    counts: tuple[StandingCount, ...] = ()
    rules: tuple[Rule, ...] = ()
    remarks: tuple[Remark, ...] = ()
    pilgrims: tuple[Pilgrim, ...] = ()


def epitaphs_of(contents: Contents) -> dict[str, str]:
    """For the limits and the drops."""
    limits = {str(limit): text for limit, text in contents.epitaphs.items()}
    return limits | {drop.id: drop.epitaph for drop in contents.drops}


class Mixed(Contents, frozen=True):
    """Several packs as one. For each list, `owners` has the number of the pack that each item came from."""

    owners: dict[str, tuple[int, ...]] = field(default_factory=dict)
    # By the road's id, its own epitaph for each limit and drop, which may be empty.
    road_epitaphs: dict[str, dict[str, str]] = field(default_factory=dict)


def every_effect(effects: tuple[Effect, ...]) -> Iterator[Effect]:
    """These effects, and those in their branches and further choices."""
    for effect in effects:
        yield effect
        if isinstance(effect, If):
            yield from every_effect(effect.then + effect.otherwise)
        elif isinstance(effect, Choose):
            for choice in effect.choices:
                yield from every_effect(choice.do)


def script(page: Encounter | Scene) -> tuple[Effect, ...]:
    """What is played after the opening."""
    first = page.do if isinstance(page, Scene) else ()
    return (*first, Choose(page.choices)) if page.choices else first


def effects_of(page: Encounter | Scene) -> Iterator[Effect]:
    return every_effect(script(page))


# The fields that hold conditions, in whatever part of a pack.
CONDITION_FIELDS = ("conditions", "needs", "spends", "when", "whenever")


def every_part(value: object) -> Iterator[Written]:
    """All that is written in a pack, or in a part of one, at any depth."""
    waiting = [value]
    while waiting:
        if isinstance(item := waiting.pop(), tuple):
            waiting += item[::-1]
        elif isinstance(item, Written):
            yield item
            waiting += astuple(item)[::-1]


def conditions_in(part: Written) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each of its own fields that holds conditions, with them."""
    return ((name, getattr(part, name)) for name in CONDITION_FIELDS if name in part.__struct_fields__)
