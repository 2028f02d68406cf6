"""Ewes under a wall in the snow, and a sleeper's hand among them."""

import numpy as np

from woodcuts.chiaroscuro import land, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import VOID, Model, Stuff
from woodcuts.fields import down, spot
from woodcuts.geometry import curve
from woodcuts.scenes.lych._placing import place_annis, place_hare
from woodcuts.shapes import blob, limb, oval, poly, rect


def _ewe(block: Block, x: float, y: float, scale: float, side: int, turn: float, seed: int) -> None:
    m, rng = Model(), np.random.default_rng(seed)
    fleece = Stuff(1, 80, 1, 0.7, glow=0.3)
    m.ball((0, 0, -10), (36, 25, 24), fleece)
    m.rod([(side * 17, 4, 2), (side * 23, 22, 8)], (16, 9), fleece, 3)
    for a, b in rng.uniform((0, -0.3), (3.14, 1.4), (40, 2)):
        root = np.array((34 * np.cos(a) * np.cos(b), 23 * np.sin(b), 22 * np.sin(a) * np.cos(b) - 10))
        m.rod([root, root * 1.04 - (0, 6, -1)], (4, 2.4), fleece, 1)
    block.wash(block.whole, 0.02, spot(x, y, scale * 44, scale * 34) * 1.5)
    stand = Stand(x, y, scale, 8)
    carve(block, m, stand, outline=1)
    face, hide = Model(), Stuff(0.8, 80, 0.3, glow=0.05)
    top = face.at((side * 23, 26, 22), 1.1, yaw=turn).at(pitch=46)
    top.ball((0, 0, 0), (6.3, 6, 7), hide)
    top.rod([(0, 0, 2), (0, -0.5, 14)], (5.2, 3.2), hide, 2)
    top.ball((0, 0.2, 14.6), (3, 2.9, 2.6), Stuff(0.2))
    top.ball((0, 1.8, 16.2), (1.8, 0.8, 1), VOID)
    for edge in (-1, 1):
        top.at((edge * 9, 1, -3), roll=edge * 8).ball((0, 0, 0), (5.2, 1.7, 2.2), hide, 1)
        top.ball((edge * 4.6, 3.5, 3.6), (1.5, 0.9, 1.2), VOID)

    hx, hy, _ = stand.pixel(top.where((0, 0, 6)))
    block.wash(block.whole, 0.03, spot(hx, hy, scale * 14, scale * 16) * 1.4)
    carve(block, face, stand, outline=1)


def cut(block: Block) -> None:
    weather.night(block, 260, 40, seed=3)
    land.fell(block, "-10,170 120,190 240,140 380,200 520,215 710,150", 0.2, 0.03, 120, seed=5)
    block.fill(
        blob("-20,490! 400,490 540,468 720,480! 720,1220! -20,1220!"),
        down((470, 0.45), (560, 0.85), (900, 0.5), (1000, 0.04)) + clouds(240, 50, 2) * 0.1,
    )
    block.wash(block.whole, 0, spot(545, 300, 110, 150) * 1.4)
    place_annis(block, 545, 485, 1.9, -15)
    rng = np.random.default_rng(5)
    for left, right in ((-20, 420), (660, 730)):
        block.fill(rect(left, 290, right, 540), 0)
        for y in range(515, 280, -27):
            for x in np.arange(left + y % 2 * 25, right, 56):
                stone = poly("-27,-9 -5,-13 26,-10 28,9 0,12 -26,10")
                stone = stone.at(x + rng.normal(0, 7), y, rng.uniform(0.7, 1.2), rng.normal(0, 9))
                block.fill(
                    stone.ragged(2, 9, y),
                    down((y - 12, rng.uniform(0.2, 0.55)), (y + 12, 0.1)),
                    20,
                    bold=True,
                )
        block.fill(
            limb([(left, 282), ((left + right) / 2, 274), (right, 286)], 30, 38, 24).ragged(4, 20), 0.92
        )
    block.lamps, block.ambient = [daylight(0.6, -0.8, 0.9, 1.0)], 0.16
    flock = (
        (60, 545, 2.8, 1, 35),
        (280, 555, 2.9, 1, 40),
        (620, 740, 3.9, -1, -25),
        (170, 700, 3.8, 1, 30),
        (280, 950, 6.8, -1, 20),
    )
    for seed, ewe in enumerate(flock):
        _ewe(block, *ewe, seed)
    sleeper, cloth = Model(), Stuff(0.16, 20)
    sleeper.rod([(13, -5, -3), (26, -6, -3), (50, -16, -3)], (7, 13, 15), cloth, 2)
    head(sleeper.at(roll=-62).at(yaw=-8), Face(11, 38, gaunt=0.5, eyes=0, grief=0.5, mouth=0.08, hair="long"))
    block.lamps, block.ambient = [daylight(0.2, -1, 0.8, 1.1)], 0.08
    block.wash(block.whole, 0.02, spot(420, 935, 115, 90) * 1.6)
    carve(block, sleeper, Stand(400, 915, 9), outline=1)
    for i, (x, y) in enumerate(curve("345,850 385,790 420,710 440,630 500,550", steps=7)):
        lock = oval(x + (-1) ** i * 5, y, 15 - i * 0.25, 8 - i * 0.12, (-1) ** i * 35 - 65)
        block.fill(lock.grown(2), 0)
        block.fill(lock, 0.6, (-1) ** i * 35 - 65, pitch=3.5, bold=True)
    resting = Model()
    arm = resting.aimed((0, 0, 0), (-1, 0.15, 0), (0, 0.4, 1), flip=True)
    hand(arm, "limp", arm=(0, -6, 0))
    arm.rod([(0, -5, 0), (-3, -24, -2)], (3.6, 6), cloth)
    block.wash(block.whole, 0.02, spot(300, 1075, 100, 40) * 1.7)
    carve(block, resting, Stand(385, 1070, 9), outline=1)
    place_hare(block, 590, 1165, 2.9, "crouching", flip=True)
    weather.snowfall(block, 300, 35, seed=6)
