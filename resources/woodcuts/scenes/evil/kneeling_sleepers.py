"""Old people kneel up in their beds, fast asleep, all facing the window."""

from woodcuts.fields import across, noise, rays, rings, spot
from woodcuts.geometry import along
from woodcuts.parts.facets import Facet
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union


def _sleeper(p: Plate, who: int) -> None:
    """Kneels on its origin, facing left. Each has a face, build and stoop of their own."""
    rails = union(line([(128 + k * 11, -4 - k * 8), (128 + k * 11, -104 - k * 8)], 3) for k in range(1, 4))
    p.white(rails | limb("126,96 126,-90 132,-108 166,-132 174,-120 174,-30", 6), edge=1, halo=0)
    p.black(rect(-170, 0, 130, 96))
    p.flat(blob("-168,6! -116,-34! 168,-34! 126,6!"), 0.9 + noise(70, 8, who) * 0.3, 0, edge=2, pitch=4)
    p.flat(
        blob("-168,4! 126,4! 126,48! 60,54 -10,48 -90,56 -170,50!"),
        0.45 + noise(12, 90, who) * 0.35,
        90,
        edge=1.5,
        pitch=4,
    )
    p.solid(blob("100,-8! 104,-40 126,-62! 158,-72! 160,-36 134,-6!"), 0.9, 60, pitch=4, halo=0)
    p.white(
        limb("-170,96 -170,-36 -164,-50 -124,-78 -116,-68 -116,-34", 6)
        | line("-152,-8 -152,-58", 3)
        | line("-134,-20 -134,-70", 3),
        edge=1,
    )
    p.black(blob("-60,-6 0,-20 110,-18 120,-4 20,6 -20,40! -34,8").ragged(2, 8))
    p.solid(
        blob("70,-32! 96,-30 106,-36 114,-28 118,-14 130,-4 118,0 100,-12 70,-10!"), 0.85, 20, halo=0, pitch=4
    )
    gown = blob(
        (
            (
                "-26,-222! 4,-240! 34,-216 44,-170 36,-116 44,-70 38,-40! 86,-36! 88,-6! -20,-2"
                " -42,-14 -38,-80 -36,-130 -42,-176"
            ),
            (
                "-18,-238! 10,-246! 32,-224 36,-170 28,-120 34,-70 28,-38! 86,-34! 88,-8! -14,-2"
                " -32,-14 -30,-80 -30,-140 -32,-200"
            ),
            (
                "-22,-214! 10,-226! 42,-200 48,-150 54,-90 44,-40! 86,-36! 88,-6! -20,-2 -42,-14"
                " -48,-70 -56,-120 -44,-176"
            ),
        )[who]
    )
    p.solid(
        gown,
        across((-30, 1.05), (10, 0.85), (44, 0.45), (70, 0.8)),
        88,
        folds=22,
        contrast=0.7,
        halo=1,
        pitch=4.5,
        seed=who,
        cross=False,
    )
    if who == 1:
        p.clipped(gown).black(
            union(limb([(x, -250), (x - 4, -170), (x, -90), (x - 2, 0)], 3.5) for x in range(-26, 90, 12))
        )
    x, y, turn = ((-26, -256, 12), (-12, -274, 26), (-26, -236, -14))[who]
    h = p.at(x, y, 0.72, turn)
    h.flat(limb("10,20 26,50", 34, 36), across((0, 1), (40, 0.4)), 70, pitch=3.5)
    face = blob(
        (
            (
                "0,-46 -26,-38 -35,-16 -33,-6! -42,6 -47,16! -35,20! -35,28! -26,32! -33,37! -35,47"
                " -24,52 0,42 30,22 42,-10 30,-38"
            ),
            (
                "4,-52 -24,-42 -33,-20 -37,-10! -33,-5! -47,6 -51,20! -36,20! -37,27! -22,31! -32,42!"
                " -30,56 -16,57 8,36 34,20 46,-14 34,-42"
            ),
            (
                "0,-44 -28,-36 -36,-14 -34,-4! -44,14 -36,19! -37,28! -30,31! -36,35! -33,46 -16,56"
                " 12,48 36,22 42,-10 30,-36"
            ),
        )[who]
    )
    h.flat(
        face,
        across((-14, 1), (14, 0.62), (40, 0.25)) - spot(-20, -3, 12, 8) * 0.55 - spot(-6, 26, 9, 15) * 0.4,
        62,
        pitch=3.4,
        edge=1.4,
        halo=1,
    )
    h.black(strokes("-30,-2 -22,3 -11,0; -34,-13 -22,-14 -8,-8; -36,31 -29,32 -22,33", 3.2))
    h.black(
        strokes(
            (
                "-32,13 -22,22 -16,38; -28,7 -19,10 -10,6; -31,-22 -20,-25 -8,-22; -28,-29 -18,-32"
                " -8,-29; -14,46 4,36 12,20; -10,-2 -1,1; -40,17 -33,15"
            ),
            2,
        )
    )
    if who == 0:
        hair = (
            blob("-28,-38! 0,-52 34,-42 47,-8 36,24! 16,6 4,-22")
            | oval(46, 8, 16, 15)
            | strokes("36,20 50,50 52,84; 44,20 62,44 70,74; 26,16 34,44 32,66", 5)
        )
        h.flat(hair, 0.62, rings(-20, 30), pitch=4, edge=1.6, halo=1)
    elif who == 1:
        h.white(strokes("20,-12 38,-10 50,2; 22,-4 36,2 44,14; 24,4 32,12 36,24", 4))
    else:
        h.solid(
            blob("-36,-26! -26,-52 14,-58 46,-34 50,10 34,26! 6,-8").ragged(4, 10),
            0.7,
            bump=0.6,
            pitch=4,
            halo=1,
        )
    h.white(oval(13, 8, 6, 11, 10), edge=1.2)
    h.black(stroke("12,1 16,7 12,14", 2.4))
    h.white(limb("-31,33 -39,46 -35,66 -30,84", 3, 4, 2, 2) | oval(-27, 100, 2, 4) | oval(-23, 120, 2, 4))
    arm, wrist, angle = (
        ("8,-204 2,-146 -30,-98", (-32, -96), 112),
        ("8,-218 4,-160 -8,-108", (-9, -104), 98),
        ("12,-190 0,-132 -44,-140", (-48, -141), 205),
    )[who]
    hand(p, *wrist, 54, "pray" if who == 2 else "limp", angle, arm=0.1)
    sleeve = limb(arm, 30, 31, 24)
    # The shoulder is left as part of the gown, so that the arm has no seam.
    below = p.clipped(rect(-100, -192, 100, 0) - oval(-4, -204, 30, 26))
    below.black(sleeve.moved(5, 3))
    below.solid(sleeve, 0.85, 80, pitch=4, halo=0, edge=1.6, cross=False, folds=16, hang=110, contrast=0.7)
    p.white(limb([(x + 4, y + 42), (x + 22, y + 43), (x + 36, y + 32)], 8), edge=1.2)


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.lighten(poly("116,62 640,130 640,440 116,210"), across((70, 0.36), (640, 0.19)), 14, pitch=7)
    window = Facet("22,30 112,62 112,208 22,222")
    plate.white(window.shape)
    plate.black(window(rect(16, 56, 40, 90) | union(rect(u, 51, u + 5, 60) for u in (16, 25.5, 35))))
    plate.black(window(rect(0, 84, 100, 100)))
    plate.black(window.grid(2, 2, 5))
    plate.lighten(rect(-40, 380, 640, 640), 0.2, rays(60, 200, 400), pitch=11)
    _sleeper(plate.at(140, 340, 0.6), 2)
    _sleeper(plate.at(252, 416, 0.92), 1)
    nearest = plate.at(400, 530, 1.36)
    _sleeper(nearest, 0)
    shawl = blob("-26,-218! -4,-212 12,-236! 38,-218 50,-170 48,-118! 18,-156 -14,-172 -43,-166! -40,-194")
    nearest.solid(shawl, 0.8, 30, red=True, folds=18, hang=40, contrast=0.6, pitch=4.5, halo=0)
    nearest.red(
        union(line([(x, y - 3), (x, y + 9)], 2) for x, y, _ in along("-41,-167 -14,-172 18,-156 46,-120", 4))
    )
