"""A ferry lies over on the mud with its lights on, and the footprints all lead aboard."""

from woodcuts.fields import down, noise
from woodcuts.geometry import along
from woodcuts.parts import fire, props
from woodcuts.parts.figures import silhouette
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, poly, rect, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.15), (170, 0.85), (300, 1)) + noise(170, 20, 5) * 0.25, 3)
    plate.black(rect(-40, 382, 640, 394))
    plate.flat(rect(-40, 394, 640, 640), 0.8 + noise(110, 12) * 0.45, 0)
    plate.flat(blob("130,460 300,436 540,410 640,430 520,480 300,500"), 0.15, 0)
    fire.smoke(plate, "420,130 480,84 600,70", 24, 80, 0.2, 2)
    ship = plate.at(290, 340, 1, 8)
    ship.solid(poly("56,-130 66,-222 124,-216 128,-110"), 0.9, 90, red=True, edge=3)
    ship.black(
        poly("64,-226 126,-220 126,-198 62,-204")
        | line("-70,-160 -70,-250", 5)
        | line("-96,-222 -44,-226", 4)
        | line("-190,-70 -70,-246 66,-216", 1.8)
    )
    ship.flat(poly("20,-122 226,-52 240,10 20,-20"), 0.6, 14, edge=3, halo=2, pitch=4.5)
    ship.flat(poly("10,-168 180,-100 180,-66 10,-120"), 0.6, 18, edge=3, pitch=4.5)
    ship.white(poly("-142,-112 20,-122 20,-20 -142,-20"), edge=3.5, halo=1)
    ship.white(poly("-156,-160 24,-172 18,-120 -148,-112"), edge=3.5, halo=1)
    ship.black(
        union(rect(x, -156 - x * 0.06 - 6, x + 19, -138 - x * 0.06 - 4) for x in range(-140, 10, 26))
        | union(rect(x, -100, x + 16, -80) for x in range(-126, 10, 28))
    )
    for k in range(7):
        ship.red(poly("0,0 17,5 17,29 0,25").at(34 + k * 27, -96 + k * 8.4, 1 - k * 0.04), edge=2)
    hull = blob("-196,-70! -100,-62! 60,-30 252,0! 240,84! 60,126 -90,136! -150,116! -170,20")
    ship.solid(hull, 0.06, 10, depth=30, halo=3, contrast=0.6)
    ship.white(
        strokes("-188,-52 -100,-44 60,-14 248,14; -152,96 -90,110 60,102 238,68", 7)
        | union(oval(x, 16 + x * 0.13, 6 - x * 0.008) for x in range(10, 230, 30))
    )
    ship.white(
        union(stroke([(x, 28 + x * 0.13), (x + 1, 56 + x * 0.13 + x % 17)], 2.5) for x in range(10, 230, 30))
    )
    door = blob("-140,92! -146,10 -126,-16 -56,-12 -34,14 -36,100!")
    ship.red(door, edge=2)
    ship.white(door.grown(4) - door)
    silhouette(ship, -88, 98, 88, robed=False, halo=0)
    plate.flat(poly("138,412 240,434 222,496 80,466"), 0.85, 12, edge=4, halo=2, pitch=5)
    plate.black(
        union(
            line([(138 - k * 11.6, 412 + k * 10.8), (240 - k * 3.6, 434 + k * 12.4)], 2.5) for k in range(5)
        )
    )
    for course in ("150,496 170,540 240,610", "120,490 80,530 20,560", "200,506 290,530 440,600"):
        plate.black(
            union(
                oval(x + (7 if i % 2 else -7), y + i % 2 * 4, 5 + i * 0.8, 3 + i * 0.5, turn=a)
                for i, (x, y, a) in enumerate(along(course, 19))
            ),
            halo=2,
        )
    props.chain(plate, "120,290 84,380 20,440", 18)
    buoy = plate.at(510, 540, 1, 50)
    buoy.solid(poly("-8,-70 8,-70 26,0 -26,0") | oval(0, 6, 36, 22), 0.2, 0)
    buoy.white(rect(-16, -38, 16, -24))
