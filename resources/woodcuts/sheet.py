"""Contact sheets, for judging pictures side by side at the size they are played at."""

import math
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from woodcuts.engraver import INK, PAPER

GAP, CAPTION, WIDEST = 8, 22, 1700


def contact_sheet(paths: list[Path], width: int, numbered: bool) -> Image.Image:
    """The pictures in rows. They carry no titles, so each must be recognised unaided."""
    thumbnails = []
    for path in paths:
        with Image.open(path) as picture:
            size = width, round(picture.height * width / picture.width)
            thumbnails.append(picture.convert("RGB").resize(size, Image.Resampling.BOX))
    across, down = width + GAP, max(thumb.height for thumb in thumbnails) + GAP + CAPTION * numbered
    columns = max(1, min(len(paths), WIDEST // across))
    sheet = Image.new("RGB", (columns * across + GAP, math.ceil(len(paths) / columns) * down + GAP), INK)
    draw, font = ImageDraw.Draw(sheet), ImageFont.load_default(16)
    for index, thumb in enumerate(thumbnails):
        x, y = GAP + index % columns * across, GAP + index // columns * down
        sheet.paste(thumb, (x, y))
        if numbered:
            draw.text((x + width / 2, y + thumb.height + 3), str(index + 1), PAPER, font, anchor="mt")
    return sheet
