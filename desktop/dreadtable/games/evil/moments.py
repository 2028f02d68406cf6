"""Which events the table should stop and look at."""

from dreadtable.games.evil import events
from dreadtable.games.evil.events import EvilEvent
from dreadtable.games.evil.investigation.narrator import Narrator
from dreadtable.games.evil.table import Table
from dreadtable.games.evil.view import whole_card
from dreadtable.games.evil.wording import verdict_words, with_article
from dreadtable.views.stage import MomentView


def moment_of(table: Table, event: EvilEvent) -> MomentView | None:
    match event:
        case events.Harmed(seat, card):
            harm = table.card(card)
            title = f"{table.name(seat)} suffers {with_article(harm.kind)}"
            return MomentView("harm", title, harm.flavour, whole_card(card, harm))
        case events.UpgradeTaken(seat, card):
            gain = table.card(card)
            return MomentView(
                "upgrade",
                f"{table.name(seat)} learns from it",
                gain.flavour,
                whole_card(card, gain, runs_itself=table.runs_itself),
            )
        case events.Marked(seat):
            return MomentView(
                "mark", "Marked for death", f"{table.name(seat)} has drawn three Skulls.", seat=seat
            )
        case events.Ruled("mark", seat):
            return MomentView(
                "mark", "Marked for death", f"{table.name(seat)} will not see this story out.", seat=seat
            )
        case events.Died(seat, text):
            return MomentView("death", f"{table.name(seat)} is dead", text, seat=seat)
        case events.TwistCame():
            words = "One thing is left to face." if table.runs_itself else "The Evil has one last trick."
            return MomentView("twist", "The Twist", words)
        case events.Unmasked(known) if one := table.known.get(known):
            kind = "the Evil" if one.unmasked_as == "evil" else with_article(one.unmasked_as)
            return MomentView("unmask", f"{one.name} is {kind}", one.stock_title, one.card)
        case events.CountdownMoved(step, total, advanced=True) if shown := table.state.countdown:
            return MomentView("countdown", shown.reached[-1], f"{shown.title}: {step} of {total}")
        case events.HourStruck(hour):
            return MomentView("countdown", hour)
        case events.StoryEnded(verdict):
            whole = verdict_words(table, verdict)
            if isinstance(table, Narrator) and (own := getattr(table.written.endings, verdict).title):
                return MomentView("ending", own, whole)
            title, _, words = whole.partition(". ")
            return MomentView("ending", title, words)
    return None
