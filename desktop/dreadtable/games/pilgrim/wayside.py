"""Between paths: milestones, remarks, and the use of things."""

from collections.abc import Iterator
from functools import partial

from dreadtable.core.chance import Chance
from dreadtable.core.play import Offer
from dreadtable.games.pilgrim import cards, events
from dreadtable.games.pilgrim.cards import ANY, Effect, Thing, Use
from dreadtable.games.pilgrim.quill import Quill
from dreadtable.games.pilgrim.standing import begin_scene
from dreadtable.games.pilgrim.state import ChoosePath
from dreadtable.views.pilgrim import PILGRIM, paths_in
from dreadtable.views.table import Action

PATHS_BETWEEN_REMARKS = 3


def tell_milestone(play: Quill) -> bool:
    """With two roads shuffled together, nobody knows yet which end is near."""
    roads = play.world.contents.roads
    if len(roads) != 1 or not roads[0].milestones:
        return False
    left, told = paths_in(len(play.pile("future"))), play.state.milestone
    if not play.pile("past"):
        # A short road starts beyond the first milestones, so it never passes them.
        play.set(milestone=left)
        return False
    passed = [
        stone for stone in roads[0].milestones if left <= stone.left and (not told or stone.left < told)
    ]
    if passed:
        nearest = min(passed, key=lambda stone: stone.left)
        play.set(milestone=nearest.left)
        play.emit(events.WaysideTold(nearest.text))
    return bool(passed)


def remark(play: Quill, card: str | None) -> None:
    """On a card, or with None between paths."""
    world, state, walked = play.world, play.state, len(play.pile("past"))
    if card is None and walked < state.said_at + PATHS_BETWEEN_REMARKS:
        return
    place, decks = card and world.encounter(card).id, world.decks
    fitting = [
        number
        for number, one in enumerate(world.contents.remarks)
        if one.card == place
        and number not in state.said
        and (card is None or decks.owner("remarks", number) == world.pack_of(card))
        and world.holds(play.sheet, one.conditions)
    ]
    if not fitting:
        return
    # A chance of its own, so that remarks leave the deck's shuffles as they were.
    number = fitting[0] if card else Chance(state.chance.seed, -1000 * walked).shuffled(fitting)[0][0]
    said = world.contents.remarks[number]
    play.set(said=(*state.said, number), said_at=walked)
    play.emit(events.Remarked(card, said.text, said.who or ""))


def uses(play: Quill) -> Iterator[Offer]:
    for thing in play.world.held(play.sheet):
        for number, use in enumerate(thing.uses, 1):
            option = f"{thing.id}:{number}"
            if option in play.state.used or not play.world.holds(play.sheet, use.needs):
                continue
            if _worth_offering(play, use):
                note = "" if use.keep else f"costs {thing.name}"
                action = Action("use", PILGRIM, use.label, option=option, note=note)
                yield Offer(action, partial(_use, play, thing, use, option))


def mended_by(play: Quill) -> dict[str, tuple[str, ...]]:
    """The counts that each use of a thing held would ease, if it were made now."""
    return {
        f"{thing.id}:{number}": tuple(
            name for effect in _reached(play, use.do) if _helps(play, effect) for name in _eased(play, effect)
        )
        for thing in play.world.held(play.sheet)
        for number, use in enumerate(thing.uses, 1)
        if play.world.holds(play.sheet, use.needs)
    }


def _eased(play: Quill, effect: Effect) -> tuple[str, ...]:
    match effect:
        case cards.Heal():
            return ("wounds",)
        case cards.Restore(organ):
            return (f"{organ}s-lost",)
        case cards.Cure():
            return ("diseases",)
        case cards.Lift():
            return ("curses",)
        case cards.Lower(which) | cards.Raise(which) if which in play.world.counts:
            count, rising = play.world.counts[which], isinstance(effect, cards.Raise)
            towards_the_middle = rising == (play.count(which) < count.most / 2)
            return (which,) if count.good != "middle" or towards_the_middle else ()
        case cards.Lower(which) | cards.Set(which):
            return tuple(play.world.drops) if which == ANY else (which,)
    return ()


def _use(play: Quill, thing: Thing, use: Use, option: str) -> None:
    play.set(used=(*play.state.used, option))
    play.push(ChoosePath())
    begin_scene(play, f"use-{option}")
    play.emit(events.Chose(play.present, use.label))
    if not use.keep:
        play.write(thing.id, -1, "price")


def _worth_offering(play: Quill, use: Use) -> bool:
    """A remedy needs something to mend. A use that never mends or gives is left to its own `needs`."""
    remedy = any(_helps(play, effect) is not None for effect in cards.every_effect(use.do))
    return not remedy or any(_helps(play, effect) for effect in _reached(play, use.do))


def _reached(play: Quill, effects: tuple[Effect, ...]) -> Iterator[Effect]:
    for effect in effects:
        if isinstance(effect, cards.If):
            held = play.world.holds(play.sheet, effect.conditions)
            yield from _reached(play, effect.then if held else effect.otherwise)
        elif isinstance(effect, cards.Choose):
            for choice in effect.choices:
                if play.world.holds(play.sheet, choice.needs):
                    yield from _reached(play, choice.do)
        else:
            yield effect


def _helps(play: Quill, effect: Effect) -> bool | None:
    """Whether it would change anything now; or None if it is not the kind of effect that is wished for."""
    sheet, counts = play.sheet, play.world.counts
    match effect:
        case cards.Heal():
            return sheet.wounds > 0
        case cards.Restore(organ):
            return play.count(f"{organ}s-lost") > 0
        case cards.Cure(which):
            return play.count("diseases" if which == ANY else which) > 0
        case cards.Lift(which):
            return play.count("curses" if which == ANY else which) > 0
        case cards.Lower(which) if which not in counts or counts[which].good != "high":
            return bool(sheet.drops) if which == ANY else play.count(which) > 0
        case cards.Raise(which) if which in counts and counts[which].good != "low":
            return play.count(which) < counts[which].most
        case cards.Set(which, to):
            return play.count(which) != to
        case cards.Gain(which):
            return not (which in play.world.held_once and which in sheet.things)
        case cards.Coins(count) if count > 0:
            return True
        case cards.Skip():
            return bool(play.pile("future"))
    return None
