"""The journal of Drawn to Evil, cut down to what is worth reading again."""

from collections.abc import Iterator

from dreadtable.controller.evil import EvilController
from dreadtable.export.chapters import Chapters
from dreadtable.export.document import Part, paragraphs
from dreadtable.games.evil import events, wording
from dreadtable.games.evil.events import EvilEvent
from dreadtable.games.evil.table import Table
from dreadtable.views.evil import GM, TIER_NAMES
from dreadtable.views.table import Line, signed

_TOLD_AS_THEY_ARE = (
    events.Marked, events.OptionChosen, events.Harmed, events.Healed, events.Blessed, events.Ruled,
    events.RuledMove, events.RuledShuffle, events.Renamed, events.PictureShown, events.HookShown,
    events.Died, events.Noted, events.Planned, events.Tried, events.RuleStated, events.Decided,
)  # fmt: skip


def retell(controller: EvilController) -> Iterator[Part]:
    """A chapter for each scene, each new place and the Twist. Creation and the ending are told elsewhere."""
    table, journal = controller.rules.story(controller.state), controller.events()
    teller, chapters, everything = _Teller(table), Chapters(), table.known
    # What was taken back and shown again is told where it was shown for good.
    staged = ((at, event) for at, event in enumerate(journal) if isinstance(event, events.Staged))
    first_shown = {event.known: at for at, event in staged if event.first}
    # With printed cards, a story is under way from its first line.
    under_way = controller.state.phase != "creation" and events.StoryBegan() not in journal
    for at, event in enumerate(journal):
        match event:
            case events.StoryLineAdded(text):
                chapters.add(paragraphs(text))
            case events.StoryBegan() | events.StoryEnded():
                under_way = isinstance(event, events.StoryBegan)
            case events.TwistCame():
                chapters.begin(Part("The Twist", (Line("The Evil has one last trick.", "dire"),)))
            case events.Staged(known, first):
                if known in everything and at >= first_shown.get(known, 0):
                    chapters.stage(everything[known], wording.line(table, event), first=first)
            case _ if under_way and (told := teller.tell(event)):
                chapters.add(paragraphs(told.text, told.tone))
    return chapters.parts()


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
            case events.Unmasked(known) if known in table.known and line.tone != "plain":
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
