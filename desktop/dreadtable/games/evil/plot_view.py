"""What the Game Master sees of the plot, with the action that puts each part of it before the table."""

from msgspec import convert, json
from msgspec.structs import replace

from dreadtable.games.evil.cards import Card
from dreadtable.games.evil.known import known_id
from dreadtable.games.evil.preparation import Cast, Preparation
from dreadtable.games.evil.reveals import Showing
from dreadtable.games.evil.script import COUNTDOWN, MYSTERY, OPENING, slot_of
from dreadtable.games.evil.state import ShownCountdown
from dreadtable.games.evil.table import Table
from dreadtable.games.evil.view import whole_card
from dreadtable.views.evil import GM, GM_KINDS, kind_name
from dreadtable.views.plot import (
    NOTHING,
    TEAM,
    CastMember,
    Countdown,
    Fact,
    Field,
    GmView,
    Hook,
    MysteryView,
    OwnSound,
    Prop,
    PropKind,
)
from dreadtable.views.sound import ambience_named
from dreadtable.views.table import DRAWN_TO_EVIL, Action

_FACTS = {
    "evil": {"name": "Name", "want": "What it wants", "weakness": "Weakness", "twist": "Twist"},
    "minion": {"name": "Name", "reason": "Why they serve it"},
    "bystander": {"name": "Name", "reason": "Why they help"},
    "location": {"name": "Name", "reason": "Why it matters"},
}


def plot_view(preparation: Preparation, cast: Cast, table: Table) -> GmView:
    return _Plot(preparation, cast, table).view()


def _flat(text: str) -> str:
    return " ".join(text.split())


def _action(kind: str, label: str, carried: object, card: str | None = None) -> Action:
    """The table's Undo menu shows the label, so it must name nothing."""
    return Action(kind, GM, label, card, text=json.encode(carried).decode())


