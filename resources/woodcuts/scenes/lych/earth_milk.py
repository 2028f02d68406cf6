"""Under a churchyard the rock hangs down in an udder, and a hand milks it."""

import random

from woodcuts.chiaroscuro import weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand
from woodcuts.chiaroscuro.model import Stuff
from woodcuts.fields import down, spot
from woodcuts.scenes.lych._multitudes import shard
from woodcuts.scenes.lych._placing import place_hare
from woodcuts.scenes.lych._relief import cloth, place_hand, relief, stain
from woodcuts.shapes import blob, limb, line, oval, poly, stroke, strokes, union


def cut(block: Block) -> None:
    x: float
    y: float
    weather.sky(block, 220, 0.6, 1, 0.3, seed=3)
    block.fill(
        blob("-10,215! 330,170 710,205! 710,1210! -10,1210!").ragged(4, 8),
        spot(350, 800, 260, 300) * (clouds(50, 260) * 0.1 + 0.17),
        90,
    )
    for x, y, size, turn in (
        (110, 205, 0.9, -14),
        (250, 182, 1.2, -5),
        (420, 180, 0.8, 8),
        (580, 198, 1.1, 15),
    ):
        block.fill((line("0,0 0,-100", 14) | line("-30,-68 30,-68", 13)).at(x, y, size, turn), 0.02)
    light = (-0.9, 0.15, 0.75)
    for path in ("290,600 285,700 280,775", "540,560 572,650 592,725"):
        relief(block, limb(path, 80, 52, 36), 0.5, light, rough=0.4)
    bag = blob("60,240! 350,215 650,240! 640,400 590,540 480,630 345,610! 220,635 110,550 62,400")
    teats = limb("195,580 172,700 160,810", 110, 62, 44) | limb("440,580 445,720 446,900", 115, 62, 42)
    rng, branches = random.Random(7), []
    for x in (140, 220, 290, 400, 470, 560):
        run = [(x + rng.gauss(0, 15), y) for y in range(250, 600, 48)]
        branches += [stroke(run, 10)] + [
            stroke([(u, v), (u + s * 0.6, v + 15), (u + s * 0.7, v + 45), (u + s, v + 70)], 6)
            for u, v in run[1:6]
            for s in [rng.uniform(-60, 60)]
        ]
    veins = union(branches) & bag
    creases = strokes(
        "140,700 172,708 205,700; 138,735 168,742 198,736; 138,768 162,774 190,770; 410,680 445,690 480,680",
        6,
    )
    relief(
        block,
        bag | teats,
        down((230, 0.1), (420, 1.05)),
        light,
        [(veins, 6, 3), (stroke("335,300 338,480 345,640", 40), -40, 14), (creases, -4, 2)],
        rough=0.9,
        gloss=0.2,
    )
    block.wash(veins.grown(-1), 0.3, 0.6)
    rng = random.Random(4)
    for _ in range(110):
        x = rng.uniform(0, 700)
        y = 235 + rng.random() * (50 + (abs(x - 350) / 350) ** 5 * 650)
        shard(block, x, y, rng.uniform(20, 48), rng.uniform(0.1, 0.45), rng.gauss(0, 18), rng)
    block.lamps, block.ambient = [daylight(-0.7, -0.5, 0.8, 1)], 0.08
    place_hand(
        block,
        Stand(555, 812, 13),
        "gripping",
        (-1, 0.1, 0),
        (0.1, 0, 1),
        "old",
        flip=True,
        skin=Stuff(0.95, rough=0.3),
    )
    cloth(block, poly("615,770 720,770 720,920 605,875"), 0.3, "640,790 720,810; 630,840 720,880")
    stain(block, spot(450, 1100, 185, 62) * 1.2)
    block.wash(
        stroke("446,905 447,1000 446,1095", 9)
        | blob("160,842! 168,872 160,882 152,872")
        | oval(280, 830, 5, 9),
        1,
    )
    place_hare(block, 125, 1150, 3.2, "sitting")
