"""The plot as a running order: what each entry says, and what can be done with it."""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count, takewhile
from zlib import crc32

from msgspec.structs import replace

from dreadtable.ui.evil.rulings import TWIST
from dreadtable.views.evil import EvilView, kind_name
from dreadtable.views.plot import TEAM, CastMember, Fact, Field, GmView, Hook, Prop
from dreadtable.views.table import Action

SECTIONS = ("Scenes", "People", "Places", "Clues", "Handouts", "Countdown", "Hooks")
DECLARING = "Yes, the Twist comes now"
_PLAIN = str.maketrans("‘’“”\n", "''\"\" ")


@dataclass(frozen=True)
class Command:
    words: str
    action: Action
    # If it is hard to live with by mistake: the words that must be clicked as well.
    confirm: str = ""


@dataclass(frozen=True)
class Entry:
    key: str
    title: str
    # What it may be called while the players watch.
    alias: str
    caption: str = ""
    # Words for the table, and words for the Game Master alone.
    aloud: str = ""
    note: str = ""
    picture: str = ""
    known: bool = False
    on_stage: bool = False
    show: Command | None = None
    clear: Command | None = None
    others: tuple[Command, ...] = ()
    facts: tuple["Entry", ...] = ()
    # The place or the hour that a scene or a clue is filed under.
    chapter: str = ""
    # Where the sound that plays with it is written, if it can have one, and that sound's title.
    cue: Field | None = None
    cued: str = ""

    @property
    def main(self) -> Command | None:
        return self.clear if self.on_stage else self.show

    def matches(self, search: str) -> bool:
        parts = (
            part for one in (self, *self.facts) for part in (one.title, one.caption, one.aloud, one.note)
        )
        words = folded(" ".join(parts))
        return all(word in words for word in folded(search).split())


def folded(text: str) -> str:
    """Without capitals, accents or curly quotes, and of the same length."""
    return "".join(unicodedata.normalize("NFD", one)[0].lower()[0] for one in text.translate(_PLAIN))


def disguised_order(member: str) -> int:
    """In the order of the cast, the first would always be the Evil."""
    return crc32(member.encode())


def twist(view: EvilView, plot: GmView) -> Command | None:
    """It puts the words of the Evil's Twist on the stage, if any are written."""
    if view.twist or view.phase != "story":
        return None
    written = [fact for one in plot.cast for fact in one.facts if fact.key == "twist" and fact.text.strip()]
    # Of several Evils' Twists, the Game Master picks one in the running order.
    return _declaring(written[0] if len(written) == 1 else None)


def _declaring(fact: Fact | None) -> Command:
    action = replace(TWIST, card=fact.reveal.card, text=fact.text) if fact and not fact.on_stage else TWIST
    return Command("Declare the Twist…", action, DECLARING)


def deaths(view: EvilView) -> list[Command]:
    return [
        Command(f"{one.short_name} dies…", one.die, f"Yes, {one.die.label}")
        for one in view.investigators
        if one.marked and not one.dead and view.phase == "story"
    ]


def running_order(view: EvilView, plot: GmView) -> dict[str, tuple[Entry, ...]]:
    """By the names in SECTIONS."""
    order = _Order(view, plot)
    opening = [order.prop(plot.opening, "Cold open")] if plot.opening.text.text.strip() else []
    team = [Entry(TEAM, "How the team met", "The team", note=plot.team)] if plot.team else []
    notes = [*takewhile(_only_a_note, plot.scenes)]
    sections = (
        (*map(_note, notes, count(1)), *opening, *[*order.props(plot.scenes, "Scene")][len(notes) :]),
        order.members([one for one in plot.cast if one.kind != "location"], "Person"),
        order.members([one for one in plot.cast if one.kind == "location"], "Place"),
        order.props(plot.clues, "Clue"),
        order.props(plot.handouts, "Handout"),
        order.steps(),
        (*team, *map(order.hook, plot.hooks)),
    )
    return dict(zip(SECTIONS, map(tuple, sections), strict=True))


def chapters(scenes: Iterable[Entry]) -> list[str]:
    return [*dict.fromkeys(one.chapter for one in scenes if one.chapter)]


def _where(prop: Prop) -> str:
    return " ".join(prop.where.text.split())


def _only_a_note(scene: Prop) -> bool:
    public = (scene.title, scene.text, scene.picture, scene.cast)
    return bool(_where(scene)) and not any(one.text.strip() for one in public)


def _note(scene: Prop, number: int) -> Entry:
    return Entry(scene.id, _where(scene), f"Note {number}", note=scene.note.text.strip())


