"""A sleepless face is half turned over its shoulder, with a tooth on a thread at the throat."""

from woodcuts.chiaroscuro import weather
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import DARK_WOOL, WOOL, Model
from woodcuts.fields import down
from woodcuts.scenes.lych._lastholm import far_annis
from woodcuts.shapes import blob, oval, rect, strokes


def cut(block: Block) -> None:
    weather.night(block, 800, 40, 5)
    block.fill(rect(-5, 800, 705, 1205), 0.04)
    m = Model()
    head(
        m.at(yaw=34, pitch=3, roll=-5),
        Face(
            23, 33, gaunt=0.95, eyes=1.1, gaze=1.1, mouth=0.18, grief=1.2, hair="long", width=-0.6, nose=-0.2
        ),
    )
    for side in (-1, 1):
        m.at(yaw=34, pitch=3, roll=-5).at(flip=side < 0).mark(
            "1.6,-1.1 3,-1.7 4.6,-1.1", 1.1, 0.6, 0.1, (4, 10)
        )
    m.drape(
        [(0, -11.5, -2, 5, 5.5), (0, -15, -3, 8, 7), (-2, -21, -3, 13, 9), (-3, -42, -3, 16, 11)],
        DARK_WOOL,
        1.3,
    )
    block.lamps, block.ambient = [daylight(0.9, -0.15, 0.8, 1.1), daylight(-1, -0.5, 0, 0.5)], 0.05
    carve(block, m, Stand(290, 430, 24), rim=0.15)
    block.wash(strokes("262,705 290,790 338,850; 392,720 372,800 340,850", 3.5), 0.9)
    block.gild(blob("-16,0 0,3 16,0 19,22 13,58! 4,32 -4,32 -12,58! -19,22").at(339, 846))
    m = Model()
    m.drape([(-7, 0, 0, 2, 2), (-3, -3, 0, 10, 6), (0, -9, 0, 15, 8), (2, -26, 0, 18, 9)], WOOL, 1.6, seed=4)
    carve(block, m, Stand(170, 890, 24), rim=0.2, fade=down((950, 0), (1250, 0.8)))
    block.wash(oval(625, 838, 90, 9), 0.4, soft=5)
    far_annis(block, Stand(615, 835, 0.85), -10)
