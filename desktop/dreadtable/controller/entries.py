"""Saving what is entered about Drawn to Evil cards into their packs: from the quick editor, and from play."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from dreadtable import folders
from dreadtable.core.errors import Refused
from dreadtable.games.evil.cards import Card, Contents
from dreadtable.games.evil.effect_rows import instruction_rows, with_rows
from dreadtable.games.evil.entries import checked, entry_of, presumed, with_entry, written
from dreadtable.games.evil.view import whole_card
from dreadtable.packs.editing.edit_card import refuse_a_zip, rewrite_card
from dreadtable.packs.loading.listing import HEADER, list_packs
from dreadtable.packs.loading.pack import read_pack, read_words
from dreadtable.packs.problems import PackError
from dreadtable.storage.pictures import PictureError, keep_picture
from dreadtable.views.effect_rows import EffectsView, Row
from dreadtable.views.evil import CardEntry, EntryView
from dreadtable.views.table import DRAWN_TO_EVIL

# One thread, so that edits of a file never overlap. Python waits for it before exiting.
WRITER = ThreadPoolExecutor(1, "pack-writer")


def _save(
    folder: Path, card_id: str, entry: CardEntry, edit: Callable[[Card], Card] = lambda card: card
) -> str:
    """What went wrong, or nothing. The card is read afresh, since its file may have been edited meanwhile."""
    try:
        pack = read_words(folder)
        cards = pack.contents.cards if isinstance(pack.contents, Contents) else ()
        card = next((card for card in cards if card.id == card_id), None)
        if card is None:
            pack.refuse_errors()
            raise Refused("It is no longer there.")
        rewrite_card(folder, card_id, edit(with_entry(card, checked(card, entry))))
    except PackError as error:
        cause = f"{error.problems[0].message} {error.problems[0].mend}"
    except Refused as refusal:
        cause = str(refusal)
    except OSError as error:
        cause = f"{error.strerror}."
    else:
        return ""
    return f"{entry.name} could not be saved in its pack. {cause}"


class PackEntries:
    """A pack that is open in the quick editor. Raises PackError if it cannot be edited."""

    def __init__(self, folder: Path) -> None:
        refuse_a_zip(folder)
        pack = read_pack(folder)
        if not isinstance(pack.contents, Contents):
            pack.refuse_errors()
            raise PackError.at(folder / HEADER, 1, "This is not a Drawn to Evil pack.", "Choose one that is.")
        if folders.bundled_pack_id(pack.folder):
            raise PackError.at(folder, 1, "The bundled cards cannot be edited.", "Edit a copy of them.")
        self.name = pack.name
        self._pack, self._cards = pack, list(pack.contents.cards)
        self.entries = [entry_of(card) for card in self._cards]
        self._saves: dict[int, Future[str]] = {}

    def view(self, place: int, kind_of: CardEntry | None = None) -> EntryView:
        """An unread card comes with what its kind usually has. If unsorted, it takes `kind_of`'s kind."""
        card, entry = self._cards[place], self.entries[place]
        for picture in (card.picture, card.reverse):
            if picture in self._pack.pictures and folders.picture_file(picture) is None:
                # Without its copy a picture shows as a placeholder, and the card can still be entered.
                with suppress(PictureError):
                    keep_picture(self._pack.pictures[picture])
        if kind_of and entry.kind == "unsorted":
            entry = replace(entry, kind=kind_of.kind)
        shown = whole_card(card.id, with_entry(card, entry))
        return EntryView(shown, presumed(entry), written(card), card.reverse)

    def change(self, place: int, entry: CardEntry) -> None:
        """Raises Refused. The pack is written on another thread."""
        if entry.unread:
            # What was only presumed is not saved.
            entry = replace(self.entries[place], name=entry.name, kind=entry.kind, copies=entry.copies)
        entry = checked(self._cards[place], entry)
        if entry != self.entries[place]:
            self.entries[place] = entry
            self._send(place)

    def effects(self, place: int) -> EffectsView:
        named = {
            card.id: one.name
            for card, one in zip(self._cards, self.entries, strict=True)
            if one.kind == "base"
        }
        card = with_entry(self._cards[place], self.entries[place])
        return EffectsView(tuple(instruction_rows(card, named)), named)

    def next_suggestion(self, place: int) -> int | None:
        """The first card after this one whose words suggest effects that it lacks."""
        later = range(place + 1, len(self.entries))
        return next(
            (one for one in later if any(part.suggested for part in self.effects(one).instructions)), None
        )

    def attach(self, place: int, rows: Mapping[str, Sequence[Row]]) -> None:
        """Gives its instructions these effects, and waits until they are in the pack. Raises Refused."""
        edit, entry = partial(with_rows, rows=rows), self.entries[place]
        card = edit(with_entry(self._cards[place], entry))
        if trouble := WRITER.submit(_save, self._pack.folder, card.id, entry, edit).result():
            raise Refused(trouble)
        self._cards[place], self.entries[place] = card, entry_of(card)

    def _send(self, place: int) -> None:
        if place in self._saves:
            self._saves[place].cancel()
        self._saves[place] = WRITER.submit(
            _save, self._pack.folder, self._cards[place].id, self.entries[place]
        )

    @property
    def unfinished(self) -> list[Future[str]]:
        return [save for save in self._saves.values() if not save.done()]

    @property
    def troubles(self) -> dict[int, str]:
        return {place: save.result() for place, save in self._saves.items() if save.done() and save.result()}

    def try_again(self) -> None:
        for place in self.troubles:
            self._send(place)


