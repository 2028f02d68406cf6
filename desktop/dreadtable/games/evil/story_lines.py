"""Which lines of the journal are the story, and how Story tells them. The rest are bookkeeping."""

from collections.abc import Sequence

from dreadtable.games.evil import events, wording
from dreadtable.games.evil.events import EvilEvent
from dreadtable.games.evil.table import Table
from dreadtable.views.evil import TIER_NAMES
from dreadtable.views.table import Line, signed

_TOLD_AS_THEY_ARE = (
    events.Named, events.Picked, events.Marked, events.Harmed, events.Healed, events.UpgradeTaken,
    events.PictureShown, events.HookShown, events.StoryLineAdded, events.TwistCame, events.StoryEnded,
    events.Died, events.EpilogueTold, events.Returned, events.RuleStated, events.Decided,
)  # fmt: skip


def told(table: Table, event: EvilEvent, line: Line) -> Line | None:
    """`line` is the event as the journal words it."""
    match event:
        case events.CheckResolved(seat, card, tier=tier):
            return _check(table.name(seat), table.title(card), TIER_NAMES[tier], signed(event.score))
        case events.Activated(seat, card):
            return Line(f"{table.name(seat)} activates {table.title(card)}.", "choice")
        case events.StoryBegan():
            return Line("The story begins.", "title")
        case events.Answered(answer=answer):
            return line if answer else None
        case events.Cue(card) if card and table.card(card).kind == "basic-move":
            return None
        case events.Cue(rule=False) | events.Ruled("mark" | "unmark" | "join" | "leave" | "leave-with-cards"):
            return line
        case events.Staged() | events.Unmasked() | events.FactRevealed() | events.CountdownMoved():
            return None if line.tone == "plain" else line
        case events.OldLine():
            return _old(table, event)
    return line if isinstance(event, _TOLD_AS_THEY_ARE) else None


def notices(journal: Sequence[EvilEvent], cues: Sequence[str]) -> tuple[list[str], list[str]]:
    """What is story in the `cues`: those that are told before the latest passage, and after it."""
    before, after, left = list[str](), list[str](), list(cues)
    staged = 0
    for event in reversed(journal):
        if isinstance(event, events.Noted) and event.text in left:
            left.remove(event.text)
            (before if staged else after)[:0] = filter(None, [event.story])
        elif isinstance(event, events.CheckResolved) and staged == 1:
            # How a check came out is told before what it cost.
            return [], before + after
        elif isinstance(event, events.Staged):
            staged += 1
    return before, after


def _check(who: str, move: str, tier: str, score: str) -> Line:
    failed = tier == TIER_NAMES["failure"]
    return Line(f"{who}, {move}: {tier.lower()} ({score}).", "dire" if failed else "result")


def _old(table: Table, event: events.OldLine) -> Line | None:
    text, retold = event.text, event.retold
    if retold is None or retold.tone == "title":
        return None
    if event.card is None:
        return None if retold.tone == "ruling" and "marked for death" not in text else retold
    card = table.card(event.card)
    if card.kind == "basic-move" and retold.tone == "ruling":
        return None
    before, _, tier = text.removesuffix(".").rpartition(". ")
    who, checked, written = before.rpartition(f", {card.name}: ")
    if checked and tier in TIER_NAMES.values():
        return _check(who, card.name, tier, written.rpartition(" ")[2])
    for old, verb in (
        (f" suffers {card.name} ({card.kind.title()}).", "suffers"),
        (f" is healed of {card.name}.", "recovers from"),
    ):
        if text.endswith(old):
            return Line(f"{text.removesuffix(old)} {verb} {wording.kind_and_name(card)}.", event.tone)
    # A pick was retold under its check's heading, which is folded away here.
    return Line(text, "choice") if retold.tone == "choice" else retold
