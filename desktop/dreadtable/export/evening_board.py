"""What the table learnt in an evening, and what it made of that on the clue board."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from dreadtable.controller.board_slots import board_view
from dreadtable.export.document import Part, flat, labelled, paragraphs
from dreadtable.folders import picture_file
from dreadtable.games.evil.state import ShownCountdown
from dreadtable.views.evil import EvilView, kind_name
from dreadtable.views.stage import Known
from dreadtable.views.table import Line

_ORDER = ("person", "place", "clue", "handout")


def revealed(view: EvilView) -> list[Part]:
    return [_known(one) for kind in _ORDER for one in view.known if one.kind == kind]


def _known(known: Known) -> Part:
    asides = (known.label if known.title else "", known.stock_title)
    lines = (*paragraphs("\n".join(asides), "ruling"), *paragraphs(known.text))
    above = f"Unmasked {kind_name(known.unmasked_as)}" if known.unmasked_as else known.kind.title()
    return illustrated(Part(flat(known.name), lines, above), known.picture, large=known.kind == "handout")


def illustrated(part: Part, picture: str, *, large: bool) -> Part:
    """A handout's picture may be a letter or a map, so it is large enough to read."""
    if large:
        return replace(part, reverse=picture_file(picture), reverse_name=part.title, picture_ids=(picture,))
    return replace(part, picture=picture_file(picture), seen=part.title, small=True, picture_ids=(picture,))


def countdown(shown: ShownCountdown | None) -> Iterator[Part]:
    """As far as the table saw it, even if it was hidden afterwards."""
    if shown and shown.total:
        steps = [Line(flat(f"{at}. {step}"), "dire") for at, step in enumerate(shown.reached, 1)]
        total = Line(f"It reached {len(shown.reached)} of {shown.total}.", "ruling")
        yield Part(flat(shown.title), (*steps, total), "The countdown")


def clue_board(view: EvilView, texts: Mapping[str, str]) -> Iterator[Part]:
    board = board_view(texts, view.known)
    lines = [*labelled("Theories", "\n".join(card.theory for card in board.cards.values()))]
    for group in board.groups.values():
        lines.append(Line(flat(f"Group: {group.name}"), "title"))
        lines += (Line(flat(board.name(card)), "quill") for card in group.cards)
    lines += [Line("Threads", "title")] * bool(board.threads)
    for thread in board.threads:
        ends = " — ".join(map(board.name, thread.ends))
        lines.append(Line(flat(f"{ends}: {thread.label}" if thread.label else ends), "quill"))
    for card in board.cards.values():
        lines += labelled(f"Note on {card.name}", card.note)
    if lines:
        yield Part("The clue board", tuple(lines))
