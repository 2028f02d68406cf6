"""Lines of text from a picture, by RapidOCR. Its models come with it, so nothing is downloaded."""

import os
from dataclasses import dataclass
from functools import cache
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[Any]


@dataclass(frozen=True)
class TextLine:
    text: str
    score: float
    left: float
    top: float
    right: float
    bottom: float

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def height(self) -> float:
        return self.bottom - self.top


@cache
def _engine() -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from rapidocr import RapidOCR

    # One thread leaves the window, and the rest of the computer, free.
    cv2.setNumThreads(1)
    return RapidOCR(
        params={
            "Global.log_level": "critical",
            "Global.text_score": 0.0,
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,
            "EngineConfig.onnxruntime.inter_op_num_threads": 1,
            "EngineConfig.onnxruntime.enable_cpu_mem_arena": True,
            "Det.limit_side_len": 32,
            # Lines are padded to this width, and in a batch to the longest, which only costs time.
            "Rec.rec_img_shape": [3, 48, 160],
            "Rec.rec_batch_num": 1,
        }
    )


def read_line(image: Pixels) -> tuple[str, float]:
    """The picture is one line. Gives its text, and how sure that is, from 0 to 1."""
    found = _engine()(image, use_det=False, use_cls=False, use_rec=True)
    return (found.txts[0].strip(), float(found.scores[0])) if getattr(found, "txts", None) else ("", 0.0)


def read_lines(image: Pixels, shrink: float) -> list[TextLine]:
    """From the top. Lines are found in a copy that is smaller by `shrink`, which is far quicker."""
    small = cv2.resize(image, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    boxes = getattr(_engine()(small, use_det=True, use_cls=False, use_rec=False), "boxes", None)
    lines = []
    for corners in () if boxes is None else np.array(boxes, "float32") / shrink:
        width, height = (max(8, round(np.linalg.norm(corners[0] - corners[end]))) for end in (1, 3))
        upright = np.array([(0, 0), (width, 0), (width, height), (0, height)], "float32")
        turn = cv2.getPerspectiveTransform(corners, upright)
        text, score = read_line(
            cv2.warpPerspective(image, turn, (width, height), borderMode=cv2.BORDER_REPLICATE)
        )
        (left, _), (right, _), middle = corners.min(0), corners.max(0), float(corners[:, 1].mean())
        lines.append(
            TextLine(text, score, float(left), middle - height / 2, float(right), middle + height / 2)
        )
    return _in_rows([line for line in lines if line.text])


def _in_rows(pieces: list[TextLine]) -> list[TextLine]:
    """An icon in a line can part it in two."""
    rows: list[list[TextLine]] = []
    for piece in sorted(pieces, key=lambda one: one.middle):
        if rows and piece.middle - rows[-1][0].middle < 0.4 * min(piece.height, rows[-1][0].height):
            rows[-1].append(piece)
        else:
            rows.append([piece])
    return [
        TextLine(
            " ".join(one.text for one in sorted(row, key=lambda one: one.left)),
            float(np.average([one.score for one in row], weights=[len(one.text) for one in row])),
            min(one.left for one in row),
            min(one.top for one in row),
            max(one.right for one in row),
            max(one.bottom for one in row),
        )
        for row in rows
    ]
