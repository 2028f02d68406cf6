"""One walker on the bank, and two in the water."""

from dataclasses import replace

from woodcuts.chiaroscuro import land, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import POSES, figure
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import (
    Model,
    Stuff,
)
from woodcuts.fields import down, noise, spot
from woodcuts.scenes.lych._placing import SIDE_LIT_ANNIS, place_annis
from woodcuts.shapes import blob, oval, rect, strokes


def cut(block: Block) -> None:
    view = land.View(520, 1.6)
    block.fill(block.whole, down((0, 0.3), (330, 0.6)) + clouds(500, 40, 2) * 0.06)
    block.wash(oval(560, 85, 4), 1)
    land.fell(
        block, "-10,260 90,200 200,95 290,190 380,170 500,270 710,300", 0.3, 0.6, 330, snow=0.75, seed=4
    )
    land.fell(block, "-10,500 200,490 330,400 450,270 560,190 710,140", 0.07, 0.08, 300, seed=9)
    weather.fog(block, 505, 14, 0.6, 0.6)
    block.wash(block.whole, 0.85, spot(200, 410, 150, 120) * 0.9)
    walker, cloth = Model(), Stuff(0.16, 70)
    figure(
        walker.at(yaw=-55),
        replace(POSES["standing"], lean=14, nod=32),
        Face(11, wear="hood", cloth=cloth),
        cloth,
        cloak=True,
    )
    block.fill(
        blob("-10,535! 200,532 400,538 710,530! 710,570! -10,570!").ragged(2, 9),
        noise(12, 4) * 0.15 + 0.12,
        bold=True,
    )
    block.lamps, block.ambient = [daylight(-1, -0.6, 0.5, 0.9)], 0.08
    carve(block, walker, Stand(235, 548, 1.5))
    land.water(block, view, rect(-5, 556, 705, 1205), level=556, dark=0.86, ripple=0.12)
    block.wash(strokes("-40,557 300,556 740,558", 4), 0.85)
    block.wash(block.whole, 0.02, spot(470, 720, 110, 150))
    block.wash(block.whole, 0.05, spot(520, 950, 190, 80))
    block.gild(
        rect(0, 850, 700, 1100), spot(500, 950, 110, 34) * 1.5 * noise(90, 6, 4).through((-0.6, 0.2), (0, 1))
    )
    place_annis(block, 460, 566, 1.95, -15, 180, light=SIDE_LIT_ANNIS)
    block.wash(strokes("380,610 540,611; 400,655 560,654; 370,700 500,701", 2), 0.1)
    block.fill(blob("-20,1090! 90,1110 200,1170 300,1220! -20,1220!").ragged(5, 14), 0.02)
    land.reeds(block, 70, 1160, 270, seed=6)
