"""Coins lie in the hollow of a boundary stone, within bowshot of a village."""

import random

from woodcuts.chiaroscuro import land, signs, trees, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.model import (
    Model,
    Stuff,
)
from woodcuts.fields import down, rings, spot
from woodcuts.scenes.lych._old_woman import village
from woodcuts.shapes import line, oval, poly, ring, union


def cut(block: Block) -> None:
    view = land.View(330, 2.4)
    weather.night(block, 330, 40, 2)
    block.wash(block.whole, 0.7, spot(430, 300, 400, 90))
    village(block, 230, 680, 312, 36, 0.02, 8)
    trees.bare(block, 110, 335, 230, seed=9)
    land.moor(block, view, 0.75, 0.8, seed=9)
    land.wall(block, view, "180,352 400,356 720,362", 2.2, 0.2)
    block.wash(view.ground, 0.06, down((420, 0), (560, 0.8), (800, 1)) * (clouds(300, 40, 2) * 0.15 + 1))
    rng = random.Random(3)
    arrow = line("0,0 0,-60", 2.6) | poly("0,-44 -5,-52 -5,-64 0,-58 5,-64 5,-52")
    for x, y in ((110, 430), (560, 440), (330, 400)):
        block.fill(
            union(
                arrow.at(
                    x + rng.uniform(-45, 45), y + rng.uniform(-8, 8), (y - 300) / 130, rng.uniform(5, 32)
                )
                for _ in range(6)
            ),
            0.02,
        )

    m, rock = Model(), Stuff(0.72, -20, rough=1.1)
    m.at(yaw=28, roll=2).box((0, -30, 0), (54, 64, 52), rock, 9)
    for x, y, z, size in (
        (-31, 2, 14, 9),
        (14, 4, 33, 8),
        (-12, -34, 38, 9),
        (36, -10, 8, 9),
        (-38, -40, 6, 10),
    ):
        m.ball((x, y, z), size, rock, 3, cut=True)
    m.ball((0, 3, 0), (22, 13, 21), Stuff(0.25), 2, cut=True)
    for path, width in (
        ("13,-12 12,-44", 3.4),
        ("3,-22 23,-22", 3.4),
        ("-18,-3 -15,-14 -20,-25 -16,-44", 1.2),
    ):
        m.mark(path, width, 0.15, 1.2, (12, 50))
    block.lamps, block.ambient = [daylight(-0.9, -0.6, 0.45, 1.1), daylight(1, 0.3, 0.6, 0.62)], 0.06
    carve(block, m, Stand(375, 720, 8.2, 32))
    lichen = clouds(16, 12, 4).through((0.45, 0), (0.62, 0.8)) * spot(230, 900, 120, 130)
    block.wash(poly("140,760 300,870 600,840 610,1000 140,1050"), 0.85, lichen)
    pool = oval(375, 735, 155, 72).ragged(2, 20)
    block.fill(pool, 0.15, rings(340, 730, 0.45), pitch=7)
    block.gild(pool, spot(375, 750, 190, 80) * 0.7 + 0.5)
    for x, y, turn in ((400, 740, 12), (432, 752, -8), (392, 764, -14), (462, 730, 5), (290, 745, 0)):
        block.fill(oval(0, 2, 26, 15).ragged(1.5, 7).at(x, y, turn=turn), 0.02)
        block.fill(oval(0, -1, 23, 11).at(x, y, turn=turn), 0.9)
        stamp = line("-21,-5 21,3", 1.6) | line("6,-11 -6,9", 1.8) | ring(0, -1, 17, 8, 1.2)
        block.wash(stamp.at(x, y, turn=turn), 0.15)
    block.wash(block.whole, 0, down((980, 0), (1190, 0.85)))
    block.fill(union(land.tuft(x, 1195, rng.uniform(60, 170), x) for x in range(20, 700, 45)), 0.55)
    for x, y, span, turn in ((105, 570, 115, 35), (620, 610, 105, -60), (250, 505, 90, 10)):
        signs.moth(block, x, y, span, turn)
