"""Cuts the sides of an import from its pages as they come into sight, off the window's thread."""

from functools import partial

from cachetools import LRUCache
from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QImage

from dreadtable.core.progress import Progress
from dreadtable.packs.importing import side_image
from dreadtable.packs.importing.plan import Side
from dreadtable.ui.platform.jobs import TROUBLE, Worker

# A side, and the pixels along its longest edge.
_Key = tuple[Side, int]
# Sizes are rounded up to this, so that resizing the window does not cut every card again.
_STEP = 128
_MAX_BYTES = 64 * 1024 * 1024
_BATCH = 4


class PreviewCache(QObject):
    """Keeps the most recently used images. Repaint on `ready`."""

    ready = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._images: LRUCache[_Key, QImage] = LRUCache(_MAX_BYTES, _size)
        self._wanted: dict[_Key, None] = {}
        self._worker = Worker(self)

    def image(self, side: Side, longest: float) -> QImage | None:
        """None until it is ready, and a null image if it cannot be made."""
        key = side, _STEP * (int(longest) // _STEP + 1)
        if key in self._images:
            return self._images[key]
        self._wanted[key] = None
        QTimer.singleShot(0, self, self._go_on)
        return None

    def _go_on(self) -> None:
        if self._wanted and not self._worker.busy:
            self._worker.start(partial(_render, list(self._wanted)[:_BATCH]), self._keep)

    def _keep(self, images: dict[_Key, QImage]) -> None:
        self._images.update(images)
        # Whatever is still in sight will be asked for again when it is painted.
        self._wanted.clear()
        self.ready.emit()


def _size(image: QImage) -> int:
    """The cost is capped, so that an image never evicts another of its own batch."""
    return min(image.sizeInBytes(), _MAX_BYTES // _BATCH)


def _render(keys: list[_Key], progress: Progress) -> dict[_Key, QImage]:
    images = {}
    for done, key in enumerate(keys):
        progress(done, len(keys))
        try:
            images[key] = _cut(*key)
        except TROUBLE:
            images[key] = QImage()
    return images


def _cut(side: Side, longest: int) -> QImage:
    image = side_image(side, longest)
    data = image.tobytes()
    return QImage(data, image.width, image.height, 3 * image.width, QImage.Format.Format_RGB888).copy()
