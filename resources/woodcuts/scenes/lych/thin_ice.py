"""The tarn cut through: a walker on the ice, the dead along its underside, and a horse on the bottom."""

from dataclasses import replace

import numpy as np

from woodcuts.chiaroscuro import beasts, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import POSES, figure
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import DARK_WOOL, LINEN, Model, Stuff
from woodcuts.fields import across, down, lines, noise, spot
from woodcuts.shapes import blob, line, oval, poly, rect, ring, stroke, union


def cut(block: Block) -> None:
    weather.sky(block, 300, 0.3, 0.7, 0.4, seed=11)
    block.wash(block.whole, 0, spot(540, 110, 190, 130))
    block.gild(oval(540, 118, 60), noise(300, 9).through((0.35, 1), (0.6, 0.4)))
    block.fill(rect(0, 290, 700, 1200), down((290, 0.2), (560, 0.02)), lines(0) + noise(160, 60) * 12)
    shaft = poly("385,300 500,300 640,1120 110,1120")
    block.wash(shaft, 0.5, down((300, 0.95), (800, 0.3), (1120, 0.15)) * (noise(22, 700) * 0.4 + 0.9), soft=9)
    block.fill(
        blob("-20,1110! 200,1075 480,1085 720,1060! 720,1220! -20,1220!"), spot(370, 1110, 380, 80) * 0.5
    )
    _parish(block)
    _drowned(block)
    _ice(block)
    m = Model()
    figure(m.at(yaw=80), "walking", cloth=DARK_WOOL, cloak=True, wind=22, seed=3)
    block.lamps, block.ambient = [daylight(1, -0.4, -0.2, 0.7)], 0.02
    carve(block, m, Stand(235, 284, 1.25))


def _parish(block: Block) -> None:
    """They lie face up, and feel along the ice."""
    block.lamps, block.ambient = [daylight(0.2, -0.7, 0.8, 1.1)], 0.12
    pose = replace(POSES["lying"], wrists=((-18, 150, 36), (18, 124, 40)), hands=("open", "open"), turn=0)
    for seed, (x, y, side) in enumerate(((35, 440, 1), (790, 425, -1))):
        m = Model()
        face = Face(40 + seed, 50, death=0.4, mouth=0.5, hair="bald")
        figure(m.at(roll=side * 84).at(yaw=-side * 70), pose, face, LINEN, wind=14, rags=14, seed=seed)
        carve(block, m, Stand(x, y, 1.7))


def _drowned(block: Block) -> None:
    """The horse stands under the hole, with its mane and reins afloat."""
    rng, m = np.random.default_rng(5), Model()
    head = beasts.beast(m.at(yaw=-8), "horse", Stuff(0.9, 60, 0.35, 0.6), gaunt=0.5, neck=52, nod=38, jaw=0)
    stand = Stand(205, 1170, 2.85)
    x, y, _ = stand.pixel(head.where())
    roots = np.linspace((x - 4, y), (290, 770), 110)
    hair = [
        stroke([(u - k * lean + np.sin(k * 1.1 + v / 60) * 13, v - k * rise + 14) for k in range(8)], 2.6)
        for (u, v), (lean, rise) in zip(roots, rng.uniform((6, 10), (20, 28), (110, 2)), strict=True)
    ]
    block.wash(union(hair), 0.75)
    block.lamps, block.ambient = [daylight(0.4, -1, 0.45, 1.25)], 0.04
    carve(block, m, stand, rim=0.15, fade=across((0, 0.6), (220, 0)))
    m = Model()
    pose = replace(POSES["standing"], nod=-35, wrists=((-20, 150, 40), (26, 120, 30)), hands=("fist", "limp"))
    mail = Stuff(0.6, 10, rough=0.9)
    body = figure(m.at(yaw=-55), pose, Face(8, 40, True, death=0.4, wear="coif", cloth=mail), mail, hem=55)
    stand = Stand(615, 1175, 2.2)
    carve(block, m, stand, rim=0.2)
    u, v, _ = stand.pixel(body.grip())
    block.wash(stroke([(u, v), (u + 45, v - 70), (x + 95, y + 105)], 5), 0.9)
    weed = [
        stroke([(root + np.sin(k * 1.4 + root) * 10, 1215 - k * rise) for k in range(6)], 11)
        for root, rise in rng.uniform((0, 14), (700, 40), (46, 2))
    ]
    block.fill(union(weed), 0)
    rising = zip(np.linspace(y - 30, 350, 12), rng.uniform(4, 11, 12), strict=True)
    block.wash(union(ring(450 + (v - 350) * 0.2 + rng.normal(0, 14), v, r) for v, r in rising), 0.95)


def _ice(block: Block) -> None:
    sheet = poly("-10,278 395,282 372,300 402,312 380,334 200,346 -10,356") | poly(
        "710,274 490,282 512,298 486,314 506,332 710,346"
    )
    block.fill(sheet.grown(4), 0)
    block.fill(sheet.ragged(2, 14), clouds(90, 14) * 0.08 + 0.92)
    block.fill(rect(390, 284, 496, 290), 0.9)
    cracks = ("250,280 240,300 258,318 246,346", "240,300 205,312 180,346", "258,318 305,308 335,336")
    block.fill(union(line(crack, 4) for crack in cracks), 0)
