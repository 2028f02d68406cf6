"""What the pilgrim sees of a state. Only a walked card has a face."""

from collections import Counter
from collections.abc import Sequence

from dreadtable.games.pilgrim import wording
from dreadtable.games.pilgrim.by_hand import moves
from dreadtable.games.pilgrim.cards import CATEGORIES, Choose
from dreadtable.games.pilgrim.choices import closed_by
from dreadtable.games.pilgrim.events import PilgrimEvent, on_cards
from dreadtable.games.pilgrim.state import Do, State
from dreadtable.games.pilgrim.turn import Turn
from dreadtable.games.pilgrim.world import World
from dreadtable.views.pilgrim import Chapter, ChoiceView, PilgrimView, Scar, SheetEntry, SheetView, paths_in
from dreadtable.views.table import Action, CardView, Face, Passage, PileView, counted


def pilgrim_view(world: World, state: State, journal: Sequence[PilgrimEvent]) -> PilgrimView:
    def picture(card: str) -> CardView:
        encounter = world.encounter(card)
        return CardView(card, encounter.picture, encounter.seen)

    told = on_cards(journal, (*state.zones["past"], *state.zones["present"]))

    def chapter(card: str) -> Chapter:
        encounter = world.encounter(card)
        face = Face(encounter.name, encounter.kind, (Passage("", encounter.scene),))
        whole = CardView(card, encounter.picture, encounter.seen, face)
        lines = tuple(wording.line(world, event) for event in told[card])
        return Chapter(whole, encounter.name, lines, encounter.reverse)

    zones = state.zones
    ask = Turn(state, world).pending()
    actions = tuple(offer.action for offer in ask.offers) if ask else ()
    future = zones["future"]
    return PilgrimView(
        level=state.level,
        seed=state.chance.seed,
        progress=_progress(state) if world.cards else state.outcome or "on the road",
        prompt=ask.prompt if ask else None,
        actions=actions,
        future=PileView(
            "future",
            "Your future",
            len(future),
            tuple(map(picture, future[:1])),
            state.shuffles.get("future", 0),
        ),
        box=PileView("box", "The box", len(zones["box"])),
        paths=tuple(map(picture, state.dealt)),
        placed={card: place for place, card in state.placed.items()},
        last_turn=state.last_turn,
        present=next(map(chapter, zones["present"]), None),
        choices=_choices(world, state, actions) if zones["present"] else (),
        past=tuple(map(chapter, reversed(zones["past"]))),
        sheet=_sheet(world, state),
        ending=Turn(state, world).ending(),
        by_hand=Turn(state, world).by_hand,
        moves=tuple(offer.action for offer in moves(Turn(state, world))),
        alone=not world.cards,
    )


def _progress(state: State) -> str:
    walked = len(state.zones["past"])
    if state.outcome:
        return f"{state.outcome} after {counted(walked, 'path')}"
    # The card still to be put off will come round again.
    returning = bool(state.dealt) and not state.last_turn and "put-off" not in state.placed
    return f"path {walked + 1} of {walked + 1 + paths_in(len(state.zones['future']) + returning)}"


def _choices(world: World, state: State, actions: tuple[Action, ...]) -> tuple[ChoiceView, ...]:
    step = state.agenda[0]
    if not (isinstance(step, Do) and isinstance(step.effect, Choose)):
        return tuple(ChoiceView(action.label, action.note, action) for action in actions)
    open_ones = {action.option: action for action in actions}
    shown = []
    for number, choice in enumerate(step.effect.choices, 1):
        action = open_ones.get(str(number))
        shown.append(
            ChoiceView(choice.label, action.note if action else closed_by(world, state.sheet, choice), action)
        )
    return tuple(shown)


def _sheet(world: World, state: State) -> SheetView:
    sheet, open_cards = state.sheet, {*state.zones["past"], *state.zones["present"]}
    causes = {name: card for name, card in state.causes.items() if card in open_cards}

    def entries(names: Sequence[str]) -> tuple[SheetEntry, ...]:
        return tuple(
            SheetEntry(
                name,
                world.name(name),
                world.entries[name].text if name in world.entries else "",
                count,
                world.category(name) if world.list_of(name) == "things" else world.list_of(name),
                causes.get(name),
            )
            for name, count in Counter(names).items()
        )

    named = {"diseases": entries(sheet.diseases), "curses": entries(sheet.curses)}
    scars = tuple(
        Scar(name, world.name(name), world.count(sheet, name), limit, named.get(name, ()), causes.get(name))
        for name, limit in world.limits(sheet, state.named_drops).items()
    )
    rank = {category: place for place, category in enumerate(map(str, CATEGORIES))}
    gains = entries(sorted(sheet.things, key=lambda thing: rank.get(world.category(thing), 0)))
    coins = SheetEntry("coins", counted(sheet.coins, "coin"), "", sheet.coins, "coins", causes.get("coins"))
    return SheetView(scars, coins, gains, entries(sheet.deeds))
