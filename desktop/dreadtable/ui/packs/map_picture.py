"""The map of a mystery, as a picture file."""

from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtWidgets import QApplication

from dreadtable.storage.files import write_whole
from dreadtable.ui.drawing import theme
from dreadtable.ui.packs.map_chart import COLUMN, MapChart
from dreadtable.ui.widgets.basic import down, framed, label
from dreadtable.views.mystery_map import MysteryMap

_MARGIN = 20


def write_picture(chart: MysteryMap, file: Path) -> None:
    """Raises OSError."""
    page = down(margin=_MARGIN)
    sheet = framed(page, "side")
    sheet.resize(1366, 768)
    theme.rescale(sheet)
    unit = theme.text_unit(sheet)
    for part in (label(chart.title, "title"), label(chart.shape, "aside"), MapChart(chart, unit)):
        page.addWidget(part)
    sheet.ensurePolished()
    width = round(max(4, len(chart.places) + 1) * COLUMN * 1.6 * unit)
    sheet.setFixedSize(width, page.totalHeightForWidth(width))
    data = QBuffer()
    sheet.grab().save(data, "PNG")
    sheet.deleteLater()
    write_whole(file, bytes(data.data().data()))


def write_without_window(chart: MysteryMap, file: Path) -> None:
    """It needs no display."""
    from dreadtable.export.pdf import WITHOUT_A_WINDOW

    if not QApplication.instance():
        QApplication([*WITHOUT_A_WINDOW, "-style", "Fusion"])
        theme.install()
    write_picture(chart, file)
