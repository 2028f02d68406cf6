"""Materials that fill any shape, and buildings that stand on their origin."""

import random

import numpy as np

from woodcuts.fields import Field, Tone, across, down, lines, noise, rays
from woodcuts.geometry import polar
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, rect, stroke, union


def arch(x: float, y: float, width: float, height: float, pointed: bool = False) -> Shape:
    """The shape of an opening whose sill is centred on x, y."""
    half = width / 2
    if not pointed:
        spring = y - height + half
        return rect(x - half, spring, x + half, y) | (
            oval(x, spring, half) & rect(x - width, y - height, x + width, y)
        )
    spring = y - height + width * 0.866
    head = (
        oval(x - half, spring, width)
        & oval(x + half, spring, width)
        & rect(x - half, y - height, x + half, spring)
    )
    return head | rect(x - half, spring, x + half, y)


def masonry(plate: Plate, wall: Shape, tone: Tone = 0.85, course: float = 30, seed: int = 0) -> None:
    """Coursed stone, whose edges still glint where the wall is dark."""
    rng = random.Random(seed)
    left, top, right, bottom = (wall & plate.whole).bounds()
    if right <= left or bottom <= top:
        return
    joints, worn, glints, y = [], [], [], top
    while y < bottom:
        tall = course * rng.uniform(0.8, 1.2)
        x = left - rng.uniform(0, course * 2)
        while x < right:
            end, foot = x + course * rng.uniform(1.2, 2.5), y + tall
            weight, sag = course * rng.uniform(0.06, 0.15), course * rng.uniform(-0.04, 0.04)
            joints.append(
                stroke(
                    [(x - course * 0.2, foot), ((x + end) / 2, foot + sag), (end + course * 0.2, foot)],
                    weight,
                )
            )
            joints.append(line([(end + sag, y), (end - sag, foot)], weight * 0.8))
            if rng.random() < 0.8:
                lip = y + tall * 0.15
                glints.append(stroke([(x + weight, lip), (end - course * 0.2, lip + sag)], weight * 0.6))
                glints.append(
                    stroke([(x + weight * 1.3, lip - 2), (x + weight * 1.3, foot - 2)], weight * 0.5)
                )
            if rng.random() < 0.2:
                worn.append(rect(x, y, end, foot))
            x = end
        y += tall
    plate.flat(wall, noise(course * 1.5, seed=seed) * 0.12 + tone, 35, pitch=5, halo=2)
    inside = plate.clipped(wall)
    inside.shade(union(worn), noise(course * 0.7, seed=seed) * 0.2 + 0.66, 35, pitch=5)
    inside.white(union(glints))
    inside.black(union(joints))
    plate.black(wall - wall.grown(-2.5 / plate.scale))


def planks(
    plate: Plate, area: Shape, tone: Tone = 0.7, width: float = 40, angle: float = 90, seed: int = 0
) -> None:
    """Grained boards, running at that angle."""
    rng = random.Random(seed)
    plate.black(area, halo=2)
    boards = plate.clipped(area.grown(-2 / plate.scale))
    left, top, right, bottom = area.rotated(-angle).bounds()
    while top < bottom:
        board = rect(left, top + width * 0.05, right, top + width * 0.95).rotated(angle)
        knots = noise(width * 2.2, seed=rng.randrange(99))
        grain = lines(angle) + knots * width * 0.2
        boards.flat(board, knots * 0.08 + tone + rng.uniform(-0.1, 0.1), grain, texture="gouge", pitch=5.5)
        nails = [oval(x, top + width / 2, width * 0.07) for x in (left + width * 0.5, right - width * 0.5)]
        boards.black(union(nails).rotated(angle), halo=1)
        top += width


def thatch(plate: Plate, roof: Shape, tone: float = 0.75, course: float = 42, seed: int = 0) -> None:
    """Straw, laid in shaggy courses."""
    left, top, right, bottom = roof.bounds()
    roof = roof.furry(course * 0.25, course * 0.2, 90, seed)
    layers = Field(lambda x, y: (y - top) / course) + noise(course * 0.12, course * 3, seed) * 0.22
    overhang = Field(lambda x, y: layers.at(x, y) % 1).through((0, -0.6), (0.4, 0), (1, 0.22))
    fan = rays((left + right) / 2, top - (right - left), right - left + (bottom - top) / 2)
    plate.flat(roof, overhang + tone, fan, pitch=5, texture="gouge", edge=2, halo=2)


