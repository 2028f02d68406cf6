"""From above: a fold packed with the dead, all looking up at a lamp on a mast."""

from dataclasses import replace

import numpy as np

from woodcuts.chiaroscuro import land, signs, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve, cast_shadow
from woodcuts.chiaroscuro.figures import POSES, figure
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import DARK_WOOL, Model, Stuff
from woodcuts.fields import down, rings, spot
from woodcuts.geometry import Array
from woodcuts.shapes import limb, line, oval, poly, rect, strokes

X, Y, WIDE, DEEP = 300, 715, 390, 215


def cut(block: Block) -> None:
    weather.night(block, 500, 40)
    land.fell(block, "-10,330 150,370 330,400 520,385 710,400", 0.02, 0.12, 90)
    snow = (
        spot(X + 60, Y, 560, 380)
        * (clouds(170, 26, 3) * 0.25 + 1.3)
        * down((405, 0.1), (500, 0.9), (980, 1), (1200, 0.6))
    )
    block.fill(rect(-5, 405, 705, 1205), snow, rings(X, Y, 0.5))
    block.fill(oval(X, Y, WIDE, DEEP), 0)
    _wall(block, 3.14, 6.28)
    faces, rng = _faces(), np.random.default_rng(3)
    for row, y in enumerate(range(Y - DEEP + 5, Y + DEEP - 30, 40)):
        for x in range(X - WIDE + row % 2 * 21, X + WIDE, 42):
            if 42 < x < 655 and np.hypot((x - X) / (WIDE - 26), (y + 14 - Y) / (DEEP - 12)) < 1:
                tone, alpha = faces[int(np.clip((x - X) / 85 + 3.5 + rng.normal(0, 1.8), 0, 7))]
                top, left = y - 35 + rng.integers(-12, 13), x - 35 + rng.integers(-6, 7)
                window = (slice(top, top + 80), slice(left, left + 70))
                lit = rng.uniform(0.85, 1.2) - np.hypot(x - X, y - Y) / 1100
                block.lay(window, alpha, tone * lit, block.y[window] / 3.5, block.x[window] / 3.5, False)
    _wall(block, 0, 0.85)
    _wall(block, 3.14, 1.2)
    block.lamps, block.ambient = [daylight(0, -1, -0.3, 0.9)], 0.12
    for i, (x, y) in enumerate(((505, 985), (400, 1040), (250, 1090), (95, 1150))):
        m = Model()
        figure(
            m.at(yaw=170 - i * 14),
            replace(POSES["standing"], nod=-20, cock=i * 13 - 20),
            cloth=DARK_WOOL,
            seed=i,
        )
        cast_shadow(block, carve(block, m, Stand(x, y, 0.8 + i * 0.07, 25)), y - 4, -0.3 * i, -0.8)
    block.fill(limb([(X, Y + 10), (X + 52, 70)], 14, 24), 0)
    block.fill(limb([(X + 3, Y), (X + 56, 70)], 4, 9), 0.55, 90, bold=True)
    block.wash(strokes("338,250 170,420 10,560; 338,250 510,440 665,620", 2.5), 0.3)
    signs.glow(block, 440, 190, 110, 0.4)
    block.fill(line("330,85 445,75 442,130", 11), 0.5)
    block.gild(oval(440, 190, 110), spot(440, 190, 75) * 0.75)
    block.gild(rect(402, 150, 478, 236))
    block.fill(
        poly("392,152 440,112 488,152")
        | rect(396, 232, 484, 244)
        | line("402,150 402,236", 6)
        | line("478,150 478,236", 6)
        | line("440,150 440,236", 4),
        0,
    )
    for x, y, span, turn in ((200, 190, 115, 60), (590, 300, 100, -50), (590, 120, 85, -110)):
        signs.moth(block, x, y, span, turn)
    child = Model()
    signs.annis(child.at(yaw=-32), nod=-15)
    block.wash(block.whole, 0, spot(740, 1170, 330, 230) * 1.7)
    block.lamps, block.ambient = [daylight(-1, -1, 0.6, 0.8)], 0.42
    carve(block, child, Stand(610, 1155, 1.4, 20))


def _faces() -> list[tuple[Array, Array]]:
    """Eight upturned heads, from those that look right to those that look left, as tone and cover."""
    faces = []
    for i in range(8):
        scrap, m = Block(70, 80), Model()
        scrap.lamps, scrap.ambient = [daylight(0.7 - i * 0.2, -1, 0.7, 1.25)], 0.08
        face = Face(
            i,
            30 + i * 23 % 50,
            death=0.5,
            mouth=i * 3 % 4 / 5,
            hair=("long", "short", "bald")[i % 3],
            wear=("", "", "coif", "")[i % 4],
            skin=Stuff(0.95),
        )
        head(m.at(roll=14 - i * 4 + i % 2 * 10).at(yaw=35 - i * 10).at(pitch=-12), face)
        m.ball((0, -17, -4), (16, 8, 8), Stuff(0.25 + i % 3 * 0.12))
        alpha = carve(scrap, m, Stand(35, 30, 2.05))
        faces.append((scrap.tone, alpha))
    return faces


def _wall(block: Block, start: float, end: float) -> None:
    rng = np.random.default_rng(1)
    for course in range(5):
        for turn in np.linspace(start, end, int(abs(end - start) * 11)) + course % 2 * 0.04:
            x, y = X + np.cos(turn) * WIDE, Y + np.sin(turn) * DEEP + 42 - course * 13
            stone = oval(x, y, rng.uniform(14, 21), 9, rng.uniform(-15, 15)).ragged(3, 8, course)
            block.fill(stone.grown(3), 0)
            block.fill(stone, rng.uniform(0.15, 0.36) + (course == 4) * 0.3, 30, bold=True)
