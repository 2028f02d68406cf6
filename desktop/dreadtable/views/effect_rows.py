"""A card's effects as rows that can be chosen from lists, for an owner who writes no YAML."""

from msgspec import Struct, field

from dreadtable.views.evil import ASPECTS


class Row(Struct, frozen=True):
    """`verb` and the keys of `values` are those of a pack. `when` is a result of the check in a row above."""

    verb: str
    values: dict[str, str | int] = field(default_factory=dict)
    who: str = ""
    when: str = ""


class Blank(Struct, frozen=True):
    """One of `options`, by its words; or a number in `span`; or, with neither, text."""

    key: str
    name: str
    default: str | int
    options: dict[str, str] = field(default_factory=dict)
    span: tuple[int, int] | None = None
    # The pack's own cards are among the options.
    cards: bool = False


class Phrase(Struct, frozen=True):
    words: str
    blanks: tuple[Blank, ...] = ()


class InstructionRows(Struct, frozen=True):
    keyword: str
    # What the card says, if that is known.
    text: str
    # None if its effects are more than rows can show.
    rows: tuple[Row, ...] | None
    # The rows come from its words, and are not saved yet.
    suggested: bool = False


class EffectsView(Struct, frozen=True):
    instructions: tuple[InstructionRows, ...]
    # The names of the cards that an effect can ask for, by id.
    cards: dict[str, str]


WHO = {"": "You", "may": "You may", "ally": "An ally", "anyone": "Anyone you choose", "everyone": "Everyone"}
WHEN = {
    "check": {"": "Then", "full": "If full", "partial": "If partial", "failure": "If failed"},
    "compare": {"": "Then", "highest": "If highest", "lowest": "If lowest"},
}
_GROUPS = {
    "any": "any card", "base": "a Base card", "ability": "an Ability", "gear": "gear", "power": "a power",
    "role": "a Role", "trait": "a Trait", "background": "a Background", "harm": "an Injury or Shock",
    "injury": "an Injury", "shock": "a Shock", "bless": "a Bless", "stop": "a Stop", "skull": "a Skull",
}  # fmt: skip
_FOUND = Blank("which", "Which card", "any", _GROUPS, cards=True)
_WHICH = Blank("which", "Which card", "any", {**_GROUPS, "this": "this card"}, cards=True)
_WHICH_OR_TOP = Blank("which", "Which card", "any", {**_WHICH.options, "top": "the top card"}, cards=True)
_PILES = {"discard": "from the discard", "deck": "from the deck", "tableau": "from the tableau"}
_PLACES = {
    "top": "to the top of the deck", "bottom": "to the bottom", "deck": "shuffled into the deck",
    "discard": "to the discard", "tableau": "to the tableau",
}  # fmt: skip
_LOOKS = {
    "keep": "and leave them", "reorder": "and reorder them", "sift": "and discard any",
    "bottom": "and put any at the bottom", "all-bottom": "and put them at the bottom",
}  # fmt: skip
_COUNT = Blank("count", "How many", 1, span=(1, 20))
_AMOUNT = Blank("amount", "How much", 1, span=(-20, 20))
_ASPECT = Blank("aspect", "Aspect", "any", {"any": "any aspect"} | {one: one.title() for one in ASPECTS})
_HARM = Blank(
    "kind",
    "Which harm",
    "either",
    {"either": "an Injury or Shock", "injury": "an Injury", "shock": "a Shock"},
)
_TEXT = Blank("text", "Words", "")
_PER = Blank("per", "For each", "", {"": "once"} | {key: f"per {key}" for key in _GROUPS if key != "any"})

PHRASES = {
    "remove": Phrase(
        "Remove", (_WHICH_OR_TOP, Blank("from", "From", "anywhere", {"anywhere": "from anywhere"} | _PILES))
    ),
    "draw": Phrase("Draw", (_COUNT,)),
    "draw-until": Phrase(
        "Draw until",
        (
            _FOUND,
            Blank(
                "others",
                "The others",
                "draw",
                {"draw": "keeping the others", "discard": "discarding the others"},
            ),
        ),
    ),
    "look": Phrase("Look at the top", (_COUNT, Blank("then", "And then", "keep", _LOOKS))),
    "move": Phrase(
        "Move", (_WHICH_OR_TOP, Blank("from", "From", "discard", _PILES), Blank("to", "To", "top", _PLACES))
    ),
    "reshuffle": Phrase("Shuffle the discard in"),
    "swap": Phrase("Swap discards’ top cards"),
    "boost": Phrase("Add to this check", (_AMOUNT, _PER)),
    "boost-next": Phrase("Add to the next check", (_AMOUNT,)),
    "aspect": Phrase("Check instead with", (_ASPECT,)),
    "ignore": Phrase("Ignore in the check", (_WHICH,)),
    "discard": Phrase("Discard from the check", (_WHICH,)),
    "lend": Phrase("Lend the top card to a check"),
    "harm": Phrase("Suffer", (_HARM,)),
    "heal": Phrase("Heal", (_HARM,)),
    "double-harm": Phrase(
        "Suffer double harm", (Blank("when", "When", "next", {"next": "next time", "always": "from now on"}),)
    ),
    "bless": Phrase("Gain a Bless"),
    "check": Phrase(
        "Make a check",
        (
            _ASPECT,
            Blank("full-at", "Full from", 2, span=(-20, 20)),
            Blank("partial-at", "Partial from", 0, span=(-20, 20)),
        ),
    ),
    "compare": Phrase("All check and compare", (_ASPECT,)),
    "ask": Phrase("Answer", (_TEXT,)),
    "story": Phrase("Tell the table", (_TEXT,)),
    "manual": Phrase("Do by hand", (_TEXT,)),
}


def row_of(verb: str, who: str = "", when: str = "", **values: str | int) -> Row:
    """With every other blank at its default. `from_` stands for `from`."""
    given = {key.rstrip("_"): value for key, value in values.items()}
    return Row(verb, {one.key: given.get(one.key, one.default) for one in PHRASES[verb].blanks}, who, when)
