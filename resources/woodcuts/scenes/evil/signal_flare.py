"""A flare is held up, and the field is full of them."""

import random

from woodcuts.fields import noise, spot
from woodcuts.parts import (
    fire,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, rect, strokes


def cut(plate: Plate) -> None:
    plate.flat(
        plate.whole,
        spot(300, 220, 440, 300) * 1.15 + 0.1 + noise(130, 30, seed=5) * 0.2,
        -8,
        pitch=9,
        red=True,
    )
    rng = random.Random(7)
    for y, size in ((282, 9), (304, 13), (340, 19), (398, 27), (490, 38)):
        for i in range(int(660 / size / 3.1) + 1):
            p = plate.at(
                i * size * 3.1 + rng.uniform(-0.6, 0.6) * size,
                y + rng.uniform(-0.5, 0.5) * size,
                size / 20,
                rng.uniform(-14, 14),
            )
            body = blob("0,-27 17,-16 16,10 10,26! 34,38 44,150! -44,150! -34,38 -10,26! -16,10 -17,-16")
            p.red(body.grown(2.2))
            p.black(body)
            p.white(oval(-7.5, -2, 4.4, 3.2, 20) | oval(7.5, -2, 4.4, 3.2, -20))
    fire.smoke(plate, "340,150 420,104 510,84 640,30", 50, 170, 0.9, seed=3)
    p = plate.at(286, 330, 1, 12)
    p.solid(rect(-25, -112, 25, 170), 0.9, 90, edge=5, halo=4, red=True, contrast=0.7)
    p.white(rect(-25, -70, 25, -24), edge=4)
    p.black(
        strokes("-24,-34 24,-58; -24,-52 10,-70; -4,-26 24,-42", 8)
        | rect(-28, -124, 28, -98)
        | rect(-28, 152, 28, 176)
    )
    p.white(
        blob(
            "-24,-112! -70,-132! -44,-146! -84,-196! -36,-182! -34,-246! -6,-206! 22,-268!"
            " 28,-202! 76,-220! 50,-170! 88,-150! 44,-138! 24,-112!"
        ),
        edge=4,
    )
    p.red(blob("-12,-116! -20,-150 -2,-196! 6,-166 24,-178! 22,-142 12,-116!"))
    p.white(
        strokes(
            "-90,-140 -124,-130 -150,-96; -96,-196 -130,-206 -164,-190; 94,-130 120,-110"
            " 132,-76; -60,-110 -78,-90 -84,-60; 66,-110 78,-90 80,-64",
            7,
        )
    )
    p.solid(
        limb("44,90 96,170 170,330", 78, 70, 90) | blob("10,10 56,10 88,56 84,120 20,120"),
        0.95,
        20,
        edge=4,
        halo=3,
    )
    for i in range(4):
        p.solid(
            limb([(22, 40 + i * 25), (-14, 32 + i * 26), (-34 + i, 38 + i * 26)], 27, 30, 26),
            1,
            80,
            edge=3.5,
            halo=0,
            contrast=0.6,
        )
    p.solid(limb("62,54 36,14 -8,6", 42, 32, 26), 1, 80, edge=3.5, halo=0, contrast=0.6)
    p.solid(blob("44,186! 134,138! 190,220 240,330! 100,360! 76,260"), 0.2, 40, folds=30, hang=160, halo=4)
