"""Two old people wait at a table laid for four, seen through their window."""

import random

import numpy as np

from woodcuts.chiaroscuro import buildings, land, signs, weather
from woodcuts.chiaroscuro.block import Block, Lamp, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import WOOL, Model, Stuff
from woodcuts.fields import down, noise, rings, spot
from woodcuts.shapes import blob, line, oval, poly, rect, union


def cut(block: Block) -> None:
    room = rect(120, 300, 580, 860)
    block.fill(room, 0.1, rings(350, 620))
    block.gild(room, spot(350, 560, 260, 290) * 1.35)
    block.lamps, block.ambient = [Lamp(350, 640, 230, 340, 1.9)], 0.03
    for x, y, yaw, face in (
        (218, 505, 62, Face(8, 80, True, gaunt=0.9, eyes=0.1, hair="bald", beard=7)),
        (478, 540, -14, Face(15, 78, gaunt=0.5, eyes=0.8, gaze=0.5, grief=1, wear="coif", cloth=WOOL)),
    ):
        m = Model()
        way = -np.sign(yaw)
        m.drape(
            [(way * 4, -9, -3, 7, 7), (way * 5, -17, -3, 15, 11), (way * 5, -42, -3, 18, 13)], Stuff(0.16, 70)
        )
        head(m.at(yaw=yaw).at(pitch=20 if yaw > 0 else 4), face)
        carve(block, m, Stand(x, y, 7))
    block.fill(rect(120, 715, 580, 860), spot(350, 760, 260, 150) * 1.0 + noise(200, 6) * 0.12, 0, bold=True)
    block.lamps, block.ambient = [daylight(0, -1, 0.3, 1)], 0.05
    for x, y, size in ((235, 748, 4.6), (465, 752, 4.6), (255, 825, 5.6), (435, 828, 3.4)):
        m = Model()
        m.drape([(0, 0, 0, 5, 5), (0, 3, 0, 8.5, 8.5), (0, 7, 0, 10, 10)], Stuff(0.25, 0), 0)
        m.ball((0, 8, 0), (9, 5, 9), Stuff(0.95), cut=True)
        carve(block, m, Stand(x, y, size, 20))
    block.fill(line("490,822 535,838", 5) | oval(488, 821, 10, 5, 20), 0.05)
    block.fill(rect(340, 662, 360, 772) | oval(350, 772, 24, 7), 0.05)
    block.fill(rect(343, 665, 357, 770), 0.95)
    signs.flame(block, 350, 663, 44, 0, 0)
    outside = block.whole - room
    wall = Block(700, 1200)
    corners = [(-1, -1, 2.4), (1, -1, 2.4), (1, 4, 2.4), (-1, 4, 2.4)]
    buildings.face(wall, land.View(600), corners, "rubble", 0.36, light=(0, 1.3, 2.3, 0.9))
    window, alpha = block.cover(outside)
    block.lay(window, alpha, wall.tone, wall.phase, wall.cross, True)
    frame = (room.grown(26) - room) | line("120,400 580,400", 12) | line("350,300 350,400", 12)
    block.fill(frame, 0.03)
    block.fill(rect(80, 880, 620, 915).ragged(2, 14), 0.04)
    block.fill(blob("76,884! 130,858 300,868 500,858 624,884!").ragged(3, 10), 0.92)
    block.fill(
        poly("-10,-10 710,-10 710,200 -10,170").ragged(8, 6), noise(5, 90) * 0.16 + 0.14, 88, bold=True
    )
    block.fill(
        blob("-20,-20! 720,-20! 720,120! 480,125 260,95 -20,105!"),
        down((0, 0.25), (120, 0.7)) + clouds(120, 20) * 0.12,
    )
    rng = random.Random(3)
    icicles = [
        poly([(x - 7, 170), (x + 7, 172), (x, 190 + rng.random() ** 2 * 130)])
        for x in rng.sample(range(30, 680, 9), 30)
    ]
    block.fill(union(icicles), 0.7, 90)
    block.fill(
        blob("-20,1110! 200,1080 460,1110 720,1070! 720,1220! -20,1220!"),
        spot(350, 1170, 300, 120) * 0.6 + clouds(120, 16) * 0.12 + 0.2,
    )
    weather.snowfall(block, 160)
    signs.moth(block, 600, 945, 125, -35)
    signs.moth(block, 130, 985, 105, 25, 0.9)
    signs.moth(block, 625, 350, 95, -80)
