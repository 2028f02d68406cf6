"""Turning the bytes of a user's file into text. Nothing else in the program does."""

from json import detect_encoding


def json_as_utf8(data: bytes) -> bytes:
    """JSON is always Unicode, in one of the forms that its standard tells apart. Raises UnicodeError."""
    return data.decode(detect_encoding(data)).encode()
