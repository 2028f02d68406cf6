"""Memories: what is kept from one pilgrimage to the next."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from dreadtable.controller.base import storable
from dreadtable.controller.memory_merge import merged, merged_text
from dreadtable.controller.memory_updates import memory_of, run_of, with_card, with_run
from dreadtable.controller.pilgrim import PilgrimController
from dreadtable.storage.memories import FILE_NAME, MemoriesError, read_book, update_book
from dreadtable.storage.memories_tables import Book
from dreadtable.views.memories import Memory, Run

# For the carried notepad and for each note. It limits typing only: longer text is still read.
MAX_CHARACTERS = 1_000_000


class Written(NamedTuple):
    """What came of writing `sent`. `stored` is what the file now holds, unless there was `trouble`."""

    sent: Book
    stored: Book | None = None
    trouble: str = ""
    notice: str = ""


class Memories:
    """Nothing here raises: `warning` tells of trouble. Changes are in memory until `flush`."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        # The book as last read or written. Only what differs from it is merged into the file.
        self._stored = Book()
        # Why Memories cannot be kept, until they can.
        self._trouble = ""
        # What was done about a damaged file.
        self._notice = ""
        # Why the last text typed was refused.
        self._refusal = ""

    @cached_property
    def _book(self) -> Book:
        try:
            self._stored, self._notice = read_book(self._path, self._stored)
        except MemoriesError as error:
            self._trouble = _not_kept(error)
        return self._stored.copy()

    @property
    def warning(self) -> str:
        # What is wrong with the file is not known until it has been read.
        _ = self._book
        return " ".join(filter(None, (self._refusal, self._trouble or self._notice)))

    @property
    def cards(self) -> dict[str, Memory]:
        """In the order they were first walked."""
        return dict(self._book.cards)

    @property
    def runs(self) -> list[Run]:
        """The most recently played first, whatever the clock said."""
        return list(reversed(self._book.runs.values()))

    @property
    def notepad(self) -> str:
        return self._book.notepad

    @notepad.setter
    def notepad(self, text: str) -> None:
        self.edit_notepad(self.notepad, text)

    def edit_notepad(self, before: str, after: str) -> bool:
        """Make in the carried notepad the edit that was made in a game's. False if it is refused."""
        text = self._edited("The notepad", before, after, self.notepad)
        if text is not None:
            self._book.notepad = text
        return text is not None

    @property
    def show_notes(self) -> bool:
        return self._book.head.show_notes

    @show_notes.setter
    def show_notes(self, shown: bool) -> None:
        self._book.head = replace(self._book.head, show_notes=bool(shown))

    def note_on(self, picture: str) -> str:
        """Cards that share a picture cannot be told apart when dealt, so it has all their notes."""
        if not (picture and self.show_notes):
            return ""
        notes = (card.note.strip() for card in self._book.cards.values() if card.picture == picture)
        return "\n".join(filter(None, notes))

    def write_note(self, key: str, text: str, shown: Memory | None = None) -> bool:
        """`shown` is the card as the typist saw it, in case it has changed since. False if it is refused."""
        card = self._book.cards.get(key)
        if card is None and shown:
            # Another copy has cleared Memories under the typist's hands.
            card = replace(shown, outcomes=(), note="")
        if card is None:
            return False
        note = self._edited("This note", (shown or card).note, text, card.note)
        if note is not None and note != card.note:
            self._book.cards[key] = replace(card, note=note)
        return note is not None

    def _edited(self, what: str, before: str, after: str, current: str) -> str | None:
        if len(after) <= max(MAX_CHARACTERS, len(before)):
            text = merged_text(storable(before), storable(after), current)
            if len(text) <= max(MAX_CHARACTERS, len(current)):
                self._refusal = ""
                return text
        self._refusal = (
            f"{what} is too long for Memories, which hold up to {MAX_CHARACTERS:,} characters of it. "
            "They keep it as it was until you shorten it."
        )
        return None

    def last_past(self) -> list[str]:
        return next((list(run.past) for run in self.runs), [])

    def remember(self, controller: PilgrimController) -> None:
        cards, runs, view = self._book.cards, self._book.runs, controller.view()
        chapters = (*view.past, *([view.present] if view.present and view.present.kind == "card" else []))
        for chapter in chapters:
            key, card = memory_of(controller, chapter)
            if (card := with_card(cards.get(key), card)) != cards.get(key):
                cards[key] = card
        before = runs.get(controller.id)
        if chapters or before:
            run = run_of(controller, view, len(chapters))
            run = with_run(before or run, run)
            is_last = next(reversed(runs), None) == controller.id
            if not (before and is_last and replace(run, played=before.played) == before):
                runs.pop(controller.id, None)
                runs[controller.id] = run

    def clear(self) -> None:
        """Forget the cards, their notes, the pilgrimages and the notepad. The option stays as it is."""
        self._book, self._refusal = self._book.cleared(), ""

    def flush(self) -> None:
        """Write this copy's changes, and take in those of other copies."""
        self.wrote(self.writing()())

    def writing(self) -> Callable[[], Written]:
        """A flush for another thread, while edits go on. Give `wrote` its result before the next one."""
        mine = self._book.copy()
        return partial(_write, self._path, self._stored, mine)

    def wrote(self, written: Written) -> None:
        self._trouble, self._notice = written.trouble, written.notice or self._notice
        if written.stored:
            self._book, self._stored = merged(written.sent, self._book, written.stored), written.stored


def _write(path: Path, stored: Book, mine: Book) -> Written:
    changed = mine != stored or list(mine.runs) != list(stored.runs)
    # It came from the backup or from format 1.
    unwritten = not stored.head.revision and stored != Book()
    try:
        if changed or unwritten:
            book, notice = update_book(path, stored, partial(merged, stored, mine))
        else:
            book, notice = read_book(path, stored)
    except MemoriesError as error:
        return Written(mine, trouble=_not_kept(error))
    return Written(mine, book, notice=notice)


def _not_kept(error: MemoriesError) -> str:
    return f"Memories are not being kept. {error}"
