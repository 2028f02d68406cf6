"""A fresh bed, turned down, beneath a window full of morning."""

from woodcuts.fields import noise, spot
from woodcuts.geometry import along
from woodcuts.parts import interiors
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.12 + spot(330, 220, 420) * 0.22, 90, pitch=9)
    interiors.floorboards(plate, rect(-40, 400, 640, 640), (420, 100), 0.22)
    pane = poly("404,50 560,36 560,250 404,246")
    plate.white(pane, edge=4, halo=6)
    plate.clipped(pane).red(oval(500, 210, 46))
    plate.clipped(pane).black(blob("390,236! 450,216 520,232 580,214! 580,270! 390,270!"))
    plate.black(line("482,40 482,250", 7) | line("404,144 560,138", 7))
    plate.solid(blob("540,10! 630,10! 630,330! 560,320! 574,220 556,120"), 0.85, 90, folds=22)
    rail = limb("110,190 170,140 240,126 310,136 370,180", 13)
    plate.white(
        rail | union(line([(x, 132 + abs(x - 240) ** 2 / 330), (x, 270)], 9) for x in range(142, 360, 33)),
        edge=2,
        halo=0,
    )
    for x, y in ((108, 150), (372, 144)):
        plate.solid(limb([(x, y), (x, 420)], 18) | oval(x, y - 8, 18), 0.95, 90, halo=0)
    plate.black(poly("110,500 540,470 580,540 130,590"))
    plate.solid(limb("168,520 168,572", 20) | limb("520,480 520,540", 20), 0.8, 90)
    plate.solid(
        blob(
            "104,262! 376,250! 470,330 540,400! 546,500! 460,512 400,508"
            " 320,530 250,524 160,544! 120,470 94,380!"
        ),
        0.98,
        90,
        depth=30,
        edge=4,
        halo=2,
    )
    pillow = blob(
        "124,206! 180,212 250,200 310,204 356,192! 356,236 378,282! 310,288 240,298 180,294 122,306! 130,256"
    )
    plate.shade(pillow.moved(8, 14), 0.45, 0)
    plate.solid(pillow, 1, 10, edge=4, halo=0, contrast=0.65)
    plate.black(
        strokes(
            "134,216 156,230 170,246; 346,204 326,220 316,236; 136,294"
            " 156,280 176,276; 364,274 340,266 322,266",
            4,
        )
    )
    plate.shade(
        blob("160,432! 350,424 540,402! 546,500! 460,512 400,508 320,530 250,524 160,544!"),
        0.78 + noise(22, 200, seed=3) * 0.35,
        88,
    )
    plate.black(
        strokes(
            "104,330 128,390 162,432 160,540; 162,432 350,424 538,402; 240,440 236,480 250,524; 330,436"
            " 332,480 320,528; 410,428 400,470 400,508; 480,420 474,470 462,510; 116,400 124,440 140,496",
            5,
        )
    )
    plate.red(
        blob("142,398! 330,388 508,368! 530,392! 350,412 158,424!") | poly("142,398 158,424 146,516 130,486"),
        edge=2.5,
    )
    fold = blob("104,318! 260,312 424,290! 468,328! 300,356 126,368! 116,446! 94,400!")
    plate.shade(fold.moved(5, 11), 0.45, 0)
    plate.white(fold, edge=4)
    plate.black(union(ring(x, y, 4, width=2) for x, y, _ in along("136,354 296,342 444,320", 17)))
