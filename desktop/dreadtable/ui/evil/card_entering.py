"""Opens a table's card form, for a card that turns up unread or one that is being corrected."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtWidgets import QGridLayout, QMenu

from dreadtable.ui.widgets.basic import add_entry
from dreadtable.views.evil import GM, CardEntry, EntryView
from dreadtable.views.table import Action

if TYPE_CHECKING:
    from dreadtable.ui.evil.card_form_overlay import CardFormOverlay
    from dreadtable.ui.evil.table import EvilTable

# The action that Enter would play, and what has been typed.
Unfinished = tuple[Action, CardEntry]


class CardEntering:
    def __init__(
        self, table: EvilTable, middle: QGridLayout, entry: Callable[[str], EntryView | None]
    ) -> None:
        self._table, self._middle, self._entry = table, middle, entry
        self._overlay: CardFormOverlay | None = None
        self._resumed: Unfinished | None = None
        # What a card's pack says of it by now, if it has been entered there.
        self.known: Callable[[str], CardEntry | None] = lambda card: None

    @property
    def shown(self) -> CardFormOverlay | None:
        return self._overlay if self._overlay and self._overlay.action else None

    @property
    def overlay(self) -> CardFormOverlay:
        """Made on use, since most games have no card to enter."""
        if self._overlay is None:
            from dreadtable.ui.evil.card_form_overlay import CardFormOverlay

            self._overlay = CardFormOverlay()
            self._overlay.played.connect(self._table.played)
            self._overlay.cancelled.connect(self.follow)
            self._middle.addWidget(self._overlay, 0, 0)
        return self._overlay

    @property
    def unfinished(self) -> Unfinished | None:
        if self._overlay and self._overlay.action:
            return self._overlay.action, self._overlay.form.entry
        return self._resumed

    def resume(self, unfinished: Unfinished | None) -> None:
        """The form opens with it at the next view, if that card is still to be entered."""
        self._resumed = unfinished

    def follow(self) -> None:
        """Open or close the form, as the table's view asks."""
        table, view = self._table, self._table.view
        (action, typed), self._resumed = self._resumed or (None, None), None
        if reading := view.reading:
            typed = typed if action == view.actions[0] else None
            entry = typed or self.known(reading.card.id) or reading.entry
            self._open(replace(reading, entry=entry), view.actions[0])
        elif action and action.kind == "correct" and typed and (reading := self._entry(action.card or "")):
            self._open(replace(reading, entry=typed), action)
        elif shown := self.shown:
            table.cards.setEnabled(True)
            table.setFocusProxy(table.cards)
            (table.panel.entry or table.cards).setFocus()
            shown.put_away()

    def offer_correction(self, menu: QMenu, card: str | None) -> None:
        if card and (reading := self._entry(card)):
            words = "Enter its values…" if reading.entry.unread else "Correct its values…"
            add_entry(menu, words, partial(self._open, reading, Action("correct", GM, card=card)))

    def _open(self, reading: EntryView, action: Action) -> None:
        for browser in list(self._table.browsers.values()):
            browser.close()
        self.overlay.ask(reading, action)
        self._table.setFocusProxy(self.overlay)
        # Covered, the cards must not take the keyboard.
        self._table.cards.setEnabled(False)
