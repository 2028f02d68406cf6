"""A terraced house has its own patch of afternoon, in the middle of the night."""

from woodcuts.fields import down, rays
from woodcuts.parts import buildings
from woodcuts.parts.pell_house import dial, door
from woodcuts.plate import Plate
from woodcuts.shapes import line, oval, poly, rect, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.white(union(oval(x, y, 1.8) for x, y in rect(0, 0, 600, 230).scatter(42)))
    for x in (-90, 450):
        buildings.masonry(plate, rect(x, 250, x + 240, 520), 0.1, 16)
        plate.flat(poly([(x, 250), (x + 240, 250), (x + 240, 180), (x, 180)]), 0.24, 0, halo=1.5)
        plate.black(rect(x + 60, 290, x + 130, 370) | rect(x + 130, 410, x + 200, 490), halo=2)
    day = poly("190,-20 410,-20 490,620 110,620")
    plate.flat(day, down((0, 0.72), (150, 1)), rays(300, -260, 400), pitch=8)
    buildings.masonry(plate, rect(160, 240, 440, 520), 0.95, 18)
    plate.black(rect(370, 96, 406, 190) | rect(378, 78, 398, 98), halo=2)
    buildings.tiles(plate, poly("150,246 300,100 450,246"), 0.15, 16)
    plate.black(line("140,254 300,96 460,254", 18), halo=2)
    dial(plate.at(300, 192, 0.42))
    for box in ((190, 276, 270, 356), (330, 276, 410, 356), (310, 400, 414, 484)):
        plate.white(rect(*box).grown(7), edge=2.5)
        plate.black(rect(*box))
        plate.white(line([((box[0] + box[2]) / 2, box[1]), ((box[0] + box[2]) / 2, box[3])], 4))
    plate.white(oval(350, 322, 10, 12) | oval(350, 356, 16, 20) & rect(330, 276, 410, 356))
    door(plate, (196, 396, 264, 520), True)
    plate.black(rect(-20, 522, 620, 620))
    plate.flat(poly("190,524 270,524 290,620 150,620"), 0.95, 0)
    posts = [x for x in range(6, 600, 24) if not 150 < x < 290]
    plate.white(union(poly("-6,620 -6,552 0,540 6,552 6,620").moved(x, 0) for x in posts))
