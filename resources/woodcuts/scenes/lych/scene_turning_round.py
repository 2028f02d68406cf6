"""Annis lifts her face. The candle finds the crooked parting, and the one eye that can still shine."""

import numpy as np
from scipy import ndimage

from woodcuts.chiaroscuro.block import Block, Lamp, clouds
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.model import Model, Stuff, curved
from woodcuts.fields import across, down, noise, spot
from woodcuts.geometry import curve
from woodcuts.scenes.lych._lastholm import hoop
from woodcuts.shapes import Shape, blob, limb, oval, poly, rect, ring, stroke, strokes, union

X, Y, SCALE, COCK = 352, 640, 29, 9
# Across and down from between her eyes, in centimetres: each swelling's place, spread and height.
FEATURES = (
    (2.9, -0.1, 2.0, 1.45, -1.0), (2.95, 0.05, 1.25, 0.8, 0.6), (0, 1.5, 0.72, 1.5, 0.5),
    (0, 2.95, 0.85, 0.72, 0.95), (1.0, 3.3, 0.48, 0.45, 0.45), (3.7, 2.5, 1.9, 1.4, 0.5),
    (4.3, 5.0, 1.3, 1.5, -0.4), (0, 5.3, 2.2, 1.4, 0.55), (0, 5.0, 1.3, 0.3, 0.2),
    (0, 6.15, 1.2, 0.36, 0.36), (0, 6.9, 1.2, 0.4, -0.16), (0, 7.9, 1.6, 0.9, 0.6),
    (0, 4.4, 0.25, 0.5, -0.12), (1.3, -2.2, 0.9, 0.7, 0.16), (2.0, 5.8, 0.4, 0.5, -0.2),
)  # fmt: skip
PARTING = "-0.5,-6.3 -0.45,-7.2 -0.25,-8 0.45,-8.6 0.6,-9.5 0.75,-10.2 1.3,-11"


def placed(shape: Shape) -> Shape:
    return shape.at(X, Y, SCALE, COCK)


def _shroud(block: Block) -> None:
    linen, m = Stuff(0.8, 80, rough=0.1), Model()
    m.drape(
        [(0, -6, -3, 5, 5), (0, -11.5, -3, 8, 6), (0, -14.5, -3, 12.5, 7), (0, -24, -3, 13.5, 8)],
        linen,
        1.2,
        seed=3,
    )
    top = m.at(roll=COCK)
    top.drape(
        [
            (0, -9, -4, 5, 4),
            (0, -3, -4, 8.4, 5),
            (0, 5, -4, 9.3, 5),
            (0, 11, -5, 6.6, 4),
            (0, 14.6, -5, 1.6, 1.6),
        ],
        linen,
        1,
        seed=2,
    )
    top.at((0, 14.2, -5), roll=22).at(pitch=180).drape(
        [(0, 0, 0, 1.3, 1.3), (0.4, -3, 0, 2.8, 2.4), (1.4, -7, 0, 4, 3)], linen, 3, rags=3, seed=11
    )
    hoop(top.at((0, 14.5, -5), pitch=14), 1.8, 0.4, Stuff(0.3))
    for side in (-1, 1):
        for k in (0, 1.1, 2.3):
            path = [
                (-2, 11.7 + k * 0.4, -0.6),
                (2.4, 11.4 + k * 0.4, 0.3 + side * 0.3),
                (6 + k * 0.3, 9.4, 0),
                (8.3 + k * 0.5, 2, 1 - k),
                (7.2 + k * 0.6, -5 - k * 0.4, 1.5 - k),
                (3, -10.6 - k, 3),
                (-4, -13.4 - k * 2.4, 3.6 + side * 0.6),
                (-13, -17 - k * 4, -1),
            ]
            top.at(flip=side < 0).rod(curved(path), (0.3, 0.8, 0.9, 1.1 - k * 0.2, 0.2), linen, 0.3)
    block.lamps, block.ambient = [Lamp(-60, 430, 620, 900, 1.5)], 0.02
    carve(block, m, Stand(X, Y, SCALE), fade=down((900, 0), (1200, 0.85)) + across((420, 0), (700, 0.55)))
    block.wash(placed(oval(0.2, 0.2, 7.7, 10.6)), 0, soft=8)


