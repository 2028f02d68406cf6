"""What only the Game Master may do: grant, reveal, end the story, and overrule."""

from collections.abc import Callable

from msgspec.structs import replace

from dreadtable.core.errors import Refused
from dreadtable.games.evil import checks, creation, events, piles, reading, reveals
from dreadtable.games.evil.cards import HARM_KINDS, Draw
from dreadtable.games.evil.events import Ruled
from dreadtable.games.evil.state import Bonus, Checking, Creation, Do, Looking, Reading, Simple, State
from dreadtable.games.evil.story import Story
from dreadtable.games.evil.wording import VERDICTS
from dreadtable.views.evil import GM, MAX_INVESTIGATORS, kind_name
from dreadtable.views.table import Action


def rule(story: Story, action: Action) -> bool:
    """Carry out an action of the Game Master's. False if it is of no such kind."""
    ruling = _RULINGS.get(action.kind)
    if ruling and story.state.gm_alone and action.kind not in _WITHOUT_CARDS:
        raise Refused("The players have the printed cards. Do that at the real table.")
    if story.runs_itself and action.kind in _FOR_A_GAME_MASTER:
        raise Refused("This mystery runs itself, and does that when its time comes.")
    if ruling:
        before = story.state
        ruling(story, action)
        if action.kind in _TELLING and not (story.runs_itself or story.state.agenda):
            _leave_result_behind(story, before)
    return ruling is not None


def _leave_result_behind(story: Story, before: State) -> None:
    """The last result goes when the story moves on. Picks wait for their answers until the scene changes."""
    stage, countdown = story.state.stage, story.state.countdown
    if countdown != before.countdown and countdown and countdown.hidden:
        return
    latest = story.known.get(stage.latest) if stage.latest != before.stage.latest else None
    if stage.place != before.stage.place or (latest and latest.kind == "scene"):
        story.set(earned=())
    if not story.state.earned:
        story.set(result="", cues=())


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
    story.emit(Ruled("harm", seat))
    ask = piles.harm(story, seat, action.origin.removesuffix("-pile"), None)
    if ask.offers:
        ask.offers[0].run()
    else:
        story.emit(events.NoEffect("no-harm-cards", seat))


def _bless(story: Story, action: Action) -> None:
    if not story.pile("bless-pile"):
        raise Refused("No Bless is left to grant.")
    seat = _seat(story, action)
    _deck_at_rest(story, seat)
    story.emit(Ruled("bless", seat))
    piles.bless(story, seat)


def movable(story: Story, pile: str) -> bool:
    seat = pile.rpartition("/")[0]
    return pile in story.state.zones and pile not in ("basic-moves", "draft") and seat in ("", *story.seats)


def _move(story: Story, action: Action) -> None:
    """`card`, or the top card of `origin`, goes to `target`; `option` may say `bottom`."""
    card = action.card or next(iter(story.state.zones.get(action.origin, ())), None)
    source, target = story.zone_of(card) if card else None, action.target
    if card is None or source is None:
        raise Refused("There is no card there to move.")
    if not movable(story, source):
        raise Refused("Basic Moves stay where all can reach them, and a draft is settled by keeping cards.")
    if target == "supply":
        kind = story.card(card).kind
        target = creation.supply_of(story, kind)
    inner = target in ("look", "check-below") or target.endswith(("/active", "/spent", "/kept"))
    if inner or not movable(story, target):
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
    story.emit(events.RuledMove(None if hidden else card, source, target))
    if source == "upgrade-row" or target == "upgrade-pile":
        checks.refill_upgrades(story)
    if target == "check" and story.check and story.card(card).skull:
        checks.count_skulls(story, story.check)


def _draw(story: Story, action: Action) -> None:
    seat = _seat(story, action)
    _deck_at_rest(story, seat)
    story.emit(Ruled("draw", seat))
    story.push(Do(Draw(1), seat, seat))


def _shuffle(story: Story, action: Action) -> None:
    if not movable(story, action.target):
        raise Refused("There is no such pile to shuffle.")
    story.shuffle(action.target)
    story.emit(events.RuledShuffle(action.target))


def _score(story: Story, action: Action) -> None:
    if story.check is None:
        raise Refused("There is no check whose score could change.")
    if not action.amount:
        raise Refused("Say by how much the score changes.")
    story.emit(Ruled("score", story.check.seat))
    checks.add(story, story.check.seat, Bonus(action.amount, "Game Master", giver=GM))


def _mark(story: Story, action: Action) -> None:
    _during_story(story, "The mark can be changed")
    seat = _seat(story, action)
    if story.investigator(seat).dead:
        raise Refused(f"{story.name(seat)} is dead. Undo would bring them back.")
    marked = not story.investigator(seat).marked_for_death
    story.change(seat, marked_for_death=marked)
    story.emit(Ruled("mark" if marked else "unmark", seat))


def _skip(story: Story, action: Action) -> None:
    if not story.state.agenda:
        raise Refused("Nothing is waiting to be skipped.")
    step = story.pop()
    if isinstance(step, Creation):
        raise Refused("An investigator needs their cards and a name.")
    if isinstance(step, Simple) and step.job == "death":
        raise Refused("Everyone who is marked meets their end. It may be told aloud.")
    if isinstance(step, Reading):
        reading.enter(story, step.card, "")
        story.push(step)
        return
    story.emit(Ruled("call-off" if isinstance(step, Checking) else "skip"))
    if isinstance(step, Checking):
        checks.close(story)
    elif isinstance(step, Looking):
        story.stop_looking(step.seat)


