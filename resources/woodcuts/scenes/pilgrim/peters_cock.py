"""A cockerel strains to crow through the twine that binds its beak."""

import random

from woodcuts.fields import contours, down, noise, rings, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import props
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, rect, stroke, strokes, union


def plume(plate: Plate, course: str, width: float) -> None:
    vane = limb(course, width * 0.5, width, width, width * 0.7, 0)
    plate.black(vane.ragged(3, 16), halo=2)
    barbs = union(stroke("0,0 9,7 22,13", 1.8).at(x, y, width / 40, a) for x, y, a in along(course, 8))
    plate.clipped(vane.grown(-3)).white(barbs | stroke(course, 3))


def feathers(plate: Plate, area: Shape, size: float, angle: float) -> None:
    for x, y in reversed(area.scatter(size * 0.72, 2)):
        p = plate.at(x, y, size / 40, angle)
        p.black(blob("-20,-14 14,-17 36,0! 14,17 -20,14"))
        p.white(strokes("0,-17 20,-13 36,1; 0,17 20,13 36,-1", 3.6) | stroke("-4,0 10,0 26,0", 1.8))


def _leg(plate: Plate, x: float, lean: float) -> None:
    course = f"{x + lean},800 {x},930"
    toes = limb(f"{x},930 {x + 36},940! {x + 52},972", 20, 15, 9) | limb(
        f"{x},930 {x + 2},956 {x - 2},988", 20, 15, 9
    )
    toes |= limb(f"{x},930 {x - 30},940! {x - 42},962", 18, 13, 8)
    spur = limb(f"{x},888 {x - 26},886 {x - 46},866", 15, 9, 0)
    plate.solid(limb(course, 28, 21) | toes | spur, 0.9, 0, pitch=4, edge=3.4)
    plate.black(union(stroke("0,-11 4,0 0,11", 3).at(u, v, 1, a) for u, v, a in along(course, 11)))
    plate.black(
        union(limb("0,0 2,12 -4,24", 9, 6, 0).moved(x + u, v) for u, v in ((52, 972), (-2, 988), (-42, 962))),
        halo=1.5,
    )


def _twine(plate: Plate, course: str) -> None:
    plate.black(limb(course, 10), halo=1.2)
    plate.white(union(stroke("-2,-3.4 0,0 2,3.4", 1.8).at(x, y, 1, a) for x, y, a in along(course, 8)))


def cockerel_head(p: Plate) -> None:
    comb = blob(
        "52,-26! 78,-62 70,-92! 46,-66! 44,-108 22,-136! 10,-84! -8,-128 -38,-146! -34,-88! -66,-120"
        " -98,-124!"
        " -74,-72! -110,-86 -138,-72! -104,-42! -126,-26 -124,-4! -70,-10 -20,-24"
    )
    p.solid(comb, 0.85, 70, red=True, bump=0.4, pitch=4.5, edge=3.4, depth=20, halo=0)
    p.black(
        strokes(
            "30,-40 32,-70 26,-110; -10,-44 -16,-84 -30,-124; -44,-36 -58,-76 -84,-110; -70,-24 -96,-52"
            " -120,-68",
            3,
        )
    )
    p.solid(blob("44,30 62,80 58,124 34,130 18,80"), 0.3, 80, halo=1.5)
    p.solid(
        blob("-56,-14 -10,-42 44,-32 64,0 54,40 4,58 -46,36"), 0.95, rings(4, -2), pitch=4, edge=3.4, halo=0
    )
    p.solid(
        blob("34,30! 30,70 36,110 16,140 -10,128 -14,92 4,60 0,46!"), 0.22, 80, pitch=4, bump=0.7, edge=3.4
    )
    p.white(strokes("14,56 6,90 8,124; 22,70 22,100 20,120", 2.6))
    p.solid(blob("48,8! 142,18! 100,38 44,38!"), 0.7, 0, pitch=4, edge=3.4)
    p.solid(blob("48,-26! 104,-22 144,-2 160,30! 120,14 36,16!"), 1, 0, pitch=4, edge=3.6, halo=0)
    p.black(oval(2, -2, 25) | stroke("-38,-30 4,-27 44,-10", 11))
    p.white(oval(2, 0, 19))
    p.black(oval(6, 0, 8) | strokes("-30,8 -14,32 18,30; -40,14 -26,38 -6,46; 34,16 26,22 24,32", 3))


def _bound_head(p: Plate) -> None:
    cockerel_head(p)
    for x in (70, 84, 98):
        turn = f"{x},{-30 + (x - 66) * 0.2} {x + 4},8 {x - 2},{44 - (x - 66) * 0.2}"
        _twine(p, turn)
    for course in ("86,-28 70,-70 96,-88 102,-56 86,-28", "88,-28 124,-66 148,-48 124,-30 88,-28"):
        _twine(p, course)


