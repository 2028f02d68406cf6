"""The Pells' three rooms. Each is cut whole (0), worn (1) or all but gone (2)."""

from woodcuts.fields import down, spot
from woodcuts.parts import fire
from woodcuts.parts.facets import Facet
from woodcuts.parts.pell_house import boards, brambles, cup, door, eiderdown, papered, wear_through
from woodcuts.parts.pell_things import nell
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, rect, ring, strokes, union

_PONY = (
    limb("-10,0 8,0", 11)
    | limb("8,0 13,-11 19,-8", 6)
    | line("-14,14 -11,0 -7,14", 2.5)
    | line("4,14 8,0 13,13", 2.5)
    | limb("-14,-2 -19,0 -21,9", 3)
)


def _wear(p: Plate, wear: int, holes: Shape, left: Shape) -> None:
    if wear:
        wear_through(p, holes if wear == 1 else rect(-30, -30, 630, 630) - left, wear)


def hall(p: Plate, wear: int) -> None:
    papered(p, p.whole)
    p.shade(p.whole - poly("170,200 620,40 620,330 170,330"), 0.5 + spot(130, 280, 200, 220) * 0.6, 90)
    p.flat(rect(-20, 350, 620, 480), 0.3, 90, pitch=8, edge=4)
    floor = Facet("-20,480 620,480 860,620 -260,620", 12, 3)
    p.white(floor.shape)
    p.black(union(floor.rect(i, j, i + 1, j + 1) for i in range(12) for j in range(3) if (i + j) % 2))
    p.black(poly("250,484 620,484 620,114"))
    p.white(
        poly("430,480 430,370 520,290 520,480") - poly("434,480 434,372 516,299 516,480") | oval(446, 420, 4)
    )
    holes = blob("200,40 300,14 400,50 370,130 290,170 250,250 205,190") | oval(520, 560, 90, 42)
    _wear(
        p, wear, holes | oval(40, 60, 70, 50), blob("20,170 110,130 200,190 215,440 330,520 250,580 40,540")
    )
    door(p, (50, 190, 170, 478))
    p.flat(rect(64, 206, 156, 324), down((206, 0.6), (290, 1)) if wear < 2 else 0, edge=3)
    p.black(
        union(line("0,0 0,-130", 3).at(110, 322, 1, a) for a in (-50, -25, 0, 25, 50))
        & rect(64, 206, 156, 324)
    )
    p.white(oval(110, 322, 24) & rect(64, 206, 156, 324), edge=3)
    p.black(rect(88, 340, 132, 350))
    steps = [(226 + i * 40, 520 - i * 44) for i in range(10)]
    for i, (x, y) in reversed(list(enumerate(steps))):
        if wear < 2:
            p.flat(rect(x + 8, y - 34, x + 124, y + 4), 0.28, 90, pitch=5, edge=2)
        tread = poly([(x, y - 34), (x + 130, y - 34), (x + 150, y - 50), (x + 34, y - 50)])
        p.white(tread, edge=2.5, halo=1 if wear == 2 else 0)
        runner = poly([(x + 30, y - 35), (x + 100, y - 35), (x + 124, y - 49), (x + 58, y - 49)])
        p.red(runner | (rect(x + 30, y - 35, x + 100, y - (6 if wear < 2 else 22))), edge=1.5)
        if wear == 1:
            p.white(oval(x + 74, y - 40, 18 + i % 3 * 3, 6).ragged(3, 6, i))
    rails = union(line([(x + 12, y - 38), (x + 12, y - 160)], 7) for x, y in steps[: (10, 10, 4)[wear]])
    rail = line([(232, 366), (640, -84) if wear < 2 else (400, 182)], 15)
    p.white((rails | rail).grown(2), edge=3)
    p.solid(
        limb("232,520 232,350", 30, 22, 30, 18, 26) | oval(232, 328, 19),
        0.9,
        90,
        halo=0,
        edge=3.5,
        cross=False,
    )
    if wear:
        brambles(
            p,
            "560,620 540,540 570,470"
            + "; 380,620 440,520 540,470 610,380; 0,620 40,560 150,570" * (wear - 1),
        )


