"""Tartan slippers caked with mud, at the end of a trail across the floor."""

from woodcuts.fields import down, spot
from woodcuts.parts import (
    buildings,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, stroke, strokes, union


def _slipper(view: Plate) -> None:
    sole = blob("0,-165 52,-140 72,-70 62,20 54,110 32,156 -20,160 -50,116 -54,30 -70,-60 -54,-136")
    view.shade(sole.moved(12, 12).grown(6), 0.25, 40)
    view.solid(sole, 0.9, 20, depth=14, edge=5)
    view.shade(oval(2, 60, 44, 90), down((0, 0.05), (90, 0.75), (140, 0.5)), 0)
    vamp = blob("0,-165 54,-140 74,-70 66,24! 0,-4 -60,26! -72,-60 -56,-136")
    view.solid(vamp, 0.9, 20, red=True, edge=4, halo=0)
    cloth = view.clipped(vamp)
    cloth.shade(
        union(limb([(x * 0.6, -170), (x, -70), (x, 30)], 17) for x in (-44, 0, 44)), 0.35, 45, pitch=4.5
    )
    cloth.shade(
        union(limb([(-80, y + 14), (0, y), (80, y + 14)], 17) for y in (-126, -84, -42)), 0.35, -45, pitch=4.5
    )
    view.solid(limb("-56,24 -30,2 4,-4 36,2 62,22", 27).furry(8, 7), 0.95, 60, texture="stipple")
    mud = blob("0,-174 60,-146 80,-80 74,-40 56,-90 36,-100 22,-124 0,-104 -20,-122 -44,-96 -74,-70 -64,-140")
    mud |= blob("-54,100 -30,136 10,142 44,120 58,96 44,160 -20,170")
    view.solid(mud.ragged(6, 10), 0.14, 0, texture="stipple", bump=0.8, halo=0)
    view.black(strokes("20,-160 34,-190 56,-206; 10,-160 8,-190 -6,-212; 60,-130 86,-146 104,-146", 6))


def cut(plate: Plate) -> None:
    buildings.planks(plate, plate.whole, 0.96, 105, 70, seed=14)
    plate.shade(plate.whole, spot(300, 300, 480) * 2.4 + 0.1, -20)
    tread = blob("0,-50 22,-34 22,0 12,14 -16,12 -22,-24") | oval(0, 38, 15, 18)
    for x, y, turn in ((70, 545, 40), (75, 410, 25), (175, 560, 35)):
        plate.black(tread.ragged(4, 7).at(x, y, 1, turn), halo=2)
    plate.black(union(oval(x, y, 2 + x % 5, 2 + y % 4) for x, y in oval(280, 330, 250, 230).scatter(52)))
    _slipper(plate.at(220, 300, 1.08, -7, flip=True))
    _slipper(plate.at(388, 318, 1.08, 15))
    plate.solid(limb("395,520 425,500 455,524 488,506 500,470", 6, 14, 14, 8), 0.7, 90)
    plate.black(blob("-20,-20! 620,-20! 620,50! 500,66 380,44 250,62 120,44 -20,66!"), halo=3)
    plate.white(union(stroke([(x, 0), (x + 5, 22), (x + 2, 44)], 5) for x in range(10, 600, 26)))
