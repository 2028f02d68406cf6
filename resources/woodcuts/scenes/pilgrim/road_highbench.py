"""A pilgrim in a red cloak sets out on a road that winds up to a courthouse on a crag."""

from woodcuts.parts import birds, buildings, figures, fire, ground, props, skies, trees
from woodcuts.plate import Plate
from woodcuts.shapes import limb, oval, poly, rect, union


def cut(plate: Plate) -> None:
    skies.dawn(plate, 400, 250, 150)
    ground.hill(plate, "0,640 200,600 500,630 700,590", 0.8, 0.3)
    crag = poly("130,720 210,560 240,420 270,372 540,372 570,440 590,570 690,720")
    plate.black(crag, halo=4)
    ground.cliff(plate, crag, 0.3, 60)
    hall = poly("280,376 280,250 264,250 400,150 536,250 520,250 520,376") | poly(
        "378,180 378,96 400,44 422,96 422,180"
    )
    plate.black(hall | rect(474, 160, 498, 230), halo=4)
    plate.white(
        union(buildings.arch(x, 350, 20, 76) for x in (308, 348, 452, 492))
        | buildings.arch(400, 374, 44, 104)
        | oval(400, 216, 15)
    )
    fire.wisp(plate, 486, 156, 110, white=False)
    plate.white(limb("400,378 340,424 480,480 310,556 500,636 404,716", 9, 14, 22), edge=2)
    ground.hill(plate, "0,740 250,700 480,715 700,760", 0.4, 0.02, 260)
    ground.road(plate, "250,1260 380,1010 520,870 330,780 404,706", 470, 16)
    trees.bare(plate.at(80, 800, 0.62), 0)
    props.gravestone(plate.at(620, 1080, 0.9, 8), cross=True)
    birds.crow(plate, 626, 930, 80, flip=True)
    ground.grass(plate, rect(520, 1080, 700, 1200), white=True)
    figures.pilgrim(plate, 250, 1160, 470, tone=0.8, red=True)
