"""Mistakes in a Drawn to Evil pack that no single field shows."""

from collections import Counter

from dreadtable.games.evil import cards
from dreadtable.games.evil.cards import FULL_SET, GROUPS, Card, Contents, every_effect
from dreadtable.packs.problems import suggest
from dreadtable.packs.reader import Reader
from dreadtable.views.evil import kind_name
from dreadtable.views.table import listed

_BASE_NAMES = ("understanding", "devotion", "pleasure", "rest", "resolve")


def check(contents: Contents, reader: Reader, header: object) -> None:
    names = {*GROUPS, *FULL_SET, *_BASE_NAMES, *(card.name.casefold() for card in contents.cards)}
    for card in contents.cards:
        _check_card(card, names, reader)
    have: Counter[str] = Counter()
    for card in contents.cards:
        have[card.kind] += card.copies
    short = [
        f"{have[kind]} of {count} {kind_name(kind)}" for kind, count in FULL_SET.items() if have[kind] < count
    ]
    if short:
        mend = "Add the rest, or play it together with another pack."
        reader.report(header, f"The set is incomplete: it has {listed(short)} cards.", mend, warning=True)


def _check_card(card: Card, names: set[str], reader: Reader) -> None:
    usable = card.goes_to_tableau or card.kind == "basic-move"
    if card.activate and not usable:
        message = f"{card.name} never lies in a tableau, so it cannot be activated."
        reader.report(card.activate, message, "Use “drawn”, or make it an Ability with no values.")
    if usable and not card.activate:
        message = f"{card.name} has no ACTIVATE, so it will be played by hand."
        reader.report(card, message, "Add “activate”.", warning=True)
    if card.help and card.kind != "basic-move":
        reader.report(card, "Only a Basic Move can be Help.", "Take out “help”.")
    for instruction in card.instructions.values():
        for effect in every_effect(instruction.do):
            which = effect.per if isinstance(effect, cards.Boost) else getattr(effect, "which", "")
            if which and which.casefold() not in names:
                mend = suggest(
                    which, sorted(names), "Name a card of this pack, a kind, or a group such as “any”."
                )
                reader.report(effect, f"“{which}” is no card, kind or group.", mend)
            if isinstance(effect, cards.Help) and not card.help:
                reader.report(effect, "“help” belongs on the Help move.", "Use “ally” and “boost”.")
            if isinstance(effect, cards.MakeCheck) and effect.partial_at > effect.full_at:
                reader.report(effect, "A partial success needs more than a full one.", "Lower “partial-at”.")
            if isinstance(effect, cards.MakeCheck) and instruction is not card.activate:
                reader.report(effect, "Only ACTIVATE can make a check.", "Move it under “activate”.")
            if isinstance(effect, cards.Choose | cards.Pick) and not effect.options:
                reader.report(effect, "There is nothing to choose from.", "List the options.")
