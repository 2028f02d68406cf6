"""The owner's part in reading a pack: sorting groups of cards, and confirming what was read."""

from collections.abc import Collection, Iterable
from concurrent.futures import Future
from contextlib import suppress
from copy import copy
from typing import cast, get_args

from msgspec.structs import replace

from dreadtable.controller.entries import WRITER
from dreadtable.core.errors import Refused
from dreadtable.games.evil.cards import Card
from dreadtable.games.evil.entries import checked, written
from dreadtable.games.evil.view import whole_card
from dreadtable.packs.importing.reading.findings import Finding, Symbol
from dreadtable.packs.importing.reading.proposals import entered, proposed
from dreadtable.packs.importing.reading.scanned_pack import ScannedPack
from dreadtable.packs.problems import PackError
from dreadtable.storage.pictures import PictureError, keep_known
from dreadtable.views.evil import EntryView, Kind
from dreadtable.views.print_review import Group, Proposal

_Snapshot = tuple[dict[str, Card], dict[str, Finding]]


class PrintReview:
    """Each answer is written to the pack at once, on another thread. Making one is slow."""

    def __init__(self, pack: ScannedPack) -> None:
        # The writer has a copy of its own.
        self._pack, self._written = pack, copy(pack)
        self._history: list[_Snapshot] = []
        self.saving: Future[str] | None = None
        for card in pack.cards.values():
            # The window draws only stored pictures.
            for picture in {card.picture, card.reverse} & pack.files.keys():
                with suppress(PictureError):
                    keep_known(picture, pack.files[picture])

    @property
    def name(self) -> str:
        return self._pack.name

    def count(self, *, wanting: bool = False) -> int:
        """Of cards, with their copies. With `wanting`, those that are unsorted or unread."""
        cards = self._pack.cards.values()
        return sum(card.copies for card in cards if not wanting or card.unread or card.kind == "unsorted")

    @property
    def kinds(self) -> dict[str, int]:
        """How many there are of each, to compare with the box's own list."""
        cards = self._pack.cards.values()
        counts = {kind: sum(card.copies for card in cards if card.kind == kind) for kind in get_args(Kind)}
        return {kind: count for kind, count in counts.items() if count}

    @property
    def reverses(self) -> tuple[int, int]:
        """For Doom Pilgrim: how many have text, and how many there are."""
        every = self._pack.encounters.values()
        return sum(one.copies for one in every if one.printed), sum(one.copies for one in every)

    def groups(self) -> list[Group]:
        """The questions that serve for several cards: kinds first, and the largest first."""
        found: dict[tuple[str, object, bool], list[tuple[Card, Finding]]] = {}
        for card, seen in self._pack.read:
            if card.kind == "unsorted":
                found.setdefault(("kind", seen.medallion_group or card.id, seen.dark), []).append(
                    (card, seen)
                )
            elif card.unread and "symbol" in seen.doubts and seen.symbol_group:
                found.setdefault(("symbol", seen.symbol_group, False), []).append((card, seen))
        groups = [
            Group(about, tuple(_proposal(*one) for one in cards), dark)
            for (about, _, dark), cards in found.items()
            if about == "kind" or len(cards) > 1
        ]
        return sorted(groups, key=lambda one: (one.about != "kind", one.dark, -len(one.cards)))

    def proposals(self) -> list[Proposal]:
        """The sorted cards that are still to be confirmed, doubtful ones first."""
        alike: dict[object, Proposal] = {}
        for card, seen in self._pack.read:
            if card.kind != "unsorted" and (card.unread or not seen.confirmed):
                one = _proposal(card, seen)
                key = card.id if one.doubts else (replace(one.entry, copies=1), one.printed)
                alike[key] = _together(alike[key], one) if key in alike else one
        return sorted(
            alike.values(),
            key=lambda one: (not one.doubts, get_args(Kind).index(one.entry.kind), one.entry.name),
        )

    def view(self, proposal: Proposal) -> EntryView:
        card = self._pack.cards[proposal.ids[0]]
        return EntryView(whole_card(card.id, card), proposal.entry, written(card), card.reverse)

    def fault(self, proposal: Proposal) -> str:
        """Why it cannot be confirmed as it stands, if it cannot."""
        try:
            checked(self._pack.cards[proposal.ids[0]], proposal.entry.tidied)
        except Refused as refusal:
            return str(refusal)
        return ""

    def answer(self, group: Group, ids: Collection[str], answer: str) -> None:
        """A kind or a symbol. Cards that are picked out leave the group, so that the rest learn nothing."""
        self._remember()
        pack, number = self._pack, "medallion_group" if group.about == "kind" else "symbol_group"
        if len(ids) < len(group.cards):
            for picture in (pack.cards[one].picture for one in ids):
                pack.findings[picture] = replace(pack.findings[picture], **{number: 0})
        if group.about == "kind":
            pack.sort(ids, cast(Kind, answer))
        else:
            pack.mark(ids, cast(Symbol, answer))
        pack.settle()
        self.save()

    def confirm(self, proposals: Iterable[Proposal]) -> None:
        """One with a question still open, or with a fault, is passed over."""
        self._remember()
        cards, findings = self._pack.cards, self._pack.findings
        for one in proposals:
            if any(doubt.open for doubt in one.doubts) or self.fault(one):
                continue
            others = sum(cards[key].copies for key in one.ids[1:])
            for card in (cards[key] for key in one.ids):
                copies = max(1, one.entry.copies - others) if card.id == one.ids[0] else card.copies
                entry = checked(card, replace(one.entry.tidied, copies=copies, unread=False))
                cards[card.id] = replace(entered(card, entry), printed=one.printed)
                seen = findings[card.picture]
                # A card that was given another kind says nothing of those that looked like it.
                group = seen.medallion_group * (entry.kind == card.kind)
                findings[card.picture] = replace(seen, confirmed=True, medallion_group=group)
        self.save()

    def undo(self) -> None:
        self._pack.cards, self._pack.findings = self._history.pop()
        self.save()

    def _remember(self) -> None:
        self._history.append((dict(self._pack.cards), dict(self._pack.findings)))

    def save(self) -> None:
        if self.saving:
            self.saving.cancel()
        self.saving = WRITER.submit(self._write, dict(self._pack.cards), dict(self._pack.findings))

    def _write(self, cards: dict[str, Card], findings: dict[str, Finding]) -> str:
        """What went wrong, or nothing."""
        self._written.cards, self._written.findings = cards, findings
        try:
            self._written.save()
        except PackError as error:
            return f"Your answers could not be saved. {error.problems[0].message} {error.problems[0].mend}"
        return ""


def _proposal(card: Card, seen: Finding) -> Proposal:
    entry, doubts = proposed(card, seen)
    return Proposal((card.id,), card.picture, entry, card.printed, doubts)


def _together(first: Proposal, other: Proposal) -> Proposal:
    entry = replace(first.entry, copies=first.entry.copies + other.entry.copies)
    return replace(first, ids=first.ids + other.ids, entry=entry)
