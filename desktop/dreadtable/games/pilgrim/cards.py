"""What a Doom Pilgrim pack can say."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from msgspec import Meta, field

from dreadtable.core.cards import Copies, Id, Verb, Words, Written

Count = Annotated[int, Meta(ge=1, le=99)]
Organ = Literal["eye", "hand", "leg"]
Category = Literal["weapons", "armour", "relics", "provisions", "companions", "titles"]
CATEGORIES: tuple[Category, ...] = get_args(Category)
Limit = Literal["wounds", "eyes-lost", "hands-lost", "legs-lost", "diseases", "curses"]
ANY = "any"
# The lists that a pack declares, and that the sheet keeps.
SHEET_LISTS = ("things", "diseases", "curses", "drops", "deeds")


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


class Coins(Verb, frozen=True, tag="coins"):
    count: Annotated[int, Meta(ge=-999, le=999)]


class Remember(Verb, frozen=True, tag="remember"):
    which: Id


class Doom(Verb, frozen=True, tag="doom"):
    epitaph: Words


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


class Shuffle(Verb, frozen=True, tag="shuffle"):
    pass


class Manual(Verb, frozen=True, tag="manual"):
    text: Words


Effect = (
    Tell | Wound | Heal | Maim | Restore | Catch | Cure | Curse | Lift | Raise | Lower | Gain | Lose
    | Coins | Remember | Doom | If | Choose | Skip | Detour | Shuffle | Manual
)  # fmt: skip
# The effects that put an entry on the sheet.
GIVING = (Catch, Curse, Raise, Gain, Remember)


class Choice(Written, frozen=True):
    label: Words
    do: tuple[Effect, ...] = ()
    needs: tuple[Words, ...] = ()
    spends: tuple[Words, ...] = ()
    gentle: bool = False

    @property
    def always_open(self) -> bool:
        return not (self.needs or self.spends or self.gentle)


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

    @property
    def kind(self) -> str:
        return "encounter"

    @property
    def identity(self) -> str:
        """What Memories know it by. Every imported pack has a “card-1”, but a picture's id is its content."""
        return f"{self.id} {self.picture or self.name}"


class Named(Written, frozen=True):
    """A disease or a deed, and the part that all entries of the sheet share."""

    id: Id
    name: Words
    text: str = ""


class Thing(Named, frozen=True, kw_only=True):
    category: Category
    takes_wound: bool = False
    rescue: tuple[Effect, ...] = ()


class CurseEntry(Named, frozen=True):
    closes_gentle: bool = False


class Drop(Named, frozen=True):
    epitaph: str = ""


class Ending(Written, frozen=True):
    text: Words
    name: str = ""
    when: tuple[Words, ...] = ()


class Contents(Written, frozen=True):
    """The lists in a pack's files. A game keeps its own copy, so that editing a pack cannot change it."""

    cards: tuple[Encounter, ...] = ()
    things: tuple[Thing, ...] = ()
    diseases: tuple[Named, ...] = ()
    curses: tuple[CurseEntry, ...] = ()
    drops: tuple[Drop, ...] = ()
    deeds: tuple[Named, ...] = ()
    epitaphs: dict[Limit, Words] = field(default_factory=dict)
    endings: tuple[Ending, ...] = ()
    afterwords: tuple[Ending, ...] = ()


def every_effect(effects: tuple[Effect, ...]) -> Iterator[Effect]:
    """These effects, and those in their branches and further choices."""
    for effect in effects:
        yield effect
        if isinstance(effect, If):
            yield from every_effect(effect.then + effect.otherwise)
        elif isinstance(effect, Choose):
            for choice in effect.choices:
                yield from every_effect(choice.do)


def effects_of(card: Encounter) -> Iterator[Effect]:
    return every_effect((Choose(card.choices),) if card.choices else ())
