"""A pedlar carries the lanterns of everyone who did not get there."""

from dataclasses import replace

import numpy as np

from woodcuts.chiaroscuro import land, signs, weather
from woodcuts.chiaroscuro.block import Block, Lamp, daylight
from woodcuts.chiaroscuro.carving import Stand, carve, cast_shadow
from woodcuts.chiaroscuro.figures import POSES, figure
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import (
    Model,
    Stuff,
)
from woodcuts.scenes.lych._trappings import lantern
from woodcuts.shapes import line


def cut(block: Block) -> None:
    view = land.View(930, 1.1)
    weather.sky(block, 860, 0.85, 1.15, 0.55, seed=4)
    land.fell(
        block, "-10,530 70,570 150,565 260,620 330,740 430,880 710,900", 0.1, 0.08, 200, crag=2, seed=12
    )
    land.moor(block, view, 0.22, 0.1, seed=9)
    land.road(block, view, "690,935 620,970 480,1070 330,1220", 2.2, 0.72)
    block.fill(line("470,800 385,70", 10) | line("560,780 480,110", 10), 0.02)
    rng = np.random.default_rng(4)
    block.lamps, block.ambient = [daylight(-1, -0.3, 0.6, 1)], 0.08
    for row, count in enumerate((1, 2, 3, 3, 4, 3)):
        top, middle = 62 + row * 112, 420 + row * 17
        block.fill(line([(middle - count * 44, top + 12), (middle + count * 44, top)], 8), 0.02)
        m = Model()
        for i in range(count):
            place = ((i - (count - 1) / 2) * 22, rng.uniform(-4, 3), rng.uniform(-6, 6))
            pane = Stuff(rng.uniform(0.3, 0.95), 90, streak=0.6)
            lantern(
                m.at(place, rng.uniform(0.85, 1.15), i * 20, roll=rng.uniform(-13, 13)),
                pane,
                Stuff(0.1, gloss=0.5),
            )
        carve(block, m, Stand(middle, top, 3.7))
    m, coat = Model(), Stuff(0.3, 70, rough=0.3)
    pose = replace(
        POSES["stooped"],
        lean=54,
        nod=-58,
        turn=34,
        wrists=((-16, 104, 40), (16, 86, 72)),
        hands=("fist", "gripping"),
        ankles=((-9, 6, 28), (9, 9, -30)),
    )
    face = Face(41, 64, True, 0.8, eyes=0.8, beard=9, smile=0.5, hair="bald")
    body = figure(m.at(yaw=-60), pose, face, coat, hem=40, rags=14, seed=5)
    lantern(m.at(body.grip(1), 0.95), Stuff(0.9, tallow=1, glow=0.95), Stuff(0.45, glow=0.12))
    stand = Stand(470, 1140, 3.9)
    x, y, z = stand.pixel(body.grip(1))
    signs.glow(block, x, y + 90, 100, 0.35)
    block.lamps = [Lamp(x - 10, y + 40, z + 130, 300, 2), daylight(-0.5, 0.2, 1, 0.5)]
    cast_shadow(block, carve(block, m, stand, rim=0.25), 1130, 0.9, -0.1)
    weather.snowfall(block, 300)
    signs.moth(block, 90, 700, 95, 140)
    signs.moth(block, 110, 1040, 105, 25, 0.9)
