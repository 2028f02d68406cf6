"""Dead trunks stand in still water, where the crowns of seated people just break the surface."""

import numpy as np

from woodcuts.chiaroscuro import land, trees, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import Model, Stuff
from woodcuts.fields import down, noise, spot
from woodcuts.scenes.lych._mourners import ripples
from woodcuts.shapes import rect


def cut(block: Block) -> None:
    view = land.View(540, 1.6)
    block.fill(block.whole, spot(400, 470, 380, 430) * 0.62 + 0.33 + clouds(200, 200) * 0.06, 0)
    rng = np.random.default_rng(5)
    for i, x in enumerate(rng.uniform(0, 700, 22)):
        trees.bare(
            block,
            x,
            545,
            rng.uniform(420, 800),
            0.66 - i * 0.011,
            girth=0.3,
            gnarl=0.7,
            drowned=i % 3 > 0,
            seed=i,
        )
    land.water(block, view, dark=0.85, ripple=0.35)
    weather.fog(block, 545, 60, 0.88, 0.95)
    block.wash(view.ground, 0.03, down((680, 0), (1050, 0.95)))
    for i, (x, y, tall, girth, tone) in enumerate(
        (
            (470, 610, 800, 0.36, 0.42),
            (235, 640, 950, 0.4, 0.3),
            (590, 730, 1300, 0.55, 0.08),
            (85, 860, 1700, 0.7, 0.02),
        )
    ):
        tree = trees.bare(block, x, y, tall, tone, girth=girth, gnarl=0.8, drowned=i == 3, seed=i + 31)
        block.wash(
            tree.scaled(1, -1, (0, y)) & rect(0, y, 700, 1200),
            tone * 0.6,
            noise(70, 5, i).through((0.4, 0.9), (0.7, 0)),
        )
    scum = view.lying(clouds(0.7, 0.16, 7)).through((-0.35, 0), (0.05, 1))
    block.gild(rect(0, 860, 700, 1200), scum * (spot(380, 1060, 230, 85) * 1.6).clamped())
    block.lamps, block.ambient = [daylight(0.7, -0.45, 0.6, 1.1)], 0.08
    for i, (x, y, size) in enumerate(
        ((390, 650, 1.7), (320, 690, 2.4), (440, 745, 3.3), (300, 815, 4.8), (450, 965, 10))
    ):
        ripples(block, x, y, size * 10, 0.8 if y > 800 else 0.2, 3)
        m = Model()
        head(
            m.at(yaw=-18 + i * 2),
            Face(
                i + 2,
                56 - i * 7,
                i % 2 == 1,
                death=0.5 - i % 2 * 0.2,
                eyes=0,
                hair="bald" if i % 2 else "long",
                skin=Stuff(0.9),
            ),
        )
        land.mirror(block, carve(block, m, Stand(x, y - size * 2.2, size), floor=y), y)
