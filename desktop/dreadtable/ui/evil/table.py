"""The players' table. It is given only the public view, and sends back actions."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QGridLayout, QMenu, QWidget

from dreadtable.controller.board import ClueBoard
from dreadtable.ui.evil import rulings
from dreadtable.ui.evil.board.button import BoardButton
from dreadtable.ui.evil.card_entering import CardEntering
from dreadtable.ui.evil.dealing import accents
from dreadtable.ui.evil.layout import Arrangement
from dreadtable.ui.evil.panel import Panel, with_care
from dreadtable.ui.evil.plates import (
    in_the_seat,
    newly_marked,
    with_plate_drops,
    with_strengths,
    without_mark,
)
from dreadtable.ui.evil.rail import paged
from dreadtable.ui.evil.sheets import Sheets
from dreadtable.ui.evil.side import Side
from dreadtable.ui.evil.stage.composition import STAGE, on_stage
from dreadtable.ui.evil.stage.moment_queue import MomentQueue
from dreadtable.ui.evil.stage.pointing import fill_stage_menu, to_zoom
from dreadtable.ui.evil.stage.rules_list import RulesList
from dreadtable.ui.evil.television import TelevisionArrangement
from dreadtable.ui.evil.tiles import MORE_MOVES
from dreadtable.ui.table.browser import Browser
from dreadtable.ui.table.layout import Layout, Spot
from dreadtable.ui.table.view import TableView
from dreadtable.ui.widgets.basic import across, add_actions, add_entry, down, no_mnemonic
from dreadtable.ui.widgets.focus import name_of
from dreadtable.views.evil import GM, Aspect, EntryView, EvilView, InvestigatorView, Odds
from dreadtable.views.stage import Known
from dreadtable.views.table import Action, CardView, PileView

if TYPE_CHECKING:
    from dreadtable.ui.evil.board.overlay import BoardOverlay
    from dreadtable.ui.evil.stage.zoom import Look, Zoom

WhyNot = Callable[[str | None, str, str, str], str]


class EvilTable(QWidget):
    played = Signal(object)
    explained = Signal(str)
    seated = Signal(str)
    # A card that was dealt face down has turned over.
    turned = Signal()
    # How the zoom stands, or None once it is closed.
    zoomed = Signal(object)
    panel_kind = Panel
    arrangement = Arrangement

    def __init__(
        self,
        view: EvilView,
        why_not: WhyNot,
        odds: Callable[[str], dict[Aspect, Odds]],
        entry: Callable[[str], EntryView | None],
        *,
        for_gm: bool = False,
    ) -> None:
        super().__init__()
        self.view = view
        self._why_not = why_not
        self._seat = view.investigators[0].seat
        self._odds = odds
        self._for_gm = for_gm
        self._move_page = 0
        self.board: BoardButton | None = None
        self._zoom: Zoom | None = None
        self._rules: RulesList | None = None
        self.overruling = False
        self.show_odds = False
        self.across_the_room = False
        self.browsers: dict[str, Browser] = {}
        self.unturned: set[str] = set()
        self._mark_to_come = ""
        self.cards = TableView(self._arrange)
        self.cards.played.connect(self.play)
        self.cards.strayed.connect(self._handle_odd_drop)
        self.cards.typed.connect(self._key)
        self.cards.poked.connect(self._handle_click)
        self.cards.menu_opening.connect(self._add_rulings)
        self._side = Side(self.panel_kind())
        self._side.narrow = for_gm
        self.panel, self.tabs = self._side.panel, self._side.tabs
        self.panel.played.connect(self.played)
        self.panel.hurried.connect(self.cards.table.finish)
        self.panel.sheet_wanted.connect(self.open_sheet)
        self.sheets = Sheets(self)
        self.cards.table.clock.ticked.connect(self._count_cards)
        self._middle = QGridLayout()
        self._middle.addWidget(self.cards, 0, 0)
        self.entering = CardEntering(self, self._middle, entry)
        self._column = down(self._middle, gap=0)
        self.setLayout(across(self._column, self._side, gap=0))
        self.setFocusProxy(self.cards)
        self.moments = MomentQueue(self, self.cards, view)

    @property
    def seat(self) -> InvestigatorView:
        return in_the_seat(self.view, self._seat)

    def play(self, action: Action) -> None:
        self.played.emit(action)

    def open_sheet(self, seat: str = "") -> None:
        self.cards.hover(None)
        self.sheets.open(self.view.investigators, seat or self.seat.seat)

    @property
    def looking(self) -> "Look | None":
        return self._zoom.look if self._zoom else None

    def zoom(self, known: Known) -> None:
        """Fill the screen with it."""
        from dreadtable.ui.evil.stage.zoom import Look

        self.follow_zoom(Look(known))
        self.zoomed.emit(self.looking)

    def follow_zoom(self, look: "Look | None") -> None:
        if look and self._zoom is None:
            from dreadtable.ui.evil.stage.zoom import Zoom

            self._zoom = Zoom(self)
            self._zoom.changed.connect(self.zoomed)
        if self._zoom:
            self.cards.hover(None)
            self._zoom.show_look(look)

    def mirror(self, players: "EvilTable") -> None:
        """The Game Master's copy zooms with the players' table, and has its moments."""
        players.moments.told.connect(self.moments.show)
        self.zoomed.connect(players.follow_zoom)
        players.zoomed.connect(self.follow_zoom)

    def add_board(self, board: ClueBoard) -> None:
        self.board = BoardButton(board)
        self.board.built.connect(self._place_board)
        self.board.opened.connect(self._show_board)
        self._side.add_way_in(self.board)

    def _place_board(self, overlay: "BoardOverlay") -> None:
        self._middle.addWidget(overlay, 0, 0)
        overlay.wall.audible = not self._for_gm
        overlay.commands.zoom_wanted.connect(self.zoom)
        overlay.commands.stage_wanted.connect(self._bring_forward)

    def _show_board(self, overlay: "BoardOverlay", is_open: bool) -> None:
        under = self.entering.shown or self.cards
        self.cards.hover(None)
        # Covered, it must not take the keyboard.
        under.setEnabled(not is_open)
        overlay.setVisible(is_open)
        overlay.raise_()
        self.setFocusProxy(overlay if is_open else under)
        if self.isVisible():
            (overlay.wall.take_focus if is_open else (self.panel.entry or under).setFocus)()

    def _bring_forward(self, known: Known) -> None:
        if self.board:
            self.board.board.close()
        if known not in (self.view.stage.place, self.view.stage.latest, *self.view.stage.people):
            self.played.emit(known.bring_forward)

    def show_view(self, view: EvilView) -> None:
        if self.board:
            self.board.board.follow(view)
        if view.prompt and view.prompt != self.view.prompt:
            self._side.bring_panel_forward()
        moved_on = (view.stage, view.check, view.prompt) != (
            self.view.stage,
            self.view.check,
            self.view.prompt,
        )
        if self.looking and (moved_on or view.known != self.view.known):
            self.follow_zoom(None)
        self._mark_to_come = newly_marked(self.view, view)
        self.moments.follow(view)
        self.view = view
        self._follow_prompt(view)
        was_typing = self.panel.holds(self.focusWidget())
        if was_typing:
            self.cards.setFocus()
        self.panel.show_view(view)
        if self.panel.entry and (was_typing or self.cards.hasFocus()):
            self.panel.entry.setFocus()
        self.cards.refresh()
        self._hold_back()
        self.entering.follow()
        self._show_scan()
        self.sheets.follow(self.view.investigators)
        for name, browser in self.browsers.items():
            browser.show_cards(pile.cards if (pile := self._open_piles().get(name)) else ())

    def _follow_prompt(self, view: EvilView) -> None:
        """The seat follows whoever must answer, or whoever the Game Master is deciding about."""
        if view.prompt:
            about = (action.target.partition("/")[0] for action in view.actions)
            self._seat = view.prompt.actor if view.prompt.actor != GM else next(about, self._seat)

    def _count_cards(self) -> None:
        if self.unturned and self.unturned != self._face_down():
            self._hold_back()
            self.turned.emit()

    def _face_down(self) -> set[str]:
        items = self.cards.table.cards.values()
        return {item.spot.card for item in items if item.spot.card and not item.face_up}

    def _hold_back(self) -> None:
        self.unturned = self._face_down()
        drawn = self.view.check.cards if self.view.check else ()
        face_down = [card for card in drawn if card.id in self.unturned]
        self.panel.hold_back(face_down)
        if self._mark_to_come and not face_down:
            self._mark_to_come = ""
            self.cards.refresh()

    def open_tab(self, title: str) -> None:
        self._side.open_tab(title)

    def _show_scan(self) -> None:
        """Print that is to be followed by hand must be large enough to read."""
        card = self.view.in_play
        if card and self.view.needs_reading and not self.view.reading:
            spots = (one for one in self.cards.table.laid.spots if one.card == card.id)
            spot = max(spots, key=lambda one: one.rect.height(), default=None)
            if spot and spot.large:
                self.cards.preview.show_beside(spot.large, spot.shape, spot.rect.toRect())

    def take_seat(self, seat: str) -> None:
        if in_the_seat(self.view, seat).seat != seat:
            self.explained.emit("The dead make no moves. Give the seat to someone who is still alive.")
            return
        self.follow_seat(seat)
        self.seated.emit(seat)

    def follow_seat(self, seat: str) -> None:
        if seat != self._seat:
            self._seat = seat
            # While hidden it is not updated, and is given a new view when it next shows.
            if self.isVisible():
                self.cards.refresh()

    def _shown(self) -> EvilView:
        return self.view

    def _arrange(self, size: QSizeF, unit: float) -> Layout:
        by_hand = self.view.prompt is not None and self.view.prompt.kind == "manual"
        view = without_mark(paged(self._shown(), self._move_page), self._mark_to_come)
        seat = in_the_seat(view, self._seat)
        view = with_strengths(view, seat)
        between_checks = view.phase == "story" and view.prompt is None
        odds = self._odds(seat.seat) if self.show_odds and between_checks else {}
        arrange = TelevisionArrangement if self.across_the_room else self.arrangement
        self._side.fit(across_the_room=self.across_the_room)
        layout = arrange(view, seat, size, unit, odds, free=self.overruling or by_hand).layout
        layout.moments = list(self.cards.table.banner.telling)
        layout.accents = accents(view)
        if self._for_gm:
            # The Game Master takes a thing back by dragging it off.
            layout.spots = [replace(one, loose=True) if one.pile == STAGE else one for one in layout.spots]
        self._list_rules()
        return with_plate_drops(layout, view)

    def _list_rules(self) -> None:
        """A television has no room for the tableau's rules on the table, but it has under the panel."""
        if self.across_the_room and self._rules is None:
            self._rules = RulesList()
            self._side.add_beneath(self._rules)
        if self._rules:
            self._rules.setVisible(self.across_the_room and not self.view.verdict)
            self._rules.show_seat(self.seat)

    def _handle_odd_drop(self, spot: Spot, target: str) -> None:
        if spot.pile == STAGE:
            if target != "check":
                self.played.emit(rulings.concealing(spot.card))
        elif self.cards.table.laid.free and target and spot.pile != "basic-moves":
            drawing = target == "check" and spot.pile == self.seat.deck.name
            draw = rulings.drawing(self.seat)
            self.played.emit(draw if drawing else rulings.move_ruling(spot.card, spot.pile, target))
        else:
            self.explained.emit(self._why_not(spot.card, spot.pile, target, self.seat.seat))

    def _handle_click(self, spot: Spot) -> None:
        if spot.pile.startswith("seat/"):
            self.take_seat(spot.pile.removeprefix("seat/"))
        elif spot.pile.startswith("sheet/"):
            self.open_sheet(spot.pile.removeprefix("sheet/"))
        elif known := to_zoom(self.view, spot):
            self.zoom(known)
        elif spot.pile == MORE_MOVES:
            self._move_page += 1
            self.cards.refresh()
        elif spot.browse:
            self.browse(spot.pile)
        elif spot.pile in ("basic-moves", self.seat.deck.name, self.seat.tableau.name):
            self._handle_odd_drop(spot, "")
        elif spot.large:
            self.cards.preview.show_beside(spot.large, spot.shape, spot.rect.toRect())

    def _open_piles(self) -> dict[str, PileView]:
        own = (pile for one in self.view.investigators for pile in (one.discard, one.tableau, one.aside))
        return {pile.name: pile for pile in (self.view.box, self.view.upgrades, *own)}

    def browse(self, name: str) -> None:
        if name not in self.browsers:
            pile = self._open_piles()[name]
            owner = next(
                (f"{one.name}: " for one in self.view.investigators if name.startswith(f"{one.seat}/")), ""
            )
            hint = "The top card is first. Click a card for what can be done with it."
            browser = self.browsers[name] = Browser(
                self, owner + pile.title, partial(self._card_menu, name), hint
            )
            browser.finished.connect(lambda: self.browsers.pop(name, None))
            browser.show_cards(pile.cards)
        self.browsers[name].show()
        self.browsers[name].raise_()

    def _card_menu(self, pile: str, menu: QMenu, card: CardView) -> None:
        for action in self.view.actions:
            if action.card == card.id:
                add_entry(menu, action.label, partial(self.played.emit, action))
        self.entering.offer_correction(menu, card.id)
        rulings.card_rulings(menu, card.id, pile, self.view, self.played.emit)

    def _add_rulings(self, menu: QMenu, spot: Spot) -> None:
        one = next((one for one in self.view.investigators if spot.pile == f"seat/{one.seat}"), None)
        self.entering.offer_correction(menu, spot.card)
        if one:
            self._offer_seat(menu, one)
            theirs = menu.addMenu("Overrule" if self.view.case else "Game Master")
            rulings.investigator_rulings(theirs, one, self.view, self.played.emit)
        elif known := to_zoom(self.view, spot):
            add_entry(menu, "Zoom\tZ", partial(self.zoom, known))
            if not self.view.case:
                fill_stage_menu(menu, self.view, spot, self.played.emit)
        elif spot.loose and not spot.flat:
            rulings.card_rulings(menu, spot.card, spot.pile, self.view, self.played.emit)

    def _offer_seat(self, menu: QMenu, one: InvestigatorView) -> None:
        add_entry(menu, "Take the seat", partial(self.take_seat, one.seat)).setEnabled(not one.dead)
        add_entry(menu, "Character sheet", partial(self.open_sheet, one.seat))
        if not self.view.case:
            rulings.offer_death(menu, one, self, self.played.emit)

    def fill_menu(self, menu: QMenu) -> None:
        asked = self.view.prompt.actor if self.view.prompt else self.seat.seat
        for action in self._offers_in_menu():
            if action.actor == asked and not action.slot:
                add_entry(menu, action.label, partial(self.played.emit, with_care(action)))
            elif action.actor == asked:
                add_entry(menu, action.label, self.panel.press_main)
        add_actions(menu, self.played.emit, *self.view.by_hand)
        menu.addSeparator()
        if self.board:
            add_entry(menu, "Clue board\tB", self.board.toggle_board)
        for one in self.view.investigators:
            theirs = menu.addMenu(no_mnemonic(one.name))
            self._offer_seat(theirs, one)
            for pile in (one.tableau, one.discard):
                add_entry(theirs, f"Look through the {pile.title.lower()}", partial(self.browse, pile.name))
            for action in self._offers_in_menu():
                if action.actor == one.seat != asked:
                    add_entry(theirs, action.label, partial(self.played.emit, action))
        add_entry(menu, "Zoom what is on the stage\tZ", self._zoom_the_stage)
        add_entry(menu, "Look through the box", partial(self.browse, self.view.box.name))
        menu.addSeparator()
        self.fill_rulings(menu.addMenu("Overrule" if self.view.case else "Game Master’s rulings"))

    def _offers_in_menu(self) -> list[Action]:
        return list(self.view.actions)

    def fill_rulings(self, menu: QMenu) -> None:
        overrule = add_entry(menu, "Overrule: let any card be dragged anywhere", self._toggle_overruling)
        overrule.setCheckable(True)
        overrule.setChecked(self.overruling)
        rulings.table_rulings(menu, self.view, self.played.emit)

    def _toggle_overruling(self) -> None:
        self.overruling = not self.overruling
        self.cards.refresh()

    def _zoom_the_stage(self) -> None:
        spot = self.cards.focus.spot or self.cards.hovered
        if known := (spot and to_zoom(self.view, spot)) or next(reversed(on_stage(self.view.stage)), None):
            self.zoom(known)
        else:
            self.explained.emit("There is nothing on the stage to zoom.")

    def _key(self, event: QKeyEvent) -> None:
        seats, entry = [one.seat for one in self.view.investigators], self.panel.entry
        if entry:
            # An answer is wanted, so that is where typing goes.
            entry.setFocus()
            QApplication.sendEvent(entry, event.clone())
        elif self.board and name_of(event) == "B":
            self.board.toggle_board()
        elif name_of(event) == "Z":
            self._zoom_the_stage()
        elif event.text() in tuple("12345"[: len(seats)]):
            self.take_seat(seats[int(event.text()) - 1])
        elif name_of(event) == "C":
            self.open_sheet()
        elif name_of(event) == "O":
            self.panel.odds_wanted.emit()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.panel.press_main()
