"""Fingers feel for snow under a planked door."""

from woodcuts.chiaroscuro import buildings, land, signs, weather
from woodcuts.chiaroscuro.block import Block, Lamp, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve, wall_shadow
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.model import Model, Stuff
from woodcuts.fields import contours, down, lines, noise, spot
from woodcuts.geometry import polar
from woodcuts.shapes import blob, limb, oval, poly, rect, ring, stroke, union

FEELING = (
    ((-16, -4, 26, 22), (-4, -2, 30, 24), (9, 0, 30, 24), (25, 0, 26, 22)),
    ((-0.9, 0.6, -0.2), (-0.7, 0.7, -0.3), (-0.5, 0.8, -0.3)),
)


def cut(block: Block) -> None:
    weather.night(block, 900, 40)
    land.fell(block, "480,500 600,440 710,475", 0.03, 0.12, 120)
    block.fill(rect(500, 735, 710, 900), down((735, 0.3), (860, 0.6)) + clouds(90, 12) * 0.1)
    child = Model()
    signs.annis(child.at(yaw=-25), cock=-14)
    block.lamps, block.ambient = [daylight(1, -0.6, 0.7, 0.8)], 0.35
    carve(block, child, Stand(612, 800, 1.9))

    wall = [(-1.1, -0.2, 2.2), (0.47, -0.2, 2.2), (0.45, 2.4, 2.2), (-1.1, 2.4, 2.2)]
    buildings.face(block, land.View(560, 0.7), wall, tone=0.36)
    block.fill(rect(40, -5, 470, 880), 0)
    for i in range(5):
        left = 52 + i * 82
        board = poly([(left, -9), (left + 75, -9), (left + 76, 800 - i % 2 * 9), (left + 1, 792 + i % 3 * 7)])
        grain = noise(5, 190, i) * 0.1 + down((0, 0.1), (450, 0.26), (800, 0.33))
        block.fill(board.ragged(2, 22, i), grain, lines(90) + noise(40, 200, i) * 9, bold=True)
    boards = Model()
    for y, roll, z in ((68, 9, 2), (44, -13, 3), (19, 5, 2)):
        plank = boards.at((0, y, z), roll=roll)
        plank.box((0, 0, 0), (52, 9, 2), Stuff(0.66, -roll, 0.25, 1.3), 0.2)
        plank.rod(
            [(-24, 4.6, 0), (-12, 5, 0), (3, 4.6, 0), (23, 4.7, 0)], (0.5, 1.3, 0.6, 1.1), Stuff(1, glow=0.7)
        )
        plank.mark("-26,-1 -18,-0.6 -9,-1.4", 0.5, 0.05)
        plank.mark("26,1.5 19,1 13,1.6", 0.4, 0.05)
        for x, up in ((-22.5, 1.8), (-21.5, -2.3), (22, 2), (23, -2)):
            plank.ball((x, up, 1.5), (1.1, 1.1, 0.8), Stuff(0.06, gloss=1))
    block.lamps, block.ambient = [daylight(0.7, -0.8, 0.8, 1.05)], 0.12
    wall_shadow(block, carve(block, boards, Stand(265, 830, 9.8)), Lamp(500, -600, 0), 1.02, 0.95)

    drift = "-10,770 40,830 130,872 400,872 490,815 580,835 710,850"
    snow = clouds(200, 45, 3) * 0.1 + down((800, 0.95), (1200, 0.8))
    block.fill(blob(f"{drift}! 710,1210! -10,1210! -10,772!"), snow, contours(drift) + noise(200, 90) * 14)
    block.wash(
        block.whole,
        0,
        (spot(265, 900, 270, 200) * 2.1 + noise(50, 14) * 0.2 - 0.25) * down((800, 0), (850, 1)),
    )
    furrows = [
        stroke(
            [
                polar(260, 860, turn + k * 4.5 + bend, r)
                for r, bend in ((150, -3), (230, 0), (300 + k % 2 * 22, 1))
            ],
            8,
        )
        for turn in (24, 52, 118, 146)
        for k in range(4)
    ]
    block.wash(union(furrows), 0.04)
    seep = limb("395,835 415,890 455,940 420,1000 450,1060", 14, 20, 26, 20, 44).ragged(4, 14)
    pool = spot(445, 1095, 135, 42) + spot(370, 1135, 90, 22) * 0.7
    block.wash(seep.grown(20), 0.03, 1, soft=9)
    block.wash(block.whole, 0.03, spot(435, 1100, 175, 70) * 2)
    block.fill(seep | oval(440, 1100, 150, 52), 0.03)
    block.gild(seep, noise(60, 7, 2) * 0.5 + 0.62)
    block.gild(oval(435, 1100, 190, 75), pool * (noise(70, 6, 2) * 0.8 + 1.05))
    block.fill(ring(425, 535, 27, 30, 8), 0.7, 40, bold=True)
    block.fill(oval(425, 507, 11), 0.45, bold=True)
    m = Model()
    hand(m.aimed((0, 0, 0), (0.12, -1, 0.25), (-0.15, 0.3, 1)), FEELING, "old", arm=None)
    block.lamps, block.ambient = [daylight(0.8, -0.3, 0.7, 1.15)], 0.08
    carve(block, m, Stand(215, 775, 16), fade=down((802, 1), (803, 0.8), (860, 0)))
    weather.snowfall(block, 200)
