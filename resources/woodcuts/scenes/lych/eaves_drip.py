"""A swaddled infant has its mouth to the ear of a man bowed under its weight."""

from woodcuts.chiaroscuro import land, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import Stuff
from woodcuts.fields import spot
from woodcuts.scenes.lych._relief import cloth, place_hand, place_head, relief, stain
from woodcuts.shapes import Shape, blob, limb, oval, poly, ring, stroke, strokes, union


def cut(block: Block) -> None:
    weather.sky(block, 800, 0.3, 0.95, 0.4, seed=23)
    land.moor(block, land.View(830, 1.3), 0.3, 0.03)
    block.fill(
        poly("150,-5 705,-5 705,1000 420,1000 420,200 400,190"), clouds(60, 20) * 0.06 + 0.06, bold=True
    )
    block.wash(
        union(
            stroke([(x, (x - 150) * 0.78), (x - 2, (x - 150) * 0.78 + 50 + x * 7 % 60)], 4)
            for x in range(170, 410, 26)
        ),
        0.9,
    )
    stain(block, spot(165, 1095, 135, 55) * 1.2)
    cloth(
        block,
        blob("250,620 380,520 560,520 730,640! 730,1220! 350,1220! 330,950 270,780"),
        0.19,
        "330,640 380,900 400,1210; 420,600 500,900 510,1210; 560,640 640,900 650,1210",
    )
    block.lamps, block.ambient = [daylight(-0.7, -0.1, 0.8, 1.1)], 0.05
    place_head(
        block,
        215,
        640,
        14,
        Face(18, 45, True, 0.8, eyes=1, gaze=1, grief=1.2, mouth=0.25, beard=3, skin=Stuff(0.9, rough=0.2)),
        -58,
        22,
        -8,
    )
    cloth(
        block,
        blob("300,590 380,580 420,720 370,860 270,850 232,790 285,720"),
        0.2,
        "330,610 340,740 270,820; 380,640 380,780 330,850",
    )
    bundle = limb("450,440 560,580 610,760", 190, 180, 90)
    bands = strokes(
        (
            "400,560 500,520 580,450; 450,620 550,590 630,530; 490,690 570,660 650,620; 530,750 "
            "600,735 665,700; 420,520 540,600 660,640; 470,640 570,720 660,750"
        ),
        11,
    )
    relief(block, bundle, 0.85, rough=0.7, bumps=[(bands, -9, 3)], angle=-30)
    block.wash(bands.grown(-2) & bundle, 0.05)

    def put(shape: Shape) -> Shape:
        return shape.at(385, 420, 1.12, -28)

    relief(block, put(oval(6, -10, 118, 128)), 0.9, bumps=[(put(ring(-6, 6, 98, 106, 12)), 8, 3)], angle=70)
    block.fill(put(oval(-8, 10, 92, 101)), 0)
    eyes = put(oval(36, 8, 24, 17).paired().moved(-14, 0))
    bumps = [
        (eyes, -16, 7),
        (put(oval(-17, 36, 13, 11)), 15, 4),
        (put(oval(46, 54, 25).paired().moved(-13, 0)), 14, 9),
        (put(oval(-16, 74, 22, 17)), 9, 4),
    ]
    relief(block, put(oval(-10, 12, 85, 95)), 1, (-0.8, -0.5, 0.7), bumps, rough=0.6)
    block.wash(
        put(
            strokes(
                (
                    "-55,-34 -14,-42 30,-32; -45,-52 -14,-58 22,-50; -30,44 -42,66 -38,90; -2,44 12,66 8,90; "
                    "-18,-24 -16,-4"
                ),
                3,
            )
        ),
        0.1,
        0.8,
    )
    block.wash(eyes, 0.2, 0.7, soft=5)
    block.fill(
        put(
            blob("17,8! 36,11 57,14! 37,20").paired().moved(-14, 0)
            | oval(-16, 78, 17, 15)
            | oval(7, 45, 3.5, 2.5).paired().moved(-17, 0)
        ),
        0,
    )
    place_hand(
        block,
        Stand(385, 650, 9),
        "clawing",
        (-1, -0.55, 0),
        (0, 0, 1),
        "child",
        skin=Stuff(1),
        arm=(0, -12, 0),
    )
    weather.rain(block, 5, 170)
