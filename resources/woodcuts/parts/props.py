"""Small things. Each is drawn about its origin, or along a course."""

import random

from woodcuts.fields import across, down, rings
from woodcuts.geometry import Points, along, polar
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def chain(plate: Plate, course: Points, link: float = 26, white: bool = False) -> None:
    stations = along(course, link * 0.72)
    flat = union(
        ring(0, 0, link * 0.48, link * 0.27, link * 0.17).at(x, y, turn=turn) for x, y, turn in stations[::2]
    )
    edgewise = union(limb("-.42,0 .42,0", 0.2).at(x, y, link, turn) for x, y, turn in stations[1::2])
    for links in (flat, edgewise):
        if white:
            plate.white(links.grown(1), edge=1)
        else:
            plate.black(links, halo=1.4)


def rope(plate: Plate, course: Points, width: float = 12) -> None:
    plate.black(limb(course, width * 1.15), halo=1.5)
    twist = stroke("-.5,-.42 -.1,-.12 .1,.12 .5,.42", 0.42)
    plate.white(union(twist.at(x, y, width, turn) for x, y, turn in along(course, width * 0.8)))


def bell(plate: Plate, tone: float = 0.55, red: bool = False) -> None:
    """Hangs from its origin: 200 wide and 230 tall."""
    plate.black(ring(0, 16, 15, 16, 9), halo=1.5)
    body = blob("0,28 38,36 54,70 62,130 78,170 100,196! 0,204 -100,196! -78,170 -62,130 -54,70 -38,36")
    plate.solid(body, tone, 90, contrast=1.3, cross=False, red=red)
    bands = strokes("-54,68 0,60 54,68; -56,80 0,72 56,80; -72,158 0,147 72,158; -79,170 0,159 79,170", 4)
    plate.black(bands, halo=1)
    plate.white(oval(0, 197, 101, 19), edge=2)
    plate.black(oval(0, 198, 92, 13))
    plate.solid(limb("4,190 8,212", 9) | oval(9, 218, 14), 0.7, edge=2)


def lantern(plate: Plate, red: bool = True) -> None:
    """Hangs from its origin: 90 wide and 180 tall, with its flame at 0, 115."""
    plate.black(ring(0, 14, 13, width=5), halo=1.5)
    (plate.red if red else plate.white)(poly("-40,66 40,66 33,162 -33,162"), halo=2)
    plate.white(blob("0,136 -10,122 -5,104 2,84! 6,104 10,122"), edge=0 if red else 1.5)
    plate.white(rect(-7, 139, 7, 162), edge=1.2)
    plate.black(line("-40,66 -33,162", 6).paired() | line("-22,66 -18,162", 3.5).paired())
    plate.solid(poly("-9,26 9,26 14,38 48,64 48,71 -48,71 -48,64 -14,38"), 0.2, 60, pitch=4, halo=1.5)
    plate.black(poly("-38,160 38,160 43,178 -43,178"), halo=1.5)
    plate.white(stroke("-34,167 10,167", 3))


def barrel(plate: Plate, tone: float = 0.75) -> None:
    """Stands on its origin: 150 wide and 200 tall."""
    body = blob("-58,-184! -75,-98 -58,-10! 0,2 58,-10! 75,-98 58,-184!")
    plate.solid(body, tone, 90, texture="gouge")
    inside = plate.clipped(body)
    inside.black(union(limb([(x * 0.78, -184), (x, -95), (x * 0.78, 2)], 2.6) for x in (-58, -32, 0, 32, 58)))
    for y in (-160, -128, -58, -26):
        inside.black(limb([(-78, y - 10), (0, y + 5), (78, y - 10)], 10), halo=1.2)
        inside.white(union(oval(x, y + 4 - abs(x) * 0.1, 1.8) for x in (-45, -16, 16)))
    plate.white(oval(0, -184, 60, 16), edge=2.4)
    plate.flat(oval(0, -183, 52, 10), across((-50, 0.1), (30, 0.8)), 10, pitch=4.5, edge=1.5)


