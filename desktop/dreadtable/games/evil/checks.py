"""A check, from the first draw to the upgrade that a failure brings."""

from collections.abc import Iterator
from functools import partial
from itertools import takewhile

from msgspec.structs import replace

from dreadtable.core.play import Ask, Offer
from dreadtable.games.evil import cards, events
from dreadtable.games.evil.cards import Draw, Effect, Harm, MakeCheck, Manual
from dreadtable.games.evil.state import Bonus, Check, Checking, Do, Finish, Reading, Simple
from dreadtable.games.evil.table import Table
from dreadtable.views.evil import ASPECTS, SKULLS, STOPS, TIER_NAMES, Tier
from dreadtable.views.table import Action, signed

UPGRADES = 4
# The journal has the earlier ones.
MAX_CUES = 8


def counting(table: Table, check: Check) -> list[str]:
    return [card for card in table.drawn(check.seat) if card not in check.ignored]


def stops(table: Table, check: Check) -> int:
    return sum(table.card(card).stop for card in table.drawn(check.seat))


def skulls(table: Table, check: Check) -> int:
    return sum(table.card(card).skull for card in counting(table, check))


def values(table: Table, check: Check) -> list[int]:
    return [table.card(card).values.get(check.aspect, 0) for card in counting(table, check)]


def score(table: Table, check: Check) -> int:
    return sum(values(table, check)) + sum(bonus.amount for bonus in check.bonuses)


def tier(table: Table, check: Check) -> Tier:
    total = score(table, check)
    return (
        "full"
        if total >= check.tiers.full_at
        else "partial"
        if total >= check.tiers.partial_at
        else "failure"
    )


def finished(table: Table, check: Check) -> bool:
    left = table.pile(f"{check.seat}/deck") + table.pile(f"{check.seat}/discard")
    return stops(table, check) >= STOPS or not left


def choose_aspect(table: Table, step: Do, text: str) -> Ask:
    """Ask which aspect `any` is, and do the step again with it."""
    offers = [
        Offer(
            Action("aspect", step.seat, aspect.title(), option=aspect),
            partial(table.push, replace(step, effect=replace(step.effect, aspect=aspect))),
        )
        for aspect in ASPECTS
    ]
    return Ask(table.prompt("aspect", step.seat, text, step.card), offers)


def begin(table: Table, step: Do, tiers: MakeCheck) -> Ask | None:
    assert step.card is not None
    is_help = table.card(step.card).help
    below = table.state.checks
    if below and not (is_help and len(below) == 1 and below[0].seat != step.seat):
        _wait_its_turn(table, step, step.card)
        return None
    one = table.investigator(step.seat)
    aspect = one.aspect or tiers.aspect
    if aspect == "any":
        return choose_aspect(
            table, step, "Say how you help. Which aspect fits?" if is_help else "Which aspect?"
        )
    # Help cannot be helped, so an ally's help goes on waiting.
    waiting = tuple(bonus for bonus in one.bonuses if bonus.help and is_help)
    bonuses = tuple(bonus for bonus in one.bonuses if bonus not in waiting)
    helpers = () if is_help else one.helpers
    check = Check(step.seat, step.card, aspect, tiers, is_help, step.helping, bonuses, helpers=helpers)
    table.change(
        step.seat,
        bonuses=waiting,
        aspect=None,
        helpers=one.helpers if is_help else (),
        checks=one.checks + 1,
        last_check=1 + sum(other.checks for other in table.state.investigators.values()),
    )
    table.move_all(table.pile("check")[::-1], "check-below")
    table.set(checks=(*below, check), result="")
    table.emit(events.CheckBegan(step.seat, step.card, aspect, step.helping))
    table.push(Checking())
    return None


def _wait_its_turn(table: Table, step: Do, card: str) -> None:
    """Move a check, and what is left of its card, behind everything else."""
    agenda = table.state.agenda
    rest = tuple(takewhile(lambda later: isinstance(later, Do | Finish) and later.card == step.card, agenda))
    table.set(agenda=(*agenda[len(rest) :], step, *rest))
    table.emit(events.CheckWaits(card))


def draw(table: Table, seat: str) -> None:
    """Draw one card, into their check if they have one, and follow its DRAWN."""
    card = table.top_card(seat)
    if card is None:
        table.emit(events.NoEffect("nothing-to-draw", seat))
        return
    if table.must_read(card):
        table.push(Reading(seat, card, "draw"))
        return
    _turn_up(table, seat, card)


