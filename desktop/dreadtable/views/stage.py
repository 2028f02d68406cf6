"""The story as the table knows it: what has been revealed, what is on the stage, and the countdown."""

from typing import Literal

from msgspec import Struct

from dreadtable.views.sound import Ambience
from dreadtable.views.table import Action, CardView, Face, Passage

KnownKind = Literal["place", "person", "clue", "handout", "scene"]


class Known(Struct, frozen=True):
    """Something that the Game Master has put forward. Its id is lasting, and says nothing of what it is."""

    id: str
    kind: KnownKind
    title: str
    text: str = ""
    picture: str = ""
    # A few words to go above the title: where a clue was found, "Weakness", or whom a fact is about.
    label: str = ""
    # Once a card is unmasked: its real kind, such as "minion", and its stock title.
    unmasked_as: str = ""
    stock_title: str = ""
    ambience: Ambience | None = None

    @property
    def name(self) -> str:
        """Never empty."""
        return self.title or self.label or f"A {self.kind}"

    @property
    def card(self) -> CardView:
        if self.kind == "handout" and self.picture and not self.text:
            return CardView(self.id, self.picture, self.name)
        passages = (Passage(self.label.upper() if self.title else "", self.text),) if self.text else ()
        face = Face(self.name, self.unmasked_as or self.kind, passages, flavour=self.stock_title)
        return CardView(self.id, self.picture, face=face)

    @property
    def bring_forward(self) -> Action:
        """Back on to the stage. Anyone may."""
        return Action("stage", "gm", "Look at it again", self.id)

    @property
    def send_off(self) -> Action:
        """Off the stage. The table still knows of it."""
        return Action("unstage", "gm", "Clear it from the stage", self.id)

    @property
    def take_back(self) -> Action:
        return Action("conceal", "gm", "Take back", self.id)


class AskedView(Struct, frozen=True):
    """A question or benefit that an investigator picked; or one that they were asked, with their answer."""

    seat: str
    who: str
    text: str
    answer: str = ""
    picked: bool = True


class CountdownView(Struct, frozen=True):
    """`reached` names the steps that have come. The rest are only a count."""

    title: str
    reached: tuple[str, ...]
    total: int


class StageView(Struct, frozen=True):
    place: Known | None = None
    people: tuple[Known, ...] = ()
    # The scene, clue or handout that was put forward last.
    latest: Known | None = None
    question: AskedView | None = None
    countdown: CountdownView | None = None


class MomentView(Struct, frozen=True):
    """Something that has just happened, and that the table should stop and look at."""

    kind: Literal["harm", "upgrade", "mark", "death", "twist", "unmask", "countdown", "ending", "news"]
    title: str
    words: str = ""
    card: CardView | None = None
    # Who is marked, or has died.
    seat: str = ""
