"""The card that is being entered, as large as there is room for."""

from PySide6.QtWidgets import QWidget

from dreadtable.ui.drawing.painting import Art
from dreadtable.ui.table.art import CARD_SHAPE, CardArt, PhotoArt, shape_of
from dreadtable.ui.table.art_widget import ArtWidget
from dreadtable.ui.widgets.basic import button, down
from dreadtable.views.evil import EntryView


class CardFaces(QWidget):
    """A back often tells a card's kind, so it can be turned over."""

    def __init__(self) -> None:
        super().__init__()
        self._arts: list[Art] = []
        self.side = ArtWidget(CARD_SHAPE)
        self._turn = button("Turn it over", self._turn_over, "link")
        self.setLayout(down(self.side, self._turn, gap=0))

    def show_card(self, view: EntryView) -> None:
        card = view.card
        self._arts = [PhotoArt(card.picture) if card.face and card.face.scanned else CardArt(card)]
        self._arts += [PhotoArt(view.reverse)] if view.reverse else []
        self._turn.setVisible(bool(view.reverse))
        self.side.reshape(shape_of(card))
        self.side.show_art(self._arts[0], card.spoken)

    def _turn_over(self) -> None:
        self._arts.reverse()
        self.side.show_art(self._arts[0], self.side.accessibleName())
