"""The wall that the cards are pinned to: what part of it shows, and how it is painted."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPainterPath, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from dreadtable.controller.board import ClueBoard
from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import SMOOTH, LastPainted, draw_box, draw_wrapped, inset, paint_table
from dreadtable.ui.evil.board import art, words
from dreadtable.ui.widgets.screen_reader import sentences
from dreadtable.views.board import CARD_HEIGHT, Box, Thread

_EMPTY = (
    "Nothing is pinned up yet.\nEvery clue, person, place and handout will come here as it is revealed.\n"
    "Press A to add a theory of your own."
)


def rect_of(box: Box) -> QRectF:
    return QRectF(box.left, box.top, box.right - box.left, box.bottom - box.top)


class _Handle(QAbstractButton):
    """It stands for a card or a group, to take the keyboard's focus and to be read out."""

    def __init__(self, wall: QWidget) -> None:
        super().__init__(wall)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.painted = LastPainted()

    def paintEvent(self, event: QPaintEvent) -> None:
        """The wall paints everything, so that threads can cross cards."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()


class Wall(QWidget):
    # Enter, or a screen reader, has pressed this card or group.
    pressed = Signal(str)

    def __init__(self, board: ClueBoard) -> None:
        super().__init__()
        self.board = board
        self.handles: dict[str, _Handle] = {}
        self.scale, self._origin = 1.0, QPointF()
        # The cards that are being dragged and how far, and what they would be dropped on.
        self.carried: tuple[str, ...] = ()
        self.carried_by = QPointF()
        self.target = ""
        # The card that a new thread starts from, and where the pointer holds its other end.
        self.tying = ""
        self.loose_end: QPointF | None = None
        self._described: object = None
        self.setAccessibleName("The clue board")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)

    @property
    def least(self) -> float:
        """The smallest text, which is 28 px on a television."""
        return max(theme.SMALLEST_TEXT, 14 * theme.text_unit(self) if theme.text_unit(self) > 1.4 else 0)

    @property
    def reading_scale(self) -> float:
        """At which a card shows its words."""
        return min(self.least / 13, max(1, self.height()) / (CARD_HEIGHT + 40))

    def refresh(self) -> None:
        view, had_focus = self.board.view, self.holds_focus
        things = (*view.groups, *view.cards)
        if self.tying not in view.cards:
            self.tying = ""
        if view is not self._described:
            self._described = view
            for thing in things:
                handle = self.handles.get(thing) or self._add_handle(thing)
                handle.setAccessibleName(words.heading(view, thing))
                handle.setAccessibleDescription(sentences(*words.spoken(view, thing)))
        self._aim()
        chosen = self.handles.get(self.board.selected)
        # Tab stops at the wall once, and the arrows go from card to card.
        for one in (self, *self.handles.values()):
            is_stop = one is (chosen or self)
            one.setFocusPolicy(Qt.FocusPolicy.TabFocus if is_stop else Qt.FocusPolicy.NoFocus)
        if had_focus:
            self.take_focus()
        for gone in self.handles.keys() - things:
            self.handles[gone].hide()
            self.handles.pop(gone).deleteLater()

    def _add_handle(self, thing: str) -> _Handle:
        handle = self.handles[thing] = _Handle(self)
        handle.setObjectName(thing)
        handle.clicked.connect(self._handle_pressed)
        handle.show()
        return handle

    def _handle_pressed(self) -> None:
        self.pressed.emit(self.sender().objectName())

    @property
    def holds_focus(self) -> bool:
        focused = self.window().focusWidget()
        return focused is not None and (focused is self or self.isAncestorOf(focused))

    def take_focus(self) -> None:
        self.handles.get(self.board.selected, self).setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._described is self.board.view:
            self._aim()

    def _whole(self) -> QRectF:
        view, whole = self.board.view, QRectF()
        for thing in (*view.groups, *view.cards):
            whole = whole.united(rect_of(view.box(thing)))
        return inset(whole, -30)

    def _fitting(self, part: QRectF) -> float:
        return min(max(1, self.width()) / max(1, part.width()), max(1, self.height()) / max(1, part.height()))

    def _aim(self) -> None:
        view, asked = self.board.view, self.board.looking_at
        part = rect_of(asked) if asked else self._whole()
        if not asked:
            # The tags and names above the top row do not shrink with it.
            part.setTop(part.top() - self.least / self._fitting(part))
        self.scale = self._fitting(part) if asked else min(self._fitting(part), 1.35 * self.reading_scale)
        self._origin = QRectF(self.rect()).center() - part.center() * self.scale
        for thing in (*view.groups, *view.cards):
            self.handles[thing].setGeometry(self.rect_for(thing).toRect())
        self.update()

    def to_board(self, point: QPointF) -> QPointF:
        return (point - self._origin) / self.scale

    def rect_for(self, thing: str) -> QRectF:
        """Where it shows."""
        view = self.board.view
        rect = rect_of(view.box(thing))
        if self.carried and set(view.members(thing)) <= set(self.carried):
            rect.translate(self.carried_by)
        rect = QRectF(rect.topLeft() * self.scale + self._origin, rect.size() * self.scale)
        if thing in view.groups:
            rect.setTop(rect.top() + 50 * self.scale - self._band)
        return rect

    @property
    def _band(self) -> float:
        """The height of a group's name."""
        return max(50 * self.scale, self.least * 1.3)

    def _look(self, middle: QPointF, scale: float) -> None:
        whole, part = self._whole(), QRectF(QPointF(), QSizeF(self.size()) / scale)
        # Some of the board always stays in sight.
        across = max(whole.left() - part.width() / 4, min(whole.right() + part.width() / 4, middle.x()))
        down = max(whole.top() - part.height() / 4, min(whole.bottom() + part.height() / 4, middle.y()))
        part.moveCenter(QPointF(across, down))
        self.board.look_at(Box(*map(round, (part.left(), part.top(), part.right(), part.bottom()))))

    def pan(self, by: QPointF) -> None:
        self._look(self.to_board(QRectF(self.rect()).center() - by), self.scale)

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        """About the pointer, or else the chosen card."""
        middle, smallest = QRectF(self.rect()).center(), min(0.4, self._fitting(self._whole()))
        scale = max(smallest, min(2.2 * self.reading_scale, self.scale * factor))
        chosen = self.board.selected if about is None else ""
        about = about or (self.rect_for(chosen).center() if chosen else middle)
        self._look(self.to_board(about) + (middle - about) / scale, scale)
        if chosen:
            self.bring_into_view(chosen)

    def bring_into_view(self, thing: str) -> None:
        rect, room = self.rect_for(thing), inset(QRectF(self.rect()), 12)
        across = max(room.left() - rect.left(), min(0, room.right() - rect.right()))
        down = max(room.top() - rect.top(), min(0, room.bottom() - rect.bottom()))
        if not QRectF(self.rect()).contains(rect):
            self.pan(QPointF(across, down))

    def card_at(self, point: QPointF) -> str:
        cards = (card for card in reversed(self._stacked()) if card not in self.carried)
        return next((card for card in cards if self.rect_for(card).contains(point)), "")

    def group_at(self, point: QPointF) -> str:
        return next((group for group in self.board.view.groups if self.rect_for(group).contains(point)), "")

    def pin_at(self, point: QPointF) -> str:
        reach = max(6, 20 * self.scale)
        return next((one for one in self._stacked() if (self.pin(one) - point).manhattanLength() < reach), "")

    def thread_at(self, point: QPointF) -> Thread | None:
        for thread in self.board.view.threads:
            path = self._path(thread)
            steps = max(1, min(400, round(path.length() / 5)))
            if any((path.pointAtPercent(at / steps) - point).manhattanLength() < 9 for at in range(steps)):
                return thread
        return None

    def pin(self, card: str) -> QPointF:
        return art.pin_of(card, self.rect_for(card))

    def _path(self, thread: Thread) -> QPainterPath:
        return art.thread_path(*map(self.pin, thread.ends))

    def _stacked(self) -> list[str]:
        return sorted(
            self.board.view.cards, key=lambda one: (one in self.carried, one == self.board.selected)
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        view, whole, scale = self.board.view, QRectF(self.rect()), self.scale
        with QPainter(self) as painter:
            paint_table(painter, whole)
            painter.setRenderHints(SMOOTH)
            self._paint_planks(painter, whole)
            if not view.cards:
                font = theme.font(20 * theme.text_unit(self), italic=True)
                draw_wrapped(painter, inset(whole, 20), _EMPTY, font, theme.QUIET)
            font = theme.font(max(self.least, 27 * scale), title=True)
            for group in view.groups.values():
                art.draw_group(painter, self.rect_for(group.id), group.name, font, self._band)
                self._paint_outline(painter, group.id)
            showing = [card for card in self._stacked() if self.rect_for(card).intersects(inset(whole, -20))]
            for card in showing:
                self._paint_card(painter, card)
            self._paint_threads(painter)
            font = theme.font(max(self.least, 15 * scale), bold=True)
            for card in showing:
                art.draw_pin(painter, self.pin(card), max(3, 8 * scale))
                if view.cards[card].new:
                    tag = art.tag_rect(QPointF(), "New", font)
                    tag.moveTopRight(self.rect_for(card).topRight() + QPointF(5, 12 * scale - tag.height()))
                    if any(card in group.cards for group in view.groups.values()):
                        # The group's name is above it.
                        tag.moveTop(self.rect_for(card).top())
                    art.draw_tag(painter, tag, "New", font, theme.RED, "white")

    def _paint_planks(self, painter: QPainter, whole: QRectF) -> None:
        """They move with the cards, which shows that the wall is being panned."""
        step = max(40, 190 * self.scale)
        for plank in range(-1, int(whole.width() / step) + 1):
            left = round(self._origin.x() % step + plank * step)
            painter.fillRect(QRectF(left, 0, 2, whole.height()), theme.faded("black", 0.3))
            painter.fillRect(QRectF(left + 2, 0, 1, whole.height()), theme.faded(theme.BONE, 0.04))

    def _paint_card(self, painter: QPainter, card: str) -> None:
        rect, one = self.rect_for(card), self.board.view.cards[card]
        lift = max(2, self.scale * (12 if card in self.carried else 5))
        painter.fillRect(rect.translated(lift * 0.7, lift), theme.faded("black", 0.45))
        shown = one.known, one.theory, one.note, self.least
        face = art.CardArt(one, self.least)
        pixmap = self.handles[card].painted.pixmap(
            face, rect.size().toSize(), self.devicePixelRatioF(), shown
        )
        painter.drawPixmap(rect.topLeft().toPoint(), pixmap)
        self._paint_outline(painter, card)

    def _paint_outline(self, painter: QPainter, thing: str) -> None:
        if thing in (self.board.selected, self.target, self.tying):
            rect, dashed = inset(self.rect_for(thing), -5), thing != self.board.selected
            draw_box(painter, rect, 5, edge=theme.GOLD_BRIGHT, width=3, dashed=dashed)

    def _paint_threads(self, painter: QPainter) -> None:
        view, chosen, width = self.board.view, self.board.selected, max(1.6, 2.6 * self.scale)
        paths = [(thread, self._path(thread)) for thread in view.threads]
        for thread, path in paths:
            art.draw_thread(painter, path, width, lit=chosen in thread.ends)
        if self.tying:
            end = self.loose_end or self.pin(chosen if chosen in view.cards else self.tying)
            pen = QPen(QColor(theme.BLOOD), width * 1.3, Qt.PenStyle.DashLine)
            painter.strokePath(art.thread_path(self.pin(self.tying), end), pen)
        font = theme.font(max(self.least, 16 * self.scale), italic=True)
        for thread, path in paths:
            # From far off, labels would bury the cards.
            if thread.label and (chosen in thread.ends or self.scale * 40 > self.least):
                tag = art.tag_rect(path.pointAtPercent(0.5), thread.label, font)
                art.draw_tag(painter, tag, thread.label, font, theme.RED, "white")
