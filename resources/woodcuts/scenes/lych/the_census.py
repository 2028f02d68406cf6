"""Dead tenants drag a plough over the brow of a field."""

import numpy as np

from woodcuts.chiaroscuro import land, weather
from woodcuts.chiaroscuro.beasts import beast
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import Pose, figure
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import DARK_WOOL, VOID, Model, Stuff
from woodcuts.fields import Field, down, noise, spot
from woodcuts.geometry import curve
from woodcuts.scenes.lych._placing import FRONT_LIT_CROW, SIDE_LIT_ANNIS, place_annis, place_crow
from woodcuts.shapes import limb, line, poly, ring, strokes


def cut(block: Block) -> None:
    weather.sky(block, 800, 0.4, 1.15, 0.4, seed=7)
    block.wash(block.whole, 0.92, spot(280, 480, 420, 250) * 1.1)
    land.fell(block, "-10,740 200,770 450,735 710,690", 0.55, 0.8, 90, seed=3)
    reeve = Model()
    beast(reeve.at(yaw=-150), "horse", Stuff(0.25), neck=35, nod=60, gaunt=0.8)
    seat = Pose((0, 92, 0), 4, wrists=((-24, 150, 30), (10, 100, 30)), ankles=((-30, 25, 15), (30, 25, 15)))
    rider = figure(
        reeve.at((0, 66, 0), yaw=-60),
        seat,
        Face(2, wear="hood", cloth=DARK_WOOL),
        DARK_WOOL,
        hem=55,
        cloak=True,
    )
    reeve.rod([rider.grip(0), rider.grip(0) + np.array((-40, 110, 0))], 1.5, VOID)
    block.lamps, block.ambient = [daylight(-1, -0.5, 0.2, 0.8)], 0.1
    carve(block, reeve, Stand(612, 790, 1.3), fade=0.22)

    brow = "-10,790 200,812 450,820 710,785"
    field = poly([*curve(brow), (710, 1210), (-10, 1210)])
    ridge = Field(lambda x, y: np.sin((x - 760) / (y - 690) * 13 + noise(26, 16, 1).at(x, y) * 0.7))
    tone = ridge.through((0.3, 0.02), (0.8, 0.2), (1, 0.5)) * down((800, 0.7), (1200, 1))
    block.fill(field, tone + noise(7, 5) * 0.05, -20, bold=True)

    for x, y, seed, death, lean, step in ((335, 822, 3, 0.6, 50, -1), (185, 826, 6, 0.9, 44, 1)):
        man = Model()
        ankles = ((-9, 6, -22 + step * 36), (9, 8, -22 - step * 36))
        pull = Pose((0, 76, -8), lean, 0, 10, -25, 0, ((-19, 52, 44), (20, 56, 30)), ankles)
        face = Face(seed, 60, male=True, death=death, mouth=0.8, hair="bald" if step > 0 else "long")
        figure(man.at(yaw=-78), pull, face, None if step > 0 else Stuff(0.3, 70), hem=42, rags=22, seed=seed)
        block.lamps, block.ambient = [daylight(-1, -0.5, 0.25, 0.42 if step > 0 else 0.8)], 0.04
        carve(block, man, Stand(x, y, 2.75), outline=1)
    block.fill(
        limb("45,468 100,462 190,478 270,462 345,480", 17, 22, 17), noise(60, 3) * 0.15 + 0.08, 3, bold=True
    )
    block.fill(strokes("92,462 84,520 122,535 136,468; 240,465 232,522 272,535 285,465", 8), 0)
    block.fill(strokes("335,480 400,620 455,722; 140,520 300,660 450,726", 5), 0)
    plough = limb("440,722 520,742 585,790", 14, 18) | limb("545,820 620,750 684,672", 16, 11, 8)
    plough |= poly("470,832 560,770 612,826") | line("492,715 478,815", 9) | ring(440, 782, 42, 42, 8)
    block.fill(
        plough | strokes("398,782 482,782; 440,720 440,824; 410,752 470,812; 470,752 410,812", 5), 0.02
    )
    place_crow(block, 95, 456, 3.3, "watching", flip=True, light=FRONT_LIT_CROW)
    place_crow(block, 285, 456, 3.3, "hunched", light=FRONT_LIT_CROW)
    block.wash(block.whole, 0, spot(470, 1010, 110, 170))
    place_annis(block, 470, 1140, 1.95, -25, light=SIDE_LIT_ANNIS)