def tiles(plate: Plate, roof: Shape, tone: float = 0.2, size: float = 18) -> None:
    """Rows of rounded shingles. Also serves for scales and mail."""
    left, top, right, bottom = roof.bounds()
    scallop = stroke("-.5,0 -.32,.5 0,.66 .32,.5 .5,0", 0.16)
    rows = union(
        scallop.at(left + (i + j % 2 / 2) * size, top + j * size * 0.68, size)
        for j in range(int((bottom - top) / size / 0.68) + 1)
        for i in range(int((right - left) / size) + 2)
    )
    plate.flat(roof, float(tone > 0.5), halo=2)
    (plate.black if tone > 0.5 else plate.white)(rows & roof)
    plate.black(roof - roof.grown(-2.5 / plate.scale))


def archway(
    plate: Plate, x: float, y: float, width: float, height: float, pointed: bool = False, tone: float = 0.9
) -> Shape:
    """A black opening in a ring of dressed stones. Returns the opening, to clip a view to."""
    band = width * 0.17
    opening = arch(x, y, width, height, pointed)
    surround = arch(x, y, width + 2 * band, height + band * 1.3, pointed)
    plate.flat(surround, noise(band) * 0.15 + tone, 35, pitch=5, edge=2.4, halo=1.5)
    spring = y - height + width * (0.75 if pointed else 0.5)
    joints = [
        line([(x, spring), polar(x, spring, -turn, width * 2)], 2.4 / plate.scale)
        for turn in range(0, 181, 20 if width * plate.scale < 220 else 12)
    ]
    joints += [
        line([(x - width, level), (x + width, level)], 2.4 / plate.scale)
        for level in np.arange(spring, y, band * 1.4)
    ]
    plate.black((union(joints) & surround) | opening)
    return opening


def window(plate: Plate, opening: Shape, red: bool = False, pane: float = 0) -> None:
    """A lit window: with a cross of bars, or leaded in diamonds of the size `pane`."""
    left, top, right, bottom = opening.bounds()
    x, y, wide, tall = (left + right) / 2, (top + bottom) / 2, right - left, bottom - top
    bars = line([(x, top), (x, bottom)], wide * 0.08)
    if pane:
        starts = np.arange(left - tall, right, pane)
        bars |= union(line([(u, top), (u + tall * 0.7, bottom)], pane * 0.11) for u in starts).paired(x)
    else:
        bars |= line([(left, y), (right, y)], wide * 0.08)
    (plate.red if red else plate.white)(opening, edge=2.5, halo=1.5)
    plate.black(bars & opening)


def cottage(plate: Plate, lit: bool = True, seed: int = 0) -> None:
    """Half-timbered and thatched: 400 wide and 320 tall."""
    masonry(plate, poly("70,-230 72,-320 108,-322 112,-230"), 0.7, 15, seed)
    plate.flat(
        poly("-40,4 -42,-150 176,-140 180,-6"), down((-140, 0), (-60, 0.5)), 90, pitch=5, edge=3, halo=2
    )
    gable = poly("-182,-2 -176,-145 -108,-262 -40,-145 -40,4")
    plate.flat(gable, down((-250, 0.3), (-170, 0.95)), 30, pitch=5, edge=3, halo=2)
    frame = [
        "-178,-2 -173,-140 -43,-143 -43,2",
        "-108,-255 -108,-142",
        "-150,-190 -66,-190",
        "-175,-70 -140,-140",
    ]
    frame += ["-43,-70 -76,-140", "-40,-45 178,-50", "40,0 40,-140", "174,-6 172,-140"]
    plate.black(union(line(timber, 9) for timber in frame))
    planks(plate, arch(-108, 1, 54, 104), 0.25, 14, seed=seed)
    if lit:
        window(plate, rect(78, -104, 130, -56), red=True)
    else:
        plate.black(rect(78, -104, 130, -56), halo=2)
    thatch(plate, blob("-108,-278! 10,-266 128,-272! 168,-200 204,-126! 80,-126 -26,-128!"), 0.5, seed=seed)
    plate.solid(line("-194,-126 -108,-272 -28,-126", 20), 0.3, 90, texture="gouge")


