"""A pilgrimage's events in words."""

from typing import assert_never

from dreadtable.games.pilgrim import events
from dreadtable.games.pilgrim.events import CardMove, Cause, Goal, PilgrimEvent, SheetChanged
from dreadtable.games.pilgrim.world import DROP_LIMIT, LIMITS, World
from dreadtable.views.table import Line, Sense, counted

# The words for more of a list or a category, and for less.
_VERBS = {
    "things": ("Gained", "Lost"),
    "companions": ("New companion", "Parted from"),
    "titles": ("New title", "Title lost"),
    "diseases": ("Caught", "Cured"),
    "curses": ("Cursed", "Lifted"),
    "deeds": ("Remembered", "Forgotten"),
}
_ORGANS = {"eyes-lost": "an eye", "hands-lost": "a hand", "legs-lost": "a leg"}
_PREFACES: dict[Cause, str] = {"correction": "By hand. ", "rescue": "Doom is turned aside. "}
_MOVES: dict[CardMove, str] = {
    "skipped": "The road is shorter: {} left your future",
    "added": "The road is longer: {} joined your future",
    "returned": "No untried path is left, so rejected paths return: {} joined your future",
    "shuffled": "Your future is shuffled",
    "put-off": "The top card of your future goes to the bottom",
    "turned-next": "The next card is turned at once",
}
_SENSES: dict[CardMove, Sense] = {"skipped": "gain", "added": "loss", "returned": "loss"}
_GOALS: dict[Goal, str] = {"future": "the bottom of your future", "box": "the box"}


def line(world: World, event: PilgrimEvent) -> Line:
    match event:
        case events.Told(card, text):
            return Line(text, "story", card)
        case events.SheetChanged(card, name):
            return Line("".join(_sheet_change(world, event)), "quill", card, name, _sense(world, event))
        case events.Chose(card, label):
            return Line(label, "choice", card)
        case events.CardTurned(card) | events.SceneBegan(card):
            return Line(world.encounter(card).name, "title", card)
        case events.SceneTold(card, opening):
            return Line(world.encounter(card).opening(opening), "story", card)
        case events.Remarked(card, text, who):
            return Line(text, "story", card, who)
        case events.WaysideTold(text):
            return Line(text, "story")
        case events.OldLine(card, text, tone, about):
            return Line(text, tone, card, about)
        case events.NoWayOpen(card):
            return Line("No way is open, and you pass on.", card=card)
        case events.FutureChanged(card, how, count):
            return Line(_MOVES[how].format(counted(count, "card")), "quill", card, sense=_SENSES.get(how, ""))
        case events.CardRecalled(card, recalled, to):
            return Line(f"{world.encounter(recalled).name} leaves your past, for {_GOALS[to]}", "quill", card)
        case events.CardSentAway(card, to):
            return Line(f"This card goes to {_GOALS[to]}", "quill", card)
        case events.EpitaphTold(card, text):
            return Line(text, "dire", card)
        case events.SetOut(level, cards):
            return Line(f"You set out: {level}, with {counted(cards, 'card')} in your future.")
        case events.SetOutAlone():
            return Line("You set out, with your own cards.")
        case events.Perished():
            return Line("You are doomed.", "result")
        case events.Survived(ending):
            return Line(f"You survived: {ending}.", "result")
        case events.EndingTold(text):
            return Line(text, "story")
        case _:
            assert_never(event)


def lasting_line(world: World, event: PilgrimEvent) -> Line | None:
    """What would be true of its card in another run: no running totals, and no corrections."""
    match event:
        case events.SceneTold() | events.Remarked() | SheetChanged(cause="correction"):
            return None
        case SheetChanged():
            return Line(_sheet_change(world, event)[0], "quill")
        case events.OldLine(lasting=str(text), tone=tone):
            return Line(text, tone) if text else None
    whole = line(world, event)
    return Line(whole.text, whole.tone)


def _sense(world: World, event: SheetChanged) -> Sense:
    held = world.list_of(event.name)
    if held == "deeds":
        return ""
    better = event.change if held == "things" or event.name == "coins" else -event.change
    if count := world.counts.get(event.name):
        better = round(2 * (abs(event.now - event.change - count.best) - abs(event.now - count.best)))
    return "gain" if better > 0 else "loss" if better < 0 else ""


def _sheet_change(world: World, event: SheetChanged) -> tuple[str, str]:
    """The change, and the running total that follows it."""
    if event.cause == "armour":
        return f"Ruined in stopping a wound: {world.name(event.name)}", ""
    change, total = _change_and_total(world, event)
    return _PREFACES.get(event.cause, "") + change, total


def _change_and_total(world: World, event: SheetChanged) -> tuple[str, str]:
    name, now, more, size = event.name, event.now, event.change > 0, abs(event.change)
    held, paid = world.list_of(name), event.cause in ("price", "rescue")
    if name == "coins" and more:
        return f"Gained {counted(size, 'coin')}", f" ({now} in all)" * (now > size)
    if name == "coins":
        return f"{'Paid' if paid else 'Lost'} {counted(size, 'coin')}", f" ({now or 'none'} left)"
    if name == "wounds":
        total = f" ({now} of {LIMITS[name]})" if more else f" ({now or 'none'} left)"
        return f"{'Took' if more else 'Healed'} {counted(size, 'wound')}", total
    if name in _ORGANS:
        organs = _ORGANS[name] if size == 1 else f"both {name.removesuffix('-lost')}"
        return f"{'Lost' if more else 'Regained'} {organs}", f" ({LIMITS[name] - now or 'none'} left)" * more
    if held == "counts":
        # No verb, since a count's name may be a plural or a phrase.
        total = f" ({now} of {world.counts[name].most})"
        return f"{world.name(name)}: {'up' if more else 'down'} {size}", total
    if held == "drops":
        return f"{world.name(name)} {'rises' if more else 'falls'}", f" to {now} of {DROP_LIMIT}"
    gained, lost = _VERBS.get(world.category(name) if held == "things" else held, _VERBS["things"])
    change = f"{gained if more else 'Gave up' if paid else lost}: {world.name(name)}" + f" × {size}" * (
        size > 1
    )
    return change, f" ({now} of {LIMITS[held]} {held})" if held in LIMITS else ""
