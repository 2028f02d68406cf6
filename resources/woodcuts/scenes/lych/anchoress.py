"""An eye looks through a slit in a blank wall, and a hand passes out a cup."""

from woodcuts.chiaroscuro import buildings, land, signs
from woodcuts.chiaroscuro.block import Block, Lamp, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import Model, Stuff
from woodcuts.fields import across, lines, noise, spot
from woodcuts.shapes import blob, line, oval, rect, union


def cut(block: Block) -> None:
    stand = Stand(400, 366, 25)
    m = Model()
    head(m.at(yaw=-6), Face(17, 80, gaunt=1, eyes=1, smile=0.4, grief=0.6, wear="coif"))
    block.lamps, block.ambient = [Lamp(250, 340, 560, 330, 2.5)], 0.02
    carve(block, m, stand, fade=1 - (spot(322, 380, 72, 95) * 1.7).clamped())
    slit = (rect(276, 215, 368, 745) | oval(322, 215, 46) | rect(205, 325, 440, 420)).ragged(3, 16)
    wall = block.whole - slit
    buildings.face(
        block,
        land.View(600),
        [(-2, -1.5, 4), (2, -1.5, 4), (2, 4.6, 4), (-2, 4.6, 4)],
        "rubble",
        0.6,
        holes=[[(-0.7, 1, 4), (0.45, 1, 4), (0.45, 3.7, 4), (-0.7, 3.7, 4)]],
    )
    fallen = blob("-20,620 70,600 130,700 110,800 190,900 -20,960") | blob(
        "540,-20 560,90 630,130 650,250 730,280 730,-20"
    )
    fallen = fallen.ragged(12, 20)
    block.wash(fallen - fallen.moved(-8, 9), 0.05)
    block.fill(wall - fallen, clouds(170, 260, 4) * 0.13 + noise(6, 9) * 0.03 + 0.9, 80)
    block.fill(slit.moved(13, 9) - slit, 0.4 + clouds(30) * 0.15, 60, bold=True)
    cracks = (
        "440,330 480,300 492,250 540,215 560,150",
        "205,410 170,450 176,500 130,560 110,620",
        "322,168 310,110 335,60 325,10",
    )
    block.wash(union(line(crack, 2.2) for crack in cracks), 0.15)
    stains = noise(14, 420, 3).through((-0.3, 0), (0.6, 1)) * spot(325, 800, 75, 300)
    block.wash(rect(0, 745, 700, 1200), 0.1, stains)
    block.wash(
        block.whole,
        0.02,
        (lines(0) + clouds(50, 260) * 70 + across((0, 90), (700, -130))).through((800, 0), (980, 0.97)),
    )
    m = Model()
    held = m.aimed((0, 0, 0), (0.8, -0.25, 0.5), (0, -1, 0.1))
    hand(held, "cupped", "old", arm=(0, -5, -2))
    block.lamps, block.ambient = [daylight(-0.5, -0.7, 0.8, 1.1)], 0.1
    block.wash(block.whole, 0.05, spot(480, 700, 105, 95) * 1.2)
    m.drape([(8, -0.5, 5, 2.6, 2.6), (8, 2.5, 5, 4, 4), (8, 6, 5, 4.5, 4.5)], Stuff(0.6, 0, tallow=0.9), 0)
    m.ball((8, 6.4, 5), (3.9, 2.2, 3.9), Stuff(0.1), cut=True)
    carve(block, m, Stand(352, 680, 14, 20), outline=1, fade=across((272, 1), (335, 0)))
    block.wash(block.whole, 0.28, spot(200, 1172, 240, 22) * (noise(50, 6) * 0.5 + 1))
    hare = Model()
    signs.hare(hare, "sitting")
    carve(block, hare, Stand(170, 1165, 3.9))
    block.wash(union(land.tuft(x, 1195, 50 + x * 7 % 110, x) for x in (310, 470, 500, 610, 640, 670)), 0.45)
