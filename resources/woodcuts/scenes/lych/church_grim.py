"""A black dog hauls himself out of the grave where he was buried alive."""

import numpy as np

from woodcuts.chiaroscuro import buildings, land, trees, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.model import (
    BONE,
    STONE,
    VOID,
    Model,
    Stuff,
)
from woodcuts.fields import down, lines, noise
from woodcuts.shapes import blob, line, oval, poly, stroke, strokes, union


def cut(block: Block) -> None:
    view = land.View(860, 0.6)
    block.fill(
        block.whole,
        down((0, 0.2), (130, 0.5), (330, 0.95), (860, 0.85)) + clouds(380, 90, 5) * 0.13,
        lines(-8) + noise(260, 90) * 9,
    )
    trees.bare(block, 650, 870, 640, 0.45, wind=-0.3, seed=12)
    for corners in (
        [(1.2, 0), (8, 0), (8, 4.6), (4.6, 7.4), (1.2, 4.6)],
        [(4.4, 0), (8, 0), (8, 12), (6.2, 13.6), (4.4, 12)],
    ):
        buildings.face(block, view, [(-x - 2.2, up, 30) for x, up in corners], "ashlar", 0.33)
    block.gild(buildings.outline(view, buildings.arch((-9.2, 30), (-7.6, 30), 5.4, 8.6)))
    block.fill(line("96,482 96,430", 4) | line("82,447 110,447", 4), 0.05)
    land.moor(block, view, 0.5, 0.3, seed=3)
    weather.fog(block, 850, 50, 0.75, 0.9)
    block.lamps, block.ambient = [daylight(-0.7, -1, 0.35, 1.15)], 0.05
    for x, y, size, lean in ((60, 960, 1.5, -14),):
        cross = Model()
        cross.at(roll=lean).box((0, 45, 0), (13, 100, 10), STONE)
        cross.at(roll=lean).box((0, 68, 0), (52, 13, 10), STONE)
        carve(block, cross, Stand(x, y, size))
    block.fill(oval(360, 1010, 330, 80).ragged(14, 20), 0)
    m, coat = Model(), Stuff(0.26, 60, 0.3, 1.3, 0.1)
    m.rod([(30, -10, -14), (20, 14, -6), (9, 27, 0)], (12, 15, 14), coat, 4)
    m.rod([(9, 31, 0), (0, 45, 4), (-5, 54, 6)], (11.5, 8.5, 7), coat, 4)
    for path in ([(0, 27, -2), (-15, 19, 4), (-27, 1, 12)], [(16, 29, 11), (17, 11, 17), (-4, -2, 26)]):
        m.rod(path, (7, 3.4, 2.3), coat, 2)
        paw = m.at(path[-1], yaw=-45)
        for x in (-3, -1, 1, 3):
            paw.rod([(x * 0.4, 0, 0), (x, -0.5, 4), (x * 1.2, -3, 6)], (1.7, 1.5, 1), coat)
            paw.rod([(x * 1.2, -3, 6.3), (x * 1.3, -5.5, 7.5)], (0.6, 0.2), BONE)
    top = m.at((-7, 58, 7), 1.12, yaw=-56).at(pitch=-17, roll=5)
    top.ball((0, 0, 0), (6.8, 6.3, 8.6), coat, 3)
    top.rod([(0, -0.3, 6), (0, -1.8, 13), (0, -2.2, 19.5)], (4.3, 3, 2.3), coat, 1.5)
    top.rod([(0, -4.6, 3), (0, -5.4, 17)], (3, 1.2), Stuff(0.5, 60, streak=1.5), 0.3)
    top.ball((0, -1.4, 21), (1.6, 1.3, 1.2), Stuff(0.06, gloss=0.9))
    for side in (-1, 1):
        top.rod([(side * 1.8, 3.6, 7.6), (side * 5, 2.7, 4.8)], 1.1, coat, 1)
        top.ball((side * 3.9, 1.5, 6.4), (1.3, 0.85, 1.5), Stuff(0.1))
        top.ball((side * 4.3, 1.55, 6.9), 0.7, VOID)
        top.rod(
            [(side * 4.6, 4, -3), (side * 7.5, 4.5, -8), (side * 8.6, -1, -12)], (2.6, 2.6, 0.6), coat, 0.6
        )
    cord = Stuff(0.7, 30, streak=2)
    m.at((2, 42, 3), roll=-30).rod(
        [(11 * np.cos(t), 0, 11 * np.sin(t)) for t in np.linspace(-0.3, 3.5, 12)], 0.9, cord
    )
    body = carve(block, m, Stand(395, 1030, 10, 4), rim=0.2, floor=1110)
    rng = np.random.default_rng(2)
    spots = rng.uniform((300, 440), (699, 1000), (5200, 2)).astype(int)
    spots = spots[body[spots[:, 1], spots[:, 0]] > 0.9]
    lit = block.tone[spots[:, 1], spots[:, 0]]
    for share, tone, wide in ((spots[::2], 0.02, 4.5), (spots[(lit > 0.1) & (lit < 0.4)][::2], 0.5, 1.7)):
        hairs = []
        for x, y in share:
            long, out = (
                rng.uniform(14, 30) + min(y - 440, 200) / 7,
                (x - 150 - y * 0.42) / 130 + rng.normal(0, 0.25),
            )
            hairs.append(
                stroke(
                    [(x, y), (x + out * long * 0.35, y + long * 0.4), (x + out * long * 0.45, y + long)], wide
                )
            )
        block.wash(union(hairs), tone)
    block.fill(oval(300, 428, 15, 9, 14), 0.02)
    block.fill(blob("286,423! 300,420 314,431! 298,434"), 0.9)
    block.fill(oval(297, 426, 5.5), 0)
    brindle = strokes(
        "150,425 200,428 262,440; 140,452 200,468 270,478; 300,402 345,408 385,428; "
        "310,452 335,480 340,520; 330,445 360,475 368,515; 270,490 295,510 305,545; 190,408 230,408 268,414",
        2.6,
    )
    block.wash(brindle, 0.45)
    falls = [
        oval(x + rng.normal(0, t / 22), y + t, rng.uniform(0.8, 2.8))
        for x, y in ((300, 560), (215, 850), (600, 660), (480, 470))
        for t in rng.uniform(0, 290, 70)
    ]
    block.fill(union(falls), 0.03)
    earth = Model()
    for x, lift, size in rng.uniform((-20, 0, 9), (720, 1, 30), (170, 3)):
        y = np.interp(x, (0, 380, 520, 700), (1125, 1105, 960, 830)) + lift * (90 + max(0, x - 380) * 0.8)
        earth.ball((x, -y, lift * 120), (size * 1.4, size, size), Stuff(0.2 + lift * 0.3, -20, 2.4), 2)
    block.fill(poly("0,1130 380,1110 530,965 700,840 700,1200 0,1200"), 0.08)
    carve(block, earth, Stand(0, 0, 1), pitch=4.5)
    block.wash(union(land.tuft(x, y, 60, x) for x, y in ((560, 945), (610, 905), (665, 860))), 0.75)
