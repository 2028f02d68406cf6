"""A living eye looks out of rusted mail, through which a bramble has grown."""

import random

import numpy as np

from woodcuts.chiaroscuro import land, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand
from woodcuts.chiaroscuro.heads import Face
from woodcuts.fields import spot
from woodcuts.geometry import curve
from woodcuts.scenes.lych._relief import place_hand, place_head, relief
from woodcuts.shapes import Shape, blob, limb, oval, poly, ring, stroke, strokes, union


def _bramble(block: Block, path: str, seed: int) -> None:
    rng, run = random.Random(seed), curve(path)
    thorns = [poly("-7,0 7,0 9,-25").at(x, y, 1, rng.uniform(0, 360)) for x, y in run[::2]]
    stem = union([limb(path, 17, 13, 6), *thorns])
    block.fill(stem.grown(2), 0.85)
    block.fill(stem, 0)
    for x, y in run[len(run) // 3 :: max(1, len(run) // 3)]:
        turn = rng.uniform(0, 360)
        for spread in (-65, 65, 0):
            leaf = blob("0,0! 20,-28 16,-56 0,-78! -16,-56 -20,-28").ragged(3, 5).at(x, y, 0.8, turn + spread)
            block.fill(leaf.grown(3), 0.52)
            block.fill(leaf.grown(1), 0)
            relief(block, leaf, 0.26, (-0.5, -0.5, 1), edge=0)
            block.wash(
                strokes("0,-4 0,-70; 0,-20 13,-38; 0,-20 -13,-38; 0,-38 10,-54; 0,-38 -10,-54", 2.5).at(
                    x, y, 0.8, turn + spread
                ),
                0,
            )


def _mail(block: Block, shape: Shape, tone: float) -> None:
    relief(block, shape, tone, (-1, -0.5, 0.6), rough=0.6)
    u, v = block.x / 17, (block.y + (block.x - 370) ** 2 / 900) / 13
    link = np.hypot((u + np.floor(v) / 2) % 1 - 0.5, (v % 1 - 0.3) * 0.75)
    window, alpha = block.cover(shape)
    block.tone[window] *= 1 - alpha * np.clip(np.abs(link - 0.4) * 9 - 0.7, 0, 1)[window]


def cut(block: Block) -> None:
    weather.sky(block, 760, 0.6, 1.1, 0.35, seed=17)
    land.moor(block, land.View(760, 1), 0.25, 0.02)
    relief(block, blob("380,900! 400,330 540,190 720,230! 720,900!").ragged(4, 20), 0.3, rough=1.5)
    _mail(block, blob("230,680 110,790 50,950 40,1220! 730,1220! 730,800 560,690"), 0.6)
    _mail(block, blob("190,380! 540,330! 580,560 640,760 520,860 350,880 190,810 205,620"), 1)
    block.fill(oval(352, 470, 142, 150), 0)
    block.lamps, block.ambient = [daylight(-1, 0.1, 0.8, 1.25)], 0.06
    place_head(
        block, 378, 455, 19, Face(12, 50, True, 0.8, eyes=1, gaze=0.5, grief=1.3, hair="bald"), -10, 0, -8
    )
    _mail(block, blob("195,470! 270,560 370,560 470,525 545,410! 570,600 490,730 370,770 240,700"), 1.15)
    light = (-1, -0.5, 0.5)
    relief(
        block,
        blob("178,410! 185,280 240,160 315,70! 420,140 510,240 548,358! 360,365"),
        clouds(50, 80) * 0.2 + 0.33,
        light,
        [(stroke("315,70 325,220 345,380", 30), 14, 5)],
        rough=0.6,
        gloss=0.7,
    )
    relief(
        block,
        limb("185,398 350,368 540,350", 42, 44, 40) | poly("322,370 366,366 378,535 358,552 338,538"),
        0.4,
        light,
        rough=0.5,
        gloss=0.6,
    )
    block.wash(union(oval(x, 398 - (x - 185) * 0.145, 5) for x in range(205, 540, 42)), 1)
    _bramble(block, "470,780 600,620 610,400 500,230 330,190 160,130 70,200", 2)
    _bramble(block, "330,1220 520,1060 560,900 400,790 170,760 80,600 110,450", 5)
    block.wash(block.whole, 0, spot(220, 1030, 220, 130) * 1.6)
    block.lamps = [daylight(-0.6, -0.8, 0.7, 1)]
    place_hand(block, Stand(390, 1090, 15), "shielding", (-1, 0.12, 0), (0, -0.5, -0.9), "old", flip=True)
    _mail(block, poly("400,1045 720,1050 720,1210 400,1150"), 0.7)
    for x, y in ((315, 1075), (250, 1068), (284, 1040)):
        block.fill(oval(x, y + 2, 39, 29), 0)
        block.gild(oval(x, y, 36, 25))
        block.wash(ring(x, y, 29, 19, 2), 0)
        block.fill(strokes("-17,0 17,0; 0,-15 0,15", 4).at(x, y, turn=x), 0)
