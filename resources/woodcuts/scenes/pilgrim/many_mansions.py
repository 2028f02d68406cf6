"""A pretty house stands open. It has the shoulders of a coffin, and so has every house on the hill."""

import random

from woodcuts.fields import down, noise, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import birds, buildings, fire, ground, skies, trees
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union

COFFIN = poly("-30,0 -54,-190 -28,-262 28,-262 54,-190 30,0")


def _rose(p: Plate) -> None:
    p.black(oval(0, 0, 19))
    p.white(union(oval(*polar(0, 0, a, 9), 8) for a in range(0, 360, 72)))
    p.black(strokes("-2,0 4,-3 5,4 -3,7 -9,0 -3,-9 8,-9; 11,-3 10,8 2,13", 2.4))


def _casement(p: Plate) -> None:
    p.black(rect(-40, -54, 40, 54))
    panes = p.clipped(rect(-34, -48, 34, 48))
    panes.white(union(line([(x, -60), (x + 70, 60)], 1.6).paired() for x in range(-110, 50, 18)))
    p.solid(
        blob("-34,-48! -2,-48! -12,-10 -28,14! -22,48! -34,48!").paired(), 0.95, 80, folds=9, halo=0, edge=1.4
    )
    trees.foliage(p, oval(0, 52, 52, 16), 0.5, 9)
    p.flat(poly("-48,60 48,60 40,84 -40,84"), 0.7, 0, edge=3)
    for x in (-30, 0, 30):
        _rose(p.at(x, 48, 0.6, x))


def _house(p: Plate) -> None:
    x: float
    side = poly("150,0 232,-540 290,-520 206,-24")
    p.flat(side, 0.2, 98, edge=3, halo=4)
    stack = poly("70,-790 74,-930 132,-930 136,-730")
    p.black(stack.grown(3), halo=3)
    buildings.masonry(p, stack, 0.8, 17)
    p.black(rect(64, -944, 142, -924), halo=2)
    buildings.tiles(p, poly("100,-820 170,-790 314,-516 240,-530"), 0.15, 16)
    p.black(poly("-166,0 -248,-540 0,-540 0,0"), halo=3)
    front = poly("-150,0 -232,-540 -110,-800 110,-800 232,-540 150,0")
    p.flat(
        front, 1 - spot(0, -770, 300, 46) * 0.6 - spot(0, -440, 400, 26) * 0.8, 40, pitch=5, edge=4, halo=3
    )
    frame = line("-146,0 -226,-540 -108,-796 0,-796", 20) | line("-214,-472 0,-472", 34)
    frame |= line("-168,-672 0,-672", 12) | limb("-140,-672 -90,-720 -76,-792", 11)
    frame |= line("-44,-480 -44,-672", 10) | limb("-204,-380 -150,-410 -126,-470", 13)
    frame |= ring(0, -610, 24, width=7) | ring(0, -540, 24, width=7) | line("0,-672 0,-480", 7)
    p.black(frame.paired().ragged(1.5, 16))
    p.white(union(poly("-8,0 0,-9 8,0 0,9").moved(x, -472) for x in range(-198, 200, 22)))
    sprig = strokes("0,16 0,0 0,-16; 0,8 -8,0 -14,-8; 0,8 8,0 14,-8", 4)
    p.black(
        union(sprig.moved(x, y) for x, y in ((-184, -520), (-66, -704), (-140, -340), (-112, -60))).paired()
    )
    p.black(oval(0, -730, 38))
    p.white(oval(0, -730, 30) - (line("-30,-730 30,-730", 6) | line("0,-760 0,-700", 6)))
    for x in (-122, 122):
        _casement(p.at(x, -592, 1.08))
    eaves = "-262,-510! -122,-812! 122,-812! 262,-510!"
    p.black(line(eaves, 34), halo=3)
    for x, y, _ in along(eaves, 25):
        p.white(oval(x, y + 4, 11) - oval(x, y + 4, 4))
    door = COFFIN.scaled(1.5, 1.5).moved(8, -6)
    p.black(door.grown(18))
    p.white(door.grown(11) - door.grown(4))
    lining = p.clipped(door)
    for row in range(12):
        for column in range(-3, 4):
            x, y = column * 44 + row % 2 * 22, -row * 36
            lining.solid(poly("-23,0 0,-37 23,0 0,37").moved(x, y), 0.25, 60, pitch=4, halo=0, edge=1)
    lining.solid(
        blob("-46,-366! 10,-358 62,-368! 58,-330 66,-296! 8,-302 -50,-294! -42,-330"), 0.95, 20, pitch=4
    )
    p.black(
        strokes(
            "-40,-358 -24,-346 -18,-336; 56,-360 42,-350 36,-338; -42,-302 -28,-310 -22,-320;"
            " 58,-304 44,-310 38,-320",
            3,
        )
    )
    p.shade(oval(8, -330, 22, 20), 0.6, 40, pitch=4)
    leaf = poly("-42,-4 -76,-292 -40,-400 -134,-426 -204,-300 -142,34")
    p.black(leaf.moved(-9, 2), halo=3)
    p.flat(leaf, 0.86 + noise(6, 110) * 0.22, 84, red=True, edge=4, pitch=5)
    p.black(leaf.grown(-13) - leaf.grown(-16))
    p.black(union(oval(x, y, 3.4) for x, y, _ in leaf.grown(-8).rim(34)))
    p.black(
        blob("-122,-312! -104,-330 -92,-306 -118,-266! -150,-306 -140,-332") | ring(-144, -160, 13, width=6)
    )
    vine = "168,10 150,-120 178,-240 150,-350 100,-420"
    trees.foliage(p, limb(vine, 96, 64, 76, 40).ragged(10, 20), 0.6, 13)
    for i, (x, y, _) in enumerate(along(vine, 42)):
        _rose(p.at(x + (-1) ** i * 17, y, 1, i * 50))


