"""An edition's pictures as files for Typst: in sRGB, and with how each logo looks."""

import io
import re
from dataclasses import dataclass, field

from PIL import Image

from kvartal.editions.bitmaps import opened
from kvartal.editions.colours import in_srgb
from kvartal.editions.data_urls import EXTENSIONS, content_of, kind_of
from kvartal.editions.reading import Edition
from kvartal.studio.drawing import drawn, svg_as_png, with_plain_colours
from kvartal.studio.logo_looks import Look, look_of
from kvartal.studio.sponsors import logos_in

# A picture is shrunk by a whole factor, which is quick, to no fewer pixels than this along its
# longest side. No logo is printed wider than 60 mm, and no centre picture wider than 704 mm.
LOGO_SIDE = 750
CENTRE_SIDE = 4500
LOOKED_AT = 400
# These become parts of a PDF whose colours cannot be turned into a press's inks one by one.
INTRICATE = re.compile(rb'<mask\b|spreadMethod="re')


@dataclass
class Picture:
    """`width` is in pixels as the maker gave it, and None for SVG, which is sharp at any size."""

    data: bytes
    extension: str
    width: int | None = None
    is_photo: bool = False
    look: Look = field(default_factory=Look)
    has_text: bool = False

    def dpi(self, millimetres: float) -> int | None:
        """When all of the file is so wide."""
        return None if self.width is None else round(self.width * 25.4 / millimetres)


def pictures_of(edition: Edition) -> dict[str, Picture]:
    centre, used = edition.theme.picture, logos_in(edition)
    return {
        id: _prepared(content_of(address), CENTRE_SIDE if id == centre else LOGO_SIDE, id in used)
        for id, address in edition.pictures.items()
        if id in used or id == centre
    }


def _prepared(data: bytes, side: int, is_logo: bool) -> Picture:
    small = drawn(data, LOOKED_AT) if is_logo else None
    look, kind = look_of(small) if small else Look(), kind_of(data)
    if kind == "svg+xml":
        has_text = b"<text" in data
        if INTRICATE.search(data) and (bitmap := svg_as_png(data, min(2 * side, CENTRE_SIDE))):
            return Picture(bitmap, "png", look=look, has_text=has_text)
        return Picture(with_plain_colours(data), EXTENSIONS[kind], look=look, has_text=has_text)
    picture = opened(data)
    width, height = picture.size
    is_photo = 0.5 <= width / height <= 2 and _is_opaque(picture)
    left, top, right, bottom = look.box(picture)
    factor = max(1, max(right - left, bottom - top) // side)
    if factor > 1 or picture.info.get("icc_profile"):
        data = _in_srgb(picture, factor)
    return Picture(data, EXTENSIONS[kind], width, is_photo, look)


def _is_opaque(picture: Image.Image) -> bool:
    if not picture.has_transparency_data:
        return True
    alpha = picture if picture.mode == "RGBA" else picture.convert("RGBA")
    return alpha.getchannel("A").getextrema()[0] == 255


def _in_srgb(picture: Image.Image, factor: int) -> bytes:
    plain, data = in_srgb(picture).reduce(factor), io.BytesIO()
    plain = plain if picture.has_transparency_data else plain.convert("RGB")
    plain.save(data, picture.format, quality=95, subsampling=0, compress_level=1)
    return data.getvalue()
