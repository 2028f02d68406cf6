"""A white church shines on an island, and boots stand in pairs on the shore."""

import numpy as np

from woodcuts.chiaroscuro import land, trees
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve, cast_shadow
from woodcuts.chiaroscuro.model import (
    Model,
    Stuff,
)
from woodcuts.fields import Field, down, noise, rays, spot
from woodcuts.shapes import blob, line, poly, rect, stroke, strokes, union


def _church(block: Block) -> None:
    for corners, tone, flow in (
        ("250,560 470,570 470,680 250,690", 0.88, 0),
        ("250,565 275,505 450,520 475,574", 0.42, 70),
        ("470,600 530,610 530,680 470,682", 0.6, 0),
        ("470,560 535,612 470,604", 0.3, 70),
        ("190,420 255,415 255,695 190,690", 1, 0),
        ("255,415 285,425 285,690 255,695", 0.5, 90),
        ("188,420 238,205 256,415", 1, 80),
        ("256,415 238,205 287,425", 0.45, 85),
    ):
        block.fill(poly(corners).grown(2), 0.1)
        block.fill(
            poly(corners), clouds(14, 50) * 0.16 + noise(12, 5) * 0.1 + tone * 0.92, flow, pitch=4, bold=True
        )
    lancet = blob("-8,0! -8,-34 0,-52! 8,-34 8,0!")
    lights = [lancet.at(x, 645) for x in (315, 358, 401, 444)] + [lancet.at(x, 495, 0.9) for x in (211, 235)]
    block.fill(union([*lights, lancet.at(222, 690, 1.4), lancet.at(500, 660, 0.7)]), 0.03)
    piers = strokes("336,580 336,690; 380,580 380,690; 423,580 423,690; 188,510 256,508; 188,570 256,570", 4)
    block.wash(piers, 0.3)
    block.fill(line("238,210 238,170", 4) | line("226,184 250,184", 4), 1)


def cut(block: Block) -> None:
    view = land.View(690)
    heap = clouds(260, 90, 6, 5)
    block.fill(block.whole, heap * 0.14 + down((0, 0.08), (450, 0.16), (690, 0.5)), rays(470, 130, 420))
    beams = Field(lambda x, y: np.sin(np.arctan2(x - 470, y - 130) * 17) * 0.5 + 0.5)
    block.wash(block.whole, 0.7, beams * spot(420, 350, 330, 330) * 0.5)
    block.gild(block.whole, spot(470, 130, 75) * 1.7 + beams * spot(470, 160, 210, 230) * 0.8)
    for x, y, wide in ((600, 190, 150), (340, 70, 130)):
        block.wash(block.whole, 0.08, (spot(x, y, wide, 42) + heap * 0.3).through((0.45, 0), (0.55, 1)))
    land.fell(block, "-10,560 90,600 300,670 520,650 620,570 710,540", 0.16, 0.4, 130, seed=2)
    trees.pine(block, 150, 700, 190)
    trees.bare(block, 560, 700, 130, seed=5)
    _church(block)
    island = blob("70,722! 140,688 260,680 430,672 560,688 640,722!").ragged(4, 10)
    block.fill(island, clouds(30, 12) * 0.2 + 0.12, 10, bold=True)
    land.water(block, view, rect(0, 720, 700, 1200), level=720, dark=0.85, ripple=0.6)
    block.tallow[720:] = 0
    block.wash(rect(0, 720, 700, 1200), 0.7, down((720, 0), (900, 0.05), (1100, 0.2)))
    block.wash(stroke("40,722 670,723", 4), 0.9)
    shore = blob("-20,1040! 200,1010 420,985 720,930! 720,1220! -20,1220!").ragged(3, 9)
    block.fill(shore.moved(0, -7), 0.05)
    block.fill(shore, clouds(90, 12) * 0.14 + down((980, 0.85), (1200, 0.55)), -5, bold=True)
    block.lamps, block.ambient = [daylight(0.8, -0.7, 0.3, 1)], 0.05
    for x, y, scale in ((630, 1000, 1.7), (500, 1055, 2.4), (250, 1140, 3.9)):
        m = Model()
        for side in (0, 1):
            boot, hide = m.at((side * 25, 0, -side * 8), yaw=-80, roll=side * 7), Stuff(0.4, rough=0.6)
            boot.drape([(0, 2, 0, 4.5, 5.5), (0, 10, 0, 3.6, 3.8), (0, 17, -1, 4.6, 4.6)], hide, 0.8)
            boot.at((0, 14, -1), pitch=side * -48 + 10).drape([(0, 0, 0, 4, 4), (0, 13, 0, 6, 6)], hide, 1.4)
            boot.rod([(0, 4, 0), (0, 3, 11), (0, 4.5, 19)], (4.8, 3.2, 1), hide, 2)
        cast_shadow(block, carve(block, m, Stand(x, y, scale, 8), rim=0.2), y - 3, -0.5, 0.35)
    land.reeds(block, 40, 1200, 330, seed=4)