def _villager(p: Plate, tool: int) -> None:
    irons = (
        limb("-16,-190 -16,-150 0,-132 16,-150 16,-190", 1, 5, 7, 5, 1) | limb("0,-196 0,-130", 1, 7),
        blob("-10,-150! 12,-150 34,-170! 44,-140 36,-108! 14,-130 -10,-132!"),
        blob("0,-150! -6,-184 14,-206 50,-200! 20,-190 12,-172 8,-150!"),
    )
    p.black((line("0,80 0,-156", 6) | irons[tool]).at(34, 10, 1, 10), halo=1.5)
    hood = blob("-50,140! -46,44 -26,20 -32,-14 -56,-20! -24,-42 10,-40 28,-16 24,22 44,50 48,140!")
    p.black(hood, halo=1.5)
    p.black(poly("22,-30 38,-14 28,-8 32,2 26,6 32,18 14,22") | limb("10,60 40,50 36,10", 24, 18, 15))
    p.white(
        poly("8,-22 22,-21 12,-16")
        | strokes("-2,-36 -8,-6 6,24; -36,50 -10,58 20,42; -24,66 -26,90 -22,120", 2.2)
    )


def cut(plate: Plate) -> None:
    x: float
    y: float
    sky = (
        down((0, 0.05), (130, 0.45), (330, 0.8), (700, 0.9), (1000, 1))
        - (noise(380, 40, 6) + 0.1).clamped() * 0.45
    )
    plate.flat(plate.whole, sky + spot(560, 200, 190, 150) * 0.9, contours("0,20 350,0 700,30"))
    plate.white(oval(590, 1040, 96), edge=3)
    plate.black(
        union(
            stroke([polar(590, 1040, a, 104), polar(590, 1040, a, 140 + a % 12 * 5)], 4)
            for a in range(180, 360, 6)
        )
    )
    plate.black(rect(-40, 1140, 740, 1240))
    for i, x in enumerate((36, 128, 222, 500, 584, 664)):
        _villager(plate.at(x, 1100 + i % 2 * 30, 1.1, -6, flip=x > 350), i % 3)

    post = poly("296,946 340,932 440,940 452,1240 280,1240")
    plate.solid(post, 0.55, 90, texture="gouge", depth=40, halo=3)
    plate.black(strokes("330,990 334,1080 322,1200; 392,1010 398,1100 392,1230", 7))
    for y in (1050, 1064, 1078):
        props.rope(plate, f"288,{y} 366,{y + 14} 448,{y - 4}", 13)

    for course, width in (
        ("290,640 240,400 170,220 80,170 20,230", 46),
        ("280,640 200,420 110,320 40,360 18,480", 50),
        ("270,650 180,480 90,450 40,540 44,690", 48),
        ("270,670 170,560 96,590 72,710 104,860", 46),
        ("270,690 186,650 140,720 140,820 176,920", 38),
    ):
        plume(plate, course, width)
    _leg(plate, 408, 14)
    _leg(plate, 336, -8)
    body = blob(
        "210,590 320,550 420,420 540,400 596,520 574,660 480,760 440,826! 396,790! 360,790 326,836!"
        " 280,770 220,700"
    )
    plate.black(body.furry(14, 16, 120), halo=3)
    feathers(plate, body.grown(-22), 34, 115)
    for i in range(7):
        plume(
            plate,
            f"{450 - i * 10},{670 - i * 14} {360 - i * 12},{734 - i * 20} {232 - i * 5},{760 - i * 24}",
            36,
        )
    feathers(plate, blob("340,590 440,540 490,600 450,670 370,680"), 40, 150)

    neck = blob("396,230 470,220 520,300 580,400 570,480 450,510 340,520 366,400")
    plate.black(neck.grown(8), halo=3)
    rng = random.Random(4)
    for x, y in reversed(neck.scatter(21, 3)):
        p = plate.at(x, y, rng.uniform(0.75, 1.15), 98 + (450 - x) * 0.3 + rng.uniform(-8, 8))
        hackle = limb("-10,0 40,-4 96,8", 16, 22, 0)
        p.black(hackle.grown(2.4))
        p.white(hackle.grown(-0.6))
        p.black(stroke("0,0 36,-3 74,3", 3.5 + max(x - 450, 0) / 22))
    _bound_head(plate.at(470, 232, 1.25, -16))
    _twine(plate, "586,252 606,340 640,470 626,600 650,680")
    plate.black(strokes("650,676 642,700 646,720; 650,676 658,700 668,714; 650,676 652,704 656,726", 3.4))