def lend(table: Table, lender: str) -> None:
    """Their top card is drawn into another's check, and comes back to their own discard."""
    check = next(one for one in reversed(table.state.checks) if one.seat != lender)
    card = table.top_card(lender)
    if card and table.must_read(card):
        table.push(Reading(lender, card, "lend"))
    elif card is None or table.card(card).goes_to_tableau:
        draw(table, lender)
    else:
        table.emit(events.Lent(lender, card, check.seat))
        table.set(lent={**table.state.lent, card: lender})
        _turn_up(table, check.seat, card)


def may_lend(table: Table, lender: str) -> bool:
    return any(one.seat != lender for one in table.state.checks)


def _turn_up(table: Table, seat: str, card: str) -> None:
    written, check = table.card(card), table.check_of(seat)
    value = None
    if written.goes_to_tableau:
        table.move(card, f"{seat}/tableau", bottom=True)
    elif check:
        table.move(card, table.drawn_zone(check))
        value = written.values.get(check.aspect, 0)
        if table.state.result:
            table.set(result="")
    else:
        table.move(card, f"{seat}/active")
        _finish_after_draws(table, Finish(seat, card))
    if written.kind == "bless":
        table.bind(card, "bless-pile")
    table.emit(events.Drew(seat, card, value, written.goes_to_tableau))
    if check and written.skull:
        count_skulls(table, check)
    if written.drawn and written.drawn.text and written.drawn.do:
        tell(table, seat, card, written.drawn.text, rule=True)
    table.follow("DRAWN", seat, card)


def _finish_after_draws(table: Table, finish: Finish) -> None:
    # Discarded any sooner, the card could be shuffled in and drawn twice by one effect.
    agenda = table.state.agenda
    draws = tuple(takewhile(lambda step: isinstance(step, Do) and isinstance(step.effect, Draw), agenda))
    table.set(agenda=(*draws, finish, *agenda[len(draws) :]))


def tell(table: Table, seat: str, card: str | None, text: str, *, rule: bool = False) -> None:
    """Say what a card says, and keep it in view until the next result or move."""
    table.emit(events.Cue(card, text, rule))
    whose = f"{table.name(seat)} · " * (len(table.seats) > 1)
    table.set(cues=(*table.state.cues, f"{whose}{table.title(card)}: {text}")[-MAX_CUES:])


def count_skulls(table: Table, check: Check) -> None:
    if skulls(table, check) >= SKULLS and not table.investigator(check.seat).marked_for_death:
        table.change(check.seat, marked_for_death=True)
        table.emit(events.Marked(check.seat))


def draw_on(table: Table) -> None:
    check = table.check
    if check and not finished(table, check):
        table.push(Simple("draw-on"))
        draw(table, check.seat)


def draw_with_care(table: Table, *, first: bool = False) -> None:
    """Draw to two Stops, but pause when the second Skull turns up and a ready card could help."""
    check = table.check
    if check is None or finished(table, check):
        return
    latest = table.drawn(check.seat)[-1:]
    if first or not (latest and table.card(latest[0]).skull and could_help(table, check)):
        table.push(Simple("draw-with-care"))
        draw(table, check.seat)


def could_help(table: Table, check: Check) -> list[str]:
    """With one Skull to go, the tableau cards that can change what this check draws or counts."""
    if (
        skulls(table, check) != SKULLS - 1
        or finished(table, check)
        or table.investigator(check.seat).marked_for_death
    ):
        return []
    return [
        card
        for seat in table.living
        for card in table.pile(f"{seat}/tableau")
        if any(map(_handles_cards, _effects_on(table.card(card), own=seat == check.seat)))
    ]


def _effects_on(card: cards.Card, *, own: bool) -> Iterator[Effect]:
    """Those of its ACTIVATE that can reach its owner, or else an ally, before this check ends."""

    def reaching(effects: tuple[Effect, ...], reach: bool) -> Iterator[Effect]:
        for effect in effects:
            if isinstance(effect, cards.Ally | cards.Anyone | cards.Everyone):
                yield from reaching(effect.do, not (own and isinstance(effect, cards.Ally)))
            elif isinstance(effect, cards.Choose):
                for option in effect.options:
                    yield from reaching(option.do, reach)
            # Nobody but the players can tell what a step done by hand does.
            elif reach or isinstance(effect, Manual):
                yield effect

    return reaching((card.activate or cards.Instruction()).effects, own)


