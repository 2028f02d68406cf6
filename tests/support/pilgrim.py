"""Small pilgrimages with a stacked deck."""

from msgspec.structs import replace

from dreadtable.controller.pilgrim import PilgrimController
from dreadtable.core.history import History
from dreadtable.games.pilgrim.cards import (
    Choice,
    Contents,
    CurseEntry,
    Deed,
    Drop,
    Encounter,
    Named,
    Raise,
    Tell,
    Thing,
)
from dreadtable.games.pilgrim.rules import PilgrimRules
from dreadtable.games.pilgrim.state import Deal, Sheet
from dreadtable.games.pilgrim.turn import Turn
from dreadtable.views.pilgrim import PILGRIM
from dreadtable.views.table import Action

WORLD = Contents(
    things=(
        Thing("axe", "Axe", category="weapons"),
        Thing("knife", "Knife", category="weapons"),
        Thing("jack", "Quilted jack", category="armour", takes_wound=True),
        Thing("helm", "Helm", category="armour", takes_wound=True),
        Thing("caul", "Dried caul", category="relics", rescue=(Tell("The caul splits."), Raise("fear"))),
        Thing("loaf", "Loaf", category="provisions"),
        Thing("dog", "Dog", category="companions"),
        Thing("reeve", "Reeve", category="titles"),
    ),
    diseases=(Named("pox", "Pox"), Named("flux", "Flux"), Named("ague", "Ague")),
    curses=(
        CurseEntry("owed", "Owed"),
        CurseEntry("hexed", "Hexed"),
        CurseEntry("flint", "Flint heart", closes_gentle=True),
    ),
    drops=(Drop("fear", "Fear", epitaph="You hid for good."), Drop("guilt", "Guilt")),
    deeds=(Deed("paid-dog", "You paid the dog"),),
    epitaphs={"wounds": "You leaked."},
)
GO_ON = Choice("Go on.")


def encounter(number, *choices, **fields):
    """Every word that is on its reverse holds the mark `<number>`."""
    choices = choices or (Choice(f"Choice <{number}>", (Tell(f"Outcome <{number}>"),)),)
    written = {"scene": f"Scene <{number}>", "last": f"Last <{number}>", "choices": choices} | fields
    return Encounter(f"card-{number}", f"Title <{number}>", seen=f"Picture {number}", **written)


def pack(size, *first, **lists):
    """`first`, and then harmless cards up to `size`."""
    return replace(WORLD, cards=(*first, *map(encounter, range(len(first) + 1, size + 1))), **lists)


def stacked(contents, **sheet):
    """A pilgrimage whose future is in the order of its cards."""
    rules = PilgrimRules(contents)
    every = tuple(rules.world.every_card())
    state, lines = rules.start(1, length=len(every))
    zones = {**state.zones, "future": every, "paths": ()}
    turn = Turn(replace(state, zones=zones, agenda=(Deal(),), sheet=Sheet(**sheet)), rules.world)
    turn.settle()
    return PilgrimController(rules, History(turn.state, lines))


def offered(game, kind):
    return [action for action in game.actions() if action.kind == kind]


def play(game, kind, option=None):
    """Play the first legal action of a kind."""
    game.play(next(action for action in offered(game, kind) if option in (None, action.option)))


def place(game, fate, position):
    card = game.view().paths[position].id
    game.play(next(action for action in offered(game, fate) if action.card == card))


def walk(game):
    """Walk the left path, reject the middle one and put off the right."""
    place(game, "walk", 0)
    if game.prompt.kind == "path":
        place(game, "reject", 1)


def take_turn(game):
    walk(game)
    while offered(game, "choose"):
        play(game, "choose")
    play(game, "continue")


def facing(*choices, size=9, **sheet):
    """A pilgrim who has just turned a card with these choices."""
    game = stacked(pack(size, encounter(1, *choices)), **sheet)
    walk(game)
    return game


def after(*effects, size=9, **sheet):
    """A pilgrim who has just made a choice with these effects."""
    game = facing(Choice("Do it.", effects), size=size, **sheet)
    play(game, "choose")
    return game


def correct(game, name, amount, text=""):
    game.play(Action("correct", PILGRIM, "Correct the sheet", option=name, amount=amount, text=text))


def numbers(game, pile):
    """The numbers of a pile's cards, top first."""
    return [int(game.world.encounter(card).id.removeprefix("card-")) for card in game.piles()[pile]]


def quill(game):
    return [line.text for line in game.journal if line.tone == "quill"]
