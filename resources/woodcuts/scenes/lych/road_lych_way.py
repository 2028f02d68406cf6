"""The walker carries the candle down a fell road at dusk, and Annis follows."""

from dataclasses import replace

from woodcuts.chiaroscuro import land, signs, trees, weather
from woodcuts.chiaroscuro.block import Block, Lamp, daylight
from woodcuts.chiaroscuro.carving import Stand, carve, cast_shadow
from woodcuts.chiaroscuro.figures import POSES, figure
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import Model, Stuff
from woodcuts.fields import down


def cut(block: Block) -> None:
    view = land.View(790, 0.95)
    weather.sky(block, 520, 0.05, 1.2, 0.8, seed=4)
    land.fell(block, "-10,690 130,700 290,640 400,540 480,555 600,450 710,480", 0.36, 0.62, 220, seed=2)
    land.fell(block, "-10,440 90,470 200,560 330,700 460,735 600,668 710,640", 0.03, 0.2, 330, seed=5)
    land.moor(block, view, 0.25, 0.08, seed=3)
    trees.bare(block, 668, 668, 170, wind=-0.6, seed=5)
    land.road(
        block,
        view,
        "470,794 560,812 575,860 490,950 340,1080 250,1220",
        1.25,
        down((880, 0.24), (1000, 0.55)),
    )

    weather.fog(block, 800, 13, 0.4, 0.8)

    child = Model()
    signs.annis(child.at(yaw=-12))
    block.lamps, block.ambient = [daylight(-1, -0.5, 0.8, 0.8)], 0.4
    carve(block, child, Stand(572, 900, 1.3))

    walker, cloth = Model(), Stuff(0.36, 70, rough=0.2)
    pose = replace(
        POSES["walking"],
        nod=6,
        turn=6,
        wrists=((-16, 114, 50), (2, 106, 46)),
        hands=("shielding", "gripping"),
    )
    face = Face(11, 48, gaunt=0.8, eyes=0.35, grief=1, wear="hood", cloth=cloth)
    body = figure(walker.at(yaw=-44), pose, face, cloth, cloak=True, wind=12, seed=3)
    wick = signs.candle(walker.at(body.grip(1) - (0, 6, 0)), 17, 1.4)
    stand = Stand(320, 1135, 4.6, 0)
    x, y, z = stand.pixel(wick)
    signs.glow(block, x, y - 20, 70, 0.25)
    block.lamps, block.ambient = [Lamp(x, y - 18, z + 55, 190, 2), daylight(1, -0.6, 0, 0.9)], 0.1
    cast_shadow(block, carve(block, walker, stand, rim=0.25), 1125, 0.9, -0.25)
    signs.flame(block, x, y, 58, 10, 0.95)
