"""Bringing a picture's colours into sRGB, in which packs keep them."""

from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageCms


def in_srgb(image: Image.Image, factor: int) -> Image.Image:
    """Reduced by `factor`, with white behind whatever is clear."""
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):
        # Converting 16 bits would clip them to white.
        image = image.convert("I").point(lambda value: value / 257).convert("L")
    mode = image.mode if image.mode in ("CMYK", "LAB") else "L" if image.mode in ("1", "L", "LA") else "RGB"
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    transform = _transform(profile, mode) if isinstance(profile, bytes) else None
    if transform is None:
        return _as(image, "RGB").reduce(factor)
    return transform.apply(_as(image, mode).reduce(factor))


def _as(image: Image.Image, mode: str) -> Image.Image:
    return image if image.mode == mode else image.convert(mode)


@lru_cache(4)
def _transform(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    """None for sRGB itself, and for a profile that is damaged or is for other inks, as viewers ignore it."""
    try:
        source = ImageCms.ImageCmsProfile(BytesIO(profile))
        if mode == "RGB" and (source.profile.profile_description or "").startswith("sRGB IEC61966"):
            return None
        intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
        return ImageCms.buildTransform(source, ImageCms.createProfile("sRGB"), mode, "RGB", intent, flags)
    except (OSError, ImageCms.PyCMSError):
        return None
