"""The plot as the Game Master has it, turned back into a mystery. Nothing of the players' is in it."""

from collections.abc import Callable
from typing import TypeVar

from msgspec import convert
from msgspec.structs import replace

from dreadtable.core.errors import Refused
from dreadtable.games.evil.mystery import (
    Clue,
    Countdown,
    CountdownStep,
    EvilPart,
    Handout,
    Location,
    Mystery,
    Part,
    Scene,
    Sound,
)
from dreadtable.views.plot import CastMember, Field, GmView, Prop
from dreadtable.views.sound import OUR_SOUNDS, ambience_named

P = TypeVar("P", Part, Location, EvilPart)


def write_up(
    view: GmView, mystery_id: str, new_id: Callable[[str], str], card_of: Callable[[CastMember], str]
) -> Mystery:
    """`card_of` gives the id of a card that every computer has, or nothing. Raises Refused."""
    if not view.title.text.strip():
        raise Refused("Give your mystery a title first.")
    if sum(one.kind == "evil" for one in view.cast) != 1:
        raise Refused("A saved mystery has one Evil. Remove the others, or write them as minions.")
    ids = {one.card.id: new_id(one.name) for one in view.cast}
    sounds = {
        one.id: Sound(f"sound-{one.number}", one.file.text, one.name, one.loops)
        for one in view.sounds
        if one.file.text
    }

    def cue(field: Field) -> str:
        """Nothing, if its sound has been removed."""
        return sounds[field.text].id if field.text in sounds else field.text * (field.text in OUR_SOUNDS)

    def words_of(prop: Prop) -> dict[str, str]:
        fields = {"title": prop.title, "text": prop.text, "picture": prop.picture, "note": prop.note}
        return {key: field.text.strip() for key, field in fields.items()} | {"sound": cue(prop.sound)}

    def part(member: CastMember, shape: type[P]) -> P:
        card = card_of(member)
        # A scan has the card's secrets printed on it, so it is no portrait.
        drawn = "" if card or member.own or member.show_scan else member.card.picture
        words = {fact.key: fact.text.strip() for fact in member.facts}
        words |= {"card": card, "id": ids[member.card.id], "picture": member.picture.text or drawn}
        cues = {f"{fact.key}-sound": cue(fact.sound) for fact in member.facts if fact.secret}
        return convert(words | cues | {"sound": cue(member.sound)}, shape)

    def parts(kind: str) -> tuple[Part, ...]:
        return tuple(part(one, Part) for one in view.cast if one.kind == kind)

    def location(member: CastMember) -> Location:
        written = part(member, Location)
        its_cards = None if written.card else member.card_ambience
        return replace(written, ambience=ambience_named(member.ambience.text) or its_cards)

    def on_stage(scene: Prop) -> tuple[str, ...]:
        return tuple(ids[one] for one in scene.cast.text.split())

    clues = tuple(Clue(where=one.where.text.strip(), **words_of(one)) for one in view.clues)
    steps = tuple(
        CountdownStep(one.title.text.strip(), one.text.text.strip(), cue(one.sound))
        for one in view.countdown.steps
    )
    countdown = Countdown(
        view.countdown.title.text.strip(), view.countdown.starts_public.text == "yes", steps
    )
    return Mystery(
        id=mystery_id,
        title=" ".join(view.title.text.split()),
        pitch=view.pitch.text.strip(),
        cold_open=view.cold_open.strip(),
        evil=replace(next(part(one, EvilPart) for one in view.cast if one.kind == "evil"), clues=clues),
        minions=parts("minion"),
        bystanders=parts("bystander"),
        locations=tuple(location(one) for one in view.cast if one.kind == "location"),
        picture=view.opening.picture.text,
        opening_cast=on_stage(view.opening),
        scenes=tuple(
            Scene(
                cast=on_stage(one),
                where=one.where.text.strip(),
                ambience=ambience_named(one.ambience.text),
                **words_of(one),
            )
            for one in view.scenes
        ),
        handouts=tuple(Handout(**words_of(one)) for one in view.handouts),
        countdown=countdown if steps or countdown.title else None,
        ambience=ambience_named(view.ambience.text),
        opening_ambience=ambience_named(view.opening.ambience.text),
        opening_sound=cue(view.opening.sound),
        sounds=tuple(sounds.values()),
    )
