"""The journal of Drawn to Evil, cut down to what is worth reading again."""

from collections.abc import Iterator

from dreadtable.controller.evil import EvilController
from dreadtable.export.document import Part, paragraphs
from dreadtable.games.evil import events, wording
from dreadtable.games.evil.events import EvilEvent
from dreadtable.games.evil.table import Table
from dreadtable.views.evil import GM, TIER_NAMES
from dreadtable.views.table import Line, signed

_TOLD_AS_THEY_ARE = (
    events.Marked, events.OptionChosen, events.Harmed, events.Healed, events.Blessed, events.Ruled,
    events.RuledMove, events.RuledShuffle, events.Renamed, events.PictureShown, events.HookShown,
    events.Died,
)  # fmt: skip


def retell(controller: EvilController) -> Iterator[Part]:
    """The story, and what came after its Twist. Creation and the ending have parts of their own."""
    teller = _Teller(controller.rules.story(controller.state))
    chapters: dict[str, list[Line]] = {"The story": []}
    chapter, journal = chapters["The story"], controller.events()
    # With printed cards, a story is under way from its first line.
    under_way = controller.state.phase != "creation" and events.StoryBegan() not in journal
    for event in journal:
        match event:
            case events.StoryLineAdded(text):
                chapter += paragraphs(text)
            case events.StoryBegan() | events.StoryEnded():
                under_way = isinstance(event, events.StoryBegan)
            case events.TwistCame():
                chapter = chapters["The Twist"] = [Line("The Evil has one last trick.", "dire")]
            case _ if under_way and (told := teller.tell(event)):
                chapter += paragraphs(told.text, told.tone)
    return (Part(title, tuple(lines)) for title, lines in chapters.items() if lines)


class _Teller:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._cues: set[tuple[str, str]] = set()
        self._latest_check: tuple[str, str] = ("", "")

    def tell(self, event: EvilEvent) -> Line | None:
        table = self._table
        line = wording.line(table, event)
        match event:
            case events.OldLine(retold=retold):
                return retold
            case events.CheckBegan(seat, card):
                self._latest_check = seat, card
                return Line(wording.heading(table, event), "title")
            case events.CheckResolved(seat, card, tier=tier):
                # With a Help in between, the heading above is somebody else's.
                whose = "" if (seat, card) == self._latest_check else f" for {table.name(seat)}"
                return Line(f"{TIER_NAMES[tier]}{whose} ({signed(event.score)}).", line.tone)
            case events.Picked(seat, _, option):
                return Line(option, "choice") if seat == self._latest_check[0] else line
            case events.Activated(seat, card):
                return Line(f"{table.name(seat)} activates {table.title(card)}.", "quill")
            case events.UpgradeTaken():
                return Line(line.text, "quill")
            case events.Boosted(bonus=bonus) if bonus.giver == GM:
                return Line(line.text, "ruling")
            case events.Ruled("score"):
                return None
            case events.Staged(known) | events.Unmasked(known) if (
                known in table.known and line.tone != "plain"
            ):
                return line
            case events.CountdownMoved() if line.tone != "plain":
                return line
            case events.FactRevealed() if wording.still_revealed(table, event):
                return Line(line.text, "story")
            # What a card adds to the story is told once.
            case events.Cue(card, text, rule=False) if (table.title(card), text) not in self._cues:
                self._cues.add((table.title(card), text))
                return Line(text if card and table.card(card).kind == "basic-move" else line.text, "ruling")
        return line if isinstance(event, _TOLD_AS_THEY_ARE) else None
