"""A child does the television from inside a cardboard box, with snow at the window."""

from woodcuts.fields import spot
from woodcuts.parts import fire, larch
from woodcuts.parts.likeness import Head, Likeness
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, poly, rect, ring, strokes, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    fire.glow(plate, 250, 330, 300)
    plate.white(rect(420, 30, 584, 230), halo=2)
    plate.black(rect(430, 40, 498, 220) | rect(506, 40, 574, 220))
    plate.white(
        union(oval(x, y, 4) for x, y in rect(432, 42, 572, 200).scatter(24))
        | blob("424,226! 424,190 500,206 580,184 580,226!")
    )
    plate.white(line("190,80 250,180 330,70", 6), edge=1.5, halo=1)
    plate.flat(rect(60, 180, 440, 470), 0.9, 90, pitch=8, edge=4, halo=2)
    screen = blob("94,222 230,208 350,222 362,324 350,428 230,440 94,428 84,324")
    plate.black(screen)
    p = plate.clipped(screen).lit(0, 0.9).at(222, 330, 1.6)
    larch.curls(p, oval(44, -42, 19).paired())
    Head(
        p,
        Likeness(
            (35, 37, 37, 35, 27, 13),
            0,
            0,
            0,
            6,
            1.35,
            1.2,
            brows=(-11, -11),
            nose=(22, 5.5, 5),
            mouth=(33, 13, -4),
            lips=1,
            complexion=0.85,
        ),
    )
    p.black(blob("-38,0! -39,-30 0,-55 39,-30 38,0! 29,-20 0,-30! -29,-20"))
    p.red(poly("-34,-34 -40,-70 -20,-52 0,-74 20,-52 40,-70 34,-34"), edge=1.5)
    plate.black(
        ring(400, 260, 18, width=5)
        | ring(400, 320, 18, width=5)
        | strokes("380,380 400,378 422,380; 380,400 400,398 422,400", 5)
    )
    plate.flat(rect(0, 470, 600, 600), spot(260, 480, 260, 90), 0)
    for x, y in ((50, 540), (190, 570), (390, 566), (530, 520)):
        plate.black(oval(x, y, 42, 48) | oval(x, y + 100, 86, 64), halo=2.5)
