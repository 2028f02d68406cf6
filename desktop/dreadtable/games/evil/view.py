"""What the table sees of a state. Each part is listed here; nothing is copied and then hidden."""

from itertools import takewhile

from dreadtable.core.cards import key_of
from dreadtable.games.evil import checks, drafting, reading
from dreadtable.games.evil.cards import KEYWORDS, Card
from dreadtable.games.evil.entries import entry_of
from dreadtable.games.evil.entries import written as written_parts
from dreadtable.games.evil.events import CheckBegan, Verdict
from dreadtable.games.evil.investigation.card_text import with_meaning
from dreadtable.games.evil.investigation.narrator import Narrator
from dreadtable.games.evil.investigation.view import case_view
from dreadtable.games.evil.rulings import movable
from dreadtable.games.evil.state import OWN_ZONES, SHARED_ZONES, Creation
from dreadtable.games.evil.story import Story
from dreadtable.games.evil.wording import heading, verdict_words, written_sum
from dreadtable.views.evil import (
    ASPECTS,
    GM_KINDS,
    CheckView,
    EarnedView,
    EntryView,
    EvilView,
    InvestigatorView,
    MoveView,
)
from dreadtable.views.sound import Ambience
from dreadtable.views.stage import AskedView, CountdownView, StageView
from dreadtable.views.table import (
    Action,
    CardView,
    Face,
    Passage,
    PileView,
    Prompt,
    counted,
    signed,
)

_STEPS = {"deal": 1, "draft": 2, "added": 3, "build": 3, "name": 6}
# Piles that hold cards only for a moment, and are not worth listing when empty.
_PASSING = {
    "kept": "drafted cards",
    "active": "cards in use",
    "spent": "cards set aside",
    "look": "Cards being looked at",
    "check-below": "The waiting check",
}
# A cache: a view has about sixty cards, and few change between moves.
_faces: dict[tuple[str, bool], tuple[Card, CardView]] = {}


def _printed_lore(written: Card) -> list[Passage]:
    """A scan's paragraphs before any keyword, each under its label if it has one, such as TWIST."""
    lines = takewhile(lambda line: not line.startswith(KEYWORDS), written.printed.splitlines())
    parts = (line.partition(": ") for line in lines if line.strip())
    return [
        Passage(label.upper(), text) if text and label.isalpha() else Passage("", label + colon + text)
        for label, colon, text in parts
    ]


def whole_card(card: str, written: Card, *, runs_itself: bool = False) -> CardView:
    read = written.printed_parts
    passages = _printed_lore(written) if "" in read else []
    for keyword, one in written.instructions.items():
        own = with_meaning(written, one) if runs_itself else one.printed
        passages.append(Passage(keyword, own if one.text else read.pop(keyword, own)))
    passages += [Passage(key, text) for key, text in read.items() if key and key not in written.instructions]
    lore = {
        "MOTIVATION": written.motivation,
        "IMPULSE": written.impulse,
        "EXAMPLES": " ".join(f"{example.rstrip('.')}." for example in written.examples),
        "TWIST": written.twist,
    }
    passages += [Passage(keyword, text) for keyword, text in lore.items() if text]
    if written.kind == "basic-move":
        passages = [Passage("", passage.text) for passage in passages if passage.text or not read]
    values = tuple((aspect, written.values[aspect]) for aspect in ASPECTS if written.values.get(aspect))
    face = Face(
        written.name,
        written.kind,
        tuple(passages),
        values,
        written.stop,
        written.skull,
        written.flavour,
        scanned=written.scanned and bool(written.picture),
        unread=written.unread and written.kind not in GM_KINDS,
    )
    return CardView(card, written.picture, face=face)


def entry_view(story: Story, card: str) -> EntryView:
    return EntryView(
        _shown(story, card), entry_of(story.card(card)), written_parts(story.cards[key_of(card)])
    )


