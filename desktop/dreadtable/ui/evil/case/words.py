"""How the state of a mystery that runs itself is put into words."""

from collections import Counter

from msgspec.structs import replace

from dreadtable.views.case import CaseView
from dreadtable.views.evil import EvilView, MoveView
from dreadtable.views.table import listed


def time_left(case: CaseView) -> str:
    if case.phase != "search" or case.hours_struck == len(case.hours):
        return case.hour
    ticks = (case.hours_struck + 1) * case.ticks_an_hour - case.ticks
    if ticks <= 0:
        return "The hour is about to strike"
    if case.hours_struck and ticks == case.ticks_an_hour:
        return case.hours[case.hours_struck - 1]
    return f"{ticks * 60 // case.ticks_an_hour} minutes to {case.hours[case.hours_struck].lower()}"


def help_cost(case: CaseView) -> str:
    if case.phase == "over":
        return ""
    if case.help_is_free:
        return "The next Help is free"
    return "Help takes a tick" if case.phase == "search" else "Help burns a candle"


def perils(view: EvilView, case: CaseView) -> str:
    exposed = [one.short_name for one in view.investigators if one.seat in case.exposed]
    coming = [one.card.spoken for one in view.moves if one.card.id in case.foreseen]
    warning = f"Forewarned, +1{': ' * bool(coming)}{' or '.join(coming)}"
    parts = (
        f"Exposed, −1: {listed(exposed)}" if exposed else "",
        "Warded" * case.warded,
        warning * case.forewarned,
    )
    return " · ".join(filter(None, parts)) if case.phase != "over" else ""


def bearing(case: CaseView, questions: tuple[str, ...]) -> tuple[tuple[int, int], ...]:
    """Each question's place in the Plan, and how many clues bear on it."""
    counts = Counter(questions)
    return tuple((number, counts[one.id]) for number, one in enumerate(case.plan) if counts[one.id])


def without_game_master(view: EvilView) -> EvilView:
    """On the Basic Moves, what a Game Master would name is named by the story."""

    def reworded(move: MoveView) -> MoveView:
        if not (face := move.card.face):
            return move
        passages = tuple(replace(one, text=one.text.replace("Game Master", "story")) for one in face.passages)
        return replace(move, card=replace(move.card, face=replace(face, passages=passages)))

    return replace(view, moves=tuple(map(reworded, view.moves)))
