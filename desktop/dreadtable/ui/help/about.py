"""Help > About: who made the games, and the licences of what Dreadtable is made with."""

from functools import partial

from PySide6.QtCore import qVersion
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from dreadtable import __version__
from dreadtable.folders import bundled
from dreadtable.ui.platform.selection_workaround import mind_lost_release
from dreadtable.ui.widgets.basic import STRETCH, across, button, label
from dreadtable.ui.widgets.dialogs import Dialog

_ABOUT = (
    f"Dreadtable {__version__} is an unofficial tabletop for Drawn to Evil, by James Duffield and "
    "Frank Fenton of Definitely Not Reptilian, and Doom Pilgrim, by War Claw Games."
)
_CARDS = (
    "Its cards are not the published ones. They are original, written by a language model and drawn by code."
)
_MADE_WITH = (
    "Dreadtable is free, under the MIT licence. It uses Qt {qt} and PySide6, © The Qt Company Ltd. and "
    "others, under the GNU Lesser General Public License 3, FFmpeg under version 2.1 of that licence, and "
    "the typefaces Cinzel and Crimson Pro under the SIL Open Font License."
)


def show_about(window: QWidget) -> None:
    dialog = Dialog(window, "About Dreadtable", 520)
    dialog.add(label(_ABOUT), label(_CARDS), label(_MADE_WITH.format(qt=qVersion()), "quiet"))
    close = button("Close", dialog.accept, "main")
    close.setDefault(True)
    # Only the built program carries other people's libraries, and so their notices.
    notices = bundled() / "NOTICES.txt"
    more = []
    if notices.is_file():
        more.append(button("Licences", partial(_show_notices, dialog, notices.read_text(encoding="utf-8"))))
    dialog.add(across(*more, STRETCH, close))
    close.setFocus()
    dialog.open()


def _show_notices(parent: QWidget, notices: str) -> None:
    dialog = Dialog(parent, "Licences", 780)
    text = QPlainTextEdit(readOnly=True)
    mind_lost_release(text)
    text.setAccessibleName("Licences")
    text.setPlainText(notices)
    # Licences are laid out with spaces.
    family = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()
    text.setStyleSheet(f'font-family: "{family}"; font-size: {round(13 * dialog.unit)}px')
    text.setMinimumHeight(round(400 * dialog.unit))
    dialog.add(text)
    dialog.add_buttons("Close", dialog.accept, no="")
    dialog.open()
