"""The new sexton leans on the spade, and watches the next light come over the sands."""

from dataclasses import replace

from woodcuts.chiaroscuro import buildings, land, signs, weather
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import POSES, figure
from woodcuts.chiaroscuro.model import Model, Stuff
from woodcuts.fields import down, noise, spot
from woodcuts.scenes.lych._lastholm import spade
from woodcuts.shapes import blob, oval


def cut(block: Block) -> None:
    view = land.View(380, 7)
    weather.sky(block, 380, 0.0, 0.6, 0.7, seed=31)
    land.fell(block, "-10,350 120,310 260,345 420,290 560,330 710,300", 0.1, 0.22, 70, seed=6)
    block.fill(view.ground, down((380, 0.2), (620, 0.3), (900, 0.6)), view.flow)
    land.pools(block, view, 0.66, spot(200, 720, 330, 300) * 0.8 + 0.4, 6, seed=5)
    block.wash(block.whole, 0.02, spot(600, 505, 260, 85) * 1.25)
    block.fill(blob("522,552! 524,515 529,506 527,497 533,492 538,499 537,507 542,518 545,552!"), 0.5)
    block.fill(
        blob(
            "575,530! 577,510 579,506 578,501 581,497! 579,492! "
            "585,492! 583,497! 585,502 584,507 586,512 588,530!"
        ),
        0.95,
    )
    signs.flame(block, 506, 520, 22, 0, 1.3)
    block.gild(oval(506, 582, 9, 34), noise(40, 4) + 0.5)
    buildings.face(
        block, land.View(700, 1), [(-2, -1, 3), (2, -1, 3), (2, -0.12, 3), (-2, 0.02, 3)], tone=0.2
    )
    m = Model()
    pose = replace(
        POSES["stooped"],
        lean=30,
        nod=-26,
        wrists=((-4, 110, 46), (5, 106, 46)),
        hands=("gripping", "gripping"),
    )
    stood = m.at(yaw=108)
    figure(stood, pose, cloth=Stuff(0.16, 70, rough=0.2), cloak=True, wind=14, rags=9, seed=8)
    spade(stood.at((0, 0, 56), yaw=-80), Stuff(0.12))
    block.lamps, block.ambient = [daylight(0.6, -1, 0, 1)], 0.05
    carve(block, m, Stand(225, 1018, 3.5), rim=0.3)
