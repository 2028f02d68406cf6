"""A man has sat down, but his shadow is still standing over him."""

from woodcuts.fields import spot
from woodcuts.parts import faces, hands, interiors
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, stroke, union


def cut(plate: Plate) -> None:
    plate = plate.at(-14, -30, 1.07)
    plate.flat(plate.whole, 0.2 + spot(310, 270, 240, 290) * 1.3, 90, pitch=8)
    interiors.floorboards(plate, rect(-40, 480, 640, 640), (420, 200), 0.8)
    plate.black(rect(-40, 464, 640, 484), halo=2)
    shadow = blob(
        "392,484! 402,380 390,300 372,230 338,196! 306,200 276,186! 282,170! 266,160! 276,140 274,112"
        " 306,88 346,100 362,130! 420,136 466,196 478,300 474,380 490,484! 452,484! 438,370! 428,484!"
    )
    arms = limb("400,190 344,270! 282,268", 46, 28, 18) | union(
        limb(finger, 13, 9, 1)
        for finger in (
            "284,266 254,240 226,244",
            "284,268 246,260 220,274",
            "284,270 250,280 232,300",
            "290,270 276,294 262,308",
        )
    )
    plate.black(
        shadow | arms | poly("392,482 430,482 290,548 236,542") | poly("452,482 490,482 320,556 280,552")
    )
    plate.red(stroke("284,136 296,140 312,134", 11))
    chair = (
        limb("98,270 110,420 96,560", 16)
        | limb("108,432 232,432", 18)
        | limb("222,432 228,556", 14)
        | limb("104,500 224,500", 9)
    )
    plate.solid(chair, 0.3, 90, halo=3)
    plate.solid(limb("150,398 254,396! 254,524", 66, 50, 34), 0.3, 30, halo=3)
    plate.solid(blob("236,520! 270,518! 308,540 306,552! 234,552!"), 0.1, halo=2.5)
    plate.solid(
        blob("116,418! 112,340 126,280 160,258 196,276 208,340 206,394! 160,414"),
        0.8,
        70,
        red=True,
        folds=34,
        edge=3.5,
        halo=3,
    )
    hands.hand(plate, 226, 368, 60, "limp", 24)
    plate.solid(limb("152,298 160,362! 220,366", 42, 36, 26), 0.85, 30, red=True, edge=3.5, halo=0)
    faces.head(plate, 170, 214, 104, faces.Face("man", "stare", 0.4, 0.5, gaze=(1, -0.6)), "quarter")
    plate.black(limb("150,-10 150,56", 4), halo=1.5)
    plate.solid(blob("136,50! 164,50! 200,96! 100,96!"), 0.3, 90)
    plate.white(oval(150, 102, 14, 11), edge=2.5)