def table_view(story: Story) -> EvilView:
    state = story.state
    asking = story.afresh()
    prompt, offers = asking.offers()
    actions = tuple(offer.action for offer in offers)
    offered, later = _offered(story, prompt, actions)
    earned = state.earned[-1] if state.earned else None
    verdict: Verdict | None = "hollow" if state.hollow else state.outcome
    return EvilView(
        phase=state.phase,
        creating=any(isinstance(step, Creation) for step in state.agenda),
        progress=_progress(story),
        prompt=prompt,
        actions=actions,
        investigators=tuple(_investigator(story, seat) for seat in story.seats),
        moves=tuple(_move(story, card) for card in story.basic_moves),
        check=_check(story),
        in_play=_shown(story, prompt.card) if prompt and prompt.card else None,
        offered=offered,
        still_to_draft=later,
        draft_changes=drafting.changes(story),
        upgrades=_open(story, "upgrade-row", "Upgrades"),
        supply=tuple(_closed(story, f"{kind}-pile", kind.title()) for kind in ("injury", "shock", "bless")),
        box=_open(story, "box", "Box"),
        known=tuple(story.known.values()),
        stage=_stage(story),
        result=state.result,
        earned=EarnedView(earned.seat, earned.left, story.title(earned.card)) if earned else None,
        cues=state.cues,
        twist=state.twist,
        outcome=state.outcome,
        verdict=verdict_words(story, verdict) if verdict else "",
        epilogues=tuple(
            _epilogue(story, seat) for seat in story.seats if story.investigator(seat).gave_epilogue
        ),
        reading=entry_view(story, prompt.card) if prompt and prompt.kind == "read" and prompt.card else None,
        by_hand=reading.by_hand(story),
        needs_reading=drafting.needs_reading(story),
        gm_alone=state.gm_alone,
        case=case_view(story) if isinstance(story, Narrator) else None,
        ambience=_ambience(story) or "",
    )


def every_pile(story: Story) -> tuple[PileView, ...]:
    """For the Game Master alone: the piles that a ruling may take from, face up."""
    own = [f"{seat}/{zone}" for seat in story.seats for zone in OWN_ZONES]
    piles = []
    for name in (*own, *SHARED_ZONES):
        seat, _, zone = name.rpartition("/")
        if movable(story, name) and (story.pile(name) or zone not in _PASSING):
            usual = zone if seat else zone.replace("-", " ").capitalize()
            owner = f"{story.name(seat)}’s " if seat else ""
            piles.append(_open(story, name, owner + _PASSING.get(zone, usual)))
    return tuple(piles)


def _shown(story: Story, card: str) -> CardView:
    key = card, story.runs_itself
    written, (drawn_from, view) = story.card(card), _faces.get(key, (None, None))
    if view is None or drawn_from is not written:
        view = whole_card(card, written, runs_itself=story.runs_itself)
        _faces[key] = written, view
    return view


def _open(story: Story, name: str, title: str, *more: str) -> PileView:
    cards = tuple(_shown(story, card) for pile in (name, *more) for card in story.pile(pile))
    return PileView(name, title, len(cards), cards)


def _closed(story: Story, name: str, title: str) -> PileView:
    return PileView(name, title, len(story.pile(name)), shuffles=story.state.shuffles.get(name, 0))


def _progress(story: Story) -> str:
    state = story.state
    step = next((step for step in state.agenda if isinstance(step, Creation)), None)
    if step:
        of = f" of {len(story.seats)}" if state.phase == "creation" else ""
        return f"Creating investigator {step.seat}{of} · step {_STEPS[step.stage]} of 7"
    if state.phase == "ending":
        return "Epilogue" if state.agenda else "The end"
    if state.gm_alone:
        return "With printed cards" + " · after the Twist" * state.twist
    made = sum(one.checks for one in state.investigators.values())
    return f"{'After the Twist' if state.twist else 'The story'} · {counted(made, 'check')}"


def _offered(
    story: Story, prompt: Prompt | None, actions: tuple[Action, ...]
) -> tuple[tuple[CardView, ...], tuple[CardView, ...]]:
    """The cards to choose from, and in a draft those whose turn is still to come."""
    cards: list[str] = []
    later: list[str] = []
    if prompt and prompt.kind == "draft":
        dealt = story.pile("draft")
        cards = [card for card in dealt if story.card(card).kind == story.card(dealt[0]).kind]
        later = [card for card in dealt if card not in cards]
    elif prompt and prompt.kind == "look":
        cards = list(story.pile("look"))
    elif prompt and prompt.kind in ("choose-card", "upgrade"):
        cards = [action.card for action in actions if action.card and action.card not in story.pile("check")]
    return tuple(_shown(story, card) for card in cards), tuple(_shown(story, card) for card in later)


