"""A child in his father's helmet keeps a gate that was built for wagons."""

from dataclasses import replace

from woodcuts.chiaroscuro import buildings, land, weather
from woodcuts.chiaroscuro.block import Block, Lamp, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve, cast_shadow
from woodcuts.chiaroscuro.figures import POSES, Pose, figure
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import (
    DARK_WOOL,
    Model,
    Stuff,
    curved,
)
from woodcuts.fields import across, down, spot
from woodcuts.scenes.lych._trappings import lantern
from woodcuts.shapes import blob, line, poly, rect, stroke, union


def cut(block: Block) -> None:
    view = land.View(860, 0.7, 380)
    block.fill(block.whole, down((150, 0.55), (520, 0.95), (860, 0.85)) + clouds(300, 70, 3) * 0.08)
    for side, away, tone in ((0.5, 34.0, 0.8), (5, 22.0, 0.65), (-4.4, 17.0, 0.55)):
        buildings.hut(block, view, side, away, tone, high=4.5)
        weather.fog(block, 800, 260, 0.86, 0.42, seed=int(away))
    land.moor(block, view, 0.9, 0.74, seed=2)
    bars = union(
        poly([(x - 6, 0), (x + 6, 0), (x + 6, 350), (x, 392), (x - 6, 350)]) for x in range(160, 640, 46)
    )
    block.fill(bars | union(rect(100, y, 660, y + 11) for y in range(130, 340, 48)), 0.02)
    for away, tone in ((5.1, 0.1), (4.5, 0.22), (4.0, 0.4)):
        wall = [(-3, 0, away), (3, 0, away), (3, 7, away), (-3, 7, away)]
        gap = buildings.arch((-1.12, away), (1.12, away), -0.1, 4.1)
        buildings.face(block, view, wall, "ashlar", tone, holes=[gap], light=(-1.2, 0.8, 3.4, 2.6))
    block.wash(rect(0, 985, 700, 1200), 0.03, across((20, 1), (170, 0), (560, 0), (690, 1)))

    m, coat = Model(), Stuff(0.3, 70, rough=0.2)
    pose = Pose(
        lean=-3,
        nod=-6,
        wrists=((-52, 112, 14), (40, 122, 14)),
        hands=("gripping", "gripping"),
        twists=(70, 0),
        ankles=((-13, 6, 3), (13, 6, 0)),
    )
    body = figure(m.at(yaw=-8), pose, Face(4, 7, grief=1, mouth=0.1), coat, hem=14, rags=8, cloak=True)
    helm, steel = body.head.at((0, -0.4, 0), 1.22, pitch=-8, roll=9), Stuff(0.42, 10, rough=0.2, gloss=1)
    helm.ball((0, 7, 0), (12, 11.5, 12.5), steel)
    helm.drape([(0, 4, 0, 12, 12.5), (0, -2.4, 0, 21, 19)], steel, 0)
    helm.rod(curved([(0, 5, 12.5), (0, 15, 9), (0, 19, 0)]), 1, steel)
    lantern(m.at(body.grip(0), 1.2), Stuff(0.9, tallow=1, glow=0.9))
    stand = Stand(300, 1045, 3.2)
    x, y, _ = stand.pixel(body.grip(1))
    lx, ly, _ = stand.pixel(body.grip(0))
    block.wash(block.whole, 0.03, spot(lx - 20, ly + 70, 85, 150) * 1.1)
    shaft = line([(0, 308), (0, -330)], 10)
    blade = blob(
        "0,-455! 11,-375 6,-350! 30,-352 72,-385! 84,-325 70,-262! "
        "32,-300 4,-296! -4,-320! -52,-322! -6,-350! -11,-375"
    )
    block.fill((shaft | blade).at(x, y, 0.92, 4), 0.03)
    block.wash(stroke("68,-368 77,-325 66,-280", 5).at(x, y, 0.92, 4), 0.7)
    block.lamps, block.ambient = [Lamp(lx, ly + 70, 170, 230, 1.7), daylight(0.6, 0.3, 0.8, 0.55)], 0.06
    cast_shadow(block, carve(block, m, stand, rim=0.2), 1040, -0.4, -0.4)
    father = Model()
    figure(
        father.at(yaw=205),
        replace(POSES["standing"], cock=14),
        Face(7, 40, True, death=0.3, beard=8),
        DARK_WOOL,
    )
    block.lamps, block.ambient = [daylight(-1, -0.7, -0.15, 1.2)], 0.04
    carve(block, father, Stand(590, 2000, 6.6), rim=0.4)
    weather.snowfall(block, 260)
