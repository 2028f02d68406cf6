"""A woman seven years with child props her belly on a stool and listens to it through a trumpet."""

from woodcuts.fields import rings, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import buildings, interiors
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union


def _room(plate: Plate) -> None:
    plate.flat(plate.whole, spot(600, 300, 200, 340) * 0.55 + 0.05, 90, cross=True)
    buildings.masonry(plate, rect(-40, -40, 300, 1010), 0.1, 46)
    plate.white(buildings.arch(584, 380, 190, 330), edge=4)
    buildings.window(plate, buildings.arch(590, 364, 150, 294), pane=34)
    plate.solid(poly("470,376 720,384 720,408 464,398"), 0.9, 0, depth=6)
    interiors.flagstones(plate, rect(-40, 1010, 740, 1240), (480, 640), 0.9, 150)
    plate.shade(oval(260, 1130, 330, 60), 0.2, 0)


def _head(p: Plate) -> None:
    p.solid(
        blob("-50,40! 30,60! 26,120 60,170! -10,190 -90,150! -56,110"),
        0.95 - spot(10, 96, 60, 26) * 0.6,
        20,
        pitch=4.5,
        halo=0,
    )
    face = blob(
        "-20,-96 44,-86 66,-44 68,-16! 82,14 94,34! 74,44! 79,57!"
        " 68,64! 75,72! 66,82! 68,100 46,114 0,98 -50,50 -70,-30"
    )
    p.solid(
        face,
        1 - spot(40, 4, 22, 16) * 0.5 - spot(14, 56, 22, 26) * 0.35,
        60,
        depth=22,
        contrast=0.6,
        pitch=4,
        halo=0,
    )
    p.white(blob("24,-4! 42,-18 60,-6! 44,5"))
    p.black(
        strokes("20,-3 42,-8 62,-5; 24,-12 42,-22 60,-14; 16,-24 42,-32 64,-46; 70,64 56,64 46,72", 4.5)
        | oval(50, -2, 6)
    )
    p.black(
        strokes(
            "26,4 44,7 58,1; 22,14 40,22 56,14; 70,24 62,34 72,40;"
            " 60,34 46,52 40,74; 30,-52 46,-56 60,-62; 18,-4 6,0",
            2.6,
        )
    )
    coif = blob(
        "52,-84! 20,-116 -50,-116 -100,-84 -140,-70 -150,-20 -110,20 -90,80 -110,160! -50,130! -40,40 -14,-40"
    )
    p.solid(coif, 0.92, 60, folds=26, hang=125, pitch=4.5, halo=0, edge=3)
    p.solid(limb("46,-88 -4,-56 -34,10 -46,70", 24), 1, 0, pitch=4, halo=0)
    p.black(strokes("30,-70 6,-40 -4,0; 22,-66 0,-36 -12,10; 14,-62 -10,-30 -2,50", 3.5))
    p.white(oval(-18, 18, 13, 21), edge=2.5)


def _gown(plate: Plate) -> None:
    for x in (150, 260):
        plate.solid(blob("-30,-30! 20,-30! 76,6! 30,16 -34,12!").moved(x, 1140), 0.8, 0)
    for leg in ("470,900 440,1140", "570,900 640,1120", "520,900 540,1170"):
        plate.solid(limb(leg, 26, 20), 0.75, 90, pitch=4)
    plate.solid(line("452,1060 616,1046", 14), 0.7, 0, pitch=4)
    plate.solid(blob("400,900! 640,880! 644,916! 520,944 400,934!"), 0.85, 0, depth=8)
    skirt = blob(
        "150,560! 420,760! 420,900 384,1020 396,1124! 300,1140 200,1124 110,1146 20,1120! 64,940 84,740"
    )
    plate.solid(skirt, 0.7, 88, folds=44, hang=96, red=True, depth=60, halo=2.5, seed=2)
    body = blob(
        "140,330! 200,368 270,350! 330,410 346,470! 470,480 610,560 664,700"
        " 620,840 480,904 320,880 190,780 150,640 146,560 108,440"
    )
    plate.flat(
        body,
        1.02 - rings(500, 630).through((110, 0), (330, 0.78)) + spot(240, 410, 110, 80) * 0.6,
        rings(500, 630),
        red=True,
        edge=3.5,
        pitch=6,
        halo=2.5,
    )
    plate.black(strokes("180,580 230,740 400,860; 220,560 270,690 380,790; 160,640 210,790 340,876", 9))
    gap = blob("560,560! 630,640 642,730 590,840! 606,730 596,640")
    plate.white(gap, edge=3)
    plate.black(line("570,584 604,606 592,636 636,660 602,690 644,720 604,750 626,780 596,806", 4))
    plate.black(limb("140,540 250,508 346,474", 20))
    plate.white(union(oval(x, y, 3.5) for x, y, _ in along("146,538 250,508 340,476", 16)))
    palm = plate.at(480, 750, 1.05, 14)
    mark = oval(0, 0, 19, 21) | union(
        limb([(0, 0), polar(0, 0, a, r)], 11, 9)
        for a, r in ((-170, 36), (-120, 46), (-96, 52), (-72, 48), (-48, 40))
    )
    palm.shade(oval(0, -10, 76), rings(0, -10).through((20, 0.45), (76, 0.8)), rings(0, -10))
    palm.red(mark.grown(2), edge=2)


def _trumpet(plate: Plate) -> None:
    course = "214,236 190,300 270,376 390,400 450,480"
    horn = limb(course, 10, 18, 26, 38, 54) | blob(
        "424,486! 474,462! 506,540 566,580! 500,626 410,630! 436,560"
    )
    plate.shade(horn.moved(-10, 14), 0.45, 40)
    plate.black(horn.grown(3))
    plate.solid(horn, 0.95, 70, pitch=4.5, contrast=1.2, halo=0)
    plate.solid(limb("408,630 496,626 568,580", 15), 1, 90, pitch=4, halo=0)
    plate.black(
        strokes(
            "424,500 454,498 482,478; 428,512 458,510 486,490;"
            " 368,372 362,392 354,408; 378,376 372,396 364,412",
            4,
        )
    )


def cut(plate: Plate) -> None:
    plate.light = (0.75, -0.5)
    _room(plate)
    _gown(plate)
    _head(plate.at(246, 206, 1.12, 17))
    _trumpet(plate)
    arm = blob("150,370 200,400 180,480 160,560! 250,480! 284,520! 190,640 120,650 90,580 100,440")
    plate.solid(arm, 0.8, 20, red=True, edge=4, halo=2, contrast=0.8)
    plate.black(strokes("160,560 136,580 116,584; 166,566 156,596 140,616; 150,420 134,480 130,540", 5))
    hand(plate, 274, 490, 150, "grip", -52)
    plate.solid(line("244,478 290,520", 26), 1, 45, depth=8, pitch=4, halo=0)
    plate.white(
        union(line([(470, 910), polar(470, 910, a, 150)], 1.3) for a in (70, 85, 100))
        | union(
            stroke([polar(470, 910, 100, r), polar(470, 910, 85, r * 0.9), polar(470, 910, 70, r)], 2)
            for r in range(50, 150, 18)
        )
    )
