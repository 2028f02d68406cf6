"""Mistakes in a Doom Pilgrim pack that no single field shows."""

from collections.abc import Iterable

from dreadtable.games.pilgrim import cards
from dreadtable.games.pilgrim.cards import ANY, CATEGORIES, Choice, Contents, Effect, every_effect
from dreadtable.games.pilgrim.world import BUILT_IN, World, terms
from dreadtable.packs.problems import suggest
from dreadtable.packs.reader import Reader
from dreadtable.views.pilgrim import LEVELS

# The list that each verb's name comes from, and the other words that it takes.
_NAMES: dict[type, tuple[str, tuple[str, ...]]] = {
    cards.Catch: ("diseases", ()),
    cards.Cure: ("diseases", (ANY,)),
    cards.Curse: ("curses", ()),
    cards.Lift: ("curses", (ANY,)),
    cards.Raise: ("drops", ()),
    cards.Lower: ("drops", (ANY,)),
    cards.Gain: ("things", ()),
    cards.Lose: ("things", (ANY, *CATEGORIES)),
    cards.Remember: ("deeds", ()),
}
_GIVING = (cards.Catch, cards.Curse, cards.Raise, cards.Gain, cards.Remember)


class _Check:
    def __init__(self, contents: Contents, reader: Reader) -> None:
        self.contents = contents
        self.reader = reader
        self.world = World(contents)
        self.given: set[str] = set()
        self.needed: dict[str, object] = {}

    def entries(self) -> None:
        taken = {*BUILT_IN, ANY, "coin", "drops", "no", "or", "under"}
        contents = self.contents
        for entry in (
            *contents.things,
            *contents.diseases,
            *contents.curses,
            *contents.drops,
            *contents.deeds,
        ):
            if entry.id in taken:
                self.reader.report(entry, f"The id “{entry.id}” is taken.", "Give it another.")
            taken.add(entry.id)

    def choices(self, choices: tuple[Choice, ...], holder: object) -> None:
        if not any(choice.always_open for choice in choices):
            mend = "Add one with no “needs”, “spends” or “gentle”."
            self.reader.report(holder, "None of these choices is always open.", mend)
        for choice in choices:
            self.conditions(choice.needs + choice.spends, choice)
            for price in choice.spends:
                self._price(price, choice)

    def _price(self, price: str, choice: Choice) -> None:
        try:
            first, *more = terms(price)
        except ValueError:
            return
        unspendable = first.name in (*BUILT_IN, *self.world.entries) and first.name not in (
            "coins",
            *CATEGORIES,
            *self.world.things,
        )
        if more or first.under or unspendable:
            self.reader.report(
                choice, f"“{price}” cannot be spent.", "Spend a thing, a category or “N coins”."
            )

    def conditions(self, conditions: Iterable[str], holder: object) -> None:
        known = [*BUILT_IN, *self.world.entries]
        for condition in conditions:
            try:
                found = terms(condition)
            except ValueError as error:
                mend = "Write it like “lantern”, “3 coins”, “no weapons” or “under 2 wounds”."
                self.reader.report(holder, f"{error}.", mend)
                continue
            for term in found:
                if term.name not in known:
                    mend = suggest(
                        term.name, known, "Add it to the pack’s things, diseases, curses, drops or deeds."
                    )
                    self.reader.report(holder, f"Nothing on the sheet is called “{term.name}”.", mend)
                elif term.name in self.world.entries and not term.under:
                    self.needed.setdefault(term.name, holder)

    def effects(self, effects: tuple[Effect, ...]) -> None:
        for effect in every_effect(effects):
            if isinstance(effect, cards.If):
                self.conditions(effect.conditions, effect)
            elif isinstance(effect, cards.Choose):
                self.choices(effect.choices, effect)
            elif which := getattr(effect, "which", ""):
                listed, words = _NAMES[type(effect)]
                known = [*words, *(entry.id for entry in getattr(self.contents, listed))]
                if which not in known:
                    mend = suggest(which, known, f"Add it under “{listed}”.")
                    self.reader.report(effect, f"“{which}” is not among the pack’s {listed}.", mend)
                elif isinstance(effect, _GIVING):
                    self.given.add(which)


def check(contents: Contents, reader: Reader, header: object) -> None:
    checking = _Check(contents, reader)
    checking.entries()
    for card in contents.cards:
        if card.choices:
            checking.choices(card.choices, card)
        for choice in card.choices:
            checking.effects(choice.do)
    for thing in contents.things:
        checking.effects(thing.rescue)
    for ending in contents.endings + contents.afterwords:
        checking.conditions(ending.when, ending)
    for name, holder in checking.needed.items():
        if name not in checking.given:
            reader.report(
                holder, f"“{name}” is needed, but no card gives it.", "Give it on some card.", warning=True
            )
    count, least = sum(card.copies for card in contents.cards), LEVELS["poor-worm"]
    if count < least.cards:
        message = f"The set is incomplete: {least.name} needs {least.cards} cards, and it has {count}."
        reader.report(header, message, "Add more, or play a shorter road.", warning=True)