class Homes:
    """Finds the packs that a game's cards came from, by searching the library: a save names no folder."""

    def __init__(self, cards: Mapping[str, Card], entered: Mapping[str, CardEntry]) -> None:
        self._cards = cards
        self._sent = dict(entered)
        self._saves: list[Future[str]] = []
        self._found: dict[str, list[tuple[Path, Card]]] = {}
        self._search = WRITER.submit(self._find)

    def look_again(self) -> None:
        if self._search.done():
            self._search = WRITER.submit(self._find)

    def _find(self) -> None:
        keys: dict[tuple[str, str, str], list[str]] = {}
        for key, card in self._cards.items():
            keys.setdefault(_likeness(card), []).append(key)
        found: dict[str, list[tuple[Path, Card]]] = {}
        for folder, card in _library():
            for key in keys.get(_likeness(card), ()):
                found.setdefault(key, []).append((folder, card))
        self._found = found

    def known(self, key: str) -> CardEntry | None:
        """What was entered for a card before an undo, or in its pack since this game began."""
        read = (entry_of(card) for _, card in self._found.get(key, ()) if not card.unread)
        entry = self._sent.get(key) or next(read, None)
        return replace(entry, copies=self._cards[key].copies) if entry and not entry.unread else None

    def keep(self, entered: Mapping[str, CardEntry]) -> None:
        """Write back whatever is new. A card that is only played unread stays unread."""
        for key, entry in entered.items():
            if not entry.unread and self._sent.get(key) != entry:
                self._sent[key] = entry
                self._saves.append(WRITER.submit(self._write, key, entry))

    def _write(self, key: str, entry: CardEntry) -> str:
        homes = [(folder, card) for folder, card in self._found.get(key, ()) if _still_in(folder, card)]
        troubles = [_save(folder, card.id, replace(entry, copies=card.copies)) for folder, card in homes]
        return next(filter(None, troubles), "")

    @property
    def busy(self) -> bool:
        return bool(self._saves)

    @property
    def unreported(self) -> list[Future[str]]:
        return list(self._saves)

    def news(self) -> list[str]:
        """Each failure, once."""
        done = [save for save in self._saves if save.done()]
        self._saves = [save for save in self._saves if save not in done]
        return [f"{save.result()} This game keeps its values." for save in done if save.result()]


def _likeness(card: Card) -> tuple[str, str, str]:
    """Many packs have a “card-1”, but a picture's id is its content."""
    return card.id, card.kind, card.picture or card.name


def _still_in(folder: Path, card: Card) -> bool:
    """Another pack may have taken the folder since. One that cannot be read is tried, so as to say why."""
    with suppress(OSError):
        if not folder.is_dir():
            return False
    contents = read_pack(folder).contents
    now = next((one for one in contents.cards if one.id == card.id), card) if contents else card
    return (now.kind, now.picture) == (card.kind, card.picture)


def _library() -> Iterator[tuple[Path, Card]]:
    for listed in list_packs():
        if listed.game == DRAWN_TO_EVIL:
            pack = read_pack(listed.folder)
            if isinstance(pack.contents, Contents):
                yield from ((pack.folder, card) for card in pack.contents.cards)
