"""The rules and the manual, searchable, and opened at the present step."""

import re
from functools import cache

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QKeySequence,
    QShortcut,
    QShowEvent,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextTable,
)
from PySide6.QtWidgets import QComboBox, QLineEdit, QTabWidget, QTextBrowser, QTextEdit, QWidget

from dreadtable.folders import bundled
from dreadtable.ui.drawing import theme
from dreadtable.ui.help.guide import Step
from dreadtable.ui.platform.selection_workaround import mind_lost_release
from dreadtable.ui.widgets.basic import across, button, label, named, styled
from dreadtable.ui.widgets.dialogs import Dialog
from dreadtable.ui.widgets.key_names import with_native_keys
from dreadtable.views.table import GAME_TITLES

PAGES = {
    **GAME_TITLES,
    "game-master": "Game Master",
    "no-game-master": "No Game Master",
    "mysteries": "Mysteries",
    "investigations": "Writing",
    "table": "The table",
    "sound": "Sound",
    "your-cards": "Your cards",
}
_OURS = "Our ruling"


@cache
def page_text(name: str) -> str:
    """Without links and pictures, which lead to files that the window does not show."""
    text = with_native_keys((bundled() / "docs" / f"{name}.md").read_text(encoding="utf-8"))
    return re.sub(r"(!?)\[([^]]*)\]\([^)]*\)", lambda link: "" if link[1] else link[2], text)


def rulings_in(text: str) -> dict[str, str]:
    return dict(re.findall(r"^\| (.+?) \| (.+) \|$", text.partition(f"## {_OURS}s")[2], re.MULTILINE))


def _with_rulings(text: str, step: Step) -> str:
    """The rulings that bear on a step are repeated at the end of its section."""
    rulings = rulings_in(text)
    quoted = "".join(f"\n\n**{_OURS}: {case}.** {rulings[case]}" for case in step.rulings)
    section = rf"^#+ {re.escape(step.rules)}\n.*?(?=\n\n#)"
    return re.sub(section, lambda found: found[0] + quoted, text, count=1, flags=re.MULTILINE | re.DOTALL)


class _Page(QTextBrowser):
    def __init__(self, title: str, text: str) -> None:
        super().__init__(openLinks=False)
        mind_lost_release(self)
        self.setAccessibleName(title)
        self._dressed_for = (0.0, 0)
        self._headings: dict[str, QTextCursor] = {}
        features = QTextDocument.MarkdownFeature
        self.document().setMarkdown(text, features.MarkdownDialectGitHub | features.MarkdownNoHTML)
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self.isVisible():
            self._apply_styles()

    def showEvent(self, event: QShowEvent) -> None:
        self._apply_styles()
        super().showEvent(event)

    def _apply_styles(self) -> None:
        unit = theme.text_unit(self)
        if self._dressed_for == (unit, theme.edition()):
            return
        self._dressed_for = unit, theme.edition()
        block = self.document().begin()
        while block.isValid():
            cursor, shape = QTextCursor(block), block.blockFormat()
            if level := shape.headingLevel():
                self._headings[block.text()] = QTextCursor(block)
                heading = QTextCharFormat()
                heading.setFont(theme.font((26 - 3 * level) * unit, title=True))
                heading.setForeground(QColor(theme.GOLD))
                cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
                cursor.setCharFormat(heading)
                shape.setTopMargin(18 * unit)
            elif block.text().startswith(f"{_OURS}:"):
                shape.setBackground(theme.faded(theme.GOLD, 0.16))
            cursor.setBlockFormat(shape)
            block = block.next()
        for table in self.document().rootFrame().childFrames():
            if isinstance(table, QTextTable):
                grid = table.format()
                grid.setBorderBrush(QColor(theme.RULE))
                grid.setCellPadding(5 * unit)
                if table.cellAt(0, 1).firstCursorPosition().block().text() == _OURS:
                    grid.setBackground(theme.faded(theme.GOLD, 0.16))
                table.setFormat(grid)

    def turn_to(self, heading: str) -> None:
        if cursor := self._headings.get(heading):
            self.setTextCursor(cursor)
            bar = self.verticalScrollBar()
            bar.setValue(bar.value() + self.cursorRect(cursor).top() - 4)

    def mark(self, words: str) -> list[QTextCursor]:
        found: list[QTextCursor] = []
        marks = []
        while (
            words
            and not (cursor := self.document().find(words, found[-1] if found else QTextCursor())).isNull()
        ):
            found.append(cursor)
            mark, look = QTextEdit.ExtraSelection(), QTextCharFormat()
            look.setBackground(QColor(theme.GOLD_DIM))
            look.setFontUnderline(True)
            mark.cursor, mark.format = cursor, look
            marks.append(mark)
        self.setExtraSelections(marks)
        return found


class ManualDialog(Dialog):
    def __init__(self, parent: QWidget, page: str, step: Step | None = None) -> None:
        super().__init__(parent, "Rules", 640)
        self.pages = styled(QTabWidget(), "tight")
        self._pages = []
        for name, title in PAGES.items():
            text = _with_rulings(page_text(name), step) if step and name == page else page_text(name)
            self._pages.append(_Page(title, text))
            self.pages.addTab(self._pages[-1], title)
        self.pages.setCurrentIndex(list(PAGES).index(page))
        self._found: list[tuple[_Page, QTextCursor]] = []
        self._at = 0
        self.search = named(QLineEdit(placeholderText="Find (Enter for the next)"), "Find in the rules")
        self.search.textChanged.connect(self._find)
        self.search.returnPressed.connect(lambda: self._go(self._at + 1))
        QShortcut(QKeySequence.StandardKey.Find, self, self.search.setFocus)
        self.count = label("", "quiet", wrap=False)
        foot = across(self.search, self.count, button("Close", self.accept, "main"))
        if theme.enlarged():
            # In large text the tabs do not fit in one row.
            self.pages.tabBar().hide()
            chooser = named(QComboBox(), "Page of the rules")
            chooser.addItems(list(PAGES.values()))
            chooser.setCurrentIndex(self.pages.currentIndex())
            chooser.activated.connect(self.pages.setCurrentIndex)
            self.pages.currentChanged.connect(chooser.setCurrentIndex)
            foot.insertWidget(0, chooser)
        self.add(self.pages, foot)
        room = parent.window().size()
        self.resize(min(room.width(), round(1020 * theme.text_unit(parent))), round(room.height() * 0.9))
        self.search.setFocus(Qt.FocusReason.OtherFocusReason)
        if step:
            # The text has no height until it is shown.
            QTimer.singleShot(0, self, lambda: self._pages[list(PAGES).index(page)].turn_to(step.rules))

    def _find(self, words: str) -> None:
        here = self.pages.currentIndex()
        pages = self._pages[here:] + self._pages[:here]
        words = words.strip() if len(words.strip()) > 1 else ""
        self._found = [(page, cursor) for page in pages for cursor in page.mark(words)]
        self.count.setText("Not found" if words else "")
        self._go(0)

    def _go(self, place: int) -> None:
        if self._found:
            self._at = place % len(self._found)
            page, cursor = self._found[self._at]
            self.pages.setCurrentWidget(page)
            page.setTextCursor(cursor)
            self.count.setText(f"{self._at + 1} of {len(self._found)}")
