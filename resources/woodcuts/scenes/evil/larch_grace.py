"""Grace is pinned into her dress, and looks at something beside her."""

from woodcuts.fields import noise, rays
from woodcuts.geometry import polar
from woodcuts.parts import larch
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, ring, strokes, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    veil = blob("300,30 410,80 470,280 560,640! 40,640! 130,280 190,80")
    plate.flat(veil, 0.85 + noise(14, 400) * 0.35, rays(300, -80, 400), pitch=6)
    plate.solid(
        blob("260,340! 340,340! 424,376 452,480 456,640! 144,640! 148,480 176,376"),
        0.5,
        20,
        pitch=4.2,
        cross=False,
        contrast=0.6,
    )
    larch.twin(plate.at(300, 216, 2.35), bride=True)
    plate.white(union(oval(*polar(300, 334, a, 58), 6.5) for a in range(20, 165, 12)), edge=1.5)
    dress = blob(
        "144,430! 220,424 300,462! 380,424 456,430! 462,500! 410,504! 400,640! 200,640! 190,504! 138,500!"
    )
    plate.solid(dress, 1.1, 90, depth=24, cross=False)
    plate.black(
        union(ring(x, 452 + max(0, 70 - abs(x - 300)) * 0.45, 8, width=2) for x in range(156, 450, 18))
    )
    plate.black(strokes("240,490 250,550 256,610; 360,490 350,550 344,610", 3))
    for x, y in ((212, 520), (216, 556), (384, 516), (380, 550), (378, 582)):
        plate.black(line([(x, y), (x + (300 - x) * 0.34, y + 9)], 2.4))
        plate.red(oval(x, y, 8), edge=1.5)
