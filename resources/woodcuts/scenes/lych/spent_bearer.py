"""A bent man steadies nothing on his shoulder. Snow has settled on it."""

import numpy as np

from woodcuts.chiaroscuro import land, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve, cast_shadow
from woodcuts.chiaroscuro.figures import Pose, figure
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import IRON, VOID, Model, Stuff
from woodcuts.shapes import blob, oval, poly, stroke, union


def cut(block: Block) -> None:
    view = land.View(790, 1.1)
    weather.sky(block, 790, 0.03, 0.62, 0.25, seed=8)
    land.fell(block, "-10,770 150,750 300,770 520,745 710,715", 0.5, 0.85, 70, snow=0.7, seed=6)
    land.moor(block, view, 0.9, 0.95, seed=8)
    block.wash(view.ground, 0.95, 0.6)
    sky = block.tone.copy()
    weather.snowfall(block, 2200, seed=2)
    # No snow falls through the load that he has put down.
    window, alpha = block.cover(poly("60,610 490,535 650,470 650,360 480,385 60,500"))
    block.tone[window] += (sky[window] * 0.55 - block.tone[window]) * alpha
    crust = blob("55,503! 485,412! 655,362! 640,335 560,338 470,356 330,400 190,435 75,470")
    rng = np.random.default_rng(1)
    eaves = [(x, np.interp(x, (55, 485, 655), (503, 412, 362))) for x in rng.uniform(60, 650, 34)]
    icicles = [stroke([(x, y - 14), (x, y + 8 + rng.random() ** 2 * 75)], 4.5) for x, y in eaves]
    block.fill(crust.ragged(2, 7) | union(icicles), clouds(60, 14, 2) * 0.1 + 0.9, -14)
    prints = []
    for t in np.arange(0, 17.5, 0.13):
        r = 120 + t * 15 + 9 * (-1) ** round(t / 0.13)
        y = 1040 + np.sin(t) * r * (0.42 + 0.08 * np.sin(t))
        prints.append(oval(350 + np.cos(t) * r, y, (y - 740) / 28, (y - 740) / 80, np.degrees(t) % 180 * 0.1))
    block.wash(union(prints), 0.42)
    m, cloth = Model(), Stuff(0.24, 70, rough=0.25)
    pose = Pose(
        (0, 82, -14),
        72,
        0,
        -22,
        -30,
        0,
        ((-20, 62, 38), (22, 126, 58)),
        ((-10, 6, 14), (10, 7, -24)),
        ("gripping", "reaching"),
        8,
        (0, 0),
    )
    face = Face(14, 72, True, 1, eyes=0.8, grief=1, mouth=0.2, beard=9, hair="bald")
    body = figure(m.at(yaw=62), pose, face, cloth, hem=30, rags=14, seed=5)
    body.chest.ball((4, 12, -6), (17, 15, 10), Stuff(0.85, 60, 1, 0.8))
    stand = Stand(235, 1135, 4.6, 4)
    block.lamps, block.ambient = [daylight(0.3, -0.7, 0.8, 1)], 0.1
    cast_shadow(block, carve(block, m, stand, outline=1, rim=0.2), 1132, -0.6, 0.16, 0.6)
    x, y, _ = stand.pixel(body.grip(0))
    lantern = Model()
    lantern.rod([(0, 0, 0), (0, -8, 0)], 0.5, IRON)
    lantern.drape([(0, -6, 0, 1, 1), (0, -14, 0, 8.5, 8.5)], IRON, 0)
    lantern.drape([(0, -14, 0, 7.3, 7.3), (0, -30, 0, 7.3, 7.3)], Stuff(0.8, 90, tallow=1), 0)
    lantern.drape([(0, -30, 0, 8.5, 8.5), (0, -33, 0, 8.5, 8.5)], IRON, 0)
    for turn in (0, 1.2, 2.1, 3.14):
        lantern.rod([(np.cos(turn) * 7.6, up, np.sin(turn) * 7.6) for up in (-14, -31)], 0.8, VOID)
    carve(block, lantern, Stand(x, y, 4.6, 8))
