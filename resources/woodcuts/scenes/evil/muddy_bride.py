"""She has come home through the rain, and brought half the churchyard on her dress."""

from woodcuts.fields import down, noise, rays
from woodcuts.geometry import along
from woodcuts.parts import ground, skies, trees
from woodcuts.parts.faces import Face, head
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, rect, stroke, strokes, union


def cut(plate: Plate) -> None:
    skies.night(plate)
    plate.flat(rect(-40, 250, 640, 480), down((250, 0.1), (450, 0.65)), 0)
    plate.black(ground.below("0,450 150,436 450,452 600,430"))
    for x, y, turn in ((66, 452, -10), (528, 450, 9)):
        plate.black((rect(-8, -110, 8, 10) | rect(-34, -84, 34, -68)).at(x, y, 1, turn))
    skies.rain(plate, spacing=60, seed=5)
    veil = blob(
        "290,84 350,104 396,190 470,270 560,320! 500,336! 530,392! 460,380! 450,470! 150,480!"
        " 134,420! 96,440! 160,290 206,150 240,100"
    )
    plate.flat(veil, 0.36 + noise(14, 200) * 0.3, rays(280, 0), edge=2, halo=2)
    gown = blob(
        "268,250! 320,250! 372,284! 356,360 342,410! 410,500 470,640! 120,640! 184,500 250,410!"
        " 236,360 216,286!"
    )
    plate.black(gown.grown(7))
    plate.solid(gown, 1, 80, folds=44, contrast=0.6)
    mud = ground.below("100,500 170,540 215,500 250,556 300,520 340,560 380,490 470,530").ragged(12, 14)
    specks = union(oval(x, y, 2 + x % 4, 3 + y % 7) for x, y in rect(160, 440, 440, 550).scatter(24))
    plate.clipped(gown.grown(-5)).flat(mud, 0.24 + noise(14, 40) * 0.2, 85, texture="gouge")
    plate.clipped(gown).black(specks)
    plate.white(strokes("200,570 180,610; 290,566 286,610; 380,560 400,604", 4))
    head(
        plate, 292, 190, 150, Face("woman", "dead", 0.15, 0.6, hair="long", eyes="hollow"), "front", turn=-13
    )
    for u, v, _ in along("226,160 240,122 280,106 324,112 346,134", 21):
        plate.white(oval(u, v, 13).ragged(3, 7), edge=2.5)
        plate.black(oval(u, v, 4))
    for arm in ("220,298 196,380 206,404 264,408", "370,296 396,376 386,402 326,410"):
        plate.solid(limb(arm, 40, 32, 24), 0.9, 20, edge=3.5)
    plate.black(strokes("214,290 208,320 212,350; 380,300 386,330 382,352; 330,276 334,300 330,324", 8))
    plate.black(union(trees.branch(296, 420, a, 34, 7, a) for a in (70, 92, 112)))
    hand(plate, 254, 410, 62, "grip", 10, arm=0, tone=0.7)
    hand(plate, 338, 416, 62, "grip", 170, flip=True, arm=0, tone=0.7)
    plate.black(oval(296, 356, 58, 42).furry(14, 14))
    for x, y in ((268, 340), (308, 330), (332, 360), (294, 368), (258, 374)):
        plate.red(oval(x, y, 23).ragged(3, 11), edge=2.5)
        plate.black(stroke("0,0 6,-4 2,-10 -9,-5 -6,8 9,9 15,-4", 3.5).at(x, y, 1, x * 7))
    plate.red(union(oval(x, y, 6, 10, turn=x) for x, y in ((340, 462), (256, 486), (362, 540))), edge=1)
