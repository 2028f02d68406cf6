"""Lost dogs wait under the canal bridge, still trailing their leads."""

from woodcuts.fields import down, noise, spot
from woodcuts.geometry import polar
from woodcuts.parts import buildings, trees
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, poly, rect, strokes, union


def _dog(plate: Plate, ears: str, lead: str) -> None:
    body = blob(
        "0,-230 50,-222 86,-186 100,-130 96,-80 104,-40! 108,-12! 82,-10! 74,-70 56,-96! 50,-50 58,8!"
        " 20,10! 20,-40 14,-92! -14,-94! -24,-40 -22,20! -64,20! -54,-40 -62,-110 -70,-170 -48,-216"
    )
    plate.black(body.ragged(2, 9) | limb("84,-176 124,-170 146,-130 142,-96", 18, 14, 3), halo=2.5)
    plate.white(
        strokes(
            "62,-190 76,-166 72,-140; 76,-184 88,-160 84,-136; -56,-150 -48,-110 -44,-50; 30,-92 32,-20;"
            " -16,-134 -6,-104; 2,-136 2,-102; 18,-136 10,-106; -50,6 -52,20; -36,6 -36,20; 44,-2 44,10",
            3.5,
        )
    )
    plate.red(limb("-54,-184 -8,-146 44,-180", 17) | limb(lead, 7), edge=1.5)
    face = plate.at(-8, -222, 1, -7)
    skull = blob("0,-50 38,-42 54,-8 44,26 26,48 20,76 0,84 -20,76 -26,48 -44,26 -54,-8 -38,-42")
    face.black(skull | blob(ears).paired(), halo=2.5)
    face.white(poly("14,2 40,-14 36,2 24,7").paired())
    face.white(strokes("8,-30 10,-8 14,22; 46,8 36,26 28,38; 16,-16 38,-28", 3).paired())
    face.flat(blob("0,10 14,22 25,48! 0,54 -25,48! -14,22"), 0.7, 90, pitch=4)
    face.black(blob("-13,27 13,27 10,40 0,46 -10,40"))
    face.white(poly("21,51 12,53 16,72").paired() | union(rect(x, 56, x + 4, 63) for x in (-8, -2, 4)))


def cut(plate: Plate) -> None:
    buildings.masonry(plate, plate.whole, 0.2, 26, seed=7)
    mouth = buildings.arch(300, 440, 520, 390)
    plate.white(mouth.grown(30) & rect(-40, 0, 640, 430), edge=3)
    plate.black(
        union(line([polar(300, 310, a, 255), polar(300, 310, a, 295)], 4) for a in range(150, 395, 8))
    )
    plate.flat(mouth, down((50, 0.5), (190, 1)), 0, edge=9)
    beyond = plate.clipped(mouth)
    trees.bare(beyond.at(480, 350, 0.45), 0, 3)
    beyond.flat(rect(0, 320, 600, 380), 0.65 + noise(60, 6) * 0.3, 0)
    plate.flat(rect(-40, 400, 640, 640), spot(300, 450, 330, 200) * 1.2 + noise(50, 8) * 0.2, 0)
    plate.shade(poly("230,505 410,485 500,640 170,640"), 0.25, 0)
    plate.shade(poly("70,440 200,430 110,640 -60,640") | poly("420,440 530,440 700,620 560,640"), 0.3, 0)
    drop = "26,-46 58,-40 76,0 66,40! 48,0"
    _dog(plate.at(148, 436, 0.68, flip=True), drop, "0,-146 20,-60 60,10 130,40 200,120")
    _dog(plate.at(468, 444, 0.6), "20,-44! 66,-84! 54,-10!", "0,-146 -10,-40 20,50 100,90 150,190")
    _dog(plate.at(296, 490, 1.08), "16,-46! 52,-106! 56,-14!", "-6,-146 -4,-60 -4,20 -60,58 -140,50 -190,100")
