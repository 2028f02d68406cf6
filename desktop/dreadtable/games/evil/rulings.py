"""What only the Game Master may do: grant, reveal, end the story, and overrule."""

from collections.abc import Callable

from dreadtable.core.cards import key_of
from dreadtable.core.errors import Refused
from dreadtable.games.evil import checks, creation, piles
from dreadtable.games.evil.cards import GM_KINDS, HARM_KINDS, Draw
from dreadtable.games.evil.state import Bonus, Checking, Creation, Do, Looking, Revealed, Simple
from dreadtable.games.evil.story import Story
from dreadtable.views.evil import GM, MOST_INVESTIGATORS, kind_name
from dreadtable.views.table import Action


def rule(story: Story, action: Action) -> bool:
    """Carry out an action of the Game Master's. False if it is of no such kind."""
    ruling = _RULINGS.get(action.kind)
    if ruling:
        ruling(story, action)
    return ruling is not None


def pile_title(story: Story, pile: str) -> str:
    seat, _, own = pile.rpartition("/")
    return f"{story.name(seat)}’s {own}" if seat else f"the {pile.replace('-', ' ')}"


def _log(story: Story, text: str) -> None:
    story.say(f"Game Master’s ruling: {text}", "ruling")


def _seat(story: Story, action: Action) -> str:
    if action.option not in story.seats:
        raise Refused("There is no such investigator at the table.")
    return action.option


def _during_story(story: Story, what: str, *, between_checks: bool = False) -> None:
    if story.state.phase != "story":
        raise Refused(f"{what} only while the story is being told.")
    if between_checks and story.state.agenda:
        raise Refused(f"{what} between checks. Finish what is under way first.")


def _deck_at_rest(story: Story, seat: str) -> None:
    if story.looker == seat:
        raise Refused(f"{story.name(seat)} is looking at the top of that deck. Put those cards back first.")


def _declared(action: Action) -> None:
    if action.actor != GM:
        raise Refused("Only the Game Master declares the Twist or the end.")


def _harm(story: Story, action: Action) -> None:
    seat = _seat(story, action)
    if action.origin not in (f"{kind}-pile" for kind in HARM_KINDS):
        raise Refused("Harm is an Injury or a Shock.")
    _log(story, f"{story.name(seat)} is harmed.")
    ask = piles.harm(story, seat, action.origin.removesuffix("-pile"), None)
    if ask.offers:
        ask.offers[0].run()
    else:
        story.say(ask.nothing)


def _bless(story: Story, action: Action) -> None:
    if not story.pile("bless-pile"):
        raise Refused("No Bless is left to grant.")
    seat = _seat(story, action)
    _deck_at_rest(story, seat)
    _log(story, f"{story.name(seat)} is blessed.")
    piles.bless(story, seat)


def _movable(story: Story, pile: str) -> bool:
    seat = pile.rpartition("/")[0]
    return pile in story.state.zones and pile not in ("basic-moves", "draft") and seat in ("", *story.seats)


def _move(story: Story, action: Action) -> None:
    """`card`, or the top card of `origin`, goes to `target`; `option` may say `bottom`."""
    card = action.card or next(iter(story.state.zones.get(action.origin, ())), None)
    source, target = story.zone_of(card) if card else None, action.target
    if card is None or source is None:
        raise Refused("There is no card there to move.")
    if not _movable(story, source):
        raise Refused("Basic Moves stay where all can reach them, and a draft is settled by keeping cards.")
    if target == "supply":
        kind = story.card(card).kind
        target = creation.supply_of(story, kind)
    inner = target in ("look", "check-below") or target.endswith(("/active", "/spent", "/kept"))
    if inner or not _movable(story, target):
        raise Refused("A card cannot be put there.")
    if target == "check" and story.check is None:
        raise Refused("There is no check to put it in.")
    if target.endswith("-pile") and target != creation.supply_of(story, story.card(card).kind):
        raise Refused(f"{kind_name(story.card(card).kind)} cards have a pile of their own.")
    if target == "upgrade-row" and story.card(card).kind != "ability":
        raise Refused("Only an Ability can be an upgrade.")
    hidden = all(pile.endswith(("/deck", "-pile")) for pile in (source, target))
    # On top of a shared pile, a returned card would be the very next one dealt.
    bottom = action.option == "bottom" or target.endswith(("/tableau", "upgrade-row", "-pile"))
    story.move(card, target, bottom=bottom)
    route = f"from {pile_title(story, source)} to {pile_title(story, target)}"
    _log(story, f"{'a card' if hidden else story.title(card)} goes {route}.")
    if source == "upgrade-row" or target == "upgrade-pile":
        checks.refill_upgrades(story)
    if target == "check" and story.check and story.card(card).skull:
        checks.count_skulls(story, story.check)


def _draw(story: Story, action: Action) -> None:
    seat = _seat(story, action)
    _deck_at_rest(story, seat)
    _log(story, f"{story.name(seat)} draws a card.")
    story.push(Do(Draw(1), seat, seat))


def _shuffle(story: Story, action: Action) -> None:
    if not _movable(story, action.target):
        raise Refused("There is no such pile to shuffle.")
    story.shuffle(action.target)
    _log(story, f"{pile_title(story, action.target)} is shuffled.")


