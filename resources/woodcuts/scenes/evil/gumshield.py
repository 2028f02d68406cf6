"""A battered boxer bares a red gumshield, bitten through on one side."""

from woodcuts.parts import props
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    for y in (250, 360):
        props.rope(plate, [(-40, y + 30), (640, y - 30)], 20)
    plate.solid(blob("-30,640! 20,540 170,480 200,400 400,400 430,480 580,530 640,640!"), 0.85, 30)
    p = plate.at(300, 285, 1.08, -7)
    p.solid(
        blob("0,-205 115,-175 162,-80 160,60 110,160 0,196 -110,160 -160,60 -162,-80 -115,-175"),
        0.22,
        20,
        halo=5,
    )
    p.solid(
        blob("0,-112 104,-104 116,-20 100,20 118,90 80,160 0,182 -80,160 -118,90 -100,20 -116,-20 -104,-104"),
        1,
        60,
        contrast=0.6,
        edge=4,
    )
    p.white(
        strokes("-120,-128 0,-142 120,-128; -70,-180 0,-190 70,-180", 7)
        | ring(140, -10, 11, 22, width=4).paired(0)
    )
    p.black(stroke("14,-58 54,-80 104,-84", 20).paired(0))
    p.white(blob("-88,-50! -56,-62 -24,-44! -56,-34"), edge=4)
    p.black(oval(-54, -49, 11))
    p.solid(oval(58, -42, 38, 28), 0.42, 10, halo=0)
    p.black(stroke("22,-44 58,-36 96,-46", 10))
    p.black(
        strokes(
            "-10,-56 -4,-26 -24,4; -26,-2 -36,18 -16,24; 26,-4 38,16 18,24; -22,20 0,28 24,20;"
            " -44,14 -84,40 -100,90; 46,14 84,40 100,90; -24,168 0,164 24,168; -86,-26 -56,-20"
            " -32,-28",
            7,
        )
    )
    mouth = blob("-90,92! -62,56 0,50 62,56 90,92! 60,130 0,140 -60,130")
    p.white(mouth.grown(12), edge=3)
    p.black(mouth.grown(3))
    bite = poly("40,120 46,92 56,100 62,76 72,90 96,78 96,120")
    p.red((mouth.grown(-3) & blob("-100,40! 100,40! 100,100! 0,112 -100,100!")) - bite)
    p.white(union(poly([(x, 98), (x + 10, 74), (x + 20, 98)]) for x in range(-62, 30, 21)))
    p.white(union(rect(x, 120, x + 16, 135) for x in range(-46, 40, 19)))
    p.red(limb("72,114 76,150 72,186", 9, 6, 12))
    for x, flip in ((116, False), (490, True)):
        glove = plate.at(x, 496, 1, 0, flip)
        glove.solid(
            blob("-52,70! -82,0 -60,-70 16,-84 66,-40 62,30 40,70!"), 0.8, 40, halo=4, red=True, edge=4
        )
        glove.solid(limb("40,46 74,14 72,-20", 46, 44, 32), 0.8, 40, halo=0, red=True, edge=4)
        glove.white(rect(-54, 62, 46, 130), edge=4)
        glove.black(line("-24,72 16,88 -24,102 16,116", 4))
        glove.white(stroke("-64,0 -44,-48 6,-60", 12))
