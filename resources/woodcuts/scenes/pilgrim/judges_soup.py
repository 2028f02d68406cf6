"""A tureen as big as a house simmers in a vault, and the cooks go up to it by ladder."""

import numpy as np

from woodcuts.fields import Field, across, contours, down, rays, spot
from woodcuts.geometry import along
from woodcuts.parts import bones, buildings, figures, fire, interiors
from woodcuts.parts.faces import Face
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def _steam(plate: Plate) -> None:
    for course, end, seed in (
        ("170,520 70,420 20,300", 130, 3),
        ("230,500 140,380 130,250 230,130 400,50", 190, 1),
    ):
        fire.smoke(plate, course, 50, end, 0.8, seed)


def _lid(p: Plate) -> None:
    dome = blob("-270,0! -240,-40 -180,-70 -130,-140 -44,-186! 44,-186! 130,-140 180,-70 240,-40 270,0! 0,22")
    p.black(dome.grown(7))
    p.solid(dome, 0.92, contours("-270,0 0,24 270,0"), pitch=5, contrast=0.7)
    for k in np.linspace(-1, 1, 9):
        rib = [(k * 44, -182), (k * 122, -126 - abs(k) * 6), (k * 176, -46 - abs(k) * 16)]
        p.black(stroke(rib, 6) | oval(k * 222, -14 - k * k * 10, 8, 6))
    p.solid(limb("-272,0 0,22 272,0", 22), 1, 90, pitch=4, halo=0)
    p.solid(blob("-50,-184! -18,-204 -16,-230! 16,-230! 18,-204 50,-184! 0,-176"), 0.9, 0, halo=0)
    p.solid(blob("0,-320! 34,-284 40,-246 0,-218 -40,-246 -34,-284"), 0.95, 30, pitch=4, halo=0)
    p.black(strokes("-36,-262 -12,-250 0,-222; 36,-262 12,-250 0,-222; -20,-256 0,-286 20,-256", 4))


def _tureen(p: Plate) -> None:
    handle = limb("250,200 322,150 340,70 305,30 275,55 295,80", 40, 30, 26, 22, 10)
    for side in (handle, handle.mirrored()):
        p.solid(side, 0.95, 0, pitch=4, contrast=0.6)
    foot = blob(
        "-80,370! -66,430 -120,470 -190,500! -190,520! 0,540 190,520! 190,500! 120,470 66,430 80,370!"
    )
    p.solid(foot, down((400, 0.3), (480, 0.9)), contours("-190,0 0,20 190,0"), halo=0)
    p.black(union(oval(x, y, 6, 8) for x, y, _ in along("-174,506 0,524 174,506", 22)))
    body = blob("-262,0! -246,50 -284,150 -266,270 -160,372 0,404 160,372 266,270 284,150 246,50 262,0! 0,24")
    p.solid(body, 0.98, contours("-290,0 0,44 290,0"), contrast=0.55, halo=2.5, edge=4)
    q = p.clipped(body)
    for k in np.linspace(-1, 1, 11):
        lobe = limb(
            [(k * 250, 280 - k * k * 44), (k * 190, 352 - k * k * 26), (k * 80, 420)], 50 - k * k * 14, 36, 12
        )
        q.solid(lobe, 0.92 - k * 0.06, 0, pitch=4, halo=0, edge=3)
    q.black(limb("-290,120 0,162 290,120", 134))
    for y in (62, 178):
        q.white(limb([(-290, y), (0, y + 42), (290, y)], 3))
    for i, x in enumerate(range(-230, 260, 76)):
        bones.skeleton(q, x, 214 - x * x / 2000, 104, "dance", flip=i % 2 == 0)
    p.solid(limb("-266,0 0,30 266,0", 28), 1, Field(lambda x, y: x + y), pitch=7, halo=0, edge=3.5)
    q.black(line("-120,240 -112,268 -128,290 -116,322", 3))


def _ladle(plate: Plate) -> None:
    stem = limb("452,556 440,500 476,470 508,520 520,700 528,880", 18, 26, 34, 38, 26, 24)
    bowl = blob("400,876! 520,846 646,872! 620,964 526,1008 430,968")
    plate.solid(bowl, 0.8, 10, red=True, edge=4, halo=3)
    plate.red(oval(523, 876, 124, 40), edge=4)
    plate.flat(oval(523, 876, 110, 28), across((420, 0.05), (640, 0.6)), 0, pitch=5, red=True)
    plate.solid(stem & rect(0, 0, 700, 852), 0.9, 90, red=True, edge=3, halo=0, contrast=0.7)
    plate.white(strokes("432,924 452,958 490,978; 504,560 509,630 512,700", 6))


def _ladder(plate: Plate) -> None:
    rails = line("30,1150 196,470", 11) | line("112,1164 248,476", 11)
    rungs = union(
        line([(30 + 166 * t, 1150 - 680 * t), (112 + 136 * t, 1164 - 688 * t)], 7)
        for t in np.linspace(0.04, 0.95, 17)
    )
    plate.black((rails | rungs).grown(4))
    plate.white(rails | rungs, edge=1.2)
    climb = "12,-90 7,-82 10,-79 22,-76 30,-88 2,-78 10,-66 23,-70 2,-51 20,-42 14,-20 -4,-51 -3,-27 -6,-3"
    for x, y, size in ((92, 1010, 190), (186, 604, 160)):
        figures.figure(plate, x, y, size, climb, "tunic", Face(hat="coif"), tone=0.05)


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    buildings.masonry(plate, plate.whole - buildings.arch(350, 1200, 800, 1200, True), 0.4, 40)
    plate.flat(
        buildings.arch(350, 1200, 780, 1180, True), spot(370, 1080, 380, 190) * 0.75, rays(370, 1200, 330)
    )
    interiors.flagstones(plate, rect(-40, 1050, 740, 1240), (380, 860), 0.85, 90)
    _steam(plate)
    plate.black(oval(390, 1056, 240, 44))
    for x, seed in ((150, 1), (630, 4)):
        fire.flames(plate, x, 1064, 130, 210, red=False, seed=seed)
    plate.white(ring(366, 532, 264, 30, width=10))
    _lid(plate.at(404, 462, 0.96, 13))
    _tureen(plate.at(368, 536, 1, -1))
    hand(plate, 312, 548, 70, "limp", 80, arm=0.2)
    _ladle(plate)
    _ladder(plate)
    for x in (250, 360):
        plate.shade(oval(x + 10, 1182, 50, 7), 0.1, 0)
        plate.solid(
            blob("-40,10 -30,-24 10,-30 30,-10! 0,22").moved(x - 12, 1086), 0.85, -30, pitch=4, edge=3
        )
        figures.figure(plate, x, 1182, 140, "stoop", "tunic", Face(hat="coif"), tone=0.05)
    plate.black(poly("470,1170 640,1176 610,1186 480,1182"))
    for x, y in ((500, 1162), (536, 1164), (572, 1165), (518, 1134), (554, 1136), (608, 1166)):
        plate.white(oval(x, y, 18), edge=3)
        plate.black(ring(x, y, 9, width=2) | oval(x, y, 3))
