"""One of the Brethren, close and from behind, lays the scourge over his shoulder."""

import random

from woodcuts.chiaroscuro import weather
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand
from woodcuts.fields import down
from woodcuts.geometry import curve
from woodcuts.scenes.lych._placing import place_crow
from woodcuts.scenes.lych._relief import cloth, cord, place_hand, relief
from woodcuts.shapes import blob, limb, line, oval, stroke, strokes, union


def cut(block: Block) -> None:
    x: float
    y: float
    weather.sky(block, 620, 0.75, 1.1, 0.25, seed=31)
    hood = blob("0,-300! 22,-160 48,-30 85,40 110,500! -110,500! -85,40 -48,-30 -22,-160")
    for x, y, size, turn, tone in (
        (150, 560, 0.5, 4, 0.5),
        (600, 540, 0.55, -4, 0.5),
        (50, 570, 0.8, 7, 0.06),
        (670, 560, 0.85, -8, 0.06),
    ):
        block.fill(hood.at(x, y, size, turn), tone, 90)
        block.fill(oval(16, -50, 9, 2.5, -15).paired().at(x, y, size, turn), 0.6)
    block.wash(block.whole, 0, down((560, 0), (680, 1)))
    block.fill(
        line("370,212 710,180", 20).ragged(2, 20)
        | line("668,60 676,520", 24)
        | strokes("560,195 566,270 556,340; 590,195 586,250 594,300", 9),
        0.02,
    )
    for x, y, attitude in ((415, 200, "hunched"), (515, 191, "watching"), (610, 182, "watching")):
        place_crow(block, x, y, 3.1, attitude, True)
    light = (-1, -0.55, 0.55)
    arms = limb("160,665 100,780 72,900 60,1000 62,1150", 120, 92, 62, 72, 42) | limb(
        "490,650 580,615 640,560", 120, 96, 66
    )
    relief(block, limb("640,560 570,480 500,440", 76, 66, 44), 0.6, light)
    back = blob(
        "270,520 190,585 120,630 125,720 170,820 205,950 190,1100! 480,1100! 470,950 510,820 "
        "545,710 550,610 470,570 390,515"
    )
    blades = blob("190,650 285,650 280,740 245,810! 195,740") | blob(
        "385,640 490,620 490,720 440,785! 395,720"
    )
    ribs = union(
        stroke([(335 + s * 35, y), (335 + s * 100, y + 22), (335 + s * 165, y + 70)], 17)
        for s in (-1, 1)
        for y in range(790, 950, 38)
    )
    spine = union(oval(328 + (y - 560) / 50, y, 10, 11) for y in range(580, 1040, 32))
    bumps = [
        (blades, 30, 9),
        (ribs, 10, 5),
        (limb("328,580 334,800 338,1080", 50, 44), -18, 12),
        (spine, 7, 4),
    ]
    relief(block, back | arms, down((850, 1.05), (1150, 0.5)), light, bumps, angle=10, rough=0.2)
    rng = random.Random(5)
    for i in range(15):
        x, y = rng.uniform(240, 420), 660 + i * 22
        weal = (
            stroke([(-120, 8), (0, -8), (120, 8)], rng.uniform(5, 13))
            .at(x, y, rng.uniform(0.6, 1.1), rng.gauss(-38 if i % 3 else 34, 7))
            .ragged(1.5, 7)
            & back
        )
        block.wash(weal.moved(2, 5) & back, 1, 0.6)
        block.fill(weal | stroke([(x, y - 4), (x + 2, y + 30), (x, y + rng.uniform(50, 110))], 4.5), 0)
    cloth(
        block,
        blob("165,1050! 330,1085 500,1045! 570,1210! 110,1210!"),
        0.2,
        "220,1070 170,1220; 300,1090 280,1220; 390,1090 410,1220; 460,1070 520,1220",
    )
    cord(block, "175,1055 330,1088 495,1050", 17, 0.6)
    cloth(
        block,
        blob(
            "175,45! 262,200 370,370 405,470 455,570! 390,580 325,625! 260,590 190,595! 222,480 "
            "208,340 195,180"
        ),
        0.2,
        "190,110 240,360 235,590; 220,180 300,400 320,610; 300,300 370,470 410,570",
    )
    block.lamps, block.ambient = [daylight(*light, 1)], 0.1
    block.fill(limb("440,350 480,500", 17, 19), 0.02)
    place_hand(block, Stand(525, 452, 8.5), "fist", (-1, 0.3, 0), (0, 0.2, 1), arm=(0, -3, 0))
    for path in ("478,500 470,600 430,720", "478,500 495,610 485,760", "478,500 520,600 535,720"):
        cord(block, path, 8, 0.5)
        block.fill(union(oval(x, y, 10) for x, y in curve(path)[[-1]]), 0)
