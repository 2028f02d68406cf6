"""A flame comes down a sunken lane. A funeral's shadows pass along the bank."""

from dataclasses import replace

import numpy as np

from woodcuts.chiaroscuro import buildings, land, signs, trees
from woodcuts.chiaroscuro.block import Block, clouds
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import POSES, figure
from woodcuts.chiaroscuro.model import (
    WOOD,
    Model,
)
from woodcuts.fields import rings, spot
from woodcuts.shapes import poly


def _shadows(block: Block, view: land.View) -> None:
    """Of the bearers and their load, thrown along the right-hand bank."""
    m = Model()
    for i, x in enumerate((-40, 20, 85, 150, 215)):
        pose = replace(
            POSES["walking"],
            lean=6 + i * 7 % 15,
            nod=25,
            wrists=((-21, 86, 8), (14, 150 if 0 < i < 4 else 90, 26)),
        )
        figure(m.at((x - 90, 0, 0), 0.93 + i % 3 * 0.04, yaw=80), pose, hem=24, rags=12, seed=i)
    m.at((10, 171, 0), roll=90).drape([(0, -100, 0, 12, 9), (0, 55, 0, 20, 9), (0, 100, 0, 14, 9)], WOOD, 0)
    cast = carve(Block(700, 1200), m, Stand(350, 700, 2))
    away = 1.3 * view.focus / np.maximum(block.x - view.centre, 1)
    up = view.eye + (view.horizon - block.y) * away / view.focus
    rows = np.clip(700 - up * 185, 0, 1199).astype(int)
    columns = np.clip(690 - np.log(away / 2.05) * 560, 0, 699).astype(int)
    block.tone *= 1 - cast[rows, columns] * 0.78


def cut(block: Block) -> None:
    view = land.View(690, 1.2, centre=130)
    block.fill(block.whole, spot(130, 620, 170, 330) * 0.9, rings(130, 660))
    for i, away in enumerate((17, 11, 7, 4.5)):
        for side in (-1, 1):
            x, y = view.point(side * 1.45, 2.1, away)
            trees.bare(
                block, x, y, 3900 / away, max(0.02, 0.3 - i * 0.13), wind=-side * 0.9, seed=i * 2 + side
            )
    lit = spot(400, 1050, 330, 260) * 0.55 + view.lying(clouds(0.3, 0.5)) * 0.14 + spot(130, 700, 90) * 0.6
    block.fill(view.ground, lit, view.flow, bold=True)
    for side, tone in ((-1, 0.08), (1, 1.05)):
        bank = [(side * 1.3, up, away) for up, away in ((0, 1), (0, 24), (2.5, 24), (2.5, 1))]
        buildings.face(block, view, bank, "rubble", tone, light=(0.6, 1.4, 3.4, 3.6))
    block.wash(poly("200,640 710,230 710,1210 200,750"), 0.85, spot(520, 700, 260, 330) * 0.7)
    _shadows(block, view)
    ivy = poly("170,590 710,-10 710,160 420,395 260,565").furry(46, 9, 90)
    block.fill(ivy, clouds(14).clamped() * 0.3, 70, bold=True)
    block.wash(block.whole, 0, spot(290, 230, 200, 150) * 1.3)
    signs.flame(block, 270, 290, 125, -10, 0.85)
    signs.moth(block, 95, 200, 105, 60)
    signs.moth(block, 480, 150, 110, -95, 0.85)
