"""A family portrait. Something stoops into it from behind, and the child's face is scratched out."""

from woodcuts.fields import spot
from woodcuts.geometry import along
from woodcuts.parts.faces import Face, head
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.42 + spot(300, 280, 330) * 0.8, 45, pitch=5, cross=True)
    body = blob("150,120 215,50 330,40 440,90 520,190 565,360 530,640! 70,640! 35,360 80,210")
    plate.black(body, halo=5)
    plate.white(strokes("130,200 95,300 80,400; 470,200 510,300 520,400; 160,150 140,240 150,300", 4))
    knit = poly("165,100 300,300 420,100 470,170 470,420 130,420 130,170") & body.grown(-8)
    plate.white(union(line([(x, 100), (x + 200, 420)], 1.6) for x in range(-80, 480, 40)).paired(300) & knit)
    plate.white(poly("190,105 235,128 282,100 270,160 236,140 196,165"), edge=2)
    plate.solid(limb("235,120 235,70 290,62 325,130", 56, 44, 48), 0.8, 0)
    plate.black(strokes("212,100 235,104 258,96; 222,66 240,80 258,86; 262,42 270,62 270,84", 3))
    _guest(plate.lit(-0.3, 0.8).at(305, 225, 1.08, 24))
    for x, y, flip, face in (
        (135, 395, False, Face("woman", "calm", 0.4, 0.1, "long", gaze=(0.6, -1))),
        (470, 385, True, Face("man", "grin", 0.5, -0.3, "tonsure")),
    ):
        p = plate.at(x, y, flip=flip)
        p.solid(blob("-120,260! -105,110 -35,70 35,70 100,110 115,260!"), 0.05, 80, halo=3)
        p.white(poly("-36,66 0,84 36,66 34,112 0,92 -34,112"), edge=2.5)
        head(p, 0, 0, 128, face, turn=6)
        p.black(limb("-85,-60 -108,20 -92,75", 46, 40), halo=2)
        p.solid(blob("-106,50! -82,46! -60,78 -70,98 -108,104"), 0.95)
        for finger in (
            "-104,95 -100,140 -84,200",
            "-90,95 -68,140 -50,205",
            "-76,90 -42,128 -16,185",
            "-68,74 -32,88 4,120",
        ):
            knuckles = union(oval(x, y, 8.5 - i) for i, (x, y, _) in enumerate(along(finger, 40)) if i < 3)
            p.solid(limb(finger, 13, 12, 3) | knuckles, 1, edge=1.5, halo=0)
    plate.solid(blob("205,640! 220,535 300,495 380,535 395,640!"), 0.9, 80, halo=3)
    head(plate, 300, 445, 112, Face("child", age=0, gaunt=0, fair=True), "front")
    plate.black(poly("262,505 300,528 338,505 345,520 300,552 255,520") | oval(300, 570, 4))
    plate.red(
        line("262,425 330,410 256,448 342,428 262,470 342,450 276,488 334,474", 11)
        | line("268,405 336,496", 7),
        edge=1,
    )


def _guest(p: Plate) -> None:
    p.solid(oval(82, -10, 13, 28, 15).paired(), 0.8)
    face = blob("0,-118 58,-100 80,-45 78,5 88,35 60,92 0,128 -60,92 -88,35 -78,5 -80,-45 -58,-100")
    relief = [(oval(36, -28, 32).paired(), -0.7), (oval(56, 16, 26, 16).paired(), 0.6)]
    p.solid(face, 0.98 - (spot(36, -26, 30) + spot(-36, -26, 30)) * 0.7, 0, relief=relief, pitch=4.5, halo=3)
    p.black(blob("12,-16 20,-46 46,-52 62,-28 44,-6") | oval(-36, -24, 23, 27, -15))
    p.white(oval(34, -27, 5) | oval(-34, -22, 5))
    p.black(
        stroke("4,2 8,12 5,20", 6).paired() | strokes("62,12 78,12 86,28; 14,-62 38,-76 62,-58", 3).paired()
    )
    p.black(blob("-78,20! -40,42 0,47 40,42 78,20! 50,78 0,101 -50,78"))
    for x in range(-63, 64, 9):
        top, low, tall = 49 - x * x / 215, 97 - x * x / 105, 20 - abs(x) / 6
        p.white(limb([(x, top + 3), (x * 0.98, top + tall)], 7.5, 6), edge=0)
        p.white(limb([(x * 0.9, low - 3), (x * 0.92, low - tall * 0.6)], 6.5, 5))
    p.black(strokes("-76,-60 -40,-108 40,-108; -72,-62 -30,-98 56,-96; -70,-58 -20,-88 66,-82", 4))
