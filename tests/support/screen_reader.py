"""What a screen reader finds and is told, with no platform's bridge."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtTest import QTest

from support.window import settle

Text = QAccessible.Text


class Ear:
    def __init__(self, monkeypatch):
        self.focused, self._said = [], []
        monkeypatch.setattr(QAccessible, "isActive", lambda: True)
        monkeypatch.setattr(QAccessible, "updateAccessibility", self)

    def __call__(self, event):
        if isinstance(event, QAccessibleAnnouncementEvent):
            self._said.append((event.object(), event.message()))
        elif event.type() == QAccessible.Event.Focus:
            self.focused.append(event.accessibleInterface().text(Text.Name))

    def heard(self, window=None):
        """Since the last time of asking."""
        QTest.qWait(45)
        settle()
        said, self._said = self._said, []
        return [words for source, words in said if source is window] if window else said


def children(node):
    return [node.child(index) for index in range(node.childCount())]


def tree(node, *, hidden=False):
    if node is None or (node.state().invisible and not hidden):
        return
    yield node
    for child in children(node):
        yield from tree(child, hidden=hidden)


def everything_readable(window):
    """Hidden widgets too, since a reader can ask for them."""
    found = []
    for node in tree(QAccessible.queryAccessibleInterface(window), hidden=True):
        actions = node.actionInterface().actionNames() if node.actionInterface() else []
        texts = [node.text(kind) for kind in (Text.Name, Text.Description, Text.Value)]
        found.append((node.role(), *texts, *actions))
    return found
