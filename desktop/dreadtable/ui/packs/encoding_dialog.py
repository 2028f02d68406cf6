"""Asking which encoding a file is in, when it is not Unicode."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QWidget

from dreadtable.core.text import ASSUMED_ENCODING, decode_text
from dreadtable.ui.packs.wording import restyle
from dreadtable.ui.widgets.basic import down, framed, label, named
from dreadtable.ui.widgets.dialogs import Dialog
from dreadtable.ui.widgets.screen_reader import announce

_ENCODINGS = {
    ASSUMED_ENCODING: "Western European",
    "Windows-1250": "Central European",
    "Windows-1251": "Cyrillic",
    "KOI8-R": "Cyrillic",
    "Windows-1253": "Greek",
    "Windows-1254": "Turkish",
    "Windows-1255": "Hebrew",
    "Windows-1256": "Arabic",
    "Windows-1257": "Baltic",
    "Windows-1258": "Vietnamese",
    "CP874": "Thai",
    "CP932": "Japanese",
    "CP949": "Korean",
    "GB18030": "Simplified Chinese",
    "Big5": "Traditional Chinese",
    "Mac-Roman": "Western, from an old Mac",
    "CP850": "Western, from DOS",
    "UTF-16LE": "Unicode with no byte-order mark",
}


class EncodingDialog(Dialog):
    """`chosen` is given the encoding's name, after the dialog has closed."""

    def __init__(
        self, parent: QWidget, files: Mapping[Path, bytes], chosen: Callable[[str], object], effect: str = ""
    ) -> None:
        super().__init__(parent, "Do these letters look right?", 560)
        self._contents, self._chosen = list(files.values()), chosen
        first = next(iter(files)).name
        which = f"{first} is" if len(files) == 1 else f"{first} and other files are"
        self.encodings = named(QComboBox(), "Encoding")
        for encoding, languages in _ENCODINGS.items():
            self.encodings.addItem(f"{languages} ({encoding})", encoding)
        self.sample = label("", centred=True)
        advice = "If the words below look wrong, choose another encoding."
        self.add(
            label(f"{which} not Unicode, so {ASSUMED_ENCODING} is assumed. {advice} {effect}".strip()),
            self.encodings,
            framed(down(self.sample, margin=14), "panel"),
        )
        self._go = self.add_buttons("Use this encoding", self._finish)
        self.encodings.currentIndexChanged.connect(self._show_sample)
        self.encodings.setFocus()
        self._show_sample()

    def _show_sample(self) -> None:
        try:
            texts = [decode_text(data, self.encodings.currentData()) for data in self._contents]
        except UnicodeError:
            texts = []
        sample = texts[0].sample or texts[0].text[:40] if texts else "The text is not in this encoding."
        self.sample.setText(sample)
        restyle(self.sample, "" if texts else "dire")
        self._go.setEnabled(bool(texts))
        announce(self, sample)

    def _finish(self) -> None:
        encoding = self.encodings.currentData()
        self.accept()
        self._chosen(encoding)
