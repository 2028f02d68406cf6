"""Horace Pell, and the small things that turn up in more than one picture of his house."""

import random

from woodcuts.fields import noise, spot
from woodcuts.parts.faces import tresses
from woodcuts.parts.facets import Facet
from woodcuts.parts.likeness import Head, Likeness, fingers, neck
from woodcuts.parts.pell_house import wear_through
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, rect, ring, strokes, union


def scribble(x: float, y: float, width: float, seed: int = 0) -> Shape:
    """A line of handwriting that cannot be read."""
    rng, words, end = random.Random(seed), [], x + width
    while x < end - 20:
        count = min(rng.randint(6, 14), int((end - x) / 4))
        ups = [rng.choice((5, 6, 7, 15)) if i % 2 else -3 for i in range(count)]
        words.append(limb([(x + i * 4 + up * 0.4, y - up) for i, up in enumerate(ups)], 2.4))
        x += count * 4 + 11
    return union(words)


def pencil(p: Plate) -> None:
    """Its point is at the origin, and it is 280 long."""
    p.white(poly("0,0 44,-14 280,-14 280,14 44,14"), edge=3, halo=2)
    p.red(rect(44, -14, 280, 14), edge=3)
    p.black(poly("0,0 18,-6 18,6") | line("44,4 280,4", 2))


def toast(p: Plate) -> None:
    """A slice, centred on its origin and 140 high."""
    bread = blob("-54,70! -54,-24! -64,-50 -36,-72 0,-66 36,-72 64,-50 54,-24! 54,70!")
    p.black(bread.moved(7, -2).grown(2), halo=2)
    p.white(bread, edge=3)
    p.flat(bread.grown(-12).ragged(4, 9), 0.66 + noise(14) * 0.25, 40, texture="gouge", pitch=4.5)


def bottle(p: Plate, stoppered: bool = True) -> None:
    """Stands on its origin, 340 high."""
    glass = blob("-50,0! -52,-170 -40,-220 -20,-270 -18,-320! 18,-320! 20,-270 40,-220 52,-170 50,0!")
    p.solid(glass, 0.95, 90, cross=False, edge=4, halo=3)
    p.black(union(ring(x, y, 4, width=1.6) for x, y in poly("-30,-180 0,-280 30,-180").scatter(20)))
    p.red(rect(-51, -170, 51, -70), edge=3)
    p.white(blob("-36,-120! -18,-142 18,-142 36,-120! 18,-98 -18,-98"), edge=2)
    if stoppered:
        p.black(rect(-22, -342, 22, -316), halo=2)
    else:
        p.black(union(ring(x, y, r, width=2.5) for x, y, r in ((0, -338, 6), (16, -362, 8), (-12, -384, 5))))


def nell(p: Plate) -> None:
    """Her head, 100 high and centred on the origin."""
    p.black(blob("-46,38! -49,-14 -32,-50 0,-58 32,-50 49,-14 46,38! 24,36! 0,20 -24,36!"), halo=1)
    face = Likeness(
        (34, 35, 35, 32, 24, 12),
        -6,
        0,
        0.3,
        6,
        1.2,
        0.85,
        (0.3, 0),
        (-9, -7),
        1.3,
        (23, 4.4, 7),
        (34, 8.5, -1.6),
        0.7,
        0.6,
    )
    Head(p.lit(-0.4, -0.3), face)
    p.black(strokes("-24,12 -17,15 -10,12; 4,12 11,15 18,12", 0.7))
    p.black(blob("-38,-10! -36,-40 0,-55 36,-40 38,-10! 20,-12! 18,-20! 15,-12! -12,-13! -14,-22! -17,-12!"))
    p.black(blob("-34,-16! -31,14 -28,38! -46,38! -47,-10").paired(-0.5))
    p.white(
        strokes(
            "-6,-50 -22,-42 -30,-24; 0,-48 -8,-36 -10,-24; 8,-49 14,-38 15,-26; -42,-10 -42,10 -40,30", 1.1
        )
    )
    p.red(limb("22,-24 36,-14", 5))


