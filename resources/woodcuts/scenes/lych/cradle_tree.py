"""An oak hung with cradles."""

from woodcuts.chiaroscuro import land, signs, trees, weather
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.model import (
    Model,
    Stuff,
    curved,
)
from woodcuts.fields import down, noise
from woodcuts.scenes.lych._placing import swaddled
from woodcuts.shapes import limb, line


def _cradle(block: Block, x: float, y: float, scale: float, roll: float, top: float) -> None:
    near = scale > 3
    whole, wood = Model(), Stuff(0.5 if near else 0.2, 0, 0.3, 0.8)
    m = whole.at(roll=roll).at(yaw=-28)
    m.box((0, -10, 0), (64, 22, 30), wood)
    m.rod([(-26, 4, 0), (-24, 4, 0)], 15, wood)
    m.box((3, 4, 0), (54, 34, 25), Stuff(0.08), cut=True)
    for u in (-26, 27):
        m.rod(curved([(u, -20, -29), (u, -27, 0), (u, -20, 29)]), (1.5, 4, 1.5), wood)
    for z in (-14, 14):
        m.rod([(31, -20, z), (31, 6, z)], 1.9, wood)
        m.ball((31, 8, z), 2.6, wood)
    if near:
        for level in (-6, -13):
            m.mark([(-34, level), (34, level)], 0.7, 0.05, 0.4)
        swaddled(m.aimed((-13, 0, 0), (-1, 0.15, 0), (0, 1, 0.6), 0.85), 0.4)
    stand = Stand(x, y, scale, 38 if near else 5)
    knot = (x + roll * scale * 1.1, y - 62 * scale)
    ends = [stand.pixel(m.where((u, 0, 14)))[:2] for u in (-30, 31)]
    rope = line([ends[0], knot, ends[1]], 1 + scale * 0.7) | line([knot, (knot[0] + roll, top)], 1 + scale)
    block.fill(rope, 0.02)
    block.wash(rope, 0.6, down((740, 0), (770, 1)))
    block.lamps, block.ambient = [daylight(-0.6, -0.6, 0.8, 1.1)], 0.08
    carve(block, whole, stand, outline=1)


def cut(block: Block) -> None:
    view = land.View(1040, 1.0)
    weather.sky(block, 1040, 0.6, 1.05, 0.25, seed=11)
    land.fell(block, "-10,700 200,730 420,770 710,735", 0.1, 0.02, 160, seed=1)
    land.moor(block, view, 0.02, 0.02, seed=4)
    for seed, (x, y, high, wind) in enumerate(
        (
            (290, 430, 330, 0.5),
            (450, 385, 300, 0.6),
            (590, 300, 240, 0.3),
            (270, 225, 300, -0.1),
            (430, 160, 220, 0.6),
            (120, 380, 380, -0.4),
        )
    ):
        trees.bare(block, x, y, high, wind=wind, gnarl=1.5, girth=0.8, seed=seed + 20)
    boughs = limb("90,1150 135,900 140,600 100,380 120,200 50,-10", 290, 190, 150, 80, 45, 30)
    boughs |= limb("160,600 290,430 450,385 560,305 720,290", 90, 52, 38, 26, 16)
    boughs |= limb("120,380 270,225 420,160 520,70 690,40", 55, 36, 26, 18, 10)
    block.fill(boughs.ragged(4, 16), noise(8, 70, 2).clamped(0, 1) * 0.28, 85, bold=True)
    for place in (
        (610, 165, 1.1, 8, 50),
        (440, 285, 1.05, -10, 150),
        (215, 130, 0.9, 5, 0),
        (320, 580, 1.4, 12, 410),
        (605, 490, 1.7, -9, 295),
        (650, 650, 0.9, 6, 295),
    ):
        _cradle(block, *place)
    _cradle(block, 440, 950, 5.8, 4, 345)
    block.fill(limb("590,985 590,900", 12), 0.85, 90)
    signs.flame(block, 590, 898, 78, 6, 0.8)
    for x, y, span, turn in ((140, 690, 105, 60), (130, 1010, 115, 80)):
        signs.moth(block, x, y, span, turn)
