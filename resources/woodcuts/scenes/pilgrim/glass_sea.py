"""A pilgrim stands on cracked glass, and his reflection is a skeleton in a red coat."""

from woodcuts.fields import down, lines
from woodcuts.geometry import polar
from woodcuts.parts import bones, figures, hands
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.3), (130, 0.75), (300, 1)), lines(0))
    plate.black(rect(-40, 500, 740, 1240))
    plate.lighten(rect(-40, 500, 740, 1240), down((500, 0.36), (760, 0)), 0)
    for angle in range(12, 180, 22):
        crack = [polar(350, 500, angle + (-1) ** step * 3, step * 125) for step in range(7)]
        plate.white(line(crack, 2.5))
    for far in (250, 500, 625):
        plate.white(
            line([polar(350, 500, angle, far + angle % 44) for angle in range(-10, 200, 22)], 2)
            & rect(-40, 500, 740, 1240)
        )
    plate.flat(rect(-40, 430, 740, 505), down((430, 0.6), (480, 1)), 0, edge=2)
    for x, tall, lean in ((50, 170, -20), (115, 100, 25), (590, 120, -25), (650, 220, 20)):
        plate.white(poly([(x - 36, 485), (x + lean, 485 - tall), (x + 36, 490)]), edge=3, halo=2)
        plate.flat(poly([(x + 6, 490), (x + lean, 485 - tall), (x + 36, 490)]), 0.3, 80)
    cracks = (
        "300,500 200,540 150,530 60,600 0,605",
        "400,500 500,545 560,535 640,610 700,620",
        "500,545 530,620 600,680",
        "200,540 170,610 110,660",
    )
    plate.white(union(line(crack, 4) for crack in cracks))
    _double(plate)
    stoop = "17,-86 10,-80 13,-76 20,-63 32,-66 1,-77 -6,-63 2,-54 2,-50 8,-27 7,-4 -6,-50 -4,-27 -8,-3"
    plate.black(limb("520,90 500,500", 11), halo=2)
    figures.figure(
        plate,
        345,
        500,
        490,
        stoop,
        "tunic",
        Face(mood="stare", hat="wide", gaze=(0, 1)),
        tone=0.1,
        cloak=0.1,
        hands=("grip", "limp"),
    )


def _double(plate: Plate) -> None:
    for x, knee in ((310, 290), (385, 405)):
        bones.bone(plate, [(x, 525), (knee, 660)])
        plate.solid(limb([(x - 8, 518), (x + 52, 514)], 26, 14), 0.95)
    coat = blob("205,650! 280,668 350,655 420,668 495,645! 455,780 480,930! 350,975 220,930! 245,780").ragged(
        4, 16
    )
    for sleeve in ("245,915 130,900 95,790", "455,915 570,890 600,780"):
        plate.solid(limb(sleeve, 76, 66, 72), 0.97, 30, red=True, contrast=0.5, halo=4)
    plate.solid(coat, 0.95, 80, red=True, folds=50, contrast=0.5, halo=3)
    plate.black(
        strokes(
            "115,865 140,885 150,925; 180,885 195,915 190,945; 580,855 555,875 "
            "548,915; 520,880 505,910 510,940; 250,690 258,780 245,900; 452,690 442,780 455,900",
            6,
        )
    )
    plate.black(blob("315,640! 385,640! 420,790 420,930 350,970 280,930 280,790"))
    plate.white(union(oval(350, y, 15, 8) for y in range(665, 850, 19)), edge=2)
    pelvis = blob("350,650 310,645 278,680 285,722 325,705 350,690!").paired(350)
    plate.solid(pelvis - oval(322, 668, 10, 8).paired(350), 0.95, depth=10)
    plate.black(oval(95, 780, 34, 20) | oval(600, 775, 34, 20), halo=2)
    bones.ribcage(plate.at(350, 950, turn=180), 0, 0, 190)
    hands.hand(plate, 92, 770, 165, "open", -95, bony=True)
    hands.hand(plate, 602, 760, 235, "point", -92, bony=True, flip=True)
    plate.white(strokes("590,530 560,515; 650,530 675,514", 5))
    bones.skull(plate, 352, 1062, 225, "front", turn=174, gape=0.4, red_eyes=True)
