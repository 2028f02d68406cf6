"""The candle goes out on the ebb, and Annis after it."""

from woodcuts.chiaroscuro import land, weather
from woodcuts.chiaroscuro.block import Block, clouds
from woodcuts.chiaroscuro.carving import Stand
from woodcuts.fields import contours, down, noise
from woodcuts.scenes.lych._lastholm import far_annis, lit_candle
from woodcuts.shapes import poly, ring


def cut(block: Block) -> None:
    view = land.View(300, 2.4)
    weather.night(block, 300, 110, 3)
    swell = view.lying(clouds(2.4, 0.5, 4))
    block.fill(
        view.ground,
        swell.through((-1, 0), (0.1, 0.1), (0.5, 0.3), (0.8, 0.6)) * down((300, 0.6), (1100, 1.2)),
        view.flow + swell * 5,
    )
    block.gild(
        poly("425,500 465,500 470,640 420,800 330,800 395,620"),
        noise(46, 5).through((0, 0), (0.4, 1)) * down((500, 1.2), (800, 0.4)),
    )
    block.fill(poly("392,497 476,488 500,500 412,511"), 0.55, 5, bold=True)
    lit_candle(block, Stand(445, 498, 5.5), 5, 6, 1.2)
    for size in (84, 120, 165):
        block.wash(ring(290, 838, size, size * 0.17, 3), 0.75, noise(50, 9) + 0.6)
    land.mirror(block, far_annis(block, Stand(290, 1245, 4.7), 150, 835), 835, 0.5, 1.5)
    for y, tone in ((1040, 0.62), (1110, 0.95)):
        edge = contours([(-10, y - 30), (180, y + 14), (400, y - 6), (710, y + 50)]) + clouds(70, 24, y) * 22
        block.wash(
            block.whole,
            tone,
            edge.through((-70, 0), (-4, 0.5), (0, 1), (9, 1), (12, 0)) * (noise(16, 5) * 0.8 + 0.9),
        )
