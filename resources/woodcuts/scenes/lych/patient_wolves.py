"""Wolves in file on the snow, between black trunks."""

import numpy as np

from woodcuts.chiaroscuro import signs, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.model import Model
from woodcuts.fields import contours, down, lines, noise
from woodcuts.geometry import points, polar
from woodcuts.shapes import blob, limb, oval, poly, stroke, strokes, union

RIDGE = "-10,790 150,750 350,690 520,655 710,600"
BODY = (
    "-108,-55! -109,-61! -98,-65 -89,-70 -83,-78 -75,-80! -73,-97! -62,-83! -48,-87 -28,-92 "
    "-5,-86 25,-84 48,-82 61,-72 58,-52 38,-55 18,-58 -8,-47 -32,-43 -48,-49 -64,-49 -78,-51 "
    "-92,-51 -105,-51!"
)
LEGS = (
    (
        "-34,-62 -40,-38 -52,-14 -58,0",
        "-26,-60 -21,-36 -17,-16 -12,0",
        "44,-66 34,-42 44,-22 36,0",
        "48,-66 54,-42 72,-26 77,0",
    ),
    (
        "-34,-62 -31,-36 -32,-14 -34,0",
        "-30,-60 -42,-38 -55,-25 -50,-10",
        "46,-66 44,-42 59,-23 58,0",
        "42,-66 28,-44 34,-22 20,0",
    ),
)


def cut(block: Block) -> None:
    block.fill(block.whole, down((0, 0.45), (200, 0.88), (480, 0.9), (760, 0.66)) + clouds(400, 80, 5) * 0.07)
    rng = np.random.default_rng(3)
    for tone, wide, count in ((0.68, 8, 26), (0.52, 15, 9)):
        for x in np.linspace(20, 690, count) + rng.normal(0, 14, count):
            _trunk(block, x, 820, wide, rng.normal(0, 14), tone)
        weather.fog(block, 640, 110, 0.85, 0.6)
    snow = clouds(300, 40, 2) * 0.2 + down((700, 0.98), (1200, 0.76))
    block.fill(blob(f"{RIDGE}! 710,1210! -10,1210! -10,792!"), snow, contours(RIDGE))
    for i, (x, y, size) in enumerate(((575, 645, 0.55), (445, 676, 0.74), (270, 724, 0.95))):
        _wolf(block, x, y, size, i, -11)
    for x, foot, wide, lean in ((122, 830, 26, 16), (668, 800, 66, 12), (25, 960, 84, 22)):
        block.wash(
            poly([(x - wide / 2, foot), (x + wide / 2, foot), (x + wide + 90, 1210), (x - wide + 90, 1210)]),
            0.5,
            0.7,
            4,
        )
        _trunk(block, x, foot, wide, lean, 0)
    _wolf(block, 520, 1135, 3.3, 1, -5)
    bough = limb("700,330 560,318 400,322 290,305 190,318", 24, 15, 11, 4)
    block.fill(
        bough.ragged(2, 12) | strokes("470,322 420,365 360,380; 300,308 250,350 215,360; 420,365 405,410", 6),
        0,
    )
    birds = Model()
    signs.crow(birds.at((0, 3.6, 0)), "hunched")
    signs.crow(birds.at((41, 0, 0), flip=True), "back")
    signs.crow(birds.at((76, 1, 0), flip=True), "hunched")
    block.lamps, block.ambient = [daylight(-0.5, -1, 0.3, 1.2)], 0.1
    carve(block, birds, Stand(278, 316, 3.4))
    weather.snowfall(block, 260)


def _trunk(block: Block, x: float, foot: float, wide: float, lean: float, tone: float) -> None:
    half = wide / 2
    wood = [
        poly(
            [
                (x - half * 1.4, foot),
                (x - half, foot - 50),
                (x + lean - half * 0.7, -9),
                (x + lean + half * 0.7, -9),
                (x + half, foot - 50),
                (x + half * 1.4, foot + 5),
            ]
        ).ragged(wide / 20, 16)
    ]
    for i in range(7):
        y, side = 30 + (i * 83 + x * 7) % 480, (-1) ** i
        root = x + lean * (1 - y / foot)
        wood.append(
            stroke(
                [(root, y), (root + side * wide, y + 6), (root + side * (wide * 1.3 + 18), y + 24)],
                2 + wide / 16,
            )
        )
    block.fill(union(wood), noise(6, 60).clamped(0, 1) * 0.25 * (wide > 20) + tone, lines(90), bold=not tone)


def _wolf(block: Block, x: float, y: float, size: float, gait: int, slope: float) -> None:
    """Walking to the left, head low, with its paws in the snow."""
    body = blob(BODY)
    ruff = (body & oval(-12, -70, 58, 50)).furry(4.5, 2.6, 25)
    tail = limb("56,-74 72,-58 80,-38 86,-22", 7, 13, 13, 3).furry(4, 3, 60)
    legs = union(limb(leg, 24, 12, 6.4, 5.4) for leg in LEGS[gait % 2])
    for leg in LEGS[gait % 2]:
        u, v = points(leg)[-1]
        legs |= oval(u - 2.5, v + 0.5, 6.4, 3.4, -50 if v < -5 else 0)
    block.wash(oval(5, 3, 95, 6).at(x, y, size, slope), 0.45, 0.8, 3)
    block.fill((body | ruff | tail | legs).at(x, y, size, slope), 0.02)
    rng, hairs = np.random.default_rng(gait), []
    for u, v in body.scatter(2.3 if size > 2 else 7):
        if u > -78 and rng.random() < (-v - 52) / 34 * (0.65 + 0.35 * np.cos(u / 7)):
            heading = 15 + (v + 92) * 1.5 + rng.normal(0, 9)
            hairs.append(stroke([(u, v), polar(u, v, heading, rng.uniform(4, 9))], 0.55))
    block.wash(union(hairs).at(x, y, size, slope), 0.55)
    face = strokes(
        "-105,-54 -96,-55 -86,-58 -82,-57; -72,-92 -70,-86 -68,-81;"
        "-104,-60 -97,-62.5 -90,-66; -74,-72 -71,-63 -77,-56",
        1,
    )
    block.wash(face.at(x, y, size, slope), 0.6)
    block.wash(stroke("-89,-66 -85,-68.4 -80,-69.4", 2.6).at(x, y, size, slope), 1)
