"""A woman with scalded forearms holds up her wages by their wicks."""

from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import DARK_WOOL, LINEN, Model, Stuff
from woodcuts.fields import down, lines, noise
from woodcuts.scenes.lych._relief import cloth, place_hand, relief
from woodcuts.shapes import limb, oval


def cut(block: Block) -> None:
    block.fill(
        block.whole, clouds(120, 300, 4) * 0.2 + down((0, 0.55), (900, 0.2)), lines(80) + noise(120, 200) * 22
    )
    m = Model()
    m.drape([(0, -11, -3, 7, 6), (0, -19, -3, 16, 9), (0, -48, -3, 19, 11)], DARK_WOOL, 1)
    head(
        m.at(yaw=-24, pitch=4, roll=-5),
        Face(
            14,
            27,
            gaunt=0.05,
            eyes=0.85,
            gaze=0.8,
            grief=0.8,
            wear="coif",
            cloth=Stuff(0.6, 75),
            width=0.9,
            nose=-0.8,
            jaw=0.3,
        ),
    )
    block.lamps, block.ambient = [daylight(-0.8, 0.15, 0.8, 1.05)], 0.06
    carve(block, m, Stand(450, 350, 19), fade=down((640, 0), (1100, 0.7)))
    light = (-0.8, -0.4, 0.8)
    cloth(block, limb("690,760 690,950 640,1120", 170, 180, 170), 0.3, "670,780 660,1000; 720,850 690,1080")
    arm = limb("300,800 370,875 480,985 610,1095", 76, 80, 122, 132)
    scalds = (oval(455, 955, 58, 30, 42) | oval(520, 1035, 36, 22, 30) | oval(385, 895, 24, 13, 45)).ragged(
        7, 13
    )
    place_hand(block, Stand(312, 812, 15), "fist", (-1, 0.62, 0), (0.2, 0.4, 1), flip=True, arm=(-1, -5, 0))
    relief(block, arm - oval(270, 770, 66), 0.95, light, [(scalds, -5, 3)], angle=-45, edge=0)
    block.wash(scalds, 0.3, 0.75, soft=2)
    cloth(block, limb("640,1030 600,1095 545,1145", 70, 86, 66), 0.5, "635,1020 590,1085 535,1135")
    m = Model()
    for i in range(-2, 3):
        hung = m.at((0, 0, -abs(i)), roll=i * 6)
        hung.rod([(0, 0, 0), (0, -6, 0)], 0.16, LINEN)
        hung.rod([(0, -6, 0), (0, -23 + i % 2 * 2, 0)], (0.45, 1.05), Stuff(0.9, 88, 0.2, tallow=0.5))
    carve(block, m, Stand(185, 765, 16), outline=1)
