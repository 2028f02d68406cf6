"""An owner of cards, at the window."""

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dreadtable.packs.editing.create import new_pack
from dreadtable.packs.editing.library import free_folder
from support.packs import picture
from support.window import LEFT, settle, wait_until

CONTROL = Qt.KeyboardModifier.ControlModifier


def scanned_pack(name="Scans", count=6, folder=None):
    folder = folder or free_folder(name)
    with new_pack(folder, "doom-pilgrim", name) as pack:
        for n in range(count):
            sides = {"picture": picture(n + 1), "reverse": picture(n + 101)}
            files = {side: pack.add_picture(f"{side}-{n}", data) for side, data in sides.items()}
            pack.add_card({"id": f"card-{n}", "name": f"Secret {n}", **files})
    return folder


def at_dialog(player):
    """Offscreen, nothing hands a dialog the keyboard."""
    wait_until(lambda: player.dialog)
    dialog = player.dialog
    dialog.activateWindow()
    wait_until(dialog.isActiveWindow)
    return dialog


def at_window(player):
    wait_until(lambda: player.dialog is None)
    player.window.activateWindow()
    wait_until(player.window.isActiveWindow)


def drop_files(player, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    how = (Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(player.window, QDragEnterEvent(QPointF(300, 300), *how))
    QApplication.sendEvent(player.window, QDropEvent(QPointF(300, 300), *how))
    settle()


def open_packs(player):
    player.click("Your cards")
    return packs_read(player)


def packs_read(player):
    screen = player.window.packs_screen
    wait_until(lambda: all(entry.summary for entry in screen.packs.entries))
    return screen


def click_row(player, entries, row, share=0.25):
    rect = entries.visualItemRect(entries.item(row))
    player.click_at(entries.viewport(), QPoint(rect.x() + round(rect.width() * share), rect.center().y()))


def retype(player, box, text):
    player.click_at(box, box.rect().center())
    player.key(Qt.Key.Key_A, CONTROL)
    QTest.keyClicks(box, text)
    player.key(Qt.Key.Key_Return)
