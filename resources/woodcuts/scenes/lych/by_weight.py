"""The buyer holds up his steelyard: a child's shoe on one side, and its price in candles on the other."""

from woodcuts.chiaroscuro import land, signs, weather
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import SKIN, Model, Stuff
from woodcuts.fields import spot
from woodcuts.scenes.lych._placing import place_crow
from woodcuts.scenes.lych._relief import cloth, place_hand, relief
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, ring, strokes, union


def cut(block: Block) -> None:
    weather.sky(block, 900, 0.8, 1.15, 0.2, seed=14)
    land.moor(block, land.View(930, 1.5), 0.3, 0.02)
    coat = blob("520,330 440,450 390,640 350,860 370,1220! 730,1220! 730,330!")
    cloth(block, coat, 0.13, "520,430 450,700 430,1200; 640,450 600,800 620,1200")
    block.lamps, block.ambient = [daylight(-0.7, 0.1, 0.75, 1.05)], 0.04
    m = Model()
    top = m.at(yaw=-52).at(pitch=10)
    head(top, Face(33, 58, True, 0, eyes=0.3, smile=0.9, hair="bald", width=1, nose=0.4))
    top.ball((0, -9.8, 1.8), (6.4, 3.8, 5.8), SKIN, 1.2)
    carve(block, m, Stand(575, 235, 13))
    block.wash(block.whole, 0, spot(560, 200, 90, 42) * 1.2)
    relief(
        block,
        blob("440,200! 440,150 470,95 580,62 690,100 720,200 715,360! 640,340! 625,230 560,200"),
        0.24,
        rough=1,
    )
    cloth(block, limb("455,190 560,182 670,205", 44, 52, 50).furry(9, 7), 0.35, "470,180 660,195")
    block.fill(line("330,430 330,545", 7) | ring(330, 545, 15, 15, 7), 0)
    beam = limb("45,590 330,560 640,528", 14, 22, 14)
    block.fill(beam.grown(3), 0.85)
    block.fill(beam | line("165,580 165,660", 6), 0.02)
    block.wash(union(line([(x, 588 - x * 0.104), (x, 600 - x * 0.104)], 3) for x in range(370, 620, 22)), 0.9)
    place_hand(
        block, Stand(440, 400, 10.5), "pinching", (-1, 0.1, 0), (0, 0.9, 0.6), flip=True, skin=Stuff(0.7)
    )
    cloth(block, poly("455,365 730,380 730,500 450,445"), 0.2, "470,385 720,420; 470,425 720,480")
    place_crow(block, 85, 580, 3.4, "hunched")
    place_crow(block, 225, 563, 3.4, "watching")

    def put(shape: Shape) -> Shape:
        return shape.at(275, 815, 1.25, -10, True)

    shoe = blob("0,-98! 32,-86 66,-98! 88,-60 135,-46 166,-24 158,0! 62,0! 48,-10! 46,5! 0,5! -8,-40")
    block.fill(line("165,650 205,700", 5), 0)
    relief(block, put(shoe), 0.35, rough=0.6, gloss=0.35)
    block.fill(put(oval(33, -93, 31, 9)), 0.55)
    block.wash(
        put(
            union(oval(x, -15, 3.5, 1.6) for x in range(6, 160, 12))
            | strokes("56,-76 76,-80; 62,-64 86,-66; 74,-52 100,-56", 4)
        ),
        0.95,
    )
    block.fill(put(strokes("74,-84 104,-112 116,-92 78,-78; 78,-78 120,-76 140,-60", 4)), 0)
    for i, x in enumerate((-66, 62, -34, 32, 0)):
        block.wash(line([(540, 545), (540 + x * 0.55, 650)], 3), 0.85)
        relief(
            block, limb([(540 + x * 0.55, 650), (540 + x, 870 + i * 9)], 18, 33), 1.1, angle=90, ambient=0.35
        )
    for x, y, span, turn in ((470, 1030, 120, -30), (610, 1095, 92, 25)):
        signs.moth(block, x, y, span, turn)
