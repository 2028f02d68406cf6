"""The people and furnishings of Larch Close."""

import random
from dataclasses import replace

from woodcuts.fields import across, down, rings
from woodcuts.geometry import polar
from woodcuts.parts.likeness import Head, Likeness
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, rect, ring, stroke, strokes, union

TWIN = Likeness(
    (31, 33, 33, 30, 23, 12),
    age=0.1,
    hollow=0.15,
    eye_size=1.2,
    brows=(-8, -9),
    brow_width=1.3,
    nose=(18, 6.5, 8),
    mouth=(31, 11, 0),
    lips=1.2,
    ears=0.7,
    complexion=0.7,
)
_LEN = Likeness(
    (32, 35, 37, 38, 35, 23),
    age=0.65,
    hollow=0.05,
    lids=0.7,
    brows=(-11, -9),
    brow_width=2.6,
    nose=(17, 7, 12),
    mouth=(30, 19, -5),
    lips=0,
    ears=1.15,
)
_LETTERS = {
    "A": "0,10 3,0 6,10; 1,7 5,6.5",
    "D": "0,0 0,10 4,9 6,5 4,1 0,0",
    "E": "6,0 0,0 0,10 6,10; 0,5 4,5",
    "H": "0,0 0,10; 6,0 6,10; 0,5 6,5",
    "L": "0,0 0,10 6,10",
    "N": "0,10 0,0 6,10 6,0",
    "O": "3,0 0.5,2 0,6 2,10 5,9 6,4 5,1 3,0",
    "6": "5,0 1,3 0,7 2,10 5,9.5 6,7 4,5 0.5,6",
}


def lettering(word: str, width: float = 1.3) -> Shape:
    """Capitals 10 high and 8.5 apart, with the origin at the top left."""
    return union(
        line(path, width).moved(i * 8.5, i % 2 * 0.5)
        for i, letter in enumerate(word)
        for path in _LETTERS[letter].split(";")
    )


def throat(p: Plate, half: float, tone: float = 0.62) -> None:
    """For the head at the plate's origin. Cut it first."""
    shape = blob(f"{-half},20! {half},20! {half},54 {half + 16},74! 0,92 {-half - 16},74! {-half},54")
    p.flat(shape, down((50, 0.2), (68, tone)) * across((-half, 1.15), (half, 0.8)), 15, pitch=4.2, edge=1.5)


def curls(p: Plate, hair: Shape, grey: bool = False, size: float = 4.5) -> None:
    """Tightly coiled hair."""
    mass = hair | union(oval(x, y, size * 0.7) for x, y, _ in hair.rim(size))
    rng = random.Random(3)
    coil = stroke("-0.4,0.2 -0.2,-0.35 0.3,-0.3 0.35,0.25", 0.22)
    coils = union(coil.at(x, y, size, rng.uniform(-70, 70)) for x, y in hair.scatter(size * 0.9))
    if grey:
        p.white(mass, edge=1.5)
        p.black(coils)
    else:
        p.black(mass, halo=1.5)
        p.white(coils)


def spectacles(p: Plate, head: Head, radius: float = 10) -> None:
    p.black(head.on(ring(14.5, 0, radius, radius * 0.85, 1.6).paired() | stroke("-6,-2 0,-4 6,-2", 2)))


def uncle(p: Plate, yaw: float = 0, eyes: bool = True) -> None:
    """Len's head, 100 high, with rather too many teeth."""
    head = Head(p, replace(_LEN, yaw=yaw))
    grin = head.on(blob("-22,23! -10,27 0,28 10,27 22,23! 14,35 0,39 -14,35"))
    p.white(grin, edge=2)
    teeth = union(line([(x, 22), (x, 40)], 0.55) for x in range(-18, 19, 3))
    p.black(head.on(teeth | stroke("-21,24 -10,31 0,33 10,31 21,24", 0.9)) & grin)
    p.black(head.on(strokes("20,19 24,22 25,27; 14,12 21,10 28,14", 1.1).paired()))
    p.black(head.on(strokes("-31,-26 -12,-44 22,-42; -31,-24 -6,-39 27,-35; -30,-22 0,-34 30,-28", 1.3)))
    p.solid(blob("31,-28 38,-20 39,-5 35,-2 33,-14").paired(), 0.5, 70, pitch=3.5, halo=0, edge=1.2)
    if not eyes:
        p.black(head.on(oval(14.5, 0, 7.5, 4.5).paired()))


def cardigan(p: Plate, body: Shape) -> None:
    """Red cable knit, buttoned from 0,150 down, below a head at the plate's origin."""
    p.solid(body, 0.85, 90, red=True, cross=False, depth=30, contrast=0.7)
    knit = p.clipped(body)
    stitch = strokes("-4,0 -2,4 0,7; 4,0 2,4 0,7", 1.5)
    knit.black(union(stitch.moved(x, y) for x in (36, 56) for y in range(64, 260, 8)).paired())
    knit.black((line("46,60 46,260", 0.9) | line("27,56 6,128 6,260", 1.2)).paired())
    knit.white(union(oval(0, y, 3.4) for y in range(130, 260, 19)), edge=1.5)


