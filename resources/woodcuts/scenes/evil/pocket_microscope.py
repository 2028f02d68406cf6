"""Under the lens, the mould on a crust is a town."""

from woodcuts.fields import across, down, noise, spot
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(
        plate.whole,
        0.15 + spot(250, 330, 440, 380) * 1.35 + noise(60, seed=3) * 0.25,
        0,
        texture="stipple",
        pitch=9,
    )
    plate.flat(rect(-40, 430, 640, 640), down((430, 0.4), (560, 0.1)), 0, pitch=8, edge=4)
    slice_ = blob("70,450! 120,414 250,410 330,424 356,450 334,466! 366,510! 120,530!")
    plate.solid(slice_.moved(0, 24), 0.45, 80, halo=3)
    plate.flat(slice_, 0.85, texture="stipple", edge=5)
    plate.black(
        union(
            oval(x, y, r, r * 0.45).ragged(3, 6)
            for x, y, r in ((226, 470, 30), (290, 484, 16), (160, 496, 14), (270, 444, 10))
        )
    )
    plate.black(line("236,466 330,340", 3) | line("236,466 420,384", 3), halo=2)
    p = plate.at(216, 456, 1, -15)
    p.white(poly("-30,-70 30,-70 48,0 -48,0"), edge=5, halo=3)
    p.black(strokes("-24,-56 -34,-10; 20,-56 32,-10", 5))
    p.solid(poly("-22,-76 22,-76 12,-30 -12,-30"), 0.6, 90)
    p.black(
        rect(-28, -320, 28, -240) | rect(-38, -338, 38, -314).grown(3) | rect(-44, -250, 44, -76).grown(5),
        halo=4,
    )
    p.white(strokes("-30,-160 -30,-84; -16,-308 -16,-260; -30,-330 20,-330", 8))
    p.flat(rect(-54, -232, 54, -180), across((-54, 0.9), (54, 0.35)), 90, pitch=9, edge=4, halo=2)
    p.solid(oval(6, -128, 23), 0.95, edge=3)
    p.black(ring(6, -128, 9, width=4))
    plate.black(oval(382, 258, 140), halo=5)
    view = plate.clipped(oval(382, 258, 128))
    view.flat(plate.whole, 1, red=True)
    for x, y in ((286, 200), (330, 162), (440, 166), (480, 210)):
        view.black(limb([(x + 8, 300), (x - 5, y + 40), (x, y)], 7, 4) | oval(x, y, 15))
        view.white(oval(x - 4, y - 4, 4) | oval(x + 6, y + 3, 2.5))
    view.black(rect(240, 290, 520, 400))
    view.white(poly("376,280 388,280 440,400 320,400"))
    view.black(strokes("382,300 382,316; 382,326 381,350; 381,358 380,390", 5))
    view.black(poly("370,290 370,210 383,150 396,210 396,290"))
    view.white(oval(383, 220, 6))
    for x, y, size in (
        (350, 292, 0.6),
        (414, 292, 0.6),
        (326, 318, 0.85),
        (440, 318, 0.85),
        (286, 354, 1.2),
        (480, 354, 1.2),
    ):
        house = view.at(x, y, size)
        house.white(rect(-24, -56, 24, 0), edge=3)
        house.black(poly("-31,-50 0,-84 31,-50") | rect(12, -86, 20, -60), halo=1.5)
        house.black(rect(-15, -42, -5, -29) | rect(5, -42, 15, -29) | rect(-6, -20, 6, 0))
    plate.white(ring(382, 258, 130, width=3))
