"""A fanged and crowned head waits in a wheelbarrow among birches, with its stump bandaged."""

import random

from woodcuts.fields import across, down, rays, rings, spot
from woodcuts.geometry import along
from woodcuts.parts import buildings, ground, props
from woodcuts.plate import Plate
from woodcuts.scenes.pilgrim.seven_heads import scales
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union


def _wood(plate: Plate) -> None:
    plate.black(plate.whole)
    rng = random.Random(4)
    for count, width, tone in ((13, 12, 0.35), (5, 36, 0.7)):
        for i in range(count):
            x = (i + rng.uniform(0.1, 0.9)) * 700 / count
            course = [(x + rng.uniform(-50, 50), -40), (x + rng.uniform(-16, 16), 450), (x, 960)]
            trunk = limb(course, width * 0.8, width * 1.2)
            plate.flat(trunk, tone - down((100, 0), (500, tone * 0.6)), 0, pitch=5)
            plate.black(
                union(
                    stroke(
                        [(u + rng.uniform(-26, 0), v), (u + rng.uniform(0, 26), v + 3)], rng.uniform(3, 11)
                    )
                    for u, v, _ in along(course, 34)
                )
                & trunk
            )
    ground.hill(plate, "0,940 300,920 700,950", 0.6, 0.95, 120)
    plate.shade(oval(360, 1110, 290, 40), 0.2, 0)
    for x, y in rect(0, 980, 700, 1200).scatter(48):
        leaf = plate.at(x, y, (y - 800) / 330, rng.uniform(-40, 40))
        leaf.white(blob("-18,0! 0,-8 20,0! 0,8"), edge=1.8)
        leaf.black(stroke("-24,0 16,0", 2))


def _head(p: Plate) -> None:
    stump = blob("-90,-60! -200,-30 -270,30! -250,130 -190,190! -60,170!")
    p.solid(stump, 0.2, 70, halo=3)
    scales(p, stump.grown(-5), 24)
    bandage = blob("-206,-32! -276,20 -284,90 -244,170 -176,200! -150,186! -180,80")
    p.solid(bandage, 0.95, 60, halo=2, contrast=0.6)
    p.black(strokes("-212,-20 -216,80 -166,186; -246,0 -226,90 -196,190; -276,40 -220,96 -170,130", 4))
    p.white(blob("-236,0! -290,-30 -296,-76! -250,-50") | blob("-236,0! -236,-56 -206,-84! -204,-40"), edge=3)
    p.white(oval(-236, -4, 16), edge=3)
    for horn in ("-70,-110 -170,-170 -190,-270 -150,-330",):
        p.solid(limb(horn, 76, 54, 32, 2), 0.8, rings(-40, -90), pitch=8, halo=3)
    p.black(poly("0,20 280,0 250,170 0,130"))
    p.solid(limb("40,110 170,120 270,130 300,200 286,270", 44, 44, 36, 24, 2), 0.8, 0, pitch=4.5)
    for x, y, tall in ((80, 122, 30), (116, 136, 36), (154, 148, 36), (196, 160, 44), (236, 168, 84)):
        p.solid(
            blob(f"-14,10! -8,{-tall / 2} 6,{-tall}! 14,{-tall / 3} 14,10!").moved(x, y),
            1.05,
            90,
            pitch=4,
            halo=0,
            contrast=0.5,
        )
    jaw = blob("-110,60! 10,90 120,140 256,166! 250,206 190,226 60,210 -80,170").furry(18, 16, 130)
    p.solid(jaw, 0.68, 20, halo=2, texture="gouge", contrast=0.6)
    for x, y, tall in (
        (60, 44, 36),
        (96, 36, 44),
        (134, 28, 44),
        (180, 22, 110),
        (226, 18, 46),
        (262, 8, 84),
    ):
        p.solid(
            blob(f"-17,-10! -12,{tall / 2} -6,{tall}! 13,{tall / 2} 18,-10!").moved(x, y),
            1.05,
            90,
            pitch=4,
            halo=0,
            contrast=0.5,
        )
    skull = blob(
        "-150,-20 -110,-120 -10,-166 80,-150 124,-100 200,-84 240,-112 290,-92"
        " 304,-30 282,14! 190,20 110,32 40,50 0,80! -40,140 -120,120"
    )
    brow = limb("0,-116 60,-104 112,-70", 50, 44, 24)
    p.solid(
        skull,
        0.95 - spot(50, -60, 70, 46) * 0.7,
        35,
        halo=0,
        edge=4,
        contrast=0.8,
        relief=[(brow, 0.8), (oval(-60, 40, 66), 0.6), (oval(256, -60, 40), 0.7)],
    )
    scales(p, blob("-140,-20 -100,-100 -40,-90 -30,0 -20,70 -50,124 -114,110"), 22, white=False)
    p.black(
        strokes(
            "134,-96 150,-64 140,-34; 158,-90 174,-60 166,-32; 182,-86 196,-60 190,-36;"
            " 270,-4 180,0 100,12 30,30 -6,66; 0,-24 50,-8 100,-30; 10,-6 50,8 84,-6",
            6,
        )
    )
    p.black(
        blob("240,-50! 252,-78 278,-70 272,-48")
        | union(oval(x, y, 2.4) for x, y in oval(236, -24, 40, 12).scatter(13))
    )
    eye = blob("4,-76! 50,-88 102,-52! 54,-30 16,-44")
    p.black(eye.grown(7))
    p.white(eye)
    p.clipped(eye).flat(oval(56, -60, 26), 0.65, rays(56, -60, 20), pitch=4, edge=2)
    p.black(oval(56, -60, 6, 25) | stroke("-24,-110 50,-92 122,-48", 20))
    p.white(blob("0,-24! 10,6 0,16 -10,6").moved(16, 6), edge=2.5)
    p.solid(blob("-80,-70! -150,-120 -230,-110! -190,-50 -110,-24!"), 0.7, 20, halo=2)
    p.black(blob("-104,-56! -150,-96 -204,-100! -170,-66"))


