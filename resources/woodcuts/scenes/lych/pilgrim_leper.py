"""A veiled figure holds up a clapper in a bandaged hand."""

from woodcuts.chiaroscuro import buildings, land, weather
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import LINEN, WOOD, Model, Stuff, curved
from woodcuts.scenes.lych._lastholm import hoop


def cut(block: Block) -> None:
    weather.sky(block, 800, 0.8, 1.1, 0.2, seed=3)
    buildings.face(block, land.View(700, 1), [(-2, -1, 3), (2, -1, 3), (2, 0.9, 3), (-2, 0.9, 3)], tone=0.45)
    m, sack = Model(), Stuff(0.25, 70, 0.5)
    top = m.at(yaw=-14, roll=6)
    m.drape([(0, -11, -3, 9, 7), (0, -20, -3, 17, 10), (0, -48, -3, 21, 12)], sack, 1.4)
    head(
        top,
        Face(
            9,
            60,
            gaunt=0.8,
            eyes=0.7,
            grief=1,
            gaze=0.4,
            wear="hood",
            cloth=sack,
            nose=-1,
            skin=Stuff(0.9, rough=0.6),
        ),
    )
    top.drape([(0, -1.9, 4, 6.3, 6.3), (0, -8, 4.6, 6.2, 7), (0, -19, 6, 4, 5.5)], LINEN, 0.9, rags=5, seed=3)
    block.lamps, block.ambient = [daylight(-0.6, -0.1, 0.9, 1.05)], 0.08
    carve(block, m, Stand(440, 430, 20))
    m = Model()
    m.rod([(0, -9, 0), (0, 8, 0)], 1, WOOD)
    for lean in (-17, 0, 17):
        m.at((0, 6, -abs(lean) * 0.06), roll=lean).box((0, 8.5, 0), (4.2, 16, 1), Stuff(0.4, 88, 0.2, 1))
    m.rod([(-2.6, 7.6, 1), (2.6, 7.2, 1)], 0.7, Stuff(0.7, tallow=1))
    m.rod([(3, -8, 1), (4, -24, 0)], (3.2, 5), sack)
    m.ball((0.6, -1, 1), (3.8, 4.6, 3), LINEN)
    for i in range(7):
        hoop(
            m.at((0.3 + i * 0.35, 2 - i * 1.5, 1), roll=(-1) ** i * 13),
            3.3 - abs(i - 2) * 0.22,
            0.75,
            Stuff(0.95, 10, 0.3),
        )
    m.rod(curved([(-1.6, -6, 3), (-3.6, -10, 3), (-3, -16, 3)]), (0.7, 0.3), LINEN)
    carve(block, m, Stand(165, 850, 17))
