"""Logos and the centre picture: taking them in, and making them light for a screen."""

import hashlib
import io

from PIL import Image, UnidentifiedImageError

from kvartal.editions import bitmaps
from kvartal.editions.bitmaps import Pixels, opened
from kvartal.editions.colours import in_srgb
from kvartal.editions.data_urls import content_of, data_url_of, kind_of
from kvartal.editions.pictures import cleaned
from kvartal.editions.reading import Edition
from kvartal.errors import BadInput

# The longest side in pixels, and the bytes below which a picture is left as it is.
LOGO = (320, 30_000)
CENTRE = (1200, 300_000)
PRINTED_LOGO = (1500, 700_000)
OTHER_FORMATS = ("WEBP", "GIF", "BMP", "TIFF", "AVIF")

SVG_PAGE = """
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#let drawn = image.with(bytes(sys.inputs.svg), format: "svg")
#let side = int(sys.inputs.side) * 1pt
#context {
  let size = measure(drawn())
  if size.width > size.height { drawn(width: side) } else { drawn(height: side) }
}
"""


def clean_picture(data: bytes) -> str:
    """A picture's file as a data address that is safe to show and print."""
    try:
        other = Image.open(io.BytesIO(data), formats=OTHER_FORMATS)
        bitmaps.check_size(other)
        data = bitmaps.saved_anew(other)
    except UnidentifiedImageError:
        pass
    except BadInput:
        raise
    except (*bitmaps.DAMAGE, Image.DecompressionBombError):
        raise bitmaps.damaged() from None
    return cleaned(data, Pixels())


def picture_id(*addresses: str) -> str:
    return hashlib.sha256("".join(addresses).encode()).hexdigest()[:16]


def in_both_sizes(address: str, size: tuple[int, int]) -> dict[str, tuple[str, str]]:
    """For print and for a screen, by an id. One file may be both a logo and the centre picture."""
    small = shrunk(address, size)
    return {picture_id(address, small): (address, small)}


def for_screen(edition: Edition) -> Edition:
    """The edition with only the pictures that it shows, each small enough for a phone."""
    sponsors = [card.sponsor for card in edition.cards] + [n.sponsor for n in edition.banknotes]
    used = {square.logo for square in edition.squares} | {edition.theme.picture}
    used |= {sponsor.logo for sponsor in sponsors if sponsor}
    pictures = {
        id: shrunk(address, CENTRE if id == edition.theme.picture else LOGO)
        for id, address in edition.pictures.items()
        if id in used
    }
    return edition.model_copy(update={"pictures": pictures})


def shrunk(address: str, size: tuple[int, int]) -> str:
    side, light = size
    data = content_of(address)
    is_svg = kind_of(data) == "svg+xml"
    if is_svg and len(data) <= light:
        return address
    bitmap = _drawn(data, side) if is_svg else data
    if bitmap is None:
        return address
    picture = opened(bitmap)
    fits = max(picture.size) <= side
    if fits and len(data) <= light:
        return address
    picture.draft(None, (side, side))
    picture = in_srgb(picture)
    picture.thumbnail((side, side), Image.Resampling.LANCZOS)
    small = _saved(picture, "PNG")
    if len(small) > light:
        is_opaque = picture.getchannel("A").getextrema() == (255, 255)
        small = _saved(picture.convert("RGB"), "JPEG") if is_opaque else _saved(picture.quantize())
    return address if (fits or is_svg) and len(small) >= len(data) else data_url_of(small)


def _saved(picture: Image.Image, format: str = "PNG") -> bytes:
    data = io.BytesIO()
    picture.save(data, format, quality=85)
    return data.getvalue()


def _drawn(svg: bytes, side: int) -> bytes | None:
    """None if Typst cannot draw it; a browser still may."""
    import typst

    inputs = {"svg": svg.decode(), "side": str(side)}
    try:
        page = typst.compile(SVG_PAGE.encode(), format="png", ppi=72, sys_inputs=inputs)
    except typst.TypstError:
        return None
    assert isinstance(page, bytes)
    return page
