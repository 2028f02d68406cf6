"""What each effect of an encounter does."""

from functools import partial
from typing import assert_never

from msgspec.structs import replace

from dreadtable.core.play import Ask, Offer
from dreadtable.games.pilgrim import cards, events
from dreadtable.games.pilgrim.cards import ANY, Choice
from dreadtable.games.pilgrim.choices import closed_by, open_note, payment
from dreadtable.games.pilgrim.quill import Quill
from dreadtable.games.pilgrim.state import Do, Doomed
from dreadtable.views.pilgrim import PILGRIM, PromptKind
from dreadtable.views.table import Action, Prompt


def prompt(play: Quill, kind: PromptKind, text: str) -> Prompt:
    return Prompt(kind, PILGRIM, "The pilgrim", text, play.present)


def perform(play: Quill, step: Do) -> Ask | None:
    effect, paid, because = step.effect, step.paid, step.because
    match effect:
        case cards.Tell(text):
            play.emit(events.Told(play.present, text))
        case cards.Wound():
            _wound(play, effect, because)
        case cards.Heal(count):
            play.write("wounds", -count)
        case cards.Maim(organ):
            _worsen(play, f"{organ}s-lost", 1, because)
        case cards.Restore(organ):
            play.write(f"{organ}s-lost", -1)
        case cards.Catch(which) | cards.Curse(which):
            _worsen(play, which, 1, because)
        case cards.Raise(which, by):
            _worsen(play, which, by, because)
        case cards.Set(which, to):
            play.write(which, to - play.count(which))
        case cards.Lower(which, by) if which in play.world.counts:
            play.write(which, -by)
        case cards.Cure(which):
            return _shed(play, which, play.sheet.diseases, "Which disease is cured?")
        case cards.Lift(which):
            return _shed(play, which, play.sheet.curses, "Which curse is lifted?")
        case cards.Lower(which, by):
            raised = tuple(sorted(name for name, count in play.sheet.drops.items() if count))
            return _shed(play, which, raised, "Which burden is eased?", by)
        case cards.Gain(which):
            play.write(which, 1)
        case cards.Remember(which):
            play.remember(which)
        case cards.Forget(which):
            play.write(which, -1)
        case cards.Lose("coins"):
            play.write("coins", -play.sheet.coins, "price" if paid else "")
        case cards.Lose(which):
            return _lose(play, which, paid)
        case cards.Coins(count):
            play.write("coins", count, "price" if paid else "")
        # Whoever has reached the climax has survived, and has no future left to change.
        case cards.Doom() | cards.Skip() | cards.Detour() | cards.Shuffle() if play.spared:
            pass
        case cards.Doom(epitaph):
            play.push(Doomed("", epitaph, because))
        case cards.If(conditions, then, otherwise):
            held = play.world.holds(play.sheet, conditions)
            if branch := then if held else otherwise:
                because += play.world.reasons(play.sheet, conditions, held)
                play.push(*(Do(one, way=step.way, because=because) for one in branch))
        case cards.Choose(choices):
            return _choose(play, choices, step)
        case cards.Skip(count):
            if skipped := play.pile("future")[:count]:
                play.move_all(skipped, "box")
                play.emit(events.FutureChanged(play.present, "skipped", len(skipped)))
        case cards.Detour():
            _detour(play, effect)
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


def _detour(play: Quill, detour: cards.Detour) -> None:
    def add(added: list[str], how: events.CardMove) -> None:
        if added:
            play.move_all(added, "future", bottom=True)
            play.emit(events.FutureChanged(play.present, how, len(added)))

    shown = set(play.state.shown if detour.fresh else ())
    fresh = [card for card in play.pile("box") if card not in shown][: detour.count]
    add(fresh, "added")
    # Those rejected longest ago come back first.
    add(list(reversed(play.pile("box")))[: detour.count - len(fresh)], "returned")


def _worsen(play: Quill, name: str, by: int, because: tuple[str, ...]) -> None:
    play.write(name, by)
    if doom := play.reached(name, play.world.list_of(name)):
        play.push(replace(doom, because=because))


def _wound(play: Quill, wound: cards.Wound, because: tuple[str, ...]) -> None:
    count = wound.count
    armour = next((thing for thing in play.world.held(play.sheet) if thing.takes_wound), None)
    if armour and not wound.inward:
        play.write(armour.id, -1, "armour")
        count -= 1
    if count:
        _worsen(play, "wounds", count, because)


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


def _choose(play: Quill, choices: tuple[Choice, ...], step: Do) -> Ask:
    def take(choice: Choice) -> None:
        key, because = choice.key(step.way), step.because + world.reasons(sheet, choice.needs)
        play.emit(events.Chose(play.present, choice.label, key))
        play.push(
            *(Do(price, paid=True) for price in payment(world, choice)),
            *(Do(effect, way=key, because=because) for effect in choice.do),
        )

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
