"""An inn's lamp hangs out over a wet street, and the landlord waits under it."""

from dataclasses import replace

import numpy as np

from woodcuts.chiaroscuro import land, signs, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import POSES, Pose, figure
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import (
    Model,
    Stuff,
)
from woodcuts.fields import across, down, noise, spot
from woodcuts.scenes.lych._trappings import lantern
from woodcuts.shapes import Shape, limb, line, oval, poly, rect, ring, union


def _house(block: Block, x: float, y: float, size: float, lean: float, tone: float) -> None:
    def placed(shape: Shape) -> Shape:
        return shape.at(x, y, size, lean)

    front = poly(
        "-40,20 -40,-70 -48,-74 -48,-135 -56,-139 -56,-190 0,-275 56,-190 56,-139 48,-135 48,-74 40,-70 40,20"
    )
    block.fill(placed(front), clouds(30, 90, int(x)) * 0.1 + tone, 90, bold=True)
    frame = [line("-64,-180 0,-278 64,-180", 9), line("0,-270 0,-190", 4), line("-28,-232 28,-232", 3)]
    for level, wide, high in ((0, 40, 70), (-72, 48, 64), (-137, 56, 53)):
        frame.append(rect(-wide, level - high - 4, wide, level - high + 4))
        frame += [line([(u, level), (u, level - high)], 3.5) for u in np.linspace(-wide, wide, 5)]
        frame.append(line([(-wide, level), (-wide / 2, level - high)], 3).paired())
        frame.append(rect(-wide * 0.3, level - high * 0.75, wide * 0.3, level - high * 0.3))
    block.fill(placed(union(frame)), tone * 0.12)
    for level, wide in ((-120, 12), (-177, 15)):
        leads = union(
            line([(u, level), (u + way * 28, level + 28)], 0.5) for u in range(-42, 43, 6) for way in (-1, 1)
        )
        block.wash(placed(leads & rect(-wide, level + 2, wide, level + 22)), tone)


def cut(block: Block) -> None:
    view = land.View(850, 1.5, 320)
    weather.storm(block, 850, (320, 620), seed=8)
    block.wash(block.whole, 0.02, down((150, 0.9), (520, 0)))
    for x, y, size, lean, tone in (
        (345, 860, 0.9, 2, 0.5),
        (235, 875, 1.35, 5, 0.45),
        (440, 885, 1.6, -5, 0.4),
    ):
        _house(block, x, y, size, lean, tone)
    weather.fog(block, 820, 170, 0.8, 0.85)
    _house(block, 105, 915, 2.3, 7, 0.3)
    _house(block, -95, 930, 3.6, 7, 0.14)
    _house(block, 620, 930, 3.5, -4, 0.55)
    block.wash(block.whole, 0.02, across((520, 0), (720, 0.6)) * down((500, 1), (900, 0.2)))
    door = poly("505,930 497,715 545,690 600,708 612,930")
    block.fill(door.grown(9), 0)
    block.fill(door, 0.95)
    m = Model()
    pose = Pose(
        lean=12, cock=14, wrists=((-42, 105, 20), (24, 84, -6)), hands=("open", "fist"), twists=(-70, 0)
    )
    figure(m.at(yaw=-15), pose, Face(3, 50, True, 0, hair="bald"), Stuff(0.08), hem=45)
    block.lamps, block.ambient = [daylight(-1, -1, -0.3, 0.6)], 0.02
    carve(block, m, Stand(556, 930, 1.2))
    for i, (x, yaw) in enumerate(((185, 60), (250, 150), (330, -70), (390, -140))):
        m = Model()
        waiting = replace(POSES["standing"], nod=-48, lean=-5, cock=i * 7 - 10)
        figure(
            m.at(yaw=yaw),
            waiting,
            Face(i, 60, death=0.6, mouth=0.8, hair="long"),
            Stuff(0.1),
            rags=14,
            seed=i,
        )
        carve(block, m, Stand(x, 932, 1.12 - i % 2 * 0.14), rim=0.2)
    land.water(block, view, rect(-5, 928, 705, 1205), level=928, dark=0.75, ripple=0.8)
    rng = np.random.default_rng(1)
    setts = [
        oval(x, y, (y - 850) * 0.085, (y - 850) * 0.026)
        for x, y in zip(rng.uniform(0, 700, 420), rng.uniform(930, 1200, 420), strict=True)
    ]
    block.wash(union(setts), 0.02, noise(200, 70, 4) + 0.7)
    weather.rain(block, 13, 420)
    signs.glow(block, 288, 285, 170, 0.5)
    iron = (
        line("505,126 240,140", 10)
        | limb("450,260 400,180 310,145", 8)
        | ring(415, 160, 20, width=5)
        | ring(235, 124, 15, width=5)
    )
    block.gild(block.whole, spot(288, 285, 175) * (noise(5, 120, 2) * 0.2 + 1.1))
    block.fill(iron, 0)
    m = Model()
    lantern(m.at(roll=9).at(pitch=-10), Stuff(1, glow=0.95))
    block.lamps = [daylight(0, 1, 0.6, 0.8)]
    carve(block, m, Stand(312, 140, 5.4))
