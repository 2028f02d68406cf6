"""The sexton lifts his ram over the hands that come up."""

from woodcuts.chiaroscuro import land, signs, weather
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import Pose, figure
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import IRON, WOOD, Model, Stuff
from woodcuts.shapes import oval


def cut(block: Block) -> None:
    weather.sky(block, 760, 0.68, 1.0, 0.5, seed=12)
    land.fell(block, "-10,850 250,830 450,790 600,735 710,725", 0.05, 0.1, 200, seed=7)
    view = land.View(930, 0.5)
    land.moor(block, view, 0.2, 0.05, seed=8)
    grave = Model()
    grave.at(roll=3).box((0, -50, 0), (62, 100, 10), Stuff(0.25, rough=1), 4)
    grave.mark("0,-12 -1,-50", 4, 0.1)
    grave.mark("-13,-24 13,-25", 4, 0.1)
    signs.crow(grave.at((-20, 0, 0), flip=True), "hunched")
    signs.crow(grave.at((16, -1, 0), flip=True), "watching")
    block.lamps, block.ambient = [daylight(-1, -0.5, 0.4)], 0.1
    carve(block, grave, Stand(150, 720, 3))

    child = Model()
    signs.annis(child.at(yaw=20))
    block.lamps, block.ambient = [daylight(-1, -0.5, 0.8)], 0.4
    carve(block, child, Stand(115, 1015, 1.6))

    m, cloth = Model(), Stuff(0.2, 70, rough=0.3)
    wrists = ((-21, 172, 20), (23, 178, 16))
    pose = Pose(
        (0, 82, -4),
        10,
        0,
        22,
        -16,
        -6,
        wrists,
        ((-26, 6, 12), (27, 6, -4)),
        ("gripping", "gripping"),
        twists=(90, 90),
    )
    man = m.at(yaw=-20, roll=-4)
    face = Face(
        8, 60, True, 0.9, eyes=1, grief=0.7, mouth=0.4, beard=14, wear="hood", cloth=cloth, width=1, jaw=1
    )
    body = figure(man, pose, face, cloth, hem=24, rags=14, seed=2)
    body.chest.ball((0, 10, -4), (27, 20, 15), cloth, 3)
    coat = [
        (0, 128, 0, 24, 15),
        (0, 100, 0, 25, 19),
        (0, 86, 0, 23, 18),
        (4, 55, 0, 32, 22),
        (12, 26, -4, 44, 26),
    ]
    man.drape(coat, cloth, 1.3, rags=18, seed=7)
    for side in (-1, 1):
        man.rod([(side * 21, 128, 2), (side * 33, 148, 6), (side * 25, 166, 15)], (10.5, 8.5, 5.5), cloth, 1)
    right, left = body.grip(0), body.grip(1)
    ram = m.aimed(right, right - left)
    ram.drape([(0, -66, 0, 2.6, 2.6), (0, 6, 0, 3, 3)], WOOD, 0)
    ram.drape([(0, 7, 0, 14, 14), (0, 48, 0, 18, 18)], Stuff(0.5, 8, 0.8, 1), 0.3)
    for y, r in ((45, 19), (28, 17.2), (11, 15.6)):
        ram.drape([(0, y - 2.5, 0, r, r), (0, y + 2.5, 0, r, r)], IRON, 0)
    block.lamps, block.ambient = [daylight(-1, 0.5, 0.6, 1.2)], 0.04
    carve(block, m, Stand(490, 1050, 4.6, -10), rim=0.15)
    weather.rain(block, -12, 260, 0.5)
    block.lamps = [daylight(-1, -0.5, 0.6, 1.1)]
    for i, (x, y, size, gesture, turn) in enumerate(
        (
            (275, 1080, 6, "open", 5),
            (490, 1090, 6, "reaching", -15),
            (600, 1160, 9, "clawing", -20),
            (175, 1215, 8.5, "reaching", 15),
            (385, 1215, 10, "open", -6),
        )
    ):
        arm = Model()
        hand(
            arm.at((0, 5, 0), roll=turn, yaw=turn * 2, flip=i % 2 == 1),
            gesture,
            "old",
            Stuff(0.85, rough=0.3),
            seed=i,
        )
        carve(block, arm, Stand(x, y, size), floor=y + 4)
        block.fill(oval(x, y + 8, size * 7, size * 1.5).ragged(5, 6), 0.04)
