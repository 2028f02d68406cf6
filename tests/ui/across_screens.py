"""Run by test_sharpness.py: carries a table from screen to screen, and says what is sharp on each."""

import json
from dataclasses import dataclass

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dreadtable.folders import kept_pictures
from dreadtable.ui.table import pixmaps
from dreadtable.ui.table.art import PictureArt
from dreadtable.ui.table.layout import Caption, Layout, Moment, Spot
from dreadtable.ui.table.view import TableView


def chequers(size):
    """Of single pixels, which any stretching or shift turns grey."""
    rows = [(b"\x00\xff" * size.width())[odd : odd + size.width()] for odd in (0, 1)]
    content = b"".join(rows[y % 2] for y in range(size.height()))
    return QImage(content, size.width(), size.height(), size.width(), QImage.Format.Format_Grayscale8).copy()


@dataclass(frozen=True)
class Chequered:
    def paint(self, painter, rect):
        image = chequers(painter.device().size())
        image.setDevicePixelRatio(painter.device().devicePixelRatio())
        painter.drawImage(0, 0, image)


def is_chequered(shot, place):
    middle = (QRectF(place).center() * shot.devicePixelRatio()).toPoint()
    line = [shot.pixelColor(middle.x() + step, middle.y()).value() for step in range(-30, 30)]
    return line in ([0, 255] * 30, [255, 0] * 30)


def picture_is_whole(ratio):
    """A picture with just as many pixels as its frame on this screen comes through untouched."""
    name = f"{round(ratio * 100):064}"
    kept_pictures().mkdir(exist_ok=True)
    chequers(QSize(104, 104) * ratio).save(str(kept_pictures() / f"{name}.png"))
    card = pixmaps.pixmap_of(PictureArt(f"sha256/{name}"), QSize(110, 110), ratio)
    return is_chequered(card.toImage(), QRect(0, 0, 110, 110))


app = QApplication([])
# Odd places and sizes, which fall between pixels at 125% and 150%.
card = Spot("card", QRectF(21, 23, 101, 141), Chequered(), "", "hand")
top = Spot("top", QRectF(153, 23, 103, 143), Chequered(), "", "deck", depth=9)
layout = Layout([card, top], captions=[Caption("Deck", QRectF(21, 181, 99, 25))])
view = TableView(lambda size, unit: layout)
view.show()
report = []
for screen in (*app.screens(), app.screens()[0]):
    view.windowHandle().setScreen(screen)
    view.move(screen.geometry().topLeft())
    QTest.qWait(30)
    view.resize(900, 700)
    QTest.qWait(30)
    ratio = view.devicePixelRatioF()
    view.preview.show_beside(Chequered(), 0.7, QRect(300, 0, 3, 3))
    view.table.cards["top"].lifted = True
    view.table.cards["top"].glide(QRectF(700, 21, 103, 143), 0)
    view.table.banner.tell([moment := Moment(str(len(report)), "Doomed")], [moment], 0)
    view.table.banner.move(0, 500)
    view.table.clock.advance(400)
    shot = view.grab().toImage()
    holders = (*view.table.items(), view.preview, view.table.banner)
    held = [
        one._pixmap for holder in holders for one in vars(holder).values() if isinstance(one, pixmaps.Kept)
    ]
    scales = [pixmap.devicePixelRatio() for pixmap in held if not pixmap.isNull()]
    sharp = {
        "card": is_chequered(shot, card.rect),
        "under": is_chequered(shot, top.rect),
        "preview": is_chequered(shot, view.preview.geometry()),
        "picture": picture_is_whole(ratio),
        # Two cards, a pile's edges and second card, a caption, the preview and a moment.
        "caches": scales == [ratio] * 7,
    }
    report.append([ratio, sharp])
print(json.dumps(report))
