"""Black lips bite a cherry, and the juice runs."""

from woodcuts.fields import down, rays, rings, spot
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, stroke, strokes


def cut(plate: Plate) -> None:
    skin = 1 - spot(610, 380, 110, 420) * 0.8 - spot(0, 420, 90, 300) * 0.7 - spot(330, 458, 130, 36) * 0.62
    skin = skin - spot(278, 125, 18, 44) * 0.4 - spot(280, 66, 100, 22) * 0.55 - spot(340, 640, 240, 70) * 0.7
    plate.flat(plate.whole, skin, rings(220, -160), pitch=7.5)
    hair = blob("-40,-40! 60,-40! 22,120 26,320 90,490 210,640! -40,640!") | blob(
        "640,-40! 548,-40! 580,150 566,360 500,520 410,640! 640,640!"
    )
    plate.black(hair)
    plate.clipped(hair).white(
        strokes(
            "10,330 50,470 150,610; 5,420 40,520 100,610; 5,520 25,570 55,610; 590,340 540,500 460,610;"
            " 595,450 560,540 520,610",
            4,
        )
    )
    p = plate.at(298, 285, 1, -8)
    p.black(
        strokes(
            "-76,-290 -92,-258 -74,-232 -50,-230; -56,-236 -20,-222 10,-214 40,-222 74,-236; 90,-290"
            " 106,-256 92,-232 66,-228",
            7,
        )
    )
    p.black(oval(-42, -240, 24, 9, 14) | oval(56, -240, 24, 9, -14))
    p.black(strokes("-196,-44 -214,-16 -208,16; 194,-62 216,-32 212,2", 5))
    gape = blob("-196,-10! -100,-52 0,-52 100,-60 198,-26! 110,56 0,84 -110,60")
    p.black(gape)
    mouth = p.clipped(gape)
    for x, w, low in (
        (-132, 13, -14),
        (132, 13, -24),
        (-104, 17, 12),
        (104, 17, 6),
        (-68, 21, -4),
        (68, 21, -8),
        (-24, 26, 6),
        (24, 26, 5),
    ):
        tip = f"{x},{low + 12}!" if abs(x) == 104 else f"{x + w - 6},{low} {x - w + 6},{low}"
        tooth = blob(f"{x - w},-70! {x + w},-70! {x + w},{low - 16} {tip} {x - w},{low - 16}")
        mouth.flat(tooth, down((-50, 0.3), (-24, 0.95)), 0, edge=2.5, pitch=5)
    upper = blob(
        "-198,-10! -130,-62 -76,-110 -40,-122 0,-100! 42,-124 80,-114 134,-72 200,-26! 110,-46 50,-50"
        " 0,-36 -50,-46 -110,-36"
    )
    lower = blob("-198,-10! -120,36 -60,60 0,66 60,58 124,28 200,-26! 152,66 90,132 0,152 -90,134 -152,72")
    p.solid(upper, 0, rays(0, 260, 330), contrast=0.5, pitch=9, edge=4, halo=2.5)
    p.solid(lower, 0.03, rays(0, -240, 340), contrast=0.5, pitch=9, edge=4, halo=3)
    p.white(
        strokes(
            "-122,58 -116,76 -104,94; -100,70 -96,90 -86,108; -78,84 -75,100 -68,114; -106,-70 -76,-96"
            " -44,-108; 26,-102 46,-112 70,-106",
            8,
        )
    )
    juice = limb("-8,84 -14,130 -10,166 -18,204", 40, 17, 10, 13) | blob("-18,190! -5,222 -21,240 -34,220")
    p.red(juice | limb("30,90 34,116 32,134", 22, 9, 13), edge=2.5)
    p.white(stroke("-24,212 -27,221 -23,230", 4))
    cherry = blob("14,-4! 50,-12 80,20 76,72 44,104 2,108 -42,86 -58,36 -34,-4")
    p.solid(cherry, 1, rings(-20, 20), red=True, edge=3, halo=2.5, pitch=6, contrast=0.8)
    p.white(stroke("-22,12 -40,36 -34,64", 13))
    p.black(stroke("10,40 28,52 48,40", 6))
    p.black(limb("30,46 80,62 134,116 160,186", 8, 7, 8, 14), halo=2.5)
    p.black(oval(168, -132, 7))
