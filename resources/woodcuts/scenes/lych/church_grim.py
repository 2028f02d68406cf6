"""A black dog, out of his grave as far as the ribs, looks for the man who told him to stay."""

import random

from woodcuts.chiaroscuro import land, weather
from woodcuts.chiaroscuro.block import Block, clouds
from woodcuts.fields import down, spot
from woodcuts.scenes.lych._multitudes import shard
from woodcuts.scenes.lych._relief import cord, hairs, relief
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union

DOG = (
    "92,318! 150,296 235,268 275,222 335,200! 390,160 470,132! 452,185 432,215! 490,195 "
    "560,205! 530,255 496,282! "
    "540,370 580,510 660,650 720,800 730,1060! 330,1060! 285,860 272,700 305,560 318,478 270,452 200,452 "
    "150,432 134,408! 200,402 272,388! 190,392 122,384 96,356"
)


def cut(block: Block) -> None:
    x: float
    y: float
    weather.sky(block, 860, 0.62, 1.15, 0.35, seed=6)
    land.fell(block, "-10,830 200,810 710,850", 0.4, 0.6, 60)
    church = poly("20,900 20,640 14,640 85,500 156,640 150,640 150,730 300,730 300,900")
    block.fill(church | line("85,505 85,462", 5) | line("70,478 100,478", 5), 0.2, 90)
    block.gild(blob("55,790! 55,715 85,670! 115,715 115,790!"))
    block.fill(line("85,672 85,790", 4) | line("55,742 115,742", 4), 0)
    block.fill(
        blob("-10,880! 300,870 710,890! 710,1210! -10,1210!"),
        clouds(130, 18) * 0.2 + down((880, 0.85), (1200, 0.5)),
    )
    for x, y, size, turn in ((190, 900, 0.8, -10), (45, 950, 1.1, 9)):
        block.fill((line("0,0 0,-100", 14) | line("-30,-68 30,-68", 13)).at(x, y, size, turn), 0.03)
    block.fill(poly("300,900 720,880 720,1080 290,1040").ragged(8, 16), 0)
    light = (-1, -0.8, 0.1)
    far = limb("340,760 250,880 170,990 120,1020", 110, 66, 46, 52)
    relief(block, far.furry(14, 11) | oval(105, 1028, 58, 28, -10), 0.2, light)
    dog = blob(DOG)
    ruff = (dog & poly("300,470 490,250 760,250 760,1100 200,1100")).furry(36, 13, 80)
    ribs = strokes("520,700 570,820 545,980; 570,700 625,820 600,980; 625,730 675,840 655,980", 22)
    bumps = [(oval(305, 255, 42, 16, -20), 18, 8), (oval(370, 370, 62, 70), 26, 16), (ribs, 16, 6)]
    relief(block, dog | ruff, 0.27, light, bumps, angle=60, rough=0.4)
    near = limb("450,690 430,860 350,1000 290,1090", 170, 104, 62, 60)
    relief(
        block, near.furry(16, 11) | oval(262, 1108, 74, 36, -12), down((640, 0), (860, 0.3)), light, edge=-1
    )
    lie = down((250, -5), (380, 35), (520, 85), (900, 105))
    lit = spot(320, 640, 110, 240) + spot(300, 280, 130, 70) + spot(470, 330, 50, 130) * 0.7 + 0.22
    block.wash(hairs(dog.grown(-14) & rect(290, 210, 700, 960), lie, 62, 17, 2.6), 0.7, lit * 0.8)
    block.wash(
        strokes(
            (
                "120,316 200,292 262,270; 360,196 400,165 450,144; 450,232 495,212 540,213; 250,268 "
                "290,250 335,268"
            ),
            6,
        ),
        0.6,
    )
    block.fill(oval(110, 334, 25, 22) | oval(288, 290, 40, 24, -14), 0)
    relief(block, blob("268,296! 286,277 312,292! 292,302"), 1, (-0.4, -0.4, 1), edge=0, ambient=0.3)
    block.wash(strokes("262,316 290,320 322,306; 274,318 280,360 276,385", 3), 0.5)
    block.wash(
        hairs(blob("130,335 240,290 250,370 150,378") | oval(210, 424, 65, 14, 10), lie + 185, 26, 9, 2),
        0.8,
        0.8,
    )
    block.wash(stroke("96,324 108,317 124,318", 5), 0.9)
    cord(block, "306,545 410,540 500,490 556,432", 24)
    cord(block, "380,552 368,640 384,740 372,800", 16)
    block.wash(
        strokes("205,1118 222,1102 250,1096; 228,1134 246,1114 276,1106; 264,1138 280,1120 302,1112", 6), 0.8
    )
    block.wash(strokes("58,1036 72,1022 92,1018; 82,1048 96,1032 116,1026", 5), 0.8)
    rng = random.Random(3)
    heap = blob("350,1210! 370,1040 440,930 560,860 720,790! 720,1210!").ragged(9, 16)
    relief(block, heap, 0.3, rough=3)
    block.wash((heap - heap.moved(14, 26)).ragged(6, 9), 0.9)
    for x, y in heap.grown(-30).scatter(55):
        shard(block, x, y, rng.uniform(8, 26), rng.uniform(0.1, 0.5), x, rng)
    slab = blob("-85,0! -85,-230 0,-290 85,-230 85,0!").at(540, 1240, 1, 16).ragged(3, 20)
    block.fill(slab.moved(18, 2), 0.28, 100, bold=True)
    block.fill(slab, clouds(40, 90) * 0.2 + down((950, 0.75), (1200, 0.35)), 100, bold=True)
    block.fill((line("0,-245 0,-90", 15) | line("-48,-192 48,-192", 15)).at(540, 1240, 1, 16), 0)
    roots = [
        stroke([(x + rng.gauss(0, 5), 435 + x / 14 + i * long) for i in range(5)], 4)
        for x, long in ((175, 22), (205, 45), (232, 30), (262, 52), (285, 28))
    ]
    block.fill(union(roots), 0)
