"""Hawise stands waist deep in a wide river at sunset, and two small heads wade out to her."""

from dataclasses import replace

from woodcuts.chiaroscuro import land, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import POSES, figure
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import (
    LINEN,
    Model,
    Stuff,
)
from woodcuts.fields import down, noise, spot
from woodcuts.scenes.lych._mourners import ripples, tresses
from woodcuts.shapes import blob, line, strokes


def cut(block: Block) -> None:
    view = land.View(330, 3)
    weather.sky(block, 330, 0.02, 0.4, 0.7, seed=9)
    streak = strokes("-60,175 250,150 640,168; 180,190 480,178 780,150", 34) | strokes(
        "330,120 520,118 740,100; -40,215 120,208 300,214", 11
    )
    block.gild(streak, clouds(200, 9, 3) * 0.7 + 0.85)
    land.fell(block, "-10,235 140,270 300,300 470,262 600,240 710,255", 0.02, 0.08, 120, seed=4)
    shine = spot(350, 700, 420, 360) * 0.8 + 0.1 + view.lying(clouds(3, 0.5, 2)) * 0.2
    block.fill(view.ground, shine * down((330, 0.3), (440, 1)), view.flow + noise(90, 30) * 5)
    weather.fog(block, 345, 14, 0.5, 0.8)
    for i, x in enumerate((560, 590, 625, 668, 715)):
        y = 400 + i * i * 5 + i * 10
        block.fill(line([(x, y + 22 + i * 5), (x + 3, y - 25 - i * 9)], 5 + i * 2), 0.02)
    m, wet = Model(), Stuff(0.22, 80, gloss=0.2)
    pose = replace(
        POSES["standing"],
        nod=14,
        turn=-62,
        cock=-5,
        wrists=((-41, 99, 10), (38, 97, 8)),
        hands=("open", "open"),
        twists=(80, 80),
    )
    body = figure(m.at(yaw=168), pose, Face(21, 40, eyes=0.2, hair="bald"), wet)
    m.drape([(0, 104, 0, 15, 12), (0, 92, 0, 19, 16), (2, 78, 0, 24, 20)], wet, 1.3, seed=4)
    body.chest.drape(
        [(0, 27, -1, 7, 7), (0, 20, -1, 19, 12), (0, 6, -1, 24, 15), (0, -42, -1, 27, 18)], wet, 1.2
    )
    tresses(body.head, Stuff(0.55, 85, streak=1.5, gloss=0.4), 56, (-26, 4, -12), 5)
    ripples(block, 320, 775, 105, 0.2)
    block.lamps, block.ambient = [daylight(-1, -0.7, 0.15, 1.1)], 0.06
    land.mirror(block, carve(block, m, Stand(320, 1150, 4.3, 9), floor=778, rim=0.25), 775)
    for x, y, size in ((115, 950, 4.6), (570, 915, 4)):
        ripples(block, x, y, 48, 0.85, 4)
        boy = Model()
        head(boy.at(yaw=180 + (x - 320) / 6), Face(4, 5, death=0.3, hair="short"))
        boy.rod([(-11, -15, 0), (0, -12, 0), (11, -15, 0)], 4.5, LINEN, 2)
        land.mirror(block, carve(block, boy, Stand(x, y - size * 11, size), floor=y, rim=0.3), y)
    block.wash(block.whole, 0.5, spot(350, 1110, 400, 40) * noise(120, 6).clamped())
    block.fill(blob("-50,1130! 200,1140 450,1105 750,1080! 750,1250! -50,1250!").ragged(5, 16), 0.02)
    land.reeds(block, 660, 1150, 330, seed=5)
