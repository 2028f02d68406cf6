"""A pedlar plays quoits with unclaimed haloes; one is still in the air."""

from woodcuts.fields import across, down, noise, rays, rings, spot
from woodcuts.parts import buildings, faces, ground, hands
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, rect, ring, strokes, union


def _chasing(pattern: int) -> Shape:
    """The ornament of a halo whose radius is 100."""
    motifs = (
        (poly("68,-4 92,0 68,4"), 10),
        (oval(80, 0, 5.5) - oval(79, -1, 3), 12),
        (strokes("70,0 80,0 91,0; 80,-9 80,0 80,9", 5), 20),
        (line("70,0 90,9 70,14", 2), 12),
    )
    motif, step = motifs[pattern % 4]
    borders = ring(0, 0, 94, width=1.3) | ring(0, 0, 66, width=1.3)
    return union(motif.rotated(a) for a in range(0, 360, step)) | borders


def _halo(p: Plate, squash: float, pattern: int, red: bool = False) -> None:
    disc = (oval(0, 0, 100) - oval(0, 0, 60)).scaled(1, squash)
    side = disc.moved(0, 3.5) | disc.moved(0, 7)
    p.black((side | disc).grown(2).moved(0, 2))
    p.flat(side, across((-100, 0.3), (-40, 0.9), (100, 0.2)), 90, pitch=4, edge=1.5, red=red)
    p.flat(disc, 1 - spot(70, -10, 40) * 0.36, 10, pitch=4, edge=2, red=red)
    p.black(_chasing(pattern).scaled(1, squash))


def _gable(p: Plate) -> None:
    wall = poly("-80,500 -80,0 -94,0 -94,-110 0,-270 94,-110 94,0 80,0 80,500")
    p.flat(wall, down((-260, 0.25), (-150, 0.6), (0, 0.4), (100, 0.05)), 0, pitch=5, edge=4)
    timber = line("-94,-110 94,-110 94,0 -94,0", 10) | line("-108,-92 0,-276 108,-92", 16)
    timber |= line("0,-270 0,-110", 8) | line("-50,-185 50,-185", 7) | line("-90,-4 -44,-108 -44,0", 7)
    p.black(timber | line("90,-4 44,-108 44,0", 7) | rect(-28, -92, 28, -22))
    buildings.window(p, rect(-22, -86, 22, -28), pane=12)


def _pedlar(plate: Plate) -> None:
    coat = blob("470,640 560,590 680,620 760,720! 760,1060! 520,1040 450,820")
    plate.solid(coat, 0.08, 70, folds=50, contrast=0.6, halo=0)
    face = faces.Face("man", "grin", 0.9, 0.8, hat="wide", hat_tone=0.15, nose=1.4, gaze=(0.6, -1))
    faces.head(plate.lit(-0.6, 0.7), 566, 556, 190, face, flip=True, turn=10)
    plate.solid(limb("480,640 540,684 630,640", 24, 44, 26), 0.4, 20, folds=16, hang=10)
    hands.hand(plate, 616, 800, 140, "open", -118, flip=True, arm=0.3)
    plate.solid(
        blob("580,826! 652,786! 760,880 760,1010! 660,960"), 0.2, 20, folds=30, hang=50, pitch=4.5, halo=0
    )
    for x, y, pattern in ((660, 884, 3), (636, 846, 1)):
        _halo(plate.at(x, y, 0.8, -32), 0.3, pattern)


def cut(plate: Plate) -> None:
    plate.flat(
        plate.whole, 1 - rings(310, 230).through((200, 0), (300, 0.3), (480, 0.6)), rays(310, 230, 330)
    )
    for x, y, scale, turn in (
        (420, 720, 0.7, 3),
        (680, 620, 1.05, -6),
        (170, 740, 0.8, -2),
        (20, 720, 1.1, 6),
    ):
        _gable(plate.at(x, y, scale, turn))
    plate.shade(rect(-40, 560, 740, 1240), down((580, 0.9), (730, 0.05)), 20)
    ground.cobbles(plate, rect(-40, 1010, 740, 1240), 84, 0.42, seed=61)
    plate.lighten(oval(290, 900, 330, 290), spot(290, 900, 260, 220) * 0.8, rays(290, 900, 200))
    _pedlar(plate)
    plate.black(oval(310, 1085, 270, 70))

    stack = (
        (312, 1050, 2.35, 3),
        (296, 984, 2.05, -7),
        (310, 912, 2.2, 8),
        (280, 846, 1.8, -4),
        (282, 756, 1.9, -17),
    )
    for i, (x, y, scale, turn) in enumerate(stack):
        _halo(plate.at(x, y, scale, turn), 0.36, i)
    lit = poly("270,1060 234,640 226,540 240,548 246,524 258,552 272,536 282,640 312,1066")
    dark = poly("272,536 284,514 290,540 304,530 310,640 340,1056 312,1066 282,640")
    plate.black((lit | dark).grown(5), halo=3)
    plate.flat(lit, 0.85 + noise(6, 80) * 0.3, 86, pitch=4.5, texture="gouge")
    plate.flat(dark, 0.25, 86, pitch=4.5, texture="gouge")
    plate.black(
        strokes("242,540 248,570 246,604; 258,544 266,590 270,660", 5) | ring(262, 680, 6, 15, width=3)
    )
    plate.black(union(line(f"{236 + i},{612 + i * 10} {262 + i},{616 + i * 10}", 3) for i in range(4)))
    for i, (x, y, scale, turn) in enumerate(stack):
        front = rect(-30, 6, 30, 60).at(x, y, scale, turn)
        _halo(plate.clipped(front).at(x, y, scale, turn), 0.36, i)
    _halo(
        plate.clipped(poly("400,1240 400,1000 590,1000 570,1110 592,1140 560,1240")).at(560, 1150, 1.15, -6),
        0.36,
        1,
    )
    _halo(
        plate.clipped(poly("740,1240 740,1000 612,1000 592,1110 614,1140 582,1240")).at(584, 1142, 1.15, 12),
        0.36,
        1,
    )

    flight = plate.at(330, 236, 2.15, -20)
    beams = union(poly(f"96,-3.4 {122 if a % 12 else 146},0 96,3.4").rotated(a) for a in range(0, 360, 6))
    flight.red(beams.scaled(1, 0.6), edge=1.2, halo=1.5)
    _halo(flight, 0.56, 2, red=True)
