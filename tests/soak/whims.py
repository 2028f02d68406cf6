"""What the monkey does next. It finds widgets by their Qt classes, so it needs no telling of new screens."""

import re
from collections import Counter

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMenu,
    QMenuBar,
    QPlainTextEdit,
    QScrollArea,
    QTabBar,
    QTextEdit,
    QWidget,
)
from shiboken6 import isValid

from dreadtable.ui.evil.case.sheet import PRESS
from dreadtable.ui.table.view import TableView
from dreadtable.ui.widgets.choice_button import ChoiceButton
from soak.paws import LEFT, RIGHT, Key, Paws, words_of

BOXES = (QLineEdit, QPlainTextEdit, QTextEdit, QAbstractSpinBox)
CONTROLS = (*BOXES, QAbstractButton, QAbstractItemView, QAbstractSlider, QComboBox, TableView)
# So that games are played out: the words that leave one, and those that lead to the end of a story.
LEAVING = re.compile(r"Quit|Home|New |Open|Again|Memories|Pause|Pack|Import")
ENDING = re.compile(r"Game Master|curtain|Epilogue|Victory|Defeat")
LONG_STORY = 120
COMMIT = "Go and end it"


class Whims(Paws):
    def __init__(self, chance, folder):
        super().__init__(chance)
        self.folder = folder
        self.met = Counter()
        # How many moves the open game has had, or None if no game is going on.
        self.moves = None

    def act(self):
        if popup := QApplication.activePopupWidget():
            return self.in_popup(popup)
        window = QApplication.activeModalWidget() or self.choose_window()
        if isinstance(window, QFileDialog):
            return self.choose_file(window)
        if window is None:
            return None
        roll = self.chance.random()
        if roll < 0.45 and (self.leave_dialog(window, roll) or self.play_on(window)):
            return None
        if roll < 0.8:
            return self.use_control(window)
        return self.chance.choice([self.press_key] * 4 + [self.flail] * 4 + [self.wheel, self.resize])(window)

    def choose_window(self):
        shown = [one for one in QApplication.topLevelWidgets() if one.isVisible() and one.windowHandle()]
        shown = sorted((one for one in shown if one.windowType() != Qt.WindowType.ToolTip), key=words_of)
        active = QApplication.activeWindow()
        if not shown or (active in shown and self.chance.random() < 0.95):
            return active if shown else None
        window = self.chance.choice(shown)
        if len(shown) > 2 and isinstance(window, QDialog):
            window.close()
            return None
        window.raise_()
        window.activateWindow()
        return window

    def pick(self, choices):
        """Of (words, thing) pairs, favouring the words that have been met least."""
        weights = []
        for words, _ in choices:
            weight = (1 + self.met[_family(words)]) ** -0.5
            if words == "No Game Master":
                # It is one button among many, and leads to a whole table of its own.
                weight = 5
            elif LEAVING.search(words) and (self.moves is not None or "Quit" in words):
                weight *= 0.04
            elif ENDING.search(words) and self.moves is not None:
                weight = 4 if self.moves > LONG_STORY else weight * (0.1 if "Game" not in words else 1)
            weights.append(weight)
        [(words, thing)] = self.chance.choices(choices, weights)
        self.met[_family(words)] += 1
        return words, thing

    def leave_dialog(self, window, roll):
        buttons = [one for one in _shown(window, QAbstractButton) if getattr(one, "isDefault", bool)()]
        if not isinstance(window, QDialog) or roll > 0.25:
            return False
        buttons = [one for one in _shown(window, QAbstractButton) if words_of(one) == COMMIT] or buttons
        if buttons and roll > 0.03:
            self.click(buttons[0], buttons[0].rect().center())
        else:
            self.note("closings", words_of(window))
            window.close()
        return True

    def play_on(self, window):
        """A legal drag, or one of the prompt's buttons."""
        moves = [one for one in _shown(window, ChoiceButton) if not LEAVING.search(words_of(one))]
        moves = [one for one in moves if not ENDING.search(words_of(one)) and not one.isCheckable()]
        for view in _shown(window, TableView):
            laid = view.table.laid
            zones = {zone.name: zone.rect.center().toPoint() for zone in laid.zones}
            moves += [
                (view.viewport(), spot.rect.center().toPoint(), zones[action.target])
                for spot in laid.spots
                for action in laid.drops_of(spot)
                if action.target in zones
            ]
            # A mystery that runs itself has its buttons on the table.
            moves += [
                (view.viewport(), spot.rect.center().toPoint())
                for spot in laid.spots
                if _leads_on(spot, laid)
            ]
        match self.chance.choice(moves or [None]):
            case (viewport, point):
                self.click(viewport, point)
            case (viewport, start, end):
                self.drag(viewport, start, end)
            case QWidget() as button:
                self.click(button, _reached(button).center())
        return bool(moves)

    def use_control(self, window):
        choices = []
        for widget in _shown(window, QWidget):
            if isinstance(widget, QTabBar):
                choices += [(widget.tabText(n), (widget, widget.tabRect(n))) for n in range(widget.count())]
            elif isinstance(widget, QMenuBar):
                choices += [(one.text(), (widget, widget.actionGeometry(one))) for one in widget.actions()]
            elif isinstance(widget, CONTROLS):
                choices.append((words_of(widget), (widget, None)))
        if not choices:
            return self.press_key(window)
        _, (widget, part) = self.pick(choices)
        if isinstance(widget, TableView):
            return self.meddle_with_cards(widget)
        part = part or _reached(widget)
        inner = isinstance(widget, QAbstractButton | QTabBar | QMenuBar)
        point = part.center() if inner else self.point_in(part)
        self.click(widget, point, self.chance.choices([LEFT, RIGHT, None], [16, 1, 2])[0])
        # The click may have destroyed the widget, so the keys go to whatever has the focus now.
        if isinstance(widget, BOXES) and QApplication.focusWindow() and not QApplication.activePopupWidget():
            self.type(QApplication.focusWindow())
        return None

    def meddle_with_cards(self, view):
        laid = view.table.laid
        start, end = (
            self.point_in(self.chance.choice(things).rect.toRect() if things else view.rect())
            for things in (laid.spots, laid.zones)
        )
        if self.chance.random() < 0.4:
            self.drag(view.viewport(), start, end, interrupted=self.chance.random() < 0.3)
        else:
            self.click(view.viewport(), start, self.chance.choice([LEFT, RIGHT, RIGHT, None]))

    def in_popup(self, popup):
        entries = [one for one in popup.actions() if one.isEnabled() and one.isVisible() and one.text()]
        roll = self.chance.random()
        if roll < 0.15:
            self.note("keys", "out of a menu")
            QTest.keyClick(popup, Key.Key_Escape)
        elif isinstance(popup, QMenu) and entries:
            words, entry = self.pick([(one.text().replace("&", ""), one) for one in entries])
            self.note("menu entries", words)
            QTest.mouseClick(popup, LEFT, pos=popup.actionGeometry(entry).center())
        else:
            self.note("keys", f"in {type(popup).__name__}")
            QTest.keyClick(popup.windowHandle(), Key.Key_Down if roll < 0.7 else Key.Key_Return)

    def choose_file(self, dialog):
        """Never at random: a file dialog can go anywhere, and delete what it finds there."""
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
        dialog.selectNameFilter(kind := self.chance.choice(dialog.nameFilters() or [""]))
        endings = tuple(re.findall(r"\*(\.\w+)", kind))
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            files = [self.folder / f"out-{number}{''.join(endings[:1])}" for number in range(3)]
        elif dialog.fileMode() == QFileDialog.FileMode.Directory:
            files = sorted(one for one in self.folder.iterdir() if one.is_dir())
        else:
            files = sorted(one for one in self.folder.rglob("*.*") if one.is_file())
            files = [one for one in files if one.suffix in endings or self.chance.random() < 0.1]
        if files and self.chance.random() < 0.85:
            file = self.chance.choice(files)
            self.note("files chosen", file.name)
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(file))
            dialog.accept()
        if isValid(dialog) and dialog.isVisible():
            dialog.reject()


def _leads_on(spot, laid):
    pressed = any(action.kind == PRESS for action in laid.actions_of(spot))
    return spot.key == "commit" or (pressed and spot.key not in ("plan", "board", "chronicle"))


def _shown(window, kind):
    # findChildren keeps a wrapper for every widget that it has ever found, which looks like a leak.
    found = [one for one in QApplication.allWidgets() if isinstance(one, kind) and one is not window]
    found = [one for one in found if one.isVisible() and one.isEnabled() and one.window() is window]
    return sorted(found, key=lambda one: (one.mapTo(window, one.rect().topLeft()).toTuple(), words_of(one)))


def _reached(widget):
    """Scroll to it, and give its rectangle."""
    holder = widget
    while holder := holder.parentWidget():
        if isinstance(holder, QScrollArea):
            holder.ensureWidgetVisible(widget)
    return widget.rect()


def _family(words):
    """Buttons that differ only in a card's name are counted together, which also keeps the count small."""
    return re.sub(r"[\d:].*", "", words)[:12]
