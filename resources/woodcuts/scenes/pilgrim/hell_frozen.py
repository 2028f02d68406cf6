"""A devil skates among the frozen flames of the lake of fire."""

import random

import numpy as np

from woodcuts.fields import contours, down, noise, spot
from woodcuts.geometry import curve
from woodcuts.parts import (
    faces,
    hands,
    skies,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union


def _flame(plate: Plate, tone: float, seed: int) -> None:
    """A blaze about 700 tall, standing on the origin."""
    spines = (
        ("0,0 -50,-170 -104,-290 -84,-400 -112,-520", 90),
        ("10,0 56,-150 100,-250 76,-350 112,-450", 84),
        ("0,0 -14,-200 34,-380 -16,-550 22,-730", 130),
        ("-20,10 -70,-70 -66,-160 -110,-250", 74),
        ("30,10 40,-90 6,-190 36,-310", 84),
    )
    for i, (spine, width) in enumerate(spines):
        _tongue(plate, spine, width, tone - 0.14 * (i < 2), seed + i)


def _ice(plate: Plate) -> None:
    shore = "0,770 200,756 460,768 700,750"
    sheet = poly(np.vstack([curve(shore), [(740, 1240), (-40, 1240)]]))
    plate.flat(
        sheet, down((750, 0.3), (800, 0.7), (930, 0.95)) + noise(22, 300) * 0.26, contours(shore), pitch=5
    )
    hole = poly("-40,1030 90,1022 170,1050 300,1068 420,1052 560,1046 640,1014 740,1010 740,1240 -40,1240")
    plate.flat(hole, down((1010, 0.8), (1100, 0.08)), -4, pitch=5)
    for x, y, turn in ((110, 1104, -24), (480, 1116, 52)):
        faces.head(
            plate,
            x,
            y,
            140,
            faces.Face(mood="scream", hair="bald", gaunt=0.9),
            "front",
            turn=turn,
            neck=False,
        )
    hands.hand(plate, 250, 1200, 105, "open", -80)
    hands.hand(plate, 610, 1170, 105, "open", -110, flip=True)
    plate.shade(hole, down((1040, 0.85), (1200, 0.62)), -4, pitch=5)
    plate.black(
        strokes(
            "392,1012 250,1020 110,980 90,930 200,896; 396,1018 250,1030 96,990 76,926 190,888;"
            " 470,850 600,870 640,920 560,960",
            3,
        )
    )
    plate.black(line("700,980 640,990 610,1016 560,1012 530,1040", 2.4) | line("610,1016 622,1050", 2))
    plate.shade(oval(370, 1016, 200, 40), 1 - spot(380, 1016, 120, 14), 0, pitch=4.5)


def _devil(plate: Plate) -> None:
    p = plate.at(390, 1012, 1.08)
    wing = blob(
        "20,-250! 0,-330 -50,-384! -56,-350 -110,-346! -92,-316 -124,-286! -84,-280 -70,-246! -30,-256"
    )
    p.solid(wing, 0.62, 50, red=True, depth=8, halo=3)
    p.black(
        strokes(
            "16,-254 -6,-320 -50,-380; -6,-320 -60,-330 -106,-344; -6,-320 -70,-300 -120,-286;"
            " -6,-320 -44,-280 -68,-250",
            4,
        )
    )
    body = union(
        [
            blob("-62,-206 -20,-244 44,-268 84,-250 78,-206 30,-168 -30,-156"),
            limb("-26,-190 26,-124! -10,-74! 0,-26", 60, 34, 18, 15),
            limb("-36,-196 -112,-190! -160,-224! -214,-218", 58, 32, 17, 15),
            limb("62,-240 104,-196! 160,-204", 28, 17, 12),
            limb("60,-250 96,-282", 34),
            limb("-56,-216 -100,-256 -156,-276 -176,-316 -152,-340", 13, 8, 5),
            poly("-164,-352 -128,-360 -142,-326"),
        ]
    )
    p.white(body.grown(4))
    p.solid(body | oval(-26, -184, 40, 32).furry(14, 9), 0.9, 60, red=True, pitch=4.4, halo=0, edge=3)
    p.black(
        strokes(
            "20,-240 30,-216 22,-190; 36,-244 46,-222 40,-198; 4,-232 12,-210 6,-186;"
            " -30,-206 0,-176 18,-140",
            3,
        )
    )
    p.black(
        union(
            stroke([(x, y), (x - 4, y + 6), (x - 5, y + 14)], 2.2)
            for x, y in (oval(-30, -186, 44, 26) | oval(4, -148, 16, 22)).scatter(10)
        )
    )
    hands.hand(p, 158, -204, 46, "claw", -10, red=True, talons=True)
    for x, y, turn in ((0, -26, 0), (-214, -218, 100)):
        skate = p.at(x, y, 1, turn)
        skate.black(
            poly("-10,-6 10,-6 22,14 -12,14") | line("-6,12 -6,26", 4) | line("16,12 16,26", 4), halo=1.5
        )
        skate.black(limb("-32,26 20,27 46,20 50,4 38,4", 5, 6, 3), halo=1.5)
    scarf = limb("92,-266 50,-286 10,-290 -30,-310", 22, 18, 20) | limb("70,-284 104,-256", 20)
    p.flat(scarf, 0.6, 70, pitch=11, edge=2.5, halo=1)
    for horn in ("92,-330 74,-360 88,-392", "116,-334 116,-364 140,-386"):
        p.white(limb(horn, 20, 14, 0), edge=2.6, halo=1)
    head = blob(
        "104,-340 132,-328 140,-310! 176,-288! 146,-286! 148,-276 144,-262 160,-238! 116,-258 88,-284!"
        " 54,-326! 84,-314! 88,-330"
    )
    p.white(head.grown(3))
    p.solid(head, 1, red=True, pitch=4, halo=0, contrast=0.6)
    p.black(strokes("108,-324 122,-316 138,-312; 146,-274 126,-274 110,-290; 66,-316 82,-302 90,-292", 5))
    p.white(blob("114,-312! 132,-308! 122,-302"), edge=1)
    p.black(oval(126, -307, 2.6))
    p.white(poly("128,-274 136,-274 133,-264") | poly("171,-287 177,-287 174,-262"), edge=1)


def _tongue(plate: Plate, spine: str, width: float, tone: float, seed: int) -> None:
    """Lit and shaded facets either side of a wavering ridge, with icicles wherever it overhangs."""
    rng = random.Random(seed)
    path = curve(spine)
    t = np.linspace(0, 1, len(path))
    half = (width / 2 * (1 - t) ** 1.35 * (0.55 + 2.2 * t))[:, None] * (1, 0)
    left, right, ridge = path - half, path + half, path + half * 0.3 * np.sin(t * 9 + seed)[:, None]
    icicles = union(
        poly([(x - 5, y - 16), (x + 5, y - 16), (x + sign * 2, y + rng.uniform(26, 90))])
        for side, sign in ((left, -1), (right, 1))
        for (x, y), (above, _) in zip(side[6:-3:2], side[7:-2:2], strict=False)
        if (above - x) * sign > 2.5
    )
    whole = poly(np.vstack([left, right[::-1]]))
    plate.black((whole | icicles).grown(3.5))
    plate.white(icicles)
    plate.flat(whole, tone + noise(10, 160, seed) * 0.14, 90, pitch=4.5)
    for i in range(0, len(path) - 4, 4):
        facet = poly(np.vstack([ridge[i : i + 5], (path + half * 0.9)[i : i + 5][::-1]]))
        plate.flat(facet, tone * rng.uniform(0.22, 0.6), rng.choice((-60, -35, 70)), pitch=4.5)
    plate.black(stroke(ridge, 3) | stroke((path - half * 0.55)[: len(path) * 2 // 3], 3))


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    skies.snowfall(plate.clipped(rect(0, 0, 700, 780)), 40, seed=3)
    _flame(plate.at(350, 770, 0.8, flip=True), 0.56, 20)
    _flame(plate.at(560, 780, 0.92, 2, flip=True), 0.95, 10)
    _flame(plate.at(130, 780, 1.03, -1), 1, 0)
    _ice(plate)
    plate.white(
        limb("-20,776 90,764 200,772 330,764 460,774 600,760 720,768", 26, 34, 16, 10, 22, 32, 24).ragged(
            4, 14
        ),
        edge=2,
    )
    _devil(plate)
