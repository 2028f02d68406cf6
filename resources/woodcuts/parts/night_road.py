"""Masts, cars, radios and telephones, for the drive to Radio Lullaby."""

from itertools import pairwise

from woodcuts.fields import down, noise, rings, spot
from woodcuts.geometry import polar
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def lattice(x: float, foot: float, top: float, half: float, width: float = 3, bays: int = 10) -> Shape:
    """A braced mast that tapers from `half` at its foot."""
    shares = [(1 - i / bays) ** 1.4 for i in range(bays + 1)]
    levels = [(top + (foot - top) * share, half * (0.12 + 0.88 * share)) for share in shares]
    bars = [line([(x - half, foot), (x - half * 0.12, top)], width * 1.6)]
    for (y, w), (above, narrower) in pairwise(levels):
        bars.append(line([(x - w, y), (x + narrower, above), (x, above)], width * (0.4 + 0.5 * w / half)))
    return union(bars).paired(x)


def glow(p: Plate, x: float, y: float, reach: float, strength: float = 0.6) -> None:
    p.lighten(p.whole, spot(x, y, reach) * strength, rings(x, y), pitch=7)


def beacon(p: Plate, x: float, y: float, size: float, waves: int = 3) -> None:
    """The red lamp on the mast, and what goes out from it."""
    p.red(union(ring(x, y, size * (2 + k * 1.3), width=size * 0.5 / (1 + k * 0.5)) for k in range(waves)))
    p.red(oval(x, y, size), edge=2)


def scrawl(left: float, top: float, right: float, bottom: float, step: float = 14, seed: int = 0) -> Shape:
    """Lines of handwriting."""
    words = []
    for row in range(int((bottom - top) / step) + 1):
        x, y = left, top + row * step
        while x < right - step:
            letters = 5 + int(x * 7 + row * 13 + seed) % 8
            xs = [at for i in range(letters) if (at := x + i * step * 0.2) < right]
            words.append(
                line(
                    [(u, y + (-1) ** i * step * (0.1 + u * 3.7 % 1 * 0.16)) for i, u in enumerate(xs)],
                    step * 0.11,
                )
            )
            x = xs[-1] + step * 0.6
    return union(words)


def car(p: Plate, cab: bool = False) -> None:
    """Head on with its lamps lit, 240 wide, standing on the origin."""
    p.black(limb("-88,-30 -88,-10", 34).paired(), halo=1.5)
    shell = blob(
        "0,-170 66,-166 80,-152 98,-100! 116,-84 120,-22! -120,-22! -116,-84 -98,-100! -80,-152 -66,-166"
    )
    p.black(shell, halo=2.5)
    p.flat(poly("-66,-154 66,-154 84,-104 -84,-104"), 0.55, 0, pitch=4)
    p.black(oval(-38, -128, 13, 16) | oval(-38, -98, 32, 16))
    if cab:
        p.black(oval(-38, -141, 19, 6))
        p.red(poly("-30,-171 -25,-196 25,-196 30,-171"), edge=2, halo=1.5)
    p.flat(rect(-46, -80, 46, -48), 0.5, 0, pitch=5, halo=1)
    p.white(limb("-118,-32 118,-32", 8) | oval(82, -64, 20).paired(), edge=1.5)


def wireless(p: Plate) -> None:
    """A portable radio, 200 wide and 130 tall, standing on the origin."""
    p.black(line("70,-128 128,-250", 4) | line("-70,-128 -64,-152 44,-152 50,-128", 7), halo=2)
    p.solid(rect(-92, -122, 92, -8).grown(8), 0.92, depth=9, cross=False)
    p.flat(oval(-42, -64, 44), 0.35, 90, pitch=5, edge=3)
    p.red(rect(16, -108, 86, -72), edge=3)
    p.black(line("58,-108 58,-72", 4) | oval(30, -38, 13) | oval(70, -38, 13))


def receiver(p: Plate, red: bool = True) -> None:
    """A telephone's handset, 240 long, with its cups downwards."""
    shape = (
        limb("-88,6 -50,-18 50,-18 88,6", 34, 28, 28, 34) | blob("58,36! 68,4 96,-4 118,10 124,36!").paired()
    )
    p.solid(shape, 0.92 if red else 0.15, 10, red=red, cross=False, halo=2.5)


def flex(p: Plate, course: list[tuple[float, float]]) -> None:
    """A coiled lead."""
    coils = []
    for (x, y), (u, v) in pairwise(course):
        coils += [ring(x + (u - x) * i / 6, y + (v - y) * i / 6, 11, 8, 3.5) for i in range(6)]
    p.white(union(coils), edge=1.5)


