"""Hawise lies back in the river, and her boys wade out to her."""

import random

import numpy as np

from woodcuts.chiaroscuro import land
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import DARK_WOOL, Model
from woodcuts.fields import across, down, lines, noise, spot
from woodcuts.scenes.lych._mourners import ripples
from woodcuts.scenes.lych._relief import cloth, place_hand, place_head
from woodcuts.shapes import blob, oval, rect, stroke


def cut(block: Block) -> None:
    rng = random.Random(6)
    block.fill(block.whole, 0.02)
    block.gild(rect(0, 0, 700, 260), down((20, 0.1), (150, 0.8)) + clouds(420, 26, 8) * 0.9)
    land.fell(block, "-10,170 160,215 380,240 560,205 710,150", 0.02, 0.04, 60)
    water = down((280, 0.3), (350, 0.85), (700, 0.85), (1200, 0.5)) + clouds(260, 12, 3) * 0.17
    block.fill(rect(-5, 280, 705, 1205), water, lines(0) + noise(200, 40) * 8)
    for _ in range(46):
        side, long, start = rng.uniform(-1, 1), rng.uniform(0.5, 1.15), rng.uniform(0, 2.4)
        t = np.linspace(0, long, 12)
        run = np.column_stack(
            [400 + side * 95 - t * (400 - side * 130), 670 - side * 95 - t * (130 + side * 110)]
        )
        run += np.sin(t * 11 + start)[:, None] * np.sqrt(t)[:, None] * (-16, 36)
        block.fill(stroke(run, rng.uniform(10, 30)), 0.02)
        for tone in (0, 0, 0, 0.55):
            block.fill(stroke(run + t[:, None] * (rng.gauss(0, 30), rng.gauss(0, 22)), 2.6), tone)
    gown = blob("400,830 370,900 470,960 730,1010! 730,720! 610,700 520,760")
    cloth(block, gown, 0.25, "480,850 600,900 720,960; 560,770 640,820 720,850")
    block.wash(gown.grown(6), 0.7, noise(170, 8).through((0.1, 0), (0.4, 1)) * across((450, 0.5), (700, 1)))
    block.fill(oval(410, 690, 135, 150, -20), 0.02)
    block.lamps, block.ambient = [daylight(-0.6, -0.7, 0.75, 1.15)], 0.08
    place_head(
        block, 410, 680, 14, Face(9, 34, gaunt=0.5, eyes=0, grief=0.6, mouth=0.12, hair="long"), -18, -14, -24
    )
    block.wash(block.whole, 0.25, spot(480, 880, 130, 45) * noise(170, 8).through((-0.2, 0.6), (0.2, 1.8)))
    place_hand(block, Stand(640, 690, 9), "limp", (-0.25, 1, 0), (0.9, 0, 0.5), arm=(0, -5, 0))
    ripples(block, 650, 745, 70, 0.8, 3)
    block.lamps = [daylight(0, -1, -0.1, 1)]
    for x, y, yaw in ((140, 930, 125), (350, 1020, 150)):
        ripples(block, x, y + 112, 150, 0.1, 4)
        m = Model()
        head(m.at(yaw=yaw), Face(4, 5, gaunt=0, death=0.46))
        m.ball((0, -17, -2), (13, 7, 7), DARK_WOOL)
        land.mirror(block, carve(block, m, Stand(x, y, 7), floor=y + 112, rim=0.3), y + 112)
