"""One row of a spreadsheet as a card of either game. Its pictures are still the names in its cells."""

import re
from itertools import islice
from typing import cast, get_args

from msgspec.structs import replace

from dreadtable.games.evil.cards import Card, Instruction
from dreadtable.games.evil.entries import LONGEST_NAME, entry_of, with_entry
from dreadtable.games.pilgrim.cards import Encounter
from dreadtable.packs.importing.sheets.columns import HeadedSheet, Row
from dreadtable.packs.importing.sheets.headings import AMBIENCE_HEADINGS, bare
from dreadtable.packs.problems import nearest
from dreadtable.views.evil import ASPECTS, GM_KINDS, CardEntry, Checked, Kind
from dreadtable.views.sound import AMBIENCE_TITLES, Ambience, ambience_named

KINDS = {
    bare(word): kind
    for kind in get_args(Kind)
    for word in (kind, f"{kind}s", f"{kind} card", re.sub("y$", "ies", kind))
} | {"move": "basic-move", "moves": "basic-move", "blesses": "bless", "gear": "ability", "power": "ability"}
_CHECKED = {word: word for word in get_args(Checked) if word}
_AMBIENCES = {bare(word): name for name, title in AMBIENCE_TITLES.items() for word in (name, title)}
_KEYWORDS = ("added", "drawn", "activate")
# In capitals with a colon anywhere; at the start of a line, either will do.
_KEYWORD = re.compile(r"(?m)(\b{0}(?= *:)|^{0}\b|^(?i:{0})(?= *:)) *:?".format("(?:ADDED|DRAWN|ACTIVATE)"))
_WORDS = ("text", "flavour", "motivation", "impulse", "twist")
_USABLE = "Only a Role, a Basic Move or an Ability with no values"


def _name(row: Row, place: int) -> str:
    name = row.line("name")
    if "name" not in row.table.places:
        return f"Card {place}"
    if not name or len(name) > LONGEST_NAME:
        row.fail("name", f"A name has at most {LONGEST_NAME} letters." if name else "Give the card a name.")
    return name


def _ambience(row: Row) -> Ambience | None:
    return ambience_named(row.one_of("ambience", _AMBIENCES))


def encounter(row: Row, place: int) -> Encounter:
    return Encounter(
        id=row.line("id"),
        name=_name(row, place),
        scene=row.text("text"),
        seen=row.line("seen"),
        picture=row.line("picture"),
        reverse=row.line("reverse"),
        last=row.text("last"),
        copies=row.whole("copies", 1, 99, 1),
        ambience=_ambience(row),
    )


def has_words(row: Row) -> bool:
    """Whether a Drawn to Evil row spells out anything of what its card says."""
    return any(map(row.text, _WORDS)) or any(row.answer(keyword) is None for keyword in _KEYWORDS)


def evil_card(row: Row, place: int, wordless: bool, foreign: bool) -> Card:
    """With `wordless`, no row has any text, so the pictures must be whole cards.

    With `foreign`, the sheet's kinds are another game's, and those that we lack are left unsorted.
    """
    card = Card(
        id=row.line("id"),
        name=_name(row, place),
        kind=_kind(row, foreign),
        copies=row.whole("copies", 1, 99, 1),
        values={aspect: row.whole(aspect, -2, 2, 0) for aspect in ASPECTS},
        stop=row.flag("stop"),
        skull=row.flag("skull"),
        flavour=row.text("flavour"),
        picture=row.line("picture"),
        reverse=row.line("reverse"),
        motivation=row.text("motivation"),
        impulse=row.text("impulse"),
        twist=row.text("twist"),
        examples=_list(row, "examples"),
        names=_list(row, "names"),
        weaknesses=_list(row, "weaknesses"),
        ambience=_ambience(row),
    )
    card = _with_instructions(row, card)
    if row.line("scanned"):
        scanned = row.flag("scanned")
        if scanned and not card.picture:
            row.fail("picture", "The card is marked as scanned. Name its picture.")
    else:
        scanned = bool(card.picture) and (wordless or bool(card.instructions and not has_words(row)))
    unread = scanned and not any(aspect in row.table.places for aspect in ASPECTS)
    card = replace(card, scanned=scanned, unread=unread)
    return with_entry(card, _with_check(row, entry_of(card)))


