"""What a pilgrimage adds to Memories, and how that joins what they hold already."""

from datetime import datetime

from msgspec.structs import replace

from dreadtable.controller.finds import Name, known_as
from dreadtable.controller.pilgrim import PilgrimController
from dreadtable.views.memories import Find, Memory, Outcome, Run, shared_lines
from dreadtable.views.pilgrim import Chapter, PilgrimView
from dreadtable.views.table import CardView


def memory_of(controller: PilgrimController, chapter: Chapter) -> tuple[str, Memory]:
    card = controller.world.encounter(chapter.card.id)
    outcome = controller.lasting_lines(chapter.card.id)
    outcomes = (outcome,) if outcome else ()
    # Its default opening may tell of things that this pilgrim never read.
    scene = "".join(one.text for one in chapter.card.face.passages) if chapter.card.face else ""
    memory = Memory(card.picture, card.seen, card.name, scene, outcomes, "", chapter.reverse)
    return card.identity, replace(memory, chosen=tuple(dict.fromkeys(chapter.chosen)), kind=chapter.kind)


def finds_of(controller: PilgrimController, view: PilgrimView) -> list[Find]:
    if not (ending := view.ending):
        return []
    if ending.survived:
        told = (one.text for one in controller.world.contents.endings if one.text in ending.paragraphs)
        text = next(told, "\n".join(ending.paragraphs))
        end = Find("ending", ending.road, ending.id, ending.title, text, ending.picture, ending.seen)
    else:
        last = view.story[-1].card if view.story else CardView("", "")
        end = Find(
            "doom", ending.road, ending.id, ending.cause, ending.paragraphs[0], last.picture, last.seen
        )
    earned = (one for one in controller.catalogue.pilgrims if one.id in ending.earned)
    return [
        end,
        *(Find("pilgrim", one.road, one.id, one.name, one.text, one.picture, one.seen) for one in earned),
    ]


def run_of(controller: PilgrimController, view: PilgrimView, length: int) -> Run:
    ending = view.ending
    return Run(
        played=datetime.now().astimezone(),
        level=view.level,
        seed=view.seed,
        length=length,
        past=tuple(controller.walked()),
        fate=controller.state.outcome or "unfinished",
        cause=(ending.title if ending.survived else ending.cause) if ending else "",
        epitaph=" ".join(ending.paragraphs) if ending and not ending.survived else "",
        undid_a_reveal=controller.undid_a_reveal,
        corrected=controller.state.corrected,
        roads=tuple(road.id for road in view.roads) or ("",),
        pilgrim=view.pilgrim.name if view.pilgrim else "",
        day=view.day,
        one_life=view.one_life,
        furthest=len(controller.history.journal) if view.one_life else 0,
    )


def _with_outcome(outcomes: tuple[Outcome, ...], new: Outcome) -> tuple[Outcome, ...]:
    """The new outcome replaces one that it continues. Otherwise it goes after the one most like it."""
    shared = [shared_lines(old, new) for old in outcomes]
    if not shared or len(new) in shared:
        return outcomes or (new,)
    place = max(range(len(shared)), key=lambda index: (shared[index], index))
    outgrown = shared[place] == len(outcomes[place])
    return (*outcomes[: place if outgrown else place + 1], new, *outcomes[place + 1 :])


def with_card(known: Memory | None, card: Memory) -> Memory:
    if known is None:
        return card
    outcomes = known.outcomes
    for outcome in card.outcomes:
        outcomes = _with_outcome(outcomes, outcome)
    chosen = tuple(dict.fromkeys(known.chosen + card.chosen))
    return replace(card, outcomes=outcomes, note=known.note, chosen=chosen)


def with_run(before: Run, run: Run) -> Run:
    """An undo keeps marks and finds, and the length and ending until the pilgrim gets that far again."""
    behind = run.fate == "unfinished" and len(run.past) < before.length
    finds: dict[Name, Find] = {}
    for find in before.found + run.found:
        finds.setdefault(known_as(find), find)
    return replace(
        before if behind else run,
        played=run.played,
        past=run.past,
        undid_a_reveal=before.undid_a_reveal or run.undid_a_reveal,
        corrected=before.corrected or run.corrected,
        furthest=max(before.furthest, run.furthest),
        rewound=before.rewound or run.rewound,
        finds=tuple(finds.values()),
        new_cards=max(before.new_cards, run.new_cards),
        new_choices=max(before.new_choices, run.new_choices),
    )