class _Order:
    def __init__(self, view: EvilView, plot: GmView) -> None:
        self._view, self._plot = view, plot
        self._known = {one.id: one for one in view.known}
        # Players with printed cards have no stage: they are told things.
        self._staged = not view.gm_alone
        self._chapters = sorted({*map(_where, plot.scenes)}, key=len, reverse=True)

    def _showing(self, action: Action, *, known: bool, confirm: str = "") -> Command | None:
        if known:
            return Command("Show again", action) if self._staged else None
        return Command(("Show" if self._staged else "Tell") + "…" * bool(confirm), action, confirm)

    def _alias(self, send_off: Action, otherwise: str) -> str:
        known = self._known.get(send_off.card or "")
        return (known and known.title) or otherwise

    def props(self, props: tuple[Prop, ...], name: str) -> Iterator[Entry]:
        return (self.prop(one, f"{name} {number}") for number, one in enumerate(props, 1))

    def prop(self, prop: Prop, number: str) -> Entry:
        cast = [one.name for one in self._plot.cast if one.card.id in prop.cast.text.split()]
        title = " ".join(prop.title.text.split())
        about = _where(prop) or ", ".join(cast)
        return Entry(
            prop.id,
            title or number,
            self._alias(prop.send_off, number),
            caption=about * (about != title) or (number if title else ""),
            aloud=prop.text.text.strip(),
            note=prop.note.text.strip(),
            picture=prop.picture.text,
            known=prop.revealed,
            on_stage=prop.on_stage and self._staged,
            show=self._showing(prop.show, known=prop.revealed),
            clear=Command("Clear", prop.send_off),
            others=(Command("Take back", prop.conceal),) * prop.revealed,
            cue=prop.sound,
            cued=self._plot.sound_title(prop.sound.text),
            chapter=next((one for one in self._chapters if _where(prop).endswith(one)), ""),
        )

    def members(self, members: list[CastMember], name: str) -> Iterator[Entry]:
        shuffled = sorted((one.card.id for one in members), key=disguised_order)
        return (self._member(one, f"{name} {shuffled.index(one.card.id) + 1}") for one in members)

    def _member(self, member: CastMember, number: str) -> Entry:
        others = [Command("Take back", member.conceal)] * member.revealed
        if member.unmask and self._staged:
            others.append(Command("Unmask…", member.unmask, "Yes, show what it really is"))
        if member.show_scan and self._staged:
            others.append(Command("Its print…", member.show_scan, "Yes, show all that is printed on it"))
        facts = tuple(self._fact(fact) for fact in member.facts[1:] if fact.text.strip())
        face = member.card.face
        unmasked = member.revealed and not member.unmask and self._staged
        return Entry(
            member.card.id,
            member.name,
            self._alias(member.send_off, number),
            caption=kind_name(member.kind) + ", unmasked" * unmasked,
            note="" if facts or not face else next((one.text for one in face.passages), ""),
            picture=member.card.picture,
            known=member.revealed,
            on_stage=member.on_stage and self._staged,
            show=self._showing(member.reveal, known=member.revealed),
            clear=Command("Clear", member.send_off),
            others=tuple(others),
            facts=facts,
            cue=member.sound,
            cued=self._plot.sound_title(member.sound.text),
        )

    def _fact(self, fact: Fact) -> Entry:
        confirm = f"Yes, give away the {fact.name}" if fact.secret else ""
        show = self._showing(fact.reveal, known=fact.revealed, confirm=confirm)
        if fact.key == "twist" and twist(self._view, self._plot):
            show = _declaring(fact)
        return Entry(
            fact.slot,
            fact.name,
            # A want would mark the Evil out from those who have only a reason.
            fact.name if fact.secret else "",
            note=fact.text.strip(),
            known=fact.revealed,
            on_stage=fact.on_stage and self._staged,
            show=show,
            clear=Command("Clear", fact.send_off),
            others=(Command("Take back", fact.conceal),) * fact.revealed,
            cue=fact.sound if fact.secret else None,
            cued=self._plot.sound_title(fact.sound.text),
        )

    def steps(self) -> Iterator[Entry]:
        countdown = self._plot.countdown
        for place, step in enumerate(countdown.steps):
            when = "Has come" if place < countdown.reached else "Next" if place == countdown.reached else ""
            yield Entry(
                step.id,
                f"{place + 1}. {step.name}",
                "",
                when,
                note=step.text.text.strip(),
                cue=step.sound,
                cued=self._plot.sound_title(step.sound.text),
            )

    def hook(self, hook: Hook) -> Entry:
        who = next(one for one in self._view.investigators if one.seat == hook.seat)
        asked = self._view.stage.question
        return Entry(
            hook.show.option,
            who.name,
            f"{who.short_name}: {' '.join(hook.answer.split())}",
            aloud=hook.answer.strip(),
            note=hook.question,
            on_stage=bool(asked and self._staged and (asked.seat, asked.text) == (hook.seat, hook.question)),
            show=Command("Show", hook.show) if self._staged else None,
            clear=Command("Clear", hook.send_off),
        )
