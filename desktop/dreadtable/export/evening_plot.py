"""The whole plot, for the Game Master's version of a chronicle."""

from collections.abc import Iterator

from dreadtable.controller.evil import EvilController
from dreadtable.export.document import Part, flat, labelled, paragraphs, typed_part
from dreadtable.export.evening_board import illustrated
from dreadtable.folders import picture_file
from dreadtable.views.evil import kind_name
from dreadtable.views.plot import GM_NOTES, NOTHING, TEAM, CastMember, Countdown, GmView, Prop
from dreadtable.views.table import Line

_PRIVATE = "Game Master only"
# The slots that hold words. Others hold a picture's id, a cast or a switch.
_WORDED = ("name", "want", "weakness", "twist", "reason", "title", "where", "text", "note")


def whole_plot(controller: EvilController) -> Iterator[Part]:
    view = controller.gm_view()
    names = {member.card.id: member.name for member in view.cast}
    if flat(view.title.text + view.pitch.text):
        title = flat(view.title.text) or "Untitled"
        yield Part(title, paragraphs(view.pitch.text), f"{_PRIVATE} · The mystery")
    yield from _prop(view.opening, names, "The cold open")
    yield from map(_member, view.cast)
    for prop in (*view.scenes, *view.clues, *view.handouts):
        yield from _prop(prop, names, prop.kind.title())
    yield from _countdown(view.countdown)
    yield from typed_part("Private notes", controller.texts.get(GM_NOTES, ""), _PRIVATE)
    if spare := tuple(_set_aside(controller, view)):
        yield Part("Set aside", spare, _PRIVATE)


def _prop(prop: Prop, names: dict[str, str], kind: str) -> Iterator[Part]:
    picture = prop.picture.text
    if not flat(prop.title.text + prop.text.text + prop.where.text + prop.note.text + picture):
        return
    fates = ("missed", "found") if prop.kind == "clue" else ("not shown", "shown")
    lines = (
        *paragraphs(prop.where.text, "ruling"),
        *paragraphs(prop.text.text),
        *labelled("With", ", ".join(names[member] for member in prop.cast.text.split())),
        *labelled("Note", prop.note.text),
    )
    title = flat(prop.title.text or prop.where.text) or kind
    above = f"{_PRIVATE} · {kind}, {fates[prop.revealed]}"
    yield illustrated(Part(title, lines, above), picture, large=prop.kind == "handout")


def _countdown(countdown: Countdown) -> Iterator[Part]:
    lines: list[Line] = []
    for at, step in enumerate(countdown.steps, 1):
        heading = f"{at}. {flat(step.title.text) or 'Unnamed'}{' (reached)' * (at <= countdown.reached)}"
        lines += (Line(heading, "title"), *paragraphs(step.text.text), *paragraphs(step.note.text, "ruling"))
    if lines:
        above = f"{_PRIVATE} · The countdown, {'public' if countdown.public else 'secret'}"
        yield Part(flat(countdown.title.text) or "The countdown", tuple(lines), above)


def _member(member: CastMember) -> Part:
    archetype = flat(member.card.spoken)
    name, *facts = member.facts
    lines = [Line(archetype, "ruling")] if flat(name.text) and not member.own else []
    for fact in facts:
        lines += labelled(fact.name + " (revealed)" * fact.revealed, fact.text)
    # The card's own words stand for whatever was never decided.
    if member.card.face and not all(flat(fact.text) for fact in facts):
        for passage in member.card.face.passages:
            if passage.keyword != "EXAMPLES" and not any(passage.text == fact.text for fact in facts):
                lines += labelled(f"The card’s {passage.keyword.lower() or 'text'}", passage.text)
    above, picture = f"{_PRIVATE} · {kind_name(member.kind)}", picture_file(member.card.picture)
    title, ids = flat(name.text) or archetype, (member.card.picture,)
    seen = title if member.own else archetype
    return Part(title, tuple(lines), above, picture, seen, small=True, picture_ids=ids)


def _set_aside(controller: EvilController, view: GmView) -> Iterator[Line]:
    """What was typed for something that has left the plot. A redraw copies words, and each is told once."""
    props = (view.opening, *view.scenes, *view.clues, *view.handouts, *view.countdown.steps)
    fields = (view.title, view.pitch, view.countdown.title)
    told = {one.slot: one.text for member in view.cast for one in member.facts}
    told |= {one.slot: one.text for one in fields}
    told |= {one.slot: one.text for prop in props for one in (prop.title, prop.where, prop.text, prop.note)}
    said = {*map(flat, told.values()), NOTHING}
    for slot, text in sorted(controller.texts.items()):
        if not slot.startswith("gm/") or slot in told or slot in (TEAM, GM_NOTES) or flat(text) in said:
            continue
        owner, _, key = slot.removeprefix("gm/").rpartition("/")
        # An item's main text is under its id alone, which ends in a number.
        key = "text" if key[-1:].isdigit() else key
        if key in _WORDED:
            said.add(flat(text))
            card = controller.rules.cards.get(owner.partition("#")[0])
            yield from labelled(f"{card.name}: {kind_name(key)}" if card else kind_name(key), text)
