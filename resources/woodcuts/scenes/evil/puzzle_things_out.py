"""A lens over a trail of boot prints finds one that was left by something else."""

from woodcuts.fields import lines, noise, rays, rings, spot
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, rect, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    floor = plate.at(300, 300, 1, -52)
    plate.black(plate.whole)
    for i, y in enumerate(range(-450, 450, 100)):
        grain = lines(0) + noise(190, 46, i) * 16
        floor.flat(
            rect(-460, y + 4, 460, y + 96),
            spot(0, -30, 420) * 0.24 + 0.12 + noise(200, 30, i) * 0.08,
            grain,
            pitch=10,
        )
        joint = (i * 290) % 700 - 350
        floor.black(line([(joint, y), (joint, y + 100)], 7))
        floor.white(union(ring(joint + dx, y + dy, 4, width=2.5) for dx in (-16, 16) for dy in (24, 76)))
    for x, y, turn, flip in (
        (56, 520, 30, False),
        (170, 520, 48, True),
        (470, 90, 40, False),
        (540, 220, 50, True),
    ):
        sole = blob("0,-62 22,-44 24,-6 14,16! -16,14! -24,-24 -18,-52") | blob(
            "-16,26! 15,28! 14,54 -2,62 -17,52"
        )
        plate.black(sole.grown(6).at(x, y, 1, turn, flip))
        plate.white(
            (sole - union(line([(-30, v + 6), (0, v - 4), (30, v + 6)], 4) for v in range(-44, 56, 15))).at(
                x, y, 1, turn, flip
            )
        )
    plate.black(limb("400,420 590,620", 70) | oval(288, 292, 176))
    p = plate.at(270, 268, 1, 46)
    p.solid(limb("200,0 260,0 330,0 420,0", 40, 44, 66, 60), 0.25, 0, contrast=1.4, pitch=7, edge=4, halo=4)
    p.white(stroke("250,10 330,17 410,16", 8))
    p.solid(rect(165, -17, 214, 17), 0.9, 0, edge=4, halo=2)
    for x in (206, 222):
        p.solid(limb([(x, -22), (x, 22)], 16), 0.95, 0, edge=3.5, halo=0)
    plate.black(oval(270, 268, 180), halo=3)
    plate.solid(ring(270, 268, 166, width=24), 0.9, rays(270, 268, 166), edge=3, halo=0, contrast=1.3)
    lens = oval(270, 268, 147)
    plate.flat(lens, rings(250, 250).through((125, 1), (175, 0.4)), rings(270, 268), pitch=7)
    glass = plate.clipped(lens)
    glass.black(
        strokes(
            "110,250 180,160 280,110; 270,430 360,360 430,250; 130,330 160,270 176,250; 330,400 370,330"
            " 392,310",
            4,
        )
    )
    q = glass.at(266, 280, 1.08, 30)
    track = blob("-46,-22 0,-34 46,-18 44,22 24,58 26,96 0,114 -28,96 -24,52 -46,16").ragged(2.5, 9)
    toes = ((-56, -44, -34), (-22, -62, -11), (20, -62, 10), (56, -40, 34))
    q.red(track, edge=3)
    q.black(
        strokes(
            "-32,-6 0,-14 32,-2; -28,10 0,2 28,14; -16,76 0,70 16,78; -14,90 0,85 14,92; -14,34 -4,44 -8,58",
            3.5,
        )
    )
    for x, y, turn in toes:
        q.red(oval(0, 0, 15, 24).ragged(1.5, 8).at(x, y, 1, turn), edge=3)
        q.black(blob("-7,-27! 7,-27! 5,-46 -3,-66!").at(x, y, 1, turn))
    q.red(oval(54, 70, 5) | oval(-50, 60, 4) | oval(66, 44, 3))
