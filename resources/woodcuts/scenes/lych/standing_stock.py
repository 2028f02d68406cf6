"""The dead stand packed behind a hurdle, with snow lying on their heads."""

import random

import numpy as np

from woodcuts.chiaroscuro import signs, weather
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import Stuff
from woodcuts.fields import across, down, noise, spot
from woodcuts.scenes.lych._placing import place_annis
from woodcuts.scenes.lych._relief import cloth, place_hand, place_head, relief
from woodcuts.shapes import blob, limb, line, oval, poly, rect, union

CAP = blob("-66,-26! -48,-66 0,-84 48,-66 66,-24! 36,-44 10,-38 -30,-48")


def cut(block: Block) -> None:
    weather.night(block, 560, 30)
    signs.glow(block, 470, 190, 170, 0.45)
    block.fill(limb("330,520 360,60", 24, 14) | line("335,85 478,70 474,125", 11), 0.02)
    block.gild(oval(472, 190, 120), spot(472, 190, 78) * 0.75)
    block.gild(rect(434, 150, 510, 236))
    bars = union(line([(x, 150), (x, 236)], 5) for x in (434, 472, 510))
    block.fill(poly("424,152 472,112 520,152") | rect(428, 232, 516, 244) | bars, 0)
    block.fill(rect(-5, 440, 705, 1205), 0)
    rng = random.Random(3)
    for y, size in ((432, 11), (444, 15), (462, 20), (488, 28), (526, 38), (578, 52)):
        for x in np.arange(rng.uniform(-size, 0), 740, size * 1.9):
            v = y + rng.uniform(-0.4, 0.4) * size
            relief(
                block, oval(x, v, size * 0.85, size * 1.15), rng.uniform(0.4, 0.7), (0.3, -0.5, 0.7), edge=1
            )
            block.wash(
                (oval(0.34, -0.1, 0.22, 0.17).paired() | oval(0, 0.55, 0.16, 0.2)).at(x, v, size),
                0,
                soft=size / 25 + 0.5,
            )
            block.fill(CAP.at(x, v - size * 0.2, size / 80, rng.gauss(0, 12)), 0.92)
    block.wash(rect(-5, 410, 705, 700), 0, down((410, 0.35), (470, 0.55), (600, 0.8)))
    for i, x in enumerate((55, 205, 355, 505, 655)):
        block.lamps, block.ambient = [daylight(0.8 - i * 0.35, 0.1, 0.6, 1.05)], 0.04
        cloth(block, oval(x, 1020, 95, 240), 0.2, f"{x - 30},780 {x - 40},1150; {x + 30},780 {x + 45},1150")
        face = Face(
            i + 40,
            (70, 25, 55, 80, 35)[i],
            i % 2 == 0,
            death=(0.6, 0.35, 0.5, 0.9, 0.45)[i],
            eyes=(0, 0.9, 0.7, 0, 0.2)[i],
            mouth=i * 3 % 4 / 6,
            hair="long" if i == 1 else "bald",
            beard=7 * (i == 2),
            skin=Stuff(0.85, rough=0.2),
        )
        place_head(block, x, 700 + i * 7 % 3 * 12, 10.3, face, 16 - i * 7, -14, (8, -7, 3, 10, -8)[i])
        block.wash(oval(x, 612 + i * 7 % 3 * 12, 52, 24), 1, noise(5) * 0.5 + 0.9, soft=5)
    for bar in ("-10,880 710,855", "-10,995 710,980", "-10,1110 710,1105", "70,780 62,1210"):
        relief(
            block,
            line(bar, 42).ragged(3, 30),
            (noise(220, 5) * 0.35 + 1) * across((380, 0.85), (560, 0.2)),
            (0, -1, 0.6),
            angle=0,
        )
    block.lamps = [daylight(0.4, -1, 0.6, 1)]
    for x, y, flip in ((190, 842, False), (400, 832, True), (280, 955, True)):
        place_hand(
            block, Stand(x, y, 7.5), "limp", (0.1, -1, 0.4), (0, 0.4, 1), "old", flip=flip, arm=(0, -2, -3)
        )
    for x, y, span, turn in ((200, 200, 115, 60), (610, 320, 95, -50)):
        signs.moth(block, x, y, span, turn)
    block.wash(block.whole, 0, spot(600, 1040, 110, 190) * 1.8)
    place_annis(block, 590, 1175, 2.1, 160, cock=14)
