"""The driver of Car Thirteen, level with your window, looking straight ahead."""

from woodcuts.fields import noise
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, poly, rect, stroke, strokes


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    glass = blob("50,90! 380,70 450,110 570,420! 40,420!")
    plate.flat(glass, 0.95 + noise(300, 7) * 0.35, 0, halo=5, edge=8)
    p = plate.clipped(glass).at(250, 244, 2.1)
    p.black(
        blob(
            "-30,-30 30,-32 35,-10 34,-3 46,17! 37,21! 39,29! 35,32! 38,36"
            " 35,41 36,50 18,55 16,64 40,100! -70,100! -48,62 -28,46 -36,10"
        )
    )
    p.black(blob("-38,-18! -48,-44 0,-52 44,-54! 34,-30! 58,-16! 28,-18"))
    p.white(
        strokes(
            "-36,-26 0,-29 34,-30; 20,-2 26,-4 31,-2; -10,-2 -16,6"
            " -9,18; -28,46 -6,56 16,62; 22,34 30,32 36,32",
            2,
        )
    )
    p.red(stroke("33,33 32,44 30,56", 3))
    plate.clipped(glass).black(
        limb("440,310 500,430", 20) | limb("330,440 446,350", 44, 30) | rect(60, 220, 120, 430).grown(12)
    )
    plate.red(poly("170,56 184,14 330,8 344,48"))
    plate.white(
        strokes("0,466 300,460 600,470; 0,570 200,566 380,572; 260,590 440,586 600,590", 7)
        | limb("80,506 160,506", 14)
    )
    plate.white(
        line("350,496 364,486 364,548", 9)
        | limb("390,492 412,486 420,500 404,515", 9)
        | limb("404,515 424,528 412,548 388,542", 9)
    )
