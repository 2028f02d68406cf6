"""Odo leaps down the road at sundown with a sealed answer. There is a quill behind his back."""

from woodcuts.fields import across, down, noise, rings
from woodcuts.geometry import along, polar
from woodcuts.parts import ground, props
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.scenes.pilgrim.other_pilgrim import boot, crust, odo, sleeve
from woodcuts.shapes import blob, limb, line, oval, poly, ring, stroke, strokes, union


def _evening(plate: Plate) -> None:
    tone = rings(350, 1040).through((380, 0.98), (640, 0.66), (860, 0.1)) + noise(300, 20, 4) * 0.2
    plate.flat(plate.whole, tone, 0, pitch=7)
    plate.black(
        union(
            stroke([polar(350, 1060, a, 150), polar(350, 1060, a, 330 + a % 2 * 130)], 3.4)
            for a in range(181, 360, 5)
        )
    )
    plate.white(oval(350, 1060, 130), edge=4)
    ground.hill(plate, "0,1010 180,1050 400,1056 560,1020 700,990", 0.25, 0.05, 120)
    plate.flat(
        blob("60,1240! 290,1140 300,1090 350,1056! 366,1056! 346,1092 430,1140 520,1240!"),
        down((1060, 0.95), (1200, 0.6)),
        0,
    )
    for x, y, size in ((90, 1150, 0.5), (190, 1100, 0.3), (560, 1170, 0.6), (500, 1084, 0.26)):
        props.gravestone(plate.at(x, y, size, x % 23 - 11), tone=0.9, seed=x)
    plate.black(
        line("630,1010 634,890 574,894", 8)
        | line("632,920 608,892", 5)
        | line("584,894 584,920", 2)
        | ring(584, 930, 6, 10, width=2.5)
    )


def _scroll(plate: Plate) -> None:
    sheet = blob("120,60! 250,84 380,40 520,56 640,120! 610,250! 500,192 390,180 260,222 130,200!")
    plate.black(sheet.grown(5))
    plate.flat(
        sheet,
        across((120, 0.7), (200, 1), (270, 1), (330, 0.62), (400, 1), (560, 1), (630, 0.6)),
        95,
        pitch=5,
        edge=2,
    )
    for k in range(5):
        course = [(x, y + k * 22) for x, y in ((170, 98), (256, 108), (384, 66), (510, 80), (590, 124))]
        plate.black(
            union(
                stroke([(x, y), polar(x, y + 3, a, 8), polar(x, y, a, 19)], 3.6)
                for i, (x, y, a) in enumerate(along(course, 17))
                if (i + k * 3) % 6
            )
        )
    plate.solid(limb("640,112 610,256", 36), 0.95, 100, pitch=4, halo=0)
    plate.solid(limb("116,46 134,290", 36), 0.95, 85, pitch=4, halo=0)
    plate.black(ring(116, 44, 9, 6, width=2.5))
    p = plate.at(580, 350, 1, -14)
    p.white(poly("-14,-140 14,-140 20,0 44,130 20,116 4,134 0,40 -20,130 -32,110 -52,120 -20,0"), edge=3)
    p.solid(
        union([oval(0, 0, 68), *(oval(*polar(0, 0, a, 60), 17 + a % 5) for a in range(0, 360, 33))]),
        0.9,
        30,
        red=True,
        depth=14,
        halo=0,
        edge=3.5,
    )
    # The seal was made with a thumb.
    p.black(ring(0, 0, 54, width=4))
    p.shade(oval(0, 0, 32, 42), 0.55, rings(0, 4, 1.3) + noise(20) * 2, pitch=7)


def cut(plate: Plate) -> None:
    _evening(plate)
    _scroll(plate)
    cloak = blob("340,470! 450,480 560,520 690,500! 650,570! 684,620! 610,640! 610,700! 500,680 380,640")
    plate.solid(cloak.ragged(9, 20), 0.3, 70, folds=44, hang=20, depth=40, halo=3)
    plate.solid(
        limb("390,730 462,846! 506,822 560,782", 104, 62, 66, 38), 0.45, 50, pitch=10, contrast=0.5, halo=3
    )
    foot = blob("548,762! 590,742 606,716 626,724 634,780 662,830 650,850 622,840 594,796 560,802!")
    plate.solid(foot, 0.95, 40, pitch=4, edge=3)
    for i in range(5):
        plate.white(oval(660 - i * 9, 834 + i * 4 - i * i * 0.6, 14 - i, 6, 55), edge=1.8)
    plate.black(strokes("578,764 588,770 584,782; 620,760 616,784 630,806", 3))
    plate.solid(limb("330,740 200,750! 170,830", 110, 72, 58), 0.45, 0, pitch=10, contrast=0.5, halo=3)
    boot(plate.at(122, 974, 0.78, 18, True), red=False)
    hand(plate, 152, 300, 104, "grip", -122)
    sleeve(plate, "270,510 176,430! 154,314")
    coat = blob(
        "260,480! 350,456! 410,520 420,640 470,730! 420,750! 400,790! 350,776! 280,796! 270,700 240,590"
    )
    plate.solid(coat, 0.08, 80, halo=3, contrast=0.6)
    crust(plate, coat.grown(-20), 0.85)
    quill = plate.at(470, 684, 1, -24)
    quill.white(blob("-44,0! 30,-5 90,-20 150,-8! 96,16 30,5"), edge=2.4, halo=2)
    quill.black(strokes("-40,0 60,-2 146,-8; 70,-2 92,-18; 90,-4 112,-18; 76,0 96,14", 2.4))
    hand(plate, 466, 634, 76, "grip", 84)
    sleeve(plate, "376,500 476,560! 466,622")
    plate.black(union(blob("0,-12! 6,3 0,9 -6,3").moved(x, y) for x, y in ((470, 900), (474, 940))))
    odo(plate.at(316, 392, 0.88, 14, True), shouting=True)
