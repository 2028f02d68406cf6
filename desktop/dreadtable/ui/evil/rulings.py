"""Menus of the Game Master's public rulings. They hold no secret, so either window may show them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from dreadtable.ui.widgets.basic import add_actions, add_entry, no_mnemonic
from dreadtable.ui.widgets.dialogs import confirm
from dreadtable.views.evil import GM, EvilView, InvestigatorView
from dreadtable.views.table import Action

Play = Callable[[Action], object]
JOIN = Action("join", GM, "Seat a latecomer")
TWIST = Action("twist", GM, "Declare the Twist")
ENDINGS = (
    Action("end", GM, "Victory, by its weakness", option="victory"),
    Action("end", GM, "A hollow victory", option="hollow"),
    Action("end", GM, "Defeat", option="defeat"),
)


def grants(one: InvestigatorView) -> list[Action]:
    return [
        Action("rule-harm", GM, "Give an Injury", option=one.seat, origin="injury-pile"),
        Action("rule-harm", GM, "Give a Shock", option=one.seat, origin="shock-pile"),
        Action("rule-bless", GM, "Grant a Bless", option=one.seat),
    ]


def marking(one: InvestigatorView) -> Action:
    return Action("rule-mark", GM, "Lift the mark" if one.marked else "Mark for death", option=one.seat)


def leaving(one: InvestigatorView) -> Action:
    return Action("leave", GM, "Leave the table", option=one.seat)


def standing(one: InvestigatorView) -> list[Action]:
    """The rulings that need no cards."""
    return [leaving(one)] if one.dead else [marking(one), leaving(one)]


def ask_about_death(parent: QWidget, one: InvestigatorView, play: Play) -> None:
    text = f"{one.name} will make no more moves, and still has an epilogue. Undo takes it back."
    confirm(parent, "Is this the end?", text, "Tell how it happens", partial(play, one.die))


def offer_death(menu: QMenu, one: InvestigatorView, parent: QWidget, play: Play) -> None:
    if one.marked and not one.dead:
        add_entry(menu, "Meet their end…", partial(ask_about_death, parent, one, play))


def shuffling(pile: str, label: str) -> Action:
    return Action("rule-shuffle", GM, label, target=pile)


def drawing(one: InvestigatorView) -> Action:
    return Action("rule-draw", GM, "Draw a card", option=one.seat)


def concealing(card: str | None) -> Action:
    return Action("conceal", GM, "Take a card back", card)


def calls(one: InvestigatorView, view: EvilView) -> list[Action]:
    return [Action("call-check", GM, move.card.spoken, move.card.id, one.seat) for move in view.moves]


def move_ruling(
    card: str | None, origin: str, target: str, label: str = "Move a card", option: str = ""
) -> Action:
    return Action("rule-move", GM, label, card, option, origin=origin, target=target)


def investigator_rulings(menu: QMenu, one: InvestigatorView, view: EvilView, play: Play) -> None:
    if not (one.dead or view.case):
        add_actions(menu.addMenu("Call a check"), play, *calls(one, view))
    add_actions(
        menu,
        play,
        *grants(one),
        drawing(one),
        shuffling(one.deck.name, "Shuffle the deck"),
        *(action for action in standing(one) if not (view.case and action.kind == "leave")),
    )


def card_rulings(menu: QMenu, card: str | None, origin: str, view: EvilView, play: Play) -> None:
    """Send a card, or the top card of `origin`, to any pile."""

    def offer(within: QMenu, *places: tuple[str, str, str]) -> None:
        add_actions(
            within,
            play,
            *(move_ruling(card, origin, target, label, option) for label, target, option in places),
        )

    moves = menu.addMenu("Overrule: move it" if view.case else "Game Master: move it")
    for one in view.investigators:
        offer(
            moves.addMenu(no_mnemonic(f"To {one.name}")),
            ("To the top of the deck", one.deck.name, ""),
            ("To the bottom of the deck", one.deck.name, "bottom"),
            ("To the tableau", one.tableau.name, ""),
            ("To the discard", one.discard.name, ""),
        )
    if view.check:
        offer(moves, ("Into the check", "check", ""))
    offer(
        moves,
        ("To the upgrade row", "upgrade-row", ""),
        ("Back to its pile", "supply", ""),
        ("To the box", "box", ""),
    )


def table_rulings(menu: QMenu, view: EvilView, play: Play) -> None:
    for one in view.investigators:
        investigator_rulings(menu.addMenu(no_mnemonic(one.name)), one, view, play)
    if view.check:
        add_actions(
            menu,
            play,
            *(Action("rule-score", GM, f"Score {text}", amount=by) for text, by in (("+1", 1), ("−1", -1))),
        )
    # A mystery that runs itself brings its own Twist and ending.
    if not view.case:
        story_rulings(menu, view, play)


def rulings_without_cards(menu: QMenu, view: EvilView, play: Play) -> None:
    for one in view.investigators:
        add_actions(
            menu.addMenu(no_mnemonic(one.name)),
            play,
            *standing(one),
            *[one.die] * (one.marked and not one.dead),
        )
    story_rulings(menu, view, play)


def story_rulings(menu: QMenu, view: EvilView, play: Play) -> None:
    if view.prompt:
        add_actions(menu, play, Action("rule-skip", GM, "Skip this step"))
    add_actions(menu, play, JOIN)
    if view.outcome is None:
        add_actions(menu, play, *([] if view.twist else [TWIST]))
        add_actions(menu.addMenu("End the story"), play, *ENDINGS)
