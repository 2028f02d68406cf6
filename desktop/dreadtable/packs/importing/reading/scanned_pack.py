"""A pack's scans together with what was read on them, and what they teach about each other."""

from collections.abc import Collection
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from dreadtable import folders
from dreadtable.games.evil.cards import Card
from dreadtable.games.pilgrim.cards import Encounter
from dreadtable.packs.editing.edit_card import differences, refuse_a_zip, rewrite_cards
from dreadtable.packs.importing.plan import CannotImport
from dreadtable.packs.importing.reading.findings import Finding, Symbol, load_findings, save_findings
from dreadtable.packs.importing.reading.proposals import is_from_file, is_made_up, settled, with_kind
from dreadtable.packs.loading.pack import read_pack
from dreadtable.views.evil import Kind

T = TypeVar("T")
_BY_THE_RULES: dict[str, Symbol] = {"base": "stop", "injury": "skull", "shock": "skull"}


def _agreed(votes: list[tuple[int, T]]) -> dict[int, T]:
    """For each group whose votes are all the same."""
    cast: dict[int, set[T]] = {}
    for group, vote in votes:
        cast.setdefault(group, set()).add(vote)
    return {group: each.pop() for group, each in cast.items() if group and len(each) == 1}


class ScannedPack:
    """Changes are made to `cards`, `encounters` and `findings`, and written by `save`."""

    def __init__(self, folder: Path) -> None:
        refuse_a_zip(folder)
        pack = read_pack(folder)
        pack.refuse_errors()
        every = pack.contents.cards if pack.contents and not folders.bundled_pack_id(pack.folder) else ()
        self.folder, self.game, self.name, self.files = pack.folder, pack.game, pack.name, pack.pictures
        self.cards = {
            one.id: one
            for one in every
            if isinstance(one, Card) and one.is_scan and one.picture in self.files
        }
        self.encounters = {
            one.id: one
            for one in every
            if isinstance(one, Encounter) and one.is_scan and one.reverse in self.files
        }
        if not (self.cards or self.encounters):
            raise CannotImport(f"“{pack.name}” has no scanned cards, so there is no print to read.")
        self._pictures = [one.picture for one in self.cards.values()]
        self._pictures += [one.reverse for one in self.encounters.values()]
        kept = load_findings(self.folder)
        self.findings = {picture: kept[picture] for picture in self._pictures if picture in kept}
        self._saved = self._every_card

    @property
    def _every_card(self) -> dict[str, Card | Encounter]:
        return {**self.cards, **self.encounters}

    @property
    def waiting(self) -> dict[str, Path]:
        """The pictures that have not been read. Copies share one."""
        return {picture: self.files[picture] for picture in self._pictures if picture not in self.findings}

    @property
    def read(self) -> list[tuple[Card, Finding]]:
        return [
            (one, self.findings[one.picture]) for one in self.cards.values() if one.picture in self.findings
        ]

    def settle(self) -> None:
        """Enter all that is sure. A sorted card sorts those with its medallion, and so with symbols."""
        kinds = _agreed(
            [(seen.medallion_group, card.kind) for card, seen in self.read if card.kind != "unsorted"]
        )
        for card, seen in self.read:
            if card.kind == "unsorted" and seen.medallion_group in kinds:
                self.cards[card.id] = with_kind(card, seen, kinds[seen.medallion_group])
        symbols = _agreed(
            [
                (seen.symbol_group, symbol)
                for card, seen in self.read
                if (symbol := _BY_THE_RULES.get(card.kind) if "symbol" in seen.doubts else seen.symbol)
            ]
        )
        for card, seen in self.read:
            if "symbol" in seen.doubts and seen.symbol_group in symbols:
                self.mark([card.id], symbols[seen.symbol_group])
        self.cards |= {card.id: settled(card, seen) for card, seen in self.read}
        for one in self.encounters.values():
            if one.reverse in self.findings:
                seen = self.findings[one.reverse]
                renamed = seen.name and is_made_up(one.name) and is_from_file(one.id, one.name)
                name = seen.name if renamed else one.name
                self.encounters[one.id] = replace(one, name=name, printed=one.printed or seen.printed)

    def sort(self, ids: Collection[str], kind: Kind) -> None:
        for card in (self.cards[one] for one in ids):
            self.cards[card.id] = with_kind(card, self.findings[card.picture], kind)

    def mark(self, ids: Collection[str], symbol: Symbol) -> None:
        for picture in (self.cards[one].picture for one in ids):
            seen = self.findings[picture]
            doubts = {part: why for part, why in seen.doubts.items() if part != "symbol"}
            self.findings[picture] = replace(seen, symbol=symbol, doubts=doubts)

    def save(self) -> None:
        """Raises PackError. Only what has changed here is written, so other edits of the pack are kept."""
        cards, findings = self._every_card, dict(self.findings)
        changes = {key: differences(self._saved[key], card) for key, card in cards.items()}
        rewrite_cards(self.folder, {key: keys for key, keys in changes.items() if keys})
        self._saved = cards
        save_findings(self.folder, findings)
