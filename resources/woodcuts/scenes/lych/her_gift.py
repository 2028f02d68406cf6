"""Her loose tooth, on a dock leaf, lifted from a ring of pebbles among her footprints."""

from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand
from woodcuts.chiaroscuro.model import Stuff
from woodcuts.fields import down
from woodcuts.geometry import polar
from woodcuts.scenes.lych._relief import gilded, place_hand, relief
from woodcuts.shapes import Shape, blob, limb, oval, stroke, strokes, union


def cut(block: Block) -> None:
    x: float
    y: float
    block.fill(block.whole, down((0, 0.55), (300, 0.92)) + clouds(220, 50) * 0.08, -8)
    sole = blob("0,-52 24,-44 26,-10 18,30 14,56 -8,58 -14,34 -6,4 -22,-26 -18,-46")
    toes = union(
        oval(x, y, r, r * 1.3)
        for x, y, r in ((-15, -68, 8.5), (1, -70, 5.5), (13, -67, 5), (23, -61, 4.5), (31, -52, 4))
    )
    for i, (x, y) in enumerate(((400, 60), (520, 150), (490, 290), (620, 390))):
        track = (sole | toes).at(x, y, 0.9 + i * 0.08, 160, i % 2 == 1)
        block.fill(track, 0.3)
        block.wash(track - track.moved(6, 5), 0)
        if i % 2:
            block.wash(strokes("-8,-60 -30,-130; 4,-62 -16,-140", 5).moved(x, y), 0.35)
    for i in range(9):
        x, y = polar(200, 250, i * 40 - 80, 118)
        pebble = oval(x, y, 13 + i * 2.6, 11 + i * 2, i * 50)
        block.wash(pebble.moved(10, 9), 0.35, soft=3)
        relief(block, pebble, 0.4, rough=0.5, gloss=0.3)

    def put(shape: Shape) -> Shape:
        return shape.at(340, 770, 1, -38)

    leaf = blob(
        "0,-400! 95,-280 175,-100 190,90 130,230 40,250 0,215! -50,255 -150,210 -195,60 -165,-120 -85,-290"
    ).ragged(9, 30)
    block.wash(put(leaf).moved(40, 50) | limb("520,1050 700,1250", 220, 240), 0.3, soft=16)
    block.lamps, block.ambient = [daylight(-1, -0.7, 0.7, 1)], 0.08
    place_hand(
        block, Stand(490, 1090, 27), "open", (-0.8, 1, 0), (0, 0, -1), "old", skin=Stuff(0.75, rough=0.3)
    )
    veins = union(
        stroke([(0, y), (80, y - 45), (165, y - 130)], 7).paired() for y in range(-220, 240, 80)
    ) & leaf.grown(-10)
    veins = put(veins | stroke("0,-390 4,0 0,330", 13))
    relief(
        block,
        put(leaf).scaled(0.85, about=(340, 770)),
        0.17,
        bumps=[(veins.scaled(0.85, about=(340, 770)), -30, 9)],
        angle=-38,
        rough=0.5,
    )
    block.wash(veins.scaled(0.85, about=(340, 770)), 0.5)
    tooth = blob(
        "-50,-88 -30,-104 -8,-94! 16,-106 46,-92 54,-50 38,-6 36,44 14,112! 8,60 -2,34! -14,56 "
        "-16,92! -36,44 -38,-6 -56,-48"
    ).at(335, 765, 1.35, -12)
    neck = strokes("-44,-14 0,2 44,-12; -8,-96 -6,-62; -2,0 -2,36", 7).at(335, 765, 1.35, -12)
    block.fill(tooth.grown(7).moved(9, 9), 0)
    gilded(block, tooth, [(neck, -7, 3)])
    block.gild(tooth.grown(-5), 0.62)
