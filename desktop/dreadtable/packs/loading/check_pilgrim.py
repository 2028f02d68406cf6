"""Mistakes in a Doom Pilgrim pack that no single field shows."""

from collections.abc import Iterable

from dreadtable.games.pilgrim import cards
from dreadtable.games.pilgrim.cards import ANY, CATEGORIES, Choice, Contents, Effect, every_effect
from dreadtable.games.pilgrim.conditions import ALL_COINS, Term, terms
from dreadtable.games.pilgrim.world import BUILT_IN, World
from dreadtable.packs.loading.check_road import check_road
from dreadtable.packs.parsing.decoder import Decoder
from dreadtable.views.pilgrim import LEVELS
from dreadtable.views.table import counted

# The list that each verb's name comes from, and the other words that it takes.
_NAMES: dict[type, tuple[str, tuple[str, ...]]] = {
    cards.Catch: ("diseases", ()),
    cards.Cure: ("diseases", (ANY,)),
    cards.Curse: ("curses", ()),
    cards.Lift: ("curses", (ANY,)),
    cards.Raise: ("drops", ()),
    cards.Lower: ("drops", (ANY,)),
    cards.Gain: ("things", ()),
    cards.Lose: ("things", (ANY, "coins", *CATEGORIES)),
    cards.Remember: ("deeds", ()),
    cards.Forget: ("deeds", ()),
    cards.Set: ("counts", ()),
}


class _Check:
    def __init__(self, contents: Contents, decoder: Decoder) -> None:
        self.contents = contents
        self.decoder = decoder
        self.world = World(contents)
        # Dictionaries, as ordered sets.
        self.on_the_sheet = dict.fromkeys([*BUILT_IN, *self.world.entries])
        self.names = {
            verb: dict.fromkeys([*words, *(entry.id for entry in getattr(contents, listed))])
            for verb, (listed, words) in _NAMES.items()
        }
        for verb in (cards.Raise, cards.Lower):
            self.names[verb] |= dict.fromkeys(self.world.counts)
        self.facts = {
            "walked": ("card", dict.fromkeys(card.id for card in contents.cards)),
            "met": (
                "person that a card “meets”",
                dict.fromkeys(n for card in contents.cards for n in card.meets),
            ),
            "as": ("pilgrim", dict.fromkeys(one.id for one in contents.pilgrims)),
        }
        self.given: set[str] = set(self.world.counts)
        self.needed: dict[str, tuple[object, str]] = {}

    def entries(self) -> None:
        taken = {*BUILT_IN, ANY, "coin", "drops", "no", "or", "under"}
        for entry in (one for name in cards.SHEET_LISTS for one in getattr(self.contents, name)):
            if entry.id in taken:
                self.decoder.report(entry, f"The id “{entry.id}” is taken.", "Give it another.")
            taken.add(entry.id)

    def choices(self, choices: tuple[Choice, ...], holder: object) -> None:
        if self.decoder.whole(holder) and not any(choice.always_open for choice in choices):
            message = (
                "None of these choices is always open." if choices else "There is nothing to choose from."
            )
            self.decoder.report(
                holder, message, "Add a choice with no “needs”, “spends” or “gentle”.", key="choices"
            )
        for choice in choices:
            self.conditions(choice.needs, choice, "needs")
            self.conditions(choice.spends, choice, "spends")
            for price in choice.spends:
                self._price(price, choice)

    def _price(self, price: str, choice: Choice) -> None:
        try:
            first, *more = terms(price)
        except ValueError:
            return
        spendable = first.name in ("coins", *CATEGORIES) or first.name in self.world.things
        unspendable = first.name in self.on_the_sheet and not spendable
        if more or first.under or first.fact or first.after or unspendable:
            self.decoder.report(
                choice, f"“{price}” cannot be spent.", "Spend a thing, a category or “N coins”.", key="spends"
            )

    def conditions(self, conditions: Iterable[str], holder: object, key: str) -> None:
        known = self.on_the_sheet
        for condition in conditions:
            try:
                found = terms(condition)
            except ValueError as error:
                fix = "Write it like “lantern”, “3 coins”, “no weapons” or “under 2 wounds”, in lower case."
                if " and " in condition or "," in condition:
                    fix = "List the conditions apart, like “[lantern, 3 coins]”."
                self.decoder.report(holder, f"{error}.", fix, key=key)
                continue
            if key != "spends" and ALL_COINS in " ".join(condition.split()).split(" or "):
                fix = "Put it under “spends”, or write “coins” for having any."
                self.decoder.report(holder, f"“{ALL_COINS}” is a price, not a condition.", fix, key=key)
            for term in found:
                if term.fact or term.after:
                    self._past(term, holder, key)
                elif term.name not in known and not self.decoder.may_be_lost(term.name):
                    fix = self.decoder.suggest(
                        term.name, known, "Add it to the pack’s things, diseases, curses, drops or deeds."
                    )
                    self.decoder.report(
                        holder, f"Nothing on the sheet is called “{term.name}”.", fix, key=key
                    )
                elif term.name in self.world.entries and not term.under:
                    self.needed.setdefault(term.name, (holder, key))

    def _past(self, term: Term, holder: object, key: str) -> None:
        what, known = self.facts.get(term.fact, ("deed", self.names[cards.Remember]))
        for name in filter(None, (term.name, term.after)):
            if name not in known and not self.decoder.may_be_lost(name):
                fix = self.decoder.suggest(name, known, "Add it, or take the condition out.")
                self.decoder.report(holder, f"There is no {what} called “{name}”.", fix, key=key)

    def effects(self, effects: tuple[Effect, ...]) -> None:
        for effect in every_effect(effects):
            if isinstance(effect, cards.If):
                self.conditions(effect.conditions, effect, "if")
                if not effect.conditions and self.decoder.whole(effect):
                    self.decoder.report(effect, "“if” has no condition.", "Write it like “if: [lantern]”.")
            elif isinstance(effect, cards.Choose):
                self.choices(effect.choices, effect)
            elif which := getattr(effect, "which", ""):
                listed, known = _NAMES[type(effect)][0], self.names[type(effect)]
                if which not in known and not self.decoder.may_be_lost(which):
                    fix = self.decoder.suggest(which, known, f"Add it under “{listed}”.")
                    if which in self.world.entries:
                        fix = f"It is among the {self.world.list_of(which)}: use an effect for those."
                    self.decoder.report(effect, f"“{which}” is not among the pack’s {listed}.", fix)
                elif isinstance(effect, cards.GIVING):
                    self.given.add(which)


