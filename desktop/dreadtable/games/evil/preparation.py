"""The Game Master's own cards: a state apart, with its own undo, which the table never sees."""

from collections.abc import Mapping, Sequence

from dreadtable.core.cards import copies_of, key_of, misplaced
from dreadtable.core.chance import Chance
from dreadtable.core.errors import Refused
from dreadtable.core.play import Play, TableState
from dreadtable.games.evil.cards import CLUES, Card, Mystery
from dreadtable.games.evil.events import CastChanged, EvilEvent
from dreadtable.games.evil.state import Revealed
from dreadtable.games.evil.view import whole_card
from dreadtable.views.evil import COLD_OPEN, GM, GM_KINDS, CastMember, Fact, GmView, MysteryView, kind_name
from dreadtable.views.table import Action

# Keeps the Game Master's shuffles apart from the players', which start from the same seed.
_COUNTER = 1 << 40
_FACTS = {
    "evil": {"name": "Name", "want": "What it wants", "weakness": "Weakness", "twist": "Twist"}
    | {f"clue-{number}": f"Clue {number}" for number in range(1, CLUES + 1)},
    "minion": {"name": "Name", "reason": "Why they serve it"},
    "bystander": {"name": "Name", "reason": "Why they help"},
    "location": {"name": "Name", "reason": "Why it matters"},
}


class Cast(TableState, frozen=True, kw_only=True):
    agenda: tuple[()] = ()
    # Its words stand wherever the Game Master has typed none.
    mystery: str = ""


class _Dealing(Play[Cast, None, EvilEvent]):
    def perform(self, step: None) -> None:
        """Preparation has no agenda."""

    def culprit(self, step: None) -> str:
        return "the Game Master"


