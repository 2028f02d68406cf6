"""The dog stays, and keeps his eyes on you while the earth comes in."""

from dataclasses import replace

from woodcuts.chiaroscuro import signs
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.model import LINEN, Model, Stuff, curved
from woodcuts.fields import across, down
from woodcuts.scenes.lych._lastholm import dog_head, pit, turf
from woodcuts.shapes import blob, oval, poly, rect


def cut(block: Block) -> None:
    turf(block, block.whole, 0.5, 34, 2)
    pit(block, poly("75,90 630,80 660,1130 45,1140"), 300)
    m = Model()
    signs.annis(m.at(yaw=-35), cock=-22, nod=14)
    block.lamps, block.ambient = [daylight(-0.6, -1, 0.7, 0.95)], 0.12
    carve(block, m, Stand(545, 1620, 10.5), fade=down((850, 0), (1110, 1)) + across((570, 0), (640, 1)))
    m, coat = Model(), Stuff(0.38, 70, 0.2, 0.9, 0.25)
    m.rod([(0, -4, -6), (-1, -15, -8), (-2, -30, -10)], (6, 7.5, 10), replace(coat, tone=0.16))
    dog_head(m.at(yaw=6, pitch=8, roll=-9), coat)
    block.lamps, block.ambient = [daylight(-0.7, -1, 0.6, 1.25)], 0.08
    carve(block, m, Stand(300, 560, 19), rim=0.22, fade=down((950, 0), (1110, 1)))
    m = Model()
    m.rod(curved([(12, -12, -2), (9, -15, 2), (0, -15.5, 3)]), (2, 1.9, 1.4), Stuff(0.8, 50))
    m.aimed((4, -15.6, 3), (1, 0.35, -0.4)).drape(
        [(0, 0, 0, 2.2, 2.1), (0, 5, 0, 2.7, 2.6)], LINEN, 1.2, rags=0.6
    )
    m.rod(
        curved([(8.6, -14, 1), (12.4, -11.5, -1), (13.4, -5, -6)]), (2.3, 2.6, 1.6), Stuff(0.85, 70, 0.2, 0.6)
    )
    hand(
        m.aimed((-2.6, -15, 3.4), (-1, 0.35, -0.1), scale=0.72, flip=True),
        "limp",
        "child",
        Stuff(0.8, 50),
        arm=(0, -6, 0),
    )
    carve(block, m, Stand(300, 560, 19), fade=down((630, 1), (730, 0)))
    for x, y in ((253.0, 557.0), (373.0, 538.0)):
        block.fill(oval(x, y, 31, 28), 0)
        eye = blob("-27,9! -12,-14 18,-21! 25,2 6,21").at(x, y, turn=-9, flip=x > 300)
        block.gild(eye)
        block.fill(oval(x, y - 6, 15), 0)
        block.fill(oval(x - 5, y - 10, 4), 1)
    spoil = blob("30,1150! 50,960 200,990 380,1020 560,930 670,900! 670,1150!").ragged(9, 12)
    block.fill(spoil, clouds(16, 13) * 0.22 + 0.18, 20, bold=True)
    for x, y in rect(80, 860, 640, 1040).scatter(44):
        block.fill(oval(x, y, 3 + x % 6).ragged(2, 4), 0.04 + y % 3 * 0.14)