def cut(plate: Plate) -> None:
    x: float
    rng = random.Random(4)
    skies.dawn(plate, 90, 330, 56)
    for row in range(7):
        k = 0.3 + row * 0.11
        for x in range(-20 + row % 2 * 40, 760, round(128 * k)):
            y = 400 + row**1.35 * 52 - x * 0.1 + rng.uniform(-12, 12)
            p = plate.at(x, y, k, rng.uniform(-5, 5))
            p.black(COFFIN.moved(18, 2) | rect(16, -296, 34, -240) | rect(-70, -10, 90, 80), halo=1)
            p.flat(COFFIN, down((-260, 0.4), (-90, 0.08)), 90, pitch=4.5, edge=2)
            p.white(line("-66,-186 -35,-272 35,-272 66,-186", 4))
            p.black(line("-60,-184 -30,-264 30,-264 60,-184", 13) | COFFIN.scaled(0.4))
            p.white(rect(-28, -190, -12, -164).paired())
    plate.black(rect(-40, 790, 740, 1240))
    trees.foliage(plate, rect(-40, 800, 740, 1030).ragged(16, 30), 0.3, 15)
    ground.cobbles(plate, poly("-40,1040 740,1000 740,1240 -40,1240"), 66, 0.6)
    fire.smoke(plate, "420,110 470,60 560,60 680,10", 26, 100, 0.95)
    for step in ("210,1092 500,1084 530,1136 180,1146", "250,1046 470,1042 488,1084 232,1090"):
        plate.flat(poly(step).moved(0, 16), 0.2, 90, edge=3, halo=2)
        plate.white(poly(step), edge=3)
    _house(plate.at(346, 1050, 1, -2))
    birds.crow(plate, 290, 224, 86)
    plate.flat(poly("310,1100 430,1097 444,1130 300,1134").ragged(2, 6), 0.4, 45, cross=True, edge=2)
    plate.black(limb("622,1130 644,890", 12) | line("624,884 666,888", 13), halo=3)
    plate.solid(blob("588,1080! 662,1086! 652,1150 618,1186! 588,1144"), 0.85, 80, depth=10, halo=3)
    for x, y in ((44, 900), (86, 960), (30, 1010)):
        plate.white(
            limb([(60, 1160), (x - 6, y + 80), (x, y)], 7)
            | stroke([(58, 1140), (x + 20, y + 110), (x + 44, y + 90)], 15),
            1.5,
        )
        plate.white(
            blob("0,8! -8,-18 -24,-40 -12,-58 10,-60 26,-76! 24,-44 9,-18").at(x, y, 1, x - 60), 2.4, 1
        )
        plate.black(
            strokes("0,-16 -2,-34 2,-52", 6).at(x, y, 1, x - 60)
            | strokes("-20,-38 0,-24 22,-44", 2.4).at(x, y, 1, x - 60)
        )
