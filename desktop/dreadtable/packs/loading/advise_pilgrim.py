"""Warnings that a Doom Pilgrim pack's story and its sheet may disagree.

Each outcome is followed with what is then known of the sheet: for each name, the least and most it can be.
"""

from collections import Counter
from collections.abc import Iterable

from dreadtable.games.pilgrim import cards
from dreadtable.games.pilgrim.cards import ANY, Choice, Contents, Effect, Encounter, Scene
from dreadtable.games.pilgrim.conditions import Term, terms
from dreadtable.games.pilgrim.world import DROP_LIMIT, HELD_ONCE, LIMITS, World
from dreadtable.packs.parsing.decoder import Decoder

Known = dict[str, tuple[int, int]]
_MANY = 9999
_BENEFITS = (cards.Gain, cards.Heal, cards.Cure, cards.Lift, cards.Restore, cards.Lower, cards.Skip)


def _key(term: Term) -> str:
    return term.record if term.fact else f"{term.name}>{term.after}" if term.after else term.name


def _changes(effect: Effect) -> str:
    """The name whose count it changes, or “any” if that cannot be told."""
    match effect:
        case cards.Wound() | cards.Heal():
            return "wounds"
        case cards.Maim(organ) | cards.Restore(organ):
            return f"{organ}s-lost"
        case cards.Coins():
            return "coins"
        case cards.Manual():
            return ANY
    return str(getattr(effect, "which", ""))


