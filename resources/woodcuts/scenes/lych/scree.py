"""A tiny walker crosses a whole mountainside of broken stone."""

import random

import numpy as np

from woodcuts.chiaroscuro import land, signs
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import figure
from woodcuts.chiaroscuro.model import Model, Stuff
from woodcuts.fields import down, noise
from woodcuts.scenes.lych._multitudes import shard
from woodcuts.shapes import limb, poly, rect, stroke, strokes


def cut(block: Block) -> None:
    rng = random.Random(3)
    block.fill(block.whole, clouds(400, 90, 5) * 0.13 + 0.88, -4)
    land.fell(block, "200,700 420,690 540,590 620,610 710,540", 0.3, 0.75, 200, seed=6)
    block.fill(rect(300, 720, 700, 1200), down((720, 0.35), (800, 0.04)) + noise(120, 5) * 0.08)
    slope = poly("-10,130 710,960 710,1210 -10,1210")
    block.fill(slope, clouds(12) * 0.25 + 0.3, 49, bold=True)
    crag = poly("-10,20 60,40 90,130 140,150 170,260 215,390 150,370 120,440 60,400 -10,520").ragged(9, 18)
    runs = noise(900, 55, 3)
    stones = [(rng.uniform(-20, 720), rng.uniform(120, 1230)) for _ in range(4300)]
    for x, y in sorted(stones, key=lambda stone: stone[1]):
        under = y - 142 - x * 1.153
        size = (4.5 + (max(under, 0) / 1000) ** 2 * 50) * rng.uniform(0.6, 1.6)
        if under < 0 or rng.random() > 10 / size:
            continue
        tone = 0.78 + float(runs.at(np.array(x + y), np.array(under * 0.65))) * 0.5 - under / 3300
        shard(block, x, y, size, tone + rng.uniform(-0.15, 0.2), rng.gauss(35, 22), rng)
    block.wash(slope, 0, down((850, 0), (1200, 0.6)))
    block.fill(crag, clouds(22, 90, 2).clamped() * 0.35, 80, bold=True)
    block.wash(stroke("-60,670 150,640 300,590 390,566", 14).ragged(4, 8), 0.9, 0.8)
    m = Model()
    figure(m.at(yaw=70), "stooped", cloth=Stuff(0.08), cloak=True, wind=14)
    block.lamps, block.ambient = [daylight(1, -1, 0.3)], 0.1
    carve(block, m, Stand(372, 568, 0.6))
    bough = limb("720,330 600,290 470,300 350,255 290,262", 26, 18, 13, 8, 3)
    block.fill(
        bough | limb("640,300 590,170 500,150", 13, 9, 4) | strokes("470,300 420,350 380,355", 7), 0.02
    )
    for x, y, attitude, flip in (
        (375, 262, "hunched", True),
        (535, 288, "cawing", True),
        (560, 158, "back", False),
    ):
        m = Model()
        signs.crow(m.at(flip=flip), attitude)
        carve(block, m, Stand(x, y, 3.1))