def _handles_cards(effect: Effect) -> bool:
    if isinstance(effect, cards.Move | cards.Remove):
        return effect.which != "this"
    if isinstance(effect, cards.Look):
        return effect.then != "keep"
    return isinstance(
        effect,
        cards.Ignore | cards.Discard | cards.Heal | cards.Bless | cards.Reshuffle | cards.DrawUntil | Manual,
    )


def ask(table: Table) -> Ask:
    check = table.check
    assert check is not None
    seat = check.seat

    def draw_one() -> None:
        table.push(Checking())
        draw(table, seat)

    if finished(table, check):
        offer = Offer(Action("accept", seat, "Accept"), partial(accept, table, check))
        means = "a card or Help" if len(table.living) > 1 else "a card"
        return Ask(table.prompt("accept", seat, f"Accept the result, or answer it with {means}."), [offer])
    offers = [
        Offer(
            Action("draw-all", seat, "Draw to two Stops"), partial(table.push, Simple("draw-on"), Checking())
        ),
        Offer(Action("draw", seat, "Draw one", origin=f"{seat}/deck", target="check"), draw_one),
    ]
    return Ask(table.prompt("draw", seat, "Draw from your deck until two Stops show."), offers)


def accept(table: Table, check: Check) -> None:
    result, seat = tier(table, check), check.seat
    table.emit(events.CheckResolved(seat, check.card, tuple(values(table, check)), check.bonuses, result))
    table.set(result=f"{TIER_NAMES[result]} for {table.name(seat)}: {signed(score(table, check))}", cues=())
    if (scores := table.state.compared.get(check.card)) is not None:
        table.set(compared={**table.state.compared, check.card: {**scores, seat: score(table, check)}})
    close(table)
    if result == "failure":
        table.push(Do(Harm("either"), seat, seat), Simple("upgrade", seat))
    printed = (Do(effect, seat, seat, check.card, check.helping) for effect in _brings(table, check, result))
    table.push(*(table.results_of(check, result) or printed))


def _brings(table: Table, check: Check, result: Tier) -> tuple[Effect, ...]:
    """A success on a card that only prints its results is followed by hand."""
    card, tiers = table.card(check.card), check.tiers
    printed = card.check and (card.scanned or (card.activate and card.activate.text))
    if printed and result != "failure" and not (tiers.full or tiers.partial or tiers.failure):
        return (Manual(f"Do as the card says for a {TIER_NAMES[result].lower()}."),)
    effects: tuple[Effect, ...] = getattr(tiers, result)
    return effects


def close(table: Table) -> None:
    """Take the top check off the table, and put its cards away."""
    check = table.state.checks[-1]
    drawn = table.drawn(check.seat)
    table.set(checks=table.state.checks[:-1])
    for card in drawn:
        table.release(check.seat, card)
    table.move_all(table.pile("check-below")[::-1], "check")
    if not table.state.checks:
        for seat in table.seats:
            for card in table.pile(f"{seat}/spent")[::-1]:
                table.release(seat, card)


def add(table: Table, seat: str, bonus: Bonus, *, pending: bool = True) -> None:
    check = table.check_of(seat) if pending else None
    if check:
        table.change_check(check, bonuses=(*check.bonuses, bonus))
    else:
        table.change(seat, bonuses=(*table.investigator(seat).bonuses, bonus))
    table.emit(events.Boosted(seat, bonus, next_check=check is None))


def upgrade(table: Table, seat: str) -> Ask:
    def take(card: str) -> None:
        table.discard(seat, card)
        table.emit(events.UpgradeTaken(seat, card))
        refill_upgrades(table)
        table.gain(seat, card)

    offers = [
        Offer(
            Action("upgrade", seat, f"Take {table.title(card)}", card, target=f"{seat}/discard"),
            partial(take, card),
        )
        for card in table.pile("upgrade-row")
    ]
    prompt = table.prompt("upgrade", seat, "Learn from it: take one upgrade into your discard.")
    return Ask(prompt, offers, nothing=events.NoEffect("no-upgrade", seat))


def refill_upgrades(table: Table) -> None:
    wanted = max(0, UPGRADES - len(table.pile("upgrade-row")))
    table.move_all(table.pile("upgrade-pile")[:wanted], "upgrade-row", bottom=True)
