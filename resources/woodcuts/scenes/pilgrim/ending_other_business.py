"""A newborn child in red swaddling bawls under a cartwheel, watched by skulls."""

import random

from woodcuts.parts import faces, fire, highbench, props, skies
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, rect, stroke, union


def cut(plate: Plate) -> None:
    skies.night(plate)
    highbench.benches(plate, 30, 230)
    props.wheel(plate.at(350, 560, 3.3), 12, 0.5)
    plate.black(rect(-20, 900, 720, 1220))
    rng = random.Random(2)
    straw = oval(350, 1040, 380, 150).scatter(20)
    plate.white(union(stroke("-50,0 0,-5 50,0", 5).at(x, y, 1, rng.uniform(-40, 40)) for x, y in straw))
    child = plate.at(300, 720, 1, -28)
    child.white(oval(0, 0, 176), edge=4)
    fire.radiance(child, 0, 0, 130, 172, white=False)
    bundle = blob("-120,60 0,40 120,60 124,240 60,400 0,430 -60,400 -124,240")
    child.solid(bundle, 0.9, 10, red=True, halo=0, edge=4)
    child.clipped(bundle).white(line("-130,140 130,230 -110,330 80,400", 16).paired(), edge=2)
    faces.head(child, 0, 0, 240, Face("child", "scream", 0, -1, "bald"), "front", neck=False)
