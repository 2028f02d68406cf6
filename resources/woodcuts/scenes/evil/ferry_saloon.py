"""Passengers in their good coats sit in the tilted saloon, and one begins to turn round."""

from woodcuts.fields import across, noise, rays, rings, spot
from woodcuts.parts import buildings
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, rect, stroke, strokes, union


def _passenger(p: Plate, kind: int, tone: float, build: float = 1) -> None:
    """Seen from behind, with the origin at the nape."""
    coat = blob("-20,0! 20,0! 34,16 62,28 74,64 78,130! -78,130! -74,64 -62,30 -34,16").scaled(build, 1)
    p.solid(
        coat, tone, 80, pitch=4, contrast=0.6, halo=1.4, texture="gouge" if kind % 2 else "line", cross=False
    )
    p.flat(limb("0,-20 0,2", 32), across((-12, 0.95), (16, 0.3)), 80, pitch=3.5, edge=1.5)
    p.white(oval(27, -32, 5, 10, 12).paired(), edge=1.4)
    skull = oval(0, -42, 27, 33)
    if kind == 0:
        p.solid(skull, 0.95, 10, pitch=3.5, halo=1, edge=2)
        p.flat(skull - oval(0, -58, 32, 26), 0.25, 90, pitch=3.5)
    elif kind == 1:
        p.solid(skull, 0.5, rays(0, -24, 26), pitch=4, halo=1)
        p.solid(oval(0, -24, 14, 12), 0.55, rings(0, -24), pitch=4, halo=0)
        p.solid(
            blob("-30,-52! -24,-82 18,-86 32,-58! 0,-60") | stroke("16,-76 36,-98 40,-118", 9), 0.05, halo=1.2
        )
    elif kind == 2:
        p.flat(skull, 0.3, 90, pitch=3.5, edge=2)
        p.solid(blob("-28,-52! -24,-86 0,-84 24,-86 28,-52!") | oval(0, -50, 46, 9), 0.08, pitch=4, halo=1.2)
        p.white(stroke("-27,-61 0,-57 27,-61", 4))
    else:
        scarf = blob("0,-78 26,-68 34,-36 26,-10! 34,2! 4,22! -34,2! -26,-10! -34,-36 -26,-68")
        p.solid(scarf, 0.5, rays(0, 20, 60), pitch=4, halo=1)
        p.black(
            strokes(
                (
                    "-28,-12 -6,-6 26,-12; -30,-40 -18,-20 -2,-10; 30,-44 20,-22 6,-10; -30,0 4,16; 30,0"
                    " 4,16; -26,-62 0,-70 26,-62"
                ),
                3,
            )
        )
    if kind < 3:
        p.solid(blob("-22,-6! 0,-3 22,-6! 34,18! 0,22 -34,18!"), tone + 0.1, 0, pitch=4, halo=1, depth=5)


def _turning(p: Plate) -> None:
    p.solid(
        blob("-22,4! 20,0! 36,16 64,26 76,64 80,130! -76,130! -72,70 -58,36 -34,22"),
        0.85,
        80,
        red=True,
        pitch=4.5,
        halo=1.5,
        folds=36,
        contrast=0.7,
    )
    p.flat(limb("-4,-20 0,6", 30), across((-20, 0.9), (14, 0.3)), 60, pitch=3.5, edge=1.5)
    face = blob(
        "-4,-76 -26,-66 -32,-50 -31,-43! -39,-29! -32,-26! -33,-19 -31,-8 -24,-2 -4,-12 20,-30 20,-60"
    )
    p.black(face.grown(2.5))
    p.flat(face, 1 - spot(-12, -22, 8, 12) * 0.55 - spot(-22, -42, 9, 7) * 0.5, 60, pitch=3.2)
    p.black(
        blob("-29,-43! -23,-47 -14,-42! -22,-38")
        | strokes("-32,-50 -23,-53 -13,-49; -33,-18 -23,-16; -28,-27 -22,-21 -20,-12; -27,-35 -17,-35", 2)
    )
    p.white(oval(-24, -42.5, 3.4, 2.2))
    p.black(oval(-21, -42.5, 2.4))
    p.solid(
        blob("-28,-64! -12,-80 16,-78 31,-54 30,-24 16,-10! 4,-26 -4,-44 -12,-58"),
        0.2,
        rings(-30, -20),
        pitch=4,
        halo=1,
    )
    p.solid(oval(28, -30, 13, 15), 0.25, rings(28, -30), pitch=4, halo=1)
    p.black(strokes("-24,-68 -14,-54 -10,-36; -16,-64 -7,-46 -9,-20", 2.4))
    p.white(oval(-1, -34, 4.5, 8.5, -8), edge=1.2)
    p.black(stroke("-1,-40 1,-34 -1,-28", 2))
    p.solid(blob("-22,0! 0,-6 22,-16! 36,14! 0,22 -34,22!"), 0.6, 0, red=True, pitch=4, halo=0, depth=5)


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    p = plate.at(300, 300, 1, -11)
    p.lighten(rect(-420, -420, 420, -196), 0.2, rays(0, -100, 160), pitch=12)
    p.white(union(limb([(-400, y + 30), (0, y), (400, y + 30)], 4) for y in (-216, -262)))
    for x in range(-260, 300, 130):
        glass = rect(x - 42, -168, x + 42, -78).grown(12)
        p.white(glass.grown(6) - glass.grown(4) | glass)
        # The horizon stays level, which is what shows the tilt.
        p.clipped(glass).at(0, 0, 1, 11).flat(rect(-400, -108, 400, 100), 0.55, 0, pitch=4)
    tower = p.at(0, -98, 1, 11)
    tower.black(
        rect(-13, -56, 13, 0) | union(rect(x, -63, x + 6, -54) for x in (-13, -3, 7)) | oval(0, 0, 30, 4)
    )
    tower.white(buildings.arch(0, -32, 8, 16, True))
    for y, scale, seats in (
        (-50, 0.5, ((-280, 1), (-200, 2), (-122, 3), (-50, 0), (60, 2), (136, 1), (214, 0), (290, 3))),
        (24, 0.8, ((-290, 0), (-176, 1), (-64, 2), (150, 3), (270, 2))),
    ):
        for k, (x, kind) in enumerate(seats):
            _passenger(
                p.at(x, y + k * 5 % 9, scale, k * 7 % 9 - 4),
                kind,
                (0.02, 0.2, 0.05)[k % 3],
                0.9 + k % 3 * 0.08,
            )
        p.black(rect(-420, y + 84 * scale, 420, 420))
        p.white(line([(-420, y + 84 * scale), (420, y + 84 * scale)], 7 * scale))
    _passenger(p.at(-214, 146, 1.3, -3), 3, 0.1)
    _passenger(p.at(236, 146, 1.35, 3), 0, 0.14, 1.1)
    _turning(p.at(26, 110, 1.65))
    for y in (246, 284, 322):
        p.flat(
            rect(-420, y, 420, y + 38),
            0.36 - (y - 246) / 400 + noise(140, 8) * 0.2,
            0,
            texture="gouge",
            edge=3,
            pitch=5,
        )
    p.white(line("-420,246 420,246", 6))
