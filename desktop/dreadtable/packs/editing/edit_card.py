"""Changing one card in an author's own file, and leaving the rest of it as they typed it."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from textwrap import indent

import yaml
from msgspec.structs import fields

from dreadtable import folders
from dreadtable.core.cards import Written
from dreadtable.core.text import DecodedText, decode_text
from dreadtable.packs.loading.folder import find_pack, is_zip
from dreadtable.packs.loading.pack import Pack, read_words
from dreadtable.packs.parsing.encoder import as_yaml, is_default
from dreadtable.packs.parsing.syntax_errors import LOADER
from dreadtable.packs.problems import PackError
from dreadtable.packs.staging import staged_file, writing_to

# Never rewritten: a loaded card has picture ids here, and not the paths that its file gives.
_KEPT = ("id", "picture", "reverse")
_LOCK_SECONDS = 2
Changes = Mapping[str, object] | Written


def rewrite_card(folder: Path, card_id: str, changes: Changes) -> None:
    """Save an edit to one card. Its other keys, other cards and comments stay as they are.

    `changes` is the edited card (whose id and pictures are ignored), or the keys to set as an author writes
    them, with None to take one out. Raises PackError, having written nothing, if the edit would bring a new
    error into the pack or change another card.
    """
    rewrite_cards(folder, {card_id: changes})


def rewrite_cards(folder: Path, changes: Mapping[str, Changes]) -> None:
    """The same for several cards, by their ids. Each file is written once, whole or not at all."""
    refuse_a_zip(folder)
    with writing_to(folder), _locked(home := find_pack(folder)):
        _rewrite(home, changes)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Keeps other running copies from editing the pack. The lock is not in the author's own folder."""
    # Slow to import, and every Drawn to Evil game loads this module.
    from filelock import FileLock, Timeout

    name = sha256(bytes(folder.resolve())).hexdigest()[:20]
    try:
        with FileLock(folders.pack_locks() / f"{name}.lock", timeout=_LOCK_SECONDS):
            yield
    except Timeout:
        raise PackError.at(folder, 1, "Another Dreadtable is editing this pack.", "Try again.") from None


def refuse_a_zip(path: Path) -> None:
    """An edit would go into the folder where it was unpacked, and be thrown away with it."""
    if is_zip(path):
        raise PackError.at(path, 1, "A pack cannot be edited inside its zip.", "Add it to your packs first.")


def _rewrite(folder: Path, changes: Mapping[str, Changes]) -> None:
    before = read_words(folder)
    cards, edits = _cards(before), dict[Path, dict[str, Mapping[str, object]]]()
    for card_id, change in changes.items():
        if card_id not in cards:
            before.refuse_errors()
            raise PackError.at(folder, 1, f"The pack has no card “{card_id}”.", "Open the pack again.")
        if keys := differences(cards[card_id], change) if isinstance(change, Written) else change:
            edits.setdefault(before.places[card_id][0], {})[card_id] = keys
    for file, some in edits.items():
        before = _rewrite_file(folder, before, file, some)


def _rewrite_file(folder: Path, before: Pack, file: Path, edits: Mapping[str, Mapping[str, object]]) -> Pack:
    line = before.places[next(iter(edits))][1]
    data = file.read_bytes()

    def must_be_unchanged() -> None:
        # A text editor does not take the lock.
        if file.read_bytes() != data:
            raise PackError.at(file, line, "The file was changed meanwhile.", "Try again.")

    with staged_file(file, must_be_unchanged) as draft:
        try:
            draft.write_bytes(_edited(data, [(before.places[one][1], one, edits[one]) for one in edits]))
        except (yaml.YAMLError, LookupError, UnicodeError):
            before.refuse_errors()
            raise _by_hand(file, line, "This card is written in a way that cannot be edited here.") from None
        after = read_words(folder, {file: draft})
        known = {error.message for error in before.errors}
        if errors := [error for error in after.errors if error.message not in known]:
            raise PackError(errors)
        if _cards(before) | dict.fromkeys(edits) != _cards(after) | dict.fromkeys(edits):
            raise _by_hand(file, line, "Other cards borrow from this one, and would change with it.")
    return after


def _by_hand(file: Path, line: int, message: str) -> PackError:
    return PackError.at(file, line, message, "Change it in a text editor.")