def _crown(p: Plate) -> None:
    p.flat(poly("-90,0 -96,-90 -66,-60 -40,-120 0,-60 40,-120 66,-60 96,-90 90,0"), 0.3, 90, red=True)
    points = poly(
        "-96,10 -128,-116 -84,-52 -66,-130 -30,-48 0,-146 30,-48 66,-130 84,-52 128,-116 96,10 0,24"
    )
    tips = union(oval(x, y, 12) for x, y in ((-128, -118), (-66, -132), (0, -148), (66, -132), (128, -118)))
    p.flat(points | tips, across((-20, 0.95), (130, 0.45)), 90, red=True, edge=3, pitch=5)
    p.solid(limb("-94,0 0,14 94,0", 34), 0.9, 90, red=True, halo=0, edge=3)
    p.black(union(poly("-9,0 0,-9 9,0 0,9").moved(x, y) for x, y, _ in along("-80,2 0,14 80,2", 32)))


def cut(plate: Plate) -> None:
    _wood(plate)
    plate.solid(line("210,900 176,1070", 24), 0.3, 100)
    plate.solid(limb("-20,770 200,850", 22), 0.7, 20)
    plate.flat(poly("90,730 170,660 600,700 640,790"), 0.3, 5, edge=3, halo=2)
    _head(plate.at(368, 560, 1.02, 4))
    _crown(plate.at(372, 404, 1.1, -8))
    tray = poly("80,730 600,800 520,960 170,930")
    plate.black(tray.grown(4))
    buildings.planks(plate, tray, 0.42, 58, 7)
    plate.white(line("84,736 170,930 520,960 598,806", 6))
    for bar in ("76,730 606,802", "130,740 196,930", "540,796 480,954"):
        plate.solid(line(bar, 24), 0.92, 7, depth=5, halo=0)
    plate.black(
        union(oval(x, y, 4) for bar in ("140,770 186,904", "532,822 488,930") for x, y, _ in along(bar, 44))
    )
    plate.black(oval(556, 1016, 114))
    props.wheel(plate.at(550, 1014, 1.12, 10))
    plate.solid(line("176,920 120,1116", 28), 0.8, 100, depth=7, edge=3)
    plate.solid(limb("-20,870 170,930 550,1014", 24, 32, 26), 0.85, 14, depth=9, edge=3)
    plate.black(oval(550, 1014, 7))
