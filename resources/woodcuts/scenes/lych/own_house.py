"""A snug cottage under a huge moon. One line of tracks goes in."""

from dataclasses import replace

from woodcuts.chiaroscuro import land, trees, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import POSES, figure
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import DARK_WOOL, VOID, Model, Stuff
from woodcuts.fields import contours, down, noise, rings
from woodcuts.scenes.lych._trappings import tracks
from woodcuts.shapes import blob, oval, poly, rect


def cut(block: Block) -> None:
    weather.night(block, 800, 90, 5)
    halo = rings(300, 400)
    block.fill(oval(300, 400, 420), halo.through((260, 0.36), (420, 0)), halo)
    moon = oval(300, 400, 262)
    block.fill(moon, 0.12)
    block.gild(moon, clouds(120, 100, 2, 5).through((-0.2, 1), (0.5, 0.6)))
    block.wash(rect(0, 60, 700, 420), 0.05, clouds(520, 30, 4).through((0.3, 0), (0.55, 1)))
    land.fell(block, "-10,660 110,650 300,700 520,690 710,610", 0.03, 0.2, 190, seed=4)
    land.moor(block, land.View(770, 1.5), 0.5, 0.8, seed=2)
    trees.bare(block, 40, 810, 560, wind=0.45, seed=12)

    m = Model()
    house, snow = m.at(yaw=20, roll=2), Stuff(1, 8, rough=0.7, glow=0.2)
    house.ball((-150, 400, 0), (36, 120, 36), Stuff(0.2, rough=1))
    house.box((-150, 470, 0), (64, 110, 64), Stuff(0.2, rough=1), 6)
    house.box((0, 105, 0), (520, 250, 340), Stuff(0.45, 0, rough=1, glow=0.1), 40)
    house.drape(
        [(0, 160, 0, 320, 250), (0, 240, 0, 310, 225), (0, 400, 0, 190, 40)],
        Stuff(0.22, 88, streak=1.8),
        0.3,
        rags=50,
    )
    house.drape(
        [(0, 250, 0, 318, 232), (0, 300, 0, 290, 195), (0, 400, 0, 205, 75), (0, 440, 0, 150, 15)],
        snow,
        0.15,
        rags=60,
        seed=3,
    )
    house.ball((0, 500, 0), (130, 85, 200), snow, 30, cut=True)
    house.box((0, 62, 172), (84, 160, 14), Stuff(1, glow=1), 6)
    house.box((-8, 62, 180), (80, 168, 10), Stuff(0.12, 90, streak=1), 4)
    for x in (-145, 145):
        house.box((x, 128, 172), (70, 50, 8), Stuff(1, glow=1), 4)
        house.rod([(x, 100, 178), (x, 156, 178)], 3, VOID)
    house.ball((-132, 122, 180), (11, 13, 3), VOID)
    house.ball((-132, 100, 180), (20, 12, 3), VOID)
    block.lamps, block.ambient = [daylight(-0.8, -1, 0, 0.8)], 0.3
    carve(block, m, Stand(335, 850, 0.88, 2), floor=884)
    drift = "-10,850 70,800 160,815 270,846 400,858 500,812 600,785 710,830"
    tone = down((790, 0.8), (870, 0.36), (960, 0.4), (1200, 0.5)) + clouds(220, 34, 3) * 0.16
    block.fill(blob(f"{drift}! 710,1210! -10,1210! -10,852!"), tone, contours(drift) + noise(200, 60) * 9)
    block.wash(poly("408,858 424,858 380,1205 60,1205"), 0.95, clouds(90, 16) * 0.35 + 0.85, soft=7)
    tracks(block, "225,1180 305,1040 375,930 412,868", 800, 0.05, 0.05)
    waiting = Model()
    pose = replace(POSES["standing"], lean=16, nod=14, cock=-16)
    figure(
        waiting.at(yaw=-105),
        pose,
        Face(4, 80, True, death=0.6, wear="hood", cloth=DARK_WOOL),
        DARK_WOOL,
        cloak=True,
    )
    block.lamps, block.ambient = [daylight(-1, -0.7, 0, 1.1)], 0.1
    carve(block, waiting, Stand(620, 1375, 3.3), rim=0.3)
    block.fill(
        blob("400,1210! 490,1148 590,1125 710,1135! 710,1210!"),
        clouds(120, 30) * 0.12 + down((1125, 0.66), (1200, 0.36)),
        -12,
    )
