"""An open wallet, and the photographs out of it."""

from woodcuts.fields import down, lines, noise
from woodcuts.parts.likeness import Head, Likeness
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, strokes


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.16 + noise(10, 200) * 0.1, 90, texture="gouge")
    wallet = rect(70, 380, 520, 570).grown(10).rotated(-4, (300, 470))
    plate.solid(wallet, 0.85, 20, depth=14, red=True, cross=False, halo=3)
    plate.black(
        strokes(
            "296,370 300,470 306,580; 84,470 180,470 280,456; 320,454 420,452 512,440; "
            "88,520 180,520 284,506",
            5,
        )
    )
    for x, y, turn, who in ((130, 230, -16, 0), (470, 220, 14, 1), (300, 200, -2, 2)):
        p = plate.at(x, y, 1, turn)
        p.white(rect(-100, -135, 100, 145), edge=3, halo=2)
        view = p.clipped(rect(-84, -118, 84, 104))
        view.flat(view.whole, down((-118, 0.55), (40, 1)), 0, pitch=5)
        if who == 0:
            view.white(rect(-70, -70, 60, 80).grown(6), edge=4)
            view.black(
                rect(-60, -60, 50, -20)
                | rect(-60, -4, 50, 40)
                | oval(-46, 92, 14)
                | oval(36, 92, 14)
                | oval(-46, 62, 7)
                | oval(36, 62, 7)
            )
            view.white(oval(20, 18, 11) | oval(20, 42, 16, 12))
        elif who == 1:
            view.flat(rect(-90, 20, 90, 110), 0.4, lines(0) + noise(20) * 5)
            view.solid(limb("-30,50 -60,10 -62,-44", 22, 17, 13) | oval(6, 56, 52, 26), 0.95, cross=False)
            Head(
                view.at(8, -4, 0.85, 8),
                Likeness((34, 36, 37, 36, 32, 20), -10, 0.35, 0.1, mouth=(32, 13, -3)),
            )
            view.flat(
                blob("-90,60! -40,52 0,64 50,52 90,60! 90,110! -90,110!"),
                0.5,
                lines(0) + noise(20) * 5,
                edge=2,
            )
        else:
            view.black(blob("-74,110! -58,44 0,26 58,44 74,110!") | oval(0, -8, 44, 54), halo=2)
            view.white(line("-30,40 0,84 30,40", 9))
            Head(
                view.at(0, -14, 0.92).lit(-0.3, -0.3),
                Likeness(
                    (32, 34, 34, 31, 24, 12),
                    0,
                    0,
                    0.1,
                    4,
                    1.2,
                    nose=(21, 4.6, 7),
                    mouth=(32, 11, -3),
                    ears=0.5,
                ),
            )
            view.black(
                rect(-36, -66, 36, -36) | poly("-68,-66 0,-88 68,-66 0,-50") | line("56,-66 58,-26", 4)
            )
