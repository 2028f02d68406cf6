"""Where the program's own data and the user's files are."""

import os
from pathlib import Path


def bundled() -> Path:
    """The folder that holds `resources` and `card_data`: inside an installed wheel, or the checkout."""
    package = Path(__file__).resolve().parent
    installed = package / "_bundled"
    return installed if installed.is_dir() else package.parent.parent


def resource(name: str) -> Path:
    return bundled() / "resources" / name


def bundled_pack(game: str) -> Path:
    return bundled() / "card_data" / game


def user_folder() -> Path:
    """Games, Memories and settings. Asking for it does not make it."""
    if chosen := os.environ.get("DREADTABLE_HOME"):
        return Path(chosen)
    from platformdirs import user_data_path

    return user_data_path("Dreadtable", appauthor=False)
