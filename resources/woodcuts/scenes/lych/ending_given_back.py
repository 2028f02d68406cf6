"""A shrouded figure with earth on its shoulders holds out its sheet to shade a small grave."""

from dataclasses import replace

import numpy as np

from woodcuts.chiaroscuro import weather
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import POSES, figure
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import Model, Stuff
from woodcuts.fields import noise, spot
from woodcuts.scenes.lych._lastholm import cross, island, mound, turf
from woodcuts.scenes.lych._relief import cloth
from woodcuts.shapes import blob, oval, poly, rect


def cut(block: Block) -> None:
    weather.sky(block, 760, 0.02, 0.75, 0.6, seed=21)
    block.wash(block.whole, 0.2, spot(350, 720, 600, 120) * 0.9)
    block.gild(oval(150, 330, 105), noise(400, 14).through((0.4, 1), (0.6, 0.3)))
    island(block, 90, 795, 1.1)
    turf(block, rect(-5, 780, 705, 1205), spot(200, 1020, 460, 300) * 0.8 + 0.2)
    block.wash(blob("110,900 330,860 600,960 560,1080 340,1190 70,1170"), 0.3, 0.7, soft=10)
    mound(block, poly("130,965 255,960 300,1125 110,1135"), 0.12)
    cross(block, 190, 968, 175)
    m, linen = Model(), Stuff(1, 80, rough=0.3)
    pose = replace(
        POSES["stooped"],
        lean=30,
        sway=-10,
        nod=22,
        cock=-14,
        wrists=((-62, 128, 44), (4, 92, 40)),
        hands=("gripping", "limp"),
    )
    body = figure(
        m.at(yaw=-32),
        pose,
        Face(11, 50, death=0.4, eyes=0, mouth=0.3, wear="hood", cloth=linen),
        linen,
        rags=14,
        wind=16,
        seed=6,
    )
    body.head.at((0, 12, -2), pitch=170).drape([(0, 0, 0, 2, 2), (0, -12, 0, 6, 5)], linen, 3, rags=5)
    for x, z in np.random.default_rng(2).uniform(-1, 1, (70, 2)):
        body.chest.ball(
            (np.sign(x) * (11 + abs(x) * 11), 27.5 - abs(x) * 6 - z * z * 4, z * 9 + 2),
            0.5 + x * 31 % 1,
            Stuff(0.2, rough=1.4),
        )
        body.chest.mark([(x * 17, 24), (x * 16, 14 + z * 4), (x * 15.5, 2 + z * 16)], 0.5, 0.55)
    block.lamps, block.ambient = [daylight(-1, 0.1, 0.8, 1)], 0.12
    stand = Stand(535, 1060, 4.9)
    x, y, _ = stand.pixel(body.grip())
    held = blob(
        [
            (x - 14, y - 6),
            (x + 130, y + 10),
            (470, 440),
            (500, 900),
            (380, 850),
            (x + 70, 770),
            (x - 6, y + 190),
        ]
    )
    folds = ";".join(
        f"{x:.0f},{y:.0f} {x + 30 + k * 45:.0f},{y + 220 - k * 35:.0f} {300 + k * 55},{860 - k * 60}"
        for k in range(4)
    )
    cloth(block, held.ragged(5, 16), 0.75, folds, (-1, -0.4, 0.6))
    carve(block, m, stand, rim=0.2)
