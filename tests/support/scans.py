"""Drawn to Evil packs as the importer leaves them: a picture for each card, and nothing read."""

from io import BytesIO

from msgspec.structs import replace
from PIL import Image, ImageDraw

from dreadtable.controller.evil import evil_cards
from dreadtable.games.evil.cards import Card, Contents
from dreadtable.packs.editing.create import new_pack
from dreadtable.packs.editing.library import free_folder

SMALL_SET = {"base": 5, "role": 2, "background": 2, "trait": 2, "ability": 8, "injury": 2, "shock": 2}
SMALL_SET |= {"bless": 1, "evil": 1, "minion": 1, "bystander": 1, "location": 1, "basic-move": 2}


def unread(name, kind, **fields):
    return Card(name.lower().replace(" ", "-"), name, kind, scanned=True, unread=True, **fields)


def unread_set():
    return Contents(
        tuple(
            unread(f"{kind} {number}", kind, copies=8 if kind == "base" else 2)
            for kind, count in SMALL_SET.items()
            for number in range(1, count + 1)
        )
    )


def all_unread():
    """The bundled cards, with nothing but their kinds and copies."""
    return Contents(tuple(unread(one.id, one.kind, copies=one.copies) for one in evil_cards().cards))


def scan(words, size=(100, 140)):
    image, data = Image.new("RGB", size, "white"), BytesIO()
    ImageDraw.Draw(image).text((5, 5), words, "black")
    image.save(data, "PNG")
    return data.getvalue()


def scanned_pack(cards, name="Scans"):
    """In the library, each card with a picture of its own."""
    folder = free_folder(name)
    with new_pack(folder, "drawn-to-evil", name) as pack:
        for card in cards:
            pack.add_card(replace(card, picture=pack.add_picture(card.id, scan(f"{name} {card.id}"))))
    return folder
