"""The bell rings under the moon, and a cottage candle is put out."""

from woodcuts.fields import down, noise, rays, rings, spot
from woodcuts.parts import buildings
from woodcuts.parts.church_bell import BODY, bell
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.lighten(plate.whole, spot(330, 140, 270) * 0.55, rings(330, 150), pitch=8)
    plate.white(oval(330, 150, 126))
    plate.shade(oval(330, 150, 124), 0.92 + noise(34) * 0.35, 20, pitch=4)
    cote = poly("176,300 176,70 160,70 270,6 380,70 364,70 364,300") - buildings.arch(270, 262, 160, 216)
    plate.black(cote | line("180,76 360,76", 12), halo=1.5)
    p = plate.at(262, 94, 0.66, -8)
    bell(p, 30)
    p.black(BODY - oval(0, 172, 101, 23) - BODY.scaled(0.2, 0.9).moved(-42, 16).rotated(8, (-42, 90)))
    p.white(strokes("-54,40 0,30 54,40; -73,134 0,120 73,134", 3))
    plate.solid(rect(446, 226, 496, 330), 0.3, 0, depth=6)
    plate.flat(rect(70, 360, 530, 640), 0.05 + spot(300, 480, 190) * 0.4, 0, halo=2)
    roof = blob(
        "130,272! 300,266 470,272! 530,330 570,400! 460,396 390,352 300,340 210,352 140,396 30,400! 70,330"
    )
    plate.black(roof.moved(0, 14))
    plate.flat(
        roof,
        down((266, 0.7), (380, 0.22)),
        rays(300, -100, 400),
        pitch=4.5,
        texture="gouge",
        edge=2,
        halo=1.5,
    )
    plate.black(rect(128, 266, 472, 294), halo=1.5)
    plate.white(line([(x, 272 + x % 32) for x in range(128, 470, 16)], 2))
    pane = rect(186, 380, 414, 560)
    plate.black(pane.grown(12))
    plate.flat(pane, 0.32 + spot(290, 456, 120), rings(272, 460), pitch=6)
    room = plate.clipped(pane)
    room.black(rect(260, 494, 284, 550) | oval(272, 552, 40, 8) | ring(314, 542, 9, width=4))
    room.white(stroke("266,498 266,520 266,540", 4))
    room.red(blob("272,494 258,478 264,456 276,434! 286,472"))
    room.black(line("272,496 272,480", 3) | poly("252,440 284,398 298,452") | line("286,420 366,442", 5))
    room.black(
        blob("352,424 376,420 400,440 430,452! 430,496! 392,470 364,464")
        | limb("366,426 346,420 334,432", 11, 9)
        | limb("372,458 350,452 338,442", 13, 9)
        | limb("374,424 358,408 342,408", 10, 7)
    )
    room.black(stroke("250,446 238,432 242,414 230,402 232,386", 3))
    plate.white(rect(170, 566, 430, 578), edge=2)
    for x in (128, 432):
        buildings.planks(plate, rect(x, 400, x + 40, 560), 0.4, 20)
