"""A thread of a bridge over a gorge with no bottom in sight."""

import numpy as np

from woodcuts.chiaroscuro import trees, weather
from woodcuts.chiaroscuro.block import Block, clouds
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import figure
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import Model, Stuff
from woodcuts.fields import Field, down, noise, spot
from woodcuts.geometry import curve
from woodcuts.scenes.lych._placing import FRONT_LIT_CROW, place_crow
from woodcuts.shapes import limb, line, poly, strokes, union


def _cliff(block: Block, outline: str, tone: float, mist: float, seed: int) -> None:
    rock = clouds(46, 210, seed, 5)
    relief = Field(lambda x, y: np.abs(rock.at(x + 3, y + x * 0.6)) - np.abs(rock.at(x - 3, y + x * 0.6 - 4)))
    haze = down((450, 0), (1200, 1))
    face = (relief.clamped(-0.12, 0.2) + tone) * (1 - haze) + haze * mist
    block.fill(poly(outline).ragged(9, 26, seed).ragged(3, 7, seed), face, 78, bold=tone < 0.2)


def cut(block: Block) -> None:
    block.fill(block.whole, down((0, 0.7), (300, 0.95), (800, 0.85), (1200, 0.5)) + clouds(300, 60, 5) * 0.08)
    _cliff(block, "-20,230 150,190 270,270 300,520 345,760 350,1220 -20,1220", 0.66, 0.6, 1)
    _cliff(block, "720,130 560,170 450,300 430,560 385,800 370,1220 720,1220", 0.6, 0.55, 2)
    weather.fog(block, 470, 110, 0.9, 0.8, seed=3)
    _cliff(block, "-20,380 110,400 170,560 230,720 270,950 330,1220 -20,1220", 0.35, 0.3, 3)
    _cliff(block, "720,330 580,370 540,600 480,780 450,980 395,1220 720,1220", 0.3, 0.3, 4)
    block.wash(limb("362,900 372,980 352,1060 375,1130 350,1210", 2, 5, 13), 0.95)
    block.wash(block.whole, 0.8, spot(360, 800, 260, 110) * clouds(200, 60, 7).clamped())
    _cliff(block, "720,270 625,285 600,330 625,480 580,700 590,900 530,1220 720,1220", 0.1, 0.02, 5)
    for i, x in enumerate((650, 685)):
        trees.pine(block, x, 285, 130 + i * 50, seed=i)
    deck = curve("90,660 220,640 380,560 520,430 612,300", steps=14)
    size = np.linspace(1, 0.3, len(deck))
    rail = deck - np.column_stack([size * 0, size * 85])
    slats = [
        line([p - (14 * s, 9 * s), p + np.array((14, 9)) * s], 7 * s)
        for i, (p, s) in enumerate(zip(deck, size, strict=True))
        if i % 11 not in (7, 8)
    ]
    hangers = [line([a, b], 1.6) for a, b in zip(deck[::3], rail[::3], strict=True)]
    block.fill(union([limb(deck[::4], 6, 3), limb(rail[::4], 5, 2), *slats, *hangers]), 0)
    block.fill(strokes("280,615 286,690 278,760; 330,590 327,640", 3) | line("272,750 290,790", 7), 0)
    walker, cloth = Model(), Stuff(0.12)
    figure(walker.at(yaw=100), "walking", Face(1, wear="hood", cloth=cloth), cloth, cloak=True, wind=25)
    carve(block, walker, Stand(395, 552, 0.62))
    _cliff(block, "-20,670 120,665 150,720 110,850 160,1000 190,1220 -20,1220", 0.06, 0.02, 6)
    post = (
        limb("85,700 80,450 88,250", 34, 24)
        | limb("-10,262 150,250 410,232", 17, 12)
        | limb("84,380 190,250", 11)
    )
    block.fill(post, noise(5, 50, 2).clamped(0, 1) * 0.25, 88, bold=True)
    block.wash(strokes("62,570 104,578; 62,580 104,588; 62,590 104,598; 62,650 106,658", 5), 0.7)
    place_crow(block, 78, 246, 3.1, "hunched", light=FRONT_LIT_CROW)
    place_crow(block, 215, 241, 3.0, "back", light=FRONT_LIT_CROW)
    place_crow(block, 350, 231, 3.0, "watching", light=FRONT_LIT_CROW)
