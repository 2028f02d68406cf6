"""The people and things that recur at Highbench and in its endings."""

import random

from woodcuts.parts import bones, faces, props
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def usher(p: Plate, pleading: bool = False) -> None:
    """His long head and his white bands, about 400 high, centred on the origin."""
    gaze = (0.6, -1 if pleading else 1)
    face = Face("man", "grief" if pleading else "stern", 0.95, 1, "tonsure", nose=1.7, gaze=gaze)
    faces.head(p, 0, 0, 300, face, "quarter")
    p.white(poly("-50,170 -4,182 -22,300 -76,286") | poly("6,182 50,168 78,284 26,300"), edge=3)


def sack(p: Plate, red: bool = False) -> None:
    """Stands on its origin, tied at the neck: 300 wide and 400 tall."""
    body = blob("-36,-310! 36,-310! 110,-230 146,-90 150,0! 0,10 -150,0! -146,-90 -110,-230")
    p.solid(
        body | poly("-36,-300 -84,-388 -30,-372 4,-404 36,-370 86,-384 36,-300"), 0.85, 60, red=red, halo=3
    )
    p.black(strokes("-20,-296 -64,-230 -84,-150; 4,-296 0,-240 -8,-200; 24,-296 66,-236 80,-170", 6))
    props.rope(p, "-44,-312 0,-302 44,-312", 16)


def hooded_skull(p: Plate) -> None:
    """A small skull in a red hood, about 330 high, centred on the origin."""
    hood = blob("30,-200! 96,-110 124,10 100,110 170,220! 0,250 -170,220! -100,110 -124,10 -80,-120")
    p.solid(hood, 0.85, 70, red=True, folds=50, halo=0, edge=4)
    p.black(oval(0, 12, 92, 112))
    bones.skull(p, 0, 14, 186, "front")


def clerk(p: Plate) -> None:
    """His head in spectacles, 200 high, centred on the origin."""
    faces.head(p, 0, 0, 200, Face(mood="stare", age=0.8, gaunt=-0.3, hat="coif", hat_tone=0.15), "front")
    p.black(ring(33, 2, 28, width=6).paired() | line("-8,0 8,0", 5))


def ear(grains: int = 5) -> Shape:
    """A flat ear of wheat that stands on the origin, 90 wide and about 290 tall."""
    pair = (oval(24, 0, 15, 29, 32) | stroke("36,-20 50,-50 58,-84", 4)).paired()
    rows = union(pair.moved(0, -90 - row * 36) for row in range(grains))
    return rows | line("0,0 0,-230", 7) | oval(0, -96 - grains * 36, 13, 28)


def script(left: float, right: float, top: int, bottom: int, gap: int = 34) -> Shape:
    """Rows of handwriting that cannot be read."""
    rng, words = random.Random(top), []
    for y in range(top, bottom, gap):
        x = left
        while x < right - 36:
            steps = min(rng.randint(4, 9), int((right - x) / 8))
            words.append(limb([(x + i * 8, y + (-1) ** i * rng.uniform(2, 8)) for i in range(steps)], 3.6))
            x += steps * 8 + 12
    return union(words)


def benches(plate: Plate, top: int, bottom: int) -> None:
    """Tiers of skulls in the dark, growing towards the front."""
    rng, y, size = random.Random(top), float(top), 20.0
    skull = (oval(0, 0, 20, 19) | rect(-11, 10, 11, 28)) - oval(8, 3, 6).paired() - poly("0,10 3,17 -3,17")
    skull -= line("4,22 4,30", 2).paired()
    while y < bottom:
        seats = range(rng.randint(-20, 0), 740, int(size * 1.25))
        plate.white(
            union(skull.at(x, y + rng.uniform(-3, 3), size / 40, rng.uniform(-14, 14)) for x in seats)
        )
        plate.flat(rect(-10, y + size * 0.75, 710, y + size * 1.05), 0.45, 0, pitch=4)
        y, size = y + size * 1.85, size * 1.13


def crown(p: Plate) -> None:
    """A red crown whose rim is centred on the origin: 240 wide and 170 tall."""
    points = blob("-96,0! -120,-130! -60,-70! 0,-156! 60,-70! 120,-130! 96,0! 0,12")
    points |= oval(120, -134, 15).paired() | oval(0, -158, 16)
    p.solid(points, 0.72, 80, red=True, halo=0, edge=4, cross=False)
    p.black(stroke("-102,-38 0,-26 102,-38", 9))
    p.white(union(oval(x, -12 - abs(x) / 10, 9) for x in (-60, 0, 60)), edge=2)


def goat_head(p: Plate, tone: float = 0.97) -> None:
    """Seen from the front, about 280 wide and 300 high, centred on the origin."""
    p.solid(limb("22,-50 44,-112 88,-130 120,-96", 34, 28, 18, 3).paired(), 0.8, 0, edge=4, halo=3)
    ears = blob("40,-44! 96,-40 138,4! 84,4 44,-12!").paired()
    face = blob("0,-70 48,-54 54,0 34,60 28,96 0,108 -28,96 -34,60 -54,0 -48,-54")
    p.solid(face | ears | poly("-22,96 22,96 12,140 0,160 -14,136"), tone, 80, edge=4, halo=3, contrast=0.5)
    marks = strokes("0,84 12,76 18,66; 0,96 10,98 22,92; 62,-26 92,-18 116,-4; 14,-36 32,-36 50,-22", 6)
    p.black(marks.paired() | oval(31, -12, 17, 13).paired())
    p.white(oval(31, -12, 12, 8).paired())
    p.black(rect(22, -15, 40, -9).paired())


def hackles(p: Plate, neck: Shape, angle: float) -> None:
    """A cockerel's neck: long white feathers that lie at that angle."""
    p.black(neck.grown(8), halo=2)
    hackle = limb("-10,0 30,-4 70,6", 16, 22, 0)
    for x, y in reversed(neck.scatter(22, 3)):
        p.white(hackle.at(x, y, 1, angle + x % 17 - 8), edge=2.4)


def spade(p: Plate) -> None:
    """Blade down, 560 long, centred on the origin."""
    p.white(line("0,-210 0,80", 26) | ring(0, -240, 44, 36, width=22), edge=4, halo=3)
    p.solid(blob("-80,70! 80,70! 80,200 0,286! -80,200"), 0.85, 80, depth=24, edge=5, halo=3)
    p.black(poly("-15,66 15,66 0,190"))


def flaming_sword(p: Plate) -> None:
    """Points up, with its grip at the origin: 470 long."""
    for x, y, turn, size in (
        (0, -270, 0, 1),
        (14, -200, 24, 0.9),
        (-14, -170, -26, 0.9),
        (14, -110, 30, 0.8),
        (-14, -70, -32, 0.75),
    ):
        tongue = limb("0,0 12,-60 -10,-120 8,-190", 40, 58, 30, 0).at(x, y, size, turn)
        p.solid(tongue, 0.9, 90, red=True, halo=0, edge=2.5)
    p.white(poly("-22,-40 -22,-320 0,-370 22,-320 22,-40"), edge=4)
    p.flat(poly("0,-40 0,-366 20,-320 20,-40"), 0.6, 90, pitch=5, edge=1.5)
    p.white(limb("-72,-32 0,-42 72,-32", 24) | line("0,-40 0,40", 24) | oval(0, 52, 22), edge=4)
