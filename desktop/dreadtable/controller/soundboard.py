"""The Game Master's own sounds: adding one to the plot, and which are cued by what the table is shown."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from dreadtable.controller.change import Change
from dreadtable.controller.evil import EvilController
from dreadtable.games.evil import events
from dreadtable.views.plot import CastMember, Fact, GmView, OwnSound, Prop, adding

LONGEST_NAME = 80


def add_sound(controller: EvilController, path: Path, kept: str) -> OwnSound:
    """`kept` is the id of the file's copy. One that the plot has already is returned. Raises Refused."""
    if not any(one.file.text == kept for one in controller.gm_view().sounds):
        controller.prepare(adding("sound"))
        new = controller.gm_view().sounds[-1]
        controller.write(new.file.slot, kept)
        controller.write(new.title.slot, " ".join(path.stem.replace("_", " ").split())[:LONGEST_NAME])
    return next(one for one in controller.gm_view().sounds if one.file.text == kept)


class Shown(NamedTuple):
    """Something that a move has put before the table."""

    # Its cue, if it has one.
    sound: str
    # What the table knows it by. Empty for a step of the countdown or the Twist.
    known: str = ""
    is_scene: bool = False


def shown_by(controller: EvilController, change: Change) -> list[Shown]:
    """Call it while a move or a redo is being told. Looking again at what is known shows nothing."""
    kinds = (events.Staged, events.FactRevealed, events.CountdownMoved, events.TwistCame)
    if controller.runs_itself or not any(isinstance(one, kinds) for one in change.events):
        return []
    move = controller.last_action if change.kind == "move" else None
    return [*_shown(controller.gm_view(), change, by_gm=move is not None and move.kind in ("show", "reveal"))]


def _shown(plot: GmView, change: Change, *, by_gm: bool) -> Iterator[Shown]:
    facts = [fact for member in plot.cast for fact in member.facts if fact.secret]
    parts: list[Prop | CastMember | Fact] = [plot.opening, *plot.scenes, *plot.clues, *plot.handouts]
    by_known = {one.send_off.card: one for one in (*parts, *plot.cast, *facts)}
    staged = [one for one in change.events if isinstance(one, events.Staged)]
    told = [(one.card, one.fact) for one in change.events if isinstance(one, events.FactRevealed)]
    for event in change.events:
        match event:
            # A scene is staged after its people, who are not heard again each time that they come with one.
            case events.Staged(known, first) if known in by_known and (
                first or (by_gm and event is staged[-1])
            ):
                part = by_known[known]
                yield Shown(part.sound.text, known, isinstance(part, Prop) and part.kind == "scene")
            case events.FactRevealed(card, key):
                for fact in facts:
                    if (fact.reveal.card, fact.key) == (card, key):
                        yield Shown(fact.sound.text, fact.send_off.card or "")
            case events.CountdownMoved(step, advanced=True):
                yield from (Shown(one.sound.text) for one in plot.countdown.steps[step - 1 : step])
            case events.TwistCame() if not told:
                # Of several Evils' Twists, nobody has said which this is.
                twists = [fact for fact in facts if fact.key == "twist"]
                yield from (Shown(fact.sound.text) for fact in twists if len(twists) == 1)