def _skin(block: Block) -> None:
    cos, sin = np.cos(np.radians(COCK)), np.sin(np.radians(COCK))
    x, y = (block.x - X) / SCALE, (block.y - Y) / SCALE
    u, v = x * cos + y * sin, y * cos - x * sin
    half = np.interp(
        v, (-11, -8, -3, 1.5, 4, 6, 7.6, 8.6, 9.1, 9.25), (2, 6, 6.9, 6.6, 6, 4.9, 3.5, 2.1, 0.9, 0.05)
    )
    half = ndimage.gaussian_filter(half, 5)
    inside = np.clip((half - np.abs(u)) * 20, 0, 1) * (v > -9) * (v < 9.2)
    z = 5.4 * np.sqrt(np.maximum(1 - (u / (half * 0.7 + 2.3)) ** 2 - ((v + 0.4) / 11.2) ** 4, 0.01))
    for cu, cv, wide, tall, height in FEATURES:
        z += height * np.exp(-(((np.abs(u) - cu) / wide) ** 2) - ((v - cv) / tall) ** 2)
    dv, du = np.gradient(z * SCALE)
    lit = np.clip((du * 0.66 + dv * 0.3 + 0.66) / np.sqrt(1 + du**2 + dv**2), 0, 1)
    tone = (lit**1.25 * 0.95 + 0.12) * np.interp(u, (-6.8, -4.6, -1, 1.5, 6), (0.62, 1, 1.08, 0.95, 0.8))
    tone *= 1 + clouds(40, seed=6).at(block.x, block.y) * 0.06
    for cu, cv, wide, tall, dark in (
        (-2.7, 0.3, 1.9, 1.45, 0.48),
        (-1.4, -0.4, 0.6, 1, 0.3),
        (-4.3, 4.9, 1.1, 1.6, 0.26),
        (-2.1, 5.9, 0.5, 0.6, 0.3),
        (0, 7, 1.2, 0.35, 0.35),
        (2.9, 0.1, 2.1, 1.6, 0.75),
        (0.7, 3.9, 1.1, 0.4, 0.5),
        (4, 4.6, 1.4, 1.8, 0.5),
    ):
        tone *= 1 - dark * np.exp(-(((u - cu) / wide) ** 2) - ((v - cv) / tall) ** 2)
    tone *= 1 - np.clip(clouds(34, seed=3).at(block.x, block.y) * 3 - 0.5, 0, 0.6) * np.clip(
        (u + v * 0.3 - 3) / 2, 0, 1
    )
    whole = slice(None), slice(None)
    block.lay(
        whole,
        inside,
        tone,
        (v - u * 0.35 - z * 0.42) * SCALE / 4.4,
        (u + v * 0.6 + z * 0.4) * SCALE / 4.4,
        True,
    )


def _eyes(block: Block) -> None:
    for side in (-1, 1):

        def own(shape: Shape, side: int = side) -> Shape:
            return placed(shape.scaled(side, 1))

        opening = blob("1.55,0.25! 2.1,-0.46 3,-0.56 3.9,-0.12 4.45,0.55! 3.6,0.8 2.5,0.72")
        block.wash(own(opening.moved(0, -0.22)), 0.05, 0.7, soft=5)
        block.fill(own(opening), down((Y - 34, 0.45), (Y - 4, 0.92)) if side < 0 else 0.14)
        if side < 0:
            block.fill(own(oval(2.9, -0.12, 0.76) & opening), 0.02)
            block.fill(own((ring(2.9, -0.12, 0.53, width=0.22) & opening) & rect(0, -0.1, 5, 1)), 0.42)
            block.gild(own(blob("3.1,0.24 2.96,0.04 3.1,-0.4! 3.25,0.04")))
        else:
            block.fill(own(oval(2.9, -0.1, 0.72) & opening), 0.4, pitch=3)
            block.wash(own(oval(2.9, -0.15, 0.32)), 0.28)
            block.wash(own(strokes("1.7,0.72 2.9,1.02 4.2,0.8; 1.8,-0.65 2.6,-1 3.8,-0.7", 0.14)), 0.5)
        block.wash(own(stroke("1.45,0.3 2.1,-0.48 3,-0.58 3.9,-0.14 4.7,0.7", 0.28)), 0)
        block.wash(
            own(
                strokes(
                    "1.6,-0.4 2.4,-1.15 3.5,-1.1 4.6,-0.2; 1.7,0.55 "
                    "2.9,0.88 4.4,0.55; 1.8,1.05 2.9,1.6 4.2,1.35",
                    0.08,
                )
            ),
            0.08,
        )
        hairs = [
            stroke([(u, v + 0.14), (u + 0.55, v - 0.3 + u * 0.09)], 0.065)
            for u, v in curve("1,-2.55 2.1,-2.2 3.3,-1.9 4.4,-1.35", steps=5)
        ]
        block.wash(own(stroke("1,-2.55 2.3,-2.2 3.5,-1.85 4.9,-1.2", 0.5)), 0.3, 0.6, soft=3)
        block.wash(own(union(hairs)), 0.06)
        block.wash(own(oval(0.62, 3.58, 0.3, 0.16, -15) | stroke("1.2,2.9 1.42,3.35 1.05,3.7", 0.08)), 0.03)


