"""From inside the byre: a face at the crack, and four nails driven through from the other side."""

from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import OLD_SKIN, Model, curved
from woodcuts.fields import down, lines, noise, spot
from woodcuts.shapes import blob, limb, oval, rect, stroke, strokes, union


def cut(block: Block) -> None:
    block.gild(block.whole)
    m = Model()
    head(m.at(yaw=0, roll=5), Face(11, 54, gaunt=1, eyes=1.2, gaze=0.2, mouth=0.22, grief=1.2, hair="long"))
    block.lamps, block.ambient = [daylight(0.6, -0.1, 0.8, 1.05)], 0.08
    carve(block, m, Stand(318, 490, 33), outline=1)
    block.wash(rect(200, 130, 520, 1080), 0, down((230, 1), (420, 0), (640, 0), (860, 1)))
    left = blob(
        "-5,-5! 322,-5! 312,150! 322,230! 330,300! 306,420! 318,470! "
        "296,600! 300,790! 322,850! 318,1000! 330,1205! -5,1205!"
    ).ragged(4, 30)
    right = blob(
        "705,-5! 352,-5! 366,170! 410,250! 420,340! 478,420! 486,560! "
        "440,610! 432,720! 380,850! 362,1000! 348,1205! 705,1205!"
    ).ragged(4, 30, 2)
    block.fill((left | right).grown(7), 0.5, 90)
    for plank in (left, right):
        block.fill(
            plank,
            (noise(5, 240) * 0.5 + noise(30, 400) * 0.3 + 1) * (spot(350, 560, 260, 600) * 0.2 + 0.03),
            lines(90) + noise(80, 240) * 10,
            bold=True,
        )
    block.wash(strokes("110,-20 104,600 112,1220; 590,-20 596,600 586,1220", 7), 0.5)
    for i in range(3):
        m = Model()
        m.rod(
            curved([(1.6, 0.4, -2), (-0.4, 0.3, 1), (-3.6 + abs(i - 1) * 0.6, -0.3, 0.6)]),
            (0.85, 0.8, 0.62),
            OLD_SKIN,
        )
        m.mark("-0.9,0.9 -1.1,0.2 -0.9,-0.5", 0.12, 0.2)
        m.mark([(-3.8 + abs(i - 1) * 0.6, -0.3), (-2.7 + abs(i - 1) * 0.6, -0.2)], 0.7, 0.4)
        carve(block, m, Stand(312 + i * 5, 860 + i * 44, 27))
    for x, y in ((190, 170), (515, 190), (180, 1060), (520, 1040)):
        block.fill(oval(x, y, 11, 20).ragged(4, 6), 0)
        block.fill(limb("0,0 8,22 22,48", 11, 7, 1).at(x, y, flip=x < 350), 0.75)
    for x, y in ((130, 700), (480, 800), (510, 690)):
        block.wash(
            union(
                stroke(
                    [(x + i * 15, y - i % 3 * 12), (x + i * 16 + 3, y + 60), (x + i * 15 + 9, y + 130)], 3.5
                )
                for i in range(4)
            ),
            0.7,
        )
