"""One leg is lifted out of the pool, hung with what has fastened on it."""

from woodcuts.chiaroscuro import trees
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand
from woodcuts.fields import down, noise, spot
from woodcuts.scenes.lych._mourners import ripples
from woodcuts.scenes.lych._placing import place_hare
from woodcuts.scenes.lych._relief import cloth, place_hand, relief
from woodcuts.shapes import blob, limb, oval, rect, stroke, strokes, union


def _leech(block: Block, x: float, y: float, size: float, turn: float, flip: bool) -> None:
    body = limb("0,0 16,18 22,50 12,84 14,104", 12, 18, 34, 34, 14).at(x, y, size, turn, flip)
    block.wash(stroke([(x, y), (x - 4, y + 50), (x - 1, y + 120 * size)], 4) | oval(x, y, 10), 0.15, 0.8)
    block.fill(body.grown(2), 0.55)
    relief(block, body, 0.08, gloss=0.9, rough=0, edge=1)
    block.wash(
        union(stroke([(0, v), (18, v + 5), (40, v)], 2) for v in range(20, 100, 9)).at(x, y, size, turn, flip)
        & body,
        0,
    )


def cut(block: Block) -> None:
    block.fill(block.whole, spot(620, 420, 260, 260) * 0.42 + clouds(200, 60) * 0.04)
    for x, seed in ((560, 2), (670, 5)):
        trees.bare(block, x, 640, 480, seed=seed)
    block.fill(rect(-5, 640, 705, 1205), down((640, 0.02), (900, 0.2), (1200, 0.06)) + noise(180, 7) * 0.09)
    light = (-0.8, -0.5, 0.8)
    standing = blob(
        "70,150! 290,150! 262,380 240,500 232,580 222,760 196,950 196,1070! 112,1070! 108,940 "
        "72,760 76,650 108,540 92,380"
    )
    ripples(block, 155, 1066, 210, 0.65)
    block.wash(limb("155,1090 150,1200", 76, 96), 0.6, noise(90, 6).through((-0.1, 0), (0.2, 0.8)))
    relief(block, standing, down((250, 0.3), (560, 0.85)), light, [(oval(205, 510, 30, 42), 16, 9)])
    lifted = blob(
        "170,140! 330,150 470,250 535,315 540,390 500,520 452,690 440,780 470,850 520,915 "
        "548,950 530,968 485,955 "
        "420,900 365,860 328,845 326,805 358,750 350,640 338,540 365,450 395,410! 300,385 170,340!"
    )
    bumps = [
        (oval(500, 335, 30, 42), 16, 8),
        (oval(388, 790, 14, 17), 12, 5),
        (stroke("490,420 440,600 405,760", 26), 9, 7),
    ]
    relief(block, lifted, 1.1, light, bumps)
    block.wash(strokes("500,925 522,945 532,962; 486,932 504,950 512,962; 472,936 490,954", 4), 0.1)
    cloth(
        block,
        blob("-10,-10! 400,-10! 405,110 380,200! 300,235 230,330 120,350 -10,420!"),
        0.3,
        "380,60 250,220 60,330; 370,30 200,150 0,220; 390,110 300,210 220,320; 330,10 160,70 0,100",
    )
    block.lamps, block.ambient = [daylight(*light, 1)], 0.08
    place_hand(block, Stand(395, 40, 11), "gripping", (-0.6, -1, 0), (0.2, 0, 1))
    for i, (x, y, size, turn) in enumerate(
        (
            (400, 265, 1.05, 10),
            (470, 400, 1.25, -4),
            (400, 480, 1.3, 6),
            (440, 620, 1.15, -12),
            (420, 790, 0.9, -20),
            (160, 420, 1.1, 0),
            (190, 590, 1.3, 5),
            (120, 680, 1.2, 8),
            (170, 840, 1.15, 0),
        )
    ):
        _leech(block, x, y, size, turn, i % 3 == 2)
    ripples(block, 530, 1090, 120, 0.6, 3)
    block.wash(oval(532, 1000, 4, 9) | oval(530, 1050, 4, 7), 0.9)
    block.fill(oval(640, 810, 130, 26).ragged(6), 0.02)
    place_hare(block, 612, 800, 2.7, "sitting", True)
