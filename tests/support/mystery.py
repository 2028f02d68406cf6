"""Low Water with the program as Game Master, and checks that come out as a test says."""

from functools import cache

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from dreadtable.controller.evil import EvilController, evil_cards
from dreadtable.core.history import History
from dreadtable.folders import bundled_pack
from dreadtable.games.evil.investigation.truth import fitting
from dreadtable.views.evil import GM
from dreadtable.views.table import Action

SCORES = {"full": 2, "partial": 0, "failure": -1}
_QUIET = ("continue", "draw-all", "upgrade", "choose", "target", "aspect", "answer", "death", "epilogue")


@cache
def _begun(investigators, seed):
    return _made(evil_cards(), "low-water", investigators, seed)


def _made(cards, mystery, investigators, seed):
    game = EvilController.new(cards, seed, investigators, mystery=mystery)
    while game.view().creating:
        game.play(Action("make-one", game.prompt.actor))
    return game


class Evening:
    def __init__(self, investigators=2, seed=1, *, read_on=True, cards=None, mystery="trial", **case):
        """With `cards`, it is their `mystery` that is run."""
        begun = _made(cards, mystery, investigators, seed) if cards else _begun(investigators, seed)
        rules = type(begun.rules)(begun.rules.contents, dict(begun.texts))
        # Without Backgrounds, nothing but a test hints or foresees.
        zones = {
            name: tuple(card for card in pile if not _meddles(begun, name, card))
            for name, pile in begun.state.zones.items()
        }
        zones["box"] += tuple({*sum(begun.state.zones.values(), ())} - {*sum(zones.values(), ())})
        state = replace(begun.state, zones=zones, case=replace(begun.state.case, **case))
        self.game = EvilController(rules, History(state, begun.history.journal), History(begun.cast.state))
        self.mystery = rules.contents.investigations[0]
        if read_on:
            self.read_on()

    @property
    def case(self):
        return self.game.state.case

    @property
    def view(self):
        return self.game.view()

    @property
    def asked(self):
        return self.game.prompt and self.game.prompt.kind

    @property
    def told(self):
        return "\n".join(line.text for line in self.game.journal)

    def offers(self, kind, option=None, by=None):
        return [
            one
            for one in self.game.actions()
            if one.kind == kind and option in (None, one.option) and by in (None, one.actor)
        ]

    def do(self, kind, option=None, by=None, text=""):
        action = self.offers(kind, option, by)[0]
        self.game.play(replace(action, text=text) if text else action)
        assert not self.game.faults()
        return self

    def read_on(self):
        """Past passages and whatever else needs no decision."""
        while self.asked not in (None, "accept", "pick", "threat", "plan", "deed", "candle", "offer"):
            self.do(next(kind for kind in _QUIET if self.offers(kind)))
        return self

    def settle(self, tier):
        self.read_on()
        if by := SCORES[tier] - self.view.check.score:
            self.game.play(Action("rule-score", GM, amount=by))
        return self.do("accept").read_on()

    def move(self, target, tier="full", by=None):
        return self.do("move", target, by).settle(tier)

    def pick(self, *words):
        for word in words:
            self.do("pick", next(one.option for one in self.offers("pick") if word in one.option)).read_on()
        return self

    def right_answers(self):
        return [fitting(question, self.case.truth)[0].id for question in self.mystery.plan]

    def skip_to_the_hour(self, hours):
        case = replace(self.case, omens=max(self.case.omens, hours))
        self.game.history.state = replace(self.game.state, case=case)
        return self

    def commit(self, answers):
        self.skip_to_the_hour(self.view.case.end_opens_after).do("confront").read_on()
        for answer in answers:
            self.do("plan", answer).read_on()
        return self

    def take_a_step(self, player):
        """Towards the right ending, at the window. Checks are ruled to be full successes."""
        player.table.table.tell([], [])
        before, moves = self.game.history.cursor, self.offers("move")
        if self.asked == "passage":
            player.key(Qt.Key.Key_Space)
        elif self.asked == "pick":
            player.click_card(f"pick/{self.offers('pick')[0].option}")
        elif self.asked == "plan":
            for number, answer in enumerate(self.right_answers()):
                player.click_card(f"question/{number}")
                player.click_card(f"answer/{answer}")
            player.click_card("commit")
            player.click("Go and end it")
            player.window.activateWindow()
            QApplication.processEvents()
        elif moves:
            player.drag(moves[0].card, moves[0].target)
        elif self.asked == "accept":
            self.settle("full")
        elif self.asked:
            self.game.play(self.game.actions()[0])
        else:
            player.click_card(f"place/{self.offers('go')[0].option}")
        assert self.game.history.cursor > before, (self.game.prompt, player.told)


def _meddles(game, pile, card):
    return pile.endswith("/deck") and game.identify(card)[1] != "base"


def mystery_pack(folder, title="High Tide"):
    """A pack that holds a copy of Low Water, and nothing else."""
    folder.mkdir(parents=True)
    (folder / "pack.yaml").write_text("game: drawn-to-evil\nname: Tides\n")
    text = (bundled_pack("drawn-to-evil") / "low-water.yaml").read_text(encoding="utf-8")
    text = text.replace("id: low-water", "id: high-tide").replace("title: Low Water", f"title: {title}")
    (folder / "tide.yaml").write_text(text, encoding="utf-8")
    return folder
