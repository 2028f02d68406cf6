"""A stag licks the cheek of a veiled woman of salt, with a burning city behind."""

from woodcuts.fields import down
from woodcuts.parts import buildings, faces, fire
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.7), (200, 1)), 0)
    smoke = blob("-60,-60! 250,-60! 300,90 270,200 390,330 430,560 450,800 500,1000 560,1260! -60,1260!")
    plate.black(smoke.ragged(14, 50))
    fire.flames(plate, 140, 205, 260, 180, seed=3)
    buildings.skyline(plate.clipped(poly("-40,0 270,0 270,260 -40,260")), 240, 110, seed=4)
    _woman(plate)
    _stag(plate)


def _woman(plate: Plate) -> None:
    veil = blob(
        "200,255 320,295 385,420 380,600 385,760 440,860 430,1000 480,1250! "
        "-30,1250! 0,950 40,700 35,480 85,320"
    )
    plate.solid(veil, 0.95, 80, folds=80, contrast=0.6, halo=3)
    plate.black(blob("220,312 325,355 365,480 335,650 240,760! 115,660 75,500 115,365"))
    face = Face("woman", "grief", 0.2, 0.1, hair="bald", eyes="blank", tone=1)
    faces.head(plate, 225, 500, 350, face, turn=-6)
    plate.solid(blob("70,520! 85,370 200,290 320,330 370,450! 300,385 215,372 135,420"), 0.97, 20, depth=14)
    plate.solid(blob("60,560! 130,670 240,715 365,640! 370,760 220,850 70,760"), 0.95, 20, depth=20)
    plate.black(strokes("80,640 170,740 340,720; 85,720 200,795 345,765", 6))
    plate.black(line("200,295 180,350 205,400 188,440", 4) | line("150,810 185,880 160,930 200,990", 5))
    plate.shade(veil - oval(230, 520, 165, 215), down((260, 1), (800, 0.9), (1200, 0.6)), 65)
    plate.black(union(oval(x, y, 1.8) for x, y in (veil - oval(230, 520, 130, 170)).scatter(17)))
    # Salt breaks into cubes.
    heap = blob("-20,940! 120,1010 260,1040 420,960! 470,1220! -20,1220!")
    cubes = [
        (x, y, 24 + (x * 7 + y) % 26, x % 50 - 25) for x, y in sorted(heap.scatter(52), key=lambda at: at[1])
    ]
    for x, y, size, turn in cubes:
        cube = plate.at(x, y, size / 100, turn)
        cube.flat(poly("0,-100 90,-55 0,-10 -90,-55"), 1, 0, edge=3)
        cube.flat(poly("-90,-55 0,-10 0,100 -90,50"), 0.85, 90, edge=3)
        cube.flat(poly("90,-55 0,-10 0,100 90,50"), 0.35, -28, edge=3)


def _stag(plate: Plate) -> None:
    antler = limb("0,0 25,-100 20,-210 -30,-320", 30, 24, 18, 3) | union(
        limb(tine, 20, 14, 2)
        for tine in (
            "8,-35 -45,-60 -80,-115",
            "25,-120 -30,-160 -55,-215",
            "25,-150 70,-210 78,-280",
            "12,-230 30,-290 22,-345",
        )
    )
    plate.solid(antler.at(555, 375, 0.95, -24), 0.12, 60, halo=3)
    plate.solid(antler.at(595, 375, 1, 4), 0.2, 60, halo=3)
    plate.solid(blob("545,400! 490,365 455,300! 530,325 570,375"), 0.15, 40, halo=3)
    neck = blob("560,500 630,400 760,500! 760,1250! 470,1250! 500,1000 575,780 570,640").furry(18, 20)
    head = blob(
        "560,370! 630,385 665,480 610,580 530,590 470,612 420,618! 414,596! 480,572! "
        "400,574! 382,545 392,515! 450,480 500,435! 520,395"
    )
    plate.solid(neck | head, 0.13, -40, texture="gouge", contrast=0.7, halo=4)
    plate.solid(blob("612,420! 630,350 696,305! 690,385 645,430"), 0.1, 40, halo=3)
    plate.white(strokes("635,410 655,365 684,330; 648,410 672,380 684,350", 7))
    plate.white(strokes("640,490 605,560 530,582; 420,510 470,480 505,450; 470,550 520,535 560,545", 5))
    plate.white(strokes("600,620 595,700 620,790; 625,630 625,730 655,830; 655,660 660,760 685,860", 7))
    plate.red(limb("470,580 400,590 340,595 312,550", 10, 30, 44, 32), edge=3, halo=0)
    plate.black(strokes("400,590 345,590 316,555", 4))
    plate.white(strokes("398,540 408,524 424,530; 520,448 550,422 590,424", 6))
    plate.white(blob("525,472! 548,445 592,440! 568,470"))
    plate.black(oval(556, 456, 15))
    plate.white(oval(551, 451, 4))
