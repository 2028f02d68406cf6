"""A piper with fingers of bone plays on, above a chain of dancers who are wearing away."""

from woodcuts.fields import down, spot
from woodcuts.parts import figures, ground, hands
from woodcuts.parts.faces import Face, head
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, stroke, strokes, union

_STEPS = (
    "-5,-92 -2,-83 7,-80 16,-72 27,-82 -9,-79 -18,-72 -27,-82 6,-52 25,-52 19,-30 -2,-50 2,-27 -4,-4",
    "5,-92 2,-83 9,-79 18,-72 27,-82 -7,-80 -17,-72 -27,-82 4,-51 12,-29 9,-6 -4,-50 -10,-30 -24,-20",
)


def _pipe(p: Plate, length: float) -> None:
    pipe = limb([(0, 0), (length - 30, 0)], 26, 19)
    pipe |= blob(
        f"{length - 90},-9! {length - 36},-17 {length},-40! {length},40! {length - 36},17 {length - 90},9!"
    )
    p.black(pipe, halo=3)
    p.white(stroke([(10, -4), (length - 60, -3), (length - 10, -18)], 4))
    for x in (14, length * 0.36, length * 0.68):
        p.white(oval(x, 0, 9, 20), edge=3)
    p.white(oval(length, 0, 12, 41), edge=3)
    p.black(oval(length, 0, 6, 30))


def _piper(plate: Plate) -> None:
    _pipe(plate.at(480, 520, 1, -88), 470)
    _pipe(plate.at(520, 540, 1, -72), 380)
    plate.solid(limb("476,290 530,350 592,316", 6), 0.2, halo=0)
    coat = blob("200,380 70,450 0,600 20,760 60,940! 520,940! 520,700 470,480 340,390")
    plate.solid(coat, 0.0, 70, folds=60, contrast=0.6, halo=3)
    collar = poly(
        "190,370 80,440 70,500 130,480 140,550 196,500 240,560 280,500 340,530 360,470 430,470 340,380"
    )
    plate.solid(collar, 0.9 - spot(290, 400, 130, 80) * 0.8, 70, folds=40, depth=14, edge=3.4)
    piper = Face(mood="stare", age=0.9, gaunt=1, hat="wide", hat_tone=0.08, nose=1.3, hair="long")
    head(plate, 256, 262, 270, piper, turn=-5, neck=False)
    plate.black(limb("298,346 400,500", 13, 26), halo=3)
    plate.white(oval(360, 440, 18, 7, -34), edge=2)
    bag = blob("200,690 280,620 330,520 440,470 570,500 640,610 600,730 470,770 320,730 230,740")
    plate.solid(bag, 0.85, 20, red=True, halo=3, cross=False)
    for angle in (-35, 55):
        checks = union(stroke([(-320, y + 30), (0, y - 20), (320, y + 30)], 5) for y in range(-240, 241, 60))
        plate.black((checks | checks.moved(0, 12)).at(450, 620, 1, angle) & bag)
    _pipe(plate.at(232, 690, 1, 118), 230)
    hands.hand(plate, 100, 690, 170, "grip", 20, bony=True, arm=0.2)
    plate.solid(
        blob("70,500 10,570 -30,660 20,716 84,726! 108,650! 70,630 100,560"), 0.05, 20, folds=30, halo=2.5
    )
    plate.white(limb("106,652 84,724", 18), edge=2)
    sleeve = blob("610,660 650,730 610,830 500,870 350,866! 346,790! 470,780 560,740")
    plate.solid(sleeve, 0.03, 20, contrast=0.6, halo=3)
    plate.white(strokes("560,750 580,780 620,790; 530,770 546,810 580,830; 470,790 480,820 470,856", 4))
    plate.white(limb("348,792 352,864", 18), edge=2)
    hands.hand(plate, 326, 826, 180, "limp", 190, bony=True, flip=True, arm=0.1)


def cut(plate: Plate) -> None:
    plate.flat(rect(-40, -40, 740, 880), down((0, 0.66), (240, 0.9), (600, 0.9), (860, 0.4)), 0, pitch=8)
    _piper(plate)
    plate.white(ground.below("0,925 350,895 700,925"), edge=4)
    plate.red(limb("-20,1140 350,1160 720,1130", 30).ragged(6, 30))
    for i in range(4):
        x, y = 92 + i * 172, 1172 + i * i * 5
        floor = plate.clipped(poly("-40,800 740,800 740,1138 350,1162 -40,1146"))
        figures.silhouette(floor, x, y, 270, _STEPS[i % 2], robed=i % 2 == 1, halo=2)
    plate.flat(ground.below("0,1160 350,1180 700,1154"), 0.1, 0)
