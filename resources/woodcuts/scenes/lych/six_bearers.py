"""Six men carry a coffin over a skyline in the rain, and the last is on his knees."""

from dataclasses import replace

from woodcuts.chiaroscuro import land, signs, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import POSES, Pose, figure
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import (
    Model,
    Stuff,
)
from woodcuts.fields import down, spot
from woodcuts.scenes.lych._mourners import coffin
from woodcuts.shapes import poly, rect


def cut(block: Block) -> None:
    weather.storm(block, 800, (380, 470), seed=7)
    block.wash(block.whole, 0.92, spot(360, 470, 520, 300) * (clouds(300, 110, 3) * 0.25 + 1.15))
    block.wash(block.whole, 0.03, down((0, 0.9), (200, 0)))
    land.fell(block, "-10,735 150,715 330,745 520,730 710,760", 0.5, 0.7, 90, seed=4)
    block.lamps, block.ambient = [daylight(0.8, -0.9, 0.25, 0.85)], 0.05
    cloth = Stuff(0.22, 70, rough=0.2)
    men = ((235, 778, 16, 1), (405, 758, 20, -1), (575, 742, 14, 1))
    for i, (x, y, lean, step) in enumerate(men):
        _bearer(block, Stand(x, y, 1.95 - 0.2 * (i == 0)), lean + 14 * (i == 0), step, cloth, 0.12)
    load = Model()
    box = load.at(roll=-15)
    coffin(box, Stuff(0.42, -15, 0.3, 1), 33)
    coffin(box.at((0, 33, 0), 1.04), Stuff(0.2, -15, 0.3, 1), 5)
    for x in (-70, 0, 70):
        box.mark([(x, -3), (x, 17), (x, 40)], 3.5, 0.1)
    carve(block, load, Stand(352, 508, 2.45, 4), rim=0.2)
    last = Model()
    sunk = replace(
        POSES["kneeling"], lean=16, nod=36, wrists=((-17, 135, 8), (14, 50, 45)), hands=("open", "clawing")
    )
    figure(last.at(yaw=82), sunk, Face(3, 60, True, 1, wear="hood", cloth=cloth), cloth, cloak=True, wind=12)
    carve(block, last, Stand(128, 798, 1.95), rim=0.2)
    for x, y, lean, step in ((305, 784, 27, -1), (490, 762, 17, 1)):
        _bearer(block, Stand(x, y, 2.02), lean, step, cloth, 0)
    land.fell(block, "-10,805 130,792 330,772 520,748 710,728", 0.02, 0.1, 420, crag=0.8, seed=9)
    view = land.View(700, 2)
    land.moor(block, view, 0.02, 0.1, poly("0,850 700,790 700,1200 0,1200"), seed=4)
    block.wash(rect(0, 810, 700, 1200), 0, down((810, 0.9), (1200, 0.45)))
    land.road(
        block, view, "60,815 110,880 300,960 480,1080 600,1230", 0.75, down((820, 0.16), (1200, 0.3)), seed=3
    )
    birds = Model()
    signs.crow(birds.at((-30, -3, 0)), "hunched")
    signs.crow(birds.at((34, 14.4, 0), flip=True), "watching")
    carve(block, birds, Stand(330, 424, 3.2))
    weather.rain(block, 24, 430, 0.5, seed=3)
    child = Model()
    signs.annis(child.at(yaw=24), nod=6, cock=12)
    block.lamps, block.ambient = [daylight(0.7, -0.8, 0.6, 0.8)], 0.35
    carve(block, child, Stand(520, 1130, 1.85))


def _bearer(block: Block, stand: Stand, lean: float, step: int, cloth: Stuff, fade: float) -> None:
    m = Model()
    stride = ((-8, 6, 24 * step), (8, 8, -26 * step))
    pose = Pose((0, 86, 0), lean, 0, 24, 0, 0, ((-20, 146, 36), (20, 88, 20)), stride, ("gripping", "limp"))
    face = Face(int(stand.x), 55, True, 1, wear="hood", cloth=cloth)
    figure(m.at(yaw=86), pose, face, cloth, hem=28, wind=12, rags=14, seed=int(stand.x))
    carve(block, m, stand, rim=0.15, fade=fade)
