from functools import partial

import pytest

from dreadtable.core.chance import Chance
from dreadtable.core.errors import Refused
from dreadtable.core.events import Event
from dreadtable.core.play import Ask, Offer, Play, TableState
from dreadtable.views.table import Action, Prompt

START = TableState(zones={"deck": ("a", "b", "c"), "hand": ()}, chance=Chance(1))


class Tiny(Play):
    """`draw` takes the top card, `pick` asks for any, and `echo` never ends."""

    def perform(self, step):
        if step == "pick":
            offers = [
                Offer(Action("take", "me", card=card), partial(self.move, card, "hand"))
                for card in self.pile("deck")
            ]
            return Ask(Prompt("pick", "me", "Me", "Which?"), offers, obvious=True, nothing=Event())
        if step == "echo":
            self.push("echo")
        else:
            self.move(self.pile("deck")[0], "hand")
        return None

    def culprit(self, step):
        return f"The {step.title()}"


def settled(*steps):
    play = Tiny(START)
    play.push(*steps)
    play.settle()
    return play


def test_the_agenda_runs_until_a_step_needs_a_person_and_offers_what_is_there_then():
    play = settled("draw", "pick", "draw")
    assert (play.pile("hand"), play.state.agenda) == (("a",), ("pick", "draw"))
    assert [offer.action.card for offer in play.pending().offers] == ["b", "c"]
    assert START.zones == {"deck": ("a", "b", "c"), "hand": ()}


def test_only_an_offered_action_is_taken_whatever_its_label():
    play = settled("pick")
    offers = play.pending().offers
    assert not play.take(Action("take", "you", card="b"), offers)
    assert play.take(Action("take", "me", "Any label", "b"), offers)
    assert play.pile("hand") == ("b",)


def test_a_lone_obvious_offer_is_taken_unasked_and_none_is_skipped_with_an_event():
    play = settled("draw", "draw", "pick", "pick")
    assert (play.pile("hand"), play.state.agenda) == (("c", "b", "a"), ())
    assert play.events == [Event()]


def test_effects_that_loop_are_stopped_and_named():
    with pytest.raises(Refused, match="The effects of The Echo go round without end"):
        settled("draw", "echo")
