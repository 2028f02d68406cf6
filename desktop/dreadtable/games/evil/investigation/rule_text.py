"""A mystery's conditions, triggers and offers, as instructions to a human Game Master."""

from collections.abc import Iterable, Iterator, Mapping
from math import inf

from dreadtable.games.evil.investigation import vocabulary as v
from dreadtable.games.evil.investigation.conditions import Test, tests_in
from dreadtable.games.evil.investigation.data import Investigation
from dreadtable.games.evil.investigation.prices import in_words
from dreadtable.games.evil.investigation.truth import Truth
from dreadtable.views.table import listed

_WHEN: dict[v.When, str] = {
    "start": "after the opening",
    "hour": "after an hour has struck",
    "arrive": "when they come to a place",
    "move": "as a check begins",
    "check": "when a check is drawn, before it takes effect",
    "result": "after a check has taken effect",
    "pick": "before they pick",
    "clue": "after they find a clue",
    "help": "when somebody Helps",
    "threat": "before a threat",
    "called": "when a place or person is called",
    "losing": "just before a place or person is lost",
    "lost": "after a place or person is lost",
    "saved": "after a place or person is saved",
    "plan": "when the search ends",
    "confrontation": "as the confrontation begins",
    "tried": "after an answer is tried",
    "twist": "after the Twist is told",
}
_ONCE = {"evening": " Only once.", "hour": " Once an hour.", "each": " Once for each investigator.", None: ""}
_NUMBERS = {
    "hours": "the number of hours struck",
    "clues": "the number of clues found",
    "skulls": "the number of Skulls drawn",
    "investigators": "the number of investigators",
}
# In each, "{is}" becomes "is" or "is not", and so on.
_TESTS = {
    "searching": "the search {is} going on",
    "exposed": "the investigator {is} exposed",
    "marked": "the investigator {is} Marked for Death",
    "forbidden": "the investigator {has} lost a move",
    "full": "it {is} a full success",
    "partial": "it {is} a partial success",
    "failure": "it {is} a failure",
    "at": "the party {is} at {}",
    "visited": "{} {has} been visited",
    "met": "a move {has} been made on {}",
    "chose": "{} {is} in their Plan",
    "on": "it {is} about {}",
    "by": "the move {is} {}",
    **{word: f"{{}} {{is}} {word}" for word in ("called", "held", "lost", "saved")},
}


class RuleText:
    def __init__(self, mystery: Investigation, truth: Truth, moves: Mapping[str, str]) -> None:
        """`moves` has the names of the Basic Moves."""
        self._mystery, self._truth, self._moves = mystery, truth, moves

    def _test(self, test: Test) -> str:
        if test.verb == "has":
            amount = (
                f"{test.least} or more" if test.most == inf
                else str(test.least) if test.least == test.most
                else f"under {test.most + 1}"
            )  # fmt: skip
            if test.name == "hours" and test.wanted and (test.least == 0 or test.most == inf):
                return self._hours(test)
            name = _NUMBERS.get(test.name) or f"“{self._mystery.count_name(test.name)}”"
            return f"{name} is {'not ' * (not test.wanted)}{amount}"
        named = self._mystery.named(test.name)
        kind = f"{'an' if test.name == 'answer' else 'a'} {test.name}"
        negation = " not" * (not test.wanted)
        return _TESTS[test.name if test.verb == "is" else test.verb].format(
            named.name if named else self._moves.get(test.name, kind),
            **{"is": f"is{negation}", "has": f"has{negation}"},
        )

    def _hours(self, test: Test) -> str:
        titles = dict(enumerate((one.title for one in self._mystery.omens), 1))
        if test.most == inf:
            return f"“{titles[test.least]}” has struck" if test.least in titles else "the evening has begun"
        return f"“{titles.get(int(test.most) + 1, 'the end')}” has yet to strike"

    def conditions(self, needs: v.Needs) -> str | None:
        """Beginning with "if". Empty if they always hold in this truth, and None if they never do."""
        parts = []
        for tests in map(tests_in, needs):
            if any(one.verb == "truth" and (one.name in self._truth.values()) == one.wanted for one in tests):
                continue
            if not (others := [self._test(one) for one in tests if one.verb != "truth"]):
                return None
            parts.append(" or ".join(others))
        return f"if {', and '.join(parts)}" * bool(parts)

    def lines(self, lines: Iterable[v.Aside]) -> Iterator[tuple[str, str]]:
        for line in lines:
            if (when := self.conditions(line.needs)) is not None:
                yield f"Add, {when}" if when else "Add", line.text

    def effects(self, effects: Iterable[v.Effect]) -> str:
        return "\n".join(map(self._effect, effects))

    def _effect(self, effect: v.Effect) -> str:
        match effect:
            case v.Narrate(text) | v.Note(text):
                return f"Read: {text.strip()}"
            case v.Teach(text):
                return f"Explain, the first time: {text.strip()}"
            case v.Echo(text):
                return f"Read, quoting one of their own answers: {text.strip()}"
            case v.Enquire(question):
                return f"Ask {{name}}, and note the reply: {question.strip()}"
            case v.Reveal(text):
                return f"Read: {text.strip()} (Then state the fact that they know least about.)"
        return in_words(self._mystery, effect, self._moves).replace("{it}", "It")

    def trigger(self, trigger: v.Trigger) -> Iterator[tuple[str, str]]:
        """Its occasion with what happens then, and each choice of its offer."""
        when = ", ".join(
            filter(None, (listed([_WHEN[one] for one in trigger.when], "or"), self.conditions(trigger.needs)))
        )
        yield "When", f"{when[0].upper()}{when[1:]}.{_ONCE[trigger.once]}"
        yield "First" if trigger.offer else "Do this", self.effects(trigger.do)
        for choice in trigger.choices:
            only = self.conditions(choice.needs)
            terms = self.effects((*map(v.Lose, choice.spends), *choice.do)) or "Things take their course."
            yield f"They may choose: {choice.label}", f"Only {only}.\n{terms}" if only else terms
