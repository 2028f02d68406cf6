"""From the bottom of a grave: stars, a spade, and Annis looking in."""

import random

import numpy as np

from woodcuts.chiaroscuro import signs, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.model import (
    Model,
    Stuff,
)
from woodcuts.fields import Field, noise, rays, spot
from woodcuts.shapes import oval, poly, stroke, union


def cut(block: Block) -> None:
    weather.night(block, 1300, 420, 4)
    block.wash(block.whole, 0.4, spot(420, 270, 130) * 0.8)
    block.gild(oval(425, 262, 46) - oval(447, 248, 38))
    child = Model()
    signs.annis(child.at(pitch=4), cock=-16, nod=0)
    block.lamps, block.ambient = [daylight(0.8, -0.6, 0.7, 0.85)], 0.3
    carve(block, child, Stand(395, 1345, 6))
    spade = Model()
    tool = spade.at(roll=38)
    tool.box((0, 0, 0), (19, 28, 2), Stuff(0.7, 0, rough=0.4), 0.9)
    tool.rod([(0, 8, 1), (0, 52, 0)], 1.8, Stuff(0.8))
    tool.rod([(-7, 53, 0), (7, 53, 0)], 1.8, Stuff(0.8))
    carve(block, spade, Stand(205, 520, 4.2))

    mouth = poly("205,150 505,150 530,790 178,790").ragged(7, 16, 2)
    depth = Field(
        lambda x, y: np.maximum(np.abs(x - 354) / (150 + (y - 150) * 0.04).clip(120), np.abs(y - 470) / 320)
    )
    strata = Field(lambda x, y: clouds(0.09, 260, 3).at(np.log(depth.at(x, y) + 0.01), x + y))
    lit = depth.through((1, 0.85), (1.15, 0.5), (1.6, 0.22), (2.2, 0.03))
    sides = Field(
        lambda x, y: np.where(
            np.abs(y - 470) / 320 > np.abs(x - 354) / (150 + (y - 150) * 0.04),
            0.75,
            np.where(x < 354, 1.1, 0.45),
        )
    )
    earth = block.whole - mouth
    block.fill(
        earth,
        lit * sides * (strata * 0.3 + clouds(22, seed=5) * 0.22 + 1),
        rays(354, 470, 380) + noise(40) * 4,
        bold=True,
    )
    rng = random.Random(6)
    roots, grass = [], []
    for x, y, _ in mouth.rim(15, 1):
        dx, dy = x - 354, y - 470
        far = rng.uniform(0.1, 0.55)
        if rng.random() < 0.4:
            roots.append(
                stroke(
                    [
                        (x + dx * far * t + rng.gauss(0, 8) * t, y + dy * far * t + rng.gauss(0, 10) * t)
                        for t in np.linspace(0, 1, 6)
                    ],
                    rng.uniform(1.5, 4),
                )
            )
        grass += [
            stroke(
                [
                    (x, y),
                    (x - dx * rng.uniform(0.03, 0.13) + rng.gauss(0, 5), y - dy * 0.05 + rng.gauss(0, 6)),
                ],
                2.4,
            )
            for _ in range(3)
        ]
    block.wash(union(roots).moved(2, 3), 0)
    block.wash(union(roots) | union(grass), 0.7)
    scores = union(
        stroke(
            [(400 + i * 24, 850 + abs(i - 1.5) * 9), (420 + i * 30, 950), (432 + i * 36, 1080 - i * 12)], 9
        )
        for i in range(4)
    )
    block.wash(scores.moved(-5, 0), 0.75)
    block.wash(scores, 0)
    arm = Model()
    hand(arm.at(roll=20, flip=True), "reaching", "adult", arm=(0, -22, 0))
    block.lamps, block.ambient = [daylight(0.8, -0.8, 0.55, 1.2)], 0.03
    carve(block, arm, Stand(130, 1130, 14))
