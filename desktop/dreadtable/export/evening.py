"""The story of an evening of Drawn to Evil. Its secrets are in `evening_plot`."""

from collections.abc import Iterator
from itertools import takewhile

from dreadtable.controller.evil import EvilController
from dreadtable.export.document import Chronicle, Part, flat, labelled, paragraphs, rows, typed_part
from dreadtable.export.evening_board import clue_board, countdown, revealed
from dreadtable.export.evening_case import debrief, plan
from dreadtable.export.evening_plot import whole_plot
from dreadtable.export.retelling import retell
from dreadtable.folders import picture_file
from dreadtable.games.evil.events import Died, Staged, StoryEnded
from dreadtable.games.evil.known import known_id
from dreadtable.games.evil.script import OPENING
from dreadtable.games.evil.sheet import known_cards
from dreadtable.views.evil import EvilView
from dreadtable.views.plot import TEAM
from dreadtable.views.table import Line, counted, listed

_KINDS = {
    "role": "Role",
    "background": "Background",
    "trait": "Trait",
    "ability": "Abilities",
    "injury": "Injuries",
    "shock": "Shocks",
}


def evening(controller: EvilController, *, secrets: bool) -> Chronicle:
    view = controller.view()
    seats = sorted(controller.state.investigators, key=int)
    people = [part for seat in seats if (part := _investigator(controller, view, seat))]
    shown, story = revealed(view), list(retell(controller))
    hidden = list(whole_plot(controller)) if secrets else []
    made = counted(sum(one.checks for one in controller.state.investigators.values()), "check")
    how = "with printed cards" if view.gm_alone else f"after {made}"
    facts = [
        f"With {listed([part.title for part in people])}." if people else "",
        f"{view.verdict.partition('.')[0] or 'Still being told,'} {how}.",
        "A discovery was undone." if view.case and controller.undid_a_reveal else "",
        # The seed deals the Game Master's cards too.
        f"The Game Master’s version, with every secret. Seed {controller.state.chance.seed}." * secrets,
    ]
    evils = [part for part in (*shown, *hidden) if part.above.endswith("Evil")]
    # With printed cards there is no creation, and the Game Master may still be preparing.
    under_way = bool(story or shown or view.outcome) if view.gm_alone else view.phase != "creation"
    opening = next((one for one in view.known if one.id == known_id(OPENING)), None)
    return Chronicle(
        title="Drawn to Evil",
        subtitle=flat(view.case.title if view.case else opening.title if opening else "")
        or "The chronicle of an evening",
        facts=tuple(filter(None, facts)),
        cover=next((part for part in (*evils, *story, *people) if part.picture), None),
        parts=(
            *people,
            *typed_part("How the team met", controller.texts.get(TEAM, "")),
            *_cold_open(controller, under_way=under_way),
            *story,
            *(plan(view.case) if view.case else ()),
            *_ending(controller, view),
            *(debrief(view.case) if view.case else ()),
            *countdown(controller.state.countdown),
            *shown,
            *clue_board(view, controller.texts),
            *typed_part("Notes", controller.notes),
            *hidden,
        ),
        secret=secrets,
        unnamed=frozenset(filter(None, (picture_file(one.picture) for one in view.known))),
    )


def _cold_open(controller: EvilController, *, under_way: bool) -> list[Part]:
    """One that was read aloud. One that was put on the stage is told in its place, unless taken back."""
    staged = any(isinstance(one, Staged) and one.known == known_id(OPENING) for one in controller.events())
    if staged or controller.runs_itself or not under_way:
        return []
    lines = paragraphs(controller.gm_view().cold_open)
    return [Part("The cold open", lines)] if lines else []


def _investigator(controller: EvilController, view: EvilView, seat: str) -> Part | None:
    one, texts = controller.state.investigators[seat], controller.texts
    if not one.named:
        return None
    lines: list[Line] = []
    for question in one.questions:
        if (answer := paragraphs(texts.get(question.slot, ""))) or not view.gm_alone:
            lines += (Line(flat(question.text), "ruling"), *answer)
    if one.left:
        fate = "Left the story"
    elif one.dead:
        fate = "Met their end"
    elif one.marked_for_death:
        fate = "Marked for death"
    else:
        fate = "Lived" if view.outcome else "Alive, so far"
    story = controller.rules.story(controller.state)
    cards = [story.card(card) for card in known_cards(story, controller.history.journal, seat)]
    held = [
        (heading, ", ".join(sorted(card.name for card in cards if card.kind == kind)))
        for kind, heading in _KINDS.items()
    ]
    held.append(("Earlier cases", "; ".join(f"{case.title} ({case.ended.lower()})" for case in one.cases)))
    role = min((card for card in cards if card.kind == "role"), key=lambda card: card.name, default=None)
    return Part(
        flat(controller.rules.story(controller.state).name(seat)),
        tuple(lines),
        "Investigator",
        picture_file(role.picture) if role else None,
        flat(role.name) if role else "",
        small=True,
        picture_ids=(role.picture,) if role else (),
        rows=rows(
            [*held, ("Fate", fate if view.gm_alone else f"{fate}, after {counted(one.checks, 'check')}")]
        ),
    )


def _ending(controller: EvilController, view: EvilView) -> Iterator[Part]:
    if not view.outcome:
        return
    title, _, rest = view.verdict.partition(". ")
    lines = [*paragraphs(rest, "dire" if view.outcome == "defeat" else "story")]
    epilogues: list[Line] = []
    # A death before the outcome has been told in the story.
    story = takewhile(lambda event: not isinstance(event, StoryEnded), controller.events())
    told = {event.seat for event in story if isinstance(event, Died)}
    for one in view.investigators:
        if one.dead:
            death = "" if one.seat in told else controller.texts.get(f"{one.seat}/death", "")
            lines += (Line(flat(f"{one.name} meets their end."), "dire"), *paragraphs(death))
        if controller.state.investigators[one.seat].gave_epilogue:
            epilogue = controller.texts.get(f"{one.seat}/epilogue", "")
            epilogues += labelled(one.name, epilogue) or labelled(one.name, "Told aloud.")
    yield Part(title, tuple(lines), "The outcome")
    if epilogues:
        yield Part("Epilogues", tuple(epilogues))