def _mouth(block: Block) -> None:
    """Cracked with thirst, and open on the gap where the loose tooth was."""
    block.wash(placed(blob("-1.8,5.75! -0.5,4.88 0,5.02! 0.5,4.88 1.8,5.75! 0,5.5")), 0.26, 0.8)
    block.wash(placed(blob("-1.8,5.75! 0,5.8 1.8,5.75! 0.9,6.5 -0.9,6.5")), 0.45, 0.45)
    block.fill(placed(blob("-1.95,5.85! -0.8,5.36 0,5.38 0.8,5.36 1.95,5.85! 0.8,5.95 -0.8,5.95")), 0)
    block.fill(
        placed((oval(-0.3, 5.48, 0.28, 0.3) | oval(-0.82, 5.48, 0.2, 0.2)) & rect(-2, 5.44, 2, 6)), 0.8
    )
    block.fill(placed(oval(0.8, 5.56, 0.19, 0.13)), 0.5)
    block.wash(
        placed(
            strokes(
                "-0.9,5.9 -0.98,6.2; -0.3,5.9 -0.22,6.2 -0.32,6.5; "
                "0.45,5.9 0.5,6.25; -0.6,6.68 0.1,6.76 1.1,6.5",
                0.07,
            )
        ),
        0.05,
    )


def _hair(block: Block) -> None:
    rng = np.random.default_rng(4)
    part = curve(PARTING, steps=12)
    for side, shine in ((-1, 0.62), (1, 0.3)):
        inner = curve(
            [
                part[0],
                (side * 2.6, -5.5),
                (side * 5.2, -3.2),
                (side * 6.3, 0.6),
                (side * 6.1, 5),
                (side * 5.6, 9.5),
            ]
        )
        outer = curve(
            [
                part[-1],
                (side * 4.4, -10),
                (side * 7.2, -6.2),
                (side * 7.9, -1),
                (side * 7.3, 4),
                (side * 5.9, 9.5),
            ]
        )
        block.wash(placed(limb(inner[: len(inner) * 3 // 4], 0.5, 1, 0.3)), 0.1, 0.6, soft=5)
        block.fill(placed(poly(np.vstack([inner, outer[::-1], part[::-1]]))), 0.02)
        locks = []
        for share in np.linspace(0, 0.97, 30):
            path = inner * (1 - share) + outer * share
            slip = part[int(share * (len(part) - 1))] - path[0]
            path = path + slip * np.linspace(1, 0, len(path))[:, None] ** 4
            locks.append(
                stroke(
                    path[: int(len(path) * rng.uniform(0.4, 1))][::3] + rng.uniform(-0.1, 0.1, 2),
                    rng.uniform(0.04, 0.1),
                )
            )
        block.wash(placed(union(locks)), shine, spot(X + side * 110, Y - 200, 150, 170) * 0.8 + 0.35)
        block.gild(
            placed(union(locks[1::2])), spot(X + 34, Y - 235, 62 - side * 22, 90).through((0.3, 0), (0.7, 1))
        )
        ends = [
            stroke(
                [
                    (side * (6.3 + i * 0.16), 2),
                    (side * (6.1 + i * 0.1), 7),
                    (side * (5.2 + i * 0.25), 10),
                    (side * (5 + i * 0.4), 11 + i * 7 % 4),
                ],
                0.22,
            )
            for i in range(6)
        ]
        block.wash(placed(union(ends)), 0.02)
    block.wash(
        placed(
            strokes(
                "-0.7,-6.4 -2.8,-4.4 -4.9,-1 -5,3; -3,-5.4 -5.2,-2 -5.6,2 "
                "-5,6; 0,-6.3 1.5,-4 3.9,-1.4 4.5,3; 0.4,-6.2 3,-4 5,0",
                0.08,
            )
        ),
        0.03,
    )
    block.gild(placed(limb(PARTING, 0.22, 0.17, 0.07)))


def cut(block: Block) -> None:
    block.fill(block.whole, spot(560, 420, 300, 460) * (noise(9, 400) * 0.05 + 0.17), 90)
    _shroud(block)
    _skin(block)
    _eyes(block)
    _mouth(block)
    _hair(block)
    # Earth from three graves.
    specks = np.random.default_rng(7).normal((0, 0, 0), (0.6, 0.9, 1), (30, 3))
    block.wash(
        placed(union(oval(u - 4.3 + v * 0.4, v + 3.6, 0.03 + abs(size) * 0.022) for u, v, size in specks)),
        0.1,
    )
