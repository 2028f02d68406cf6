"""The pictures on the home screen's boxes. It loads little, so that they are decoded while the rest loads."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QScreen

from dreadtable.ui.drawing.image_cache import decode_ahead

FANS = {
    game: tuple(f"{game}/{name}" for name in names)
    for game, names in (
        ("drawn-to-evil", ("understanding", "location", "evil")),
        ("doom-pilgrim", ("right-hand", "hellmouth", "death-mows")),
    )
}


def decode_fans(screen: QScreen) -> None:
    card = QSize(130, 210) * (screen.size().width() * screen.devicePixelRatio() / 1000)
    decode_ahead((picture, card) for pictures in FANS.values() for picture in pictures)
