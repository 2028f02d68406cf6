"""How the state of a mystery that runs itself is put into words."""

from collections import Counter

from msgspec.structs import replace

from dreadtable.views.case import CaseView, CountView, SubjectView
from dreadtable.views.evil import EvilView
from dreadtable.views.stage import Known
from dreadtable.views.table import CardView, PileView, counted, listed

_GM = "Game Master"


def time_left(case: CaseView) -> str:
    if case.phase != "search" or case.hours_struck == len(case.hours):
        return case.hour
    ticks = (case.hours_struck + 1) * case.ticks_an_hour - case.ticks
    if ticks <= 0:
        return "The hour is about to strike" if case.words.hour == "hour" else "Time is up"
    if case.hour_names:
        return case.hour
    if case.hours_struck and ticks == case.ticks_an_hour:
        return case.hours[case.hours_struck - 1]
    left = (
        f"{ticks * 60 // case.ticks_an_hour} minutes" if case.words.hour == "hour" else counted(ticks, "tick")
    )
    return f"{left} to {in_a_sentence(case.hours[case.hours_struck])}"


def in_a_sentence(title: str) -> str:
    return title[:1].lower() + title[1:]


def too_early(case: CaseView) -> str:
    """Why the Plan cannot be committed to yet, if that is so."""
    waits = ["at the last stop"] * (case.phase == "search" and any(one.ahead for one in case.places))
    if case.end_opens_at and case.end_opens_after == len(case.hours):
        return "You can commit when time is up."
    if case.end_opens_at and case.hour_names:
        waits.append(f"once “{case.hour_names[case.end_opens_after]}” begins")
    elif case.end_opens_at:
        waits.append(f"once {in_a_sentence(case.end_opens_at)} has struck")
    return f"You can commit {', '.join(waits)}." if waits else ""


def ticks_left(case: CaseView) -> str:
    ticks = max(0, (case.hours_struck + 1) * case.ticks_an_hour - case.ticks)
    searching = case.phase == "search" and case.hours_struck < len(case.hours)
    return f"{counted(ticks, 'tick')} left {case.words.this_hour}" * searching


def count_words(count: CountView) -> str:
    return f"{count.name}: {count.count}" + f" of {count.most}" * bool(count.most)


def rule_in_full(case: CaseView, view: EvilView) -> Known | None:
    if not case.rule:
        return None
    names = {one.seat: one.name for one in view.investigators}
    barred = (f"{names.get(seat)} cannot {listed([*moves], 'or')}." for seat, moves in case.forbidden)
    text = "\n".join((case.rule.text, " · ".join(map(count_words, case.counts)), *barred))
    return Known("rule", "handout", case.rule.title, text.strip(), label="Tonight’s rule")


def help_cost(view: EvilView, case: CaseView) -> str:
    if case.phase == "over" or len(view.investigators) == 1:
        return ""
    if case.help_is_free:
        return "The next Help is free"
    return "Help takes a tick" if case.phase == "search" else "Help burns a candle"


def perils(view: EvilView, case: CaseView) -> str:
    exposed = [one.short_name for one in view.investigators if one.seat in case.exposed]
    coming = " or ".join(one.card.spoken for one in view.moves if one.card.id in case.foreseen)
    warning = f"forewarned +1{f' ({coming})' if coming else ''}"
    parts = (
        f"{listed(exposed)} exposed −1" if exposed else "",
        "warded" * case.warded,
        warning * case.forewarned,
    )
    if case.phase == "over" or not any(parts):
        return ""
    when = "Next threat" if case.phase == "search" else "In the Twist"
    return f"{when}: {' · '.join(filter(None, parts))}"


def latest_passage(view: EvilView, case: CaseView) -> Known | None:
    """On a second visit, it is the place's description again."""
    stage = view.stage
    if stage.latest or not stage.place:
        return stage.latest
    text = next((one.text for one in case.places if one.here and case.phase == "search"), "")
    return replace(stage.place, text=text)


def why_not_on(subject: SubjectView) -> str:
    if subject.picks:
        return f"Nobody whose turn it is can still make the move that {subject.name} calls for."
    return f"{subject.name} has no more to give."


def bearing(case: CaseView, questions: tuple[str, ...]) -> tuple[tuple[int, int], ...]:
    """Each question's place in the Plan, and how many clues bear on it."""
    counts = Counter(questions)
    return tuple((number, counts[one.id]) for number, one in enumerate(case.plan) if counts[one.id])


def _reworded(card: CardView) -> CardView:
    face = card.face
    if not (face and any(_GM in one.text for one in face.passages)):
        return card
    passages = tuple(replace(one, text=one.text.replace(_GM, "story")) for one in face.passages)
    return replace(card, face=replace(face, passages=passages))


def _all_reworded(cards: tuple[CardView, ...]) -> tuple[CardView, ...]:
    return tuple(map(_reworded, cards))


def without_game_master(view: EvilView) -> EvilView:
    """On the cards in sight, what a Game Master would say is said by the story."""

    def pile(one: PileView) -> PileView:
        return replace(one, cards=_all_reworded(one.cards))

    check = view.check
    return replace(
        view,
        moves=tuple(replace(move, card=_reworded(move.card)) for move in view.moves),
        investigators=tuple(
            replace(one, tableau=pile(one.tableau), discard=pile(one.discard), aside=pile(one.aside))
            for one in view.investigators
        ),
        check=check and replace(check, source=_reworded(check.source), cards=_all_reworded(check.cards)),
        in_play=view.in_play and _reworded(view.in_play),
        offered=_all_reworded(view.offered),
        still_to_draft=_all_reworded(view.still_to_draft),
        upgrades=pile(view.upgrades),
    )
