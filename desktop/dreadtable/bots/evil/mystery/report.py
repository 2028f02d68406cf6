"""What a simulation of a mystery found, and its text for a terminal."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec import Struct

from dreadtable.bots.columns import columns
from dreadtable.views.table import counted


class Result(Struct, frozen=True):
    """One bot with one size of party. Counts are means for an evening, and margins are percentage points."""

    bot: str
    investigators: int
    runs: int
    true_win_percent: float
    true_win_margin: float
    hollow_percent: float
    defeat_percent: float
    full_percent: float
    partial_percent: float
    failure_percent: float
    checks: float
    # By whichever investigator made the fewest.
    fewest_checks: float
    fewest_checks_ever: int
    clues_found: float
    people_lost: float
    someone_marked_percent: float
    someone_marked_margin: float


class Report(Struct, frozen=True):
    mystery: str
    title: str
    seed: int
    clues: int
    results: list[Result]


def as_text(report: Report) -> str:
    evenings = counted(report.results[0].runs, "evening")
    rows: list[list[str]] = []
    for _, results in groupby(report.results, lambda one: one.bot):
        table = list(_rows(list(results), report.clues))
        rows += [[""] * len(table[0]), *table]
    return "\n".join(
        [
            f"{report.title}: {evenings} for each bot and size of party, from seed {report.seed}.",
            *columns(rows),
            "",
            "Careful plays its best odds on the facts it lacks. Careless searches at random, but reasons",
            "from its clues. Random takes any legal action. Counts are means for an evening.",
            "A margin is the sampling error, 19 times in 20. More --runs will narrow it.",
        ]
    )


def _rows(results: Sequence[Result], clues: int) -> Iterator[list[str]]:
    yield [f"{results[0].bot.capitalize()}, in a party of", *(str(one.investigators) for one in results)]
    percent, margin, mean = "{:.1f}%", "±{:.1f}", "{:.1f}"
    for label, field, form in (
        ("True wins", "true_win_percent", percent),
        ("  Margin", "true_win_margin", margin),
        ("Hollow victories", "hollow_percent", percent),
        ("Defeats", "defeat_percent", percent),
        ("Checks", "checks", mean),
        ("  Full successes", "full_percent", percent),
        ("  Partial successes", "partial_percent", percent),
        ("  Failures", "failure_percent", percent),
        ("  By whoever made fewest", "fewest_checks", mean),
        ("  Fewest in any evening", "fewest_checks_ever", "{}"),
        (f"Clues found, of {clues}", "clues_found", mean),
        ("People lost", "people_lost", mean),
        ("Evenings with someone marked", "someone_marked_percent", percent),
        ("  Margin", "someone_marked_margin", margin),
    ):
        yield [f"  {label}", *(form.format(getattr(one, field)) for one in results)]
