"""The washer of the dead takes the road off Annis's feet."""

from woodcuts.chiaroscuro import buildings, land, signs
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import Pose, figure
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import Model, Stuff
from woodcuts.fields import down, noise, rings, spot
from woodcuts.scenes.lych._placing import place_hare
from woodcuts.scenes.lych._trappings import hoop
from woodcuts.shapes import blob, line, oval, poly, ring, strokes


def cut(block: Block) -> None:
    block.fill(block.whole, 0)
    window = blob("70,400! 70,190 135,110! 200,190 200,400!")
    block.wash(poly("70,400 200,150 700,760 700,1000 380,1000"), 0.36, down((150, 0.9), (1000, 0.5)), 14)
    block.fill(window.grown(16), noise(30, 18) * 0.1 + 0.2, 40, bold=True)
    block.fill(window, down((110, 0.5), (330, 0.95)))
    block.fill(window & blob("50,410! 50,340 130,315 220,350 220,410!"), 0.4)
    block.fill(line("135,110 135,400", 6) | line("70,260 200,260", 6), 0)
    view = land.View(560, 0.9)
    floor = [(-2, 0, 1), (2, 0, 1), (2, 0, 2.6), (-2, 0, 2.6)]
    buildings.face(block, view, floor, "flags", 0.45, light=(0.1, 0.2, 1.6, 0.4))
    block.lamps, block.ambient = [daylight(0.8, -0.7, 0.75, 1)], 0.07
    m = Model()
    pose = Pose(
        (0, 24, -22),
        52,
        0,
        -28,
        -30,
        0,
        ((-8, 18, 48), (12, 26, 46)),
        ((-9, 6, -42), (9, 6, -42)),
        ("cupped", "limp"),
        140,
        (20, 70),
    )
    face = Face(14, 62, gaunt=0.3, eyes=0.1, grief=0.8, wear="hood", cloth=Stuff(0.5, 70), width=1, nose=-0.3)
    figure(m.at(yaw=66), pose, face, Stuff(0.4, 70, rough=0.2), seed=2)
    bowl = Model()
    bowl.drape([(0, 9, 0, 25, 25), (0, 4, 0, 23, 23), (0, -3, 0, 15, 15)], Stuff(0.35, 5, 0.3, 0.8), 0)
    hoop(bowl, 9, 25, 25, 1.3, Stuff(0.7, 5))
    carve(block, bowl, Stand(475, 1000, 7.6, 20))
    block.fill(oval(475, 936, 178, 56), spot(470, 940, 110, 40) * 0.3 + 0.04, rings(480, 940, 0.32), pitch=7)
    block.wash(ring(490, 938, 95, 26, 3) | ring(490, 938, 135, 42, 2), 0.8, noise(50, 20) + 0.5)
    child = Model()
    signs.annis(child.at(yaw=-24), step=-0.5, nod=22, cock=-4)
    block.lamps, block.ambient = [daylight(-0.2, -0.3, 1, 0.95), daylight(1, 0, 0, 0.3)], 0.1
    carve(block, child, Stand(525, 925, 6.5, 10), fade=down((0, 0.7), (560, 0)))
    block.lamps, block.ambient = [daylight(0.9, 0.05, 0.7, 1.15), daylight(0, -1, 0.2, 0.3)], 0.05
    carve(block, m, Stand(105, 1020, 6.8, 8), rim=0.15)
    block.wash(block.whole, 0, spot(170, 1130, 220, 110) * 1.3)
    block.wash(strokes("420,905 424,930; 436,912 438,942; 405,925 408,950", 3), 0.9)
    place_hare(block, 190, 1165, 3.5, "crouching")
