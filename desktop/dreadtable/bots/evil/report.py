"""What a simulation of Drawn to Evil found, and its text for a terminal."""

from collections.abc import Iterator

from msgspec import Struct

from dreadtable.bots.columns import columns, share
from dreadtable.views.evil import kind_name
from dreadtable.views.table import counted


class CardEffect(Struct, frozen=True):
    """Changes are in percentage points, over the `checks` of its holders; None with nothing to compare."""

    id: str
    name: str
    kind: str
    checks: int
    failure_change: float | None
    margin: float | None
    full_change: float | None
    activations: int
    rescues: int


class Result(Struct, frozen=True):
    bot: str
    deck: str
    runs: int
    investigators: int
    checks: int
    failures: int
    partial_successes: int
    full_successes: int
    rescued: int
    marked: int
    failure_percent: float
    failing_before_rescue_percent: float
    marked_percent: float
    cards: list[CardEffect]


class Report(Struct, frozen=True):
    seed: int
    investigators: int
    checks_each: int
    results: list[Result]
    notes: list[str]


def as_text(report: Report) -> str:
    results = report.results
    lines = [
        f"{counted(results[0].runs, 'run')} for each bot and deck, from seed {report.seed}: "
        f"{counted(report.investigators, 'investigator')}, with {report.checks_each} checks each.",
        *report.notes,
        "",
        "Each card: how its holders’ checks differ from other people’s, in percentage points.",
        "A change smaller than its margin may be chance. More --runs will tell.",
    ]
    for result in results:
        lines += ["", *columns(list(_cards(result)))]
    totals = [
        ["Deck", *(one.deck.capitalize() for one in results)],
        ["Bot", *(one.bot.capitalize() for one in results)],
        ["Checks", *(str(one.checks) for one in results)],
        ["  Failures", *(share(one.failures, one.checks) for one in results)],
        ["  Partial successes", *(share(one.partial_successes, one.checks) for one in results)],
        ["  Full successes", *(share(one.full_successes, one.checks) for one in results)],
        ["  Failing before any rescue", *(share(one.failures + one.rescued, one.checks) for one in results)],
        ["Investigators", *(str(one.investigators) for one in results)],
        ["  Marked for death", *(share(one.marked, one.investigators) for one in results)],
    ]
    key = "Plain activates nothing. Rescuer takes every rescue it can find, so its failures are a best case."
    # The totals come last, where a terminal leaves them in view.
    return "\n".join([*lines, "", *columns(totals), "", key])


def _cards(result: Result) -> Iterator[list[str]]:
    title = f"{result.deck.capitalize()} deck, {result.bot.capitalize()}"
    yield [title, "Checks", "Failure", "Margin", "Full", "Activated", "Rescues"]
    for kind in dict.fromkeys(card.kind for card in result.cards):
        yield [kind_name(kind), *[""] * 6]
        cards = (card for card in result.cards if card.kind == kind)
        for card in sorted(cards, key=lambda card: card.failure_change or 0):
            changes = (
                (card.failure_change, "{:+z.1f}"),
                (card.margin, "{:.1f}"),
                (card.full_change, "{:+z.1f}"),
            )
            yield [
                f"  {card.name}",
                str(card.checks),
                *("-" if change is None else form.format(change) for change, form in changes),
                *(str(count) if card.activations else "" for count in (card.activations, card.rescues)),
            ]
