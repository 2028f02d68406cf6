"""A squat kiln, and its great column of white smoke."""

from dataclasses import replace

import numpy as np
from scipy import ndimage

from woodcuts.chiaroscuro import buildings, land, signs, weather
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import POSES, figure
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import DARK_WOOL, Model, Stuff
from woodcuts.fields import noise_at, rings, spot
from woodcuts.shapes import poly

SMOKE = Stuff(1, 15, rough=0.4, glow=0.22)


def cut(block: Block) -> None:
    view = land.View(860, 2.2)
    weather.night(block, 1300, 90, 8)
    land.fell(block, "-10,640 130,680 330,780 540,770 710,700", 0.05, 0.2, 200, seed=6)
    land.moor(block, view, 0.15, 0.03, seed=5)
    block.wash(view.ground, 0.7, spot(330, 985, 230, 45) * 1.1)
    _smoke(block)
    block.lamps, block.ambient = [daylight(-0.8, 0.6, 0.6, 1.0)], 0.1
    for i, (x, y, scale, roll) in enumerate(((430, 190, 12, 24), (262, 430, 7, -14))):
        m = Model()
        head(m.at(roll=roll).at(pitch=-18), Face(i + 6, 60, death=0.55, mouth=0.7, hair="bald", skin=SMOKE))
        carve(
            block,
            m,
            Stand(x, y, scale),
            outline=0,
            fade=rings(x, y + scale * 2).through((scale * 5, 0.15), (scale * 10, 1)),
        )

    block.fill(poly("420,760 710,850 710,930 450,975"), 0.2, 18, bold=True)
    mouth = buildings.arch((-1.5, 17), (0.5, 17), 0, 2.5)
    front = [(-3.6, 0, 17), (2.6, 0, 17), (1.7, 4.5, 17), (-2.8, 4.5, 17)]
    buildings.face(block, view, front, tone=0.62, light=(-2.5, 1.5, 16, 3.6))
    block.fill(buildings.outline(view, mouth).grown(9), 0.02)
    block.fill(buildings.outline(view, mouth), spot(324, 975, 50, 75) * 1.2, rings(324, 975))
    block.lamps, block.ambient = [daylight(-1, -0.3, 0.2, 0.6)], 0.05
    m = Model()
    pose = replace(POSES["stooped"], hands=("gripping", "gripping"))
    body = figure(m.at(yaw=80), pose, cloth=DARK_WOOL, hem=45)
    m.rod([body.grip(0) - (70, -25, 0), body.grip(0) - (-110, 40, 0)], 2.6, DARK_WOOL)
    carve(block, m, Stand(250, 1005, 0.72))
    block.lamps, block.ambient = [daylight(-1, -0.5, 0.7, 0.8)], 0.4
    child = Model()
    signs.annis(child.at(yaw=-35))
    carve(block, child, Stand(590, 1040, 1.25))
    hare = Model()
    signs.hare(hare)
    carve(block, hare, Stand(105, 1160, 2.5))


def _smoke(block: Block) -> None:
    """Billows in relief, lit from the kiln below, and torn at the edges by the wind."""
    x, y = block.x[:760], block.y[:760]
    rise = np.clip((745 - y) / 745, 0, 1)
    u, v = x + noise_at(x / 90, y / 90, 3) * 22, y + noise_at(x / 90, y / 90, 4) * 22
    billows = sum(np.abs(noise_at(u / size, v / size, size)) * size * 0.3 for size in (190, 95, 48, 24))
    axis = 318 - np.sin(rise * 5) * 45 + rise**2 * 110
    inside = 50 + rise**1.1 * 235 - np.abs(u - axis) + (billows - 46) * (0.5 + rise * 1.6)
    height = np.sqrt(np.maximum(inside, 0)) * 9 + billows
    below, right = np.gradient(ndimage.gaussian_filter(height, 3))
    tone = np.clip(0.8 + right * 0.17 - below * 0.17 - rise * 0.14 + (billows - 46) * 0.003, 0.25, 1)
    wisps = noise_at(x / 130, (y + x * 0.45) / 16, 2) * np.maximum(x - axis, 0) * 0.25
    alpha = np.clip((inside + wisps + 12) / (22 + np.maximum(x - axis, 0) * 0.4), 0, 1) * (y < 747)
    block.lay((slice(0, 760), slice(0, 700)), alpha, tone, (y + height * 0.4) / 5, x / 5, False)
