"""One truth of a mystery that runs itself, written out for a human Game Master."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from dreadtable.games.evil.cards import Card, Pick
from dreadtable.games.evil.investigation import guidance
from dreadtable.games.evil.investigation.data import (
    BLANK,
    PICKS,
    Answer,
    Clue,
    Investigation,
    Omen,
    Place,
    Question,
    Reply,
    Subject,
    Threat,
)
from dreadtable.games.evil.investigation.rule_text import RuleText
from dreadtable.games.evil.investigation.truth import deal, fitting
from dreadtable.games.evil.investigation.vocabulary import MoveId, PlaceChange
from dreadtable.views.sound import Ambience
from dreadtable.views.table import listed

# How a clue begins where it is printed among the answers.
CLUE = "Clue, “"
_BLANKS = {"name": "name", "answer": "their answer", "reply": "their reply", "it": "its name"}
# A heading, and the words under it. They are for the Game Master alone.
Note = tuple[str, str]


class Entry(NamedTuple):
    """The table may see the title, the text and the picture."""

    title: str
    text: str = ""
    picture: str = ""
    notes: tuple[Note, ...] = ()
    # Who and what takes the stage with it.
    cast: tuple[str, ...] = ()
    ambience: Ambience | None = None


Chapter = tuple[str, list[Entry]]


def with_blanks(text: str) -> str:
    """For the Game Master to fill in while reading aloud."""
    return BLANK.sub(lambda blank: f"[{_BLANKS.get(blank[1], f'the count of {blank[1]}')}]", text).strip()


def for_the_table(text: str) -> str:
    """Worded so that it needs no name."""
    first = True

    def somebody(found: re.Match[str]) -> str:
        nonlocal first
        if not first:
            words = f"your friend{found['own'] or ''}"
        elif found["own"]:
            words = "somebody’s" if text[found.end() :].startswith(" ") else "one of yours"
        else:
            words = "one of you"
        first, before = False, text[: found.start()].rstrip(' \n“”"')
        return words.capitalize() if not before or before[-1] in ".!?" else words

    return BLANK.sub("…", re.sub(r"\{name\}(?P<own>[’']s)?", somebody, text)).strip()


def _notes(*notes: Note) -> tuple[Note, ...]:
    return tuple((with_blanks(heading), with_blanks(text)) for heading, text in notes if text.strip())


class Module:
    def __init__(
        self, mystery: Investigation, seed: int, cards: Iterable[Card], *, printed: bool = False
    ) -> None:
        """`cards` has the Basic Moves. On paper, each clue stands in full beside the pick that earns it."""
        self.mystery, self._printed = mystery, printed
        self.truth, self.twist = deal(mystery, seed)
        self.plan = [fitting(question, self.truth)[0] for question in mystery.plan]
        self._moves = {card.id: card for card in cards if card.kind == "basic-move"}
        self._rule = RuleText(mystery, self.truth, {key: one.name for key, one in self._moves.items()})
        self.aloud = with_blanks if printed else for_the_table

    def _entry(
        self,
        title: str,
        text: str,
        picture: str,
        *notes: Note,
        cast: tuple[str, ...] = (),
        ambience: Ambience | None = None,
    ) -> Entry:
        return Entry(self.aloud(title), self.aloud(text), picture, _notes(*notes), cast, ambience)

    def _picks(self, move: MoveId) -> dict[str, str]:
        check = self._moves[move].check
        words = next(one.options for one in (check.full if check else ()) if isinstance(one, Pick))
        return dict(zip(PICKS[move], words, strict=True))

    def _check(self, moves: Iterable[MoveId], penalty: int = 0) -> str:
        names = listed([self._moves[move].name for move in moves], "or")
        return f"{names}, at −{penalty}." if penalty else f"{names}."

    @property
    def weakness(self) -> str:
        pairs = zip(self.mystery.plan, self.plan, strict=True)
        return " ".join(f"{question.ask} {answer.name}." for question, answer in pairs)

    def the_truth(self) -> tuple[Note, ...]:
        mystery, notes = self.mystery, list[Note]()
        for question, answer in zip(mystery.plan, self.plan, strict=True):
            facts = (one.values[self.truth[one.id]] for one in mystery.facts if one.id in question.facts)
            notes.append((question.ask, f"{answer.name}. {' '.join(facts)}\n{answer.story}"))
        return _notes((mystery.evil.name, mystery.evil.text), *notes, ("The Twist", f"{self.twist.title}."))

    def how_to_run(self) -> tuple[Note, ...]:
        costs = (f"{self._moves[move].name}: {text.strip()}" for move, text in self.mystery.costs.items())
        return _notes(
            *guidance.how_to_run(self.mystery),
            ("What a partial success costs", "\n".join(costs)),
            ("Asking for an answer that they never gave", self.mystery.unanswered),
        )

    def opening(self) -> list[Entry]:
        return [
            self._entry(one.title, one.text, one.picture, *self._rule.lines(one.lines), ambience=one.ambience)
            for one in self.mystery.opening
        ]

    def chapters(self) -> list[Chapter]:
        """All that follows the opening: its own rule, each place, each hour, and the end."""
        mystery = self.mystery
        rule = mystery.rule.name if mystery.rule else "As they play"
        return [
            *[(rule, [*self._triggers(rule)])] * bool(mystery.triggers),
            *((place.name, [*self._place(place)]) for place in mystery.places),
            *((omen.title, [*self._hour(omen)]) for omen in mystery.omens),
            (mystery.confrontation.name, [*self._confrontation()]),
            ("The end", [*self._endings()]),
        ]

    def _triggers(self, title: str) -> Iterator[Entry]:
        """Those with no offer to read aloud are notes of the rule itself."""
        mystery, plain = self.mystery, list[Note]()
        for trigger in (one for one in mystery.triggers if not one.offer):
            (_, when), (_, what) = self._rule.trigger(trigger)
            plain.append((when, what))
        yield self._entry(title, mystery.rule.text if mystery.rule else "", "", *plain)
        for trigger in mystery.triggers:
            if offer := trigger.offer:
                notes = self._rule.trigger(trigger)
                yield self._entry(offer.title or "An offer", offer.text, offer.picture, *notes)

    def _changes(self, thing: Place | Subject) -> Iterator[Entry]:
        for number, one in enumerate(thing.changes, 1):
            unless = ", and no later change applies" * (number < len(thing.changes))
            when = ("When", f"{thing.name} is like this {self._rule.conditions(one.needs)}{unless}.")
            heard = one.ambience if isinstance(one, PlaceChange) else None
            yield self._entry(
                one.name or thing.name, one.text or thing.text, one.picture, when, ambience=heard
            )

    def _with(self, entry: Entry, sequels: Iterable[Entry]) -> list[Entry]:
        """On a screen, each sequel can be shown by itself. On paper they are paragraphs of the entry."""
        if not self._printed:
            return [entry, *sequels]
        notes = ((one.title, "\n".join((one.text, *(text for _, text in one.notes)))) for one in sequels)
        return [entry._replace(notes=(*entry.notes, *notes))]

    def _place(self, place: Place) -> Iterator[Entry]:
        here, ways = (f"place-{place.id}",), self.mystery.subjects.values()
        leads = listed([one.name for one in ways if one.opens == place.id], "or")
        opens = "It is open from the start." if place.open else f"It opens after a move on {leads}."
        way = "" if self.mystery.road else opens * (place.open or bool(leads))
        arrival = self._entry(
            place.name,
            place.text,
            # On the stage, its cast brings the picture.
            place.picture * self._printed,
            ("The way here", f"{way} {place.lead}"),
            ("Here", f"{listed([one.name for one in place.subjects])}." * bool(place.subjects)),
            ("If it is called", place.called),
            cast=here,
        )
        lost = [self._entry(f"{place.name} is lost", place.lost, place.picture)] * bool(place.lost)
        first, *later = self._with(arrival, lost)
        yield first
        yield from self._changes(place)
        for one in place.subjects:
            person = one.kind == "person"
            picture = one.picture * (self._printed or not person)
            cast = (*here, *[f"person-{one.id}"] * person)
            meeting = self._entry(one.name, one.text, picture, *self._subject(one), cast=cast)
            first, *fates = self._with(meeting, self._fates(one))
            yield first
            yield from self._changes(one)
            later += fates
        yield from later

    def _fates(self, person: Subject) -> Iterator[Entry]:
        if person.lost and person.saved:
            yield self._entry(f"{person.name} is safe", person.saved, person.picture)
        if person.lost:
            left = self.mystery.bequest.strip().replace("{name}", person.name)
            bequest = ("Then", f"{left} (State one fact that they have no clue to.)" * bool(left))
            yield self._entry(f"{person.name} is lost", person.lost, person.picture, bequest)

    def _attempt(self, answer: Answer) -> Entry:
        right = answer in self.plan
        verdict = f"{'The right answer' if right else 'A wrong answer'}."
        text = answer.right if right else answer.wrong
        return self._entry(
            answer.name,
            text,
            answer.picture,
            ("If they chose this", f"({verdict})" if self._printed else verdict),
            *(("Add", f"{when}: {line}") for when, line in self._rule.lines(answer.lines)),
        )

    def _subject(self, subject: Subject) -> Iterator[Note]:
        opens = f" It leads to {self.mystery.place(subject.opens).name}." if subject.opens else ""
        yield "When", f"Here only {self._rule.conditions(subject.needs)}." * bool(subject.needs)
        yield "Move", self._check([subject.move], subject.penalty) + opens
        for pick, words in self._picks(subject.move).items():
            if reply := self.mystery.reply(subject, pick):
                yield words, self._reply(reply)
        yield f"Failure ({subject.harm.title()})", subject.failure
        yield "If they are called", subject.called

    def _reply(self, reply: Reply) -> str:
        text = reply.text.strip()
        if reply.clue and self._printed:
            text = f"{CLUE}{reply.title}”: {reply.versions[self.truth[reply.clue]].strip()}"
        elif reply.clue:
            text = f"Give the clue “{reply.title}”."
        more = " ".join(
            filter(None, (reply.means and guidance.BOONS[reply.means], self._rule.effects(reply.do)))
        )
        return f"{text} ({more})" if more else text

    def _hour(self, omen: Omen) -> Iterator[Entry]:
        then = guidance.hour(self.mystery, omen)
        yield self._entry(
            omen.title,
            omen.text,
            omen.picture,
            *self._rule.lines(omen.lines),
            ("Then", then),
            (guidance.ECHO, omen.echo),
            ambience=omen.ambience,
        )
        if threat := omen.threat:
            picture = self.mystery.evil.picture * (not self._printed)
            yield self._entry("It comes for you", threat.text, picture, *self._threat(threat))

    def _threat(self, threat: Threat) -> Iterator[Note]:
        yield "Move", self._check(threat.moves, threat.penalty)
        yield "Success", threat.success
        yield f"Failure ({threat.harm.title()})", threat.failure

    def _confrontation(self) -> Iterator[Entry]:
        mystery, twist, printed = self.mystery, self.twist, self._printed
        place, cast = mystery.confrontation, ("confrontation", "evil")
        setbacks = (("After a failure", one) for one in mystery.setbacks)
        yield self._entry(
            place.name, place.text, place.picture * printed, guidance.candles(mystery), *setbacks, cast=cast
        )
        for question in mystery.plan:
            moves = " ".join(f"{one.name}: {self._check([one.move])}" for one in question.answers)
            turn = self._entry(question.ask, question.text, "", ("The move for their answer", moves))
            yield from self._with(turn, map(self._attempt, question.answers))
        last = self._entry(
            twist.title,
            twist.text,
            twist.picture,
            (guidance.ECHO, twist.echo),
            *self._threat(twist),
            guidance.TWIST,
            ambience=twist.ambience,
        )
        yield from self._with(
            last, [self._entry("The last candle", mystery.sacrifice, "", guidance.LAST_CANDLE)]
        )

    def _endings(self) -> Iterator[Entry]:
        for verdict, when in guidance.ENDINGS.items():
            one = getattr(self.mystery.endings, verdict)
            yield self._entry(
                one.title,
                one.text,
                one.picture,
                ("When", when),
                *self._rule.lines(one.lines),
                (guidance.ECHO, one.echo),
                ambience=one.ambience,
            )
        story = "\n".join(one.story.strip() for one in self.plan)
        deaths = "\n".join(one.strip() for one in self.mystery.deaths)
        yield self._entry("What really happened", story, "", ("Ask each who is Marked for Death", deaths))

    def clue(self, clue: Clue) -> Entry:
        fact = next(one for one in self.mystery.facts if one.id == clue.fact)
        move, value = clue.subject.move, self.truth[clue.fact]
        asked = self._picks(move)[clue.pick]
        return self._entry(
            clue.reply.title,
            # Without its question, an answer on a slip of paper may seem to say the opposite.
            f"{asked} " * (self._printed and asked.endswith("?")) + clue.reply.versions[value],
            clue.subject.picture,
            (self._moves[move].name, asked),
            ("Say that it bears on", self.mystery.question_of(fact.id).ask),
            ("It means", fact.values[value]),
        )

    def question(self, question: Question) -> Entry:
        asks = (one.ask for one in self.mystery.facts if one.id in question.facts)
        names = f"{listed([one.name for one in question.answers], 'or')}?"
        return self._entry(question.ask, "\n".join((question.about.strip(), names, *asks)), "")

    def answer(self, question: Question, answer: Answer) -> Entry:
        verdict = "This is the right answer." if answer in self.plan else "Not this one."
        return self._entry(answer.name, answer.text, answer.picture, (question.ask, verdict))
