"""Michael's scales hang in a dairy, where a cheese outweighs a soul."""

from woodcuts.fields import noise, rings, spot
from woodcuts.parts import buildings, faces, hands, interiors, props
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def _soul(p: Plate) -> None:
    body = blob("-16,-92 10,-94 22,-70 18,-40 20,-6 -20,0 -32,-30 -28,-68") | limb(
        "-10,-14 36,-52! 44,0", 32, 19, 12
    )
    p.solid(body, 1.05, 30, pitch=3.6, contrast=0.7, edge=2, halo=1.5)
    p.black(strokes("-24,-62 -14,-56 -4,-56; -24,-52 -14,-46 -4,-46; -24,-42 -16,-37 -8,-37", 1.3))
    p.solid(limb("-8,-82 14,-56! 36,-82", 14, 10, 8), 1.1, pitch=3.6, edge=1.8, halo=0, contrast=0.6)
    hands.hand(p, 35, -80, 27, "pray", -62)
    faces.head(
        p, 2, -114, 52, faces.Face(mood="scream", hair="bald", age=0.6, gaunt=0.6), turn=-10, neck=False
    )


def _cheese(p: Plate) -> None:
    p.solid(
        blob("-136,-110! 0,-130 136,-110! 148,-56 134,0! 0,26 -134,0! -148,-56"),
        0.85,
        88,
        red=True,
        depth=50,
        halo=0,
        edge=3.4,
    )
    p.flat(oval(0, -112, 136, 44), 0.8 + noise(30) * 0.12, rings(0, -112, 0.32), red=True, edge=3.4)
    p.black(poly("-6,-114 -70,-72 -76,16 50,22 56,-70"))
    p.flat(poly("-6,-114 -70,-72 -76,16 -6,-22"), 1, edge=2.4)
    p.flat(poly("-6,-114 56,-70 50,22 -6,-22"), 0.62, 35, edge=2.4, pitch=4.5)
    p.black(
        union(
            oval(x, y, r, r * 1.3)
            for x, y, r in (
                (-50, -60, 6),
                (-26, -72, 4),
                (-32, -36, 7),
                (-60, -16, 4),
                (24, -54, 6),
                (32, -18, 5),
            )
        )
    )


def _pan(p: Plate, drop: float, radius: float, heavy: bool) -> None:
    props.chain(p, [(0, 0), (10, drop - 20)], 17, white=True)
    p.flat(oval(0, drop, radius, radius * 0.24), 0.3, rings(0, drop, 0.24), edge=3, halo=3, pitch=4.5)
    if heavy:
        _cheese(p.at(0, drop + 2, 0.98))
    else:
        _soul(p.at(-8, drop + 16, 1.35))
    bowl = (oval(0, drop, radius, radius * 0.62) & rect(-300, drop, 300, drop + 200)) - oval(
        0, drop, radius, radius * 0.22
    )
    p.solid(bowl, 0.8, bump=0.5, angle=rings(0, drop - 20, 0.5), halo=2, edge=3, contrast=1.2, pitch=4.5)
    for side in (-1, 1):
        p.black(line([(0, 0), (side * radius, drop)], 22))
        props.chain(p, [(0, 0), (side * radius, drop)], 24, white=True)
    p.black(ring(0, -8, 14, width=8), halo=2)


def _beam(p: Plate) -> None:
    for flip in (False, True):
        q = p.at(0, 0, flip=flip)
        for i in range(8):
            feather = stroke([(10, -10), (50 + i * 7, -60 + i * 5), (96 + i * 13, -130 + i * 14)], 24)
            q.white(feather, edge=1.8)
            q.black(stroke([(30, -34), (50 + i * 7, -60 + i * 5), (84 + i * 12, -112 + i * 12)], 2.6))
        q.solid(
            limb("0,0 120,6 220,0 252,-22 240,-46 222,-34", 54, 38, 26, 18, 11) | oval(150, 5, 12, 28),
            0.95,
            70,
            halo=0,
            pitch=4.5,
        )
        q.white(limb("30,20 70,62 112,52 104,30 86,38", 15, 12, 7), edge=2)
    p.solid(poly("-17,0 17,0 0,190"), 0.9, 90, halo=0)
    p.solid(oval(0, 0, 54), 0.1, halo=3)
    faces.head(p, 0, 0, 80, faces.Face(mood="stern", hair="bald"), "front", neck=False)


def cut(plate: Plate) -> None:
    buildings.masonry(plate, plate.whole, 0.1, 46)
    for x in (170, 540):
        opening = buildings.archway(plate, x, 1060, 300, 690, tone=0.3)
        q = plate.clipped(opening)
        for y in (760, 880, 1000) if x > 300 else (560, 680):
            q.flat(rect(x - 160, y, x + 160, y + 14), 0.5, 0, texture="gouge", pitch=4)
            for k in range(-130, 150, 78):
                q.solid(
                    blob("-26,-32 26,-32 36,-16 26,0 -26,0 -36,-16").moved(x + k + y % 50, y),
                    0.3,
                    0,
                    pitch=4.5,
                    halo=1,
                )
                q.white(stroke("-30,-28 0,-20 30,-28", 2.4).moved(x + k + y % 50, y))
    interiors.flagstones(plate, rect(-40, 1056, 740, 1240), (380, 700), 0.85)
    plate.shade(plate.whole, 1 - spot(220, 1150, 200, 36) * 1.1, 0)
    props.chain(plate, "366,-20 366,220", 44, white=True)
    _pan(plate.at(190, 394), 626, 166, True)
    _pan(plate.at(566, 176), 440, 110, False)
    _beam(plate.at(366, 260, 1.04, -30))
    churn = blob("566,930! 640,930! 668,1150! 604,1164 540,1150!")
    plate.white(line("604,940 616,790", 12), edge=2.4)
    plate.black(churn, halo=2)
    buildings.planks(plate, churn, 0.5, 20)
    plate.black(
        strokes("558,960 604,972 648,960; 548,1050 604,1064 660,1050; 538,1124 604,1138 670,1124", 13)
    )
    rat = plate.at(456, 1150)
    rat.black(
        blob("-50,-22! -24,-34 10,-44 40,-24 40,0! -16,0! -24,-14")
        | oval(-22, -38, 7)
        | limb("38,-6 70,10 110,8 140,20", 6, 1),
        halo=2,
    )
    rat.white(oval(-32, -25, 2) | strokes("-6,-32 10,-36 26,-26; 0,-22 14,-26 28,-14", 2))
