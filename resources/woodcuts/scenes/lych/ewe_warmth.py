"""A horned ewe watches over a sleeper, whose hair somebody has plaited in the night."""

from woodcuts.chiaroscuro import weather
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.heads import Face
from woodcuts.fields import down, noise, spot
from woodcuts.geometry import curve, polar
from woodcuts.scenes.lych._placing import place_annis, place_hare
from woodcuts.scenes.lych._relief import cloth, hairs, place_head, relief
from woodcuts.shapes import Shape, blob, limb, line, oval, rect, stroke, strokes, union


def _fleece(block: Block, shape: Shape, tone: float) -> None:
    hang = noise(70) * 35 + 92
    locks = [(hairs(shape, hang, 80, 30, 18), 9, 3)]
    relief(block, shape.furry(16, 14), tone, (-0.5, -0.9, 0.8), locks, angle=85, ambient=0.15)
    block.wash(hairs(shape.grown(-12), hang, 55, 24, 2.6, 3), 0.15, 0.8)


def _head(block: Block, x: float, y: float, size: float, turn: float) -> None:
    def put(shape: Shape) -> Shape:
        return shape.paired().at(x, y, size, turn)

    horn = limb("28,-78 85,-118 145,-85 152,-15 118,22 150,62", 50, 46, 38, 28, 18, 4)
    for side in (-1, 1):
        one = horn.at(x, y, size, turn, side < 0)
        ridges = [stroke([polar(92, -45, a, 25), polar(92, -45, a, 105)], 4) for a in range(-150, 70, 13)]
        relief(block, one, 0.75, ambient=0.2)
        block.wash(union(ridges).at(x, y, size, turn, side < 0) & one, 0.05)
    relief(block, put(oval(88, -28, 42, 16, 14)), 0.2)
    relief(block, put(blob("-2,-92! 48,-80 68,-30 56,30 38,100 30,138 -2,150!")), 0.36, gloss=0.2, angle=90)
    block.wash(put(blob("-2,82! 26,76 33,115 24,140 -2,147!")), 0.7, soft=7)
    block.wash(put(blob("33,-8! 46,-22 64,-22! 53,-8")), 0.55)
    block.fill(put(oval(49, -16, 9, 3) | strokes("22,98 10,110 -2,118; -2,132 12,133 26,134", 5)), 0)
    block.fill(put(line("0,114 0,134", 4)), 0)


def cut(block: Block) -> None:
    weather.night(block, 300, 40, seed=3)
    block.fill(rect(-5, 300, 705, 1205), spot(590, 470, 200, 60) * 0.6 * down((430, 0), (470, 1)))
    for i, (x, y) in enumerate(sorted(rect(-20, 230, 460, 520).scatter(40), key=lambda p: -p[1])):
        relief(block, oval(x, y, 34, 19, i * 7 % 20 - 10).ragged(3, 10, i), 0.3, rough=1)
    block.fill(limb("-10,218 220,208 460,226", 34, 42, 28).ragged(4, 20), 0.85)
    place_annis(block, 590, 465, 1.9, -15, cock=14)
    _fleece(block, oval(640, 650, 190, 120), 0.5)
    _fleece(block, blob("90,480 200,370 330,440 400,610 560,680 640,830 560,970 250,1000 40,920 30,700"), 1.1)
    _head(block, 225, 440, 1.3, -10)
    block.wash(block.whole, 0, spot(440, 850, 135, 110) * 1.7 + down((940, 0), (1020, 1)))
    cloth(
        block, blob("490,830 600,800 730,850! 730,1060! 560,1030 480,950"), 0.25, "540,850 640,920 720,1020"
    )
    for i, (x, y) in enumerate(curve("340,800 250,800 180,860 150,950 190,1010", steps=5)):
        lock = oval(x, y + (-1) ** i * 7, 25 - i * 0.5, 14 - i * 0.3, (-1) ** i * 35 - i * 6)
        relief(block, lock, 0.3, gloss=0.5)
    block.lamps, block.ambient = [daylight(-0.2, -1, 0.8, 1.15)], 0.08
    place_head(block, 420, 845, 11.5, Face(11, 38, gaunt=0.5, eyes=0, grief=0.3, mouth=0.08), -8, 0, -62)
    cloth(
        block,
        blob("545,830 620,830 680,960 590,1020 490,980 525,920"),
        0.28,
        "570,840 560,920 510,980; 620,860 610,950 560,1010",
    )
    place_hare(block, 400, 1172, 2.5, "sitting", True)
    weather.snowfall(block, 200, 35, seed=6)
