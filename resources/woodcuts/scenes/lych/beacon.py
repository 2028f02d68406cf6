"""A beacon burns on a peak, and the dead of three dales climb to it in threads."""

import numpy as np

from woodcuts.chiaroscuro import land, signs, weather
from woodcuts.chiaroscuro.block import Block, clouds
from woodcuts.fields import down, noise, spot
from woodcuts.geometry import curve
from woodcuts.scenes.lych._mourners import blaze
from woodcuts.shapes import blob, line, oval, poly, stroke, union


def cut(block: Block) -> None:
    weather.night(block, 620, 60, seed=8)
    signs.glow(block, 420, 210, 210, 0.36)
    land.fell(block, "-10,560 120,500 260,560 520,600 620,520 710,540", 0.25, 0.55, 140, snow=0.4, seed=3)
    weather.fog(block, 690, 60, 0.7)
    land.fell(
        block,
        "-10,860 90,770 150,660 240,630 290,520 345,480 372,392 465,385 490,470 550,500 590,620 710,690",
        0.03,
        0.16,
        700,
        crag=2.6,
        seed=6,
    )
    block.wash(
        poly("385,392 460,392 560,560 430,700 290,520"),
        0.4,
        spot(420, 390, 110, 120) * clouds(25, 50).through((-0.2, 0), (0.3, 1)),
    )
    rng = np.random.default_rng(2)
    for path in (
        "415,415 360,480 390,560 250,660 200,790 40,900 -20,960",
        "440,415 490,520 460,610 600,720 590,830 720,930",
        "425,420 430,520 350,690 470,820 300,960 380,1090 200,1230",
    ):
        for x, y in curve(path, steps=22):
            for _ in range(1 + (y > 700)):
                size = 7 + (y - 400) ** 2 / 8500 + (y - 400) / 60
                px, py = x + rng.normal(0, size * 0.5), y + rng.normal(0, 3)
                a, b, c = rng.normal(0, 3, 3)
                body = blob(
                    f"-10,0! {a - 12},-30 -15,-52 {b - 12},-74 {b - 3},-81 {b + 5},-80 "
                    f"{b + 12},{c - 72} 15,-48 {a + 10},-28 9,0! 1,-14!"
                )
                body |= oval(b * 2 + c, -88 + abs(c), 6.5, 8.5, c * 8)
                shape = body.at(px, py, size / 100 * rng.uniform(0.65, 1.15), rng.normal(0, 7))
                block.fill(shape.grown(1.2), 0)
                block.fill(
                    shape,
                    down((py - size, 1), (py - size * 0.6, rng.uniform(0.3, 0.7)), (py, 0.05))
                    + noise(3, 30) * 0.2,
                    85,
                    pitch=3.5,
                )
    blaze(block, 422, 250, 64, 240, -170, 5)
    blaze(block, 422, 255, 58, 150, -50, 6)
    block.gild(oval(422, 240, 60, 54), noise(12) * 0.6 + 0.8)
    weather.fog(block, 830, 30, 0.4, 0.45, seed=4)
    bars = union(
        stroke([(422 + x * 0.4, 300), (422 + x * 0.9, 262), (422 + x * 1.05, 195)], 8)
        for x in range(-66, 67, 22)
    )
    block.fill(
        bars
        | line("355,232 489,232", 6)
        | line("372,272 472,272", 6)
        | line("422,290 422,392", 15)
        | line("375,392 415,300", 6),
        0,
    )
    for x, y, span, turn in ((140, 270, 115, 60), (600, 170, 98, -60), (240, 410, 86, 40)):
        signs.moth(block, x, y, span, turn)
