"""A one-legged man with a bullock's shoulders vaults for the pool on sharpened crutches."""

from woodcuts.parts import buildings, hands, skies
from woodcuts.parts.faces import Face, head
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def _crutch(p: Plate) -> None:
    wood = (
        limb("-36,0 -34,250 -6,440", 19)
        | limb("36,0 34,250 6,440", 19)
        | limb("0,420 0,560 0,650", 30, 28, 2)
    )
    wood |= limb("-56,-10 0,4 56,-10", 30) | line("-34,270 34,270", 20)
    p.solid(wood, 0.95, 80, red=True, contrast=0.6, halo=2.5, edge=3, cross=False)
    p.white(poly("-15,570 15,570 0,660"), edge=3)
    p.black(strokes("-18,440 18,446; -18,454 18,460; -18,468 18,474", 5))


def _man(p: Plate) -> None:
    leg = limb("320,660 250,790! 300,900", 104, 66, 36) | oval(284, 832, 30, 52, -24)
    leg |= blob("282,880 316,880 332,926 300,950 262,984 226,984! 232,964 270,930")
    p.solid(leg, 0.95, 20, edge=3.4)
    p.black(strokes("240,968 232,984; 252,968 244,986; 262,970 256,986; 236,780 250,800 272,796", 3))
    stump = limb("400,660 450,770", 104, 80)
    p.solid(stump, 0.95, 20, edge=3.4)
    p.black(
        strokes(
            "398,750 440,746 480,716; 404,772 450,770 488,740; 416,796 450,770 470,730;"
            " 436,806 470,792 490,764",
            5,
        )
    )
    chest = oval(284, 410, 76, 56, 8).paired(355)
    belly = union(oval(326, y, 30, 21) for y in (492, 534, 574)).paired(355)
    trunk = blob(
        "355,230 440,256 530,310 510,430 450,520 430,620 355,640 280,620 260,520 200,430 180,310 270,256"
    )
    p.solid(trunk, 0.95, 20, relief=[(chest, 0.5), (belly, 0.7)], contrast=0.8, edge=3.4)
    marks = strokes(
        "352,370 348,440 290,466 220,436; 346,352 290,330 240,336; 350,512 320,514 296,502;"
        " 350,554 322,556 300,546; 286,480 292,550 314,604; 240,466 262,486 280,490; 355,460 355,600",
        7,
    )
    p.black((marks | oval(268, 436, 6, 4)).paired(355))
    p.solid(
        blob(
            "272,596! 355,616 438,596! 462,680! 440,716! 410,696! 380,734! 350,706! 316,730!"
            " 296,700! 250,700!"
        ),
        0.45,
        80,
        folds=40,
        hang=20,
        halo=3,
    )
    for side in (p, p.at(710, 0, flip=True)):
        _crutch(side.at(196, 410, 1, 8))
        arm = (
            oval(176, 336, 74, 66, -30)
            | limb("160,360 104,440 78,500", 96, 104, 62)
            | limb("78,500 96,560 136,630", 64, 76, 44)
        )
        side.solid(
            arm,
            0.95,
            30,
            relief=[(oval(176, 336, 70), 0.4), (oval(124, 440, 34, 56, 30), 0.5)],
            edge=3.4,
            halo=0,
        )
        side.black(
            strokes(
                "118,366 150,398 204,392; 122,400 100,450 104,490; 84,504 106,504 124,490;"
                " 86,530 100,580 126,616",
                6,
            )
        )
        hands.hand(side, 128, 610, 150, "grip", 66, arm=0)
    head(
        p,
        360,
        232,
        210,
        Face(mood="stern", age=0.7, gaunt=-0.4, hair="tonsure", beard=0.6),
        "front",
        neck=False,
        turn=6,
    )


def cut(plate: Plate) -> None:
    skies.night(plate)
    buildings.masonry(plate, rect(-40, -40, 740, 900) - buildings.arch(350, 940, 640, 900), 0.4, 50)
    plate.white(rect(-40, 900, 740, 1240))
    plate.black(
        strokes(
            "-20,950 350,944 720,950; 90,900 40,1000; 240,900 220,990; 460,900 480,990; 620,900 670,1000", 4
        )
    )
    plate.white(oval(350, 1190, 520, 190), edge=5)
    plate.black(oval(350, 1200, 480, 166))
    plate.white(
        union(ring(380, 1140, r, r * 0.26, width=6).ragged(2, 30) for r in (50, 120, 200, 290))
        & oval(350, 1200, 470, 160)
    )
    plate.shade(oval(340, 972, 220, 18), 0.35, 0)
    _man(plate.at(66, -56, 0.98, 6))
    feather = plate.at(380, 1140, 1, -40)
    feather.black(stroke("0,0 70,-12 150,0", 46))
    feather.white(stroke("10,0 70,-12 150,0", 34).furry(5, 7) | stroke("-16,4 40,-6", 5))
    feather.black(stroke("14,-1 70,-11 140,-2", 3))
