"""What a simulation found, and its text for a terminal."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from dreadtable.bots.columns import columns, share
from dreadtable.bots.pilgrim.coverage import Part
from dreadtable.views.table import counted

EARLY = 5
OUTRIGHT = "outright"
_WORST_CARDS = 5


class Result(Struct, frozen=True):
    """One bot's runs on one level. Dooms are counted twice over: by cause, and by the card they fell on."""

    level: str
    cards: int
    bot: str
    runs: int
    survived: int
    survival_percent: float
    doomed_within_five_cards: int
    dooms_by_cause: dict[str, int]
    dooms_by_card: dict[str, int]
    # Among the survivors.
    endings: dict[str, int]


class Report(Struct, frozen=True):
    seed: int
    results: list[Result]
    choices_never_open: list[Part]
    outcomes_never_reached: list[Part]
    things_never_used: list[str]
    notes: list[str]


def _level(results: Sequence[Result]) -> Iterator[str]:
    def shares(counts: Sequence[dict[str, int]], most: int | None = None) -> Iterator[list[str]]:
        names = {name: sum(count.get(name, 0) for count in counts) for count in counts for name in count}
        for name in sorted(names, key=lambda name: -names[name])[:most]:
            yield [f"  {name}", *(share(count.get(name, 0), sum(count.values())) for count in counts)]

    first, blank = results[0], [""] * len(results)
    rows = [
        [f"{first.level}, {counted(first.cards, 'card')}", *(one.bot.capitalize() for one in results)],
        ["Survived", *(share(one.survived, one.runs) for one in results)],
        ["Doomed within five cards", *(share(one.doomed_within_five_cards, one.runs) for one in results)],
    ]
    if any(one.dooms_by_cause for one in results):
        rows += [["Causes of doom", *blank], *shares([one.dooms_by_cause for one in results])]
        rows += [["Deadliest cards", *blank], *shares([one.dooms_by_card for one in results], _WORST_CARDS)]
    if any(one.endings for one in results):
        rows += [["Endings, among survivors", *blank], *shares([one.endings for one in results])]
    return columns(rows)


def as_text(report: Report) -> str:
    lines = [f"{counted(report.results[0].runs, 'run')} for each bot and level, from seed {report.seed}."]
    lines += report.notes
    for level in dict.fromkeys(result.level for result in report.results):
        lines += ["", *_level([result for result in report.results if result.level == level])]
    lines.append("")
    missed = {
        "Choices never open": [f"{part.where}: {part.what}" for part in report.choices_never_open],
        "Outcomes never reached": [f"{part.where}: {part.what}" for part in report.outcomes_never_reached],
        "Things never used": report.things_never_used,
    }
    for heading, entries in missed.items():
        lines += [f"{heading}: {len(entries) or 'none'}", *(f"  {entry}" for entry in entries)]
    if any(missed.values()):
        lines += ["", "Some of these may only be rare. More --runs will tell."]
    return "\n".join(lines)
