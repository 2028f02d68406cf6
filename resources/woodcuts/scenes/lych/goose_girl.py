"""Geese thrust their necks through a gateway, over a child's shoes."""

from woodcuts.chiaroscuro import land, weather
from woodcuts.chiaroscuro.block import Block, clouds
from woodcuts.fields import across, noise
from woodcuts.geometry import curve
from woodcuts.scenes.lych._relief import hairs, relief
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, stroke, strokes


def _goose(block: Block, neck: str, x: float, y: float, size: float, turn: float, tone: float) -> None:
    """Its head is at x, y, and its breast at the end of the neck."""

    def put(shape: Shape) -> Shape:
        return shape.at(x, y, size, turn)

    u, v = curve(neck)[-1]
    for dx in (45, 110):
        leg = limb("0,90 6,170 0,235", 20, 11, 11) | poly("6,226 -62,240 -42,250 -48,262 12,250")
        block.fill(leg.at(u + dx * size, v, size), tone * 0.5, bold=True)
    body = blob("-62,10 -20,-62 110,-85 250,-70 340,-110! 300,10 200,110 60,135 -35,95").at(u, v, size)
    skull = put(blob("-42,-22! -20,-44 20,-44 55,-18 58,22 20,38 -15,34 -42,24!"))
    throat = limb(neck, 56 * size, 46 * size, 56 * size, 100 * size)
    relief(
        block,
        skull | throat | body,
        tone,
        (-0.6, -1, 0.8),
        [(put(oval(8, 12, 28, 18)), 7, 7)],
        angle=turn,
        edge=3,
    )
    for row in (2, 1, 0):
        for i in range(6):
            feather = blob("0,0! 30,-13 90,-9 130,0! 90,12 30,13").at(
                20 + row * 62 + i * 7, 62 - i * 22, 0.8 + row * 0.2, -12 + i
            )
            relief(block, feather.at(u, v, size), tone * 0.7, (-0.2, -1, 0.7), angle=0, edge=1, rough=0.5)
    block.wash(hairs(throat.grown(-12) - skull - body, across((200, 0), (480, 60)), 44, 15, 2), 0.2, 0.6)
    block.fill(put(poly("-26,8 -92,6 -84,32")), 0)
    for bill in (
        blob("-34,-32! -62,-12 -98,-4 -106,10! -70,10 -24,8!"),
        blob("-24,10! -60,24 -94,32! -82,41 -36,30!"),
    ):
        block.fill(put(bill).grown(2), 0)
        relief(block, put(bill), tone * 0.55, (-0.3, -1, 0.8), gloss=0.3, edge=0, ambient=0.35)
    block.wash(put(stroke("-34,13 -64,19 -92,17", 5)), 0.95)
    block.fill(put(oval(-8, -17, 7) | stroke("-24,-16 -8,-23 10,-24", 4) | oval(-66, -4, 6, 2, -15)), 0)
    block.wash(put(oval(-10, -19, 1.8)), 1)


def cut(block: Block) -> None:
    weather.storm(block, 560, (120, 250), 5)
    block.wash(block.whole, 0, across((100, 0.15), (520, 0.9)))
    land.moor(block, land.View(560, 1), 0.1, 0.05)
    for bar in [line([(40, y), (710, y - 30)], 20) for y in range(380, 700, 95)] + [
        line("60,320 60,720", 44)
    ]:
        block.fill(bar, noise(200, 5) * 0.1 + 0.25, -4, bold=True)
    _goose(block, "540,130 575,160 560,270 600,400", 520, 125, 0.8, 10, 0.65)
    _goose(block, "240,240 320,225 380,330 440,450", 215, 245, 0.95, -12, 0.85)
    _goose(block, "255,610 350,560 440,620 520,790", 205, 625, 1.5, -20, 1.1)
    relief(block, poly("30,1040 350,1040 360,1210 20,1210").ragged(5, 20), 0.35, rough=1.6)
    block.fill(
        poly("10,1045 40,965 350,965 385,1045 380,1068 14,1068").ragged(3, 14), clouds(70, 12) * 0.1 + 0.85
    )
    shoe = blob("0,-92! 36,-84 72,-92! 92,-58 140,-40 168,-18 160,0! 60,0! 50,-6! 44,2! -2,2! -6,-40")
    for x, y in ((130, 975), (55, 1035)):
        block.fill(shoe.at(x, y, 1.25).grown(4), 0.8)
        relief(block, shoe.at(x, y, 1.25), 0.25, gloss=0.4)
        block.fill(oval(36, -90, 40, 22).at(x, y, 1.25), 0)
        block.gild(oval(36, -90, 35, 18).at(x, y, 1.25))
        block.wash(
            strokes("64,-66 88,-70; 72,-54 98,-58; 84,-44 110,-50; 0,-10 80,-12 162,-10", 4).at(x, y, 1.25),
            0.9,
        )
