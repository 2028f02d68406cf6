"""A cockerel bends to a beetle on a barn floor, with rain at the door."""

from woodcuts.fields import down
from woodcuts.parts import buildings, ground, highbench, skies
from woodcuts.plate import Plate
from woodcuts.scenes.pilgrim.peters_cock import cockerel_head, feathers, plume
from woodcuts.shapes import blob, limb, oval, rect, stroke, strokes


def cut(plate: Plate) -> None:
    buildings.planks(plate, plate.whole, 0.08, 70)
    door = rect(130, 90, 570, 800)
    plate.flat(door, down((90, 0.6), (600, 1)), 0, edge=4)
    skies.rain(plate.clipped(door), white=False, spacing=34)
    plate.flat(rect(-20, 800, 720, 1220), down((800, 1), (1200, 0.8)), 0, texture="gouge")
    highbench.sack(plate.at(570, 830, 0.75))
    ground.shadow(plate, 300, 1090, 190, 24)
    for course in (
        "200,700 190,460 130,330 50,360",
        "190,720 130,520 60,480 24,580",
        "210,690 260,470 230,300 150,240",
        "180,750 90,640 40,690 40,800",
    ):
        plume(plate, course, 52)
    for x in (250, 320):
        plate.white(
            limb(f"{x},900 {x - 14},990! {x},1076", 24, 16)
            | limb(f"{x - 36},1086 {x},1074! {x + 50},1090", 12),
            edge=4,
        )
    body = blob("150,680 280,660 420,720 480,820 400,900 290,950 190,890")
    plate.black(body.furry(12, 16, 160), halo=3)
    feathers(plate, body.grown(-20), 38, 190)
    highbench.hackles(plate, blob("410,760 500,770 560,900 500,970 420,880"), 235)
    cockerel_head(plate.at(520, 950, 0.95, 58))
    plate.black(
        oval(566, 1136, 28, 17)
        | oval(534, 1136, 10)
        | strokes("546,1112 566,1136 590,1162; 590,1112 566,1136 544,1162; 568,1108 566,1136 566,1166", 5),
        halo=3,
    )
    plate.white(stroke("548,1134 566,1132 590,1136", 3))
