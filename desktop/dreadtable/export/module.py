"""One truth of a mystery that runs itself, as a booklet for a Game Master to print."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from dreadtable.controller.evil import table_cards
from dreadtable.export.chronicle import Warn, write_document
from dreadtable.export.document import Chronicle, Part, flat, paragraphs
from dreadtable.folders import picture_file
from dreadtable.games.evil.investigation.data import Investigation
from dreadtable.games.evil.investigation.module import CLUE, Entry, Module
from dreadtable.views.table import Line, Tone


def write_module(mystery: Investigation, seed: int, out: Path, warn: Warn = lambda _: None) -> str:
    """Raises ExportError. Returns and warns as `write_chronicle` does."""
    return write_document(
        partial(_booklet, Module(mystery, seed, table_cards().cards, printed=True), seed), out, warn
    )


def _booklet(module: Module, seed: int) -> Chronicle:
    mystery = module.mystery
    facts = (
        mystery.pitch,
        f"About {mystery.minutes} minutes." * bool(mystery.minutes),
        f"Content notes: {mystery.content_notes}" * bool(mystery.content_notes),
        f"For the Game Master’s eyes only. Seed {seed}.",
    )
    return Chronicle(
        flat(mystery.title),
        "A module for Drawn to Evil",
        tuple(filter(None, map(flat, facts))),
        _part(Entry("", picture=mystery.picture)) if mystery.picture else None,
        (*_for_the_gm(module), *_for_the_players(module)),
        secret=True,
        for_print=True,
    )


def _part(entry: Entry, above: str = "", *, new_page: bool = False, tone: Tone = "choice") -> Part:
    """Words to read aloud are set as quotations."""
    lines = [*paragraphs(entry.text, tone)]
    for heading, text in entry.notes:
        lines += (Line(flat(heading), "title"), *paragraphs(text))
    return Part(
        flat(entry.title),
        tuple(_with_clue_in_red(line) for line in lines),
        flat(above),
        picture_file(entry.picture) if entry.picture else None,
        flat(entry.title),
        small=True,
        picture_ids=(entry.picture,),
        new_page=new_page,
    )


def _with_clue_in_red(line: Line) -> Line:
    return Line(line.text, "dire") if line.text.startswith(CLUE) else line


def _for_the_gm(module: Module) -> Iterator[Part]:
    yield _part(Entry("The truth", "", module.mystery.evil.picture, module.the_truth()), new_page=True)
    yield _part(Entry("How to run it", notes=module.how_to_run()), new_page=True)
    hours = {omen.title for omen in module.mystery.omens}
    for where, entries in (("The opening", module.opening()), *module.chapters()):
        for place, entry in enumerate(entries):
            above = where if entry.title != where else "The hours" * (where in hours)
            part = _part(entry, above, new_page=not place)
            yield replace(part, small=bool(place or not entry.cast))


def _for_the_players(module: Module) -> Iterator[Part]:
    """Nothing of the Game Master's shares a page with these."""

    def handout(entry: Entry, above: str) -> Part:
        return _part(entry._replace(notes=()), above, tone="story")

    for question in module.mystery.plan:
        yield replace(handout(module.question(question), "Handout"), new_page=True)
        for one in question.answers:
            yield replace(handout(module.answer(question, one), question.ask), minor=True)
    for place, clue in enumerate(module.mystery.clues()):
        slip = handout(
            module.clue(clue)._replace(picture=""), f"Clue · {module.mystery.question_of(clue.fact).ask}"
        )
        yield replace(slip, new_page=not place)
