"""What the Game Master can show the table, ready to be dragged onto it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QHideEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QLabel, QMenu, QPushButton, QWidget

from dreadtable.ui.platform.event_filters import watch
from dreadtable.ui.widgets.basic import (
    STRETCH,
    add_entry,
    button,
    down,
    empty,
    framed,
    label,
    no_mnemonic,
    pop_up,
    scrolling,
    styled,
)
from dreadtable.ui.widgets.flow_layout import FlowLayout
from dreadtable.ui.widgets.screen_reader import announce
from dreadtable.views.evil import kind_name
from dreadtable.views.plot import CastMember, Fact, GmView


class Token(QPushButton):
    """Dragged, it follows the pointer until it is let go. Held still, it shows its words."""

    dragged = Signal(bool)
    dropped = Signal(QPoint)

    def __init__(self, text: str, *, shown: bool) -> None:
        super().__init__(no_mnemonic(text))
        styled(self, "chip")
        self.setCheckable(True)
        self.setChecked(shown)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._start = QPoint()
        self._drag_label: QLabel | None = None
        # A dialog or another window takes the release, which would leave the token on the pointer.
        watch(self, (QEvent.Type.WindowDeactivate, QEvent.Type.WindowBlocked), self._let_go)

    def nextCheckState(self) -> None:
        """Only the game says whether it is revealed."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._start = event.position().toPoint()
        self._let_go()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if (
            self._drag_label is None
            and self.isDown()
            and (point - self._start).manhattanLength() >= QApplication.startDragDistance()
        ):
            self.setDown(False)
            self.released.emit()
            self._drag_label = label(self.text().replace("&&", "&"), "toast", wrap=False)
            self._drag_label.setParent(self.window())
            self._drag_label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self._drag_label.show()
            self.dragged.emit(True)
        if self._drag_label:
            self._drag_label.move(self.mapTo(self.window(), point) - QPoint(0, self._drag_label.height()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._drag_label:
            self._let_go()
            self.dropped.emit(event.globalPosition().toPoint())
        else:
            super().mouseReleaseEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._let_go()

    def _let_go(self) -> None:
        if self._drag_label:
            self._drag_label.deleteLater()
            self._drag_label.hide()
            self._drag_label = None
            self.dragged.emit(False)


class Hand(QWidget):
    played = Signal(object)
    dragging = Signal(bool)
    picture_wanted = Signal()

    def __init__(self, over_table: Callable[[QPoint], bool]) -> None:
        super().__init__()
        self._over_table = over_table
        self._shown: object = None
        self.tokens: dict[str, Token] = {}
        self._rows = down(gap=5)
        self.words = label("", "ask")
        self.words.hide()
        hint = "Drag a card or a fact to the table to reveal it, or right-click it. Hold one to read it."
        picture = button("Show a picture from disk…", self.picture_wanted.emit)
        self.setLayout(
            down(scrolling(framed(down(label(hint, "aside"), self._rows, picture, STRETCH))), self.words)
        )

    def show_view(self, view: GmView) -> None:
        if view.cast == self._shown:
            return
        self._shown, self.tokens = view.cast, {}
        empty(self._rows)
        for member in view.cast:
            tokens = FlowLayout()
            lore = (
                next((passage.text for passage in member.card.face.passages), "") if member.card.face else ""
            )
            tokens.addWidget(self._token(f"{member.card.id}/card", "Card and name", lore, member))
            for fact in member.facts:
                if fact.text.strip():
                    tokens.addWidget(self._token(f"{member.card.id}/{fact.key}", fact.name, fact.text, fact))
            title = label(f"{kind_name(member.kind)}: {member.name}")
            self._rows.addWidget(framed(down(title, tokens, margin=6, gap=2), "panel"))

    def _token(self, key: str, name: str, words: str, what: CastMember | Fact) -> Token:
        token = self.tokens[key] = Token(f"{name} (shown)" if what.revealed else name, shown=what.revealed)
        token.pressed.connect(partial(self._read, words))
        token.released.connect(partial(self._read, ""))
        token.dragged.connect(self.dragging)
        token.dropped.connect(
            lambda point: self.played.emit(what.reveal) if self._over_table(point) else None
        )
        token.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        token.customContextMenuRequested.connect(partial(self._offer, token, what))
        return token

    def _read(self, words: str) -> None:
        self.words.setText(words)
        self.words.setVisible(bool(words))
        announce(self, words)

    def _offer(self, token: Token, what: CastMember | Fact, at: QPoint) -> None:
        menu = QMenu(self)
        add_entry(menu, "Reveal it", partial(self.played.emit, what.reveal))
        add_entry(menu, "Take it back", partial(self.played.emit, what.conceal)).setEnabled(what.revealed)
        pop_up(menu, token.mapToGlobal(at))

    def hideEvent(self, event: QHideEvent) -> None:
        self._read("")
