"""Memories: what is kept from one pilgrimage to the next."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from dreadtable.controller.base import storable
from dreadtable.controller.memory_updates import memory_of, run_of, with_card, with_run
from dreadtable.controller.pilgrim import PilgrimController
from dreadtable.core.files import reason
from dreadtable.core.locks import turn_to_write
from dreadtable.storage.files import set_aside
from dreadtable.storage.memories import (
    FILE_NAME,
    Book,
    MemoriesError,
    NotMemories,
    blank_book,
    read_backup,
    read_book,
    write_book,
)
from dreadtable.views.memories import Memory, Run

Edit = tuple[str, Callable[[Book], object]]


class Written(NamedTuple):
    """What came of a write. `book` is what the file now holds, unless there was `trouble`."""

    edits: list[Edit]
    book: Book | None = None
    trouble: str = ""
    set_aside: str = ""


class Memories:
    """Nothing here raises: `warning` tells of trouble. Changes are in memory until `flush`."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        # Unwritten changes are made again on the file as it then is, so another copy's are not lost.
        self._edits: list[Edit] = []
        self._trouble = ""
        self._set_aside = ""

    @cached_property
    def _book(self) -> Book:
        try:
            return read_book(self._path)
        except NotMemories as error:
            backup = read_backup(self._path)
            start = "go back to their last good copy" if backup else "start afresh"
            self._trouble = f"Memories {start}. {error} It will be kept under another name."
            return backup or blank_book()
        except MemoriesError as error:
            self._trouble = f"Memories are not being kept. {error}"
        return blank_book()

    @property
    def warning(self) -> str:
        # What is wrong with the file is not known until it has been read.
        _ = self._book
        return self._trouble or self._set_aside

    @property
    def cards(self) -> dict[str, Memory]:
        """In the order they were first walked."""
        return dict(self._book.cards)

    @property
    def runs(self) -> list[Run]:
        """The most recently played first."""
        return sorted(self._book.runs.values(), key=lambda run: run.played)[::-1]

    @property
    def notepad(self) -> str:
        return self._book.notepad

    @notepad.setter
    def notepad(self, text: str) -> None:
        if (text := storable(text)) != self.notepad:
            self._edit(lambda book: setattr(book, "notepad", text), "notepad")

    @property
    def show_notes(self) -> bool:
        return self._book.show_notes

    @show_notes.setter
    def show_notes(self, shown: bool) -> None:
        if shown != self.show_notes:
            self._edit(lambda book: setattr(book, "show_notes", bool(shown)), "option")

    def note_on(self, picture: str) -> str:
        """Cards that share a picture cannot be told apart when dealt, so it has all their notes."""
        if not (picture and self.show_notes):
            return ""
        notes = (card.note.strip() for card in self._book.cards.values() if card.picture == picture)
        return "\n".join(filter(None, notes))

    def write_note(self, key: str, text: str) -> None:
        card, note = self._book.cards.get(key), storable(text)
        if card is not None and note != card.note:
            self._edit(partial(_annotate, key, card, note), f"note {key}")

    def last_past(self) -> list[str]:
        return next((list(run.past) for run in self.runs), [])

    def remember(self, controller: PilgrimController) -> None:
        view = controller.view()
        chapters = (*view.past, *([view.present] if view.present else []))
        for chapter in chapters:
            key, card = memory_of(controller, chapter)
            known = self._book.cards.get(key)
            if with_card(known, card) != known:
                self._edit(partial(_add_card, key, card))
        before = self._book.runs.get(controller.id)
        if chapters or before:
            run = run_of(controller, view, len(chapters))
            if before is None or replace(with_run(before, run), played=before.played) != before:
                self._edit(partial(_add_run, controller.id, run))

    def clear(self) -> None:
        """Forget the cards, their notes, the pilgrimages and the notepad. The option stays as it is."""
        self._edit(_forget)

    def flush(self) -> None:
        self.wrote(self.writing()())

    def writing(self) -> Callable[[], Written]:
        """A write that another thread may make, while edits go on here. Give its result to `wrote`."""
        return partial(_write, self._path, list(self._edits), _copy(self._book))

    def wrote(self, written: Written) -> None:
        if not written.edits:
            return
        self._trouble, self._set_aside = written.trouble, written.set_aside or self._set_aside
        if written.book:
            made = set(map(id, written.edits))
            self._book, self._edits = written.book, [edit for edit in self._edits if id(edit) not in made]
            for _, edit in self._edits:
                edit(self._book)
        elif written.set_aside:
            # All that this copy remembers must go into the new file, although the first write failed.
            self._edits = [("", partial(_restore, _copy(self._book)))]

    def _edit(self, edit: Callable[[Book], object], name: str = "") -> None:
        """An edit with a name supersedes the last of that name, so that typing does not pile them up."""
        edit(self._book)
        self._edits = [*(old for old in self._edits if not name or old[0] != name), (name, edit)]


def _write(path: Path, edits: list[Edit], whole: Book) -> Written:
    written = Written(edits)
    if not edits:
        return written
    try:
        with turn_to_write(path.parent):
            try:
                book = read_book(path)
            except NotMemories as error:
                written = written._replace(set_aside=f"{error} It was kept as {set_aside(path).name}.")
            if not path.exists():
                # Whether it was set aside or has vanished, this copy still remembers everything.
                book, edits = whole, []
            for _, edit in edits:
                edit(book)
            write_book(path, book)
    except MemoriesError as error:
        return written._replace(trouble=f"Memories are not being kept. {error}")
    except OSError as error:
        trouble = f"Memories are not being kept. {path} could not be written: {reason(error)}."
        return written._replace(trouble=trouble)
    return written._replace(book=book)


def _copy(book: Book) -> Book:
    return replace(book, cards={**book.cards}, runs={**book.runs})


def _add_card(key: str, card: Memory, book: Book) -> None:
    book.cards[key] = with_card(book.cards.get(key), card)


def _add_run(key: str, run: Run, book: Book) -> None:
    # Moved to the end, which settles the order of two runs played in one tick of the clock.
    book.runs[key] = with_run(book.runs.pop(key, run), run)


def _annotate(key: str, card: Memory, note: str, book: Book) -> None:
    book.cards[key] = replace(book.cards.get(key, card), note=note)


def _forget(book: Book) -> None:
    book.cards, book.runs, book.notepad = {}, {}, ""


def _restore(whole: Book, book: Book) -> None:
    book.cards, book.runs = whole.cards | book.cards, whole.runs | book.runs
    book.notepad, book.show_notes = whole.notepad, whole.show_notes
