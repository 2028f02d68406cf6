"""Bare legs in a pool, hung with leeches."""

import numpy as np

from woodcuts.chiaroscuro import land, signs, trees, weather
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.model import Model, Stuff, curved
from woodcuts.fields import noise
from woodcuts.geometry import along
from woodcuts.shapes import blob, limb, oval, ring, stroke, union

FLESH = Stuff(0.92, 10, rough=0.22)


def cut(block: Block) -> None:
    view = land.View(470, 0.6)
    weather.sky(block, 400, 0.2, 0.65, 0.5, seed=17)
    for i, x in enumerate((30, 520, 600, 680)):
        trees.bare(block, x, 420, 380, 0.1, seed=i + 3)
    land.fell(block, "-10,400 300,385 710,370", 0.04, 0.08, 100)
    block.fill(oval(350, 1000, 1200, 400), noise(140, 8, 2) * 0.12 + 0.25, view.flow + noise(90, 20) * 5)
    block.fill(
        blob("470,600! 540,572 640,566 710,560! 710,640! 600,632").ragged(5, 9),
        noise(6, 20) * 0.15 + 0.14,
        80,
        bold=True,
    )
    land.reeds(block, 40, 640, 260, 0.4, seed=4)
    hare = Model()
    signs.hare(hare.at(flip=True))
    block.lamps, block.ambient = [daylight(-0.75, -0.15, 0.8, 1.0)], 0.12
    carve(block, hare, Stand(600, 590, 2.9))

    rng = np.random.default_rng(5)
    for hip, knee, shin, level in (
        ((-3, 62, 0), (-2.5, 30, 3), (-9, -12, -2), 975),
        ((14, 62, 0), (11.5, 28, 7), (18, -14, 0), 1010),
    ):
        m, stand = Model(), Stand(235, 975, 12.5)
        points = np.array(
            [hip, np.add(hip, knee) / 2, knee, np.multiply(knee, 0.62) + np.multiply(shin, 0.38), shin]
        )
        girths = (8.6, 7.3, 4.5, 5.7, 2.4)
        m.rod(points, girths, FLESH, 0.5)
        m.ball(np.add(knee, (0, 1, 3.2)), (2.8, 3.2, 2.4), FLESH, 1.4)
        m.at(knee).mark("-2.5,-2 0,-3.2 2.5,-2", 0.4, 0.5, 0.3)
        bites = []
        for t in np.linspace(0.85, 3.1, 9):
            centre = np.array([np.interp(t, range(5), points[:, k]) for k in range(3)])
            aside = np.interp(t, range(5), girths) * (np.sin(t * 13 + hip[0]) * 0.6 - 0.15)
            bites.append(stand.pixel(np.add(centre, (aside, 0, 0)))[:2])
        middle = stand.pixel(shin)[0] - 6
        for r in (70, 105, 155, 220):
            block.wash(ring(middle, level - 4, r, r * 0.24, 4), 0.8, noise(60, 20, r) * 0.6 + 0.6)
        land.mirror(block, carve(block, m, stand, floor=level), level, 0.5, 1.8)
        for u, v in bites[::-1]:
            _leech(block, u, v, rng.uniform(0.9, 1.45), rng.uniform(-22, 22))
    m = Model()
    m.at((5, 52, 0), roll=11).drape(
        [(0, 36, 0, 17, 13), (0, 14, 0, 19, 14), (0, -2, 0, 21, 15)],
        Stuff(0.34, 70, rough=0.2),
        1.5,
        rags=8,
        seed=2,
    )
    for i in range(5):
        m.rod(
            curved([(-6, 65, 15), (1 + i, 58 - i * 2.4, 16), (14, 62 - i * 3.6, 14), (25, 68 - i * 4.6, 3)]),
            (0.8, 2, 1.4),
            Stuff(0.36, 10),
        )
    carve(block, m, stand)
    m = Model()
    hand(
        m.aimed((0, 0, 0), (0.4, -1, 0), (-0.3, 0, 1)),
        "gripping",
        "old",
        Stuff(0.7, rough=0.3),
        arm=(0, -14, 0),
    )
    carve(block, m, Stand(115, 70, 13.5))
    weather.fog(block, 660, 26, 0.5, 0.35)
    land.reeds(block, 640, 1215, 420, seed=2)


def _leech(block: Block, x: float, y: float, size: float, turn: float) -> None:
    """Hanging by its mouth from x, y: ringed, wet, and fattest at the bottom."""
    spine = "0,0 9,14 6,38 -3,62 2,86"
    body = limb(spine, 9, 7, 16, 23, 13)
    ribs = union(stroke("0,-6 2,0 0,6", 1.5).at(u, v, 1, angle) for u, v, angle in along(spine, 7))
    block.wash(stroke([(x - 3, y), (x - 7, y + 50), (x - 5, y + 125 * size)], 2.6), 0.12)
    for shape, tone, amount in ((body.moved(6, 5), 0.3, 0.7), (oval(0, 0, 9), 0.4, 0.8)):
        block.wash(shape.at(x, y, size, turn, turn < 0), tone, amount, 2)
    for shape, tone in ((body, 0), (ribs & body, 0.24), (stroke("3,34 -6,54 -8,72", 2.2), 1)):
        block.fill(shape.at(x, y, size, turn, turn < 0), tone)
