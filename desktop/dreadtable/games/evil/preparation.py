"""The Game Master's own cards and props: a state apart, with its own undo, which the table never sees."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import Annotated, cast, get_args

from msgspec import Meta

from dreadtable.core.cards import copies_of, key_of, misplaced
from dreadtable.core.chance import Chance
from dreadtable.core.errors import Refused
from dreadtable.core.play import Play, TableState
from dreadtable.games.evil.cards import Card
from dreadtable.games.evil.events import CastChanged, EvilEvent, SecretCountdownMoved
from dreadtable.games.evil.mystery import MAX_PARTS, Mystery
from dreadtable.games.evil.script import Item, ItemKind, Script, script_of, slot_of
from dreadtable.views.evil import GM_KINDS, Kind, kind_name
from dreadtable.views.sound import MAX_SOUNDS
from dreadtable.views.table import Action

KINDS_OF_ACTION = ("mystery", "blank", "draw", "redraw", "add", "dismiss", "reorder", "secret-countdown")
# Keeps the Game Master's shuffles apart from the players', which start from the same seed.
_COUNTER = 1 << 40
_OWN = "own-"
_CLUES_IN_VERSION_1 = 3
_WORDS_OF_A_CARD = (
    "name",
    "want",
    "weakness",
    "twist",
    "reason",
    "picture",
    "ambience",
    "sound",
    "weakness-sound",
    "twist-sound",
)


class Cast(TableState, frozen=True, kw_only=True):
    agenda: tuple[()] = ()
    # Its words stand wherever the Game Master has typed none.
    mystery: str = ""
    # None until the Game Master changes them: they are then the mystery's.
    items: tuple[Item, ...] | None = None
    # How many steps of the countdown have been reached in secret.
    reached: Annotated[int, Meta(ge=0)] = 0
    # Each of the mystery's cards that has been redrawn, with the card that plays its part.
    recast: tuple[tuple[str, str], ...] = ()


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
        self._scripts = {"": Script()}
        for mystery in mysteries:
            self.offer(mystery)

    def offer(self, mystery: Mystery) -> str:
        """Gives its key. Two packs may use the same id."""
        key = f"{mystery.id}.{len(self.mysteries) + 1}" if mystery.id in self.mysteries else mystery.id
        self.mysteries[key] = mystery
        return key

    def card(self, card: str) -> Card:
        return self.cards[key_of(card)]

    def _every(self, kind: str) -> list[str]:
        return [
            one
            for key, card in self.cards.items()
            if card.kind == kind
            for one in copies_of(key, card.copies)
        ]

    def script(self, mystery: str) -> Script:
        if mystery not in self._scripts:
            self._scripts[mystery] = script_of(mystery, self.mysteries[mystery], self._copy_of)
        return self._scripts[mystery]

    def _copy_of(self, kind: Kind, card_id: str) -> str:
        card = next((one for one in self._every(kind) if self.card(one).id == card_id), None)
        if card is None:
            raise Refused(f"That mystery’s {kind_name(kind)} is not among these cards.")
        return card

    def running(self, state: Cast) -> str:
        """Without its Evil, a mystery is another story."""
        script = self.script(state.mystery)
        items = script.items if state.items is None else state.items
        evil = dict(state.recast).get(script.evil, script.evil)
        return state.mystery if evil in (*state.zones["cast"], *(one.id for one in items)) else ""

    def words(self, state: Cast) -> Mapping[str, str]:
        """The mystery's words by slot. Those of a redrawn card go to the card that plays its part."""
        script, recast = self.script(state.mystery), dict(state.recast)
        if not recast:
            return script.words
        moved = {
            slot_of(old, key): slot_of(new, key) for old, new in recast.items() for key in _WORDS_OF_A_CARD
        }
        words = {slot: text for slot, text in script.words.items() if slot not in moved}
        words |= {new: script.words[old] for old, new in moved.items() if old in script.words}
        for slot, text in words.items():
            if slot.endswith("/cast"):
                words[slot] = " ".join(recast.get(one, one) for one in text.split())
        return words

    def items(self, state: Cast) -> tuple[Item, ...]:
        if state.items is not None:
            return state.items
        typed_on_evils = (
            Item(f"{card}/clue-{number}", "clue")
            for card in state.zones["cast"]
            for number in range(1, _CLUES_IN_VERSION_1 + 1)
            if self.texts.get(slot_of(card, f"clue-{number}"), "").strip()
        )
        return tuple(dict.fromkeys((*self.script(self.running(state)).items, *typed_on_evils)))

    def start(self, seed: int) -> Cast:
        zones = {f"{kind}-pile": tuple(self._every(kind)) for kind in GM_KINDS}
        dealing = _Dealing(Cast(zones=zones | {"cast": ()}, chance=Chance(seed, _COUNTER)))
        for pile in zones:
            dealing.shuffle(pile)
            dealing.move_all(dealing.pile(pile)[:1], "cast", bottom=True)
        return dealing.state

    def apply(self, state: Cast, action: Action) -> tuple[Cast, list[EvilEvent]]:
        """`option` is the kind to `draw` or `add`, or the card that a `redraw` wants."""
        dealing = _Dealing(state)
        sounds = [one for one in self.items(state) if one.kind == "sound"]
        parts = len(self.items(state)) - len(sounds) + len(state.zones["cast"])
        match action.kind:
            case "mystery":
                self._stage(dealing, action.option)
            case "blank":
                self._put_away(dealing)
                own = (one for one in sounds if one.id.startswith(_OWN))
                dealing.set(mystery="", items=(self._new_item(state, "evil"), *own), reached=0, recast=())
            case "add" if action.option == "sound" and len(sounds) >= MAX_SOUNDS:
                raise Refused(f"A mystery can have {MAX_SOUNDS} sounds. Remove one first.")
            case "draw" | "add" if action.option != "sound" and parts >= MAX_PARTS:
                raise Refused(f"A mystery can have {MAX_PARTS} parts, and this one is full.")
            case "draw":
                dealing.move(self._next(dealing, action.option), "cast", bottom=True)
            case "add":
                dealing.set(items=(*self.items(state), self._new_item(state, action.option)))
            case "redraw":
                self._redraw(dealing, action)
            case "dismiss":
                self._dismiss(dealing, action.card)
            case "reorder":
                self._reorder(dealing, action)
            case "secret-countdown" if action.amount >= 0:
                dealing.set(reached=action.amount)
                dealing.emit(SecretCountdownMoved(action.amount, audience="gm"))
            case _:
                raise Refused("That card is not in the story.")
        was, now = state.zones["cast"], dealing.pile("cast")
        if was != now:
            joined, left = (
                tuple(one for one in some if one not in rest) for some, rest in ((now, was), (was, now))
            )
            dealing.emit(CastChanged(joined, left, audience="gm"))
        return dealing.state, dealing.events

    def _put_away(self, dealing: _Dealing) -> None:
        for card in dealing.pile("cast"):
            dealing.move(card, f"{self.card(card).kind}-pile", bottom=True)

    def _stage(self, dealing: _Dealing, mystery: str) -> None:
        if mystery not in self.mysteries:
            raise Refused("There is no such mystery in these packs.")
        script = self.script(mystery)
        # What the Game Master has written stays. A blank that they never filled in need not.
        own = [
            one for one in self.items(dealing.state) if one.id.startswith(_OWN) and self._typed_for(one.id)
        ]
        self._put_away(dealing)
        dealing.move_all(script.cards, "cast", bottom=True)
        dealing.set(mystery=mystery, items=(*script.items, *own) if own else None, reached=0, recast=())

    def _typed_for(self, owner: str) -> bool:
        return any(text.strip() for slot, text in self.texts.items() if f"{slot}/".startswith(f"gm/{owner}/"))

    def _new_item(self, state: Cast, kind: str) -> Item:
        if kind not in get_args(ItemKind):
            raise Refused(f"A plot has nothing of the kind “{kind}”.")
        taken = {one.id for one in self.items(state)}
        # The words of one that was removed stay in their slots, for an undo.
        ids = (f"{_OWN}{number}" for number in count(1))
        return Item(
            next(one for one in ids if one not in taken and not self._typed_for(one)), cast(ItemKind, kind)
        )

    def _redraw(self, dealing: _Dealing, action: Action) -> None:
        card, order = action.card, dealing.pile("cast")
        if card is None or card not in order:
            raise Refused("That card is not in the story.")
        kind = self.card(card).kind
        other = action.option or self._next(dealing, kind)
        if other not in dealing.pile(f"{kind}-pile"):
            raise Refused(f"That card is not in the {kind_name(kind)} pile.")
        if self.running(dealing.state):
            # Its clues are filed under its Evil's card, and must not be found again under the new one.
            dealing.set(items=self.items(dealing.state))
        dealing.move(other, "cast")
        dealing.move(card, f"{kind}-pile", bottom=True)
        dealing.lay("cast", (other if one == card else one for one in order))
        recast = dict(dealing.state.recast)
        for part in self.script(dealing.state.mystery).cards:
            if recast.get(part, part) == card:
                dealing.set(recast=tuple((recast | {part: other}).items()))

    def _dismiss(self, dealing: _Dealing, member: str | None) -> None:
        items = self.items(dealing.state)
        kinds: dict[str, str] = {card: self.card(card).kind for card in dealing.pile("cast")}
        kinds |= {one.id: one.kind for one in items}
        if member is None or member not in kinds:
            raise Refused("That card is not in the story.")
        if kinds[member] == "evil" and [*kinds.values()].count("evil") == 1:
            raise Refused("A story needs its Evil. Add another first, or redraw it.")
        if member in dealing.pile("cast"):
            dealing.move(member, f"{kinds[member]}-pile", bottom=True)
        else:
            dealing.set(items=tuple(one for one in items if one.id != member))

    def _reorder(self, dealing: _Dealing, action: Action) -> None:
        items = [*self.items(dealing.state)]
        item = next((one for one in items if one.id == action.card), None)
        alike = [one for one in items if item and one.kind == item.kind]
        if (
            item is None
            or not action.amount
            or not 0 <= (place := alike.index(item) + action.amount) < len(alike)
        ):
            raise Refused("It cannot move any further.")
        to = items.index(alike[place])
        items.remove(item)
        items.insert(to, item)
        dealing.set(items=tuple(items))

    def _next(self, dealing: _Dealing, kind: str) -> str:
        if not dealing.state.zones.get(f"{kind}-pile"):
            raise Refused(f"No {kind_name(kind)} card is left to draw.")
        return dealing.pile(f"{kind}-pile")[0]

    def carried_over(self, old: str, new: str) -> dict[str, str]:
        """The slots to write when one card takes another's place, so that what was typed for it stays."""
        prefix, carried = f"gm/{old}/", {}
        for slot, text in self.texts.items():
            if slot.startswith(prefix) and text.strip():
                carried[f"gm/{new}/{slot.removeprefix(prefix)}"] = text
            elif slot.endswith("/cast") and old in text.split():
                carried[slot] = f"{text} {new}"
        return carried

    def faults(self, state: Cast) -> list[str]:
        if set(state.zones) != {"cast", *(f"{kind}-pile" for kind in GM_KINDS)}:
            return ["the Game Master’s piles are wrong"]
        if state.mystery and state.mystery not in self.mysteries:
            return ["its mystery is not among its cards"]
        if state.items and len({one.id for one in state.items}) < len(state.items):
            return ["two parts of its plot have the same id"]
        return misplaced(state.zones, (card for kind in GM_KINDS for card in self._every(kind)))
