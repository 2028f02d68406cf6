"""The plot, which only the Game Master may see. All its words are typed text, kept under slots."""

from typing import Literal

from msgspec import Struct

from dreadtable.views.evil import GM_KINDS
from dreadtable.views.sound import OUR_SOUNDS, Ambience
from dreadtable.views.table import Action, CardView

PropKind = Literal["scene", "clue", "handout", "step"]
COLD_OPEN, TEAM, GM_NOTES = "gm/cold-open", "gm/team", "gm/notes"
# An empty slot falls back to the mystery's words. This in a slot says "nothing" instead.
NOTHING = "-"


class Field(Struct, frozen=True):
    """`text` is what was typed under `slot`, or else the mystery's own words."""

    slot: str
    text: str


class Fact(Struct, frozen=True):
    """One thing the Game Master decides about a card, typed under `slot`."""

    key: str
    name: str
    slot: str
    text: str
    suggestions: tuple[str, ...]
    secret: bool
    reveal: Action
    revealed: bool
    conceal: Action
    on_stage: bool
    send_off: Action
    # For a secret: its cue, as on a prop.
    sound: Field


class CastMember(Struct, frozen=True):
    """A drawn card, or with `own`, a blank one that the Game Master has added. The first fact is its name."""

    card: CardView
    kind: str
    facts: tuple[Fact, ...]
    # Puts it on the stage, with only its name and picture.
    reveal: Action
    # Whether the card itself shows. `conceal` takes back its facts with it.
    revealed: bool
    conceal: Action
    # A scan holds the card's secrets, so `reveal` leaves it out. This shows it.
    show_scan: Action | None
    # Its id in the picture store, or that of a bundled picture.
    picture: Field
    own: bool
    on_stage: bool
    send_off: Action
    # Shows its kind and stock title. None until it is revealed, and once it is unmasked.
    unmask: Action | None
    # For a location. Left empty, it is its card's, if that has one.
    ambience: Field
    card_ambience: Ambience | None
    # Its cue, as on a prop.
    sound: Field

    @property
    def name(self) -> str:
        return " ".join(self.facts[0].text.split()) or self.card.spoken


class Prop(Struct, frozen=True):
    """A scene to read aloud, a clue, a handout, or a step of the countdown."""

    id: str
    kind: PropKind
    title: Field
    # Shown to the table, except for a step.
    text: Field
    picture: Field
    # Where a clue is found, in words.
    where: Field
    # The ids of the cast members that a scene puts on the stage with it, with spaces between.
    cast: Field
    # Only ever for the Game Master.
    note: Field
    # For a scene: one of the ambiences, by name.
    ambience: Field
    # Its cue: what plays when it is shown. The name of one of our sounds, or the id of an `OwnSound`.
    sound: Field
    show: Action
    revealed: bool
    on_stage: bool
    send_off: Action
    conceal: Action

    @property
    def name(self) -> str:
        return " ".join((self.title.text or self.where.text).split()) or f"Untitled {self.kind}"


class Countdown(Struct, frozen=True):
    title: Field
    # "yes" if the table is to see it from its first step.
    starts_public: Field
    steps: tuple[Prop, ...]
    reached: int
    public: bool
    advance: Action | None
    go_back: Action | None
    # Shows it to the table, or hides it.
    switch: Action


class OwnSound(Struct, frozen=True):
    """A file of the Game Master's, on their soundboard."""

    id: str
    number: int
    title: Field
    # Its id in the store.
    file: Field
    # "yes" if it loops.
    loop: Field

    @property
    def loops(self) -> bool:
        return self.loop.text == "yes"

    @property
    def name(self) -> str:
        return self.called(veiled=False)

    def called(self, *, veiled: bool) -> str:
        """Its name may give the plot away."""
        return ("" if veiled else " ".join(self.title.text.split())) or f"Sound {self.number}"


class Hook(Struct, frozen=True):
    """A question that an investigator was asked, and their answer."""

    seat: str
    question: str
    answer: str
    show: Action

    @property
    def send_off(self) -> Action:
        return Action("unstage", "gm", "Clear it from the stage", option="question")


class MysteryView(Struct, frozen=True):
    id: str
    title: str
    pitch: str


class GmView(Struct, frozen=True):
    """Give any of its actions to the controller's `direct`, which knows whose history it belongs to."""

    cast: tuple[CastMember, ...]
    # What is left to choose from, by kind and in order of name.
    piles: dict[str, tuple[CardView, ...]]
    mysteries: tuple[MysteryView, ...]
    # The id of the one being run, if any.
    mystery: str
    title: Field
    pitch: Field
    # Heard wherever no place or scene has one of its own.
    ambience: Field
    # A scene like any other, but always there, and first.
    opening: Prop
    scenes: tuple[Prop, ...]
    clues: tuple[Prop, ...]
    handouts: tuple[Prop, ...]
    countdown: Countdown
    hooks: tuple[Hook, ...]
    # How the investigators met.
    team: str = ""
    sounds: tuple[OwnSound, ...] = ()

    def own_sound(self, name: str) -> OwnSound | None:
        return next((one for one in self.sounds if one.id == name), None)

    def sound_title(self, name: str, *, veiled: bool = False) -> str:
        """Empty unless it is one of ours, or is on the soundboard."""
        return own.called(veiled=veiled) if (own := self.own_sound(name)) else OUR_SOUNDS.get(name, "")

    @property
    def cold_open(self) -> str:
        return self.opening.text.text


def adding(kind: str) -> Action:
    """A blank cast member of one of the Game Master's four kinds, or a blank prop or sound."""
    return Action("add", "gm", f"Add a blank {kind.capitalize() if kind in GM_KINDS else kind}", option=kind)


def removing(item: str) -> Action:
    return Action("dismiss", "gm", "Remove it from the plot", item)


def reordering(item: str, by: int) -> Action:
    """Among the props of its kind."""
    return Action("reorder", "gm", "Move it up" if by < 0 else "Move it down", item, amount=by)


def starting_blank() -> Action:
    """Puts away the whole plot, and leaves one blank Evil."""
    return Action("blank", "gm", "Start a mystery of your own")