class Preparation:
    def __init__(
        self, cards: Mapping[str, Card], texts: Mapping[str, str], mysteries: Sequence[Mystery] = ()
    ) -> None:
        self.cards = cards
        self.texts = texts
        self.mysteries: dict[str, Mystery] = {}
        for number, mystery in enumerate(mysteries, 1):
            # Two packs may use the same id.
            self.mysteries[f"{mystery.id}.{number}" if mystery.id in self.mysteries else mystery.id] = mystery

    def _card(self, card: str) -> Card:
        return self.cards[key_of(card)]

    def _every(self, kind: str) -> list[str]:
        return [
            one
            for key, card in self.cards.items()
            if card.kind == kind
            for one in copies_of(key, card.copies)
        ]

    def start(self, seed: int) -> Cast:
        zones = {f"{kind}-pile": tuple(self._every(kind)) for kind in GM_KINDS}
        dealing = _Dealing(Cast(zones=zones | {"cast": ()}, chance=Chance(seed, _COUNTER)))
        for pile in zones:
            dealing.shuffle(pile)
            dealing.move_all(dealing.pile(pile)[:1], "cast", bottom=True)
        return dealing.state

    def apply(self, cast: Cast, action: Action) -> tuple[Cast, list[EvilEvent]]:
        after = self._changed(cast, action)
        was, now = cast.zones["cast"], after.zones["cast"]
        joined, left = (
            tuple(one for one in now if one not in was),
            tuple(one for one in was if one not in now),
        )
        return after, [CastChanged(joined, left, audience="gm")]

    def _changed(self, cast: Cast, action: Action) -> Cast:
        """`draw` adds one of the kind `option`; `redraw` swaps `card` for the next, or for `option`."""
        dealing = _Dealing(cast)
        if action.kind == "mystery":
            self._stage(dealing, action.option)
            return dealing.state
        if action.kind == "draw":
            dealing.move(self._next(dealing, action.option), "cast", bottom=True)
            return dealing.state
        card = action.card
        if card is None or card not in dealing.pile("cast") or action.kind not in ("redraw", "dismiss"):
            raise Refused("That card is not in the story.")
        kind, order = self._card(card).kind, dealing.pile("cast")
        if action.kind == "redraw":
            other = action.option or self._next(dealing, kind)
            if other not in dealing.pile(f"{kind}-pile"):
                raise Refused(f"That card is not in the {kind_name(kind)} pile.")
            dealing.move(other, "cast")
            dealing.move(card, f"{kind}-pile", bottom=True)
            dealing.lay("cast", (other if one == card else one for one in order))
        elif kind == "evil" and sum(self._card(one).kind == kind for one in order) == 1:
            raise Refused("A story needs its Evil. Redraw it instead.")
        else:
            dealing.move(card, f"{kind}-pile", bottom=True)
        return dealing.state

    def _stage(self, dealing: _Dealing, mystery: str) -> None:
        if mystery not in self.mysteries:
            raise Refused("There is no such mystery in these packs.")
        for card in dealing.pile("cast"):
            dealing.move(card, f"{self._card(card).kind}-pile", bottom=True)
        dealing.move_all(self._script(mystery), "cast", bottom=True)
        dealing.set(mystery=mystery)

    def _script(self, mystery: str) -> dict[str, dict[str, str]]:
        """The facts that a mystery gives each of its cards, the Evil first."""
        parts = self.mysteries[mystery].parts if mystery else []
        script = {}
        for kind, part in parts:
            card = next((one for one in self._every(kind) if self._card(one).id == part.card), None)
            if card is None:
                raise Refused(f"That mystery’s {kind_name(kind)} is not among these cards.")
            script[card] = part.facts
        return script

    def _next(self, dealing: _Dealing, kind: str) -> str:
        if not dealing.state.zones.get(f"{kind}-pile"):
            raise Refused(f"No {kind_name(kind)} card is left to draw.")
        return dealing.pile(f"{kind}-pile")[0]

    def faults(self, cast: Cast) -> list[str]:
        if set(cast.zones) != {"cast", *(f"{kind}-pile" for kind in GM_KINDS)}:
            return ["the Game Master’s piles are wrong"]
        if cast.mystery and cast.mystery not in self.mysteries:
            return ["its mystery is not among its cards"]
        return misplaced(cast.zones, (card for kind in GM_KINDS for card in self._every(kind)))

    def view(self, cast: Cast, revealed: Sequence[Revealed]) -> GmView:
        piles = {
            str(kind): tuple(
                whole_card(card, self._card(card))
                for card in sorted(cast.zones[f"{kind}-pile"], key=lambda card: self._card(card).name)
            )
            for kind in GM_KINDS
        }
        script, members = self._script(cast.mystery), cast.zones["cast"]
        shown = {one.card: one.facts for one in revealed}
        # Without its Evil, it is another story.
        running = cast.mystery if next(iter(script), None) in members else ""
        return GmView(
            cast=tuple(self._member(card, script.get(card, {}), shown.get(card, {})) for card in members),
            piles=piles,
            mysteries=tuple(MysteryView(key, one.title, one.pitch) for key, one in self.mysteries.items()),
            mystery=running,
            cold_open=self._text(COLD_OPEN, self.mysteries[running].cold_open if running else ""),
        )

    def _text(self, slot: str, default: str) -> str:
        typed = self.texts.get(slot, "")
        return typed if typed.strip() else default or typed

    def _member(self, card: str, script: Mapping[str, str], shown: Mapping[str, str]) -> CastMember:
        written = self._card(card)
        suggested = {
            "name": written.names,
            "want": (written.motivation,),
            "weakness": written.weaknesses,
            "twist": (written.twist,),
            "reason": (written.impulse,),
        }
        facts = []
        for key, name in _FACTS[written.kind].items():
            slot = f"gm/{card}/{key}"
            text = self._text(slot, script.get(key, ""))
            facts.append(
                Fact(
                    key=key,
                    name=name,
                    slot=slot,
                    text=text,
                    suggestions=tuple(filter(None, suggested.get(key, ()))),
                    # A clue gives the weakness away.
                    secret=key.startswith(("weakness", "twist", "clue")),
                    reveal=Action("reveal", GM, "Reveal", card, key, text=text),
                    revealed=key in shown,
                    conceal=Action("conceal", GM, "Take back", card, key),
                )
            )
        return CastMember(
            card=whole_card(card, written),
            kind=written.kind,
            facts=tuple(facts),
            reveal=Action("reveal", GM, "Reveal", card, "card", text=facts[0].text.strip() or written.name),
            revealed="card" in shown,
            conceal=Action("conceal", GM, "Take back", card),
            show_scan=Action("show-picture", GM, "Show the whole printed card", option=written.picture)
            if written.scanned and written.picture
            else None,
        )
