"""Something swaddled rides on a walker's back, and looks round at us."""

from dataclasses import replace

import numpy as np

from woodcuts.chiaroscuro import buildings, land, trees, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import POSES, figure
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import (
    DEAD_SKIN,
    SHROUD,
    Model,
    Stuff,
)
from woodcuts.fields import down, noise, spot
from woodcuts.scenes.lych._placing import swaddled
from woodcuts.shapes import blob, ring, stroke, union


def cut(block: Block) -> None:
    view = land.View(720, 1.4, 200)
    block.fill(block.whole, down((0, 0.55), (450, 0.92), (720, 0.8)) + clouds(300, 120, 4) * 0.1, -8)

    land.fell(block, "-10,640 150,665 400,700 710,700", 0.6, 0.7, 50)
    land.moor(block, view, 0.5, 0.05, seed=8)
    land.road(block, view, "210,725 150,780 300,920 400,1220", 1.5, 0.5)
    trees.bare(block, 120, 740, 420, 0.55, seed=4)
    weather.fog(block, 700, 110, 0.85, 0.7)
    buildings.face(block, view, [(2.2, 0, 3), (2.2, 0, 12), (2.2, 4.6, 12), (2.2, 4.6, 3)], "ashlar", 0.3)
    buildings.face(
        block, view, [(1.5, 4.3, 3), (1.5, 4.3, 12), (2.3, 4.7, 12), (2.3, 4.7, 3)], "planks", 0.06
    )
    block.wash(
        union(
            stroke([view.point(1.5, 4.3, a), view.point(1.5, 3.9 - a * 7 % 0.9, a)], 5)
            for a in np.arange(3.4, 11, 0.35)
        ),
        0.25,
    )
    puddle = blob("40,1130 150,1105 290,1118 330,1145 200,1170 80,1165").ragged(5, 20)
    block.wash(block.whole, 0.02, spot(170, 1150, 330, 110) * 1.3)
    block.gild(puddle, noise(80, 6, 3) * 0.7 + 0.7)
    block.wash(union(ring(190, 1138, r, r * 0.28, 2.5) for r in (22, 50)), 0)
    block.wash(block.whole, 0.62, spot(560, 900, 130, 220) * 0.8)
    walker, cloth = Model(), Stuff(0.22, 70, rough=0.2)
    bent = replace(
        POSES["stooped"],
        lean=34,
        nod=20,
        wrists=((-26, 88, 30), (36, 104, 34)),
        hands=("limp", "gripping"),
        ankles=((-11, 10, -22), (10, 6, 22)),
    )
    body = figure(
        walker.at(yaw=205), bent, Face(3, wear="hood", cloth=cloth), cloth, hem=20, cloak=True, rags=8, seed=5
    )
    grip = body.grip(1)
    walker.rod([np.add(grip, (2, 30, 0)), (grip[0] - 14, 4, grip[2])], 1.5, Stuff(0.1))
    block.lamps, block.ambient = [daylight(-1, -0.6, 0.3, 1.1)], 0.06
    carve(block, walker, Stand(420, 1130, 4.9), rim=0.2)
    child = Model()
    bundle = child.at(roll=-10)
    swaddled(bundle)
    bundle.drape([(2, -46, 0, 3, 2), (4, -62, 0, 3.5, 1), (3, -74, 0, 4.5, 1)], SHROUD, 2.5, rags=14)
    bundle.rod([(-8, -15, 0), (-14, -15, -1), (-17, -9, -2)], (3, 2, 1.5), DEAD_SKIN)
    hand(bundle.aimed((-17, -9, -2), (-0.2, 1, 0), scale=0.75), "clawing", "child", arm=None)
    block.lamps, block.ambient = [daylight(-1, -0.4, 0.7, 1.0)], 0.06
    carve(block, child, Stand(455, 455, 6), outline=1)
    weather.rain(block, 6, 260, 0.55)
