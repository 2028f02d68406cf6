"""A crutch leans in a corridor, where another set of prints follows its own."""

from woodcuts.fields import across, noise, spot
from woodcuts.geometry import along, points
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, across((0, 0.5), (150, 1), (440, 1), (600, 0.6)), 90, pitch=7)
    dado = poly("-40,300 424,252 424,430 -40,500")
    plate.flat(dado, 0.72 + noise(50, 120) * 0.2, 90, edge=4)
    plate.flat(poly("30,90 110,70 150,120 124,190 60,200 20,160").ragged(9, 16), 0.5, -6, pitch=13, edge=3)
    plate.black(line("146,116 176,92 184,50 216,20", 3) | line("100,194 112,226 96,258", 3))
    floor = poly("-40,500 640,380 640,640 -40,640")
    plate.flat(floor, 0.6 + spot(260, 520, 260, 130) * 0.6, -10, pitch=7)
    plate.clipped(floor).black(
        strokes("-40,580 300,490 640,420; 100,640 400,540 640,480; 400,640 520,590 660,550", 4)
    )
    plate.black(poly("-40,470 640,362 640,384 -40,504"), halo=2)
    plate.black(poly("450,-40 640,-40 640,384 450,416"), halo=3)
    plate.flat(poly("424,-40 450,-40 450,416 424,421"), 0.7, 90, edge=3)
    for course in ("650,250 540,130! 474,260! 504,440", "650,330 590,220! 546,310! 566,424"):
        leg = limb(course, 34, 26, 19, 2) | union(oval(x, y, 15) for x, y in points(course)[1:3])
        plate.solid(leg, 0.85, 10, red=True, edge=2, halo=0)
    plate.red(
        oval(504, 446, 17, 7)
        | oval(566, 430, 14, 6)
        | union(oval(x, y, 15, 7) for x, y, _ in along("450,470 380,500 260,520", 56))
    )
    frame = limb("-56,-200 -52,-60 -30,50 -13,120 -12,170", 26).paired() | limb("0,110 0,250", 26)
    plate.shade(frame.at(316, 280, 0.86, 30) & rect(0, 0, 424, 450), 0.5, 60)
    p = plate.at(270, 298, 0.92, 30)
    p.black(frame, halo=4)
    p.white(strokes("-59,-170 -55,-60 -32,52; 53,-170 49,-60 27,48", 4))
    p.solid(limb("-48,-36 0,-36 48,-36", 20, 32, 20), 0.9, 80, edge=4)
    p.black(strokes("-24,-50 -20,-36 -26,-22; -4,-52 0,-36 -6,-20; 18,-50 22,-36 16,-22", 3.5))
    p.white(union(oval(0, y, 4.5) for y in (126, 156, 190, 212)) | oval(-51, -36, 4).paired())
    p.solid(blob("-14,226! 14,226! 23,270! -23,270!"), 0.1, 0, halo=3)
    p.solid(limb("-80,-206 -40,-190 40,-190 80,-206", 44, 52, 52, 44), 0.9, 80, red=True, edge=4, halo=3)
    for x in (-34, -10, 14):
        p.solid(limb(f"{x},-210 {x + 8},-190 {x + 4},-168", 25), 1, 70, edge=3, halo=0)
    p.solid(blob("8,-170! 32,-170! 24,-130 34,-92! 22,-100! 14,-88! 4,-126"), 1, 70, edge=3)
