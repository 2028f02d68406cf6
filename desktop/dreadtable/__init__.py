"""Dreadtable's public interface. Everything not named here is internal."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dreadtable.controller.public import Card, Game, load_game, new_game
    from dreadtable.core.errors import Refused
    from dreadtable.packs.problems import PackError
    from dreadtable.storage.save import SaveError
    from dreadtable.views.table import Action, Prompt

__version__ = "0.2.0"
__all__ = ["Action", "Card", "Game", "PackError", "Prompt", "Refused", "SaveError", "load_game", "new_game"]
_HOMES = {
    "Action": "views.table",
    "Prompt": "views.table",
    "Refused": "core.errors",
    "PackError": "packs.problems",
    "SaveError": "storage.save",
}


def __getattr__(name: str) -> object:
    # Loaded on use, so that `--help` and the home screen do not wait for the rules.
    if name not in __all__:
        raise AttributeError(f"module 'dreadtable' has no attribute {name!r}")
    return getattr(import_module(f"dreadtable.{_HOMES.get(name, 'controller.public')}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
