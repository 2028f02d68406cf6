"""A mystery's own rule: which triggers an occasion sets off, and the offers that they make."""

from collections.abc import Iterable
from functools import partial
from itertools import product, starmap

from msgspec.structs import replace

from dreadtable.core.play import Ask, Offer
from dreadtable.games.evil import checks, events
from dreadtable.games.evil.investigation import clock, consequences
from dreadtable.games.evil.investigation import vocabulary as v
from dreadtable.games.evil.investigation.conditions import amount_in
from dreadtable.games.evil.investigation.data import Place
from dreadtable.games.evil.investigation.narrator import Narrator
from dreadtable.games.evil.investigation.prices import gains_and_prices
from dreadtable.games.evil.investigation.state import CaseStep, Occasion, Tell
from dreadtable.views.table import Action, listed


def _key(table: Narrator, number: int, seat: str) -> str:
    """What is remembered of a trigger, so that it fires only as often as it may."""
    once = table.mystery.triggers[number].once
    return f"{number}/{seat if once == 'each' else table.case.omens if once == 'hour' else ''}"


def _as_it_is_now(table: Narrator, occasion: Occasion) -> Occasion:
    """An earlier trigger may have changed the check."""
    if occasion.when == "check" and (check := table.check):
        return replace(occasion, tier=checks.tier(table, check), skulls=checks.skulls(table, check))
    return occasion


def fire(table: Narrator, step: CaseStep) -> None:
    """The first trigger that matches, from number `count` on. The rest wait until it is done."""
    case, occasion = table.case, _as_it_is_now(table, step.occasion)
    seats = sorted(table.living, key=lambda one: (case.picked.count(one), table.investigator(one).last_check))
    for number, trigger in enumerate(table.mystery.triggers[step.count :], step.count):
        for seat in ([step.seat] if step.seat else seats) * (occasion.when in trigger.when):
            key = _key(table, number, seat)
            if key in case.fired or not table.situation(seat, occasion).holds(trigger.needs):
                continue
            if not (trigger.do or _worth_asking(table, trigger, seat, occasion)):
                continue
            if trigger.once:
                table.update(fired=(*case.fired, key))
            if not step.seat and (trigger.offer or trigger.once == "each"):
                table.update(picked=(*case.picked, seat))
            offer = [CaseStep("offer", seat, count=number, occasion=occasion)] * bool(trigger.offer)
            table.push(*table.doing(trigger.do, seat, occasion), *offer, replace(step, count=number + 1))
            return


def sure_bonus(table: Narrator, about: str, moves: Iterable[str], seats: Iterable[str]) -> int:
    """What the rule will add to a move on this, whichever of these makes it and whichever move it is."""

    def bonus(seat: str, move: str) -> int:
        now = table.situation(seat, Occasion("move", about, move))
        return sum(
            effect.amount
            for number, trigger in enumerate(table.mystery.triggers)
            if "move" in trigger.when
            and _key(table, number, seat) not in table.case.fired
            and now.holds(trigger.needs)
            for effect in trigger.do
            if isinstance(effect, v.Boost)
        )

    return min(starmap(bonus, product(seats, moves)), default=0)


def lacks(table: Narrator, choice: v.Choice, seat: str, occasion: Occasion) -> str:
    """Why it cannot be chosen, if it cannot. A refusal always can."""
    if any(choice is one.choices[-1] for one in table.mystery.triggers if one.choices):
        return ""
    now, wanted = table.situation(seat, occasion), dict[str, int]()
    for count, name in map(amount_in, choice.spends):
        wanted[name] = wanted.get(name, 0) + count
    for name, count in wanted.items():
        # Nobody may spend the last candle.
        if now.number(name) < count + (name == "candles"):
            return f"{table.mystery.count_name(name)}: {'too few' if now.number(name) else 'none'} left."
    possible = now.holds(choice.needs) and all(consequences.can_do(table, one, occasion) for one in choice.do)
    return "" if possible else "Not now."


def _worth_asking(table: Narrator, trigger: v.Trigger, seat: str, occasion: Occasion) -> bool:
    return any(not lacks(table, one, seat, occasion) for one in trigger.choices[:-1])


def make_offer(table: Narrator, step: CaseStep) -> None:
    trigger, seat = table.mystery.triggers[step.count], step.seat or table.waited_longest
    if (offer := trigger.offer) and _worth_asking(table, trigger, seat, step.occasion):
        title = table.about(seat, offer.title, step.occasion)
        text = table.about(seat, offer.text, step.occasion, offer.lines)
        picture = offer.picture or table.picture_of(step.occasion.about)
        table.push(Tell(text, title, picture), replace(step, job="decide"))


def decide(table: Narrator, step: CaseStep) -> Ask:
    trigger, occasion = table.mystery.triggers[step.count], step.occasion
    seat = step.seat or table.waited_longest

    def choose(choice: v.Choice, label: str) -> None:
        table.emit(events.Decided(seat, label))
        if choice is trigger.choices[-1] and trigger.once == "hour":
            key = _key(table, step.count, seat)
            table.update(fired=tuple(one for one in table.case.fired if one != key))
        table.push(*table.doing((*map(v.Lose, choice.spends), *choice.do), seat, occasion))

    offers = []
    for number, choice in enumerate(trigger.choices):
        if not lacks(table, choice, seat, occasion):
            label = table.about(seat, choice.label, occasion)
            gains, prices = terms(table, choice, seat, occasion)
            note = " ".join((*gains, *["Price:"] * bool(prices), *prices))
            action = Action("choose", seat, label, option=str(number + 1), note=note)
            offers.append(Offer(action, partial(choose, choice, label)))
    return Ask(table.prompt("offer", seat, "What will you do?"), offers)


def terms(table: Narrator, choice: v.Choice, seat: str, occasion: Occasion) -> tuple[list[str], list[str]]:
    """What it brings, and what it costs."""
    moves = {one.id: one.name for one in map(table.card, table.basic_moves)}
    gains, prices = gains_and_prices(table.mystery, choice, moves, occasion.tier)
    if v.Hold() not in choice.do and occasion.when == "losing":
        place = table.mystery.named(occasion.about)
        inside = clock.present(table.mystery, table.case, place) if isinstance(place, Place) else ()
        people = [one.name for one in inside if one.kind == "person"]
        prices.append(f"{{it}} is lost, with {listed(people)}." if people else "{it} is lost.")
    fill = partial(table.about, seat, occasion=occasion)
    return [*map(fill, gains)], [*map(fill, prices)]


def offered(table: Narrator) -> CaseStep | None:
    """The offer that is waiting for an answer."""
    step = next(iter(table.state.agenda), None)
    return step if isinstance(step, CaseStep) and step.job == "decide" else None
