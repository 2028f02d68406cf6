"""The plan for importing a Tabletop Simulator save, which says itself where every card is."""

from collections import Counter
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from dreadtable.packs.importing.plan import (
    WHOLE,
    Answer,
    Box,
    CannotImport,
    Doubt,
    Options,
    Page,
    Pair,
    Plan,
    Side,
)
from dreadtable.packs.importing.scans.titles import kind_named
from dreadtable.packs.importing.tabletop_simulator.cache import PictureCache, plain_address
from dreadtable.packs.importing.tabletop_simulator.save import Card, Sheet, read_cards
from dreadtable.packs.limits import MAX_CARDS
from dreadtable.views.table import counted

MAX_NAME = 200
_MAX_LISTED = 12
_FETCH = (
    "Nothing is downloaded. Put the pictures beside the save, or, if they are on the web, "
    "load it once in Tabletop Simulator with Mod Caching on. Then try again."
)


def make_plan(source: Path, options: Options) -> Plan:
    if options.grid or options.pages or options.backs or options.back_file or options.sideways:
        raise CannotImport("A Tabletop Simulator save gives its own grids and backs. Leave those flags out.")
    every = read_cards(source)
    cards = Counter(card for card in every if card.sheet and card.sheet.face)
    if not cards:
        raise CannotImport(f"{source.name} has no custom cards. Choose a save with the decks on its table.")
    if len(cards) > MAX_CARDS:
        raise CannotImport(
            f"{source.name} has over {MAX_CARDS:,} cards. Save fewer decks, as a saved object."
        )
    sides = _Sides(source)
    found = [(card, front, back) for card in cards for front, back in [sides.of(card)] if front]
    if not found:
        raise CannotImport(f"No sheet of {source.name} is on this computer:\n{sides.report()}\n{_FETCH}")
    pairs = tuple(
        Pair(number, front, back, card.name[:MAX_NAME], options.kind or kind_named(card.deck), cards[card])
        for number, (card, front, back) in enumerate(found, 1)
    )
    notes = _decks([card for card, _, _ in found], cards)
    if standard := len(every) - cards.total():
        notes.append(
            f"Left out: {counted(standard, 'card')} with no picture, such as ordinary playing cards."
        )
    doubts: tuple[Doubt, ...] = ()
    if sides.missing and options.partial:
        notes.append(f"Left out, since they are not on this computer:\n{sides.report()}")
    elif sides.missing:
        go_on = Answer("Go on without them", replace(options, partial=True), "--partial")
        doubts = (Doubt(f"These pictures are not on this computer:\n{sides.report()}\n{_FETCH}", (go_on,)),)
    pages = tuple(dict.fromkeys(pair.front.page for pair in pairs))
    return Plan(source, pairs, options, options, pages, doubts, tuple(notes), adjustable=False)


def _decks(found: list[Card], copies: Counter[Card]) -> list[str]:
    notes, first = [], 1
    for deck, run in groupby(found, lambda card: card.deck):
        cards = list(run)
        total, last = sum(copies[card] for card in cards), first + len(cards) - 1
        numbers = f"numbers {first}-{last}" if last > first else f"number {first}"
        notes.append(f"{f'“{deck[:60]}”' if deck else 'Unnamed'}: {counted(total, 'card')}, {numbers}.")
        first = last + 1
    return notes


class _Sides:
    def __init__(self, save: Path) -> None:
        self._save, self._cache = save, PictureCache(save)
        self._files: dict[str, Path | None] = {}
        # What each picture that was not found is for.
        self.missing: dict[str, str] = {}

    def of(self, card: Card) -> tuple[Side | None, Side | None]:
        sheet = card.sheet
        assert sheet
        whose = f"“{(card.deck or card.name)[:60]}”" if card.deck or card.name else "an unnamed deck"
        box = self._box(sheet, card.place, whose)
        face, back = self._page(sheet.face, f"Faces of {whose}"), self._page(sheet.back, f"Back of {whose}")
        return Side(face, box) if face else None, Side(
            back, box if sheet.unique_back else WHOLE
        ) if back else None

    def _box(self, sheet: Sheet, place: int, whose: str) -> Box:
        across, down = sheet.num_width, sheet.num_height
        if min(across, down) < 1 or place >= across * down:
            raise CannotImport(
                f"{self._save.name} takes card {place + 1} of {whose} from a sheet of {across} × {down}. "
                "Correct the deck’s width and height in Tabletop Simulator, and save it again."
            )
        row, column = divmod(place, across)
        return column / across, row / down, (column + 1) / across, (row + 1) / down

    def _page(self, address: str, use: str) -> Page | None:
        if not (address := plain_address(address)):
            return None
        if address not in self._files:
            self._files[address] = self._cache.find(address)
        if file := self._files[address]:
            return Page(file)
        self.missing.setdefault(address, use)
        return None

    def report(self) -> str:
        lines = [f"{use}: {address[:200]}" for address, use in self.missing.items()]
        more = len(lines) - _MAX_LISTED
        return "\n".join(lines[:_MAX_LISTED] + [f"and {more} more"] * (more > 0))
