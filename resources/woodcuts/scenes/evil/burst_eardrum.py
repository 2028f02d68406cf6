"""Blood runs from the ear of a man who has not turned round with the crowd."""

from woodcuts.fields import across
from woodcuts.parts import faces
from woodcuts.plate import Plate
from woodcuts.shapes import blob, oval, stroke, strokes


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, across((100, 0.05), (380, 0.5), (520, 1)), 0, pitch=7)
    for x, y, size in ((420, 120, 100), (530, 170, 120), (470, 300, 130), (545, 430, 150)):
        p = plate.at(x, y, size / 100, -14)
        p.black(
            blob(
                "-64,190! -54,80 -22,50! -24,28 -40,0 -28,-40 6,-50 32,-30 35,-8! 48,14! 36,19! 38,28!"
                " 30,31! 36,36! 32,50 12,52! 12,66 44,96 50,190!"
            ),
            halo=3,
        )
        p.white(oval(24, -4, 5, 3.5) | stroke("-6,-4 -14,0 -8,16", 3))
    plate.solid(blob("60,660! 130,540 200,490! 340,450! 430,530 470,660!"), 0.14, 70, folds=40, halo=4)
    faces.head(plate, 250, 256, 370, faces.Face("man", "calm", 0.5, 0.4, hair="bald"), "side", flip=True)
    p = plate.at(272, 284, 1)
    p.solid(blob("-26,-24 -10,-60 26,-66 48,-34 38,14 12,50 -6,64 -24,48 -22,14"), 1, 40, edge=4, halo=0)
    p.black(strokes("-14,-28 2,-50 28,-48 34,-18 20,16; -4,-20 14,-30 18,-6 6,26", 6))
    p.red(
        blob(
            "-20,-4 -4,-12 8,8 6,40 14,90 30,150 56,200 62,250 46,254 36,206 8,168 2,200 -10,200 -8,130"
            " -18,70 -14,30"
        ),
        edge=2,
    )
    p.black(oval(-6, 4, 9, 14))
    p.white(stroke("-4,56 0,100 10,136", 4))
    plate.solid(blob("186,478! 250,486 350,436! 372,476! 280,530 214,560!"), 1, 20, depth=10, edge=3)
    plate.tint(blob("290,470 340,446 356,484 300,520").ragged(5, 9))
