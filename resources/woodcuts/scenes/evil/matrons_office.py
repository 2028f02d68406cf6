"""A desk and an empty chair, with a nurse's cape on it, before a window packed with thorn."""

from woodcuts.fields import noise
from woodcuts.parts.blackthorn import lamp, thicket, thorn
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, poly, rect, strokes


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    window = rect(150, 30, 450, 330)
    plate.white(window)
    thicket(plate.clipped(window), rect(130, 60, 470, 360), 48, seed=4)
    plate.black(line("300,30 300,330", 10) | line("150,170 450,170", 10))
    plate.flat(
        blob("60,-20! 170,-20! 150,200 110,400! 50,400!").paired(300), 0.35 + noise(12, 400) * 0.35, 90
    )
    plate.solid(
        blob("262,236! 338,236! 390,270 416,420! 184,420! 210,270"), 0.75, 85, folds=30, red=True, halo=3
    )
    plate.white(poly("258,226 300,246 342,226 336,262 300,252 264,262"), edge=2)
    plate.flat(poly("70,410 530,410 600,480 0,480"), 0.92 + noise(200, 8) * 0.2, 0, edge=3)
    plate.white(
        line("40,500 190,500 190,620", 3).paired(300)
        | line("40,556 190,556", 3).paired(300)
        | oval(110, 528, 7).paired(300)
    )
    plate.white(poly("220,420 380,420 400,464 200,464"), edge=3)
    plate.black(strokes("300,420 300,464; 226,434 290,434; 220,448 290,448; 310,434 350,434", 3))
    lamp(plate.at(490, 290))
    thorn(plate, "300,620 280,540 330,490; -10,380 70,400 130,450", 13, pale=True)