def check(contents: Contents, decoder: Decoder, header: object) -> None:
    checking = _Check(contents, decoder)
    checking.entries()
    pages: list[cards.Encounter | cards.Scene] = [*contents.cards, *contents.climax, *contents.rules]
    for page in pages:
        if page.choices:
            checking.choices(page.choices, page)
        if isinstance(page, cards.Scene):
            checking.effects(page.do)
        for choice in page.choices:
            checking.effects(choice.do)
    for thing in contents.things:
        checking.effects(thing.rescue)
        for use in thing.uses:
            checking.effects(use.do)
    for pilgrim in contents.pilgrims:
        checking.effects(pilgrim.start)
    for part in cards.every_part(contents):
        if not isinstance(part, Choice | cards.If):
            for key, conditions in cards.conditions_in(part):
                checking.conditions(conditions, part, key)
    check_road(contents, checking.world, decoder)
    for name, (holder, key) in checking.needed.items():
        if name not in checking.given and not decoder.may_be_lost(name):
            message = f"“{name}” is needed, but no card gives it."
            decoder.report(holder, message, "Give it on some card.", warning=True, key=key)
    # One warning for them all: a folder of fronts without their backs would give ninety.
    if blank := [
        card
        for card in contents.cards
        if decoder.whole(card) and not (card.choices or card.scene or card.reverse)
    ]:
        others = f" (nor on {counted(len(blank) - 1, 'other card')})" if len(blank) > 1 else ""
        message = f"There is nothing to read on “{blank[0].name}”{others}."
        decoder.report(blank[0], message, "Give it a “reverse”, a “scene” or “choices”.", warning=True)
    count, least = sum(card.copies for card in contents.cards), LEVELS["poor-worm"]
    if count < least.cards and not (decoder.lost or decoder.lost_a_file):
        message = f"The set is incomplete: {least.name} needs {least.cards} cards, and it has {count}."
        decoder.report(header, message, "Add more, or play a shorter road.", warning=True)