def _join(story: Story, action: Action) -> None:
    _during_story(story, "A latecomer joins", between_checks=True)
    if len(story.seats) >= MAX_INVESTIGATORS:
        raise Refused(f"The table seats {MAX_INVESTIGATORS} investigators at most.")
    story.set(result="", cues=())
    story.emit(Ruled("join"))
    story.push(*creation.seat_investigator(story))


def _leave(story: Story, action: Action) -> None:
    _during_story(story, "An investigator leaves", between_checks=True)
    seat = _seat(story, action)
    if len(story.seats) == 1 or (story.runs_itself and story.living == [seat]):
        raise Refused("The last investigator cannot leave. End the story instead.")
    story.emit(Ruled("leave" if story.state.gm_alone else "leave-with-cards", seat))
    story.move_all(story.owned(seat), "box")
    story.change(seat, left=True)
    story.set(earned=tuple(earned for earned in story.state.earned if earned.seat != seat))


def _rename(story: Story, action: Action) -> None:
    """The new name is typed text, and is in its slot by now."""
    seat = _seat(story, action)
    if action.slot != f"{seat}/name" or not action.text.strip():
        raise Refused("Write the new name first.")
    if not story.investigator(seat).named:
        raise Refused("That investigator is still being made, and chooses a name at the end.")
    story.emit(events.Renamed(seat, story.name(seat)))


def _call_check(story: Story, action: Action) -> None:
    """The investigator `option` makes the Basic Move `card`."""
    seat = _seat(story, action)
    _during_story(story, "A check is called")
    if seat not in story.living:
        raise Refused(f"{story.name(seat)} is dead.")
    if action.card is None or action.card not in story.basic_moves:
        raise Refused("Call for one of the Basic Moves.")
    story.emit(events.CheckCalled(seat, action.card))
    move = Action("help" if story.card(action.card).help else "move", seat, card=action.card)
    if not story.take(move, story.offers()[1]):
        raise Refused("A check is called between checks. Finish what is under way first.")


def _die(story: Story, action: Action) -> None:
    seat = _seat(story, action)
    _during_story(story, "An investigator dies", between_checks=True)
    if seat not in story.living or not story.investigator(seat).marked_for_death:
        raise Refused("Only a living investigator who is marked for death can meet their end.")
    story.set(earned=tuple(earned for earned in story.state.earned if earned.seat != seat))
    story.set(result="", cues=())
    if story.runs_itself and not story.living[1:]:
        raise Refused("Somebody must see this through. The last of you dies at the end.")
    story.push(Simple("death", seat))


def _draw_with_care(story: Story, action: Action) -> None:
    if not any(
        offer.action.same_as(replace(action, kind="draw-all")) for offer in story.afresh().offers()[1]
    ):
        raise Refused("There is no check of theirs to draw for.")
    checks.draw_with_care(story, first=True)


def _twist(story: Story, action: Action) -> None:
    """With `card` and `text`, the words of that Evil's Twist go on the stage too."""
    _declared(action)
    _during_story(story, "The Twist comes")
    if story.state.twist:
        raise Refused("The Twist has come already.")
    story.set(twist=True)
    story.emit(events.TwistCame())
    if action.card:
        reveals.reveal(story, replace(action, option="twist"))


def end(story: Story, action: Action) -> None:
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
            *(Simple("death", seat) for seat in story.living if story.investigator(seat).marked_for_death),
            *(Simple("epilogue", seat) for seat in story.seats),
        ),
        phase="ending",
        outcome="defeat" if action.option == "defeat" else "victory",
        hollow=action.option == "hollow",
        earned=(),
        cues=(),
        result="",
    )
    story.emit(events.StoryEnded(action.option))


_TELLING = ("show", "stage", "unmask", "countdown", "twist")
_FOR_A_GAME_MASTER = ("twist", "call-check", "reveal", "show", "unmask", "conceal", "countdown")
_WITHOUT_CARDS = (
    "rule-mark", "rule-skip", "join", "leave", "rename", "reveal", "show-picture", "conceal", "twist", "end",
    "show", "unmask", "stage", "unstage", "show-hook", "countdown", "die",
)  # fmt: skip
_RULINGS: dict[str, Callable[[Story, Action], None]] = {
    "rule-harm": _harm,
    "rule-bless": _bless,
    "rule-move": _move,
    "rule-draw": _draw,
    "rule-shuffle": _shuffle,
    "rule-score": _score,
    "rule-mark": _mark,
    "rule-skip": _skip,
    "correct": reading.correct,
    "by-hand": reading.do_by_hand,
    "join": _join,
    "leave": _leave,
    "rename": _rename,
    "call-check": _call_check,
    "reveal": reveals.reveal,
    "show-picture": reveals.show_picture,
    "conceal": reveals.conceal,
    "show": reveals.show,
    "unmask": reveals.unmask,
    "stage": reveals.bring_forward,
    "unstage": reveals.send_off,
    "show-hook": reveals.show_hook,
    "countdown": reveals.show_countdown,
    "die": _die,
    "draw-with-care": _draw_with_care,
    "twist": _twist,
    "end": end,
}
