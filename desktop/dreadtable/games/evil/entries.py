"""Between a card and its entry, which says less: whatever the entry cannot say is left as it was."""

from msgspec.structs import replace

from dreadtable.core.errors import Refused
from dreadtable.games.evil.cards import HARM_KINDS, Card, Help, Instruction, MakeCheck
from dreadtable.views.evil import ASPECTS, CardEntry, Checked

LONGEST_NAME = 200
_HELP = MakeCheck("any", full=(Help(2),), partial=(Help(1),))


def entry_of(card: Card) -> CardEntry:
    check = card.check or MakeCheck("any")
    checks: Checked = "help" if card.help else check.aspect if card.check else ""
    reason, weird, passion, soul, might = (card.values.get(aspect, 0) for aspect in ASPECTS)
    return CardEntry(
        name=card.name,
        kind=card.kind,
        copies=card.copies,
        values=(reason, weird, passion, soul, might),
        stop=card.stop,
        skull=card.skull,
        added=card.added is not None,
        drawn=card.drawn is not None,
        activate=card.activate is not None,
        checks=checks,
        full_at=check.full_at,
        partial_at=check.partial_at,
        unread=card.unread,
    )


def presumed(entry: CardEntry) -> CardEntry:
    """An unread card, with what every card of its kind has."""
    if not entry.unread:
        return entry
    return replace(
        entry,
        stop=entry.stop or entry.kind == "base",
        skull=entry.skull or entry.kind in HARM_KINDS,
        activate=entry.activate or entry.usable,
        checks=entry.checks or ("any" if entry.kind == "basic-move" else ""),
    )


def written(card: Card) -> tuple[str, ...]:
    """The parts of its entry that stand for an author's text or effects, and so cannot be switched off."""
    parts = [keyword.lower() for keyword, one in card.instructions.items() if one.text or one.do]
    check = card.check
    if check and replace(check, aspect="any", full_at=2, partial_at=0) not in (MakeCheck("any"), _HELP):
        parts.append("checks")
    elif check and card.activate == Instruction(do=(check,)):
        parts.remove("activate")
    return tuple(parts)


def entry_fault(card: Card, entry: CardEntry) -> str:
    """Why the card cannot be so, if it cannot."""
    if not entry.name.strip():
        return "Give the card a name."
    if len(entry.name) > max(LONGEST_NAME, len(card.name)):
        return f"A name has at most {LONGEST_NAME} letters."
    if entry.partial_at > entry.full_at:
        return "A partial success cannot need more than a full one. Lower it, or raise the other."
    if entry.checks == "help" and entry.kind != "basic-move":
        return "Only a Basic Move can be Help."
    kept = written(card)
    if "checks" in kept and (not entry.checks or (entry.checks == "help") != card.help):
        return "This card’s check has effects of its own. Change that in the pack’s files."
    if "activate" in kept and entry_of(card).usable and not entry.usable and entry.kind != "unsorted":
        return "This card has an ACTIVATE, so it must be a Role, a Basic Move or an Ability with no values."
    return ""


def checked(card: Card, entry: CardEntry) -> CardEntry:
    """Raises Refused."""
    entry = replace(entry, name=" ".join(entry.name.split()))
    if fault := entry_fault(card, entry):
        raise Refused(fault)
    return entry


def with_entry(card: Card, entry: CardEntry) -> Card:
    kept = written(card)

    def flagged(keyword: str, wanted: bool) -> Instruction | None:
        was: Instruction | None = getattr(card, keyword)
        return was if keyword in kept else Instruction() if wanted else None

    activate = flagged("activate", entry.usable and (entry.activate or bool(entry.checks)))
    values = {aspect: value for aspect, value in zip(ASPECTS, entry.values, strict=True) if value}
    return replace(
        card,
        name=entry.name,
        kind=entry.kind,
        copies=entry.copies,
        values=values,
        stop=entry.stop,
        skull=entry.skull,
        added=flagged("added", entry.added),
        drawn=flagged("drawn", entry.drawn),
        activate=_with_check(activate, card, entry) if activate else None,
        help=entry.checks == "help",
        unread=entry.unread,
    )


def _with_check(instruction: Instruction, card: Card, entry: CardEntry) -> Instruction:
    old, new = card.check, []
    if entry.checks:
        plain = _HELP if entry.checks == "help" else MakeCheck("any")
        check = old if old and "checks" in written(card) else plain
        aspect = check.aspect if entry.checks == "help" else entry.checks
        new.append(replace(check, aspect=aspect, full_at=entry.full_at, partial_at=entry.partial_at))
    effects = list(instruction.do)
    place = effects.index(old) if old in effects else len(effects)
    return replace(instruction, do=(*effects[:place], *new, *effects[place + 1 :]))
