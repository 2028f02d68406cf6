"""Finds scenes by their file names, and cuts them."""

import importlib
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from woodcuts.chiaroscuro.block import Block
from woodcuts.plate import SQUARE, TALL, Plate

SCENES = Path(__file__).parent / "scenes"
CARD_DATA = Path(__file__).parents[2] / "card_data"
DECKS = {"pilgrim": ("doom-pilgrim", TALL), "evil": ("drawn-to-evil", SQUARE), "lych": ("lych-way", TALL)}
THING = (300, 300)  # Shown beside its name on the sheet.


@dataclass(frozen=True)
class Scene:
    deck: str
    id: str

    @property
    def finished(self) -> Path:
        """Where the pack keeps this picture."""
        return CARD_DATA / DECKS[self.deck][0] / "pictures" / f"{self.id}.webp"

    def draft(self, folder: Path) -> Path:
        # The deck is part of the name because the two games may use the same id.
        return folder / f"{self.deck}-{self.id}.png"

    def cut(self) -> Image.Image:
        module = importlib.import_module(f"woodcuts.scenes.{self.deck}.{self.id.replace('-', '_')}")
        size = THING if self.id.startswith("thing-") else DECKS[self.deck][1]
        if self.deck == "lych":
            block = Block(*size)
            module.cut(block)
            return block.picture()
        plate = Plate(*size)
        module.cut(plate)
        plate.border()
        return plate.picture()


def find(names: list[str]) -> list[Scene]:
    """The scenes named ID, DECK/ID or DECK/, in that order; every scene if none is named."""
    scenes = [
        Scene(deck, path.stem.replace("_", "-"))
        for deck in DECKS
        for path in sorted((SCENES / deck).glob("[!_]*.py"))
    ]
    chosen = []
    for name in names:
        wanted = name.replace("_", "-")
        matches = [
            scene for scene in scenes if wanted in (scene.id, f"{scene.deck}/{scene.id}", f"{scene.deck}/")
        ]
        if not matches:
            raise LookupError(f"there is no scene called {name}")
        if len({scene.deck for scene in matches}) > 1:
            choices = " or ".join(f"{scene.deck}/{name}" for scene in matches)
            raise LookupError(f"more than one deck has {name}: say {choices}")
        chosen += matches
    return chosen if names else scenes
