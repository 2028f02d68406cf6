"""A coffin rides on a sleeper's shoulder under a comet, with its lid slid open."""

from dataclasses import replace

import numpy as np

from woodcuts.chiaroscuro import buildings, land, signs, trees, weather
from woodcuts.chiaroscuro.beasts import beast
from woodcuts.chiaroscuro.block import Block, Lamp, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve, cast_shadow, wall_shadow
from woodcuts.chiaroscuro.figures import POSES, Pose, figure, shrouded
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import BONE, DARK_WOOL, DEAD_SKIN, IRON, LINEN, OLD_SKIN, SHROUD, STONE, VOID, WOOD, WOOL, Model, Stuff, curved
from woodcuts.fields import Field, across, down, lines, noise, rays, rings, spot
from woodcuts.geometry import curve, polar
from woodcuts.scenes.lych._mourners import coffin, ripples, steam, tresses, twin
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, rect, ring, stroke, strokes, union

def cut(block: Block) -> None:
    weather.night(block, 900, 150, seed=3)
    block.wash(block.whole, 0.42, spot(620, 700, 330, 300) * 0.9)
    rng = np.random.default_rng(3)
    tail = [stroke([(575, 205), (400, 130 + d * 0.4), (rng.uniform(-40, 260), 75 + d)], 3.2) for d in np.linspace(-75, 75, 24)]
    block.gild(union(tail) | union(stroke([polar(570, 203, a, 26), polar(570, 203, a, -26)], 6) for a in range(0, 180, 30)))
    land.fell(block, "-10,1010 300,1000 520,950 710,900", 0.03, 0.1, 200, seed=3)
    block.lamps, block.ambient = [daylight(0.5, -0.45, 0.9, 1.15)], 0.05
    load = Model()
    box = load.at(roll=3).at(yaw=-14)
    coffin(box, Stuff(0.62, 7, 0.3, 1.3), 30)
    coffin(box, VOID, 30, 2.6)
    for y in (10, 20):
        box.mark([(-40, y), (40, y), (150, y)], 0.9, 0.05, 0.5, (17, 40))
    lid = box.at((-9, 30, -7), yaw=11).at(roll=-2)
    coffin(lid, Stuff(0.9, -8, 0.3, 1.2), 3.5)
    lid.box((25, 4, 0), (120, 1.6, 5.5), IRON)
    lid.box((55, 4, 0), (5.5, 1.6, 42), IRON)
    for x, z in ((104, 17), (84, 22), (62, 27), (104, -15)):
        lid.rod([(x, -3, z), (x + 0.6, 9, z)], 0.55, IRON)
        lid.ball((x + 0.6, 9, z), (1.4, 0.5, 1.4), IRON)
    for y in (5, 15, 25):
        for x, z in ((106, 22), (55, 33)):
            box.ball((x, y, z), 1.1, IRON)
    carve(block, load, Stand(30, 690, 5.4, 42))
    rng = np.random.default_rng(3)
    draught = []
    for x, y, spread in rng.uniform((600, 380, 0), (760, 700, 1), (16, 3)):
        draught.append(stroke([(x + 60, y - 40), (660 - spread * 70, y * 0.3 + 490), (560 - spread * 120, 700 - spread * 8)], 1.8))
    block.wash(union(draught), 0.7, down((330, 0), (600, 0.8)))
    cloth = Stuff(0.36, 70, rough=0.25)
    stand = Stand(455, 960, 12.5)
    m = Model()
    m.drape([(-11, 9, -14, 9, 8), (-9, 3, -13, 16, 9), (-8, -7, -12, 21, 10), (-4, -26, -10, 27, 12)], cloth, 1.2, seed=2)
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
    carve(block, m, Stand(130, 860, 10.5), outline=1)