def telephone(p: Plate, lifted: bool) -> None:
    """Stands on the origin, 240 wide: ringing, or with its receiver lying in front."""
    p.solid(blob("-62,-128! 62,-128! 80,-70 112,-24 112,0! -112,0! -112,-24 -80,-70"), 0.15, depth=24, halo=3)
    p.white(oval(0, -60, 46), edge=2)
    p.black(union(oval(*polar(0, -60, a, 32), 7) for a in range(70, 370, 32)) | ring(0, -60, 15))
    p.black(rect(38, -150, 52, -126).paired(), halo=2)
    if lifted:
        flex(p, [(-112, -20), (-140, 24), (-112, 72), (-70, 86)])
        receiver(p.at(44, 66, 1, -8))
    else:
        receiver(p.at(0, -166))
        p.red(strokes("134,-204 154,-176 156,-140; 156,-228 184,-186 186,-134", 9).paired(), edge=1.5)


def that_night(p: Plate, lifted: bool, leaving: bool) -> None:
    """The studio's telephone, and what Daniel had with him: two teas, or a suitcase."""
    p.black(p.whole)
    glow(p, 420 if leaving else 180, 200, 250, 0.75)
    p.flat(rect(-20, 400, 620, 620), down((400, 0.5), (540, 1)) + noise(200, 7) * 0.2, 0, edge=3)
    if leaving:
        p.black(limb("376,130 384,84 476,84 484,130", 18), halo=3)
        p.solid(rect(304, 140, 556, 410).grown(14), 0.9, 80, depth=16, cross=False, edge=4)
        p.black(rect(332, 126, 356, 424).paired(430))
        p.white(ring(344, 200, 17, width=6).paired(430), edge=2)
        p.white(poly("462,130 500,170 470,232 428,210 440,156"), edge=3)
        p.black(scrawl(446, 178, 482, 200, 11))
    else:
        for x, y in ((100, 440), (236, 420)):
            cup = p.at(x, y)
            cup.solid(poly("-62,-180 62,-180 44,0 -44,0"), 0.97, 90, cross=False, edge=4)
            cup.black(poly("-57,-124 57,-124 51,-70 -51,-70"))
            cup.white(rect(-68, -192, 68, -178) | rect(-54, -206, 54, -190), edge=3.5)
            cup.white(stroke("0,-216 -18,-256 14,-300 -6,-360", 13), edge=2)
    telephone(p.at(204 if leaving else 410, 470, 0.98), lifted)


def microphone(p: Plate) -> None:
    """On a desk stand, 330 tall, standing on the origin."""
    p.black(
        oval(0, -8, 76, 16) | rect(-9, -120, 9, -8) | limb("-66,-220 -62,-140 0,-112 62,-140 66,-220", 11),
        halo=2.5,
    )
    body = limb("0,-286 0,-186", 100)
    p.solid(body, 0.95, 90, cross=False, edge=4)
    p.black(union(rect(8, y, 52, y + 7).paired() for y in range(-316, -200, 17)) & body)
    p.red(rect(-50, -192, 50, -172) & body, edge=2)


def sleeper(p: Plate, tone: float = 0) -> None:
    """Somebody in a long coat with a telephone to their ear, 200 tall, standing on the origin."""
    body = blob("-8,-170! 8,-170! 26,-158 28,-100 30,-44! -28,-44! -26,-100 -28,-156")
    body |= oval(-2, -184, 13, 16, -14) | limb("-11,-50 -12,-4", 15, 11).paired()
    body |= (
        limb("24,-154 40,-132", 14)
        | limb("40,-132 18,-178", 12, 9)
        | limb("-25,-152 -33,-120 -32,-86", 13, 9)
    )
    p.flat(body, tone, 90, pitch=4, halo=1.5)
    p.red(line("11,-194 13,-174", 8))


def shoulders(p: Plate, tone: float, half: float = 74, red: bool = False) -> None:
    """A coat for the portrait head at the origin."""
    w = half
    coat = blob(
        f"-20,56! 20,56! {w * 0.6},68 {w * 0.92},82 {w + 10},150 {w + 12},220!"
        f" {-w - 12},220! {-w - 10},150 {-w * 0.92},82 {-w * 0.6},68"
    )
    p.solid(
        coat, tone, 78, depth=22, cross=False, red=red, texture="gouge" if tone < 0.3 else "line", halo=2.5
    )
    seams = stroke(f"{w * 0.72},104 {w * 0.68},140 {w * 0.74},200", 2).paired()
    (p.white if tone < 0.4 else p.black)(seams)
