"""What each effect of an encounter does."""

from functools import partial
from typing import assert_never

from dreadtable.core.play import Ask, Offer
from dreadtable.games.pilgrim import cards
from dreadtable.games.pilgrim.cards import ANY, Choice, Effect
from dreadtable.games.pilgrim.quill import Quill
from dreadtable.games.pilgrim.state import Do, Doomed, Sheet
from dreadtable.games.pilgrim.world import World, terms
from dreadtable.views.pilgrim import PILGRIM
from dreadtable.views.table import Action, Prompt, counted


def prompt(play: Quill, kind: str, text: str) -> Prompt:
    return Prompt(kind, PILGRIM, "The pilgrim", text, play.present)


def perform(play: Quill, effect: Effect) -> Ask | None:
    match effect:
        case cards.Tell(text):
            play.tell(text, "story")
        case cards.Wound():
            _wound(play, effect)
        case cards.Heal(count):
            play.write("wounds", -count)
        case cards.Maim(organ):
            _worsen(play, f"{organ}s-lost", 1)
        case cards.Restore(organ):
            play.write(f"{organ}s-lost", -1)
        case cards.Catch(which) | cards.Curse(which):
            _worsen(play, which, 1)
        case cards.Raise(which, by):
            _worsen(play, which, by)
        case cards.Cure(which):
            return _shed(play, which, play.sheet.diseases, "Which disease is cured?")
        case cards.Lift(which):
            return _shed(play, which, play.sheet.curses, "Which curse is lifted?")
        case cards.Lower(which, by):
            raised = tuple(sorted(name for name, count in play.sheet.drops.items() if count))
            return _shed(play, which, raised, "Which burden is eased?", by)
        case cards.Gain(which) | cards.Remember(which):
            play.write(which, 1)
        case cards.Lose(which):
            return _lose(play, which)
        case cards.Coins(count):
            play.write("coins", count)
        case cards.Doom(epitaph):
            play.push(Doomed("", epitaph))
        case cards.If(conditions, then, otherwise):
            play.push(*map(Do, then if play.world.holds(play.sheet, conditions) else otherwise))
        case cards.Choose(choices):
            return _choose(play, choices)
        case cards.Skip(count):
            if skipped := play.pile("future")[:count]:
                play.move_all(skipped, "box")
                play.tell(f"The road is shorter: {counted(len(skipped), 'card')} left your future", "quill")
        case cards.Detour(count):
            if added := play.pile("box")[:count]:
                play.move_all(added, "future", bottom=True)
                play.tell(f"The road is longer: {counted(len(added), 'card')} joined your future", "quill")
        case cards.Shuffle():
            play.shuffle("future")
            play.tell("Your future is shuffled", "quill")
        case cards.Manual(text):
            done = Action("continue", PILGRIM, "Done", play.present)
            return Ask(prompt(play, "manual", text), [Offer(done, partial(play.tell, text, "story"))])
        case _:
            assert_never(effect)
    return None


def _worsen(play: Quill, name: str, by: int) -> None:
    play.write(name, by)
    if doom := play.reached(name, play.world.list_of(name)):
        play.push(doom)


def _wound(play: Quill, wound: cards.Wound) -> None:
    count = wound.count
    armour = next((thing for thing in play.world.held(play.sheet) if thing.takes_wound), None)
    if armour and not wound.inward:
        play.write(armour.id, -1, preface="Your armour takes a wound and breaks. ")
        count -= 1
    if count:
        _worsen(play, "wounds", count)


def _lose(play: Quill, which: str) -> Ask | None:
    def fits(thing: str) -> bool:
        category = play.world.category(thing)
        return category != "titles" if which == ANY else which in (thing, category)

    return _shed(play, ANY, tuple(filter(fits, play.sheet.things)), "Which do you give up?")


def _shed(play: Quill, which: str, held: tuple[str, ...], question: str, by: int = 1) -> Ask | None:
    """Take one entry off the sheet, asking which if several fit."""
    offers = [
        Offer(
            Action("shed", PILGRIM, play.world.name(name), play.present, name), partial(play.write, name, -by)
        )
        for name in dict.fromkeys(held)
        if which in (ANY, name)
    ]
    return Ask(prompt(play, "shed", question), offers, obvious=True) if offers else None


def closed_by(world: World, sheet: Sheet, choice: Choice) -> str:
    """What keeps a choice shut, or nothing if it is open."""
    if lacking := [need for need in choice.needs + choice.spends if not world.holds(sheet, (need,))]:
        return "needs " + ", ".join(map(world.describe, lacking))
    if choice.gentle and (curses := [curse for curse in sheet.curses if curse in world.hardening]):
        return f"closed by {world.name(curses[0])}"
    return ""


def _price(world: World, choice: Choice) -> str:
    parts = (("spends", choice.spends), ("because you have", choice.needs))
    return "; ".join(f"{verb} {', '.join(map(world.describe, named))}" for verb, named in parts if named)


def _choose(play: Quill, choices: tuple[Choice, ...]) -> Ask:
    def take(choice: Choice) -> None:
        play.tell(choice.label, "choice")
        spent: list[Effect] = []
        for term in (terms(price)[0] for price in choice.spends):
            spent += (
                [cards.Coins(-term.count)] if term.name == "coins" else [cards.Lose(term.name)] * term.count
            )
        play.push(*map(Do, (*spent, *choice.do)))

    offers = [
        Offer(
            Action("choose", PILGRIM, choice.label, play.present, str(number), _price(play.world, choice)),
            partial(take, choice),
        )
        for number, choice in enumerate(choices, 1)
        if not closed_by(play.world, play.sheet, choice)
    ]
    return Ask(prompt(play, "choose", "What do you do?"), offers, nothing="No way is open, and you pass on.")
