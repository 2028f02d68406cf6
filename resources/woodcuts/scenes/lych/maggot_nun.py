"""A nun tips grubs out of a reliquary."""

import random

import numpy as np

from woodcuts.chiaroscuro import signs
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import Model, Stuff
from woodcuts.fields import noise, spot
from woodcuts.shapes import blob


def cut(block: Block) -> None:
    rng = random.Random(5)
    niche = blob("70,900! 70,330 170,130 350,30! 530,130 630,330 630,900!")
    block.fill(niche, spot(180, 250, 380, 420) * (clouds(90, 160, 4) * 0.2 + 0.75), 90, bold=True)
    veil = blob("370,95 490,130 555,290 600,560 720,800! 720,1210! -20,1210! 10,860 150,620 190,300 250,140")
    block.fill(veil, noise(30, 500, 4).clamped() * 0.2, 84, bold=True)
    block.lamps, block.ambient = [daylight(-1, -0.55, 0.7, 1.1), daylight(1, 0.4, 0.5, 0.2)], 0.08
    m = Model()
    face = Face(9, 34, gaunt=0.45, eyes=0.12, smile=0.35, hair="bald", wear="coif", nose=-0.4, jaw=-0.5)
    head(m.at(yaw=-16).at(pitch=13, roll=-5), face)
    carve(block, m, Stand(375, 335, 15))
    hood = blob(
        "370,110 490,140 555,300 600,620! 505,600! 492,330 450,215 365,192 "
        "280,222 250,340 235,610! 160,610! 195,300 250,150"
    )
    block.fill(hood, noise(22, 400, 4).clamped() * 0.22, 86, bold=True)
    m = Model()
    casket, silver = m.at(roll=-34).at(pitch=28).at(yaw=18), Stuff(0.85, 10, rough=0.2, gloss=0.6)
    casket.box((0, 0, 0), (15, 8, 8), silver, 0.3)
    casket.box((0, 2, 0), (13.5, 9, 6.5), Stuff(0.1), 0.2, cut=True)
    casket.at((0, 4, -4), pitch=-18).box((0, 3.6, 0), (15, 7.5, 0.8), Stuff(0.45), 0.3)
    casket.at((0, 4, -4), pitch=-18).mark("0,1 0,4 0,6.5", 1, 2.2, -0.2, (0, 1))
    casket.at((0, 4, -4), pitch=-18).mark("-2.4,4.4 0,4.4 2.4,4.4", 1, 2.2, -0.2, (0, 1))
    for x in (-4.8, 0, 4.8):
        casket.mark([(x, -2.6), (x, 0), (x, 2.4)], 2.6, 0.15, 0.3, (3, 5))
    for x in np.linspace(-7, 7, 12):
        for y in (-3.7, 3.7):
            casket.ball((x, y, 4), 0.5, silver)
    stand = Stand(365, 800, 14)
    carve(block, m, stand)
    m = Model()
    held = m.aimed((13, -4, 6), (-1, -0.15, 0), (0, -0.2, 1), flip=True)
    hand(held, "cupped", arm=(0, -6, 0))
    held.rod([(0, -5, 0), (2, -20, -2)], (3.8, 7), Stuff(0.14))
    carve(block, m, Stand(415, 765, 12))
    grubs = Model()
    for i in range(60):
        t = i / 60
        fall = max(0, t - 0.35) / 0.65
        x = 360 - min(t, 0.35) * 330 - fall**0.6 * 45 + rng.gauss(0, 7 + fall * 17)
        y = 735 + min(t, 0.35) * 220 + fall**1.4 * 340 + rng.gauss(0, 8)
        grub = grubs.at((x, -y, rng.uniform(0, 20)), roll=rng.uniform(0, 360))
        for k in range(-3, 4):
            grub.ball((k * 4.6, k * k * 0.9, 0), 6.3 - abs(k + 0.6) * 0.8, Stuff(1, glow=0.4))
    carve(block, grubs, Stand(0, 0, 1))
    hare = Model()
    signs.hare(hare.at(flip=True), "sitting")
    carve(block, hare, Stand(560, 1172, 3.1))
