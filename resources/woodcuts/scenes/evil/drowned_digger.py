"""A long-drowned man in his Sunday suit, streaming water, seen from low among the graves."""

from woodcuts.fields import across, down, noise, spot
from woodcuts.parts import buildings, ground, seepage
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def _head(p: Plate) -> None:
    face = blob("0,-56 28,-48 38,-22 38,4 31,22 26,46 14,66 -6,68 -22,50 -30,24 -39,4 -38,-24 -26,-48")
    p.black(face.grown(4) | oval(-40, 4, 6, 13))
    tone = (
        across((-20, 1), (14, 0.85), (36, 0.2))
        - spot(22, 28, 10, 18) * 0.8
        - spot(-24, 28, 7, 15) * 0.65
        - spot(0, -10, 40, 11) * 0.3
        - down((-50, 0.5), (-24, 0))
        + noise(9, 20) * 0.2
    )
    p.flat(face, tone, 75, pitch=3.6)
    p.black(blob("-32,-10 -20,-18 -6,-12 -8,0 -20,7 -30,2") | blob("7,-12 20,-18 34,-10 31,4 20,9 9,0"))
    p.white(oval(-18, 1, 2.4, 1.5) | oval(19, 2, 2.2, 1.4))
    p.black(blob("1,4! 8,18 5,23 0,20! -5,23 -8,18") | stroke("5,-12 5,4 10,18", 3))
    p.black(blob("-15,41 -4,34 8,34 15,38 9,47 0,51 -10,49"))
    p.white(union(rect(x, 35, x + 2.4, 38 + x % 3) for x in (-8, -4, 0, 7)))
    p.black(
        strokes(
            (
                "-10,20 -19,32 -20,48; 11,20 19,32 20,48; -34,10 -24,15 -13,12; -22,-26 0,-29 24,-25;"
                " -22,5 -23,24; 21,8 22,30"
            ),
            2.4,
        )
    )
    p.black(
        blob("-40,-16! -36,-48 0,-62 34,-50 42,-14! 28,-42 0,-48 -26,-42")
        | strokes(
            (
                "-10,-54 -18,-36 -15,-18; 0,-54 -4,-38 -1,-22; 12,-54 16,-38 12,-26; -22,-50 -31,-30"
                " -33,-8; 24,-50 31,-30 36,0"
            ),
            5,
        )
    )
    p.white(strokes("-36,-34 -24,-52 -4,-58; 6,-58 24,-53 36,-38", 2))
    p.white(seepage.drips("-9,47 0,50 9,46", 60, 4, 2.2) | seepage.drips("-30,30 -24,50", 40, 9, 2, 3))


def _man(plate: Plate) -> None:
    legs = blob("232,380! 376,380! 388,480 404,620! 324,620! 306,450! 280,620! 190,620! 220,480")
    coat = blob(
        "278,164! 326,164! 364,176 376,250 376,320 394,420! 330,404! 304,370! 282,404!"
        " 212,424! 228,320 228,256 240,196"
    )
    arms = limb("240,208 208,290 192,372", 42, 44, 42) | limb("366,200 414,270 428,330", 42, 44, 42)
    hand(plate, 190, 384, 84, "limp", 96, arm=0.1, tone=0.7, bony=True)
    plate.solid(legs, 0.06, 92, folds=26, contrast=0.6, pitch=4.5)
    plate.solid(coat | arms, 0.07, 84, folds=30, contrast=0.65, pitch=4.5, seed=2)
    plate.flat(poly("282,166 324,166 318,220 303,252 286,220"), 0.8 + noise(6, 30) * 0.3, 90, pitch=4)
    plate.black(poly("297,184 309,184 312,236 303,256 295,236"))
    plate.white(
        strokes(
            (
                "274,172 258,210 272,216; 272,216 266,228 302,304; 332,172 350,208 336,214; 336,214"
                " 342,226 304,304; 304,300 302,360 284,400; 238,250 236,300 226,350; 372,240 374,290"
                " 378,330; 238,362 274,352; 334,352 372,360; 312,330 334,346 356,326"
            ),
            3,
        )
    )
    plate.white(union(oval(310, y, 3.5) for y in (306, 332, 358)))
    plate.red(oval(344, 220, 14).ragged(4, 5), edge=1)
    plate.black(strokes("336,216 344,212 350,218; 338,224 346,226 352,222", 2))
    plate.white(stroke("344,234 340,252", 3))
    plate.solid(limb("432,376 450,520", 13, 18) | limb("404,380 460,374", 15), 0.1, 88, pitch=4, halo=1.5)
    plate.solid(poly("408,510 490,502 502,620 416,620"), 0.1, 88, depth=8, bump=0.7)
    hand(plate, 428, 338, 70, "limp", 88, arm=0.05, tone=0.7, bony=True, flip=True)
    plate.white(
        seepage.drips("218,424 282,404", 150, 16, 2.4)
        | seepage.drips("328,404 388,420", 150, 16, 2.4, 1)
        | seepage.drips("240,204 270,186", 90, 12, 2.2, 5)
    )
    plate.black(seepage.drips("172,456 196,466", 50, 9, 3, 2))
    plate.black(seepage.weed(238, 192, 110, 3), halo=1)
    plate.white(
        seepage.drips("352,190 400,250 440,320", 70, 17, 2, 8)
        | seepage.drips("226,230 186,360", 60, 19, 2, 9)
    )
    _head(plate.at(296, 104, 1.1, -14))


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((110, 0.08), (240, 0.65), (350, 1)) + noise(220, 28, 3) * 0.25, -10, pitch=5)
    cross = rect(-11, -190, 11, 0) | rect(-46, -146, 46, -124) | ring(0, -135, 30, width=7)
    plate.black(
        cross.at(540, 570, 1.4, -10)
        | cross.at(150, 550, 0.45, 7)
        | buildings.arch(0, 0, 60, 90).at(304, 550, 0.6)
    )
    stone = plate.at(52, 600, 1, 10)
    slab = rect(-64, -200, 64, 0) | oval(0, -200, 46)
    stone.black(slab.moved(14, 4), halo=1.5)
    stone.flat(slab, down((-240, 0.7), (-60, 0.15)) + noise(12, 60) * 0.2, 90, pitch=4, edge=3)
    stone.black(
        line("0,-222 0,-170", 7)
        | line("-18,-204 18,-204", 7)
        | strokes("-44,-146 44,-146; -34,-128 34,-128", 6)
    )
    plate.black(ground.below("-40,560 200,530 400,530 640,560"))
    _man(plate.at(12, 36, 0.96))
    ground.grass(plate, rect(0, 580, 600, 612), 34, 36, white=True)
