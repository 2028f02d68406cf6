"""Old hands sew a dead hand on to a living wrist."""

from woodcuts.chiaroscuro import signs
from woodcuts.chiaroscuro.block import Block, Lamp, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve, wall_shadow
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.model import (
    DARK_WOOL,
    DEAD_SKIN,
    WOOL,
    Model,
    Stuff,
)
from woodcuts.fields import noise, spot
from woodcuts.shapes import blob, line, poly, rect, stroke

PINCH = (
    ((-2, 44, 52, 24), (1, 30, 40, 20), (6, 14, 30, 16), (15, -4, 22, 14)),
    ((-0.45, 0.7, -0.7), (0.05, 0.85, -0.55), (0.2, 0.95, -0.2)),
)


def cut(block: Block) -> None:
    block.fill(block.whole, spot(330, 560, 330, 420) * 0.22 + clouds(80, 300) * 0.03, 85)
    block.fill(
        poly("-5,690 705,560 705,1205 -5,1205"),
        spot(330, 820, 330, 260) * 0.36 + noise(260, 7) * 0.07,
        -11,
        bold=True,
    )
    cloth = blob("-20,760! 300,690 720,560! 720,1080! 400,1130 -20,1220!")
    block.fill(cloth, spot(260, 930, 420, 300) * (clouds(300, 40, 3) * 0.2 + 0.98), -15, bold=True)
    block.wash(blob("330,850 420,840 450,930 400,1010 370,940").ragged(6, 12), 0.03, 0.95)
    block.lamps, block.ambient = [daylight(-0.7, -0.7, 0.8, 1.2)], 0.06
    block.fill(rect(400, 328, 705, 350), noise(140, 4) * 0.12 + 0.3, bold=True)
    for i, peg in enumerate((490, 575, 655)):
        stock = Model()
        hand(
            stock.aimed((0, 0, 0), (0.05 * i, -1, 0), (i - 1, 0, 1)),
            "limp",
            "child" if i == 1 else "old",
            DEAD_SKIN,
            arm=(0, -4, 0),
        )
        block.fill(line([(peg, 350), (peg, 390)], 2), 0.5)
        carve(block, stock, Stand(peg, 410, 6.5), fade=0.25)
    hare = Model()
    signs.hare(hare.at(flip=True), "sitting")
    carve(block, hare, Stand(560, 330, 3.7))
    stand = Stand(380, 830, 19)
    m = Model()
    arm = m.aimed((0, 0, 0), (-0.8, -0.55, 0), (0, 0.1, 1))
    hand(arm, "reaching", "adult", Stuff(0.42, -25, 0.45), arm=(0, -2, 0))
    living = Stuff(0.92, 60, rough=0.15)
    arm.rod([(-0.9, -2.8, -0.2), (-0.9, -7, -0.2), (-1.4, -17, -0.4)], (1.8, 1.9, 3), living)
    arm.rod([(0.9, -2.8, -0.2), (0.9, -7, -0.2), (1.4, -17, -0.4)], (1.8, 1.9, 3), living, 0.9)
    for vein in ("-1,-4 -0.4,-8 -1.6,-13", "-0.4,-8 1,-11 1.2,-15"):
        arm.mark(vein, 0.35, 0.6, -0.15, (0, 5))
    arm.drape([(0, -15, 0, 5.4, 4.6), (0, -34, 0, 6.5, 5)], DARK_WOOL, 1.4)
    arm.mark("-4,-1.4 0,-1.9 4,-1.4", 0.8, 0, 0.4, (0, 5))
    wall_shadow(block, carve(block, m, stand, outline=1), Lamp(0, 200, 0), 1.05)
    for x in (-2.2, -1.1, 0, 1.1, 2.2):
        stitch = stroke(
            [stand.pixel(arm.where((x + dx, y, 2)))[:2] for dx, y in ((-0.2, 0.3), (0.1, -1.8), (0.2, -4))], 7
        )
        block.fill(stitch.grown(2), 0)
        block.fill(stitch.grown(-1), 1)
    seam = stand.pixel(arm.where((2.4, -2.6, 1.6)))[:2]
    m = Model()
    sewing = m.aimed((0, 0, 0), (0.95, -0.2, 0), (0.2, 0.9, -0.15))
    hand(sewing, PINCH, "old", arm=(0, -9, 0))
    sewing.drape([(0, -6, 0, 4, 3.6), (0, -22, 0, 6, 5)], WOOL, 1.4)
    stand = Stand(95, 300, 20)
    x, y, _ = stand.pixel(sewing.where((-2.6, 10.6, -6)))
    block.fill(line([(x, y), seam], 7), 0)
    block.fill(line([(x, y), seam], 3) | stroke([(x - 45, y + 45), (x + 20, y - 5), (x + 95, y - 85)], 8), 1)
    carve(block, m, stand, outline=1)
    m = Model()
    holding = m.aimed((0, 0, 0), (-0.55, 0.85, 0), (0.1, 0.2, 1), flip=True)
    hand(holding, "limp", "old", arm=(0, -12, 0))
    holding.drape([(0, -3, 0, 4, 3.6), (0, -18, 0, 6, 5)], DARK_WOOL, 1.4)
    wall_shadow(block, carve(block, m, Stand(668, 1030, 16), outline=1), Lamp(0, 200, 0), 1.03)
