"""A loaf on the breast of a shrouded body, between two candles."""

from woodcuts.fields import down
from woodcuts.parts.blackthorn import loaf
from woodcuts.parts.fire import candle, glow
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, rect, strokes


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    for x in (80, 545):
        glow(plate, x, 130, 110)
        candle(plate.at(x, 420, 1), 250)
    plate.solid(
        blob(
            "30,440 40,370 76,334 112,330! 124,336! 152,304! 160,330! 174,328! 178,336! 188,330! "
            "204,332 218,346 216,384 270,392! 270,470! 70,470"
        ),
        down((330, 1), (470, 0.5)),
        70,
        cross=False,
    )
    plate.black(
        strokes(
            "104,346 116,362 130,352; 178,336 180,350 176,362; 146,334 154,340 160,334; 120,410 "
            "136,400 146,416 130,428",
            5,
        )
    )
    plate.white(line("204,340 160,470", 20), edge=3)
    plate.solid(blob("244,470! 250,384! 330,350 470,360 640,390! 640,470!"), 0.95, 80, folds=40, cross=False)
    loaf(plate.at(410, 362, 0.95))
    plate.flat(rect(0, 470, 600, 504), 0.6, 0, edge=3)
    plate.white(line("110,506 70,620", 14).paired(300) | line("120,506 160,620", 14).paired(300))
