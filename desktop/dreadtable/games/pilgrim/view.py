"""What the pilgrim sees of a state. Only a walked card has a face."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from dreadtable.games.pilgrim import events, wording
from dreadtable.games.pilgrim.ambience import ambience_of
from dreadtable.games.pilgrim.by_hand import moves
from dreadtable.games.pilgrim.cards import CATEGORIES, Choose
from dreadtable.games.pilgrim.catalogue import road_view
from dreadtable.games.pilgrim.choices import closed_by
from dreadtable.games.pilgrim.ending import ending_of, entry_of, last_pack
from dreadtable.games.pilgrim.events import PilgrimEvent, on_cards
from dreadtable.games.pilgrim.setting_out import pilgrim_card
from dreadtable.games.pilgrim.state import Do, State
from dreadtable.games.pilgrim.turn import Turn
from dreadtable.games.pilgrim.wayside import mended_by
from dreadtable.games.pilgrim.world import World
from dreadtable.views.pilgrim import (
    Chapter,
    ChoiceView,
    CountView,
    PilgrimView,
    Scar,
    SheetEntry,
    SheetView,
    paths_in,
)
from dreadtable.views.table import Action, CardView, Face, Line, Passage, PileView, counted


def pilgrim_view(world: World, state: State, journal: Sequence[PilgrimEvent]) -> PilgrimView:
    def picture(card: str) -> CardView:
        encounter = world.encounter(card)
        return CardView(card, encounter.picture, encounter.seen)

    zones = state.zones
    begun = [event.card for event in journal if isinstance(event, events.CardTurned | events.SceneBegan)]
    scenes = [page for page in begun if world.kind_of(page) != "card"]
    told = on_cards(journal, (*zones["past"], *zones["present"], *scenes))

    def chapter(card: str) -> Chapter:
        encounter, happened = world.encounter(card), told.get(card, [])
        opening = next((one.opening for one in happened if isinstance(one, events.SceneTold)), 0)
        face = Face(encounter.name, encounter.kind, (Passage("", encounter.opening(opening)),))
        return Chapter(
            CardView(card, encounter.picture, encounter.seen, face),
            encounter.name,
            tuple(wording.line(world, event) for event in happened),
            encounter.reverse,
            world.kind_of(card),
            encounter.identity,
            tuple(one.key for one in happened if isinstance(one, events.Chose) and one.key),
            world.decks.road_id(world.pack_of(card)),
        )

    reading = None if state.outcome else Turn(state, world).present
    done = {page: chapter(page) for page in (*reversed(zones["past"]), *scenes) if page != reading}
    order = {page: place for place, page in enumerate(begun)}
    roads = {pack: road_view(road) for pack, road in world.decks.roads.items()}
    known = len(roads) == 1 or state.arrived or state.outcome
    ask = Turn(state, world).pending()
    actions = tuple(offer.action for offer in ask.offers) if ask else ()
    future, uses = zones["future"], tuple(action for action in actions if action.kind == "use")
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
        paths=() if state.scene else tuple(map(picture, state.dealt)),
        placed={card: place for place, card in state.placed.items()},
        last_turn=state.last_turn,
        present=chapter(reading) if reading else None,
        choices=_choices(world, state, actions) if reading else (),
        past=tuple(done[card] for card in reversed(zones["past"])),
        sheet=_sheet(world, state, uses),
        ending=ending_of(world, state),
        by_hand=Turn(state, world).by_hand,
        moves=tuple(offer.action for offer in moves(Turn(state, world))),
        alone=not world.cards,
        story=tuple(done[page] for page in sorted(done, key=lambda page: order.get(page, -1))),
        road=roads.get(world.decks.home(last_pack(world, state))) if known else None,
        roads=tuple(roads.values()),
        walked=len(zones["past"]),
        left=_left(state),
        arrived=state.arrived,
        wayside=_wayside(world, journal) if state.dealt and not state.scene else (),
        uses=uses,
        pilgrim=pilgrim_card(world, state.pilgrim) if state.pilgrim else None,
        one_life=state.one_life,
        day=state.day,
        ambience=ambience_of(world, state, journal) or "",
    )


def _wayside(world: World, journal: Sequence[PilgrimEvent]) -> tuple[Line, ...]:
    lines = []
    for event in reversed(journal):
        if isinstance(event, events.CardTurned):
            break
        if isinstance(event, events.WaysideTold | events.Remarked | events.Told):
            lines.append(wording.line(world, event))
    return tuple(line for line in reversed(lines) if line.card is None)


def _left(state: State) -> int:
    # The card still to be put off will come round again.
    returning = bool(state.dealt) and not state.last_turn and "put-off" not in state.placed
    return bool(state.dealt or state.zones["present"]) + paths_in(len(state.zones["future"]) + returning)


def _progress(state: State) -> str:
    walked, left = len(state.zones["past"]), _left(state)
    if state.outcome:
        return f"{state.outcome} after {counted(walked, 'path')}"
    return f"path {walked + 1} of {walked + left}" if left else "the end of the road"


def _choices(world: World, state: State, actions: tuple[Action, ...]) -> tuple[ChoiceView, ...]:
    step = state.agenda[0]
    if not (isinstance(step, Do) and isinstance(step.effect, Choose)):
        return tuple(ChoiceView(action.label, action.note, action) for action in actions)
    open_ones = {action.option: action for action in actions}
    shown = []
    for number, choice in enumerate(step.effect.choices, 1):
        action = open_ones.get(str(number))
        note = action.note if action else closed_by(world, state.sheet, choice)
        shown.append(ChoiceView(choice.label, note, action, choice.key(step.way)))
    return tuple(shown)


def _sheet(world: World, state: State, uses: tuple[Action, ...]) -> SheetView:
    sheet, open_cards = state.sheet, {*state.zones["past"], *state.zones["present"]}
    causes = {name: card for name, card in state.causes.items() if card in open_cards}

    def entries(names: Sequence[str]) -> tuple[SheetEntry, ...]:
        return tuple(
            replace(
                entry_of(world, name, count, causes.get(name)),
                uses=tuple(use for use in uses if use.option.rpartition(":")[0] == name),
            )
            for name, count in Counter(names).items()
            if name not in world.hidden
        )

    named = {"diseases": entries(sheet.diseases), "curses": entries(sheet.curses)}
    scars = tuple(
        Scar(name, world.name(name), world.count(sheet, name), limit, named.get(name, ()), causes.get(name))
        for name, limit in world.limits(sheet, state.named_drops).items()
    )
    rank = {category: place for place, category in enumerate(map(str, CATEGORIES))}
    gains = entries(sorted(sheet.things, key=lambda thing: rank.get(world.category(thing), 0)))
    coins = SheetEntry("coins", counted(sheet.coins, "coin"), "", sheet.coins, "coins", causes.get("coins"))
    counts = tuple(
        CountView(
            one.id,
            one.name,
            one.text,
            world.count(sheet, one.id),
            one.most,
            one.good,
            one.picture,
            one.symbol,
        )
        for one in world.contents.counts
    )
    return SheetView(scars, coins, gains, entries(sheet.deeds), counts, mended_by(Turn(state, world)))
