"""A coffin rides on a sleeper's shoulder under a comet, with its lid slid open."""

import numpy as np

from woodcuts.chiaroscuro import land, weather
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import IRON, VOID, Model, Stuff
from woodcuts.fields import down, noise, spot
from woodcuts.geometry import polar
from woodcuts.scenes.lych._mourners import coffin
from woodcuts.shapes import line, poly, stroke, union


def cut(block: Block) -> None:
    weather.night(block, 900, 150, seed=3)
    block.wash(block.whole, 0.42, spot(620, 700, 330, 300) * 0.9)
    rng = np.random.default_rng(3)
    tail = [
        stroke([(575, 205), (400, 130 + d * 0.4), (rng.uniform(-40, 260), 75 + d)], 3.2)
        for d in np.linspace(-75, 75, 24)
    ]
    block.gild(
        union(tail)
        | union(stroke([polar(570, 203, a, 26), polar(570, 203, a, -26)], 6) for a in range(0, 180, 30))
    )
    land.fell(block, "-10,1010 300,1000 520,950 710,900", 0.03, 0.1, 200, seed=3)
    block.lamps, block.ambient = [daylight(0.5, -0.45, 0.9, 1.15)], 0.05
    stand, load = Stand(40, 745, 5.3, 50), Model()
    box = load.at(roll=3).at(yaw=-9)
    coffin(box, Stuff(0.7, 7, 0.3, 1.3), 30)
    coffin(box, VOID, 30, 2.6)
    for y in (10, 20):
        box.mark([(-40, y), (40, y), (150, y)], 0.9, 0.05, 0.5, (17, 40))
    carve(block, load, stand)
    # Inside, rafter below rafter goes down much further than the box is deep.
    rim = ((-20, -23), (55, -30), (107, -18), (107, 18), (55, 30), (-20, 23))
    mouth = poly([stand.pixel(box.where((x, 30, z)))[:2] for x, z in rim])
    block.fill(mouth, 0)
    for depth in range(9, 0, -1):
        size = 0.76**depth
        beams = (
            line("-370,-175 370,-180", 30)
            | line("-370,180 370,172", 30)
            | line("-315,-220 -310,220", 34).paired()
        )
        frame = beams.ragged(6, 40, depth).at(450 - size * 50, 722, size, 8 + depth * 5 % 7 - 3) & mouth
        block.fill(frame.grown(2) & mouth, 0)
        block.fill(frame, noise(40, 4, depth) * 0.14 + 0.56 - depth * 0.04, 8, pitch=3.5, bold=True)
    cover = Model()
    lid = cover.at(roll=3).at(yaw=-9).at((-12, 30, -19), yaw=21)
    coffin(lid, Stuff(0.9, -12, 0.3, 1.2), 3.5)
    lid.box((25, 4, 0), (120, 1.6, 5.5), IRON)
    lid.box((55, 4, 0), (5.5, 1.6, 42), IRON)
    for x, z in ((104, 17), (84, 22), (62, 27), (104, -15)):
        lid.rod([(x, -3, z), (x + 0.6, 9, z)], 0.55, IRON)
        lid.ball((x + 0.6, 9, z), (1.4, 0.5, 1.4), IRON)
    carve(block, cover, stand)
    cloth = Stuff(0.36, 70, rough=0.25)
    stand = Stand(470, 995, 12)
    m = Model()
    m.drape(
        [(-11, 9, -14, 9, 8), (-9, 3, -13, 16, 9), (-8, -7, -12, 21, 10), (-4, -26, -10, 27, 12)],
        cloth,
        1.2,
        seed=2,
    )
    carve(block, m, stand, fade=down((950, 0), (1250, 0.9)))
    m = Model()
    face = Face(8, 58, True, 1, eyes=0, mouth=0.08, grief=0.8, beard=5, wear="hood", cloth=cloth)
    head(m.at(yaw=32).at(pitch=10, roll=12), face)
    block.lamps = [daylight(1, -0.35, 0.55, 1.2)]
    carve(block, m, stand, rim=0.15)
    m = Model()
    hold = m.aimed((0, 0, 0), (0.45, 0.85, 0.1), (0, -0.1, 1))
    hand(hold, "shielding", "old", arm=(2, -8, 0))
    hold.at(roll=-17).drape([(0, -5, 0, 4.2, 4), (0, -44, 0, 7, 6)], cloth, 1.4)
    carve(block, m, Stand(125, 935, 10), outline=1)
