"""A hard, dry face over a collar of mail, with a purse held under the chin."""

from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import WOOL, Model, Stuff
from woodcuts.fields import across, noise, spot
from woodcuts.shapes import blob, oval, rect, ring, strokes, union


def cut(block: Block) -> None:
    block.fill(block.whole, noise(6, 300) * 0.07 + across((0, 0.1), (700, 0.42)), 90, bold=True)
    block.fill(union(rect(x, 0, x + 7, 1200) for x in (110, 270, 430, 590)), 0)
    m = Model()
    head(
        m.at(yaw=6, pitch=-7),
        Face(6, 62, True, 1, eyes=0.42, smile=-0.8, grief=-0.9, hair="bald", width=-0.8, nose=0.8, jaw=0.8),
    )
    block.lamps, block.ambient = [daylight(-1, -0.6, 0.65, 1.1)], 0.06
    carve(block, m, Stand(350, 400, 23))
    collar = blob("225,640! 350,705 475,640! 520,730 720,830! 720,1220! -20,1220! -20,830! 180,730")
    block.fill(collar, 0.02)
    links = [
        ring(x + y // 15 % 2 * 11, y + 70 - (x - 350) ** 2 / 1500, 10, 9, 2.8)
        for y in range(560, 960, 15)
        for x in range(0, 700, 22)
    ]
    block.wash(union(links) & collar, spot(190, 760, 300, 220) * 0.8 + 0.1)
    m, hide = Model(), Stuff(0.5, 70, 0.3, gloss=0.2)
    m.drape(
        [
            (0, 7, 0, 3.6, 3),
            (0, 3, 0, 1.4, 1.4),
            (0, -4, 0, 1.8, 1.8),
            (0, -9, 0, 5.6, 4),
            (0, -13, 0, 5.8, 4),
            (0, -15, 0, 3, 2),
        ],
        hide,
        1.6,
    )
    hand(m.aimed((8.6, -1, 3), (-1, 0.1, 0), flip=True), "gripping", "old", arm=(-5, -14, 0))
    m.aimed((13, 0.2, 3), (1, 0.25, 0)).drape([(0, 0, 0, 3.9, 4), (1, 14, 0, 6.5, 5)], WOOL, 1.4)
    carve(block, m, Stand(320, 900, 18), outline=1)
    for x, y in ((322, 752), (290, 772), (346, 776)):
        block.fill(oval(x, y, 28), 0)
        block.gild(oval(x, y, 25))
        block.wash((ring(0, 0, 19, width=2) | strokes("-17,0 17,0; 0,-17 0,17", 4)).at(x, y, turn=x), 0)
