"""Cleaning PNG and JPEG pictures.

One that holds no more than is needed to draw it is left as it is, so a clean picture stays the same
however often it is exported and imported. Of any other, only the pixels and colours are kept.
"""

import io
import struct
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from kvartal.editions.colours import in_srgb
from kvartal.editions.data_urls import kind_of
from kvartal.editions.limits import ALL_PIXELS, MOST_PIXELS
from kvartal.errors import BadInput, refused

# Pillow is imported where it is used, since Python in a browser has none.
if TYPE_CHECKING:
    from PIL import Image

# What a file may say of itself: how its colours are meant, and how it is stored.
PNG_NOTES = {"transparency", "srgb", "gamma", "chromaticity", "icc_profile", "interlace"}
JPEG_NOTES = (b"JFIF\0", b"ICC_PROFILE\0", b"Adobe")
ENDINGS = (b"IEND\xaeB`\x82", b"\xff\xd9")
# Each scan of a JPEG is a pass over all its pixels.
SCAN, MOST_SCANS = b"\xff\xda", 300
EXIF_ORIENTATION = 0x0112
DAMAGE = (OSError, SyntaxError, ValueError, EOFError, struct.error)


@dataclass
class Pixels:
    """Counts what has been drawn, so that many small files cannot keep the machine busy."""

    most: int = ALL_PIXELS
    used: int = 0

    def add(self, count: int) -> None:
        self.used += count
        if self.used > self.most:
            raise refused(
                f"bildene har over {self.most // 10**6} megapiksler til sammen; gjør dem mindre",
                f"the pictures have over {self.most // 10**6} megapixels in all; shrink them",
            )


def clean_bitmap(data: bytes, pixels: Pixels) -> bytes:
    try:
        picture = opened(data)
        check_size(picture)
        pixels.add(picture.width * picture.height)
        if picture.format == "JPEG" and data.count(SCAN) > MOST_SCANS:
            raise ValueError
        picture.load()
        return (data.endswith(ENDINGS) and _bare(picture, data)) or saved_anew(picture)
    except BadInput:
        raise
    except DAMAGE:
        raise damaged() from None


def damaged() -> BadInput:
    return refused(
        "bildet er skadet; lagre det på nytt som PNG eller JPEG",
        "the picture is damaged; save it again as PNG or JPEG",
    )


def check_size(picture: "Image.Image") -> None:
    if picture.width * picture.height > MOST_PIXELS:
        size, most = f"{picture.width} x {picture.height}", MOST_PIXELS // 10**6
        raise refused(
            f"bildet er {size} piksler; grensen er {most} megapiksler",
            f"the picture is {size} pixels; the limit is {most} megapixels",
        )


def opened(data: bytes) -> "Image.Image":
    from PIL import JpegImagePlugin, PngImagePlugin

    if kind_of(data) == "png":
        return PngImagePlugin.PngImageFile(io.BytesIO(data))
    return JpegImagePlugin.JpegImageFile(io.BytesIO(data))


def _bare(picture: Any, data: bytes) -> bytes | None:
    """None if it must be saved anew. That costs a JPEG some quality, so its notes are cut out."""
    if picture.format == "PNG":
        return data if set(picture.info) <= PNG_NOTES and not picture.private_chunks else None
    if picture.mode == "CMYK" or "mp" in picture.info or _is_turned(picture):
        return None
    for name, note in picture.applist:
        if not note.startswith(JPEG_NOTES):
            marker = 0xFFFE if name == "COM" else 0xFFE0 + int(name.removeprefix("APP"))
            data = data.replace(struct.pack(">HH", marker, len(note) + 2) + note, b"", 1)
    return data


def _is_turned(picture: "Image.Image") -> bool:
    return picture.getexif().get(EXIF_ORIENTATION) in range(2, 9)


def saved_anew(picture: "Image.Image") -> bytes:
    """Upright, and in RGB or grey. A JPEG stays one, at its own quality; all else becomes PNG."""
    from PIL import ImageOps

    is_jpeg, data = picture.format == "JPEG", io.BytesIO()
    if _is_turned(picture):
        picture = ImageOps.exif_transpose(picture)
    if picture.mode not in ("1", "L", "LA", "I;16", "P", "RGB", "RGBA"):
        picture = in_srgb(picture).convert("RGB" if is_jpeg else "RGBA")
    picture.info = {key: picture.info[key] for key in PNG_NOTES if key in picture.info}
    if is_jpeg:
        quality = "keep" if picture.format else 92
        picture.save(data, "JPEG", quality=quality, icc_profile=picture.info.get("icc_profile"))
    else:
        picture.save(data, "PNG")
    return data.getvalue()
