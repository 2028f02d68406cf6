"""A mystery as the words that stand in the Game Master's slots until others are typed there.

A slot is `gm/ID/KEY`, where ID is a drawn card or an `Item`. An item's main text is under `gm/ID` alone.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from msgspec import Struct

from dreadtable.games.evil.mystery import EvilPart, Location, Mystery, Part, Scene
from dreadtable.views.evil import Kind

ItemKind = Literal["evil", "minion", "bystander", "location", "scene", "clue", "handout", "step", "sound"]
OPENING, COUNTDOWN, MYSTERY = "cold-open", "countdown", "mystery"


class Item(Struct, frozen=True):
    """A part of the plot that is not a drawn card."""

    id: str
    kind: ItemKind


@dataclass
class Script:
    # Its drawn cards, and the id of its Evil, which may be one of them or an item.
    cards: list[str] = field(default_factory=list)
    evil: str = ""
    items: list[Item] = field(default_factory=list)
    words: dict[str, str] = field(default_factory=dict)

    def write(self, owner: str, **words: str) -> None:
        self.words |= {slot_of(owner, key): text.strip() for key, text in words.items()}


def slot_of(owner: str, key: str) -> str:
    return f"gm/{owner}" if key == "text" else f"gm/{owner}/{key}"


def script_of(key: str, mystery: Mystery, copy_of: Callable[[Kind, str], str]) -> Script:
    """`copy_of` finds the card in play that has a given kind and id."""
    script, members = Script(), dict[str, str]()

    def add(kind: ItemKind, number: int, owner: str = key) -> str:
        script.items.append(Item(f"{owner}/{kind}-{number}", kind))
        return script.items[-1].id

    sounds = {one.id: add("sound", number) for number, one in enumerate(mystery.sounds, 1)}
    for sound in mystery.sounds:
        loop = "yes" if sound.loop else "no"
        script.write(sounds[sound.id], called=sound.name or sound.id, file=sound.file, loop=loop)

    def cue(owner: str, name: str, key: str = "sound") -> None:
        script.write(owner, **{key: sounds.get(name, name)})

    def cast(kind: Kind, number: int, part: EvilPart | Part) -> str:
        if not part.card:
            return add(_ITEM_KINDS[kind], number)
        script.cards.append(copy_of(kind, part.card))
        return script.cards[-1]

    def set_scene(owner: str, scene: Scene) -> None:
        on_stage = " ".join(members[one] for one in scene.cast if one in members)
        script.write(
            owner, title=scene.title, text=scene.text, picture=scene.picture, note=scene.note, cast=on_stage
        )
        script.write(owner, where=scene.where, ambience=scene.ambience or "")
        cue(owner, scene.sound)

    for number, (kind, part) in enumerate(mystery.parts, 1):
        member = members[part.id or part.card] = cast(kind, number, part)
        script.evil = script.evil or member
        script.write(member, picture=part.picture, **part.facts)
        cue(member, part.sound)
        if isinstance(part, Location):
            script.write(member, ambience=part.ambience or "")
    cue(script.evil, mystery.evil.weakness_sound, "weakness-sound")
    cue(script.evil, mystery.evil.twist_sound, "twist-sound")
    script.write(MYSTERY, title=mystery.title, pitch=mystery.pitch, ambience=mystery.ambience or "")
    set_scene(OPENING, mystery.opening)
    for number, scene in enumerate(mystery.scenes, 1):
        set_scene(add("scene", number), scene)
    # Version 1 kept clues as facts of the Evil, and this gives them the slots that they had.
    for number, clue in enumerate(mystery.evil.clues, 1):
        owner = add("clue", number, script.evil)
        script.write(
            owner, title=clue.title, text=clue.text, where=clue.where, picture=clue.picture, note=clue.note
        )
        cue(owner, clue.sound)
    for number, one in enumerate(mystery.handouts, 1):
        owner = add("handout", number)
        script.write(owner, title=one.title, text=one.text, picture=one.picture, note=one.note)
        cue(owner, one.sound)
    if countdown := mystery.countdown:
        script.write(COUNTDOWN, title=countdown.title, public="yes" if countdown.public else "no")
        for number, step in enumerate(countdown.steps, 1):
            owner = add("step", number)
            script.write(owner, title=step.name, text=step.text)
            cue(owner, step.sound)
    return script


_ITEM_KINDS: dict[Kind, ItemKind] = {
    "evil": "evil",
    "minion": "minion",
    "bystander": "bystander",
    "location": "location",
}
