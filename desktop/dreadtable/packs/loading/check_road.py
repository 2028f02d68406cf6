"""Mistakes in a Doom Pilgrim pack's road, climax, standing rules, remarks and pilgrims."""

from collections.abc import Collection, Iterable
from typing import Any

from dreadtable.games.pilgrim import cards
from dreadtable.games.pilgrim.cards import Contents, effects_of
from dreadtable.games.pilgrim.catalogue import outright_dooms
from dreadtable.games.pilgrim.world import LIMITS, World
from dreadtable.packs.parsing.decoder import Decoder

_AT_THE_START = (cards.Tell, cards.Wound, cards.Maim, cards.Lower, cards.Coins, *cards.GIVING)
_NOT_IN_A_CLIMAX = (cards.Doom, cards.Skip, cards.Detour, cards.Shuffle)


def check_road(contents: Contents, world: World, decoder: Decoder) -> None:
    def known(holder: object, key: str, names: Collection[str], what: str) -> None:
        if (name := getattr(holder, key)) and name not in names and not decoder.may_be_lost(name):
            fix = decoder.suggest(name, names, "Give its id.")
            decoder.report(holder, f"There is no {what} called “{name}”.", fix, key=key)

    for road in contents.roads[1:]:
        decoder.report(road, "A pack has only one road.", "Make a pack for each.")
    for named in (contents.climax + contents.rules, contents.endings, contents.pilgrims):
        _different(named, decoder)
    for count in contents.counts:
        if count.start > count.most:
            decoder.report(count, f"{count.name} starts above its “most”.", "Lower “start”.", key="start")
    for part in cards.every_part(contents) if contents.counts else ():
        if (
            isinstance(part, cards.Set)
            and part.which in world.counts
            and part.to > world.counts[part.which].most
        ):
            decoder.report(part, f"{world.name(part.which)} never goes so high.", "Lower “to”.", key="to")
    _scenes(contents, decoder)
    ids = [card.id for card in contents.cards]
    for remark in contents.remarks:
        known(remark, "who", world.things, "thing")
        known(remark, "card", ids, "card")
    for pilgrim in contents.pilgrims:
        for effect in pilgrim.start:
            if not isinstance(effect, _AT_THE_START) or getattr(effect, "which", "") == cards.ANY:
                decoder.report(effect, "A pilgrim cannot start with this effect.", "Only add to the sheet.")
        for feat in pilgrim.earned:
            known(feat, "ending", [one.id for one in contents.endings if one.id], "ending")
            if feat.doom:
                known(
                    feat,
                    "doom",
                    [*LIMITS, *world.drops, *(one.id for _, one in outright_dooms(world))],
                    "doom",
                )


def _different(parts: Iterable[Any], decoder: Decoder) -> None:
    taken = set()
    for part in parts:
        if part.id and part.id in taken:
            decoder.report(part, f"The id “{part.id}” is taken.", "Give it another.", key="id")
        taken.add(part.id)


def _scenes(contents: Contents, decoder: Decoder) -> None:
    for part in contents.climax:
        if not part.name and decoder.whole(part):
            decoder.report(part, "“name” is missing.", "Add a line “name: …”.")
        for effect in effects_of(part):
            if isinstance(effect, _NOT_IN_A_CLIMAX):
                message = "Whoever reaches the climax has survived, and has no future left."
                decoder.report(effect, message, f"Take out “{effect.__struct_config__.tag}”.")
    for rule in filter(decoder.whole, contents.rules):
        if bool(rule.every) == bool(rule.whenever):
            decoder.report(rule, "A rule needs “every” or “whenever”, and not both.", "Give it one of them.")
        if not rule.name and (rule.scene or rule.openings or rule.picture):
            decoder.report(rule, "A rule with a scene needs a name.", "Add one, or use “tell” under “do”.")
