"""The picture side of a card, away from the table."""

from dreadtable.ui.pilgrim.art import shape_of, side_art
from dreadtable.ui.table.art import PICTURE_SHAPE
from dreadtable.ui.widgets import ArtWidget


class Picture(ArtWidget):
    def __init__(self) -> None:
        super().__init__(PICTURE_SHAPE)

    def show_picture(self, picture: str, seen: str) -> None:
        self._shape = shape_of(picture)
        self.show_art(side_art(picture), seen or "A picture")
