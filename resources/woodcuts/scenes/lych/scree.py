"""A laced boot stands wedged in the scree, with the shin still in it."""

import random

from woodcuts.chiaroscuro import land, weather
from woodcuts.chiaroscuro.block import Block, clouds
from woodcuts.fields import spot
from woodcuts.scenes.lych._multitudes import shard
from woodcuts.scenes.lych._placing import place_crow
from woodcuts.scenes.lych._relief import relief
from woodcuts.shapes import Shape, blob, limb, oval, poly, strokes


def cut(block: Block) -> None:
    rng = random.Random(8)
    weather.sky(block, 700, 0.7, 1.1, 0.3, seed=12)
    land.fell(block, "300,720 520,600 710,540", 0.45, 0.7, 140, snow=0.4)
    slope = poly("-10,130 60,200 90,330 710,850 710,1210 -10,1210").ragged(7, 14)
    block.fill(slope, clouds(40) * 0.12 + 0.2, 40, bold=True)
    for x, y in sorted(slope.scatter(24), key=lambda p: p[1]):
        depth = y - 260 - x * 0.83
        if depth < 330:
            shard(block, x, y, 8 + max(depth, 0) / 14, rng.uniform(0.3, 0.9), rng.gauss(35, 25), rng)
    for x, y in sorted(slope.scatter(75), key=lambda p: p[1]):
        if y - x * 0.83 > 560:
            shard(block, x, y, rng.uniform(45, 80), rng.uniform(0.5, 0.95), rng.gauss(35, 25), rng)
    block.wash(slope, 0.9, spot(400, 850, 300, 260) * 0.55)
    block.wash(slope, 0, spot(0, 250, 150, 260))

    def put(shape: Shape) -> Shape:
        return shape.at(300, 1040, 1, 9)

    light = (-1, -0.6, 0.5)
    for bone in (
        limb("-30,-440 -34,-560 -40,-640", 52, 44, 50)
        & poly("-99,-400 -70,-640 -52,-615 -40,-640 -26,-600 -14,-622 20,-400"),
        limb("22,-440 30,-540 46,-590", 24, 20, 3),
    ):
        block.fill(put(bone).grown(5), 0)
        relief(block, put(bone), 1.1, light, angle=90, rough=0.4, edge=0, ambient=0.25)
    boot = blob(
        "-105,-480! -50,-455 10,-470 92,-490! 80,-330 92,-220 180,-150 300,-110 345,-55 320,-10! "
        "60,0! 10,-18! 0,6! -112,6! -122,-90 -92,-220 -96,-350"
    )
    boot = boot.ragged(3, 22) - poly("-70,-490 -48,-415 -30,-490") - poly("10,-490 22,-440 45,-490")
    creases = strokes(
        (
            "-95,-250 -20,-215 60,-235; -100,-195 -30,-165 50,-185; -90,-320 -30,-300 40,-320; "
            "170,-150 160,-100 175,-50; 215,-135 205,-95 220,-50"
        ),
        16,
    )
    block.fill(put(boot).grown(5), 0.9)
    relief(block, put(boot), 0.24, light, [(put(creases), 20, 5)], rough=1.3, gloss=0.3)
    block.wash(put(strokes("-116,-34 60,-36 335,-42; -100,-440 -10,-425 88,-452", 5)), 0.65)
    for x, y in ((46, -380), (48, -315), (56, -245)):
        block.wash(put((strokes("-30,0 30,42; 30,-4 -26,46", 5) | oval(-30, 0, 6)).moved(x, y)), 0.95)
    block.wash(put(strokes("20,-380 -30,-350 -45,-270 -20,-200", 5)), 0.95)
    for top, side in (
        ("-20,900 120,860 250,1040 130,1090 -20,1040", "-20,1040 130,1090 250,1040 290,1210 -20,1210"),
        (
            "300,1080 440,1020 560,1040 720,900 720,1090 480,1130",
            "300,1080 480,1130 720,1090 720,1210 260,1210",
        ),
    ):
        block.fill((poly(top) | poly(side)).grown(4), 0)
        block.fill(poly(top).ragged(2, 20), clouds(120, 30) * 0.25 + 0.62, 35, bold=True)
        block.fill(poly(side), clouds(30, 120) * 0.12 + 0.12, 80, bold=True)
    block.fill(
        limb("710,330 600,300 480,310 440,290", 18, 13, 9, 4) | limb("680,320 640,200 560,170", 12, 9, 4),
        0.02,
    )
    place_crow(block, 362, 412, 4.4, "pecking", True)
    place_crow(block, 560, 298, 3.2, "hunched", True)
    place_crow(block, 595, 176, 3.2, "watching", True)
