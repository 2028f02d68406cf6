"""On Windows, PySide6's `~` of one modifier key also drops every modifier above it."""

from PySide6.QtCore import Qt


def without(held: Qt.KeyboardModifier, one: Qt.KeyboardModifier) -> Qt.KeyboardModifier:
    return (held | one) ^ one