def _cards(pack: Pack) -> dict[str, Written]:
    return {card.id: card for card in pack.contents.cards} if pack.contents else {}


def differences(old: Written, new: Written) -> dict[str, object]:
    return {
        one.encode_name: None if is_default(one, value) else value
        for one in fields(new)
        if one.name not in _KEPT and (value := getattr(new, one.name)) != getattr(old, one.name)
    }


def _edited(data: bytes, edits: list[tuple[int, str, Mapping[str, object]]]) -> bytes:
    """Each edit is a card's line, its id and its keys."""
    decoded = decode_text(data)
    text = decoded.text
    ending = found[0] if (found := re.search(r"\r\n|\r|\n", text)) else "\n"
    text = re.sub(r"\r?\r\n|\r", "\n", text)
    # From the end, so that the lines of the rest stay as they are.
    for line, card_id, keys in sorted(edits, key=lambda edit: -edit[0]):
        rest = text.split("\n", line - 1)[-1]
        # A card that opens its line can be parsed from there, which saves reading the file for every key.
        start = len(text) - len(rest) if re.match(r" *- id:", rest) else 0
        head, text = text[:start], text[start:]
        for key, value in keys.items():
            text = _set(text, 1 if start else line, card_id, key, value, decoded)
        text = head + text
    return decoded.byte_order_mark + text.replace("\n", ending).encode(decoded.encoding)


def _as_yaml(key: str, value: object, decoded: DecodedText, *, one_line: bool = False) -> str:
    """A file keeps its encoding, and letters that the encoding lacks are written as escapes."""
    written = as_yaml({key: value}, one_line=one_line)
    try:
        written.encode(decoded.encoding)
    except UnicodeError:
        return as_yaml({key: value}, one_line=one_line, escaped=True)
    return written


def _set(text: str, line: int, card_id: str, key: str, value: object, decoded: DecodedText) -> str:
    flow, pairs = _card(re.sub("[\xa0\x85\u2028\u2029]", " ", text), line, card_id)
    column = pairs["id"][2]
    # With a merge key, deleting the key would inherit a value, so it is blanked instead.
    if value is None and "<<" not in pairs and not flow:
        if key not in pairs:
            return text
        start, end, _ = pairs[key]
        if not text[start - column : start].strip():
            return text[: start - column - 1] + text[_line_end(text, end) :]
    if flow:
        written, separator = _as_yaml(key, value, decoded, one_line=True).strip()[1:-1], ", "
    else:
        written, separator = indent(_as_yaml(key, value, decoded), " " * column).strip(), "\n" + " " * column
    if key in pairs:
        start, end, _ = pairs[key]
        return text[:start] + written + text[end:]
    end = max(end for _, end, _ in pairs.values())
    end = end if flow else _line_end(text, end)
    return text[:end] + separator + written + text[end:]


def _line_end(text: str, index: int) -> int:
    return found if (found := text.find("\n", index)) >= 0 else len(text)


def _card(text: str, line: int, card_id: str) -> tuple[bool, dict[str, tuple[int, int, int]]]:
    """Whether the card is in braces, and where each of its keys starts, its value ends, and its column."""
    opened: list[tuple[bool, int, list[tuple[str, int, int, int]]]] = [(False, 0, [])]
    end = 0
    for event in yaml.parse(text, Loader=LOADER):
        first, last = event.start_mark, event.end_mark
        assert first and last
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((bool(event.flow_style), first.line + 1, []))
        elif isinstance(event, yaml.ScalarEvent | yaml.AliasEvent):
            end = first.index + len(text[first.index : last.index].rstrip())
            opened[-1][2].append((getattr(event, "value", ""), first.index, end, first.column))
        elif isinstance(event, yaml.CollectionEndEvent):
            flow, begins, items = opened.pop()
            # A block ends where the next thing starts, which is past any comments in between.
            end = last.index if flow else end
            if begins == line and len(items) % 2 == 0:
                pairs = list(zip(items[::2], items[1::2], strict=True))
                if any((key[0], value[0].strip()) == ("id", card_id) for key, value in pairs):
                    return flow, {key[0]: (key[1], value[2], key[3]) for key, value in pairs}
            opened[-1][2].append(("", end, end, 0))
    raise LookupError(card_id)
