"""The old moon sleeps over the terraces, where one window is still lit."""

from woodcuts.fields import down, noise, rings, spot
from woodcuts.parts import buildings
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, poly, rect, stroke, strokes, union


def cut(plate: Plate) -> None:
    glow = rings(270, 270).through((150, 0), (225, 0.05), (250, 0.24), (400, 0.1))
    plate.flat(
        plate.whole, glow + down((400, 0), (500, 0.2)) + noise(120, seed=3) * 0.04, rings(290, 270), pitch=11
    )
    for x, y, size in (
        (440, 220, 22),
        (392, 296, 10),
        (486, 284, 9),
        (62, 70, 13),
        (530, 80, 15),
        (558, 190, 8),
        (40, 220, 8),
        (130, 36, 7),
        (470, 34, 7),
    ):
        plate.black(oval(x, y, size + 3))
        plate.white(strokes("0,-1 0,1; -.8,0 .8,0", 0.28).at(x, y, size))
    p = plate.at(312, 272, 1.02, -16)
    moon = blob(
        "112,-152! 40,-184 -50,-182 -136,-132 -188,-20 -160,100 -80,172 30,186 110,154 160,96! 100,124"
        " 46,126 20,112 12,96 -2,84!"
        " 8,72 -6,61! 12,52 2,40 0,30! 26,24 36,10 16,-18 -10,-52 -4,-72 -2,-98 18,-130 60,-150"
    )
    tone = 1.08 - spot(-44, -40, 34, 20) * 0.42 - spot(-70, 60, 26, 36) * 0.42 + spot(10, 10, 40, 90) * 0.25
    p.lit(0.8, -0.4).solid(
        moon,
        tone,
        rings(50, 0),
        pitch=7,
        edge=1,
        halo=2,
        contrast=0.68,
        relief=[(oval(-66, 12, 40, 26), 0.4)],
    )
    p.white(blob("-82,-38! -54,-54 -24,-40! -50,-26"))
    p.black(strokes("-88,-40 -58,-24 -20,-38; -100,-66 -60,-82 -14,-70", 10))
    p.black(
        strokes(
            "-76,-32 -84,-16; -64,-27 -68,-10; -52,-26 -53,-8; -40,-28 -37,-12; -84,-46 -56,-58 -24,-46;"
            " -88,-8 -58,4 -28,-6; -84,-96 -50,-106 -12,-98; -66,-116 -36,-124 -4,-118",
            4,
        )
    )
    p.black(
        strokes("-4,-2 -20,10 -18,24 -4,28; -22,14 -48,40 -58,78; -24,86 -12,84 0,86", 5)
        | stroke("2,60 -20,60 -48,70", 8)
        | oval(8, 19, 10, 4, -10)
    )
    for x, y, r in (
        (-128, -70, 13),
        (-140, 26, 17),
        (-104, 108, 12),
        (-44, 146, 15),
        (-74, -140, 10),
        (30, 156, 8),
        (-10, -160, 7),
    ):
        p.white(oval(x, y, r, r * 0.85), edge=2)
        p.black(oval(x, y, r, r * 0.85) - oval(x - r * 0.4, y + 3, r))
    _terrace(plate.at(0, 516, 1, -4))


def _terrace(p: Plate) -> None:
    for x in (60, 196, 332, 500):
        p.black(
            rect(x - 22, -40, x + 22, 10)
            | rect(x - 26, -44, x + 26, -36)
            | union(rect(x + d - 4, -60, x + d + 4, -40) for d in (-14, 0, 14)),
            halo=2.5,
        )
    p.black(
        line("530,0 530,-96", 4)
        | line("502,-84 562,-96", 3)
        | union(
            line([(x, -80 - (x - 500) * 0.2 - 12), (x + 3, -70 - (x - 500) * 0.2)], 3)
            for x in (508, 522, 542, 556)
        ),
        halo=1.5,
    )
    p.black(rect(-40, -4, 660, 180), halo=3)
    buildings.tiles(p, rect(-40, 0, 660, 66), 0.02, 15)
    buildings.masonry(p, rect(-40, 74, 660, 180), 0.1, 16)
    p.white(line("-40,70 660,70", 4))
    for x in (126, 262, 416):
        p.black(poly(f"{x - 38},64 {x - 38},2 {x},-30 {x + 38},2 {x + 38},64"))
        p.white(line(f"{x - 44},6 {x},-31 {x + 44},6", 5), halo=0)
        pane = rect(x - 24, 4, x + 24, 58)
        bars = line([(x - 24, 30), (x + 24, 30)], 3) | line([(x, 4), (x, 58)], 3)
        if x == 416:
            p.red(pane, halo=2.5)
            p.black(oval(x + 8, 28, 8, 10) | oval(x + 8, 58, 15, 21) & pane)
        else:
            p.black(pane, halo=2)
            p.white(bars)
