"""Memories: what is kept from one pilgrimage to the next."""

from collections.abc import Callable, Collection
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from dreadtable.controller.base import storable
from dreadtable.controller.finds import Name, found, known_as, tried
from dreadtable.controller.memory_merge import merged, merged_text
from dreadtable.controller.memory_updates import finds_of, memory_of, run_of, with_card, with_run
from dreadtable.controller.pilgrim import PilgrimController
from dreadtable.games.pilgrim.cards import Contents
from dreadtable.storage.memories import FILE_NAME, MemoriesError, read_book, update_book
from dreadtable.storage.memories_tables import Book
from dreadtable.views.memories import Find, Memory, Run
from dreadtable.views.pilgrim_catalogue import Catalogue

# For the carried notepad and for each note. It limits typing only: longer text is still read.
MAX_CHARACTERS = 1_000_000
# A pilgrimage that is left with fewer cards than this in its past is a false start.
_PROPER_START = 3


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
        # The open game's id, if it is a One Life that was opened at an earlier moment.
        self._behind = ""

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
        return {key: card for key, card in self._book.cards.items() if card.kind == "card"}

    @property
    def scenes(self) -> dict[str, Memory]:
        return {key: card for key, card in self._book.cards.items() if card.kind != "card"}

    def page(self, key: str) -> Memory | None:
        """A card or a scene."""
        return self._book.cards.get(key)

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

    @property
    def mark_walked(self) -> bool:
        return self._book.head.mark_walked

    @mark_walked.setter
    def mark_walked(self, marked: bool) -> None:
        self._book.head = replace(self._book.head, mark_walked=bool(marked))

    def marks(self, picture: str) -> bool:
        """Whether the table should mark this picture as walked before."""
        cards = self._book.cards.values()
        return bool(picture) and self.mark_walked and any(card.picture == picture for card in cards)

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

    def last_past(self, among: Collection[str] | None = None) -> list[str]:
        """Of the last pilgrimage among these cards. A false start counts only if there has been no other."""
        walks = [(run, [key for key in run.past if among is None or key in among]) for run in self.runs]
        proper = (
            past
            for run, past in walks
            if len(past) >= _PROPER_START or (run.fate != "unfinished" and len(past) == run.length)
        )
        return next(filter(None, (*proper, *(past for _, past in walks))), [])

    def found(self, listed: Catalogue, contents: Contents) -> dict[Name, Find]:
        return found(self._book.runs.values(), self._book.cards, listed, contents)

    def reopen(self, controller: PilgrimController) -> None:
        """Note whether this is a One Life from a copy, or from a file that is behind what was played."""
        runs, view = self._book.runs, controller.view()
        if run := runs.get(controller.id):
            behind = len(controller.history.journal) < run.furthest
        else:
            # A copy has an id of its own, so it is known by its deal and its past.
            past = tuple(controller.walked())
            behind = bool(past or view.present) and any(
                one.one_life and (one.seed, one.level, one.past[: len(past)]) == (view.seed, view.level, past)
                for one in runs.values()
            )
        self._behind = controller.id if behind else ""

    def rewound(self, controller: PilgrimController) -> bool:
        """Whether its One Life has been broken, or will be by the next move."""
        run = self._book.runs.get(controller.id)
        return self._behind == controller.id or bool(run and run.rewound)

    def as_it_stands(self, controller: PilgrimController) -> tuple[dict[str, Memory], Run | None]:
        """The cards that `remember` would change, and the pilgrimage as it would keep it."""
        known, view = self._book.cards, controller.view()
        chapters = [one for one in (*view.story, view.present) if one and one.kind != "use"]
        before = self._book.runs.get(controller.id)
        if not (chapters or before):
            return {}, None
        cards: dict[str, Memory] = {}
        new_cards, new_choices = (before.new_cards, before.new_choices) if before else (0, 0)
        for chapter in chapters:
            key, card = memory_of(controller, chapter)
            old = cards.get(key) or known.get(key)
            if (card := with_card(old, card)) != old:
                cards[key] = card
                new_cards += not old and card.kind == "card"
                new_choices += len(set(chapter.chosen) - self._tried(controller, key, old))
        finds = finds_of(controller, view)
        had = self.found(controller.catalogue, controller.world.contents) if finds else {}
        run = replace(
            run_of(controller, view, sum(one.kind == "card" for one in chapters)),
            finds=tuple(
                replace(one, first=bool(one.id or not one.road) and known_as(one) not in had) for one in finds
            ),
            new_cards=new_cards,
            new_choices=new_choices,
            rewound=self.rewound(controller),
        )
        changed = {key: card for key, card in cards.items() if card != known.get(key)}
        return changed, with_run(before or run, run)

    def tried(self, controller: PilgrimController, key: str) -> set[str]:
        """The keys of the choices that have been taken on a card or in a scene of this game."""
        return self._tried(controller, key, self.page(key))

    def _tried(self, controller: PilgrimController, key: str, card: Memory | None) -> set[str]:
        if not (card and card.outcomes):
            return set()
        listed = controller.catalogue
        entries = (one for one in listed.cards + listed.scenes if one.key == key)
        return next((tried(card, one) for one in entries), set(card.chosen))

    def remember(self, controller: PilgrimController) -> None:
        cards, run = self.as_it_stands(controller)
        self._book.cards.update(cards)
        runs = self._book.runs
        before, is_last = runs.get(controller.id), next(reversed(runs), None) == controller.id
        if run and not (before and is_last and replace(run, played=before.played) == before):
            runs.pop(controller.id, None)
            runs[controller.id] = run

    def clear(self) -> None:
        """Forget the cards, their notes, the pilgrimages and the notepad. The options stay as they are."""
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
