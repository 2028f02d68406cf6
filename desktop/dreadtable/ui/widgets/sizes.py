"""A file's size, as people read it."""

from PySide6.QtCore import QLocale


def size_in_words(size: int) -> str:
    english = QLocale(QLocale.Language.English)
    return english.formattedDataSize(size, 1, QLocale.DataSizeFormat.DataSizeTraditionalFormat)
