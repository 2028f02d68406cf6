"""What each effect of an encounter does."""

from functools import partial
from typing import assert_never

from dreadtable.core.play import Ask, Offer
from dreadtable.games.pilgrim import cards, events
from dreadtable.games.pilgrim.cards import ANY, Choice, Effect
from dreadtable.games.pilgrim.choices import closed_by, open_note, payment
from dreadtable.games.pilgrim.quill import Quill
from dreadtable.games.pilgrim.state import Do, Doomed
from dreadtable.views.pilgrim import PILGRIM, PromptKind
from dreadtable.views.table import Action, Prompt


def prompt(play: Quill, kind: PromptKind, text: str) -> Prompt:
    return Prompt(kind, PILGRIM, "The pilgrim", text, play.present)


def perform(play: Quill, effect: Effect, paid: bool = False) -> Ask | None:
    match effect:
        case cards.Tell(text):
            play.emit(events.Told(play.present, text))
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
            return _lose(play, which, paid)
        case cards.Coins(count):
            play.write("coins", count, "price" if paid else "")
        case cards.Doom(epitaph):
            play.push(Doomed("", epitaph))
        case cards.If(conditions, then, otherwise):
            play.push(*map(Do, then if play.world.holds(play.sheet, conditions) else otherwise))
        case cards.Choose(choices):
            return _choose(play, choices)
        case cards.Skip(count):
            if skipped := play.pile("future")[:count]:
                play.move_all(skipped, "box")
                play.emit(events.FutureChanged(play.present, "skipped", len(skipped)))
        case cards.Detour(count):
            if added := play.pile("box")[:count]:
                play.move_all(added, "future", bottom=True)
                play.emit(events.FutureChanged(play.present, "added", len(added)))
        case cards.Shuffle():
            play.shuffle("future")
            play.emit(events.FutureChanged(play.present, "shuffled"))
        case cards.Manual(text):
            done = Action("continue", PILGRIM, "Done", play.present)
            return Ask(prompt(play, "manual", text), [Offer(done, partial(_obeyed, play, text))])
        case _:
            assert_never(effect)
    return None


def _obeyed(play: Quill, instruction: str) -> None:
    play.emit(events.Told(play.present, instruction))
    if doom := play.any_limit():
        play.push(doom)


def _worsen(play: Quill, name: str, by: int) -> None:
    play.write(name, by)
    if doom := play.reached(name, play.world.list_of(name)):
        play.push(doom)


def _wound(play: Quill, wound: cards.Wound) -> None:
    count = wound.count
    armour = next((thing for thing in play.world.held(play.sheet) if thing.takes_wound), None)
    if armour and not wound.inward:
        play.write(armour.id, -1, "armour")
        count -= 1
    if count:
        _worsen(play, "wounds", count)


def _lose(play: Quill, which: str, paid: bool) -> Ask | None:
    def fits(thing: str) -> bool:
        category = play.world.category(thing)
        return category != "titles" if which == ANY else which in (thing, category)

    return _shed(play, ANY, tuple(filter(fits, play.sheet.things)), "Which do you give up?", paid=paid)


def _shed(
    play: Quill, which: str, held: tuple[str, ...], question: str, by: int = 1, *, paid: bool = False
) -> Ask | None:
    """Take one entry off the sheet, asking which if several fit."""
    offers = [
        Offer(
            Action("shed", PILGRIM, play.world.name(name), play.present, name),
            partial(play.write, name, -by, "price" if paid else ""),
        )
        for name in dict.fromkeys(held)
        if which in (ANY, name)
    ]
    return Ask(prompt(play, "shed", question), offers, obvious=True) if offers else None


def _choose(play: Quill, choices: tuple[Choice, ...]) -> Ask:
    def take(choice: Choice) -> None:
        play.emit(events.Chose(play.present, choice.label))
        play.push(*(Do(price, paid=True) for price in payment(world, choice)), *map(Do, choice.do))

    world, sheet = play.world, play.sheet
    offers = [
        Offer(
            Action(
                "choose", PILGRIM, choice.label, play.present, str(number), open_note(world, sheet, choice)
            ),
            partial(take, choice),
        )
        for number, choice in enumerate(choices, 1)
        if not closed_by(world, sheet, choice)
    ]
    return Ask(prompt(play, "choose", "What do you do?"), offers, nothing=events.NoWayOpen(play.present))
