"""A gentle face asks for silence. The bell at her breast has no clapper."""

from woodcuts.fields import Field, across, contours, lines, rays, rings, spot
from woodcuts.geometry import along, curve
from woodcuts.parts import props
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, ring, stroke, strokes, union


def _lid(p: Plate) -> None:
    lid = blob("-62,6! -34,-28 14,-34 52,-16 70,4! 30,26 -20,28")
    p.flat(
        lid,
        1 - spot(66, 0, 30, 40) * 0.55 - spot(-62, 0, 20, 40) * 0.5,
        contours("-70,0 0,26 70,0"),
        pitch=4.5,
    )
    p.black(stroke("-64,0 -34,-30 14,-36 52,-20 76,2", 4))
    slit = blob("-62,6! -20,24 30,22 72,2! 34,33 -20,35")
    p.black(slit | stroke("-66,4 -20,26 30,24 80,-2", 7))
    p.black(union(stroke("0,0 2,9 8,18", 3.2).at(x, y, 1, a) for x, y, a in along("-30,30 26,30 68,8", 8)))
    p.black(stroke("-44,48 0,60 52,44", 2))
    p.black(limb("-76,-58 -30,-82 34,-86 94,-48", 4, 10, 7, 0))


def _face(p: Plate) -> None:
    skin = blob(
        "0,-330 150,-290 222,-150 232,0 206,140 140,260 64,334 0,348 -64,334 -140,260 -206,140 -232,0"
        " -222,-150 -150,-290"
    )
    tone: Field = (
        0.95 - spot(250, 40, 84, 300) * 0.72 - spot(-250, 20, 36, 280) * 0.4 - spot(0, -330, 300, 70) * 0.6
    )
    for x, y, rx, ry, depth in (
        (52, -56, 34, 44, 0.55),
        (-52, -56, 26, 38, 0.38),
        (120, -62, 76, 28, 0.36),
        (-120, -62, 70, 24, 0.26),
        (42, 50, 20, 72, 0.48),
        (14, 134, 46, 14, 0.55),
        (8, 258, 54, 17, 0.55),
        (140, 210, 60, 80, 0.33),
        (-40, 60, 14, 50, 0.2),
        (-190, 150, 44, 130, 0.3),
        (112, 46, 60, 16, 0.22),
        (-112, 46, 60, 14, 0.16),
        (92, 190, 20, 22, 0.3),
        (-90, 190, 16, 18, 0.3),
        (40, 346, 110, 26, 0.4),
    ):
        tone -= spot(x, y, rx, ry) * depth
    flow = (
        lines(-14)
        + spot(0, 70, 40, 110) * 22
        + (spot(130, 80, 90) + spot(-130, 80, 90)) * 26
        - spot(0, 0, 260, 600) * 60
    )
    p.flat(skin, tone, flow, pitch=5, cross=True, edge=3)
    _lid(p.at(114, -20))
    _lid(p.at(-114, -20, flip=True))
    p.black(
        strokes("34,72 52,100 46,120 32,124", 4.5).paired()
        | oval(25, 118, 13, 5.5, -12).paired()
        | stroke("-20,120 0,132 20,120", 4)
    )
    lips = blob("-88,184! -50,178 -20,164 0,172! 20,164 50,178 88,184! 52,222 0,240 -52,222")
    p.flat(
        lips,
        0.95 - spot(0, 186, 90, 12) * 0.6 - spot(50, 226, 40, 14) * 0.5,
        rays(0, -100, 300),
        pitch=4.5,
        red=True,
        edge=1.4,
    )
    p.black(
        stroke("-98,178 -56,194 -22,194 0,200 22,194 56,194 98,178", 7)
        | strokes("92,170 100,180 98,194", 3).paired()
    )


def _hair(p: Plate, dark: float) -> None:
    inner = curve("0,-290 90,-256 176,-160 214,-30 216,100 196,230 226,370 196,520 230,700")
    outer = curve("0,-410 150,-384 276,-250 318,-60 300,110 330,260 306,410 346,560 320,720")
    p.black(poly([*inner, *outer[::-1]]))
    for i in range(17):
        strand = inner + (outer - inner) * i / 17
        for start, end in ((0, 26 + i % 4 * 2), (24 + i % 3 * 2, 54 - i % 4), (50 + i % 5, 81)):
            p.white(stroke(strand[start:end:2], (5.4 - i % 4 * 1.1) * dark))


def _hand(p: Plate) -> None:
    back = blob(
        "-28,200 -40,270 -44,350 -10,440 36,520 50,700! 210,700! 164,500 186,390 184,300 90,250 30,220"
    )
    finger = limb("0,0 -2,80 0,150 2,260", 42, 50, 57, 56, 66)
    p.black((back | finger).grown(3).moved(6, 5))
    tendons = limb("4,280 70,470", 34, 10) | limb("66,290 96,470", 30, 10) | limb("122,310 120,470", 26, 10)
    p.solid(
        back | finger, 0.97, 14, pitch=4.5, depth=50, contrast=0.8, halo=0, edge=3, relief=[(tendons, 0.6)]
    )
    for x, y, w in ((160, 286, 48), (113, 250, 55), (60, 222, 58)):
        knuckle = limb([(x + 6, y), (x - 4, y + 90)], w, w + 2)
        p.clipped(oval(x + 4, y - 6, 60, 50)).solid(
            knuckle, 0.97, 14, pitch=4.5, contrast=0.7, halo=0, edge=3
        )
        p.black(strokes("-12,-6 0,-11 14,-5; -10,3 2,0 14,4; -16,62 -4,55 10,63", 2.2).moved(x, y))
    p.white(blob("-13,2 0,-12 13,2 12,30 0,36 -12,30"), edge=1.8)
    p.black(
        strokes(
            "-16,70 0,74 14,70; -18,140 0,134 18,140; -20,150 0,150 20,150; -16,160 0,165 16,160;"
            " -12,276 4,268 20,276",
            2.4,
        )
    )
    p.solid(blob("6,540! 100,540 190,490! 260,700! 20,720!"), 0.2, 70, folds=40, hang=75, halo=0)
    p.solid(limb("10,542 100,542 188,494", 26), 0.95, 90, depth=8, halo=0)


def _bell(p: Plate) -> None:
    props.chain(p, "0,0 30,-130 70,-260", 30, white=True)
    p.black(blob("0,-20 76,40 124,236! -124,236! -76,40"))
    props.bell(p, 1)
    p.black(oval(0, 214, 70, 30))
    p.white(ring(0, 200, 96, 26, width=8))


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, rings(340, 430).through((410, 0.95), (560, 0.35)), rays(340, 430, 440), pitch=8)
    head = plate.at(346, 490, 0.98, -9)
    head.black(oval(0, -60, 420))
    head.white(ring(0, -60, 412, width=7) | ring(0, -60, 396, width=2))
    head.black(poly("-300,100 300,100 420,800 -460,800"))
    head.flat(
        blob("-120,200 120,200 136,420 240,520! 0,640 -240,520! -136,420"),
        across((-140, 0.9), (140, 0.3)) - spot(10, 360, 170, 70) * 0.7,
        contours("-200,300 0,380 200,300"),
        pitch=5,
    )
    head.solid(
        blob("-460,600! -200,490! -80,600 80,600 200,490! 400,600! 400,800! -460,800!"), 0.14, 70, folds=50
    )
    _face(head)
    _hair(head, 0.7)
    _hair(head.at(0, 0, flip=True), 1)
    _hand(plate.at(374, 642, 0.92, -5))
    _bell(plate.at(264, 1036, 0.56, 4))