def seated_len(p: Plate) -> None:
    """Head, collar and cardigan, down to y = 220."""
    cardigan(p, blob("-22,44! 22,44! 66,64 88,120 92,220! -92,220! -88,120 -66,64"))
    p.white(poly("-23,44 23,44 0,124"), edge=2)
    p.black(poly("-5,58 5,58 3,66 7,100 0,122 -7,100 -3,66") | line("23,46 14,68 0,56 -14,68 -23,46", 1.3))
    uncle(p)


def palm(p: Plate, height: float, lean: float = 0, white: bool = False, seed: int = 0) -> None:
    """In a tub that stands on the origin."""
    rng = random.Random(seed)
    parts = [limb([(0, -40), (lean * 0.3, -height / 2), (lean, -height)], 18, 13, 11)]
    for angle in range(-200, 30, 37):
        reach = rng.uniform(85, 115)
        spine = [polar(lean, -height, angle, reach * t / 9) for t in range(10)]
        spine = [(x, y + t * t * 0.5) for t, (x, y) in enumerate(spine)]
        parts.append(limb(spine[::3], 4, 2))
        parts += [
            stroke([at, polar(*at, angle + side * 48 + 6, 30 - t * 1.6)], 6)
            for t, at in enumerate(spine[2:])
            for side in (-1, 1)
        ]
    if white:
        p.white(union(parts), edge=0.5)
    else:
        p.black(union(parts), halo=1.5)
    p.solid(poly("-36,-56 36,-56 27,0 -27,0"), 0.7, 90, depth=20)
    p.black(line("-35,-44 35,-44", 4) | line("-29,-12 29,-12", 4))


def wallpaper(plate: Plate) -> None:
    plate.white(plate.whole)
    flower = union(oval(*polar(0, 0, a, 6), 3) for a in range(0, 360, 72))
    plate.black(union(line([(x, 0), (x, 600)], 1.6) for x in range(0, 640, 70)))
    plate.black(
        union(flower.moved(x, y + x % 140 * 0.4) for x in range(35, 640, 70) for y in range(0, 640, 56))
    )


def twin(p: Plate, bride: bool, smiling: bool = False) -> None:
    """Grace with her hair up, or Dana with hers as it grows."""
    if bride:
        curls(p, oval(0, -60, 23, 17))
    else:
        curls(p, oval(0, -16, 54, 52))
    throat(p, 13)
    face = replace(TWIN, yaw=-10, gaze=(0.8, 0)) if bride else replace(TWIN, yaw=6, brows=(-7, -11))
    if smiling:
        face = replace(face, mouth=(31, 14, -4.5), gaze=(0, 0), lids=0.75, brows=(-10, -9), lips=0.7, age=0.3)
    Head(p, face)
    hair = blob("-35,-4! -37,-32 -20,-52 0,-56 20,-52 37,-32 35,-4! 27,-24 0,-33 -27,-24")
    p.black(hair)
    if bride:
        p.white(union(oval(*polar(0, -8, a, 42), 2.6) for a in range(-150, -25, 10)), edge=1)
        p.white(oval(34, 19, 3), edge=1)
    else:
        p.white(union(stroke("-2,1 0,-1.5 2,1", 1).moved(x, y) for x, y in hair.scatter(5)))


def garden(plate: Plate, seats: int) -> None:
    """The lawn's stripes all lead to the deckchair."""
    plate.flat(plate.whole, down((0, 0.55 if seats > 1 else 0.2), (200, 1)), 0)
    plate.flat(union(poly("0,0 13,-12 26,0 26,130 0,130").moved(x, 210) for x in range(0, 600, 30)), 0.3, 90)
    lawn = rect(-10, 330, 610, 610)
    plate.white(lawn)
    stripes = union(
        poly([(330, 450), polar(330, 450, a, 700), polar(330, 450, a + 15, 700)]) for a in range(0, 360, 30)
    )
    plate.flat(stripes & lawn, 0.25, rings(330, 450, 0.4), pitch=5)
    plate.flat(poly("440,350 440,170 530,110 620,170 620,350"), 0.75, 0, pitch=12, edge=3, halo=2)
    plate.black(line("426,180 530,106 630,176", 14) | rect(490, 196, 566, 350))
    plate.black(
        line("14,372 50,100 90,356", 9) | line("206,372 238,100 272,356", 9) | line("40,102 248,102", 11),
        halo=2,
    )
    for x in (88, 160)[:seats]:
        plate.black(line([(x, 104), (x, 290), (x + 44, 290), (x + 44, 104)], 3), halo=2)
        plate.white(rect(x - 7, 286, x + 51, 300), edge=3, halo=1)
    plate.black(oval(336, 538, 130, 26))
    plate.white(
        line("266,262 250,540", 10) | line("394,262 410,540", 10) | line("258,266 402,266", 10), edge=2.5
    )
    plate.flat(poly("272,270 388,270 400,490 260,490"), 0.55, 90, pitch=18, edge=2)
    plate.solid(limb("304,450 292,480 312,540", 42, 38, 26).paired(330), 0.3, 80)
    plate.white(oval(306, 552, 20, 13).paired(330), edge=3)
    seated_len(plate.clipped(rect(200, 200, 460, 456)).at(330, 296, 0.82))
    plate.solid(
        limb("272,372 258,424 312,436", 32, 30, 24).paired(330), 0.85, 60, red=True, cross=False, halo=0
    )
    plate.white(oval(330, 436, 22, 14), edge=2)
    plate.black(strokes("320,426 324,436 320,446; 330,424 334,436 330,448; 340,426 343,436 340,446", 2))
