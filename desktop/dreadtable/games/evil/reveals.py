"""Putting the Game Master's cards, facts, props and pictures before the table, and taking them back."""

import re
from typing import Literal

from msgspec import DecodeError, Struct, json
from msgspec.structs import replace

from dreadtable.core.errors import Refused
from dreadtable.games.evil import events
from dreadtable.games.evil.known import FACE, drawn_key, everything_known, known_id
from dreadtable.games.evil.state import Asked, Revealed, ShownCountdown
from dreadtable.games.evil.table import Table
from dreadtable.views.evil import GM_KINDS
from dreadtable.views.sound import Ambience
from dreadtable.views.stage import Known
from dreadtable.views.table import Action

ShownKind = Literal["evil", "minion", "bystander", "location", "scene", "clue", "handout"]
_SEEN_ALREADY = "The table can see that already."


class Showing(Struct, frozen=True, omit_defaults=True):
    """What a `show` action carries, as JSON in its text: a copy of the public side of part of the plot."""

    id: str
    kind: ShownKind
    title: str = ""
    text: str = ""
    picture: str = ""
    label: str = ""
    # A scene's place and people, who take the stage with it.
    cast: tuple["Showing", ...] = ()
    ambience: Ambience | None = None
    # The mystery's own.
    usual_ambience: Ambience | None = None


def show(table: Table, action: Action) -> None:
    try:
        showing = json.decode(action.text, type=Showing)
    except (DecodeError, RecursionError):
        raise Refused("There is nothing to show.") from None
    if not (showing.title or showing.text or showing.picture):
        raise Refused("Write it down before you show it.")
    before = table.state
    people = () if showing.cast else before.stage.people
    table.set(stage=replace(before.stage, people=people, usual_ambience=showing.usual_ambience))
    # A new place clears the stage, so it comes first.
    for one in (*sorted(showing.cast, key=lambda one: one.kind != "location"), showing):
        put_forward(table, one)
    if table.state == before:
        raise Refused(_SEEN_ALREADY)


def put_forward(table: Table, showing: Showing) -> None:
    was = _revealed(table, showing.id)
    face = {"card": showing.title, "text": showing.text, "label": showing.label}
    facts = {key: text for key, text in was.facts.items() if key not in FACE}
    facts |= {key: text for key, text in face.items() if text or key == "card"}
    masked = was.masked if "card" in was.facts else showing.kind in GM_KINDS
    now = Revealed(
        showing.id,
        facts,
        kind=showing.kind,
        picture=showing.picture,
        masked=masked,
        ambience=showing.ambience,
    )
    known, first = known_id(showing.id), "card" not in was.facts
    # Version 1 revealed a clue as a fact of the Evil, and the table has it already.
    if not was.facts and not table.runs_itself and known in table.known:
        first = False
        _put_on_stage(table, known)
    else:
        _keep(table, now)
        _put_on_stage(
            table, known, everything_known(replace(table.state, revealed=(now,)), table.cards)[known]
        )
    if showing.kind == "location":
        hear_the_place(table)
    elif showing.ambience:
        table.set(stage=replace(table.state.stage, heard=known))
    table.emit(events.Staged(known, first))


def hear_the_place(table: Table) -> None:
    """End the ambience of the last scene that had one."""
    table.set(stage=replace(table.state.stage, heard=""))


def _revealed(table: Table, source: str) -> Revealed:
    return next((one for one in table.state.revealed if one.card == source), Revealed(source, {}))


def _keep(table: Table, revealed: Revealed) -> None:
    shown = {one.card: one for one in table.state.revealed} | {revealed.card: revealed}
    table.set(revealed=tuple(shown.values()))


def _put_on_stage(table: Table, known: str, one: Known | None = None) -> None:
    """Passing the `one` that has this id saves working out all that the table knows."""
    stage = table.state.stage
    match (one or table.known[known]).kind:
        case "place" if stage.place != known:
            # Arriving somewhere leaves behind whoever was at the last place.
            stage = replace(
                stage,
                place=known,
                people=() if stage.place else stage.people,
                latest="",
                question=None,
                heard="",
            )
        case "person":
            stage = replace(stage, people=tuple(dict.fromkeys((*stage.people, known))))
        case "scene":
            stage = replace(stage, latest=known, question=None)
        case "clue" | "handout":
            # A question stays above the first thing that answers it.
            answered = stage.latest not in ("", known)
            stage = replace(stage, latest=known, question=None if answered else stage.question)
    table.set(stage=stage)


