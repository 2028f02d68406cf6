"""A helmeted man shoulders a stretcher. Two bare feet stick out of the blanket."""

from woodcuts.fields import down, lines, noise
from woodcuts.parts.faces import Face, head
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, strokes, union


def cut(plate: Plate) -> None:
    plate.red(plate.whole)
    plate.shade(
        plate.whole,
        down((0, 0.3), (170, 0.9), (600, 1)) + noise(150, 30) * 0.3,
        lines(-10) + noise(90) * 14,
        pitch=9,
    )
    plate.black(poly("440,620 460,300 490,280 495,220 520,250 540,170 570,200 620,150 620,620"))
    plate.red(rect(545, 245, 568, 280) | rect(505, 315, 528, 352))
    plate.solid(blob("110,640! 130,470 250,395 410,395 530,470 580,640!"), 0.1, 80, halo=3)
    plate.white(
        line("235,410 240,640", 34) | line("440,415 450,640", 34) | limb("135,540 340,552 548,540", 30),
        edge=3,
    )
    plate.black(strokes("135,540 340,552 548,540; 440,420 445,520 450,640", 6))
    p = plate.at(335, 258, 2.45, 3)
    head(p, 0, 0, 100, Face("man", "grief", 0.45, -0.2, "bald", tone=0.74, nose=1.3, gaze=(-1, 0)))
    p.black(blob("-31,10! -22,30 -6,40 12,41 28,34 33,22! 30,44 12,57 -16,48").furry(2, 3))
    p.black(limb("-34,-12 -30,22 -14,48 8,57", 4), halo=1.2)
    p.solid(blob("-44,-16! -40,-46 -4,-68 34,-52 44,-22!"), 0.97, 10, edge=4, halo=0)
    p.solid(blob("-50,-10! -42,-22 10,-27 46,-25 56,-15! 10,-17"), 0.9, 0, edge=4, halo=0)
    p.black(limb("-42,-34 0,-41 40,-38", 6) | oval(18, -42, 13))
    p.white(oval(19, -42, 9.5) - ring(19, -42, 5, width=1.2))
    p.black(strokes("-10,-65 -22,-48 -24,-27; -34,-38 -30,-33 -31,-27", 1.6))
    for x, y, turn in ((112, 385, -6), (152, 398, 9)):
        foot = plate.at(x, y, 1, turn)
        toes = union(
            oval(tx, ty, r, r * 1.4)
            for tx, ty, r in (
                (30, -140, 12),
                (11, -139, 7.5),
                (-2, -134, 7),
                (-13, -126, 6.5),
                (-22, -115, 6),
            )
        )
        foot.solid(
            blob("-16,-5 -20,-60 -26,-105 0,-128 38,-122 42,-96 24,-56 28,-10 6,6") | toes,
            0.97,
            20,
            halo=0,
            edge=3.5,
            contrast=0.7,
        )
        foot.black(
            strokes(
                "19,-148 19,-134 17,-122; 4,-143 5,-132 5,-122; -8,-136 -6,-126"
                " -5,-118; -16,-106 10,-117 38,-116; 0,-84 16,-82 32,-88; -10,-36 6,-42 22,-36",
                2.8,
            )
        )
    plate.solid(
        blob("-30,385! -30,262 30,275 78,300 98,350 128,400!"), 0.3, 30, folds=34, hang=70, edge=4, halo=2
    )
    plate.black(limb("200,268 208,290 200,312", 3))
    plate.white(poly("200,305 214,318 212,362 184,360 186,316"), edge=3)
    plate.black(line("193,326 192,352", 2) | line("204,327 203,346", 2))
    plate.flat(poly("-20,385 205,420 190,462 -20,445"), 0.4, 90, edge=3, halo=2)
    plate.solid(limb("-20,378 390,448", 26), 0.9, 10, edge=4, halo=3)
    plate.solid(limb("335,439 400,450", 32), 0.4, 100, halo=2)
    hand(plate, 280, 505, 150, "grip", -82, tone=0.66, sleeve=0.14)
