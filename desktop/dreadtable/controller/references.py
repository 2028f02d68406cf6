"""Checks that what a saved game refers to exists, which each game builds on. They raise ValueError."""

from collections.abc import Callable, Container, Iterable
from typing import TypeVar

from dreadtable.core.cards import key_of

T = TypeVar("T")


def check_words(words: Callable[[T], object], events: Iterable[T]) -> None:
    try:
        for event in events:
            words(event)
    except KeyError as error:
        raise ValueError(f"its journal names a card that is not in the game, “{error.args[0]}”") from error


def check_view(view: Callable[[], object]) -> None:
    try:
        view()
    except Exception as error:
        raise ValueError(f"its table cannot be laid out ({error!r})") from error


def check_known(names: Iterable[str | None], known: Container[str], what: str) -> None:
    for name in names:
        if name is not None and name not in known:
            raise ValueError(f"it names {what} that is not in the game, “{name}”")


def check_cards(cards: Iterable[str | None], keys: Container[str]) -> None:
    check_known((key_of(card) or card for card in cards if card is not None), keys, "a card")
