"""A gumshield lies on the canvas, bitten through, with a long tooth left in it."""

from woodcuts.fields import spot
from woodcuts.geometry import along
from woodcuts.parts import ground, props
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.white(
        union(oval(x, y, 3, 2) | oval(x + 11, y, 3, 2) for x, y in rect(0, 20, 600, 150).scatter(56, 2))
    )
    plate.flat(
        poly("-40,200 640,150 640,640 -40,640"), 0.5 + spot(290, 350, 330, 230) * 0.7, -6, cross=True, pitch=7
    )
    for top in (50, 124):
        props.rope(plate, [(-40, top + 20), (300, top + 4), (640, top - 36)], 24)
    ground.shadow(plate, 330, 430, 230, 66)
    outer = blob(
        "124,222 160,196 198,216 226,268 300,290 374,264 402,208 440,186 478,212 496,300 478,390"
        " 400,452 304,472 204,456 124,396 104,306"
    )
    bite = poly("80,270 124,284 140,264 156,296 190,284 176,318 146,322 134,350 80,330")
    plate.black((outer - bite).grown(4), halo=4)
    plate.solid(outer - bite, 0.85, 80, red=True, halo=0, depth=40)
    trough = "158,226 178,280 232,318 302,330 372,314 422,272 440,216"
    plate.black(limb(trough, 42, 50, 44, 40, 44, 50, 42) - bite.grown(4))
    for x, y, a in along(trough, 38):
        plate.flat(oval(x, y, 14, 12, a) - bite.grown(8), 0.6, a, red=True, pitch=5)
    for x, y, a in along("156,372 222,408 302,420 384,402 454,356", 46):
        plate.solid(
            blob("0,-34 17,-24 21,26! -21,26! -17,-24").at(x, y, 1 - abs(x - 302) / 700, a * 0.35),
            1,
            90,
            halo=0,
            edge=3,
            contrast=0.6,
            pitch=4.5,
        )
    plate.white(stroke("466,240 478,280 474,316", 8))
    tooth = plate.at(226, 322, 1, 12)
    tooth.solid(
        blob("6,14! -18,-20 -30,-62 -24,-84! -20,-120 2,-160! 14,-122 26,-86! 30,-62 20,-26"),
        1,
        80,
        edge=4,
        halo=3,
    )
    tooth.black(strokes("-24,-84 0,-72 26,-86; -4,-60 -2,-40 2,-18", 4))
    tooth.tint(poly("-19,-120 2,-158 14,-122 21,-100 8,-104 -4,-94 -22,-102"))
    plate.red(
        union(
            oval(x, y, r, r * 0.6).ragged(2, 6)
            for x, y, r in ((96, 420, 24), (70, 380, 9), (130, 480, 13), (170, 510, 7), (60, 470, 6))
        )
    )
