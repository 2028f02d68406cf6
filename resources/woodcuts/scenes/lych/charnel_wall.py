"""A small woman on a ladder takes one skull from a wall of them."""

import random

import numpy as np

from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import Pose, figure
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import Model, Stuff
from woodcuts.fields import down, spot
from woodcuts.scenes.lych._multitudes import make_stamp, stamp
from woodcuts.shapes import blob, oval, poly


def cut(block: Block) -> None:
    rng = random.Random(2)
    skulls = []
    for i in range(6):
        m = Model()
        head(m.at(yaw=i * 9 - 30).at(pitch=i % 3 * 7 - 4), Face(i, death=1, hair="bald"))
        skulls.append(make_stamp(m, [daylight(-0.8, -0.7, 0.8, 1.15)], 4.5, 28))
    shaft = spot(330, 640, 330, 480) * 1.2 + 0.08
    for row in range(29, -1, -1):
        x = 730.0 - row % 2 * 28
        while x > -20:
            scale = 1.55 + (x / 700) ** 1.2 * 2.3 if x > 0 else 1.55
            y = 760 + (row - 20) * 19 * scale
            light = float(shaft.at(np.array(x), np.array(y)))
            if row % 7 == 2:
                for dx in (-4, 4):
                    for dy in (-4, 4):
                        knob = oval(
                            x + dx * scale, y + dy * scale, 3.6 * scale, 3.1 * scale, rng.random() * 90
                        )
                        block.fill(knob, light * rng.uniform(0.45, 0.8), 30, pitch=4, bold=True)
            else:
                stamp(block, rng.choice(skulls), x, y, scale, light * rng.uniform(0.8, 1.1), rng.gauss(0, 7))
            x -= scale * 15
    floor = poly("-10,1030 710,1390 -10,1390")
    block.fill(floor, spot(200, 1170, 200, 90) * 0.5 + clouds(80, 14) * 0.1, 12, bold=True)
    vault = block.whole - blob("-5,1300! -5,420 130,170 380,20! 640,120 760,300 760,1300!")
    block.fill(vault, 0.02)
    beam = poly("130,100 260,60 560,760 420,1220 -10,1100 190,520")
    block.wash(beam, 0.85, down((100, 0.3), (450, 0.7), (800, 0.5), (1100, 0.35)), soft=26)
    block.wash(block.whole, 0, spot(450, 770, 70, 80) * 2)
    m = Model()
    for z in (-20, 20):
        m.rod([(-72 + z, -150, 10), (8 + z, 67, 0)], 3.2, Stuff(0.1))
    for t in np.linspace(0.04, 0.8, 9):
        m.rod([(-92 + 94 * t, -150 + 255 * t, 6), (-52 + 94 * t, -150 + 255 * t, 6)], 2.3, Stuff(0.1))
    pose = Pose(
        (0, 88, 0), 12, nod=24, wrists=((-14, 112, 36), (10, 86, 50)), ankles=((-8, 6, 0), (8, 28, 18)),
        hands=("gripping", "cupped"), twists=(0, -90),
    )  # fmt: skip
    face = Face(7, 72, wear="hood", cloth=Stuff(0.2))
    body = figure(m.at((-18, -12, 26), 0.85, yaw=78), pose, face, Stuff(0.22, 70), wind=6, seed=2)
    stand = Stand(290, 1010, 3.1)
    block.lamps, block.ambient = [daylight(-0.8, -0.7, 0.8, 1)], 0.1
    carve(block, m, stand, rim=0.2)
    x, y, _ = stand.pixel(body.grip(1))
    one = Model()
    head(one.at(yaw=-25), Face(3, death=1, hair="bald", mouth=0.7, skin=Stuff(0.9, tallow=1)))
    hand(one.aimed((-13, -13, 9), (1, 0.25, 0), (0, -0.6, 1), 1.1), "cupped", "old", arm=(0, -5, 0))
    block.ambient = 0.3
    carve(block, one, Stand(x + 24, y - 46, 5))
    block.tallow *= np.clip(block.tone * 4, 0, 1)
