"""An empty cardigan waves from its hanger while its hem unravels."""

from woodcuts.fields import rays, rings, spot
from woodcuts.geometry import along
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, rect, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.lighten(plate.whole, spot(300, 290, 400) * 0.28, rays(300, 290))
    plate.white(limb("300,128 300,92 322,70 304,46 282,64", 8) | limb("220,146 300,118 380,146", 14), edge=0)
    for course, cuff in (
        ("204,176 140,270 118,410", (116, 424, 6)),
        ("396,176 470,262 506,226 518,140", (520, 124, 6)),
    ):
        sleeve = limb(course, 76, 76, 54)
        plate.solid(sleeve, 0.93, 20, edge=5, contrast=0.7)
        plate.black(union(line("-7,-10 6,0 -7,10", 4).at(x, y, 1, a) for x, y, a in along(course, 17)))
        p = plate.at(cuff[0], cuff[1], 1, cuff[2])
        p.red(rect(-26, -20, 26, 20), edge=4)
        p.black(union(rect(x, -20, x + 3, 20) for x in range(-18, 24, 9)))
    body = blob(
        "250,130! 300,262! 350,130! 412,152! 410,260 418,370 424,462! 300,474 178,462! "
        "184,370 190,260 188,152!"
    )
    plate.solid(body, 0.97, 80, edge=5, halo=0, contrast=0.6)
    for x in (224, 378):
        for side in (1, -1):
            plate.black(limb([(x + side * (11 if i % 2 else -11), 166 + i * 22) for i in range(10)], 5))
        plate.white(rect(x - 28, 374, x + 34, 428), edge=4)
        plate.red(rect(x - 28, 368, x + 34, 384), edge=3)
    plate.black(union(line("-5,-4 0,4 5,-4", 3).moved(x, y) for x in (262, 340) for y in range(250, 364, 15)))
    plate.red(blob("178,446! 300,456 424,446! 426,480! 300,490 176,480!"), edge=4)
    plate.black(union(rect(x, 452, x + 3, 486) for x in range(186, 424, 10)))
    plate.red(limb("348,134 300,262", 26) | limb("252,134 300,262! 302,478", 28), edge=4)
    for y in range(272, 470, 46):
        plate.white(oval(301, y, 14), edge=4)
        plate.black(oval(296, y, 2.5) | oval(306, y, 2.5))
    plate.red(limb("200,482 180,530 230,556 290,526 270,512 280,552 380,556 460,530", 7))
    plate.white(
        line("430,570 560,440", 7) | line("450,440 550,570", 7) | oval(560, 440, 9) | oval(450, 440, 9),
        edge=0,
    )
    plate.red(oval(498, 514, 50), edge=3, halo=2)
    plate.shade(oval(498, 514, 50), 0.62, rings(440, 470), pitch=11)
