"""The sexton gets down to look into Annis's face, which is still turned from us."""

from woodcuts.chiaroscuro import signs, weather
from woodcuts.chiaroscuro.block import Block, Lamp, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import DARK_WOOL, Model, Stuff
from woodcuts.fields import down
from woodcuts.scenes.lych._lastholm import spade, turf
from woodcuts.shapes import rect


def cut(block: Block) -> None:
    weather.sky(block, 640, 0.3, 1.1, 0.5, seed=12)
    turf(block, rect(0, 700, 700, 1210), down((700, 0.25), (1000, 0.04)))
    m = Model()
    m.drape(
        [
            (-3, 2, -16, 6, 6),
            (-5, -5, -16, 13, 11),
            (-7, -14, -16, 19, 13),
            (-8, -28, -14, 22, 15),
            (-8, -55, -12, 23, 16),
        ],
        DARK_WOOL,
        1.2,
        seed=4,
    )
    block.lamps, block.ambient = [Lamp(520, 600, 480, 600, 1.55, 0.45), daylight(-1, -1, 0.1, 0.45)], 0.04
    carve(block, m, Stand(270, 530, 15))
    m = Model()
    face = Face(
        21,
        74,
        gaunt=0.3,
        eyes=0.45,
        gaze=0.5,
        smile=0.5,
        grief=1,
        wear="coif",
        cloth=Stuff(0.55, 70, rough=0.2),
        width=1,
        jaw=1,
        nose=0.3,
    )
    head(m.at(yaw=36).at(pitch=7, roll=9), face)
    carve(block, m, Stand(245, 510, 17), fade=down((730, 0), (890, 1)))
    m = Model()
    spade(m.at(roll=180).at(yaw=40), Stuff(0.5, 88, 0.3, 0.8))
    carve(block, m, Stand(98, 190, 9.4))
    grip = Stand(100, 880, 13)
    m = Model()
    hand(m.aimed((-8.4, 0, 3), (1, 0.1, 0)), "gripping", "old", arm=(0, -14, -3))
    carve(block, m, grip)
    m = Model()
    signs.annis(m.at(yaw=-160), nod=-10, cock=-6)
    block.lamps, block.ambient = [daylight(-1, -0.5, 0.35, 1)], 0.08
    carve(block, m, Stand(565, 1960, 11.5))
