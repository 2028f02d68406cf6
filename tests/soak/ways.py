"""Every way to begin a game. Roads, pilgrims and mysteries are found in the bundled packs."""

from datetime import date, timedelta
from functools import cache, partial
from random import Random

from dreadtable import Action, new_game
from dreadtable.controller import mysteries
from dreadtable.controller.collection import bundled_roads
from dreadtable.controller.draft import DraftController
from dreadtable.controller.pilgrim import pilgrim_cards
from dreadtable.controller.public import Game
from dreadtable.controller.self_run import make_investigators, our_offers
from dreadtable.views.evil import GM
from games.evil.test_random_play import any_play
from soak.harness import LEVELS, TABLES


def _pilgrimage(roads, manner, seed):
    chance, packs = Random(seed), [road.folder for road in roads]
    options = {"seed": seed, "level": chance.choice([*LEVELS]), "one_life": manner == "one life"}
    if manner == "day":
        options |= {"seed": None, "day": date(2026, 1, 1) + timedelta(seed % 1000)}
    elif manner:
        options["pilgrim"] = chance.choice(pilgrim_cards(packs).pilgrims).id
    return new_game("doom-pilgrim", packs=packs, **options)


def _story(seed, **options):
    size, deck = Random(seed).choice(TABLES)
    return new_game("drawn-to-evil", seed=seed, investigators=size, deck=deck, **options)


def _prepared(offer, seed):
    game = _story(seed)
    mysteries.run(game._controller, offer)
    return game


def _with_veterans(seed):
    """Those of an earlier story, whose injuries and upgrades are as random play left them."""
    chance, earlier = Random(seed), new_game("drawn-to-evil", seed=seed, investigators=2)
    make_investigators(earlier._controller)
    play_on(earlier._controller, chance, 40)
    earlier._controller.play(Action("end", GM, option="victory"))
    play_on(earlier._controller, chance, 40)
    mystery = chance.choice([None, chance.choice(our_offers()).about.id])
    return new_game(
        "drawn-to-evil", seed=seed, investigators=3, veterans=earlier.survivors(), mystery=mystery
    )


def draft(seed):
    offer = Random(seed).choice([None, *(one for one in mysteries.bundled_mysteries() if not one.dealt_from)])
    return Game(DraftController.begin(offer and partial(mysteries.run, offer=offer)))


@cache
def pilgrimages():
    """Each takes a seed, and gives a game."""
    roads = bundled_roads()
    decks = [*([road] for road in roads), roads]
    ways = [(deck, manner) for manner in ("", "pilgrim", "one life", "day") for deck in decks]
    return [partial(_pilgrimage, deck, manner) for deck, manner in ways if manner != "day" or not deck[1:]]


@cache
def stories():
    offers = mysteries.bundled_mysteries()
    outlines = [one for one in offers if not one.dealt_from]
    others = [_story, _with_veterans, lambda seed: _prepared(Random(seed).choice(outlines), seed)]
    ways = []
    for place, module in enumerate(one for one in offers if one.dealt_from):
        self_run = partial(_story, mystery=module.dealt_from)
        ways += [others[place % len(others)], self_run, partial(_prepared, module)]
    return ways


def in_turn(ways, seed):
    return ways[seed % len(ways)](seed)


def play_on(game, chance, moves):
    for _ in range(moves):
        if game.actions():
            game.play(any_play(game, chance))


def reached(game):
    """What a controller holds, as headings and names for a run's report."""
    state = game.state
    if game.drafting or game.alone:
        return {("kinds of game", "a draft mystery" if game.drafting else f"{game.game} beside the box")}
    if game.game == "doom-pilgrim":
        roads = game.world.contents.roads
        found = {("roads", road.name) for road in roads} | {("pilgrims", state.pilgrim)}
        kinds = {"mixed deck": roads[1:], "One Life": state.one_life, "road of the day": state.day}
    else:
        found = {
            ("mysteries with no Game Master", game.runs_itself and game.case_title),
            ("modules", game.module and game.module.title),
        }
        kinds = {
            "a Game Master": not game.runs_itself,
            "a trial": game.is_trial,
            "veterans": any(one.veteran for one in state.investigators.values()),
            "a clue board in use": any(slot.startswith("board/") for slot in game.texts),
        }
    return {one for one in found if one[1]} | {("kinds of game", kind) for kind in kinds if kinds[kind]}


def count_reached(game, figures):
    figures.update(f"reached, {heading}: {name}" for heading, name in reached(game))