def kitchen(p: Plate, wear: int) -> None:
    p.white(p.whole)
    tiles = Facet("-20,210 620,210 620,450 -20,450")
    p.black(tiles.grid(16, 6, 1.8))
    p.flat(rect(-20, -20, 620, 208), down((0, 0.45), (200, 0.9)), 90, pitch=7)
    floor = Facet("-20,470 620,470 860,620 -260,620", 14, 4)
    p.white(floor.shape)
    p.black(union(floor.rect(i, j, i + 1, j + 1) for i in range(14) for j in range(4) if (i + j) % 2))
    p.white(rect(350, 340, 620, 480), edge=4)
    p.flat(rect(364, 366, 470, 468) | rect(484, 366, 590, 468), 0.5, 90, edge=3)
    p.black(rect(340, 326, 620, 346) | limb("470,326 470,290 490,280 504,298", 9), halo=2)
    cup(p.at(400, 326, 0.55))
    p.black(line("30,120 290,120", 10))
    for x in (70, 150, 230):
        p.white(oval(x, 80, 35), edge=3)
        p.black(ring(x, 80, 21, width=3 if wear == 0 else 0.8))
    holes = (
        blob("170,540 300,510 470,500 620,470 630,560 420,580 230,610")
        | oval(30, 200, 62, 90)
        | oval(290, 30, 80, 66)
    )
    _wear(p, wear, holes, blob("90,330 130,250 300,270 340,420 370,550 200,575 50,540"))
    glass = rect(380, 60, 560, 250)
    p.white(glass.grown(11), edge=3)
    p.flat(glass, down((60, 0.7), (170, 1)), edge=3)
    p.white(oval(510, 118, 25), edge=3)
    p.black(
        oval(420, 260, 60, 56).ragged(5, 9) & glass | line("470,60 470,250", 6) | line("380,160 560,160", 6)
    )
    p.solid(rect(100, 300, 310, 530), 0.98, 90, depth=12, edge=4, cross=False)
    p.black(rect(96, 296, 314, 312) | line("100,356 310,356", 3) | rect(108, 528, 302, 540), halo=1.5)
    p.black(union(oval(x, 334, 10) for x in range(130, 300, 38)) | line("135,378 275,378", 8))
    p.flat(rect(130, 400, 280, 496), down((400, 0.05), (496, 0.35)), 0, edge=4)
    p.black(ring(205, 204, 42, 44, 10) & rect(0, 0, 600, 220), halo=2)
    kettle = blob("143,294! 146,240 180,208 230,208 264,240 267,294!") | limb(
        "255,270 285,244 298,214", 28, 17, 12
    )
    p.solid(kettle, 0.92, 20, red=True, cross=False, edge=3)
    p.black(oval(205, 203, 9) | strokes("168,220 205,228 242,220", 3))
    fire.smoke(p, "302,206 318,176 306,140 326,100", 8, 40, tone=1)
    if wear:
        brambles(
            p,
            "470,620 450,550 500,500"
            + "; 0,560 50,440 90,330; 620,560 480,470 360,480 320,400; 180,620 280,570 400,590" * (wear - 1),
        )


def bedroom(p: Plate, wear: int) -> None:
    papered(p, p.whole, _PONY if wear == 0 else line("-7,14 -11,4", 2.5) | line("8,4 13,13", 2.5), 74)
    p.shade(p.whole, 0.55 + spot(320, 170, 260, 300) * 0.9, 90)
    boards(p, rect(-20, 440, 620, 620), 440)
    p.black(poly("40,500 410,480 440,520 260,570 30,540"))
    p.black(rect(-20, 424, 620, 444))
    glass = rect(240, 60, 380, 220)
    p.white(glass.grown(10), edge=3)
    p.flat(glass, down((60, 0.6), (190, 1)), edge=3)
    p.black(line("310,60 310,220", 7))
    for flip in (False, True):
        p.at(310, 0, flip=flip).solid(
            blob("-100,44! -50,44! -66,150 -84,180 -74,250! -104,250!"), 0.35, 90, pitch=5
        )
    holes = blob("-20,-20 190,-10 170,90 100,150 -20,170") | oval(500, 570, 130, 52) | oval(480, 20, 66, 60)
    _wear(p, wear, holes, blob("30,470 200,440 420,470 440,540 250,575 60,550"))
    door(p, (462, 150, 574, 436))
    head = line("50,520 50,250", 12) | line("190,420 190,240", 10) | limb("50,270 120,236 190,256", 9)
    head |= (
        union(line([(x, 256), (x, 400)], 5) for x in range(78, 180, 28))
        | oval(50, 244, 12)
        | oval(190, 234, 11)
    )
    p.black(head, halo=2.5)
    p.solid(blob("62,320! 130,300 200,304! 206,380! 66,410!"), 1, 20, cross=False, edge=3)
    p.flat(blob("92,410! 100,362 138,346 178,360 196,396!"), 0.66, 88, pitch=7, edge=3)
    nell(p.at(138, 304, 0.92, 8))
    eiderdown(p, blob("54,404! 190,376 250,350 310,384 400,410! 410,490! 250,530! 56,480!"), True, 96)
    p.white(blob("54,400! 196,372! 214,386! 70,424!"), edge=2.5)
    foot = line("256,556 256,410", 13) | line("414,516 414,376", 12) | limb("256,430 335,396 414,394", 9)
    foot |= union(line([(x, 404 + (414 - x) / 14), (x, 490 + (414 - x) / 5)], 5) for x in range(286, 410, 32))
    p.black(foot | line("256,520 414,488", 8) | oval(256, 402, 14) | oval(414, 370, 13), halo=2.5)
    if wear:
        brambles(
            p, "560,620 530,560 560,490" + "; 0,620 60,570 170,590; 330,620 440,560 470,490" * (wear - 1)
        )
