"""The ship comes on over the moor, bows first, behind one of her dead crew."""

import random

from woodcuts.chiaroscuro import land, weather
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import BONE
from woodcuts.fields import down, noise, spot
from woodcuts.scenes.lych._multitudes import shard
from woodcuts.scenes.lych._placing import place_crow
from woodcuts.scenes.lych._relief import cloth, cord, place_hand, place_head, relief, stain
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, stroke, union


def cut(block: Block) -> None:
    weather.sky(block, 800, 0.55, 1.15, 0.4, seed=9)
    land.moor(block, land.View(800, 1.2), 0.5, 0.02, seed=8)

    def put(shape: Shape) -> Shape:
        return shape.at(400, 890, 1, 7)

    shrouds = [line([(0, -770), (side * x, -330)], 3) for side in (-1, 1) for x in (160, 195, 230)]
    sail = poly(
        "-250,-720 230,-745 245,-560 205,-470 185,-570 130,-500 90,-600 40,-520 -40,-540 "
        "-90,-610 -130,-490 -170,-580 -235,-480"
    ).ragged(7, 15)
    holes = (oval(-130, -665, 15, 34) | oval(120, -670, 20, 30)).ragged(7, 9)
    block.fill(put(sail - holes), noise(34, 400) * 0.2 + 0.32, 97, bold=True)
    block.fill(
        put(
            union(shrouds)
            | limb("0,-300 0,-850", 26, 13)
            | limb("-275,-718 0,-742 255,-748", 7, 17, 7)
            | poly("-38,-825 38,-825 24,-778 -24,-778")
        ),
        0.02,
    )
    for side, tone in ((-1, 0.5), (1, 0.14)):
        half = blob("0,-470! 110,-400 250,-360! 245,-230 180,-80 70,20! 0,30!").scaled(side, 1)
        block.fill(put(half), 0)
        for i in range(11):
            y = -455 + i * 44
            strake = (
                limb([(0, y), (side * 110, y + 68 - i * 5), (side * 260, y + 108 - i * 11)], 37, 30, 20)
                & half
            )
            block.fill(
                put(strake),
                (noise(140, 6) * 0.3 + 1) * down((430, tone * 1.2), (900, tone * 0.3)),
                side * 22,
                bold=True,
            )
            block.wash(
                put(
                    stroke([(0, y - 16), (side * 110, y + 54 - i * 5), (side * 260, y + 98 - i * 11)], 3.5)
                    & half
                ),
                tone + 0.3,
            )
    relief(block, put(limb("0,30 0,-300 -4,-540", 26, 34, 24)), 0.4, angle=90)
    block.wash(block.whole, 0, spot(400, 960, 400, 110) * 1.4)
    rng = random.Random(2)
    for _ in range(70):
        x = rng.uniform(170, 680)
        shard(
            block,
            x,
            925 - abs(x - 400) * 0.3 + rng.uniform(-22, 26),
            rng.uniform(14, 36),
            rng.uniform(0.1, 0.5),
            x,
            rng,
        )
    stain(block, spot(470, 985, 80, 26) + spot(550, 1050, 90, 36) + spot(560, 1130, 110, 34))
    place_crow(block, 185, 140, 3.1, "hunched")
    for path in ("450,500 230,700 -10,880", "452,520 600,720 720,850"):
        cord(block, path, 9)
    cloth(
        block,
        blob("-20,1210! -10,1020 80,930 220,900 330,960 380,1080 390,1210!"),
        0.33,
        "250,920 310,1050 320,1210; 60,960 30,1100 40,1210; 200,1050 220,1210; 120,1060 120,1210",
    )
    cord(block, "448,510 350,740 275,930 230,1060 170,1210", 18, 0.95)
    block.lamps, block.ambient = [daylight(-1, -0.6, 0.7, 1.2)], 0.08
    place_head(
        block, 150, 925, 10.5, Face(4, 50, True, death=0.72, mouth=0.5, hair="bald", skin=BONE), -28, 16, -10
    )
    place_hand(block, Stand(320, 1125, 10), "fist", (-1, 0.45, 0), (0, 0.2, 1), "old", flip=True)
