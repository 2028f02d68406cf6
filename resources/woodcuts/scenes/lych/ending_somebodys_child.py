"""A hand rests by nine notches in a doorpost, on a fine spring morning."""

from woodcuts.chiaroscuro import land, trees, weather
from woodcuts.chiaroscuro.block import Block, Lamp, daylight
from woodcuts.chiaroscuro.carving import Stand, carve, wall_shadow
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.model import DARK_WOOL, Model
from woodcuts.fields import across, lines, noise
from woodcuts.scenes.lych._lastholm import turf
from woodcuts.shapes import poly, rect, strokes


def cut(block: Block) -> None:
    weather.sky(block, 640, 0.75, 1.1, 0.15, seed=3)
    land.fell(block, "-10,560 120,520 300,590 710,600", 0.6, 0.85, 160, seed=4)
    turf(block, rect(-5, 740, 300, 1205), 0.72)
    trees.bare(block, 90, 770, 300, 0.25, seed=5)
    block.fill(rect(420, -5, 705, 1205), noise(7, 300) * 0.04 + 0.05, 90)
    grain = noise(5, 260, 2) * 0.12 + noise(26, 500) * 0.08
    post = poly("215,-5 465,-5 472,1205 205,1205").ragged(2, 40)
    block.fill(
        post,
        grain + across((205, 0.1), (232, 0.12), (238, 0.5), (400, 0.36), (470, 0.15)),
        lines(90) + noise(70, 260) * 9,
        bold=True,
    )
    block.wash(strokes("420,0 412,160 424,330; 400,760 412,950 402,1200; 270,20 276,150 268,260", 5), 0)
    for i, y in enumerate((1120, 985, 875, 780, 695, 618, 548, 482, 420)):
        notch = poly("0,-11 84,-6 116,0 84,6 0,11").ragged(1.5, 14, i).at(218, y, 1, i * 5 % 7 - 3)
        block.fill(notch.moved(0, -5).grown(3), 0)
        block.fill(notch.scaled(0.95, 0.5, (228, y + 12)), 0.6 + i * 0.04)
        if i == 8:
            block.gild(notch.moved(0, 2))
    m = Model()
    wrist = m.aimed((0, 0, 0), (-1, -0.12, 0), (0, 0, 1))
    hand(wrist, "shielding", "old", arm=(2, -12, 3))
    wrist.at((0.6, -4, 1), pitch=180).drape([(0, 0, 0, 4.2, 4), (2, 18, 0, 6, 5)], DARK_WOOL, 1.5)
    block.lamps, block.ambient = [daylight(-1, -0.6, 0.7, 1.05)], 0.06
    wall_shadow(block, carve(block, m, Stand(610, 330, 17)), Lamp(0, 0, 0), 1.04)