class _Plot:
    def __init__(self, preparation: Preparation, cast: Cast, table: Table) -> None:
        self._preparation, self._cast, self._table = preparation, cast, table
        self._running, self._items = preparation.running(cast), preparation.items(cast)
        self._words = preparation.words(cast)
        self._revealed = {one.card: one for one in table.state.revealed}
        stage = table.state.stage
        self._on_stage = {stage.place, stage.latest, *stage.people}
        self._members = {card: preparation.card(card) for card in cast.zones["cast"]}
        for item in self._items:
            if item.kind in GM_KINDS:
                blank = {"id": "own", "name": f"Blank {kind_name(item.kind)}", "kind": item.kind}
                self._members[item.id] = convert(blank | {"picture": f"{DRAWN_TO_EVIL}/{item.kind}"}, Card)

    def view(self) -> GmView:
        preparation, table = self._preparation, self._table
        piles = {
            str(kind): tuple(
                whole_card(card, preparation.card(card))
                for card in sorted(
                    self._cast.zones[f"{kind}-pile"], key=lambda card: preparation.card(card).name
                )
            )
            for kind in GM_KINDS
        }
        hooks = (
            Hook(
                seat,
                one.text,
                table.texts.get(one.slot, ""),
                Action("show-hook", GM, "Show", option=one.slot),
            )
            for seat in table.seats
            for one in table.investigator(seat).questions
        )
        return GmView(
            cast=tuple(map(self._member, self._members)),
            piles=piles,
            mysteries=tuple(
                MysteryView(key, one.title, one.pitch) for key, one in preparation.mysteries.items()
            ),
            mystery=self._running,
            title=self._field(MYSTERY, "title"),
            pitch=self._field(MYSTERY, "pitch"),
            ambience=self._field(MYSTERY, "ambience"),
            opening=self._prop(OPENING, "scene"),
            scenes=self._props("scene"),
            clues=self._props("clue"),
            handouts=self._props("handout"),
            countdown=self._countdown(),
            hooks=tuple(hooks),
            team=table.texts.get(TEAM, "").strip(),
            sounds=tuple(
                OwnSound(one, number, *(self._field(one, key) for key in ("called", "file", "loop")))
                for number, one in enumerate((item.id for item in self._items if item.kind == "sound"), 1)
            ),
        )

    def _field(self, owner: str, key: str) -> Field:
        slot = slot_of(owner, key)
        typed = self._table.texts.get(slot, "")
        # The parts of a mystery keep its words for as long as they stay. These three go with its Evil.
        lapsed = not self._running and owner in (MYSTERY, OPENING, COUNTDOWN)
        written = "" if lapsed else self._words.get(slot, "")
        return Field(slot, "" if typed == NOTHING else typed if typed.strip() else written or typed)

    def _face(self, member: str) -> Showing:
        kind = self._members[member].kind
        name = _flat(self._field(member, "name").text) or ("A place" if kind == "location" else "A stranger")
        picture = self._field(member, "picture").text
        face = convert({"id": member, "kind": kind, "title": name, "picture": picture}, Showing)
        if kind != "location":
            return face
        chosen = ambience_named(self._field(member, "ambience").text)
        return replace(face, ambience=chosen or self._members[member].ambience)

    def _show(self, showing: Showing) -> Action:
        usual = ambience_named(self._field(MYSTERY, "ambience").text)
        return _action("show", "Show", replace(showing, usual_ambience=usual), showing.id)

    def _member(self, member: str) -> CastMember:
        written, revealed = self._members[member], self._revealed.get(member)
        shown = revealed.facts if revealed else {}
        suggested = {
            "name": written.names,
            "want": (written.motivation,),
            "weakness": written.weaknesses,
            "twist": (written.twist,),
            "reason": (written.impulse,),
        }
        facts = []
        for key, name in _FACTS[written.kind].items():
            field = self._field(member, key)
            facts.append(
                Fact(
                    key=key,
                    name=name,
                    slot=field.slot,
                    text=field.text,
                    suggestions=tuple(filter(None, suggested[key])),
                    secret=key in ("weakness", "twist"),
                    reveal=Action("reveal", GM, "Reveal", member, key, text=field.text),
                    revealed=key in shown,
                    conceal=Action("conceal", GM, "Take back", member, key),
                    on_stage=known_id(member, key) in self._on_stage,
                    send_off=Action("unstage", GM, "Clear it from the stage", known_id(member, key)),
                    sound=self._field(member, f"{key}-sound"),
                )
            )
        picture = self._field(member, "picture")
        portrayed = replace(written, picture=picture.text, scanned=False) if picture.text else written
        scan = Action("show-picture", GM, "Show the whole printed card", option=written.picture)
        masked = revealed is not None and revealed.masked and "card" in shown
        return CastMember(
            card=whole_card(member, portrayed),
            kind=written.kind,
            facts=tuple(facts),
            reveal=self._show(self._face(member)),
            revealed="card" in shown,
            conceal=Action("conceal", GM, "Take back", member),
            show_scan=scan if written.scanned and written.picture else None,
            picture=picture,
            own=member not in self._cast.zones["cast"],
            on_stage=known_id(member) in self._on_stage,
            send_off=Action("unstage", GM, "Clear it from the stage", known_id(member)),
            unmask=Action("unmask", GM, "Unmask", member) if masked else None,
            ambience=self._field(member, "ambience"),
            card_ambience=written.ambience,
            sound=self._field(member, "sound"),
        )

    def _props(self, kind: PropKind) -> tuple[Prop, ...]:
        return tuple(self._prop(item.id, kind) for item in self._items if item.kind == kind)

    def _prop(self, owner: str, kind: PropKind) -> Prop:
        title, text, picture, where, cast, note, ambience = (
            self._field(owner, key)
            for key in ("title", "text", "picture", "where", "cast", "note", "ambience")
        )
        if owner == OPENING and not title.text:
            title = replace(title, text=self._field(MYSTERY, "title").text)
        members = [one for one in dict.fromkeys(cast.text.split()) if one in self._members]
        showing = Showing(
            owner,
            "scene" if kind == "step" else kind,
            _flat(title.text),
            text.text.strip(),
            picture.text,
            _flat(where.text),
            tuple(map(self._face, members)),
            ambience_named(ambience.text),
        )
        known = known_id(owner)
        return Prop(
            id=owner,
            kind=kind,
            title=title,
            text=text,
            picture=picture,
            where=where,
            cast=replace(cast, text=" ".join(members)),
            note=note,
            ambience=ambience,
            sound=self._field(owner, "sound"),
            show=self._show(showing),
            revealed=known in self._table.known,
            on_stage=known in self._on_stage,
            send_off=Action("unstage", GM, "Clear it from the stage", known),
            conceal=Action("conceal", GM, "Take back", known),
        )

    def _countdown(self) -> Countdown:
        title, starts_public = self._field(COUNTDOWN, "title"), self._field(COUNTDOWN, "public")
        steps, shown = self._props("step"), self._table.state.countdown
        public = not shown.hidden if shown else starts_public.text == "yes"
        # What the table has seen cannot be taken back in secret.
        seen = len(shown.reached) if shown else 0
        reached = min(len(steps), seen if shown and public else max(seen, self._cast.reached))

        def in_public(count: int, label: str) -> Action:
            names = tuple(_flat(step.title.text) or f"Step {at}" for at, step in enumerate(steps[:count], 1))
            return _action(
                "countdown", label, ShownCountdown(_flat(title.text) or "The countdown", names, len(steps))
            )

        def move(count: int, label: str) -> Action:
            return in_public(count, label) if public else Action("secret-countdown", GM, label, amount=count)

        hidden = replace(shown, hidden=True) if shown else ShownCountdown("", (), 0, hidden=True)
        return Countdown(
            title=title,
            starts_public=starts_public,
            steps=steps,
            reached=reached,
            public=public,
            advance=move(reached + 1, "Advance the countdown") if reached < len(steps) else None,
            go_back=move(reached - 1, "Turn the countdown back")
            if reached > (0 if public else seen)
            else None,
            switch=_action("countdown", "Hide the countdown", hidden)
            if public
            else in_public(reached, "Show the countdown"),
        )
