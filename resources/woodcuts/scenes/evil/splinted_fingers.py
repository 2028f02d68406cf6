"""Two broken fingers are bound to lolly sticks with parcel tape."""

from woodcuts.fields import noise, rings, spot
from woodcuts.geometry import points
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, strokes


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.1 + spot(320, 290, 260) * 0.17 + noise(200, 12) * 0.08, -10)
    plate.solid(oval(486, 478, 88, 66), 0.5, 90, red=True, depth=20)
    plate.flat(oval(486, 454, 88, 58), 0.75, rings(486, 454, 0.66), red=True, edge=3, halo=2)
    plate.white(oval(486, 454, 58, 38), edge=2)
    plate.black(oval(486, 456, 50, 31))
    p = plate.at(292, 330, 1, 34)
    palm = blob("-56,380! -52,170 -84,90 -80,-10 -10,-30 60,-10 92,40 78,120 50,180 62,380!")
    fingers = limb("-54,0 -56,-80 -44,-130 -50,-190", 50, 52, 44, 38) | limb(
        "-4,-10 0,-90 -4,-150 2,-214", 50, 54, 46, 38
    )
    rest = limb("44,6 70,-60 84,-104 80,-140", 46, 44, 38, 32) | limb(
        "72,44 116,0 136,-32 140,-62", 40, 37, 32, 27
    )
    thumb = limb("-40,130 -104,78 -136,28 -166,2", 76, 54, 44, 34)
    p.solid(
        palm | fingers | rest | thumb,
        0.92,
        20,
        relief=[(oval(x, y, 20), 0.8) for x, y in points("-54,4 -4,-4 44,10 74,46")],
        edge=3.5,
    )
    p.black(
        strokes(
            "-48,26 -34,80 -18,140; -2,20 0,80 0,140; 42,34 30,90 18,140; -30,186 0,194 34,184; -26,-20"
            " -24,-120 -24,-196; -70,-6 -54,-14 -38,-6; -20,-14 -4,-22 12,-14; 56,-66 70,-66 84,-56;"
            " 54,-56 68,-55 82,-46; 104,-10 118,-4 128,8; -146,44 -134,32 -122,20; -80,50 -74,74 -60,94",
            4,
        )
    )
    for x, y, turn in ((81, -134, 0), (139, -58, 8), (-160, 6, -50)):
        p.white(oval(x, y, 10, 14, turn), edge=2.5)
    p.black(oval(-49, -188, 12, 16) | oval(2, -212, 12, 16))
    for course in ("-88,-6 -80,-236", "30,-26 36,-252"):
        p.white(limb(course, 30), edge=4, halo=2)
    p.black(strokes("-82,-230 -83,-200 -82,-166; 36,-244 34,-210 36,-176; -88,-6 -86,-24 -88,-44", 2.5))
    for tape in (
        "-104,-160! -20,-158 52,-176! 52,-128! -24,-112 -104,-118!",
        "-106,-96! -24,-84 50,-90! 48,-46! -26,-36 -106,-50! -150,-64! -138,-74! -150,-84! -136,-92!"
        " -142,-106!",
    ):
        p.solid(blob(tape), 0.9, 90, depth=12, red=True, edge=3.5, halo=0)
    p.white(strokes("-86,-146 -40,-144 10,-152; -80,-78 -40,-70 0,-72", 6))
    p.black(strokes("-60,-124 -10,-134 48,-146; -100,-60 -40,-52 40,-70", 3))
    p.solid(blob("-72,216! 0,228 72,214! 84,400! -84,400!"), 0.5, 90, pitch=10, edge=4)