def _is_foreign(kind: str) -> bool:
    """Whether it is another game's word, and not ours or a slip for one of ours."""
    return bool(bare(kind)) and bare(kind) not in KINDS and not nearest(kind, get_args(Kind))


def has_foreign_kinds(table: HeadedSheet) -> bool:
    """Whether its column of kinds holds another game's. One headed “kind” is ours if any of them is."""
    if (index := table.places.get("kind")) is None:
        return False
    foreign = [_is_foreign(kind) for kind in islice(dict.fromkeys(table.cells_under(index)), 200)]
    return any(foreign) and (all(foreign) or table.keys[index] != "kind")


def find_ambience(table: HeadedSheet) -> None:
    """Take the first column so headed that holds only our names. Any other is left out, and is no fault."""
    for index, key in enumerate(table.keys):
        if key in AMBIENCE_HEADINGS and key not in table.options.chosen and "ambience" not in table.places:
            table.places["ambience"] = index
            cells = (" ".join(row.cells.get("ambience", "").split()) for row in table.rows())
            if other := next((one for one in cells if one.strip("-–—") and bare(one) not in _AMBIENCES), ""):
                del table.places["ambience"]
                table.why_unused[index] = f"“{other[:40]}” is no ambience"


def _kind(row: Row, foreign: bool) -> Kind:
    table, told = row.table, KINDS.get(bare(row.table.options.kind), "")
    if foreign or "kind" not in table.places:
        kind = KINDS.get(bare(row.line("kind"))) or told or KINDS.get(bare(table.sheet.name))
    elif not (kind := row.one_of("kind", KINDS) or told) and not row.line("picture"):
        row.fail("kind", "Give the card a kind, such as trait, ability or basic-move.")
    return cast(Kind, kind or "unsorted")


def _list(row: Row, column: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, re.split("[;\n]", row.text(column)))))


def _with_instructions(row: Row, card: Card) -> Card:
    texts = {
        keyword: [] if answer else [row.text(keyword)]
        for keyword in _KEYWORDS
        if (answer := row.answer(keyword)) is not False
    }
    loose, *parts = _KEYWORD.split(row.text("text"))
    for keyword, text in zip(parts[::2], parts[1::2], strict=True):
        texts.setdefault(keyword.lower(), []).append(text.strip())
    usable = entry_of(card).usable
    if loose := loose.strip():
        homes = [keyword for keyword, text in texts.items() if not text]
        if not texts and card.kind not in (*GM_KINDS, "unsorted"):
            homes = ["activate" if usable else "drawn"]
        texts |= {keyword: [loose] for keyword in homes}
        if not homes:
            card = replace(card, flavour=f"{loose}\n{card.flavour}".strip())
    if "activate" in texts and not usable and row.sound:
        column = "text" if row.answer("activate") is False else "activate"
        row.fail(column, f"{_USABLE} can be activated. Change its kind or values, or use DRAWN.")
    added, drawn, activate = (
        Instruction("\n".join(texts[keyword]).strip()) if keyword in texts else None for keyword in _KEYWORDS
    )
    return replace(card, added=added, drawn=drawn, activate=activate)


def _with_check(row: Row, entry: CardEntry) -> CardEntry:
    kind_is_sure = row.sound
    checks = cast(Checked, row.one_of("aspect", _CHECKED))
    full_at = row.whole("full-at", -20, 20, entry.full_at)
    partial_at = row.whole("partial-at", -20, 20, entry.partial_at)
    if checks == "any" and (entry.kind, bare(entry.name)) == ("basic-move", "help"):
        checks = "help"
    if checks == "help" and entry.kind != "basic-move" and kind_is_sure:
        row.fail("aspect", "Only a Basic Move can be Help. Name an aspect, or write any.")
    elif checks and not entry.usable and kind_is_sure:
        row.fail("aspect", f"{_USABLE} makes a check. Empty this cell, or change the card.")
    elif not checks and (full_at, partial_at) != (entry.full_at, entry.partial_at):
        row.fail("aspect", "The row has thresholds, but no check. Name an aspect, or write any.")
    elif partial_at > full_at:
        row.fail(
            "partial-at", f"A partial success cannot need more than a full one. Write {full_at} or less."
        )
    return replace(entry, checks=checks, full_at=full_at, partial_at=partial_at)
