"""An empty black suit waits at the graveside, with lilies where the head should be."""

from woodcuts.fields import down, noise
from woodcuts.parts import ground, props
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes


def cut(plate: Plate) -> None:
    plate.flat(
        plate.whole,
        down((30, 0.08), (150, 0.25), (260, 0.8), (330, 1)) + noise(200, 40, seed=8) * 0.2,
        -6,
        pitch=8,
    )
    ground.hill(plate, "0,420 300,440 600,404", 0.95, 0.55, 200)
    props.gravestone(plate.at(76, 450, 0.9, -7), cross=True, tone=0.2)
    props.gravestone(plate.at(530, 440, 0.8, 8), tone=0.3, seed=2)
    ground.grass(plate, rect(20, 470, 580, 596), 36, 50)
    p = plate.at(300, 176, 1.08, 3)
    p.black(blob("-68,230! 68,230! 62,330 64,410! 14,410! 2,286! -8,410! -60,410! -62,330"), halo=3)
    p.black(blob("16,408! 56,408! 92,426 86,436! 14,434!").paired(2), halo=2)
    p.white(
        strokes(
            "-36,280 -34,340 -36,402; 36,280 38,340 40,402; 54,416 68,420 78,426; -50,416 -64,420 -74,426", 4
        )
    )
    p.solid(
        blob("-34,14! 34,14! 100,44! 88,160 92,262! 14,272! 0,240! -14,272! -92,262! -88,160 -100,44!"),
        0.06,
        80,
        halo=4,
        contrast=0.6,
    )
    p.white(poly("-34,14 34,14 26,80 0,150 -26,80"), edge=2)
    p.white(oval(0, 6, 33, 16), edge=3)
    p.black(oval(0, 5, 25, 9))
    p.black(poly("-9,30 9,30 6,46 13,116 0,146 -13,116 -6,46") | line("-32,16 -20,50 0,26", 3).paired())
    p.white(line("-40,20 -62,66 -44,72 -56,88 0,160", 3.5).paired())
    for flip in (False, True):
        arm = p.at(0, 0, flip=flip)
        arm.solid(
            blob("84,44! 106,46 122,110 132,172 104,202 58,226! 40,190! 86,160! 80,100"),
            0.1,
            50,
            halo=3,
            contrast=0.7,
        )
        arm.white(poly("40,192 56,224 42,230 28,198"), edge=2)
        arm.white(strokes("88,160 104,166 118,162; 88,144 100,146 112,138", 4))
    p.black(
        blob("-44,256! -42,214 0,190 42,214 44,256!") | limb("-66,250 -40,262 0,266 40,262 66,250", 13),
        halo=4,
    )
    p.white(strokes("-42,244 0,252 42,244; -30,230 -24,212 -6,202", 6))
    for turn, reach in ((-48, 16), (48, 14), (-2, 26)):
        lily = p.at(0, 8, 1.3, turn).at(0, -reach)
        lily.white(line([(0, 0), (0, reach)], 5))
        lily.white(
            blob(
                "-4,6! -10,-20 -22,-38 -40,-40! -28,-54 -12,-50! 0,-74!"
                " 12,-50! 28,-54 40,-40! 22,-38 10,-20 4,6!"
            ),
            edge=2,
        )
        lily.black(strokes("-2,-8 -6,-32 -14,-48; 2,-8 6,-32 14,-48", 3))
        lily.red(limb("0,-32 0,-54", 4, 9))
    p.white(stroke("54,84 46,110 36,126", 6))
    p.red(oval(56, 74, 23).ragged(6, 6), edge=2, halo=2)
    p.black(strokes("44,68 54,60 66,66; 46,80 56,86 68,78; 51,74 57,70 62,75", 3))
