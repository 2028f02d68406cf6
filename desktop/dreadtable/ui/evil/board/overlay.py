"""The clue board as it lies over the table: the wall, its buttons and its keys."""

from functools import partial

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy

from dreadtable.controller.board import ClueBoard
from dreadtable.ui.drawing import theme
from dreadtable.ui.evil.board.commands import Command, Commands
from dreadtable.ui.evil.board.pointer import PointedWall
from dreadtable.ui.evil.board.strip import Strip
from dreadtable.ui.platform.event_filters import intercept
from dreadtable.ui.widgets.basic import button, down, label, styled
from dreadtable.ui.widgets.flow_layout import FlowLayout
from dreadtable.ui.widgets.focus import MENU_KEYS, name_of
from dreadtable.ui.widgets.key_names import with_native_keys

_DIRECTIONS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_NUDGE = 40
_TYING = "Choose the card at the other end of the thread: click it, or use the arrows and Enter. Esc lets go."


class BoardOverlay(QFrame):
    def __init__(self, board: ClueBoard) -> None:
        super().__init__()
        styled(self, "bar")
        self._board, self.wall, self.strip = board, PointedWall(board), Strip()
        self.commands = commands = Commands(board, self.wall, self.strip)
        self.buttons: dict[Command, QPushButton] = {}
        top, foot = FlowLayout(), FlowLayout()
        for row, offered in ((top, commands.for_board), (foot, commands.for_chosen)):
            for one in offered:
                key = with_native_keys(one.keys[0])
                self.buttons[one] = button(f"{one.words} ({key})", partial(commands.run, one), "chip")
                row.addWidget(self.buttons[one])
        self._moving = label("Shift+arrows move it", "quiet", wrap=False)
        foot.addWidget(self._moving)
        column = down(down(top, margin=5), gap=0)
        column.addWidget(self.wall, 1)
        column.addLayout(down(self.strip, foot, margin=6, gap=2))
        self.setLayout(column)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFocusProxy(self.wall)
        intercept(self, (QEvent.Type.ShortcutOverride,), self._claim_key)
        self.strip.finished.connect(self._typed)
        self.wall.touched.connect(self.strip.finish)
        self.wall.tied.connect(commands.tie)
        self.wall.piled.connect(commands.pile)
        self.wall.pressed.connect(self._pressed)
        self.wall.double_clicked.connect(self._double_clicked)
        intercept(self.wall, (QEvent.Type.ContextMenu,), self._open_menu)

    def refresh(self) -> None:
        self.wall.refresh()
        self.strip.show_words(self._board.view, self._board.selected, _TYING if self.wall.tying else "")
        self.setFocusProxy(self.wall.handles.get(self._board.selected, self.wall))
        for command, made in self.buttons.items():
            made.setEnabled(bool(command.offered()))
            made.setVisible(bool(command.shown()))
        # The strip says it too, so it is not worth a line of its own.
        self._moving.setVisible(self.width() > 760 * theme.text_unit(self))
        if not self._board.is_open:
            self.wall.let_go()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def _typed(self) -> None:
        if self.isVisible():
            self.wall.take_focus()

    def _pressed(self, thing: str) -> None:
        if thing == self._board.selected:
            self.commands.use()
        else:
            self.commands.choose(thing)

    def _double_clicked(self, point: QPointF) -> None:
        if self.wall.card_at(point) or self.wall.group_at(point):
            self.commands.use()
        elif thread := self.wall.thread_at(point):
            self.commands.tie(*thread.ends)
        else:
            self.commands.add_theory(point)

    def _open_menu(self, event: QEvent) -> bool:
        if isinstance(event, QContextMenuEvent) and event.reason() == QContextMenuEvent.Reason.Mouse:
            point = QPointF(event.pos())
            self._board.select(self.wall.card_at(point) or self.wall.group_at(point))
            self.commands.open_menu(point, self.wall.thread_at(point))
        else:
            self.commands.open_menu()
        event.accept()
        return True

    def _claim_key(self, event: QEvent) -> bool:
        """Here Ctrl+Z and Esc are the board's, and neither the game's undo nor the curtain."""
        key = _key_name(event) if isinstance(event, QKeyEvent) else ""
        event.setAccepted(key in ("Esc", "B") or any(key in command.keys for command in self.buttons))
        return event.isAccepted()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, board, wall = _key_name(event), self._board, self.wall
        held, _, arrow = key.rpartition("+")
        if arrow in _DIRECTIONS:
            self._arrow(held, *_DIRECTIONS[arrow])
        elif key in ("PgUp", "PgDown"):
            self._next(1 if key == "PgDown" else -1)
        elif command := next((one for one in self.buttons if key in one.keys), None):
            self.commands.run(command)
        elif event.isAutoRepeat():
            return
        elif key in ("Return", "Space"):
            self.commands.use()
        elif key in MENU_KEYS:
            self.commands.open_menu()
        elif key == "Esc" and wall.let_go():
            self.refresh()
        elif key in ("Esc", "B"):
            board.close()

    def _arrow(self, held: str, across: int, down: int) -> None:
        board, wall, chosen = self._board, self.wall, self._board.selected
        if held == "Ctrl":
            wall.pan(QPointF(-across * wall.width(), -down * wall.height()) / 5)
        elif not chosen:
            self._next(1)
        elif held == "Shift":
            board.nudge(chosen, (across * _NUDGE, down * _NUDGE))
            wall.bring_into_view(chosen)
        else:
            start, ahead = self._anchor(chosen), []
            for thing in board.view.cards if wall.tying else wall.handles:
                gap = self._anchor(thing) - start
                if (along := gap.x() * across + gap.y() * down) > 1:
                    aside = abs(gap.x() * down + gap.y() * across)
                    ahead.append((aside > 2 * along, along + 2.5 * aside, thing))
            if ahead:
                self.commands.choose(min(ahead)[-1])

    def _anchor(self, thing: str) -> QPointF:
        """A group is reached at its name, above its first card."""
        view, wall = self._board.view, self.wall
        middle = wall.rect_for(view.members(thing)[0]).center()
        return QPointF(middle.x(), wall.rect_for(thing).top()) if thing in view.groups else middle

    def _next(self, step: int) -> None:
        """In the order revealed, which reaches every card however they lie. It starts at a new one."""
        view, chosen = self._board.view, self._board.selected
        if order := [*view.cards, *view.groups]:
            first = next((card.id for card in view.cards.values() if card.new), order[0])
            self.commands.choose(order[(order.index(chosen) + step) % len(order)] if chosen else first)


def _key_name(event: QKeyEvent) -> str:
    """Some systems give Ctrl+Shift+Z the text of a letter, which would hide its Shift."""
    shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
    return "Ctrl+Shift+Z" if (name := name_of(event)) == "Ctrl+Z" and shifted else name