def sword(plate: Plate, bloody: bool = False) -> None:
    """Points up, 400 long, with the middle of its grip at the origin."""
    blade = poly("-15,-36 -11,-310 0,-352 11,-310 15,-36")
    plate.white(blade, edge=1.8, halo=2)
    plate.shade(poly("0,-36 0,-352 11,-310 15,-36"), 0.4, 40, pitch=4)
    plate.black(line("0,-36 0,-345", 1.6))
    if bloody:
        plate.tint(blade & poly("-20,-360 20,-360 20,-200 6,-230 0,-170 -8,-240 -20,-215"))
    plate.black(rect(-8, -30, 8, 32), halo=1.5)
    plate.white(union(stroke([(-7, y + 3), (7, y - 2)], 2.6) for y in range(-20, 28, 8)))
    plate.solid(limb("-58,-44 -30,-34 0,-33 30,-34 58,-44", 14, 9, 16, 9, 14), 0.7, 90, pitch=4, edge=2)
    plate.solid(oval(0, 40, 14), 0.7, pitch=4, edge=2)


def wheel(plate: Plate, spokes: int = 10, tone: float = 0.8) -> None:
    """Centred on its origin, with a radius of 100."""
    turns = [i * 360 / spokes + 8 for i in range(spokes)]
    plate.solid(
        union(limb([(0, 0), polar(0, 0, turn, 86)], 14, 9) for turn in turns),
        tone,
        pitch=4,
        edge=1.8,
        halo=1.5,
    )
    plate.solid(ring(0, 0, 89, width=22), tone, rings(0, 0), pitch=4.5, texture="gouge")
    joints = union(line([polar(0, 0, turn + 15, 79), polar(0, 0, turn + 15, 99)], 2) for turn in turns[::2])
    plate.black(ring(0, 0, 99, width=5) | joints)
    plate.solid(oval(0, 0, 23), tone, pitch=4, halo=0)
    plate.black(oval(0, 0, 8))


def coins(plate: Plate, heap: Shape, size: float = 18, red: bool = False, seed: int = 0) -> None:
    """Coins of that radius, heaped over a shape."""
    rng = random.Random(seed)
    for x, y in heap.scatter(size * 1.1, seed):
        coin, tilt = plate.at(x, y, size / 20, rng.uniform(-25, 25)), rng.uniform(0.45, 0.9)
        coin.black(oval(0, 4, 21, 20 * tilt), halo=0.8)
        (coin.red if red else coin.white)(oval(0, 0, 20, 20 * tilt), edge=1.4)
        coin.black((ring(0, 0, 14, width=1.4) | line("-8,0 8,0", 3) | line("0,-8 0,8", 3)).scaled(1, tilt))


def gravestone(plate: Plate, cross: bool = False, tone: float = 0.85, seed: int = 0) -> None:
    """Stands on its origin: 110 wide and 170 tall."""
    if cross:
        face = poly(
            "-20,0 -14,-100 -54,-96 -54,-132 -14,-128 -18,-170 18,-170 14,-128 54,-132 54,-96 14,-100 20,0"
        )
    else:
        face = blob("-52,0! -52,-120! -36,-154 0,-168 36,-154 52,-120! 52,0!")
    face = face.ragged(2, 14, seed)
    plate.black(face.moved(12, 0) | face.moved(6, -2), halo=2)
    plate.flat(
        face, down((-120, tone + 0.1), (0, tone - 0.35)), 30, texture="gouge", pitch=5, edge=2.2, halo=1
    )
    if not cross:
        lettering = strokes("-32,-74 32,-74; -26,-60 26,-60; -30,-46 20,-46", 4)
        plate.black(line("0,-144 0,-92", 6) | line("-17,-126 17,-126", 6) | lettering)
