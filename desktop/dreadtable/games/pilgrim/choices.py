"""Whether a choice is open, what it costs, and the note that says so."""

from collections import Counter

from dreadtable.games.pilgrim.cards import Choice, Coins, Effect, Lose
from dreadtable.games.pilgrim.conditions import ALL_COINS, Term, terms
from dreadtable.games.pilgrim.state import Sheet
from dreadtable.games.pilgrim.world import World
from dreadtable.views.table import listed


def _price(choice: Choice) -> Counter[str]:
    price: Counter[str] = Counter()
    for term in (terms(spent)[0] for spent in choice.spends):
        price[term.name] += term.count
    return price


def _whole_purse(choice: Choice) -> bool:
    return any(spent.split() == ALL_COINS.split() for spent in choice.spends)


def _unpaid(world: World, sheet: Sheet, choice: Choice) -> list[Term]:
    price = _price(choice)
    # A thing spent by name cannot also be the one that its category asks for.
    named = Counter(world.category(name) for name in price.elements() if name in world.things)
    owed = (Term(name, count + named[name], False) for name, count in price.items())
    return [term for term in owed if not world.meets(sheet, term)]


def closed_by(world: World, sheet: Sheet, choice: Choice) -> str:
    """What keeps a choice shut, or nothing if it is open."""
    if choice.always_open:
        return ""
    lacking = [world.describe(need) for need in choice.needs if not world.holds(sheet, (need,))]
    lacking += map(world.describe_term, _unpaid(world, sheet, choice))
    if lacking:
        joint = ", and " if any(" or " in words for words in lacking) else " and "
        return "needs " + joint.join(dict.fromkeys(lacking))
    if choice.gentle and (curses := [curse for curse in sheet.curses if curse in world.hardening]):
        return f"closed by the curse {world.name(curses[0])}"
    return ""


def open_note(world: World, sheet: Sheet, choice: Choice) -> str:
    """What an open choice costs, and what opened it."""
    if choice.always_open:
        return ""
    costs = [
        "all your coins"
        if name == "coins" and _whole_purse(choice)
        else world.describe_term(Term(name, n, False))
        for name, n in _price(choice).items()
    ]
    met = [next(term for term in terms(need) if world.meets(sheet, term)) for need in choice.needs]
    met = [term for term in met if not term.fact and term.name not in world.hidden]
    deeds = [term for term in met if world.list_of(term.name) == "deeds"]
    had = [world.describe_term(term) for term in met if term not in deeds]
    reasons = [f"you have {listed(had)}"] if had else []
    reasons += (world.clause(term.name) for term in deeds if not term.under)
    parts = (("costs", costs), ("because", reasons))
    return "; ".join(f"{lead} {listed(words)}" for lead, words in parts if words)


def payment(world: World, choice: Choice) -> list[Effect]:
    """Named things go first, so that none of them is picked to pay for a category."""
    effects: list[Effect] = []
    for name, count in sorted(_price(choice).items(), key=lambda owed: owed[0] not in world.things):
        if name == "coins":
            effects.append(Lose(name) if _whole_purse(choice) else Coins(-count))
        else:
            effects += [Lose(name)] * count
    return effects
