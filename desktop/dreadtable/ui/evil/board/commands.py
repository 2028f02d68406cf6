"""All that can be done on the clue board. One list makes its buttons, its menu and its keys."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QObject, QPointF, Signal
from PySide6.QtWidgets import QMenu

from dreadtable.controller.board import ClueBoard
from dreadtable.ui.evil.board.pointer import PointedWall
from dreadtable.ui.evil.board.strip import Strip
from dreadtable.ui.widgets.basic import add_entry, pop_up
from dreadtable.ui.widgets.screen_reader import announce
from dreadtable.views.board import CARD_HEIGHT, CARD_WIDTH, Thread


class Command(Struct, frozen=True):
    words: str
    keys: tuple[str, ...]
    run: Callable[[], object]
    offered: Callable[[], object] = lambda: True
    # Whether its button takes up room.
    shown: Callable[[], object] = lambda: True


class Commands(QObject):
    # Each with a `Known`.
    zoom_wanted = Signal(object)
    stage_wanted = Signal(object)

    def __init__(self, board: ClueBoard, wall: PointedWall, strip: Strip) -> None:
        super().__init__(wall)
        self._board, self._wall, self._strip = board, wall, strip
        self.for_board = (
            Command("Add a theory", ("A",), self.add_theory),
            Command("Tidy", ("Y",), self._tidy, lambda: board.view.cards),
            Command("Fit all", ("F",), partial(board.look_at, None)),
            Command("Nearer", ("+", "=", "Shift++"), partial(wall.zoom, 1.4)),
            Command("Further", ("-",), partial(wall.zoom, 1 / 1.4)),
            Command("Undo", ("Ctrl+Z",), partial(self._undo, redo=False), board.can_undo),
            Command(
                "Redo",
                ("Ctrl+Y", "Ctrl+Shift+Z"),
                partial(self._undo, redo=True),
                partial(board.can_undo, redo=True),
                partial(board.can_undo, redo=True),
            ),
        )
        self.for_chosen = (
            Command("Note", ("N",), self._annotate, self._is_card),
            Command(
                "Thread", ("T",), self._start_thread, lambda: self._is_card() and len(board.view.cards) > 1
            ),
            Command("Cut", ("X",), self._cut, lambda: board.view.threads_of(board.selected)),
            Command("Group", ("G",), self._group, self._is_card),
            Command("Zoom", ("Z",), self._zoom, self._known, lambda: not self._is_own()),
            Command("To the stage", ("S",), self._stage, self._known, lambda: not self._is_own()),
            Command("Reword", ("R", "F2"), self._reword, self._is_own, self._is_own),
            Command("Remove", ("Del", "Backspace"), self._remove, self._is_own, self._is_own),
        )

    def _is_card(self) -> bool:
        return self._board.selected in self._board.view.cards

    def _known(self) -> object:
        return self._is_card() and self._board.view.cards[self._board.selected].known

    def _is_own(self) -> bool:
        return bool(self._board.selected) and not self._known()

    def _zoom(self) -> None:
        self.zoom_wanted.emit(self._known())

    def _stage(self) -> None:
        self.stage_wanted.emit(self._known())

    def _say(self, words: str) -> None:
        announce(self._wall, words)

    def _ask(self, question: str, text: str, answer: Callable[[str], object], *about: str) -> None:
        def answered(typed: str) -> None:
            # The Game Master may have taken a card back meanwhile.
            if all(thing in self._wall.handles for thing in about):
                answer(typed)

        self._strip.ask(question, text, answered)

    def choose(self, thing: str) -> None:
        self._board.select(thing)
        if thing:
            self._wall.bring_into_view(thing)

    def use(self) -> None:
        """Enter: it ties the thread that is held, or else opens the chosen thing."""
        start, chosen = self._wall.tying, self._board.selected
        if start and chosen != start and self._is_card():
            self._wall.let_go()
            self.tie(start, chosen)
        elif not start and self._known():
            self._zoom()
        elif not start and chosen:
            self._reword()

    def add_theory(self, point: QPointF | None = None) -> None:
        corner = self._wall.to_board(point) - QPointF(CARD_WIDTH, CARD_HEIGHT) / 2 if point else None
        at = (round(corner.x()), round(corner.y())) if corner else None
        self._ask("What do you suspect?", "", lambda words: self.choose(self._board.add_theory(words, at)))

    def _tidy(self) -> None:
        self._board.tidy()
        self._say("The board is tidied")

    def _undo(self, *, redo: bool) -> None:
        self._say(f"{'Redone' if redo else 'Undone'} on the board: {self._board.undo(redo=redo)}")

    def _annotate(self) -> None:
        card = self._board.view.cards[self._board.selected]
        self._ask("Your note on this card", card.note, partial(self._board.annotate, card.id), card.id)

    def _reword(self) -> None:
        view, thing = self._board.view, self._board.selected
        card = view.cards.get(thing)
        asked = ("What do you suspect?", card.theory) if card else ("The group’s name", view.name(thing))
        self._ask(*asked, partial(self._board.rename, thing), thing)

    def _remove(self) -> None:
        self._say(f"Removed: {self._board.view.name(self._board.selected)}")
        self._board.remove(self._board.selected)

    def _start_thread(self) -> None:
        self._wall.tying = self._board.selected
        self._board.select(self._board.selected)
        self._say("Go to the other card with the arrows, and press Enter")

    def tie(self, one: str, other: str) -> None:
        """The thread is there at once, and its label may be left out."""
        board = self._board
        label = next((old.label for old in board.view.threads_of(one) if other in old.ends), "")
        board.tie(one, other, label)
        self._ask("What ties them? A label is optional", label, partial(board.tie, one, other), one, other)

    def _cut(self) -> None:
        view, card, menu = self._board.view, self._board.selected, QMenu(self._wall)
        for thread in view.threads_of(card):
            words = f"Cut the thread to {view.name(thread.other(card))}"
            add_entry(menu, words, partial(self._board.cut, *thread.ends))
        self._offer(menu)

    def pile(self, card: str, on: str) -> None:
        if group := self._board.view.cards[on].group:
            self._board.join(card, group)
        else:
            self._new_group(on, card)

    def _new_group(self, *cards: str) -> None:
        self._ask("Name the new group", "", lambda name: self._board.gather(name, *cards), *cards)

    def _group(self) -> None:
        board, card, menu = self._board, self._board.view.cards[self._board.selected], QMenu(self._wall)
        if not board.view.groups:
            menu.deleteLater()
            self._new_group(card.id)
            return
        for group in board.view.groups.values():
            if group.id != card.group:
                add_entry(menu, f"Put it in “{group.name[:60]}”", partial(self._regroup, card.id, group.id))
        add_entry(menu, "Start a new group…", partial(self._new_group, card.id))
        if card.group:
            add_entry(menu, "Take it out of its group", partial(self._regroup, card.id, ""))
        self._offer(menu)

    def _regroup(self, card: str, group: str) -> None:
        if card in self._wall.handles:
            if group in self._wall.handles:
                self._board.join(card, group)
            else:
                self._board.leave_group(card)
            self._say(
                f"It is in {self._board.view.name(group)}" if group in self._wall.handles else "Ungrouped"
            )
            self.choose(card)

    def _offer(self, menu: QMenu, point: QPointF | None = None) -> None:
        wall, chosen = self._wall, self._board.selected
        where = point or (wall.rect_for(chosen) if chosen else wall.rect().toRectF()).center()
        pop_up(menu, wall.mapToGlobal(where.toPoint()))
        menu.setActiveAction(menu.actions()[0])

    def open_menu(self, point: QPointF | None = None, thread: Thread | None = None) -> None:
        menu = QMenu(self._wall)
        if thread:
            add_entry(menu, "Label this thread…", partial(self.tie, *thread.ends))
            add_entry(menu, "Cut this thread", partial(self._board.cut, *thread.ends))
            menu.addSeparator()
        for command in self.for_chosen if self._board.selected else self.for_board:
            if command.offered():
                add_entry(menu, f"{command.words}\t{command.keys[0]}", partial(self.run, command))
        self._offer(menu, point)

    def run(self, command: Command) -> None:
        self._strip.finish()
        if command.offered():
            command.run()
