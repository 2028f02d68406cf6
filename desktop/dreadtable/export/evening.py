"""The story of an evening of Drawn to Evil. Only `_behind_the_screen` reads the Game Master's side."""

from collections.abc import Iterator

from dreadtable.controller.evil import EvilController
from dreadtable.export.document import Chronicle, Part, flat, paragraphs, rows, typed_part
from dreadtable.export.retelling import retell
from dreadtable.folders import picture_file
from dreadtable.games.evil.sheet import known_cards
from dreadtable.views.evil import GM_KINDS, EvilView, kind_name
from dreadtable.views.plot import COLD_OPEN, GM_NOTES, TEAM, CastMember
from dreadtable.views.table import CardView, Line, counted, listed

_KINDS = {
    "role": "Role",
    "background": "Background",
    "trait": "Trait",
    "ability": "Abilities",
    "injury": "Injuries",
    "shock": "Shocks",
}
_PRIVATE = "Game Master only"


def evening(controller: EvilController, *, secrets: bool) -> Chronicle:
    view = controller.view()
    seats = sorted(controller.state.investigators, key=int)
    people = [part for seat in seats if (part := _investigator(controller, view, seat))]
    shown = [_revealed(card) for card in view.revealed]
    hidden = list(_behind_the_screen(controller)) if secrets else []
    made = counted(sum(one.checks for one in controller.state.investigators.values()), "check")
    how = "with printed cards" if view.gm_alone else f"after {made}"
    facts = [
        f"With {listed([part.title for part in people])}." if people else "",
        f"{view.verdict.partition('.')[0] or 'Still being told,'} {how}.",
        # The seed deals the Game Master's cards too.
        f"The Game Master’s version, with every secret. Seed {controller.state.chance.seed}." * secrets,
    ]
    evils = [part for part in (*shown, *hidden) if part.above.endswith("Evil")]
    return Chronicle(
        title="Drawn to Evil",
        subtitle="The chronicle of an evening",
        facts=tuple(filter(None, facts)),
        cover=next((part for part in (*evils, *people) if part.picture), None),
        parts=(
            *people,
            *shown,
            *retell(controller),
            *_ending(controller, view),
            *typed_part("Notes", controller.notes),
            *hidden,
        ),
        secret=secrets,
    )


def _labelled(label: str, text: str) -> tuple[Line, ...]:
    return (Line(flat(label), "title"), *paragraphs(text)) if flat(text) else ()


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


def _revealed(card: CardView) -> Part:
    picture, face, ids = picture_file(card.picture), card.face, (card.picture,)
    if face is None:
        return Part(
            "A picture", above="Revealed", picture=picture, seen="Shown by the Game Master", picture_ids=ids
        )
    lines = [*paragraphs(face.flavour, "ruling")]
    for passage in face.passages:
        lines += _labelled(passage.keyword.capitalize(), passage.text)
    above = f"Revealed {kind_name(face.kind)}" if face.kind in GM_KINDS else "Revealed"
    seen = flat(face.flavour or face.name)
    return Part(flat(face.name), tuple(lines), above, picture, seen, small=True, picture_ids=ids)


def _ending(controller: EvilController, view: EvilView) -> Iterator[Part]:
    if not view.outcome:
        return
    title, _, rest = view.verdict.partition(". ")
    lines = [*paragraphs(rest, "dire" if view.outcome == "defeat" else "story")]
    epilogues: list[Line] = []
    for one in view.investigators:
        if one.dead:
            death = controller.texts.get(f"{one.seat}/death", "")
            lines += (Line(flat(f"{one.name} meets their end."), "dire"), *paragraphs(death))
        if controller.state.investigators[one.seat].gave_epilogue:
            epilogue = controller.texts.get(f"{one.seat}/epilogue", "")
            epilogues += _labelled(one.name, epilogue) or _labelled(one.name, "Told aloud.")
    yield Part(title, tuple(lines), "The outcome")
    if epilogues:
        yield Part("Epilogues", tuple(epilogues))


def _behind_the_screen(controller: EvilController) -> Iterator[Part]:
    view, texts = controller.gm_view(), controller.texts
    for mystery in view.mysteries:
        if mystery.id == view.mystery:
            yield Part(flat(mystery.title), paragraphs(mystery.pitch), f"{_PRIVATE} · The mystery")
    yield from typed_part("The cold open", view.cold_open, _PRIVATE)
    yield from typed_part("How the team met", texts.get(TEAM, ""), _PRIVATE)
    yield from map(_member, view.cast)
    yield from typed_part("Private notes", texts.get(GM_NOTES, ""), _PRIVATE)
    told = {COLD_OPEN, TEAM, GM_NOTES, *(fact.slot for member in view.cast for fact in member.facts)}
    spare = [
        line
        for slot, text in sorted(texts.items())
        if slot.startswith("gm/") and slot not in told
        for line in _labelled(_slot_name(controller, slot), text)
    ]
    if spare:
        yield Part("Set aside", tuple(spare), _PRIVATE)


def _member(member: CastMember) -> Part:
    archetype = flat(member.card.spoken)
    name, *facts = member.facts
    lines = [Line(archetype, "ruling")] if flat(name.text) else []
    for fact in facts:
        lines += _labelled(fact.name + " (revealed)" * fact.revealed, fact.text)
    # The card's own words stand for whatever was never decided.
    if member.card.face and not all(flat(fact.text) for fact in facts):
        for passage in member.card.face.passages:
            if passage.keyword != "EXAMPLES" and not any(passage.text == fact.text for fact in facts):
                lines += _labelled(f"The card’s {passage.keyword.lower()}", passage.text)
    above, picture = f"{_PRIVATE} · {kind_name(member.kind)}", picture_file(member.card.picture)
    title, ids = flat(name.text) or archetype, (member.card.picture,)
    return Part(title, tuple(lines), above, picture, archetype, small=True, picture_ids=ids)


def _slot_name(controller: EvilController, slot: str) -> str:
    """What was typed for a card outlasts its place in the cast."""
    card, _, fact = slot.removeprefix("gm/").rpartition("/")
    written = controller.rules.cards.get(card.partition("#")[0])
    return f"{written.name}: {kind_name(fact)}" if written else kind_name(fact)
