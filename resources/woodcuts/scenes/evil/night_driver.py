"""A cab waits in the rain with its back door already open."""

from woodcuts.fields import down, noise, rings, spot
from woodcuts.parts import ground, skies, trees
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.15), (200, 0.85), (380, 1)) + noise(160, 20) * 0.2, 0)
    trees.bare(plate.at(50, 400, 0.7), 0, 6)
    trees.bare(plate.at(570, 390, 0.6, flip=True), 0, 2)
    plate.flat(ground.below("0,390 600,370"), 0.18 + noise(70, 6) * 0.18, 0)
    skies.rain(plate, spacing=55, white=False, seed=3)
    cab = plate.at(272, 320, 1, -3)
    cab.red(poly("150,130 230,110 380,210 380,290 250,290"))
    cab.shade(poly("150,130 230,110 380,210 380,290 250,290"), 0.55 + noise(50, 5) * 0.4, 0)
    cab.red(blob("122,-126! 196,-134 232,-112! 246,-20 240,104! 150,96!"), edge=5, halo=2)
    cab.white(poly("150,-110 216,-108 228,-34 162,-32"), edge=4)
    cab.black(limb("196,4 226,4", 8) | stroke("176,46 204,54 232,46", 5))
    cab.black(limb("-126,110 -126,156", 54).paired(), halo=1.5)
    shell = blob(
        "0,-152 96,-146 126,-120 142,-34! 170,0 178,70 170,122! -170,122! -178,70 -170,0 -142,-34!"
        " -126,-120 -96,-146"
    )
    cab.solid(shell, 0.1, 0, depth=40, halo=3)
    cab.red(blob("-40,-150! -34,-186! 34,-186! 40,-150!"), edge=4, halo=2)
    glass = blob("-106,-122! 0,-130 106,-122! 122,-42! 0,-46 -122,-42!")
    cab.flat(glass, 0.9, 0, halo=3, edge=3)
    inside = cab.clipped(glass)
    inside.black(blob("-116,-30! -104,-58 -70,-70 -44,-70 -10,-58 2,-30!") | oval(-57, -88, 19, 24))
    inside.black(blob("-86,-98! -78,-104! -86,-118 -57,-124 -28,-118 -36,-104! -28,-98!"))
    inside.white(
        stroke("-78,-102 -57,-99 -36,-102", 3)
        | ring(-57, -30, 34, 26, width=4)
        | poly("-66,-68 -57,-54 -48,-68")
    )
    inside.black(line("4,-130 4,-112", 4) | rect(-16, -116, 26, -104) | line("70,-42 30,-88", 4))
    inside.flat(blob("40,-40! 46,-76 100,-76 108,-40!"), 0.5, 90, pitch=4, edge=2)
    cab.white(
        strokes(
            "-130,-28 0,-34 130,-28; -80,-24 -62,0 -58,30; 80,-24 62,0 58,30; -104,-136 -60,-143 -10,-144", 5
        )
    )
    grille = blob("0,-8 42,0 50,40 44,104! -44,104! -50,40 -42,0")
    cab.flat(grille, 0.5, 90, pitch=10, edge=3, halo=4)
    for x in (-120, 120):
        cab.lighten(oval(x, 40, 70), spot(x, 40, 50) * 0.9, rings(x, 40))
        cab.white(oval(x, 40, 33), edge=3, halo=4)
        cab.lighten(
            poly([(x - 32, 176), (x + 32, 176), (x + 50, 300), (x - 60, 300)]), 0.7 + noise(40, 5) * 0.5, 0
        )
    cab.solid(limb("-178,112 0,122 178,112", 24) | limb("-64,98 -64,136", 16).paired(), 0.9, 0, contrast=1.4)
    cab.white(rect(-44, 124, 44, 150), edge=3)