def _investigator(story: Story, seat: str) -> InvestigatorView:
    one = story.investigator(seat)
    owned = [story.card(card) for card in story.owned(seat)]
    role = min((card for card in owned if card.kind == "role"), key=lambda card: card.name, default=None)
    waiting = [f"{signed(sum(bonus.amount for bonus in one.bonuses))}"] if one.bonuses else []
    waiting += [one.aspect.title()] if one.aspect else []
    last = [story.investigator(other).last_check for other in story.living] or [0]
    return InvestigatorView(
        seat=seat,
        name=story.name(seat),
        named=one.named,
        role=role.name if role else "",
        card=CardView(
            f"portrait-{seat}",
            role.picture,
            face=Face(
                story.name(seat),
                "investigator",
                flavour=role.name,
                scanned=role.scanned and bool(role.picture),
            ),
        )
        if role
        else None,
        picture=role.picture if role else "",
        injuries=sum(card.kind == "injury" for card in owned),
        shocks=sum(card.kind == "shock" for card in owned),
        skulls=sum(card.skull for card in owned),
        marked=one.marked_for_death,
        dead=one.dead,
        checks=one.checks,
        longest_wait=not one.dead and one.last_check == min(last) < max(last),
        next_check=", ".join(waiting),
        aspects=drafting.totals(story, seat),
        questions=one.questions,
        deck=_closed(story, f"{seat}/deck", "Deck"),
        tableau=_open(story, f"{seat}/tableau", "Tableau", f"{seat}/kept"),
        discard=_open(story, f"{seat}/discard", "Discard"),
        aside=_open(story, f"{seat}/active", "In use", f"{seat}/spent"),
        unread=sum(card.unread for card in owned),
    )


def _move(story: Story, card: str) -> MoveView:
    check = story.card(card).check
    return MoveView(_shown(story, card), check.aspect if check and check.aspect != "any" else None)


def _check(story: Story) -> CheckView | None:
    check = story.check
    if check is None:
        return None
    below = story.state.checks[0]
    return CheckView(
        seat=check.seat,
        heading=heading(story, CheckBegan(check.seat, check.card, check.aspect, check.helping)),
        source=_shown(story, check.card),
        aspect=check.aspect,
        cards=tuple(_shown(story, card) for card in story.drawn(check.seat)),
        ignored=check.ignored,
        sum=written_sum(story, checks.values(story, check), check.bonuses),
        score=checks.score(story, check),
        stops=checks.stops(story, check),
        skulls=checks.skulls(story, check),
        finished=checks.finished(story, check),
        tier=checks.tier(story, check),
        waiting=""
        if below is check
        else f"{story.name(below.seat)} waits at {signed(checks.score(story, below))}",
        could_help=tuple(_shown(story, card) for card in checks.could_help(story, check)),
    )


def _stage(story: Story) -> StageView:
    stage, known, shown = story.state.stage, story.known, story.state.countdown
    asked = stage.question
    return StageView(
        known.get(stage.place),
        tuple(known[one] for one in stage.people if one in known),
        known.get(stage.latest),
        AskedView(asked.seat, story.name(asked.seat), asked.text, asked.answer, asked.picked)
        if asked
        else None,
        CountdownView(shown.title, shown.reached, shown.total) if shown and not shown.hidden else None,
    )


def _ambience(story: Story) -> Ambience | None:
    stage, known = story.state.stage, story.known
    shown = (known[one].ambience for one in (stage.heard, stage.place) if one in known)
    usual = story.written.ambience if isinstance(story, Narrator) else stage.usual_ambience
    return next(filter(None, shown), usual)


def _epilogue(story: Story, seat: str) -> str:
    fate = " (dead)" if story.investigator(seat).dead else ""
    return f"{story.name(seat)}{fate}: {story.texts.get(f'{seat}/epilogue', '').strip() or 'told aloud.'}"