class _Adviser:
    def __init__(self, contents: Contents, decoder: Decoder) -> None:
        self.contents, self.decoder, self.world = contents, decoder, World(contents)
        self.parts = list(cards.every_part(contents))
        self.givers: Counter[str] = Counter()
        for holder in (
            *contents.cards,
            *contents.climax,
            *contents.rules,
            *contents.things,
            *contents.pilgrims,
        ):
            given = {part.which for part in cards.every_part(holder) if isinstance(part, cards.GIVING)}
            # A rule or a thing may act more than once.
            times = (
                holder.copies
                if isinstance(holder, Encounter)
                else 1 + isinstance(holder, cards.Rule | cards.Thing)
            )
            self.givers.update(dict.fromkeys(given, times))

    def warn(self, about: object, message: str, fix: str, key: str = "") -> None:
        self.decoder.report(about, message, fix, warning=True, key=key)

    def bounds(self, known: Known, name: str) -> tuple[int, int]:
        if name in known:
            return known[name]
        world, held = self.world, self.world.list_of(name)
        if name in world.counts:
            return 0, world.counts[name].most
        if name in LIMITS or held == "drops":
            return 0, LIMITS.get(name, DROP_LIMIT) - 1
        once = held == "deeds" or name in world.held_once or ":" in name or ">" in name
        return 0, 1 if once else _MANY

    def narrowed(self, known: Known, term: Term, holds: bool = True) -> Known | None:
        """What is known once the term has held, or failed. None if it cannot."""
        low, high = self.bounds(known, _key(term))
        least = term.under != holds
        low, high = (max(low, term.count), high) if least else (low, min(high, term.count - 1))
        if low > high:
            return None
        known = known | {_key(term): (low, high)}
        if low and not term.fact and term.name in self.world.things:
            return self.narrowed(known, Term(self.world.category(term.name), 1, False))
        return self.narrowed(known, Term(term.name, 1, False)) if low and term.after else known

    def given(self, known: Known, conditions: Iterable[str]) -> Known | None:
        for condition in conditions:
            ways = [way for term in terms(condition) if (way := self.narrowed(known, term)) is not None]
            if not ways:
                return None
            known = ways[0] if len(ways) == 1 else known
        return known

    def failing(self, known: Known, conditions: Iterable[str]) -> Known | None:
        ways = []
        for condition in conditions:
            way: Known | None = known
            for term in terms(condition):
                way = None if way is None else self.narrowed(way, term, holds=False)
            if way is not None:
                ways.append(way)
        return None if not ways else ways[0] if len(ways) == 1 else known

    def after(self, known: Known, effects: Iterable[Effect]) -> Known:
        """Without what these effects may have changed."""
        for effect in effects:
            name = _changes(effect)
            if name == ANY or name in cards.CATEGORIES:
                return {}
            if name:
                group = self.world.category(name) if name in self.world.things else self.world.list_of(name)
                stale = {name, group}
                if isinstance(effect, cards.Wound):
                    stale |= {
                        one
                        for thing in self.contents.things
                        if thing.takes_wound
                        for one in (thing.id, thing.category)
                    }
                known = {key: span for key, span in known.items() if not stale & {*key.split(">")}}
        return known

    def page(self, page: Encounter | Scene) -> None:
        known = self.given({}, page.when if isinstance(page, Scene) else ()) or {}
        self.in_order(page.openings, "opening")
        self.outcome(cards.script(page), known, bargain=False)

    def choice(self, choice: Choice, known: Known) -> None:
        opened = self.given(known, choice.needs + choice.spends)
        if opened is None:
            self.warn(choice, "This choice can never be open.", "Check what it needs.")
            return
        paid = [cards.Lose(terms(price)[0].name) for price in choice.spends]
        spent = {price.which for price in paid}
        self.outcome(choice.do, self.after(opened, paid), bargain=False, lost=frozenset(spent))

    def outcome(
        self, effects: tuple[Effect, ...], known: Known, bargain: bool, lost: frozenset[str] = frozenset()
    ) -> None:
        """`bargain` says that something is gained on the way here, and `lost` what has been lost."""
        bargain = bargain or any(isinstance(effect, _BENEFITS) for effect in effects)
        gained = {effect.which for effect in effects if isinstance(effect, cards.Gain)}
        for place, effect in enumerate(effects):
            match effect:
                case cards.If():
                    self.branches(effect, known, bargain, lost)
                case cards.Choose(choices):
                    for choice in choices:
                        self.choice(choice, known)
                case cards.Gain(which) | cards.Curse(which):
                    if which in lost:
                        self.warn(effect, f"“{which}” is lost and gained in one outcome.", "Do neither.")
                    else:
                        self.repeated(effect, which, known)
                case cards.Lose(which) if which in gained:
                    self.warn(effect, f"“{which}” is gained and lost in one outcome.", "Do neither.")
                case cards.Lose(which, robbery=False):
                    if bargain:
                        self.price(effect, which, 1, known)
                case cards.Coins(count, robbery=False) if count < 0:
                    if bargain:
                        self.price(effect, "coins", -count, known)
                case cards.Doom() if place + 1 < len(effects) and not any(
                    one.rescue for one in self.contents.things
                ):
                    self.warn(
                        effects[place + 1], "This comes after a doom, so it never happens.", "Move it up."
                    )
            known = self.after(known, cards.every_effect((effect,)))

    def branches(self, test: cards.If, known: Known, bargain: bool, lost: frozenset[str]) -> None:
        for word, effects, way in (
            ("then", test.then, self.given(known, test.conditions)),
            ("else", test.otherwise, self.failing(known, test.conditions)),
        ):
            if way is not None:
                self.outcome(effects, way, bargain, lost)
            elif effects:
                self.warn(
                    test,
                    f"This “{word}” can never be reached.",
                    "Check the conditions that lead to it.",
                    word,
                )

    def price(self, effect: Effect, name: str, count: int, known: Known) -> None:
        if self.bounds(known, name)[0] < count:
            what = "coins" if name == "coins" else "a thing" if name == ANY else f"“{name}”"
            message = (
                f"This takes {what} in return for a gain, but one who has too little pays less, or nothing."
            )
            self.warn(effect, message, "Put it under “spends”, or add “robbery: true” if that is meant.")

    def repeated(self, effect: Effect, name: str, known: Known) -> None:
        curse = isinstance(effect, cards.Curse)
        if not curse and self.world.category(name) not in HELD_ONCE:
            return
        low, high = self.bounds(known, name)
        group = self.bounds(known, "curses" if curse else self.world.category(name))
        # A branch for having the curse may well give it again.
        if self.givers[name] > 1 and high and group[1] and not (curse and low):
            message = f"“{name}” is given to a pilgrim who may have it already."
            self.warn(effect, message, f"Add a branch “if: [{name}]”, or “needs: [no {name}]”.")

    def in_order(self, parts: Iterable[cards.Opening | cards.Ending], what: str) -> None:
        """Only the first that holds is told."""
        earlier: list[tuple[str, ...]] = []
        for part in parts:
            known = self.given({}, part.when)
            if known is None:
                self.warn(part, f"The conditions of this {what} can never hold.", "Check them.", "when")
            elif any(set(one) <= set(part.when) or self.failing(known, one) is None for one in earlier):
                self.warn(
                    part, f"An earlier {what} always holds when this one does.", "Move this one up.", "when"
                )
            earlier.append(part.when)

    def strangers(self) -> None:
        met = Counter(one for card in self.contents.cards for one in card.meets for _ in range(card.copies))
        for card in self.contents.cards:
            asked = {_key(term) for one in card.openings for test in one.when for term in terms(test)}
            for person in card.meets:
                if met[person] > 1 and f"met:{person}" not in asked:
                    message = (
                        f"“{person}” is met on other cards too, but no opening here asks whether they were."
                    )
                    self.warn(card, message, f"Add an opening with “when: [met {person}]”.", "meets")

    def idle_deeds(self) -> None:
        asked = {
            name
            for part in self.parts
            for _, conditions in cards.conditions_in(part)
            for condition in conditions
            for term in terms(condition)
            for name in (term.name, term.after)
        }
        for deed in self.contents.deeds:
            if deed.hidden and deed.id not in asked:
                self.warn(deed, f"“{deed.id}” is hidden, and nothing asks for it.", "Use it, or take it out.")


def advise(contents: Contents, decoder: Decoder) -> None:
    adviser = _Adviser(contents, decoder)
    pages: list[Encounter | Scene] = [*contents.cards, *contents.climax, *contents.rules]
    for page in pages:
        adviser.page(page)
    for thing in contents.things:
        adviser.outcome(thing.rescue, {}, bargain=False)
        for use in thing.uses:
            adviser.outcome(use.do, adviser.given({}, use.needs) or {}, bargain=False)
    adviser.in_order(contents.endings, "ending")
    for part in adviser.parts:
        when = part.conditions if isinstance(part, cards.Remark) else getattr(part, "when", ())
        if not isinstance(part, cards.Opening | cards.Finale) and adviser.given({}, when) is None:
            adviser.warn(part, "These conditions can never hold.", "Check them.", "when")
    adviser.strangers()
    adviser.idle_deeds()
