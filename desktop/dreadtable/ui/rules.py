"""The rules of each game, as the window shows them."""

from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QLineEdit, QTabWidget, QTextBrowser, QWidget

from dreadtable.folders import bundled
from dreadtable.ui import theme
from dreadtable.ui.widgets import Dialog, across, button, named
from dreadtable.views.table import GAME_TITLES

PAGES = {**GAME_TITLES, "table": "Using the table"}


class RulesDialog(Dialog):
    def __init__(self, parent: QWidget, page: str) -> None:
        super().__init__(parent, "Rules", 760)
        self.pages = QTabWidget()
        for name, title in PAGES.items():
            self.pages.addTab(self._page(name), title)
        self.pages.setCurrentIndex(list(PAGES).index(page))
        self.search = named(QLineEdit(placeholderText="Find (Enter for the next)"), "Find in the rules")
        self.search.returnPressed.connect(self._find)
        self.add(self.pages, across(self.search, button("Close", self.accept, "main")))
        self.resize(round(820 * self.unit), round(parent.window().height() * 0.9))

    def _page(self, name: str) -> QTextBrowser:
        browser = QTextBrowser(openLinks=False)
        document = browser.document()
        text = (bundled() / "docs" / f"{name}.md").read_text(encoding="utf-8")
        features = QTextDocument.MarkdownFeature
        document.setMarkdown(text, features.MarkdownDialectGitHub | features.MarkdownNoHTML)
        block = document.begin()
        while block.isValid():
            cursor, shape = QTextCursor(block), block.blockFormat()
            if level := shape.headingLevel():
                heading = QTextCharFormat()
                heading.setFont(theme.font((26 - 3 * level) * self.unit, title=True))
                heading.setForeground(QColor(theme.GOLD))
                cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
                cursor.setCharFormat(heading)
                shape.setTopMargin(18 * self.unit)
                cursor.setBlockFormat(shape)
            block = block.next()
        for table in document.rootFrame().childFrames():
            if isinstance(table, QTextTable):
                grid = table.format()
                grid.setBorderBrush(QColor(theme.RULE))
                grid.setCellPadding(5 * self.unit)
                table.setFormat(grid)
        browser.moveCursor(QTextCursor.MoveOperation.Start)
        return browser

    def _find(self) -> None:
        browser = self.pages.currentWidget()
        if isinstance(browser, QTextBrowser) and not browser.find(self.search.text()):
            browser.moveCursor(QTextCursor.MoveOperation.Start)
            browser.find(self.search.text())
