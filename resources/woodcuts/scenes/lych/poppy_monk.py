"""The infirmarer's hand holds out the spoon, among last summer's poppies."""

from dataclasses import replace

import numpy as np

from woodcuts.chiaroscuro import weather
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import POSES, figure
from woodcuts.chiaroscuro.model import DARK_WOOL, Model, Stuff
from woodcuts.fields import down
from woodcuts.scenes.lych._placing import place_hare
from woodcuts.scenes.lych._relief import cloth, place_hand, relief
from woodcuts.shapes import blob, limb, poly


def _poppy(block: Block, x: float, y: float, size: float, lean: float) -> None:
    stalk = limb([(x, y), (x - lean * 4, y + 260), (x - lean * 6, 1220)], size * 0.5, size * 0.6)
    block.fill(stalk.grown(2), 0)
    block.fill(stalk, down((y, 0.7), (1200, 0.2)), 90)
    m, rind = Model(), Stuff(0.9, 88, 0.2)
    pod = m.at(roll=lean).at(pitch=14)
    pod.ball((0, 0, 0), 2.5, rind)
    pod.rod([(0, -2, 0), (0, -4, 0)], (0.7, 0.3), rind, 0.6)
    pod.ball((0, -3.7, 0), (0.75, 0.35, 0.75), rind)
    pod.rod([(0, 2, 0), (0, 3, 0)], 0.7, Stuff(0.3), 0.3)
    for turn in np.arange(0, 6.2, 0.57):
        c, s = np.cos(turn), np.sin(turn)
        pod.ball((c * 1.3, 0.1, s * 1.3), (1.55, 2.3, 1.55), rind)
        pod.rod([(0, 3.3, 0), (c * 1.2, 3.2, s * 1.2), (c * 2, 3.75, s * 2)], (0.4, 0.34, 0.16), rind)
    for drop in (0, 0.8):
        pod.mark([(-1.6, 0.9 - drop), (0, 0.3 - drop), (1.5, -0.5 - drop)], 0.16, 0.05, 0.1)
    carve(block, m, Stand(x, y, size), outline=1)
    for dx, long in ((-1.1, 2.2), (0.7, 3)):
        block.fill(
            limb([(x + dx * size, y + size * 0.4), (x + dx * size, y + size * long)], 3, size * 0.28), 0
        )


def cut(block: Block) -> None:
    weather.sky(block, 700, 0.02, 0.75, 0.3, seed=7)
    block.lamps, block.ambient = [daylight(1, -0.4, 0.3, 0.8)], 0.04
    for i, (x, y, size) in enumerate(((300, 760, 1.2), (440, 765, 1.3), (545, 790, 1.6), (190, 800, 1.7))):
        m = Model()
        figure(
            m.at(yaw=i * 15 - 20),
            replace(POSES["standing"], nod=20, cock=i * 9 - 14),
            cloth=DARK_WOOL,
            hem=0,
            seed=i,
        )
        carve(block, m, Stand(x, y, size))
    block.wash(block.whole, 0, down((660, 0), (770, 1)))
    block.lamps, block.ambient = [daylight(1, -0.4, 0.62, 1.15)], 0.04
    for x, y, size, lean in ((640, 520, 17, 6), (70, 600, 19, -3), (545, 215, 27, 9), (235, 290, 47, -9)):
        _poppy(block, x, y, size, lean)
    spoon = blob("205,880! 250,838 330,828 385,860 350,908 270,915") | limb(
        "375,858 440,805 600,770", 18, 13, 20
    )
    block.fill(spoon.grown(5), 0)
    relief(block, spoon, 0.9, gloss=0.5)
    dose = blob("218,877! 256,845 328,837 370,860 335,887 270,893")
    block.fill(dose.grown(2), 0)
    block.gild(dose | blob("214,880! 222,935 213,948 205,935"))
    block.lamps = [daylight(-0.5, -0.8, 0.7, 1.1)]
    place_hand(block, Stand(660, 825, 16), "pinching", (-1, 0.55, 0), (0.2, 0.9, 0.5), flip=True)
    cloth(block, poly("660,770 730,740 730,1000 620,900"), 0.3, "670,800 720,900")
    place_hare(block, 150, 1170, 2.9, "sitting")
