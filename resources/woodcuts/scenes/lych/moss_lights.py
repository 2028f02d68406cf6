"""The unchristened burn over the moss, beside a causeway of planks."""

import numpy as np

from woodcuts.chiaroscuro import buildings, land, signs, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import SKIN, Model, curved
from woodcuts.fields import down, noise, rings, spot
from woodcuts.geometry import curve
from woodcuts.shapes import limb, oval, ring, union


def cut(block: Block) -> None:
    x: float
    y: float
    view = land.View(640, 2.0)
    block.fill(block.whole, down((330, 0), (640, 0.45)) + clouds(400, 50, 3) * 0.06)
    land.fell(block, "-10,610 150,585 330,625 520,632 710,600", 0.12, 0.3, 60, seed=4)
    land.moor(block, view, 0.12, 0.02, seed=9)
    land.pools(block, view, 0.36, 0.42, 1.2, seed=6)
    weather.fog(block, 650, 22, 0.5, 0.8)
    rng = np.random.default_rng(3)
    for away in np.arange(34, 2.8, -0.3):
        x = np.interp(away, (3, 6.5, 12, 20, 34), (-0.6, -0.8, 1.4, -0.6, 4)) + rng.normal(0, 0.05)
        skew = rng.normal(0, 0.035)
        if rng.random() < 0.07:
            continue
        corners = [(x - 0.55, 0.1, away + skew), (x + 0.55, 0.1, away - skew)]
        corners += [(x + 0.55, 0.1, away + 0.24 - skew), (x - 0.55, 0.1, away + 0.24 + skew)]
        plank = buildings.outline(view, corners)
        block.fill(plank.moved(0, 50 / away), 0)
        block.fill(plank, noise(70, 3, int(away * 9)) * 0.2 + rng.uniform(0.55, 0.85), 0, bold=True)
        if rng.random() < 0.2:
            block.fill(
                limb([view.point(x - 0.6, -0.1, away), view.point(x - 0.66, 0.7, away)], 80 / away), 0.03
            )
    block.wash(block.whole, 0, spot(530, 1040, 150, 90) * 1.3)
    block.wash(union(ring(575, 1010, r, r * 0.25, 2) for r in (35, 62, 92)), 0.4)
    for i, (x, y) in enumerate(curve("575,1008 510,1030 470,1085 385,1115", steps=7)):
        lock = oval(x, y + (-1) ** i * 5, 22 - i * 0.6, 10 - i * 0.25, (-1) ** i * 35 - 30)
        block.fill(lock.grown(2), 0)
        block.fill(lock, 0.75, (-1) ** i * 35 - 30, pitch=3.5)
    land.reeds(block, 660, 900, 250, seed=4)
    for x, y, r in (
        (90, 520, 9),
        (600, 530, 11),
        (330, 545, 7),
        (250, 480, 15),
        (585, 420, 24),
        (150, 330, 52),
        (440, 220, 112),
    ):
        signs.glow(block, x, y, r * 1.2, 0.25)
        block.fill(oval(x, y, r * 1.3), 0.05, rings(x, y), pitch=6)
        block.gild(oval(x, y, r * 1.3), rings(x, y).through((r * 0.55, 1), (r * 0.9, 0.6), (r * 1.3, 0.08)))
        if r > 20:
            child = Model()
            curl = child.at(flip=r < 100).at(roll=15)
            head(curl.at((-3, 13, 0), 0.85, yaw=-65).at(pitch=25), Face(1, 0, gaunt=0, eyes=0, hair="bald"))
            curl.rod(curved([(4, 2, 0), (9, -7, 0), (4, -16, 0)]), (7, 8), SKIN, 1)
            curl.rod([(3, -16, 6), (-9, -9, 6), (-7, -20, 5), (-12, -22, 5)], (4.5, 3, 2, 1.3), SKIN)
            curl.rod([(4, 0, 7), (-2, -6, 8), (-9, 0, 6)], (3, 2.2, 2), SKIN)
            block.lamps, block.ambient = [daylight(-1, -0.3, 0.5, 0.55)], 0.03
            carve(block, child, Stand(x, y, r / 30), outline=1)
    for x, y, span, turn in ((150, 140, 105, 60), (385, 440, 92, 15)):
        signs.moth(block, x, y, span, turn)
