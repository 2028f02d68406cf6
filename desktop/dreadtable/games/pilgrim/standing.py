"""What happens besides the cards: standing rules, and the scenes that they and the climax play."""

from dreadtable.core.play import Ask, Offer
from dreadtable.games.pilgrim import effects, events
from dreadtable.games.pilgrim.cards import script
from dreadtable.games.pilgrim.quill import Quill
from dreadtable.games.pilgrim.state import BeginScene, CheckRules, Do, EndScene, Finish, RunRule, Step
from dreadtable.views.pilgrim import PILGRIM
from dreadtable.views.table import Action


def tell_opening(play: Quill, card: str) -> None:
    page = play.world.encounter(card)
    if page.opening(number := play.world.opening(play.sheet, page)):
        play.emit(events.SceneTold(card, number))


def end_path(play: Quill) -> None:
    world, card = play.world, play.pile("present")[0]
    pack, encounter, scoped = world.pack_of(card), world.encounter(card), world.decks.scoped
    play.record(
        f"walked:{scoped(pack, encounter.id)}", *(f"met:{scoped(pack, one)}" for one in encounter.meets)
    )
    if not world.contents.rules:
        return
    walked = 1 + sum(world.pack_of(earlier) == pack for earlier in play.pile("past"))
    steps: list[Step] = [CheckRules()]
    for number, (owner, rule) in enumerate(world.decks.items("rules")):
        if rule.every and owner == pack and walked % rule.every == 0:
            steps.append(RunRule(number))
    play.push(*steps)


def holding(play: Quill) -> tuple[int, ...]:
    rules = enumerate(play.world.contents.rules)
    return tuple(n for n, rule in rules if rule.whenever and play.world.holds(play.sheet, rule.whenever))


def check_rules(play: Quill) -> None:
    """Run each rule whose `whenever` has become true."""
    before, now = play.state.holding, holding(play)
    if now != before and not play.state.arrived:
        play.set(holding=now)
        play.push(*(RunRule(number) for number in now if number not in before))


def run_rule(play: Quill, number: int) -> None:
    rule, key = play.world.contents.rules[number], f"scene-{number}"
    if not play.world.holds(play.sheet, rule.when):
        return
    if not rule.name:
        because = play.world.reasons(play.sheet, rule.whenever + rule.when)
        play.push(*(Do(effect, because=because) for effect in script(rule)), CheckRules())
    elif key not in play.state.due:
        play.set(due=(*play.state.due, key))


def begin_due(play: Quill, then: Step) -> bool:
    """Play the scenes that are waiting, if there are any, before this step."""
    if due := play.state.due:
        play.set(due=due[1:])
        play.push(BeginScene(due[0]), then)
    return bool(due)


def begin_climax(play: Quill) -> bool:
    """False if the last card's road has none."""
    world, past = play.world, play.pile("past")
    pack = world.pack_of(past[0]) if past else 0
    parts = [n for n, (owner, _) in enumerate(world.decks.items("climax")) if world.decks.reach(owner, pack)]
    if parts:
        play.set(arrived=True)
        play.spared = True
        if past and (last := world.encounter(past[0]).last):
            play.emit(events.WaysideTold(last))
        play.push(*(BeginScene(f"climax-{number}") for number in parts), Finish())
    return bool(parts)


def begin_scene(play: Quill, key: str) -> None:
    scene = play.world.scenes[key]
    # A rule's conditions were tested when it called for the scene.
    if play.state.arrived and not play.world.holds(play.sheet, scene.when):
        return
    page = f"{key}#{play.state.scenes + 1}"
    # The last card's closing sentence opens the climax.
    lead = play.events.pop() if play.events and isinstance(play.events[-1], events.WaysideTold) else None
    play.set(scene=page, scenes=play.state.scenes + 1)
    play.emit(events.SceneBegan(page))
    if isinstance(lead, events.WaysideTold):
        play.emit(events.Told(page, lead.text))
    tell_opening(play, page)
    play.push(*map(Do, script(scene)), *[CheckRules()] * bool(play.world.contents.rules), EndScene())


def end_scene(play: Quill) -> Ask:
    def go_on() -> None:
        if doom := play.any_limit():
            play.push(doom, EndScene())
        else:
            play.set(scene=None)

    page = play.state.scene or ""
    label = "Go on" if play.state.arrived else "Back to the road"
    prompt = effects.prompt(play, "continue", "Read, and go on.")
    return Ask(prompt, [Offer(Action("continue", PILGRIM, label, page), go_on)])