def _score(story: Story, action: Action) -> None:
    if story.check is None:
        raise Refused("There is no check whose score could change.")
    if not action.amount:
        raise Refused("Say by how much the score changes.")
    _log(story, "the score changes.")
    checks.add(story, story.check.seat, Bonus(action.amount, "Game Master"))


def _mark(story: Story, action: Action) -> None:
    _during_story(story, "The mark can be changed")
    seat = _seat(story, action)
    marked = not story.investigator(seat).marked_for_death
    story.change(seat, marked_for_death=marked)
    _log(story, f"{story.name(seat)} is {'' if marked else 'no longer '}marked for death.")


def _skip(story: Story, action: Action) -> None:
    if not story.state.agenda:
        raise Refused("Nothing is waiting to be skipped.")
    step = story.pop()
    if isinstance(step, Creation):
        raise Refused("An investigator needs their cards and a name.")
    if isinstance(step, Simple) and step.job == "death":
        raise Refused("Everyone who is marked meets their end. It may be told aloud.")
    _log(story, "the check is called off." if isinstance(step, Checking) else "a step is skipped.")
    if isinstance(step, Checking):
        checks.close(story)
    elif isinstance(step, Looking):
        story.stop_looking(step.seat)


def _join(story: Story, action: Action) -> None:
    _during_story(story, "A latecomer joins", between_checks=True)
    if len(story.seats) >= MOST_INVESTIGATORS:
        raise Refused(f"The table seats {MOST_INVESTIGATORS} investigators at most.")
    _log(story, "another investigator joins.")
    story.push(*creation.seat_investigator(story))


def _leave(story: Story, action: Action) -> None:
    _during_story(story, "An investigator leaves", between_checks=True)
    seat = _seat(story, action)
    if len(story.seats) == 1:
        raise Refused("The last investigator cannot leave. End the story instead.")
    _log(story, f"{story.name(seat)} leaves, and their cards go to the box.")
    story.move_all(story.owned(seat), "box")
    story.change(seat, left=True)
    story.set(earned=tuple(earned for earned in story.state.earned if earned.seat != seat))


def _reveal(story: Story, action: Action) -> None:
    """Copy the fact `option` of one of the Game Master's cards to the table, in the words of `text`."""
    card, fact, text = action.card, action.option, " ".join(action.text.split())
    if card is None or key_of(card) not in story.cards or story.card(card).kind not in GM_KINDS:
        raise Refused("Only the Game Master’s cards are revealed.")
    if not text:
        raise Refused("Write it down before you reveal it.")
    shown = {one.card: one.facts for one in story.state.revealed}
    if shown.get(card, {}).get(fact) == text:
        raise Refused("The table can see that already.")
    shown[card] = {**shown.get(card, {}), fact: text}
    story.set(revealed=tuple(Revealed(*pair) for pair in shown.items()))
    about = "" if fact in ("card", "name") else f"{kind_name(story.card(card).kind)}, {fact}: "
    story.say(f"Revealed. {about}{text}", "result")


def _conceal(story: Story, action: Action) -> None:
    revealed = story.state.revealed
    kept = tuple(
        one for place, one in enumerate(revealed) if action.card not in (one.card, f"revealed-{place}")
    )
    if kept == revealed:
        raise Refused("That card is not on the table.")
    story.set(revealed=kept)
    story.say("The Game Master takes a card back.")


def _twist(story: Story, action: Action) -> None:
    _declared(action)
    _during_story(story, "The Twist comes")
    if story.state.twist:
        raise Refused("The Twist has come already.")
    story.set(twist=True)
    story.say("The Twist: the Evil has one last trick.", "dire")


def _end(story: Story, action: Action) -> None:
    """`option` is `victory`, `hollow` (a victory that did not use the weakness) or `defeat`."""
    _declared(action)
    if story.state.outcome:
        raise Refused("The story has ended already.")
    if action.option not in VERDICTS:
        raise Refused(f"A story ends in “victory” or “defeat”, not “{action.option}”.")
    if story.looker:
        story.stop_looking(story.looker)
    while story.check:
        checks.close(story)
    for card in story.pile("draft"):
        story.move(card, creation.supply_of(story, story.card(card).kind))
    for seat in story.seats:
        for card in story.pile(f"{seat}/active"):
            story.release(seat, card)
    story.set(
        agenda=(
            *(Simple("death", seat) for seat in story.seats if story.investigator(seat).marked_for_death),
            *(Simple("epilogue", seat) for seat in story.seats),
        ),
        phase="ending",
        outcome="defeat" if action.option == "defeat" else "victory",
        hollow=action.option == "hollow",
        earned=(),
        cues=(),
        result="",
    )
    story.say(VERDICTS[action.option], "dire" if action.option == "defeat" else "result")


VERDICTS = {
    "victory": "Victory. The Evil is ended for good.",
    "hollow": "A hollow victory. Its weakness went unused, and it will be back.",
    "defeat": "Defeat. The Evil has what it wanted.",
}
_RULINGS: dict[str, Callable[[Story, Action], None]] = {
    "rule-harm": _harm,
    "rule-bless": _bless,
    "rule-move": _move,
    "rule-draw": _draw,
    "rule-shuffle": _shuffle,
    "rule-score": _score,
    "rule-mark": _mark,
    "rule-skip": _skip,
    "join": _join,
    "leave": _leave,
    "reveal": _reveal,
    "conceal": _conceal,
    "twist": _twist,
    "end": _end,
}
