"""A man with one arm in a sling holds a torch, and has no hand left for the door."""

from woodcuts.fields import noise
from woodcuts.parts import faces, hands
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, strokes


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.76 + noise(14, 200) * 0.2, 90)
    plate.black(line("500,-20 496,620", 6))
    plate.black(rect(520, 250, 566, 420).grown(6), halo=3)
    plate.white(oval(543, 380, 8) | poly("543,380 534,406 552,406"))
    plate.solid(limb("544,296 520,304 478,300", 30, 20, 22), 0.9, 0, edge=3.5)
    coat = blob("30,660! 40,420 56,250 100,170 204,120! 320,120! 416,166 452,260 460,430 440,660!")
    plate.solid(coat, 0.02, 80, contrast=0.5, halo=4)
    faces.head(plate, 262, -14, 250, faces.Face("man", "grief", 0.5, 0.5), "quarter")
    plate.white(strokes("116,230 112,300 120,380; 400,220 396,290 404,330; 270,470 268,540 272,620", 5))
    plate.solid(blob("300,120! 338,126! 350,240 346,350! 270,330! 304,230"), 0.8, 90, depth=12, edge=3)
    plate.solid(limb("200,390 352,344", 84, 66), 0.2, 80)
    hands.hand(plate, 352, 348, 140, "limp", 12, arm=0.3)
    sling = blob(
        "190,118! 226,130! 262,230 352,306! 350,360 362,410! 240,452 120,462 70,420! 130,330 176,220"
    )
    plate.solid(sling, 1.05, 50, depth=26, edge=3.5, halo=0, relief=[(limb("110,420 330,360", 80), 0.6)])
    plate.black(
        strokes(
            "204,140 196,250 130,380; 216,160 226,270 200,350; 236,200 262,280 310,336; 100,426 200,420"
            " 340,380; 150,446 240,434 320,408; 184,290 166,350 140,396",
            4.5,
        )
    )
    plate.tint(oval(262, 376, 44, 32, -14).ragged(8, 11) | limb("258,390 260,444", 12, 7))
    plate.black(line("92,398 122,432", 5) | ring(124, 436, 7, width=4) | oval(90, 396, 8))
    plate.solid(
        oval(204, 120, 22, 17)
        | blob("200,116! 170,84 140,86! 164,116")
        | blob("198,126! 160,130 142,160! 184,152"),
        1,
        edge=3,
    )
    torch = plate.at(250, 514, 1, -8)
    torch.flat(poly("150,-30 420,-110 420,120 150,30"), 1, 0)
    torch.solid(
        rect(-90, -20, 100, 20) | poly("90,-20 120,-36 152,-36 152,36 120,36 90,20"), 0.85, 0, red=True
    )
    torch.white(oval(152, 0, 10, 36), edge=3)
    hands.hand(torch, -10, 74, 140, "grip", -84, arm=0.5)
