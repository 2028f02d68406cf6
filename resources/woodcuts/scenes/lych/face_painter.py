"""A dead woman's face, half painted."""

from dataclasses import replace

import numpy as np

from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import (
    DARK_WOOL,
    Model,
    Stuff,
)
from woodcuts.fields import Field, down, noise, spot
from woodcuts.scenes.lych._placing import SIDE_LIT_ANNIS, place_annis
from woodcuts.shapes import blob, limb, oval, poly


def cut(block: Block) -> None:
    block.fill(block.whole, spot(120, 420, 330, 520) * (clouds(90, 300, 5) * 0.12 + 0.3), 85)
    block.fill(blob("520,400! 520,130 595,45 670,130 670,400!"), 0.42, 90)
    block.fill(blob("534,400! 534,135 597,64 660,135 660,400!"), 0.03)
    block.fill(poly("534,385 660,385 710,560 560,560"), down((385, 0.5), (560, 0)))
    place_annis(block, 597, 392, 1.9, -20, light=SIDE_LIT_ANNIS)
    stand = Stand(300, 510, 26)
    block.lamps, block.ambient = [daylight(-0.8, -0.5, 0.9, 1.0), daylight(1, -0.2, 0.2, 0.45)], 0.06
    body = Model()
    body.drape(
        [(0, -11, -3, 4, 4), (0, -15, -3, 9, 7), (0, -19, -3, 15, 8), (0, -30, -3, 19, 9)],
        Stuff(0.2, 70),
        1.4,
    )
    build = Face(6, 30, hair="long", nose=-0.3, jaw=-0.5, brow=-0.6, width=0)
    carve(block, body, stand)
    dead = Model()
    head(dead.at(roll=7), replace(build, age=62, death=0.7, mouth=0.2, skin=Stuff(0.5, -25, rough=0.7)))
    carve(block, dead, stand, fade=down((790, 0), (900, 1)))
    painted = Model()
    lead = Stuff(1, glow=0.25)
    head(painted.at(roll=7), replace(build, age=20, gaunt=0.1, eyes=0.75, smile=0.7, skin=lead))
    edge = Field(lambda x, y: x + (y - 510) * 0.12) + noise(20, 9, 2) * 9
    carve(
        block,
        painted,
        stand,
        fade=edge.through((312, 0), (315, 1)) + down((790, 0), (830, 1)) * edge.through((312, 1), (315, 0)),
    )

    work = Model()
    hold = work.aimed((0, 0, 0), (-0.25, 1, 0), (1, 0.2, 0.55))
    hand(hold, "pinching", arm=(0, -9, 0))
    hold.rod([(0, -6, 0), (0, -22, 0)], (3.8, 5), DARK_WOOL)
    near = Stand(625, 1040, 17)
    x, y, _ = near.pixel(hold.where((-2.5, 12, -5)))
    tip, grip = np.array((340, 565)), np.array((x, y))
    block.fill(limb([tip + (grip - tip) * 0.25, tip + (grip - tip) * 1.8], 17, 11), 0)
    block.fill(limb([tip + (grip - tip) * 0.25, tip + (grip - tip) * 1.8], 9, 5), 0.6)
    tuft = limb(tip + np.outer((0, 0.16, 0.3), grip - tip), 3, 26, 14)
    block.fill(tuft.grown(3), 0)
    block.fill(tuft, 1)
    block.lamps = [daylight(-0.6, -0.7, 0.8, 1.1)]
    carve(block, work, near)
    pot = Model()
    pot.drape(
        [(0, 0, 0, 5.5, 5.5), (0, -1.5, 0, 4.8, 4.8), (0, -5, 0, 6.5, 6.5), (0, -11, 0, 4, 4)],
        Stuff(0.55, 0, gloss=0.5),
        0,
    )
    carve(block, pot, Stand(175, 1040, 17, 25))
    block.gild(oval(175, 1040, 82, 33) | limb("130,1060 126,1095 128,1125", 14, 8, 11))
