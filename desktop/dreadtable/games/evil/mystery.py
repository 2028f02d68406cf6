"""What a pack can say of a mystery for a Game Master to run."""

from __future__ import annotations

from collections.abc import Callable
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from dreadtable.core.cards import Id, Words, Written
from dreadtable.views.evil import GM_KINDS, Kind
from dreadtable.views.sound import Ambience

# Of one mystery: its cast, scenes, clues, handouts and steps together.
MAX_PARTS = 500
OptionalId = Annotated[
    str, Meta(pattern=r"^([a-z0-9][a-z0-9-]*)?$", description="lower-case letters, digits and hyphens")
]


class Part(Written, frozen=True):
    """A minion, bystander or location as a mystery casts it. Without a `card`, it is the author's own."""

    card: OptionalId = ""
    name: str = ""
    reason: str = ""
    # What a scene's `cast` calls it, if not by its card.
    id: OptionalId = ""
    picture: str = ""
    # This and every other cue is one of our sounds, or one of the mystery's. It plays when this is shown.
    sound: OptionalId = ""

    @property
    def facts(self) -> dict[str, str]:
        return {"name": self.name, "reason": self.reason}


class Location(Part, frozen=True):
    ambience: Ambience | None = None


def as_own(part: Part, picture: str) -> Part:
    """The part without its card, for a game that lacks the card. `picture` is the card's."""
    return replace(part, card="", id=part.id or part.card, picture=part.picture or picture)


class Clue(Written, frozen=True):
    where: str = ""
    text: str = ""
    title: str = ""
    picture: str = ""
    # This and every other `note` is for the Game Master alone.
    note: str = ""
    sound: OptionalId = ""


class EvilPart(Written, frozen=True):
    card: OptionalId = ""
    name: str = ""
    want: str = ""
    weakness: str = ""
    twist: str = ""
    clues: tuple[Clue, ...] = ()
    id: OptionalId = ""
    picture: str = ""
    sound: OptionalId = ""
    weakness_sound: OptionalId = ""
    twist_sound: OptionalId = ""

    @property
    def facts(self) -> dict[str, str]:
        return {"name": self.name, "want": self.want, "weakness": self.weakness, "twist": self.twist}


class Scene(Written, frozen=True):
    """Words to read aloud, with the place and the people that take the stage."""

    title: str = ""
    text: str = ""
    cast: tuple[Id, ...] = ()
    picture: str = ""
    note: str = ""
    # The place or the hour that it is filed under, in a long plot.
    where: str = ""
    ambience: Ambience | None = None
    sound: OptionalId = ""


class Handout(Written, frozen=True):
    title: str = ""
    text: str = ""
    picture: str = ""
    note: str = ""
    sound: OptionalId = ""


class CountdownStep(Written, frozen=True):
    """The table may see the `name`. The `text` says what happens, for the Game Master."""

    name: str = ""
    text: str = ""
    sound: OptionalId = ""


class Countdown(Written, frozen=True):
    title: str = ""
    public: bool = False
    steps: tuple[CountdownStep, ...] = ()


class Sound(Written, frozen=True):
    """A file for the Game Master's soundboard. The table never learns its name."""

    id: Id
    file: Words
    name: str = ""
    loop: bool = False


class Mystery(Written, frozen=True):
    id: Id
    title: Words
    pitch: str = ""
    cold_open: str = ""
    evil: EvilPart = EvilPart()
    minions: tuple[Part, ...] = ()
    bystanders: tuple[Part, ...] = ()
    locations: tuple[Location, ...] = ()
    # The cold open's picture, and who takes the stage with it.
    picture: str = ""
    opening_cast: tuple[Id, ...] = ()
    scenes: tuple[Scene, ...] = ()
    handouts: tuple[Handout, ...] = ()
    countdown: Countdown | None = None
    # Heard wherever no place or scene has one of its own.
    ambience: Ambience | None = None
    opening_ambience: Ambience | None = None
    opening_sound: OptionalId = ""
    sounds: tuple[Sound, ...] = ()

    @property
    def opening(self) -> Scene:
        return Scene(
            text=self.cold_open,
            cast=self.opening_cast,
            picture=self.picture,
            ambience=self.opening_ambience,
            sound=self.opening_sound,
        )

    @property
    def parts(self) -> list[tuple[Kind, EvilPart | Part]]:
        lists: list[tuple[EvilPart | Part, ...]] = [
            (self.evil,),
            self.minions,
            self.bystanders,
            self.locations,
        ]
        return [(kind, part) for kind, parts in zip(GM_KINDS, lists, strict=True) for part in parts]

    @property
    def size(self) -> int:
        steps = self.countdown.steps if self.countdown else ()
        return sum(map(len, (self.parts, self.scenes, self.evil.clues, self.handouts, steps)))

    @property
    def cues(self) -> list[tuple[object, str, str]]:
        """What holds each, its key there, and the sound that it names."""
        steps = self.countdown.steps if self.countdown else ()
        holders: tuple[EvilPart | Part | Scene | Clue | Handout | CountdownStep, ...] = (
            *(part for _, part in self.parts), *self.scenes, *self.evil.clues, *self.handouts, *steps,
        )  # fmt: skip
        cues = [
            (self, "opening-sound", self.opening_sound),
            (self.evil, "weakness-sound", self.evil.weakness_sound),
            (self.evil, "twist-sound", self.evil.twist_sound),
            *((one, "sound", one.sound) for one in holders),
        ]
        return [cue for cue in cues if cue[2]]

    def with_sound_files(self, change: Callable[[Sound], str]) -> Mystery:
        return replace(self, sounds=tuple(replace(one, file=change(one) or one.file) for one in self.sounds))

    def with_parts(self, change: Callable[[Kind, Any], Any]) -> Mystery:
        """`change` is given each member of the cast, and gives the one to stand in its place."""
        return replace(
            self,
            evil=change("evil", self.evil),
            minions=tuple(change("minion", one) for one in self.minions),
            bystanders=tuple(change("bystander", one) for one in self.bystanders),
            locations=tuple(change("location", one) for one in self.locations),
        )

    def with_pictures(self, change: Callable[[Pictured], str]) -> Mystery:
        """`change` is given each thing that names a picture, and gives the name to put there."""

        def changed(one: Any) -> Any:
            return replace(one, picture=change(one)) if one.picture else one

        cast = self.with_parts(lambda _, part: changed(part))
        return replace(
            cast,
            evil=replace(cast.evil, clues=tuple(map(changed, self.evil.clues))),
            picture=changed(self).picture,
            scenes=tuple(map(changed, self.scenes)),
            handouts=tuple(map(changed, self.handouts)),
        )


Pictured = Mystery | EvilPart | Part | Scene | Clue | Handout
