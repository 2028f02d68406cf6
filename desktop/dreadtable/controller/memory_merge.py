"""Joining the changes made in one place to Memories that have also changed in another."""

from collections import Counter

from msgspec.structs import replace

from dreadtable.controller.memory_updates import with_card, with_run
from dreadtable.storage.memories_tables import Book
from dreadtable.views.memories import Memory


def merged_text(base: str, mine: str, theirs: str) -> str:
    """`theirs`, with the lines that were added and removed between `base` and `mine`.

    A line that both changed is kept both ways. Lines are counted, not just matched, so that a half-typed
    line which happens to equal one of theirs does not take it along when it changes again.
    """
    if theirs == base:
        return mine
    old, new, lines = (text.split("\n") if text else [] for text in (base, mine, theirs))
    unmatched, added = Counter(old), []
    for line in new:
        if unmatched[line]:
            unmatched[line] -= 1
        else:
            added.append(line)
    removed = set()
    for place in reversed(range(len(lines))):
        if unmatched[lines[place]]:
            unmatched[lines[place]] -= 1
            removed.add(place)
    kept = [line for place, line in enumerate(lines) if place not in removed]
    at = min(removed, default=len(kept))
    return "\n".join([*kept[:at], *added, *kept[at:]])


def merged(base: Book, mine: Book, theirs: Book) -> Book:
    """`theirs`, with the changes between `base` and `mine`."""
    book = theirs.copy()
    if mine.head.times_cleared != base.head.times_cleared:
        base, book = base.cleared(), book.cleared()
    for option in ("show_notes", "mark_walked"):
        if getattr(mine.head, option) != getattr(base.head, option):
            book.head = replace(book.head, **{option: getattr(mine.head, option)})
    book.notepad = merged_text(base.notepad, mine.notepad, book.notepad)
    for key, card in mine.cards.items():
        if card is not base.cards.get(key):
            book.cards[key] = _merged_card(base.cards.get(key), card, book.cards.get(key))
    for key, run in mine.runs.items():
        if run is not base.runs.get(key):
            other = book.runs.pop(key, None)
            book.runs[key] = run if other is None or other == base.runs.get(key) else with_run(other, run)
    return book


def _merged_card(base: Memory | None, mine: Memory, theirs: Memory | None) -> Memory:
    if theirs == base:
        return mine
    # Only the new outcomes, since the other copy may have cleared the rest.
    new = tuple(outcome for outcome in mine.outcomes if not base or outcome not in base.outcomes)
    chosen = tuple(key for key in mine.chosen if not base or key not in base.chosen)
    note = merged_text(base.note if base else "", mine.note, theirs.note if theirs else "")
    return replace(with_card(theirs, replace(mine, outcomes=new, chosen=chosen)), note=note)
