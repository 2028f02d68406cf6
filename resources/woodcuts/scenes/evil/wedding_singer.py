"""A ribboned microphone before the guests, one of whom is not blinking."""

from woodcuts.fields import down
from woodcuts.geometry import along
from woodcuts.parts import (
    faces,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, ring, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.3), (170, 0.95)), 0)
    for swag in ("-20,30 140,95 320,40", "320,40 470,100 630,50"):
        plate.black(limb(swag, 4))
        for x, y, a in along(swag, 48)[1:-1]:
            plate.flat(poly("-19,0 19,0 0,48").at(x, y, 1, a), 0.05, edge=2, halo=2)
    plate.black(blob("-40,330! 300,300 640,330! 640,640! -40,640!"))
    plate.solid(blob("435,140 500,175 530,300 570,520! 320,520! 345,300 370,175"), 0.1, 90, folds=30, halo=3)
    plate.solid(blob("410,320! 460,320! 525,360 545,560! 330,560! 350,360"), 0.1, 80)
    stare = faces.Face("woman", "stare", 0.7, 1, "bald")
    faces.head(plate, 435, 250, 170, stare, "front", turn=0)
    plate.red(oval(409.5, 250, 15).paired(435), edge=3)
    plate.black(oval(409.5, 250, 4.5).paired(435))
    plate.black(
        blob("435,155 488,176 504,240! 470,208 435,190! 400,208 366,240! 382,176")
        | oval(435, 172, 120, 20, -6),
        halo=1.5,
    )
    plate.solid(blob("385,170! 395,122 435,110 475,116 486,160! 435,170"), 0.1, 0)
    coat = blob("-20,48! 20,48! 72,72 90,130 95,400! -95,400! -90,130 -72,72")
    for x, y, turn, face in (
        (70, 290, 10, faces.Face("man", "asleep", 0.8, -0.6, "tonsure")),
        (95, 470, -8, faces.Face("woman", "asleep", 0.2, 0, "long", fair=True)),
        (535, 455, -12, faces.Face("man", "asleep", 0.5, 0.4, beard=0.6)),
        (400, 490, 9, faces.Face("man", "asleep", 0.2, 0)),
    ):
        view = plate.at(x, y, 1, turn)
        view.black(coat, halo=2.5)
        faces.head(view, 0, 0, 105, face, flip=x > 300)
        view.white(poly("-20,58 0,70 20,58 0,130"))
        view.black(poly("0,76 15,67 15,85").paired())
    plate.solid(limb("238,400 232,640", 28), 0.8, 90, halo=5)
    mic = plate.at(240, 245, 1.08, -10)
    shell = blob("0,-130 58,-116 82,-60 84,30 66,95 30,118 -30,118 -66,95 -84,30 -82,-60 -58,-116")
    mic.solid(rect(-26, 100, 26, 168), 0.7, 90, depth=14, halo=4)
    mic.black(shell.grown(6), halo=4)
    mic.solid(shell, 0.88, 90, halo=0)
    mic.black(
        union(limb([(16, y), (50, y - 2), (90, y - 10)], 12) for y in range(-96, 90, 23)).paired()
        & shell.grown(-7)
    )
    mic.black(ring(0, 142, 10, width=4))
    bow = plate.at(240, 450, 1, -6)
    for piece in (
        "0,0! -40,50 -48,120! -66,100! -86,112! -66,44",
        "0,0! 50,36 80,100! 58,92! 48,112! 26,50",
        "0,0! -50,-40 -92,-28 -88,14 -50,20",
        "0,0! 50,-38 90,-22 84,18 46,20",
    ):
        bow.solid(blob(piece), 0.85, 0, red=True, halo=0, edge=3)
    bow.black(strokes("14,0 40,-10 68,-8", 7).paired())
    bow.red(oval(0, 0, 16, 19), edge=3)
