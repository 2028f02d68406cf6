"""A post mill turns in a dead calm, under lightning."""

import numpy as np

from woodcuts.chiaroscuro import land, weather
from woodcuts.chiaroscuro.block import Block, clouds
from woodcuts.fields import Field, noise, spot
from woodcuts.geometry import curve
from woodcuts.scenes.lych._placing import FRONT_LIT_CROW, place_crow
from woodcuts.shapes import blob, line, oval, poly, ring, stroke, union


def cut(block: Block) -> None:
    weather.storm(block, 1080, (420, 620), seed=12)
    block.wash(block.whole, 0.88, spot(400, 760, 480, 360) * (clouds(260, 110, 6) * 0.35 + 0.95))
    block.wash(block.whole, 0.02, spot(70, 150, 200, 300) * 1.4)
    bolt = "150,0 105,90 140,125 80,230 112,262 55,390 72,420 40,540"
    rng = np.random.default_rng(4)
    for course, width in (
        (bolt, 12),
        ("140,125 200,170 215,225 275,250", 7),
        ("80,230 45,260 25,330", 6),
        ("125,50 210,60 290,130", 5),
    ):
        path = curve(course, steps=4)
        path += rng.normal(0, 5, path.shape)
        block.gild(
            union(line(path[i : i + 2], width * (1 - 0.8 * i / len(path))) for i in range(len(path) - 1))
        )
    land.fell(block, "-10,1060 200,1075 450,1010 710,1030", 0.04, 0.02, 200, seed=2)
    trestle = (
        line("450,820 450,1030", 42) | line("300,1030 450,860 610,1030", 22) | line("285,1022 625,1022", 20)
    )
    trestle |= line("570,800 700,1030", 9) | line("605,790 730,1000", 9)
    block.fill(
        union(
            [
                trestle,
                *(line([(575 + i * 14, 810 + i * 25), (612 + i * 14, 805 + i * 24)], 6) for i in range(9)),
            ]
        ),
        0.01,
    )
    boards = Field(lambda x, y: ((y + np.abs(x - 520) * -0.16) / 21) % 1).through((0, 0), (0.15, 1), (1, 0.3))
    block.fill(
        blob("315,490! 350,400 425,345! 490,385 520,455! 535,835! 290,865!"),
        boards * 0.26 + noise(50, 4) * 0.04,
        -8,
        bold=True,
    )
    block.fill(
        blob("425,345! 520,390 580,450 600,510! 625,865! 535,835! 520,455! 490,385"),
        boards * 0.07,
        10,
        bold=True,
    )
    block.fill(poly("385,700 440,692 441,790 381,797"), 0)
    block.wash(
        union(stroke([(400 + i * 5, 790), (398 + i * 5, 900), (385 + i * 9, 1020)], 3) for i in range(6)), 0.8
    )
    for turn in (40, 130, 220, 310):
        bars = [
            line([(0, 0), (0, -470)], 15),
            line([(92, -95), (100, -465)], 6),
            line([(46, -95), (50, -465)], 3),
        ]
        bars += [line([(-14, -y), (rng.uniform(90, 112), -y)], 5) for y in range(95, 470, 31)]
        low = rng.uniform(250, 400)
        cloth = poly(
            [(5, -100), (90, -100), (94, -low), (70, 40 - low), (52, -low - 50), (30, 60 - low), (5, -low)]
        ).ragged(7, 13, turn)
        for part, tone in ((cloth, noise(14, 50, turn) * 0.2 + 0.62), (union(bars), noise(9) * 0.02)):
            block.fill(part.at(0, 0, 1, turn).scaled(0.88, 1).moved(405, 490), tone, turn + 90, bold=True)
    block.fill(oval(405, 490, 26), 0)
    block.wash(ring(405, 490, 17, 17, 3), 0.5)
    block.fill(line("-10,975 290,1000", 14) | line("45,960 40,1100", 20) | line("255,985 262,1100", 17), 0)
    place_crow(block, 90, 977, 3.4, "hunched", light=FRONT_LIT_CROW)
    place_crow(block, 235, 989, 3.2, "back", light=FRONT_LIT_CROW)
    block.wash(block.whole, 0.75, spot(420, 1040, 90, 20) * (noise(9, 4) * 0.4 + 1))
