"""Small cards and stacked decks, for testing Drawn to Evil through its controller."""

from collections import Counter
from functools import cache

import pytest
from msgspec.structs import replace

from dreadtable.controller.evil import EvilController, evil_cards
from dreadtable.core.cards import key_of
from dreadtable.core.errors import Refused
from dreadtable.core.history import History
from dreadtable.games.evil.cards import Card, Contents, Instruction
from dreadtable.games.evil.rules import EvilRules
from dreadtable.views.evil import ASPECTS, GM, GM_KINDS
from dreadtable.views.table import Action


def card(name, kind, value=0, **fields):
    """`value` is the card's worth in every aspect. Instructions are lists of effects."""
    for keyword in {"added", "drawn", "activate"} & set(fields):
        fields[keyword] = Instruction(do=tuple(fields[keyword]))
    fields.setdefault("values", dict.fromkeys(ASPECTS, value))
    return Card(name.lower().replace(" ", "-"), name, kind, **fields)


def stop(value=0):
    return card(f"Stop {value:+d}", "base", value, stop=True)


def power(name, *effects):
    return card(name, "ability", activate=effects)


def trait(name, *effects, value=0):
    return card(name, "trait", value, drawn=effects) if effects else card(name, "trait", value)


def bundled(name):
    return next(one for one in evil_cards().cards if name in (one.name, one.id))


WOUND = card("Wound", "injury", skull=True)
FRIGHT = card("Fright", "shock", skull=True)
FULL, PARTIAL, FAILURE = [stop(1), stop(1)], [stop(), stop()], [stop(-1), stop()]


def plain_cards(*changed):
    """The bundled Base cards, moves and cast, with blanks for the rest, but for the kinds in `changed`."""
    kept = [one for one in evil_cards().cards if one.kind in ("base", "basic-move", *GM_KINDS)]
    blanks = [
        card("Some Role", "role", copies=10),
        card("Some Background", "background", 1, copies=12),
        card("Some Trait", "trait", 1, copies=12),
        card("Some Power", "ability", copies=43),
        card("Some Injury", "injury", copies=12, skull=True),
        card("Some Shock", "shock", copies=12, skull=True),
        card("Some Bless", "bless", copies=4),
    ]
    kinds = {one.kind for one in changed}
    return Contents((*kept, *(one for one in blanks if one.kind not in kinds), *changed))


class Table:
    """A game, played by the names on its cards. No play may break an invariant."""

    def __init__(self, game):
        self.game = game

    def name(self, copy):
        return self.game.rules.cards[key_of(copy)].name

    def __getitem__(self, pile):
        """The names in a pile, top first."""
        return [self.name(copy) for copy in self.game.piles()[pile]]

    def find(self, pile, name):
        return next(copy for copy in self.game.piles()[pile] if self.name(copy) == name)

    @property
    def view(self):
        return self.game.view()

    @property
    def asked(self):
        prompt = self.game.prompt
        return prompt and (prompt.kind, prompt.actor)

    @property
    def score(self):
        return self.view.check.score

    def investigator(self, seat="1"):
        return next(one for one in self.view.investigators if one.seat == seat)

    def said(self, words):
        return any(words in line.text for line in self.game.journal)

    def offers(self, kind, what=None, by=None):
        """`what` is a card's name or an option."""
        return [
            action
            for action in self.game.actions()
            if action.kind == kind
            and by in (None, action.actor)
            and what in (None, action.option, action.card and self.name(action.card))
        ]

    def play(self, action):
        self.game.play(action)
        assert self.game.faults() == []
        return self

    def do(self, kind, what=None, by=None, **changes):
        return self.play(replace(self.offers(kind, what, by)[0], **changes))

    def rule(self, kind, option="", **fields):
        return self.play(Action(kind, GM, option=option, **fields))

    def refusal(self, kind, option="", by=GM, **fields):
        """Why an action is refused. It must be a sentence, and the game must be as it was."""
        before = self.game.state, len(self.game.journal)
        with pytest.raises(Refused, match=r"^[A-Z].+[.?]$") as refused:
            self.game.play(Action(kind, by, option=option, **fields))
        assert (self.game.state, len(self.game.journal)) == before
        return str(refused.value)

    def begin(self, by="1", move="Take Control"):
        return self.do("move", move, by)

    def draw(self, by="1", move="Take Control"):
        """Make a move, and draw until its result can be accepted."""
        return self.begin(by, move).do("draw-all")

    def check(self, by="1", move="Take Control"):
        return self.draw(by, move).do("accept")

    def activate(self, name):
        return self.do("activate", name)

    def help(self, by="2", ally=None):
        """Help the pending check, or `ally` between checks, up to the result."""
        self.do("help", by=by)
        if ally is not None:
            self.do("target", ally)
        return self.do("aspect", "soul").do("draw-all")

    def carry_on(self):
        """Give the first answer to every prompt."""
        for _ in range(300):
            if not self.asked:
                return self
            self.play(self.game.actions()[0])
        raise AssertionError(f"Play never gets past {self.game.prompt}")


def new_table(contents=None, investigators=1, deck=None, seed=1):
    """At the first draft."""
    return Table(EvilController.new(contents or plain_cards(), seed, investigators, deck))


@cache
def _created(investigators):
    return new_table(investigators=investigators).carry_on().game


def hand(deck=(), tableau=(), discard=()):
    return {"deck": deck, "tableau": tableau, "discard": discard}


def stacked(*hands, **shared):
    """A story in which each investigator owns just these cards, top first.

    `shared` replaces piles: `injury_pile=[]`, `upgrade_row=[...]`.
    """
    created = _created(len(hands))
    piles = {f"{seat}/{zone}": cards for seat, one in enumerate(hands, 1) for zone, cards in one.items()}
    piles |= {name.replace("_", "-"): cards for name, cards in shared.items()}
    plain = created.rules.contents.cards
    zones, written, copies = dict(created.state.zones), {}, Counter()
    for pile, cards in piles.items():
        # Out of the way, in a pile that these stories never deal from.
        zones["ability-pile"] += zones[pile]
        zones[pile] = ()
        for one in cards:
            key = f"own-{one.id}"
            copies[key] += 1
            written[key] = replace(one, id=key, copies=copies[key])
            zones[pile] += (f"{key}#{copies[key]}",)
    rules = EvilRules(Contents((*plain, *written.values())), {})
    history = History(replace(created.state, zones=zones))
    return Table(EvilController(rules, history, History(created.cast.state)))


def alone(deck=(), tableau=(), discard=(), **shared):
    return stacked(hand(deck, tableau, discard), **shared)
