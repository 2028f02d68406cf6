"""An old man still bows under a coffin that is not there, and that has worn a step in his shoulder."""

from woodcuts.chiaroscuro import land, weather
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import Stuff
from woodcuts.fields import down, noise
from woodcuts.scenes.lych._relief import cloth, cord, place_hand, place_head, relief
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def cut(block: Block) -> None:
    weather.sky(block, 930, 0.02, 0.42, 0.5, seed=11)
    land.fell(block, "-10,860 200,900 450,870 710,800", 0.02, 0.1, 90)
    land.moor(block, land.View(930, 1.4), 0.6, 0.35)
    absent = poly("400,604 516,604 575,215 515,55 335,55 290,225")
    block.wash(absent, 0.6, down((55, 0.42), (600, 0.12)) * (noise(60, 4) * 0.6 + 1))
    edge = absent - absent.grown(-6)
    block.wash(edge, 0.95, noise(16).through((-0.5, 0), (0.1, 1)))
    arms = limb("555,640 625,540 636,470 606,390 575,300", 96, 66, 54, 60, 36) | limb(
        "205,660 140,760 118,820 118,900", 90, 58, 56, 36
    )
    neck = limb("330,620 260,565 225,530", 130, 84, 84)
    trunk = blob(
        "170,660 240,590 330,550 385,545! 398,605! 515,605! 530,570! 590,590 580,690 535,790 "
        "485,920 500,1040! 270,1040! 270,900 220,780"
    )
    ribs = union(
        stroke([(385 + s * 18, y), (385 + s * 85, y + 12), (385 + s * 160, y + 66)], 17)
        for s in (-1, 1)
        for y in range(735, 880, 34)
    )
    bumps = [
        (ribs, 9, 5),
        (strokes("360,630 290,560 240,520; 622,480 600,400 575,310", 18), 9, 4),
        (oval(290, 690, 70, 45) | oval(480, 680, 70, 42), 10, 10),
        (oval(385, 950, 80, 75), -34, 16),
        (strokes("370,640 290,630 200,660; 400,640 480,622 570,620", 20), 15, 5),
    ]
    relief(block, trunk | arms | neck, 1, (1, -0.5, 0.6), bumps, rough=0.7, edge=4)
    block.wash(line("388,548 400,606 518,606", 24) & trunk, 0.1, 0.85, soft=4)
    cloth(
        block,
        blob("245,1000! 380,1030 520,995! 570,1210! 200,1210!"),
        0.25,
        "290,1020 250,1210; 370,1040 365,1210; 460,1020 500,1210",
    )
    cord(block, "248,1005 380,1032 518,1000", 15, 0.6)
    mantle = blob(
        "300,575! 215,590 140,660 95,790 75,880! 165,870! 200,800! 215,1000 190,1210! 330,1210! "
        "300,950 290,760 335,640"
    ).ragged(4, 14)
    cloth(block, mantle, 0.36, "250,620 160,720 120,860; 280,640 245,850 250,1200", (1, -0.6, 0.5))
    block.lamps, block.ambient = [daylight(0.8, -0.5, 0.8, 1.15)], 0.06
    place_head(
        block,
        200,
        505,
        10.5,
        Face(
            27,
            78,
            True,
            1,
            eyes=0.8,
            gaze=0.8,
            grief=1.3,
            mouth=0.3,
            hair="bald",
            beard=6,
            skin=Stuff(0.95, rough=0.3),
        ),
        30,
        22,
        -40,
    )
    place_hand(
        block,
        Stand(578, 305, 11),
        "clawing",
        (-0.2, 1, 0),
        (0.8, 0, 0.7),
        "old",
        flip=True,
        skin=Stuff(0.95, rough=0.3),
        arm=(0, -4, 0),
    )
    place_hand(block, Stand(118, 885, 8), "gripping", (0, -1, 0), (0, 0, 1), "old", arm=(0, -3, 0))
    block.fill(poly("52,1020 118,965 184,1020 178,1150 58,1150") | ring(118, 965, 16, 20, 6), 0)
    block.gild(union(rect(x, 1026, x + 32, 1134) for x in (65, 102, 139)))
    weather.snowfall(block, 220)