def reveal(table: Table, action: Action) -> None:
    """Copy the fact `option` of a cast member to the table, in the words of `text`."""
    card, fact, text = action.card, action.option, " ".join(action.text.split())
    drawn = drawn_key(card or "")
    if not card or (drawn and (drawn not in table.cards or table.card(card).kind not in GM_KINDS)):
        raise Refused("Only the Game Master’s cards are revealed.")
    if not text:
        raise Refused("Write it down before you reveal it.")
    was, stage = _revealed(table, card), table.state.stage
    masked = was.masked or (fact == "card" and "card" not in was.facts)
    _keep(table, replace(was, facts={**was.facts, fact: text}, masked=masked))
    if (known := known_id(card, fact)) not in table.known:
        raise Refused("A card has no such fact.")
    _put_on_stage(table, known)
    if was.facts.get(fact) != text:
        table.emit(events.FactRevealed(card, fact, text))
    elif table.state.stage != stage:
        table.emit(events.Staged(known, first=False))
    else:
        raise Refused(_SEEN_ALREADY)


def show_picture(table: Table, action: Action) -> None:
    if not re.fullmatch(r"sha256/[0-9a-f]{64}", action.option):
        raise Refused("There is no such picture.")
    if table.state.stage.latest == known_id(action.option):
        raise Refused(_SEEN_ALREADY)
    _keep(table, Revealed(action.option, {}, is_picture=True))
    _put_on_stage(table, known_id(action.option))
    table.emit(events.PictureShown())


def unmask(table: Table, action: Action) -> None:
    was = _revealed(table, action.card or "")
    if not was.masked:
        raise Refused("Only a card that is on the table, and still masked, can be unmasked.")
    _keep(table, replace(was, masked=False))
    _put_on_stage(table, known_id(was.card))
    table.emit(events.Unmasked(known_id(was.card)))


def bring_forward(table: Table, action: Action) -> None:
    if action.card is None or action.card not in table.known:
        raise Refused("The table does not know of that.")
    stage = table.state.stage
    _put_on_stage(table, action.card)
    if table.state.stage == stage:
        raise Refused(_SEEN_ALREADY)
    table.emit(events.Staged(action.card, first=False))


def send_off(table: Table, action: Action) -> None:
    """Without a `card`, everything leaves the stage but the place; or with `option`, only the question."""
    stage = table.state.stage
    if not action.option:
        clear(table, {action.card} if action.card else {*stage.people, stage.latest, stage.heard})
    if not action.card:
        table.set(stage=replace(table.state.stage, question=None))
    if table.state.stage == stage:
        raise Refused("That is not on the stage.")
    table.emit(events.LeftStage(action.card))


def clear(table: Table, gone: set[str]) -> None:
    stage = table.state.stage
    place, latest, heard = ("" if one in gone else one for one in (stage.place, stage.latest, stage.heard))
    people = tuple(one for one in stage.people if one not in gone)
    table.set(stage=replace(stage, place=place, people=people, latest=latest, heard=heard))


def show_hook(table: Table, action: Action) -> None:
    """Put an investigator's own answer before the table. `option` is the slot that it is typed in."""
    asked = ((seat, one) for seat in table.seats for one in table.investigator(seat).questions)
    seat, question = next(((seat, one) for seat, one in asked if one.slot == action.option), ("", None))
    if question is None:
        raise Refused("Nobody was asked that.")
    answer = " ".join(table.texts.get(question.slot, "").split())
    ask(table, Asked(seat, question.text, answer, picked=False))
    table.emit(events.HookShown(seat, question.text, answer))


def ask(table: Table, question: Asked) -> None:
    table.set(stage=replace(table.state.stage, question=question, latest=""))


def conceal(table: Table, action: Action) -> None:
    """`card` is a cast member or prop, and `option` perhaps one fact of it; or it is the id of a `Known`."""
    found = (
        (one, fact)
        for place, one in enumerate(table.state.revealed)
        for fact in ("", *one.facts)
        if (action.card in (one.card, known_id(one.card), f"revealed-{place}") and fact == action.option)
        or (fact not in FACE and not action.option and action.card == known_id(one.card, fact))
    )
    one, fact = next(found, (None, ""))
    if one is None:
        raise Refused(f"That {'fact' if action.option else 'card'} is not on the table.")
    before = set(table.known)
    left = {key: text for key, text in one.facts.items() if fact and key != fact}
    shown = (replace(one, facts=left) if other is one else other for other in table.state.revealed)
    table.set(revealed=tuple(other for other in shown if other.facts or (other.is_picture and other != one)))
    clear(table, before - set(table.known))
    table.emit(events.TakenBack("fact" if left else "picture" if one.is_picture else "card"))


def show_countdown(table: Table, action: Action) -> None:
    """`text` is a `ShownCountdown` as JSON."""
    try:
        now = json.decode(action.text, type=ShownCountdown)
    except DecodeError:
        raise Refused("That is not a countdown.") from None
    was = table.state.countdown
    if now == was or len(now.reached) > now.total:
        raise Refused("The countdown cannot move that way.")
    table.set(countdown=now)
    advanced = not now.hidden and len(now.reached) > len(was.reached if was else ())
    table.emit(events.CountdownMoved(len(now.reached), now.total, advanced, now.hidden))
