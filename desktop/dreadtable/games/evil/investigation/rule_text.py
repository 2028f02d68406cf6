"""A mystery's conditions, triggers and offers, as instructions to a human Game Master."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from math import inf

from dreadtable.games.evil.investigation import vocabulary as v
from dreadtable.games.evil.investigation.conditions import Test, tests_in
from dreadtable.games.evil.investigation.data import Investigation
from dreadtable.games.evil.investigation.guidance import BOONS
from dreadtable.games.evil.investigation.prices import in_words
from dreadtable.games.evil.investigation.truth import Truth
from dreadtable.views.table import counted, listed

# "{}" is whatever it concerns, where a condition names that.
_WHEN: dict[v.When, str] = {
    "start": "after the opening",
    "hour": "after {} has struck",
    "arrive": "on coming to {}",
    "move": "as a check begins",
    "check": "before a check is accepted",
    "result": "after a check",
    "pick": "before they pick",
    "clue": "after they find a clue",
    "help": "as somebody Helps",
    "threat": "before a threat",
    "called": "as {} is called",
    "losing": "just before {} is lost",
    "lost": "after {} is lost",
    "saved": "after {} is saved",
    "plan": "as the search ends",
    "confrontation": "as the confrontation begins",
    "tried": "after an answer is tried",
    "twist": "after the Twist is told",
}
_ANY = {"hour": "an hour", "arrive": "a place"}
_ONCE = {"evening": " Only once.", "hour": " Once an hour.", "each": " Once for each investigator.", None: ""}
# The words before a number, what it counts, and the words after.
_NUMBERS = {
    "hours": ("", "hour", "struck"),
    "ticks": ("they have used", "move", ""),
    "clues": ("they have found", "clue", ""),
    "candles": ("they have", "candle", ""),
    "skulls": ("the check has", "Skull", ""),
    "investigators": ("the party has", "investigator", ""),
}
_KINDS = {"answer": "a part of the Plan", "twist": "the Twist"}
# The words before a name, the name if it is fixed, and the words after. Alternatives share the outer two.
_TESTS = {
    "searching": ("the search {is}", "going on", ""),
    "exposed": ("the investigator {is}", "exposed", ""),
    "marked": ("the investigator {is}", "Marked for Death", ""),
    "forbidden": ("the investigator {has}", "lost a move", ""),
    "full": ("it {is}", "a full success", ""),
    "partial": ("it {is}", "a partial success", ""),
    "failure": ("it {is}", "a failure", ""),
    "at": ("they are{not} at", "", ""),
    "visited": ("they have{not} been to", "", ""),
    "met": ("they have{not} made a move on", "", ""),
    "chose": ("they have{not} chosen", "", ""),
    "on": ("it {is} about", "", ""),
    "by": ("the move {is}", "", ""),
    **{word: ("", "", f"{{is}} {word}") for word in ("called", "held", "lost", "saved")},
}
Clause = tuple[str, str, str]


def _amount(test: Test, noun: str = "") -> str:
    number = test.least if test.most in (inf, test.least) else int(test.most) + 1
    how = "at least" if test.most == inf else "exactly" if test.least == test.most else "fewer than"
    return f"{how} {counted(number, noun) if noun else number}"


def _either(clauses: Iterable[Clause]) -> str:
    groups = groupby(clauses, key=lambda one: (one[0], one[2]))
    said = ((before, listed([one[1] for one in group], "or"), after) for (before, after), group in groups)
    return " or ".join(" ".join(filter(None, one)) for one in said)


class RuleText:
    def __init__(self, mystery: Investigation, truth: Truth, moves: Mapping[str, str]) -> None:
        """`moves` has the names of the Basic Moves."""
        self._mystery, self._truth, self._moves = mystery, truth, moves
        self._omens = dict(enumerate((f"“{one.title}”" for one in mystery.omens), 1))

    def _test(self, test: Test) -> Clause:
        if test.verb == "has":
            return self._number(test), "", ""
        before, name, after = _TESTS[test.name if test.verb == "is" else test.verb]
        if not name:
            named = self._mystery.named(test.name)
            name = named.name if named else (_KINDS | {**self._moves}).get(test.name, f"a {test.name}")
        negation = " not" * (not test.wanted)
        words = {"is": f"is{negation}", "has": f"has{negation}", "not": negation}
        return before.format(**words), name, after.format(**words)

    def _number(self, test: Test) -> str:
        if test.name == "hours" and test.wanted:
            if test.most == inf and test.least in self._omens:
                return f"{self._omens[test.least]} has struck"
            if test.least == 0 and test.most + 1 in self._omens:
                return f"{self._omens[int(test.most) + 1]} has yet to strike"
            if test.least == test.most and test.least in self._omens:
                return f"{self._omens[test.least]} was the last to strike"
        if test.name in _NUMBERS and test.wanted:
            before, noun, after = _NUMBERS[test.name]
            return f"{before} {_amount(test, noun)} {after}".strip()
        amount = "0" if test.most == 0 else _amount(test)
        return f"“{self._mystery.count_name(test.name)}” is {'not ' * (not test.wanted)}{amount}"

    def _always(self, test: Test) -> bool:
        if test.verb == "truth":
            return (test.name in self._truth.values()) == test.wanted
        return test.verb == "has" and test.wanted and (test.least, test.most) == (0, inf)

    def conditions(self, needs: v.Needs) -> str | None:
        """Beginning with "if". Empty if they always hold in this truth, and None if they never do."""
        parts, refused = [], []
        for tests in map(tests_in, needs):
            if any(map(self._always, tests)):
                continue
            if not (others := [one for one in tests if one.verb != "truth"]):
                return None
            if len(others) == 1 and others[0].verb == "on" and not others[0].wanted:
                refused.append(self._test(others[0]))
            else:
                parts.append(_either(map(self._test, others)))
        parts += [_either(refused)] * bool(refused)
        return f"if {', '.join(parts[:-1])}{', and ' * bool(parts[1:])}{parts[-1]}" if parts else ""

    def lines(self, lines: Iterable[v.Aside]) -> Iterator[tuple[str, str]]:
        for line in lines:
            if (when := self.conditions(line.needs)) is not None:
                yield f"Add, {when}" if when else "Add", line.text

    def effects(self, effects: Iterable[v.Effect]) -> str:
        return "\n".join(filter(None, map(self._effect, effects)))

    def _effect(self, effect: v.Effect) -> str:
        match effect:
            case v.Narrate(text) | v.Note(text):
                return f"Read: {text.strip()}"
            case v.Teach():
                # It teaches the window's keys and clicks, which a Game Master's players do not have.
                return ""
            case v.Echo(text):
                return f"Read, quoting one of their own answers: {text.strip()}"
            case v.Enquire(question):
                return f"Ask {{name}}, and note the reply: {question.strip()}"
            case v.Reveal(text):
                return f"Read: {text.strip()} (Then state the fact that they know least about.)"
            case v.Means(boon):
                return BOONS[boon]
        return in_words(self._mystery, effect, self._moves).replace("{it}", "It")

    def _what_it_names(self, when: v.When, condition: str) -> str:
        """The one place, person or hour that a condition narrows an occasion to, if it does."""
        test, *others = tests_in(condition)
        if others or not test.wanted or "{}" not in _WHEN[when]:
            return ""
        if when == "hour":
            exact = (test.verb, test.name, test.least) == ("has", "hours", test.most)
            return self._omens.get(test.least, "") * exact
        named = self._mystery.named(test.name)
        return named.name if named and test.verb in ("on", "at" * (when == "arrive")) else ""

    def _occasion(self, trigger: v.Trigger) -> str:
        needs, name = trigger.needs, ""
        for condition in trigger.needs if len(trigger.when) == 1 else ():
            if name := self._what_it_names(trigger.when[0], condition):
                needs = tuple(one for one in needs if one != condition)
                break
        times = [_WHEN[one].format(name or _ANY.get(one, "a place or person")) for one in trigger.when]
        when = ", ".join(filter(None, (listed(times, "or"), self.conditions(needs))))
        return f"{when[0].upper()}{when[1:]}.{_ONCE[trigger.once]}"

    def trigger(self, trigger: v.Trigger) -> Iterator[tuple[str, str]]:
        """Its occasion with what happens then, and each choice of its offer."""
        yield "When", self._occasion(trigger)
        yield "First" if trigger.offer else "Do this", self.effects(trigger.do)
        if trigger.offer:
            yield from self.lines(trigger.offer.lines)
        for choice in trigger.choices:
            only = self.conditions(choice.needs)
            terms = self.effects((*map(v.Lose, choice.spends), *choice.do)) or "Things take their course."
            yield f"They may choose: {choice.label}", f"Only {only}.\n{terms}" if only else terms
