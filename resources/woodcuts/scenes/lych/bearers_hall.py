"""Six bowls steam on a long table, and a hare sits under it."""

from dataclasses import replace

import numpy as np

from woodcuts.chiaroscuro import buildings, land, signs
from woodcuts.chiaroscuro.block import Block, Lamp, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import POSES, figure
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import (
    DARK_WOOL,
    WOOD,
    WOOL,
    Model,
    Stuff,
)
from woodcuts.fields import down, noise, spot
from woodcuts.scenes.lych._mourners import steam
from woodcuts.shapes import blob, oval, poly


def cut(block: Block) -> None:
    view = land.View(400, 1.75, 410)
    door = buildings.hall(block, view, (0, 2, 4.5, 4), wide=4.6, long=9, high=3.2, church=False, tone=0.75)
    block.fill(door, down((250, 0.3), (480, 0.9)) + clouds(120, 14) * 0.15)
    block.fill(door & blob("280,520 400,500 470,470 560,490 560,600! 280,600!"), 0.3)
    block.wash(block.whole, 0, (1 - spot(400, 420, 420, 620)) * 0.9)
    wife = Model()
    pose = replace(POSES["standing"], cock=8, wrists=((-14, 104, 18), (42, 140, 6)))
    figure(wife.at(yaw=170), pose, Face(6, 50, wear="coif", cloth=WOOL), DARK_WOOL)
    block.lamps, block.ambient = [daylight(-1, 0, -0.3, 0.6)], 0.05
    carve(block, wife, Stand(385, 660, 1.65))
    top = [(-0.68, 0.8, 1.85), (0.42, 0.8, 1.85), (0.42, 0.8, 5), (-0.68, 0.8, 5)]
    block.wash(poly("80,860 620,860 690,1200 30,1200"), 0, 0.85, soft=20)
    for x, away in ((-0.98, 3.9), (0.72, 3.9), (-0.98, 3), (0.72, 3), (-0.98, 2.3), (0.72, 2.3)):
        stool = Model()
        stool.drape([(0, 42, 0, 15, 15), (0, 47, 0, 15, 15)], Stuff(0.6, 5, streak=1), 0)
        for turn in (0.6, 2.7, 4.7):
            stool.rod([(np.cos(turn) * r, y, np.sin(turn) * r) for r, y in ((9, 42), (16, 0))], 2, WOOD)
        block.lamps = [Lamp(380, 560, 200, 400, 1.2)]
        carve(block, stool, Stand(*view.point(x, 0, away), 9 / away, 18))
    buildings.face(block, view, top, "planks", 1.0, light=(-0.1, 1.1, 2.6, 2))
    block.fill(poly("79,862 614,862 614,892 79,892"), noise(120, 4) * 0.12 + 0.3, bold=True)
    block.fill(
        poly("105,892 150,892 120,1200 70,1200") | poly("545,892 590,892 625,1200 575,1200"),
        noise(5, 120) * 0.12 + 0.17,
        90,
        bold=True,
    )
    for i, (x, away) in enumerate((x, away) for away in (3.9, 2.85, 2.12) for x in (-0.42, 0.17)):
        px, py = view.point(x, 0.8, away)
        size = 9 / away
        block.wash(oval(px, py + size, size * 19, size * 7.5), 0.05, 0.9, soft=2)
        bowl = Model()
        bowl.drape([(0, 0, 0, 8, 8), (0, 5, 0, 14, 14), (0, 10, 0, 16, 16)], Stuff(0.2, 0, gloss=0.4), 0)
        bowl.rod([(17, 1, 12), (21, 1, -8)], (0.8, 1), DARK_WOOL)
        carve(block, bowl, Stand(px, py, size, 24))
        block.gild(oval(px, py - size * 9.2, size * 13.5, size * 5))
        steam(block, px, py - size * 11, size * 70, seed=i)
    block.wash(block.whole, 0.3, spot(340, 1160, 170, 26) * (noise(60, 5) * 0.5 + 1))
    hare = Model()
    signs.hare(hare, "sitting")
    block.lamps, block.ambient = [daylight(0.8, -0.3, 0.7, 0.8)], 0.2
    carve(block, hare, Stand(330, 1155, 3.6))
    for x, y, span, turn in ((135, 300, 120, 30), (250, 150, 92, -20), (600, 215, 100, -40)):
        signs.moth(block, x, y, span, turn)
