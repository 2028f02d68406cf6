"""One bearer goes along the skyline with a small coffin that is never set down."""

from dataclasses import replace

import numpy as np

from woodcuts.chiaroscuro import land, weather
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import POSES, figure
from woodcuts.chiaroscuro.model import Model, Stuff
from woodcuts.fields import spot
from woodcuts.geometry import Array
from woodcuts.shapes import poly, union


def cut(block: Block) -> None:
    weather.storm(block, 900, (330, 520), seed=4)
    block.wash(block.whole, 0.95, spot(340, 580, 420, 300) * 1.05)
    land.fell(block, "-10,900 200,880 420,830 560,860 710,800", 0.4, 0.5, 200, seed=3)
    land.fell(block, "-10,1010 160,950 340,905 520,890 710,910", 0.05, 0.03, 300, crag=0.6, seed=8)
    m = Model()
    going = m.at(yaw=78)
    pose = replace(
        POSES["walking"], lean=17, nod=14, wrists=((-19, 84, 14), (24, 140, 44)), hands=("limp", "cupped")
    )
    figure(going, pose, cloth=Stuff(0.17, 70, rough=0.2), cloak=True, wind=26, rags=10, seed=2)
    box = going.at((24, 154, 4), pitch=-7)
    deal = Stuff(0.55, 4, 0.3, 1, glow=0.2)
    # It is tipped on its side against the ear, so that the lid shows.
    lid = np.array([(-62, 8), (22, 18), (48, 11)])

    def coffin(x: Array, y: Array, z: Array) -> Array:
        return np.asarray(
            np.maximum(np.maximum(np.abs(x) - 11, np.abs(z + 7) - 55), np.abs(y) - np.interp(z, *lid.T))
        )

    box.form(coffin, [(0, 0, -52, 20), (0, 0, 40, 20)], deal)
    for y, z in ((4, -56), (-4, -56), (8, -22), (-8, -22)):
        box.ball((-11, y, z), 1.6, Stuff(0.5, tallow=1.2))
    block.lamps, block.ambient = [daylight(0.8, -0.7, 0.4, 0.9)], 0.08
    carve(block, m, Stand(340, 925, 3), rim=0.15)
    block.wash(
        union(
            land.tuft(x, y, (y - 860) * 0.2, int(x), -0.7)
            for x, y in poly("0,1050 400,930 700,940 700,1200 0,1200").scatter(60)
        ),
        0.34,
    )