def horace(plate: Plate, worn: bool) -> None:
    plate.flat(plate.whole, 0.95, 90)
    plate.black(Facet("-20,-20 620,-20 620,520 -20,520").grid(9, 8, 2.4))
    plate.shade(plate.whole, 0.25 + spot(120, 160, 330) * 0.9, 60)
    if worn:
        wear_through(plate, blob("-40,-40 640,-40 640,300 540,400 470,540 120,540 40,330 -40,280"), 5)
    shirt = blob("240,270! 350,270! 440,316 490,470 440,530! 150,530! 104,470 150,318")
    plate.solid(shirt, 0.95, 80, depth=40, cross=False, edge=4, halo=3)
    vest = blob("236,280! 296,376! 356,280! 404,296! 396,400 410,540! 184,540! 196,400 186,298!")
    plate.solid(vest, 0.08, 80, halo=0)
    diamond = poly("0,-24 17,0 0,24 -17,0")
    plate.red(union(diamond.moved(x, 420) for x in range(220, 390, 38)))
    p = plate.at(296, 170, 2.35, -7)
    neck(p.clipped(poly("-24,0 24,0 20,52 -6,72 -26,50")), 16)
    plate.white(poly("254,268 298,326 268,340 238,292") | poly("350,262 300,326 334,338 364,286"), edge=2.5)
    face = Likeness(
        (32, 33, 32, 28, 24, 15),
        -8,
        0.45,
        0.6,
        0,
        1,
        0.8,
        (0, 0.6),
        (-12, -7),
        2,
        (21, 5.5, 13),
        (33, 11, -1.4),
    )
    Head(p.lit(-0.55, -0.35), face)
    tresses(p, "-16,-32 4,-30 24,-22 33,2", "-18,-54 14,-56 37,-36 38,4", False, 1, 6)
    tresses(p, "-16,-32 -26,-24 -31,-12 -32,4", "-18,-54 -33,-44 -39,-22 -36,6", False, 1, 6)
    lenses = rect(-26, -4, -10, 6).grown(4) | rect(4, -4, 18, 6).grown(4)
    p.black((lenses.grown(1.5) - lenses) | line("-6,-2 0,-2", 1.6) | line("22,-2 32,0", 1.6))
    if worn:
        wear_through(plate, oval(386, 350, 52, 44) | oval(236, 476, 56, 36), 2)
        plate.lighten(oval(340, 120, 50, 70).ragged(9, 12), 0.45, 0, pitch=6)
    plate.flat(rect(-20, 520, 620, 620), 0.25, 0, texture="gouge", edge=3, halo=2)
    plate.white(poly("190,528 410,528 440,590 160,590"), edge=3)
    if not worn:
        plate.flat(poly("250,534 350,534 362,578 240,578"), 0.6 + noise(9) * 0.3, 40, texture="gouge", edge=4)
    plate.solid(
        limb("140,470 160,500 196,510", 64, 56, 44) | limb("456,470 440,500 410,506", 64, 56, 44),
        0.95,
        20,
        cross=False,
    )
    plate.white(
        poly("230,528 262,536 256,550 226,542" if worn else "230,526 340,552 330,566 226,546"), edge=2.5
    )
    fingers(
        plate,
        "190,490! 184,530! 220,540 238,520 222,494",
        "228,502 250,512 252,530; 228,514 244,528 242,544; 220,526 232,540 226,552",
        16,
        bony=False,
    )
    fingers(
        plate,
        "418,486! 424,526! 392,538 372,520 386,492",
        "380,502 354,508 336,524; 378,515 354,526 342,544; 384,527 366,542 360,558; 396,533 386,548 384,562",
        15,
    )
    plate.black(strokes("170,360 176,410 170,456; 424,360 420,410 428,456", 4))
