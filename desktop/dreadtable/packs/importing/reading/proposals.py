"""From what was seen on a Drawn to Evil card to what is written of it. Nothing in doubt is written."""

import re
from difflib import SequenceMatcher
from typing import cast

from msgspec.structs import replace

from dreadtable.games.evil.cards import Card
from dreadtable.games.evil.entries import LONGEST_NAME, entry_of, with_entry
from dreadtable.packs.editing.create import slug
from dreadtable.packs.importing.reading.findings import Finding
from dreadtable.views.evil import ASPECTS, CardEntry, Checked, Kind, kind_name
from dreadtable.views.print_review import Doubt

_ASPECT = "|".join(ASPECTS)
_CHECK = re.compile(rf"\b(?:check|roll|test)\W+(?:\w{{1,4}}\W+)?({_ASPECT})\b|\b({_ASPECT})\W+check\b", re.I)
# In a power, “your next Might check” is no call to make one.
_CALL = re.compile(rf"(?:^|[.!] )(?:check|make an?)\W+(?:\w\W+)?(?:{_ASPECT})\b", re.I)


def is_from_file(card_id: str, name: str) -> bool:
    """Whether the name is still the importer's. The id was made from it, and a new name leaves the id."""
    return re.fullmatch(rf"{slug(name, 'card')}(-\d+)?", card_id) is not None


def is_made_up(name: str) -> bool:
    return any(map(str.isdigit, name))


def _name(card: Card, finding: Finding) -> str:
    """A file's name that is much like the print is more likely to be spelt rightly."""
    alike = SequenceMatcher(None, card.name.casefold(), finding.name.casefold()).ratio()
    if not is_from_file(card.id, card.name) or alike >= (1 if is_made_up(card.name) else 0.85):
        return card.name
    return finding.name[:LONGEST_NAME] or card.name


def _checks(card: Card, finding: Finding) -> Checked:
    move = card.kind == "basic-move" or (card.kind == "unsorted" and finding.dark)
    if move and re.match(r"help\b", finding.name, re.I):
        return "help"
    rule = card.printed if move else card.printed_parts.get("ACTIVATE", "")
    named = {"".join(found).lower() for found in _CHECK.findall(rule)}
    if len(named) == 1 and (move or _CALL.search(rule)):
        return cast(Checked, named.pop())
    # The table then asks which aspect.
    return "any" if card.kind == "basic-move" else ""


def _seen(card: Card, finding: Finding) -> CardEntry:
    reason, weird, passion, soul, might = (value or 0 for value in finding.values)
    keywords = set(re.findall(r"(?m)^(ADDED|DRAWN|ACTIVATE):", finding.printed))
    return CardEntry(
        card.name,
        card.kind,
        card.copies,
        (reason, weird, passion, soul, might),
        stop=finding.symbol == "stop",
        skull=finding.symbol == "skull",
        added="ADDED" in keywords,
        drawn="DRAWN" in keywords,
        activate="ACTIVATE" in keywords or card.kind in ("role", "basic-move"),
        checks=_checks(card, finding),
    )


def _misfit(entry: CardEntry, finding: Finding) -> str:
    """Why the kind and the print do not agree, if they do not."""
    kind = kind_name(entry.kind)
    if entry.kind == "unsorted" or not finding.medallion:
        return ""
    if entry.in_a_deck == finding.dark:
        return f"{kind} cards are usually {'pale' if finding.dark else 'dark'}."
    if entry.kind == "base" and not (entry.stop or "symbol" in finding.doubts):
        return "Base cards have a Stop, and none was seen."
    if entry.kind in ("base", "background", "trait") and set(finding.values) == {0}:
        return f"{kind} cards usually have values, and none was seen."
    if entry.activate and entry.in_a_deck and not entry.usable:
        return "Only a Role, or an Ability with no values, can have an ACTIVATE."
    return ""


def proposed(card: Card, finding: Finding) -> tuple[CardEntry, tuple[Doubt, ...]]:
    """Once a card has been entered, by the reader or by hand, the pack has the last word."""
    name, doubts = _name(card, finding), []
    entry = _seen(card, finding) if card.unread else entry_of(card)
    if card.unread and entry.in_a_deck:
        seen = dict(zip(ASPECTS, finding.values, strict=True)) | {"symbol": finding.symbol, "keywords": ""}
        doubts = [Doubt(part, why, seen[part] is None) for part in seen if (why := finding.doubts.get(part))]
    if card.unread and (why := _misfit(entry, finding)):
        doubts.append(Doubt("kind", why))
    if finding.confirmed:
        return entry, tuple(doubts)
    if "name" in finding.doubts and (name != card.name or (is_made_up(name) and not finding.name)):
        doubts.append(Doubt("name", finding.doubts["name"]))
    return replace(entry, name=name), tuple(doubts)


def entered(card: Card, entry: CardEntry) -> Card:
    """An unsorted card keeps its ACTIVATE and its check, for when it has a kind that can use them."""
    if entry.kind != "unsorted":
        return with_entry(card, entry.tidied)
    likely: Kind = "basic-move" if entry.checks == "help" else "ability"
    return replace(with_entry(card, replace(entry, kind=likely).tidied), kind="unsorted")


def settled(card: Card, finding: Finding) -> Card:
    if finding.confirmed and not card.unread:
        return card
    card = replace(card, printed=card.printed or finding.printed, flavour=card.flavour or finding.flavour)
    entry, doubts = proposed(card, finding)
    parts = {doubt.part for doubt in doubts}
    name = card.name if "name" in parts else entry.name
    return replace(entered(card, entry) if card.unread and parts <= {"name"} else card, name=name)


def with_kind(card: Card, finding: Finding, kind: Kind) -> Card:
    """What the reader entered is entered afresh, to suit the kind. What the owner entered is kept."""
    blank = with_entry(card, CardEntry(card.name, card.kind, card.copies, unread=True))
    if card.unread or entry_of(settled(blank, finding)) == entry_of(card):
        return settled(replace(blank, kind=kind), finding)
    return entered(card, replace(entry_of(card), kind=kind))
