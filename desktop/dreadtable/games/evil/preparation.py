"""The Game Master's own cards: a state apart, with its own undo, which the table never sees."""

from collections.abc import Mapping

from dreadtable.core.cards import copies_of, key_of, misplaced
from dreadtable.core.chance import Chance
from dreadtable.core.errors import Refused
from dreadtable.core.play import Play, Table
from dreadtable.games.evil.cards import GM_KINDS, Card
from dreadtable.games.evil.view import whole_card
from dreadtable.views.evil import GM, CastMember, Fact, GmView, kind_name
from dreadtable.views.table import Action, Line

# Keeps the Game Master's shuffles apart from the players', which start from the same seed.
_COUNTER = 1 << 40
_FACTS = {
    "evil": {"name": "Name", "want": "What it wants", "weakness": "Weakness", "twist": "Twist"},
    "minion": {"name": "Name", "reason": "Why they serve it"},
    "bystander": {"name": "Name", "reason": "Why they help"},
    "location": {"name": "Name", "reason": "Why it matters"},
}


class Cast(Table, frozen=True, kw_only=True):
    agenda: tuple[()] = ()


class _Dealing(Play[Cast, None]):
    def perform(self, step: None) -> None:
        """Preparation has no agenda."""

    def culprit(self, step: None) -> str:
        return "the Game Master"


class Preparation:
    def __init__(self, cards: Mapping[str, Card], texts: Mapping[str, str]) -> None:
        self.cards = cards
        self.texts = texts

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

    def apply(self, cast: Cast, action: Action) -> tuple[Cast, list[Line]]:
        """`draw` adds one of the kind `option`; `redraw` swaps `card` for the next, or for `option`."""
        dealing = _Dealing(cast)
        if action.kind == "draw":
            dealing.move(self._next(dealing, action.option), "cast", bottom=True)
            return dealing.state, []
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
        return dealing.state, []

    def _next(self, dealing: _Dealing, kind: str) -> str:
        if not dealing.state.zones.get(f"{kind}-pile"):
            raise Refused(f"No {kind_name(kind)} card is left to draw.")
        return dealing.pile(f"{kind}-pile")[0]

    def faults(self, cast: Cast) -> list[str]:
        if set(cast.zones) != {"cast", *(f"{kind}-pile" for kind in GM_KINDS)}:
            return ["the Game Master’s piles are wrong"]
        return misplaced(cast.zones, (card for kind in GM_KINDS for card in self._every(kind)))

    def view(self, cast: Cast) -> GmView:
        piles = {
            str(kind): tuple(
                whole_card(card, self._card(card))
                for card in sorted(cast.zones[f"{kind}-pile"], key=lambda card: self._card(card).name)
            )
            for kind in GM_KINDS
        }
        return GmView(tuple(map(self._member, cast.zones["cast"])), piles)

    def _member(self, card: str) -> CastMember:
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
            text = self.texts.get(slot, "")
            reveal = Action("reveal", GM, "Reveal", card, key, text=text)
            secret = key in ("weakness", "twist")
            facts.append(Fact(key, name, slot, text, tuple(filter(None, suggested[key])), secret, reveal))
        reveal = Action("reveal", GM, "Reveal", card, "card", text=facts[0].text.strip() or written.name)
        return CastMember(whole_card(card, written), written.kind, tuple(facts), reveal)
