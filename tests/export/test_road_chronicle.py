import random

from dreadtable.export.markdown import as_markdown
from dreadtable.export.pilgrimage import pilgrimage as chronicle_of
from dreadtable.export.web_page import as_html
from dreadtable.games.pilgrim.cards import Coins, Doom, Wound
from support.pilgrim import after
from support.window import pilgrimage


def survivor_who_used_something():
    for seed in range(200):
        game, chance = pilgrimage(seed, length=20), random.Random(seed)
        while actions := game.actions():
            game.play(chance.choice(actions))
        if game.outcome == "survived" and any(one.kind == "use" for one in game.view().story):
            return game
    raise AssertionError("nobody did")


def test_it_tells_the_errand_the_uses_the_climax_and_the_illustrated_ending():
    game = survivor_who_used_something()
    view, (errand, *between, ending, _) = game.view(), chronicle_of(game).parts
    assert (errand.title, errand.picture.stem, errand.large) == (view.road.name, "road-highbench", True)
    assert errand.lines[0].text in view.road.errand
    assert [part.title for part in between] == [chapter.title for chapter in view.story]
    assert {"Between paths", "Highbench"} <= {part.above for part in between}
    assert (ending.picture.stem, ending.large) == (f"ending-{view.ending.id}", True)


def test_gains_and_losses_are_marked_apart():
    story = chronicle_of(after(Coins(2), Wound(1)))
    assert "- *▲ Gained 2 coins*\n- *▼ Took 1 wound" in as_markdown(story, "", {})
    assert '<p class="quill gain">Gained 2 coins</p>\n<p class="quill loss">Took' in as_html(story)


def test_the_card_that_dooms_is_titled_once():
    assert as_markdown(chronicle_of(after(Doom("Gone."))), "", {}).count("Title &lt;1&gt;") == 1
