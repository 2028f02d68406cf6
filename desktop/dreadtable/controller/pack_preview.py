"""A pack's cards as views, for its author to look through without playing."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import astuple

from dreadtable.controller.pack_summary import Summary
from dreadtable.core.progress import Progress
from dreadtable.games.evil.view import whole_card
from dreadtable.games.pilgrim import cards as pilgrim
from dreadtable.games.pilgrim.world import World
from dreadtable.packs.loading.pack import read_pack
from dreadtable.storage.pictures import PictureError, keep_known
from dreadtable.views.table import CardView, Line, listed


@dataclass(frozen=True)
class Shown:
    """An encounter's view is only its picture. Its `name`, `lines` and `reverse` would spoil it."""

    card: CardView
    name: str
    copies: int
    file: Path
    line: int
    lines: tuple[Line, ...] = ()
    reverse: str = ""
    # Any lines were only read from its reverse.
    scanned: bool = False

    def says(self, words: list[str]) -> bool:
        """Whether each of the words is in its name or its text, in any case."""
        face = self.card.face
        texts = [self.name, *(line.text for line in self.lines)]
        texts += [face.flavour, *(f"{one.keyword} {one.text}" for one in face.passages)] if face else []
        whole = " ".join(texts).casefold().replace("’", "'")
        return all(word.casefold().replace("’", "'") in whole for word in words)


@dataclass(frozen=True)
class PackPreview:
    summary: Summary
    cards: tuple[Shown, ...]


def preview(folder: Path, progress: Progress) -> PackPreview:
    """Whatever can be read is shown, errors or none."""
    pack = read_pack(folder)
    for done, (picture, file) in enumerate(pack.pictures.items()):
        progress(done, len(pack.pictures))
        # The table draws only stored pictures, so they are stored first.
        with suppress(PictureError):
            if picture.startswith("sha256/"):
                keep_known(picture, file)
    shown = []
    if isinstance(pack.contents, pilgrim.Contents):
        world = World(pack.contents)
        for one in pack.contents.cards:
            view, lines = CardView(one.id, one.picture, one.seen), tuple(_reverse(world, one))
            shown.append(
                Shown(view, one.name, one.copies, *pack.places[one.id], lines, one.reverse, one.is_scan)
            )
    elif pack.contents:
        for card in pack.contents.cards:
            shown.append(Shown(whole_card(card.id, card), card.name, card.copies, *pack.places[card.id]))
    return PackPreview(Summary.of(pack), tuple(shown))


def _reverse(world: World, card: pilgrim.Encounter) -> Iterator[Line]:
    if scene := card.opening(0):
        yield Line(scene, "story")
    for opening in card.openings:
        yield Line(f"Or, with {_described(world, opening.when)}:", "ruling")
        yield Line(opening.scene, "story")
    yield from _choices(world, card.choices, "")
    if card.last:
        yield Line("As the last card:", "ruling")
        yield Line(card.last, "story")


def _choices(world: World, choices: tuple[pilgrim.Choice, ...], above: str) -> Iterator[Line]:
    for place, choice in enumerate(choices, 1):
        number = f"{above}{place}."
        terms = [f"needs {_described(world, choice.needs)}"] if choice.needs else []
        terms += [f"costs {_described(world, choice.spends)}"] if choice.spends else []
        terms += ["gentle"] if choice.gentle else []
        yield Line(f"{number} {choice.label}" + (f" ({'; '.join(terms)})" if terms else ""), "choice")
        yield from _effects(world, choice.do, number)


def _effects(world: World, effects: tuple[pilgrim.Effect, ...], number: str) -> Iterator[Line]:
    for effect in effects:
        if isinstance(effect, pilgrim.Tell):
            yield Line(effect.text, "story")
        elif isinstance(effect, pilgrim.Choose):
            yield from _choices(world, effect.choices, number)
        elif isinstance(effect, pilgrim.If):
            yield Line(f"With {_described(world, effect.conditions)}:", "ruling")
            yield from _effects(world, effect.then, number)
            if effect.otherwise:
                yield Line("Otherwise:", "ruling")
                yield from _effects(world, effect.otherwise, number)
            if effect is not effects[-1]:
                yield Line("Either way:", "ruling")
        else:
            yield Line(_as_written(world, effect), "dire" if isinstance(effect, pilgrim.Doom) else "quill")


def _as_written(world: World, effect: pilgrim.Effect) -> str:
    """Its verb and its values, with names in place of ids."""
    values = [
        field if value is True else world.name(value) if value in world.entries else str(value)
        for field, value in zip(effect.__struct_fields__, astuple(effect), strict=True)
        if value is not False and field not in ("id", "name", "fresh", "robbery")
    ]
    return ": ".join(filter(None, (str(effect.__struct_config__.tag).capitalize(), ", ".join(values))))


def _described(world: World, conditions: tuple[str, ...]) -> str:
    try:
        return listed([world.describe(condition) for condition in conditions])
    except ValueError:
        # The pack's problems say what is wrong with it.
        return listed(list(conditions))
