"""Getting back the pictures of a game or of Memories, and saying so when they cannot be found."""

from PySide6.QtWidgets import QWidget

from dreadtable.controller.lost_pictures import find_again
from dreadtable.folders import SOUND_ID, kept_file
from dreadtable.storage.picture_ids import picture_ids
from dreadtable.ui.table.pixmaps import forget_pixmaps
from dreadtable.ui.widgets.dialogs import notify
from dreadtable.views.table import counted

_HOW = (
    "To get them back, add the pack that they came from under Your cards. Or, on the computer that has them, "
    "choose Game › Save a Copy with Pictures, and open that copy here."
)


def look_for_pictures(holder: object) -> int:
    """Returns how many of the pictures that `holder` refers to are in no pack either."""
    absent = {picture for picture in picture_ids(holder) if not kept_file(picture)}
    missing = find_again(absent)
    if missing != absent:
        # A card may have been drawn without its picture.
        forget_pixmaps()
    # A missing sound is told of on the soundboard, where only the Game Master looks.
    return sum(not one.startswith(SOUND_ID) for one in missing)


def tell_of_missing(window: QWidget, count: int, cause: str = "") -> None:
    """It names no card, since the players may be reading."""
    lack = f"This game uses {counted(count, 'picture')} that this computer does not have. You can play on."
    notify(window, "Pictures are missing", f"{lack}\n\n{cause or _HOW}")
