"""A drowned husband floats at the end of his rope, and holds his ring clear of the pond."""

from woodcuts.fields import down, noise, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import bones, buildings, fire, ground, hands, water
from woodcuts.parts.beasts import fish
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def _millstone(p: Plate) -> None:
    p.flat(oval(36, 10, 214, 200).ragged(3, 24), 0.4, 10, edge=3, halo=3)
    face = oval(0, 0, 206, 200).ragged(3, 24)
    p.solid(face, 0.95, depth=10, texture="stipple", edge=4, halo=0)
    harp = strokes("60,0 200,0; 84,26 196,26; 116,52 190,52; 146,78 180,78", 6)
    p.black(union(harp.rotated(a, (0, 0)) for a in range(0, 360, 45)) & face)
    p.black(poly([polar(0, 0, a, 58) for a in range(45, 405, 90)]))


def _rope(plate: Plate, course: str) -> None:
    rope = limb(course, 27)
    plate.red(rope, edge=3)
    plate.black(union(stroke("-7,-13 0,0 7,13", 3).at(x, y, 1, a) for x, y, a in along(course, 16)) & rope)


def cut(plate: Plate) -> None:
    buildings.cottage(plate.at(110, 176, 0.36), lit=False)
    ground.reeds(plate, rect(630, 180, 720, 200), 130, 22)
    pond = ground.below("0,184 120,176 240,188 360,176 480,188 600,176 700,184")
    plate.flat(pond, down((180, 0.45), (270, 0)), 0, pitch=9)
    plate.lighten(pond, spot(560, 200, 260, 420) * 0.26 + noise(200, 14) * 0.14, 0, pitch=10)
    for course in (
        "40,1220 60,1080 30,960 50,830",
        "110,1220 130,1120 104,1020",
        "670,1220 650,1040 680,900 650,720",
    ):
        leaves = [
            stroke("0,0 24,-8 50,0", 11).at(x, y, 1, a + (-40, 40)[i % 2])
            for i, (x, y, a) in enumerate(along(course, 22))
        ]
        plate.white(union(leaves) | stroke(course, 6), edge=1.5)
    _millstone(plate.at(440, 1040, 0.86, -12))
    for course in ("256,690 236,830", "190,700 140,820"):
        bones.bone(plate, course)
    for x, y, turn in ((138, 824, 20), (234, 834, 10)):
        slipper = blob("-16,0! 18,0! 28,40 30,86 14,100 -6,60 -22,30").at(x, y, 1, turn)
        plate.solid(slipper, 0.6, 20, edge=2)
    hands.hand(plate, 70, 600, 110, "limp", 100, bony=True, arm=0.5)
    hands.hand(plate, 506, 186, 160, "open", -78, bony=True, arm=0.8)
    shirt = blob(
        "240,424 160,436 90,460 46,572! 112,584! 134,520 176,516! 160,620 112,730! 160,712! 176,756! 214,716!"
        " 250,752! 280,706! 344,730! 346,600 366,520! 480,440 524,286! 450,268! 416,372 320,420"
    )
    plate.solid(shirt, 0.95, 30, folds=44, hang=98, depth=50, contrast=0.6, edge=3)
    plate.black(
        strokes(
            "416,372 436,404 470,410; 390,390 410,430 436,450; 450,290 482,306 516,308;"
            " 104,460 110,494 130,514;"
            " 176,516 190,480 186,450; 366,520 350,480 352,440; 206,560 190,640 164,710;"
            " 310,560 304,640 284,706",
            5,
        )
    )
    rent = blob("232,440! 316,440! 306,540 262,630! 228,540")
    plate.black(rent)
    ribs = strokes(
        "; ".join(
            f"220,{y + 16} 246,{y + 10} 268,{y} 292,{y + 12} 320,{y + 18}" for y in range(460, 600, 24)
        ),
        11,
    )
    plate.white((ribs | stroke("272,440 268,520 264,590", 12)) & rent.grown(-5))
    bones.skull(plate, 272, 350, 190, turn=-10, gape=0.4)
    cap = blob("190,320! 130,290 100,330 78,380! 66,300 110,226 210,206 300,220 338,280!")
    plate.white(cap, edge=3, halo=3)
    plate.black(union(line([(x, 190), (x + (x - 190) * -0.2, 340)], 13) for x in range(90, 340, 36)) & cap)
    plate.solid(limb("188,322 256,288 338,280", 32), 1, halo=0)
    plate.white(oval(80, 392, 22).furry(7, 7), edge=2)
    _rope(plate, "246,790 330,826 400,872")
    _rope(plate, "400,870 416,940 436,1030")
    for course in ("218,774 268,780", "214,798 264,804"):
        _rope(plate, course)
    plate.solid(oval(398, 868, 26, 22), 0.85, red=True, halo=0, edge=3)
    fire.radiance(plate, 548, 84, 40, 72, white=False)
    plate.red(ring(546, 84, 21, 15, width=13), edge=2)
    plate.white(union(ring(x, y, r, width=3) for x, y, r in ((372, 366, 9), (392, 316, 13), (380, 262, 16))))
    water.ripples(plate, 500, 206, 80)
    fish(plate.at(530, 620, flip=True), 0, 0, 210, turn=-10)
