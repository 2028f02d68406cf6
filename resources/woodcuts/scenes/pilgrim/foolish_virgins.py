"""Five veiled women stand in line with dark lamps, and the first has struck one spark."""

from woodcuts.fields import contours, down, noise, rays, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import faces, hands, props
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, ring, stroke, strokes, union

SISTERS = (
    (96, 130, 0.5, 6, faces.Face("woman", "asleep", 0.3, 0.2, hair="bald")),
    (226, 178, 0.6, -8, faces.Face("woman", "stare", 0.5, 0.8, hair="bald", gaze=(0.8, 0.6))),
    (372, 232, 0.7, 6, faces.Face("woman", "grin", 0.4, -0.8, hair="bald", gaze=(-0.8, 0.3))),
    (556, 316, 0.82, -6, faces.Face("woman", "stern", 0.95, 0.9, hair="bald", nose=1.3, gaze=(0.6, 0.6))),
    (236, 600, 1.15, 9, faces.Face("woman", "calm", 0.1, 0.2, hair="bald", gaze=(-0.7, 0))),
)


def _lamp(p: Plate) -> None:
    bowl = blob("-66,-14! 0,-26 44,-16 78,-22 100,-38! 112,-26! 80,10 30,36 -24,36 -58,14")
    p.black(
        bowl
        | limb("-58,-6 -82,-30 -78,-56 -62,-52", 16, 10, 5)
        | poly("-12,30 12,30 30,54 -30,54")
        | limb("104,-32 110,-46 106,-54", 6, 3),
        halo=2.5,
    )
    p.white(strokes("-56,-10 0,-4 60,-10 98,-28; -22,48 0,46 22,48", 3.4))
    p.white(ring(-4, -16, 20, 5, width=2))
    p.white(union(stroke([(x, 2), (x * 0.9, 16), (x * 0.6, 30)], 3.2) for x in range(-44, 50, 11)))


def _sister(p: Plate, face: faces.Face, tilt: float, seed: int) -> None:
    fade = spot(10, 200, 400, 420)
    veil = blob("0,-124 76,-92 104,10 120,130 170,300 180,900! -190,900! -176,300 -126,130 -108,0 -76,-96")
    p.black(veil.grown(8))
    p.solid(veil, fade * 0.5, 88, folds=36, depth=50, pitch=4.5, halo=0, seed=seed)
    gown = blob("-44,110 50,110 116,160 132,300 112,400 150,900! -140,900! -104,400 -128,300 -108,160")
    p.solid(gown, fade * 0.95, 20, folds=64, depth=40, contrast=0.8, pitch=4.5, halo=0, seed=seed + 9)
    p.black(blob("0,-104 74,-70 88,30 66,130 0,150 -70,130 -90,30 -74,-70"))
    p.solid(
        blob("-30,50! 34,50! 36,110 62,130! 0,176 -62,130! -34,110"),
        1 - spot(0, 96, 60, 22) * 0.7,
        10,
        pitch=4,
        depth=14,
        halo=0,
    )
    p.white(
        union(oval(x, y, 6.5) - oval(x + 2, y + 2, 2) for x, y, _ in along("-44,126 0,158 46,126", 13)),
        edge=1.6,
    )
    q = p.at(0, 0, 1, tilt)
    faces.head(q, 0, 0, 190, face, neck=False)
    hair = blob(
        "14,-102 70,-82 90,-20 84,70! 72,-10 52,-46 22,-66! -20,-42 -52,0 -58,70 -70,150! -96,60"
        " -92,-30 -56,-88"
    )
    q.black(hair)
    q.clipped(hair).white(
        union(
            stroke(f"20,{-68 - d} {-34 - d},{-42 - d} {-58 - d},20 {-62 - d},140", 2.4)
            | stroke(f"24,{-68 - d} {58 + d * 0.6},{-48 - d} {76 + d * 0.5},50", 2.2)
            for d in range(3, 36, 7)
        )
    )
    for x, y, a in along("-86,-36 -50,-82 10,-94 76,-56", 27):
        q.white(stroke("0,0 14,-12 28,-22", 13).at(x, y, 1, a), edge=1.6)
        q.black(oval(x, y, 14))
        q.white(union(oval(*polar(x, y, b, 7.5), 4.6) for b in range(0, 360, 72)))
    p.solid(
        blob("-112,170! -90,250 -70,330 -16,346! -20,410 -50,500! -110,420 -136,300"),
        0.7,
        20,
        folds=30,
        hang=60,
        pitch=4.5,
        halo=0,
        edge=3.4,
    )
    _lamp(p.at(34, 284, 1))
    hands.hand(p, -26, 372, 120, "cup", -6)


def cut(plate: Plate) -> None:
    plate.flat(
        plate.whole, spot(620, 90, 420, 210) * 0.36 + noise(360, 36, 4) * 0.12, contours("0,0 300,50 700,20")
    )
    plate.light = (0.45, 0.35)
    for i, (x, y, scale, tilt, face) in enumerate(SISTERS[:-1]):
        _sister(plate.at(x, y, scale, flip=i == 3), face, tilt, i)
    plate.shade(plate.whole, down((620, 0.9), (790, 0.05)), 0, pitch=5)
    for x, y in ((640, 1090), (480, 1240), (650, 1290)):
        props.barrel(plate.at(x, y, 1.15), 0.4)
    props.chain(plate, "400,1060 500,1100 600,1080 720,980", 26, white=True)
    plate.white(ring(520, 1120, 17, 22, width=7), edge=1.5)
    plate.solid(blob("490,1124! 550,1124! 548,1162 520,1180 492,1162"), 1, depth=8, pitch=4)
    plate.black(oval(520, 1144, 6) | poly("520,1144 526,1166 514,1166"))
    plate.black(oval(420, 820, 90))
    plate.lighten(oval(420, 820, 260), spot(420, 820, 150) * 0.55, rays(420, 820, 120))
    x, y, scale, tilt, face = SISTERS[-1]
    _sister(plate.at(x, y, scale), face, tilt, 4)
    spark = poly([polar(420, 820, a, 15 if a % 30 else 76 if a % 90 == 0 else 44) for a in range(0, 360, 15)])
    plate.red(spark, edge=1.5, halo=2.5)
