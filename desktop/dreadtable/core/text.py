"""Turning the bytes of a user's file into text. Nothing else in the program does."""

import codecs
import logging
import re
from json import detect_encoding
from typing import NamedTuple

# What Excel's plain CSV and Notepad's "ANSI" are in western Europe and the Americas.
ASSUMED_ENCODING = "Windows-1252"


class DecodedText(NamedTuple):
    text: str
    encoding: str
    byte_order_mark: bytes

    @property
    def is_unicode(self) -> bool:
        return self.encoding.startswith("UTF")

    @property
    def sample(self) -> str:
        """The first words that are not ASCII, which show whether the encoding is right."""
        found = re.search(r"[^\0-\x7f][^\0-\x1f,;\"]{0,24}", self.text)
        if not found:
            return ""
        word_start = re.split(r"\W", self.text[max(0, found.start() - 15) : found.start()])[-1]
        return word_start + found[0].strip()


def encoding_name(name: str) -> str:
    """The usual name of an encoding. Raises LookupError if there is none."""
    try:
        "a".encode(name)
    except ValueError as error:
        raise LookupError(name) from error
    canonical = codecs.lookup(name).name.removesuffix("-sig").upper()
    return re.sub(r"^CP(?=125\d$)", "Windows-", canonical)


def decode_text(data: bytes, encoding: str | None = None) -> DecodedText:
    """`encoding` is for data that is neither UTF-8 nor marked as Unicode. Raises UnicodeError."""
    # The library misses the mark of an empty UTF-16 file.
    if data == codecs.BOM_UTF16_LE:
        return DecodedText("", "UTF-16-LE", data)
    # Slow to import, and not needed to start the program.
    from bs4.dammit import UnicodeDammit

    # It logs a failure, which is raised here instead.
    logging.getLogger("bs4.dammit").disabled = True
    other = encoding_name(encoding or ASSUMED_ENCODING)
    # Unmarked UTF-16 can pass for UTF-8, so it is tried first when it is asked for.
    wanted = [other, "UTF-8"] if other.startswith("UTF") else ["UTF-8", other]
    read = UnicodeDammit(data, user_encodings=wanted)
    text, used = read.unicode_markup or "", encoding_name(read.original_encoding or "UTF-8")
    mark = data[: len(data) - len(read.markup)]
    # The library goes on to guess when those fail, and a guess is not wanted.
    guessed = not used.startswith("UTF") if mark else used not in wanted
    if text and (guessed or read.contains_replacement_characters or "\0" in text):
        expected = "the Unicode that it is marked as" if mark else " or ".join(dict.fromkeys(wanted))
        raise UnicodeError(f"The text is not {expected}.")
    return DecodedText(text, used, mark)


def json_as_utf8(data: bytes) -> bytes:
    """JSON is always Unicode, in one of the forms that its standard tells apart. Raises UnicodeError."""
    encoding = detect_encoding(data)
    # A save with its pictures is too large to copy for nothing.
    return data if encoding == "utf-8" else data.decode(encoding).encode()
