"""A plague field has swollen into a hill, and is splitting."""

from woodcuts.chiaroscuro import land, signs, trees, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import DARK_WOOL, Model, Stuff
from woodcuts.fields import down, rings, spot
from woodcuts.shapes import blob, line, poly, rect, strokes, union


def cut(block: Block) -> None:
    block.fill(block.whole, down((0, 0.02), (800, 0.26)) + clouds(300, 70, 4) * 0.1, rings(400, 250))
    halo = rings(400, 250).through((118, 0), (140, 1.2), (160, 0.9), (205, 0))
    block.wash(block.whole, 0.62, spot(400, 260, 120) * 1.1)
    block.gild(block.whole, halo * (clouds(200, 30, 2) * 0.35 + 0.9))
    church = poly("-62,20 -62,-66 -66,-66 -45,-128 -24,-66 -28,-66 -28,-52 44,-52 62,-26 58,-26 58,20")
    block.fill(church.at(425, 372, 1, 15), 0.02)
    block.fill(union(rect(x, -20, x + 6, -6) for x in (-10, 12, 34)).at(425, 372, 1, 15), 0.55)

    m, turf = Model(), Stuff(0.8, 0, rough=0.5, streak=0.3)
    m.ball((2, 0, 0), (36, 58, 32), turf)
    m.ball((-18, 14, 8), (20, 24, 22), turf, 7)
    m.ball((0, -6, 0), (75, 13, 36), turf, 12)
    stand = Stand(360, 950, 10)
    block.lamps, block.ambient = [daylight(-1, -0.9, 0.38, 1.15)], 0.08
    carve(block, m, stand)
    for x, y, size, turn in ((215, 470, 95, -48), (120, 580, 120, -55), (555, 470, 80, 50)):
        trees.bare(block, x, y + 8, size, 0.5, wind=turn / 50, seed=x)
    marker = line("0,0 0,-26", 3.5) | line("-8,-18 8,-18", 3.5)
    graves = (
        (330, 400, -14),
        (290, 412, -30),
        (250, 450, -40),
        (355, 440, -6),
        (205, 545, -38),
        (130, 640, -45),
        (335, 640, -4),
        (215, 850, -15),
        (455, 860, 14),
    )
    block.fill(union(marker.at(x, y, 0.4 + y / 900, turn) for x, y, turn in graves), 0.03)
    # Those inside press against the turf.
    for x, y, turn, seed in ((170, 690, -30, 1), (300, 505, -12, 2), (350, 815, 14, 4)):
        pressed = Model()
        head(
            pressed.at(yaw=turn * 0.6, roll=turn),
            Face(seed, 50, gaunt=1, eyes=0, mouth=0.7, hair="bald", skin=turf),
        )
        carve(
            block,
            pressed,
            Stand(x, y, 8),
            outline=0,
            fade=rings(x + turn * 0.3, y + 18).through((30, 0.12), (76, 1)),
        )
    for x, y, turn in ((80, 830, -25), (275, 720, 10)):
        pressed = Model()
        hand(pressed.at(roll=turn), "open", "old", turf)
        carve(block, pressed, Stand(x, y, 6), outline=0.4, fade=down((y - 40, 0.15), (y + 5, 1)))
    split = poly(
        "385,380 410,450 385,500 440,560 425,610 490,690 480,750 560,850 575,930 "
        "640,960 650,850 600,770 605,700 530,620 520,560 450,500 440,440"
    ).ragged(5, 10)
    block.fill(split.grown(5).moved(3, -2), 0.7, 80)
    cracks = union(
        line(path, 4)
        for path in (
            "430,600 380,610 360,650",
            "520,570 560,540 590,560",
            "485,745 440,760 445,800",
            "605,705 650,690 690,720",
            "390,500 365,470",
        )
    )
    block.fill(split | cracks.ragged(2, 6), 0)
    block.lamps = [daylight(-0.6, -0.8, 0.6, 1.1)]
    for i, (x, y, turn) in enumerate(
        ((455, 545, 20), (480, 625, -50), (530, 660, 50), (530, 740, -20), (580, 790, 65), (595, 880, 5))
    ):
        arm = Model()
        hand(
            arm.at(roll=turn, flip=i % 2 == 0),
            ("reaching", "clawing")[i % 2],
            "old",
            arm=(0, -20, -3),
            seed=i,
        )
        carve(block, arm, Stand(x, y - 15, 2.8 + i * 0.25), fade=rings(x, y - 40).through((45, 0), (90, 1)))
    weather.fog(block, 985, 50, 0.85, 1.1, 3)
    ground = blob("-10,1090! 200,1105 450,1085 710,1110! 710,1210! -10,1210!").ragged(4, 8)
    land.moor(block, land.View(900), 0.1, 0.04, ground)
    block.fill(
        union(
            strokes("0,0 0,-60; -18,-40 18,-40", 8).at(x, 1110, s, t)
            for x, s, t in ((470, 1, 20), (560, 1.4, 32), (640, 0.9, 44))
        ),
        0.02,
    )
    cross = Model()
    cross.rod([(8, -50, 0), (0, -2, 0)], 2.4, DARK_WOOL)
    cross.rod([(-14, -16, 0), (18, -11, 0)], 2.2, DARK_WOOL)
    signs.crow(cross, "watching")
    carve(block, cross, Stand(150, 1020, 4))
