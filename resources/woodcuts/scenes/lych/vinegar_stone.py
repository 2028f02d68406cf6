"""A jug is set out on the boundary stone. Short of it, the snow is stuck with arrows."""

from woodcuts.chiaroscuro import signs, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import Stuff
from woodcuts.fields import down
from woodcuts.scenes.lych._old_woman import village
from woodcuts.scenes.lych._relief import cloth, gilded, place_hand, place_head, relief
from woodcuts.shapes import blob, limb, line, poly, rect, ring, stroke, strokes, union


def _arrow(block: Block, x: float, y: float, long: float, turn: float) -> None:
    size = long / 400
    shaft = (line("0,0 0,-400", 8) | poly("0,-300 24,-335 24,-405 0,-380").paired()).at(x, y, size, turn)
    block.fill(shaft.grown(2), 0.9)
    block.fill(shaft, 0)
    block.wash(
        union(stroke([(4, v), (24, v - 26)], 2.5).paired() for v in range(-370, -310, 14)).at(
            x, y, size, turn
        ),
        0.8,
    )


def cut(block: Block) -> None:
    weather.night(block, 330, 30)
    village(block, 330, 700, 325, 36, 0.02, 3)
    block.fill(rect(-5, 330, 705, 1205), down((330, 0.5), (560, 0.9)) + clouds(240, 26) * 0.1)
    block.fill(rect(300, 312, 705, 340).ragged(3, 8), 0.03)
    block.wash(poly("60,800 340,800 200,930 -10,900"), 0.3, 0.8, soft=10)
    stone = blob("40,810! 45,500 70,230 130,130 240,120 320,210 345,500 365,810!").ragged(5, 24)
    relief(block, stone, 0.3, (1, -0.5, 0.25), rough=1.6)
    block.wash(stone - stone.moved(-2, 22) - rect(0, 240, 700, 900), 0.95)
    block.wash(blob("20,815 120,778 240,795 340,770 385,812 200,825").ragged(4, 12), 0.6)
    block.fill(blob("95,690! 100,500 195,410 290,500 298,690!"), 0)
    jug = blob("160,490! 222,490! 216,525 252,590 246,650 228,684! 156,684! 136,640 138,580 168,525") | poly(
        "160,490 142,480 168,515"
    )
    jug = jug | (ring(250, 560, 28, 42, 12) & rect(232, 0, 700, 900))
    gilded(block, jug)
    block.fill(strokes("164,530 192,536 220,530; 138,600 195,614 254,600", 4), 0)
    block.fill(limb("85,698 200,704 308,698", 14, 18, 14), 0.6, bold=True)
    signs.moth(block, 150, 320, 110, 25)
    signs.moth(block, 250, 245, 88, -30)
    for x, y, long, turn in (
        (470, 470, 100, 14),
        (500, 476, 110, 26),
        (530, 468, 95, 20),
        (610, 560, 150, 10),
        (640, 570, 160, 22),
        (580, 566, 140, 18),
    ):
        _arrow(block, x, y, long, turn)
    block.wash(blob("60,1130 170,1030 400,990 720,980 720,1140 380,1160"), 0.3, soft=14)
    fallen = blob("250,1020! 310,955 430,945 560,985 730,975! 730,1100! 500,1110 280,1100!")
    cloth(block, fallen, 0.25, "300,1000 450,1010 700,1040; 330,1060 500,1060 700,1080")
    block.lamps, block.ambient = [daylight(-0.4, -1, 0.6, 1.1)], 0.08
    place_head(block, 185, 1020, 7.5, Face(5, 40, True, death=0.5, eyes=0, mouth=0.5), 75, 0, -95)
    block.wash((fallen - fallen.moved(0, 30)).ragged(9, 14), 0.92)
    cloth(block, limb("330,1060 360,1130 270,1150", 60, 48, 36), 0.2, "330,1070 350,1130")
    place_hand(
        block, Stand(262, 1148, 6), "open", (-1, 0, 0), (0, 0.6, 1), "old", skin=Stuff(0.4), arm=(0, -2, 0)
    )
    for x, y, long, turn in (
        (400, 980, 440, 8),
        (520, 985, 400, 19),
        (350, 1020, 400, 19),
        (460, 1050, 480, 22),
        (590, 1040, 350, 13),
    ):
        _arrow(block, x, y, long, turn)
