"""From above: a hand takes the loaf from the chest of a roped corpse."""

import numpy as np

from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import LINEN, Model, Stuff
from woodcuts.fields import down, noise, rings, spot
from woodcuts.scenes.lych._relief import cloth, cord, place_hand, relief
from woodcuts.shapes import blob, limb, line, oval, poly, strokes, union


def cut(block: Block) -> None:
    block.fill(block.whole, noise(7, 300) * 0.1 + spot(200, 400, 480, 700) * 0.36, 86, bold=True)
    block.fill(union(line([(x, 0), (x + 90, 1200)], 7) for x in range(-40, 700, 150)), 0)
    light = (-1, -0.35, 0.6)
    pillow = blob("70,110! 280,90 500,50! 500,220 530,390! 300,400 90,430! 95,270")
    block.wash(pillow.moved(25, 15), 0, soft=10)
    cloth(block, pillow, 0.6, "80,120 200,190; 490,60 380,160; 100,420 190,340", light)
    block.wash(oval(320, 255, 125, 160, -20), 0, soft=14)
    body = blob(
        "230,340! 130,410 85,500 100,750 150,1000 190,1220! 630,1220! 620,950 600,700 570,460 "
        "500,385 390,330!"
    )
    block.wash(body.moved(35, 20), 0, soft=14)
    folds = (
        "230,370 170,560 180,820 240,1210; 300,400 270,560; 400,370 490,540 530,820 560,1210; "
        "300,900 330,1210; 400,900 410,1210; 470,900 490,1210; 130,480 125,700 170,950"
    )
    cloth(block, body, down((400, 1.05), (900, 0.95), (1200, 0.45)), folds, light)
    block.lamps, block.ambient = [daylight(*light, 1.2)], 0.05
    m = Model()
    top = m.at(roll=-24).at(yaw=-20).at(pitch=-26)
    head(
        top,
        Face(
            14,
            66,
            True,
            0.2,
            death=0.5,
            eyes=0,
            smile=0.3,
            hair="bald",
            width=1,
            jaw=1,
            skin=Stuff(0.8, rough=0.3),
        ),
    )
    for z in (-2.6, -1.3, 0):
        top.rod(
            [
                (7.9 * np.cos(t), 11.8 * np.sin(t) - 0.4, z + 1.5 - 2.6 * np.sin(t))
                for t in np.linspace(0, 6.29, 21)
            ],
            1,
            LINEN,
        )
    carve(block, m, Stand(290, 245, 13))
    for path in (
        "-10,480 100,470 330,440 560,440 710,410",
        "-10,1060 160,1050 400,1075 620,1020 710,1000",
        "-10,1110 170,1085 400,1105 625,1055 710,1060",
    ):
        cord(block, path, 19, 0.55)
    block.wash(oval(350, 630, 145, 120) | oval(385, 890, 125, 112), 0, 0.9, soft=10)
    cross = strokes("225,580 320,590 420,630; 345,505 320,590 300,700", 26)
    relief(block, oval(320, 602, 135, 112, 12).ragged(2, 20), 0.75, light, [(cross, -22, 5)], rough=1.4)
    block.wash(cross.grown(-4).ragged(3, 6), 0.05)
    relief(block, oval(355, 868, 118, 108), 0.25, light, gloss=0.4)
    block.fill(oval(355, 858, 102, 90), 0.7)
    block.fill(oval(355, 858, 96, 84), 0, rings(365, 865), pitch=9)
    block.gild(oval(362, 868, 82, 68), spot(385, 885, 70) * 0.8 + 0.6)
    block.wash(limb("420,660 560,720 700,790", 110, 80, 90), 0, 0.85, soft=12)
    place_hand(
        block, Stand(585, 690, 13), "limp", (-1, 0.3, 0.1), (0, 0.45, 1), "old", skin=Stuff(0.95, rough=0.3)
    )
    cloth(block, poly("635,655 720,660 720,810 610,750"), 0.2, "640,660 720,690; 620,710 720,760")
