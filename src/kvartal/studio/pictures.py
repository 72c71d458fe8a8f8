"""Logos and the centre picture: taking them in, and making them light for a screen."""

import hashlib
import io

from PIL import Image, ImageOps, UnidentifiedImageError

from kvartal.editions import bitmaps
from kvartal.editions.bitmaps import Pixels, opened
from kvartal.editions.colours import in_srgb
from kvartal.editions.data_urls import content_of, data_url_of, kind_of
from kvartal.editions.pictures import cleaned
from kvartal.editions.reading import Edition
from kvartal.errors import BadInput
from kvartal.studio.drawing import drawn, svg_as_png
from kvartal.studio.logo_looks import WHITE, look_of
from kvartal.studio.sponsors import logos_in

# The longest side in pixels, and the bytes below which a picture is left as it is.
LOGO = (320, 30_000)
CENTRE = (1200, 300_000)
PRINTED_LOGO = (1500, 700_000)
# The part of its file that a logo may fill and still be shown untrimmed.
WIDE_MARGINS = 0.6
OTHER_FORMATS = ("WEBP", "GIF", "BMP", "TIFF", "AVIF")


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


def in_both_sizes(address: str, is_centre: bool) -> dict[str, tuple[str, str]]:
    """For print and for a screen, by an id. One file may be both a logo and the centre picture."""
    small = on_screen(address, is_centre)
    return {picture_id(address, small): (address, small)}


def for_screen(edition: Edition) -> Edition:
    """The edition with only the pictures that it shows, each small enough for a phone."""
    used = logos_in(edition) | {edition.theme.picture}
    pictures = {
        id: on_screen(address, id == edition.theme.picture)
        for id, address in edition.pictures.items()
        if id in used
    }
    return edition.model_copy(update={"pictures": pictures})


def on_screen(address: str, is_centre: bool) -> str:
    """A logo that is light, or has wide margins, is shown as it will be printed."""
    picture = None if is_centre else drawn(content_of(address), 2 * LOGO[0])
    look = picture and look_of(picture)
    if picture and look and (look.ground != WHITE or look.share < WIDE_MARGINS):
        trimmed = picture.crop(look.box(picture))
        plate = Image.new("RGBA", trimmed.size, look.ground)
        framed = ImageOps.expand(
            Image.alpha_composite(plate, trimmed), max(plate.size) // 16, look.ground
        )
        address = data_url_of(_saved(framed))
    return shrunk(address, CENTRE if is_centre else LOGO)


def shrunk(address: str, size: tuple[int, int]) -> str:
    side, light = size
    data = content_of(address)
    is_svg = kind_of(data) == "svg+xml"
    if is_svg and len(data) <= light:
        return address
    bitmap = svg_as_png(data, side) if is_svg else data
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
