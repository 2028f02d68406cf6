"""The bog gives back a man whom it was paid with."""

import numpy as np

from woodcuts.chiaroscuro import land, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import Model, Stuff, curved
from woodcuts.fields import across, contours, down, noise, spot
from woodcuts.geometry import curve
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, union


def cut(block: Block) -> None:
    weather.night(block, 470, 110, 3)
    for start, hem in (
        (-10, "-10,250 120,290 260,200 380,215 520,120 710,150"),
        (250, "250,330 400,345 540,285 710,300"),
    ):
        above = contours(hem).through((-190, 0), (-60, 0.45), (-8, 1.1), (4, 0))
        veil = (
            above
            * (noise(9, 500, 2) * 0.45 + noise(70, 500, 4) * 0.3 + 0.7)
            * across((start - 30, 0), (start + 110, 1))
        )
        block.gild(rect(0, 0, 700, 360), veil)
    block.phase[:360] = block.x[:360] / 6
    land.fell(block, "-10,420 180,395 400,425 710,400", 0.1, 0.3, 50, seed=2)
    land.moor(block, land.View(440, 1.2), 0.75, 0.95, seed=3)
    lip = "-10,610 150,570 420,540 710,505"
    bank = poly([*curve(lip), (710, 1210), (-10, 1210)]).ragged(9, 16)
    block.fill(bank, clouds(200, 16, 3) * 0.08 + down((520, 0.02), (760, 0.2), (1100, 0.08)), -6, bold=True)
    block.wash(bank, 0.42, spot(600, 850, 150, 260) * (noise(200, 12) * 0.4 + 0.7))
    rng = np.random.default_rng(3)
    slices = [
        stroke([(x + rng.normal(0, 5), y - x * 0.12), (x - 6, y + 118 - x * 0.12)], 4)
        for y in range(660, 1100, 125)
        for x in range(20, 700, 52)
    ]
    block.wash(union(slices), 0.45, noise(160) * 0.5 + 0.5)
    block.fill(blob("-10,1110! 200,1120 450,1065 710,1040! 710,1210! -10,1210!"), noise(120, 8) * 0.2 + 0.45)
    block.fill(
        limb("595,535 612,350", 11) | limb("586,348 640,354", 11) | poly("580,445 622,448 614,535 574,535"),
        0.02,
    )
    ledges = union(line([(-10, y), (710, y - 86)], 5) for y in range(660, 1100, 125)).ragged(3, 14)
    block.wash(ledges, 0.02)
    block.wash(ledges.moved(0, -5), 0.6, noise(70, 30) * 0.6 + 0.3)
    block.wash(block.whole, 0, spot(250, 800, 330, 190) * 1.5)

    leather = Stuff(0.6, -30, 0.6, gloss=0.9)
    block.lamps, block.ambient = [daylight(0.25, -0.75, 0.8, 1.15)], 0.04
    m = Model()
    m.rod([(-8, -3, -4), (-22, -4, -6)], (4.4, 5.5), leather)
    m.rod([(-21, 7, -4), (-23, -12, -2)], 5, leather, 2)
    for i in range(3):
        m.rod(curved([(-19 - i * 3, 7, 0), (-20 - i * 3, -2, 2), (-19 - i * 3, -10, 2)]), 0.9, leather, 0.6)
    stand = Stand(440, 715, 17)
    carve(block, m, stand, fade=across((10, 0.9), (170, 0)))
    m = Model()
    top = m.at(roll=74).at(yaw=14, pitch=-4)
    head(
        top,
        Face(9, 85, True, 1.1, eyes=0, grief=0.3, smile=0.4, hair="bald", skin=leather, nose=0.8, width=-1),
    )
    top.ball((0, 7, -2), (7.8, 7.6, 9.2), Stuff(0.28, 20, 0.8))
    top.mark("-4,6 -2,4.6 -2.4,3", 0.9, 0, 0.5)
    carve(block, m, stand, rim=0.15)
    m = Model()
    hand(m.aimed((0, 0, 0), (1, -0.45, 0.1), (0, 0.5, 1)), "clawing", "old", leather, arm=(-3, -16, -3))
    carve(block, m, Stand(300, 1015, 15), fade=across((40, 1), (170, 0)))
    for path in (
        "196,668 222,740 236,810 226,862",
        "170,676 196,748 210,816 204,866",
        "220,850 260,920 420,960 590,1010 620,1100 500,1150 470,1095 590,1075 710,1120",
    ):
        block.fill(limb(path, 29), 0)
        twist = curve(path, steps=40)
        along = np.cumsum(np.hypot(*np.gradient(twist, axis=0).T))
        plies = twist[np.searchsorted(along, np.arange(0, along[-1], 15))]
        turns = np.degrees(np.arctan2(*np.gradient(plies, axis=0).T[::-1])) + 48
        block.fill(union(oval(x, y, 15, 4.6, turn) for (x, y), turn in zip(plies, turns, strict=True)), 0.85)