def tower(plate: Plate, height: float = 520, roofed: bool = False, lit: bool = True, seed: int = 0) -> None:
    """A round keep, 180 wide. A roof adds 170 to its height."""
    side = 1 if plate.light[0] < 0 else -1
    rounded = across((-90 * side, 0.8), (-50 * side, 1), (10 * side, 0.75), (62 * side, 0.05))
    eaves = down((70 - height, -0.8), (130 - height, 0))
    masonry(
        plate, poly([(-92, 0), (-70, 70 - height), (70, 70 - height), (92, 0)]), rounded + eaves, 21, seed
    )
    top = plate.at(0, -height)
    crown = poly("-72,88 -92,62 -92,0 92,0 92,62 72,88")
    masonry(
        top, crown - union(rect(x - 10, -5, x + 10, 26) for x in (-58, -20, 20, 58)), rounded, 21, seed + 1
    )
    top.black(union(arch(x, 90, 13, 26) for x in range(-60, 61, 24)))
    if roofed:
        tiles(top, blob("-108,8! -45,-70 0,-170! 45,-70 108,8! 0,14"))
    archway(plate, -8, 0, 52, 96, pointed=True)
    plate.black(arch(14, -height * 0.36, 11, 44), halo=1.5)
    opening = archway(plate, -10, -height * 0.6, 34, 64, pointed=True)
    if lit:
        window(plate, opening, red=True)


def church(plate: Plate, lit: bool = True, seed: int = 0) -> None:
    """A nave and spire: 420 wide and 620 tall."""
    masonry(plate, rect(-80, -160, 200, 0), down((-160, 0.1), (-90, 0.6)), 19, seed)
    tiles(plate, poly("-80,-270 165,-270 214,-155 -80,-155"))
    for x in (-15, 70, 155):
        if lit:
            window(plate, arch(x, -40, 34, 90, pointed=True), red=True)
        else:
            plate.black(arch(x, -40, 34, 90, pointed=True), halo=2)
        plate.white(poly("-50,0 -48,-120 -38,-120 -34,0").moved(x, 0), edge=2)
    masonry(plate, poly("-208,0 -192,-120 -190,-360 -80,-360 -80,0"), 0.95, 19, seed + 1)
    plate.flat(poly("-80,0 -80,-360 -54,-352 -54,0"), 0.15, 90, edge=2)
    plate.flat(poly("-202,-356 -128,-570 -84,-356"), 0.62, 0, edge=3, halo=2)
    plate.black(
        poly("-84,-356 -128,-570 -44,-348") | line("-128,-560 -128,-622", 6) | line("-146,-602 -110,-602", 6),
        halo=1.5,
    )
    plate.black(
        arch(-152, -270, 22, 66, True) | arch(-118, -270, 22, 66, True) | line("-194,-250 -78,-250", 6),
        halo=1.5,
    )
    window(plate, oval(-136, -185, 24))
    archway(plate, -138, 0, 56, 110, pointed=True)


def bridge(plate: Plate, arches: int = 3, tone: float = 0.85, seed: int = 0) -> None:
    """A humped stone bridge seen from the side: 240 wide for each arch, and 230 tall."""
    half = arches * 120 + 30
    spans = [(x, 165 - abs(x) * 0.16) for x in range(120 - arches * 120, arches * 120, 240)]
    openings = union(arch(x, 2, 170, tall) for x, tall in spans)
    body = blob(f"{-half},0! {-half},-160! 0,-230 {half},-160! {half},0!")
    stone = plate.clipped(plate.whole - (openings & openings.moved(-30, 14)))
    masonry(stone, body, down((-200, tone), (0, tone - 0.35)), 22, seed)
    for x, tall in spans:
        archway(stone, x, 0, 170, tall, tone=tone + 0.1)
    plate.solid(limb(f"{-half},-160 0,-230 {half},-160", 16), tone + 0.1, 90, cross=False)


def skyline(plate: Plate, y: float, height: float = 150, modern: bool = False, seed: int = 0) -> None:
    """A black town across the plate, standing on that height: gables and spires, or flat blocks."""
    rng = random.Random(seed)
    x = -20.0
    while x < plate.width:
        wide, tall = height * rng.uniform(0.3, 0.5), height * rng.uniform(0.4, 1 if modern else 0.7)
        peak = 0 if modern else wide * rng.choice((0.6, 0.8, 0.8, 1.8))
        house = poly(
            [(x, y), (x, y - tall), (x + wide / 2, y - tall - peak), (x + wide, y - tall), (x + wide, y)]
        )
        plate.black(house | rect(x + wide * 0.7, y - tall - wide * 0.45, x + wide * 0.82, y), halo=1.2)
        unit = wide / 7
        panes = [
            rect(x + unit * i, v, x + unit * (i + 1), v + unit * 1.4)
            for i in (1, 3, 5)
            for v in np.arange(y - tall + unit, y - unit * 2, unit * 2.6)
            if rng.random() < (0.45 if modern else 0.22)
        ]
        plate.white(union(panes))
        x += wide * 0.95
