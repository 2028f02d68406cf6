"""Three sets of tracks go into the snow, under three suns."""

from woodcuts.chiaroscuro import weather
from woodcuts.chiaroscuro.block import Block, clouds
from woodcuts.fields import contours, down, lines, noise, rings, spot
from woodcuts.geometry import along
from woodcuts.shapes import blob, oval, strokes, union

SHOE = blob("0,-26 10,-16 9,2 6,8! -7,8! -10,-12") | blob("-7,12! 7,12! 6,25 -6,25")
BARE = blob("0,-12 7,-8 5,4 4,16 -3,16 -1,4 -6,-6") | union(
    oval(-5 + i * 3.3, -17 + i * i * 0.4, 2.1 - i * 0.2, 2.6) for i in range(5)
)
LONG = blob("0,-30 9,-24 5,6 5,46 -4,46 -2,6 -8,-22") | strokes(
    "-6,-24 -11,-44 -10,-62; -1,-26 -2,-48 0,-70; 4,-26 7,-46 10,-64; 7,-22 14,-36 18,-50", 4
)


def cut(block: Block) -> None:
    block.fill(
        block.whole,
        down((0, 0.2), (260, 0.42), (440, 0.88), (1200, 0.93))
        + clouds(420, 50, 3) * down((0, 0.1), (500, 0.05)),
        lines(-5) + noise(300, 120) * 9,
    )
    block.wash(block.whole, 0.85, rings(350, 200).through((205, 0), (222, 0.8), (250, 0)))
    block.wash(block.whole, 0.8, spot(350, 200, 400, 7) * 0.8)
    block.gild(
        block.whole,
        (spot(350, 200, 46) * 2.2 + spot(126, 200, 19, 42) * 1.5 + spot(574, 200, 19, 42) * 1.5).through(
            (0.2, 0), (1, 1)
        ),
    )
    for i, ridge in enumerate(
        (
            "-10,560 200,520 450,560 710,510",
            "-10,640 150,680 420,640 710,700",
            "-10,900 250,830 500,860 710,800",
        )
    ):
        drift = contours(ridge).through((-1, 0), (0, 0.8), (40 + i * 30, 0))
        block.wash(block.whole, 0.6, drift * (noise(260, 200, i) * 0.6 + 0.45))
    for shape, path, stride in (
        (SHOE, "140,1150 190,880 380,680 450,570 330,500 250,478", 88),
        (BARE, "330,1160 320,900 450,700 500,570 370,495 290,474", 62),
        (LONG, "560,1100 490,860 550,690 560,560 410,488 330,470", 165),
    ):
        stations, gone, side = along(path, 2), 0.0, 1
        while gone < len(stations):
            x, y, heading = stations[int(gone)]
            size = (y - 420) / 400
            step = (
                shape.at(side * 15, 0, flip=side < 0)
                .rotated(heading + 90)
                .scaled(1, 0.5 + size * 0.2)
                .at(x, y, size)
            )
            block.wash(step.grown(size * 4).moved(size * 2, size * 2), 0.66, 0.8)
            block.wash(step, down((470, 0.6), (640, 0.25), (900, 0.03)))
            gone, side = gone + max(4, stride * size * 0.36), -side
    # What made the third set is only just to be seen.
    tall = blob(
        "0,-150 7,-142 5,-130! 13,-120 14,-60! 9,-90! 7,0! 2,-60! -5,0! -7,-95! -24,-48! -13,-118 -5,-131!"
    )
    block.wash(tall.at(215, 478, 0.8, -5), 0.38, down((360, 0.9), (490, 0.5)), 1)
    weather.snowfall(block, 600, 55)
