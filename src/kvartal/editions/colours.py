"""A picture's colours as they are meant, in sRGB."""

import io
from math import prod
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL import Image

# How offset ink looks on coated paper: none, yellow, magenta, both; then the same over cyan.
OVERPRINTS = (
    *((255, 255, 255), (255, 237, 0), (230, 0, 126), (227, 6, 19)),
    *((0, 159, 227), (0, 150, 64), (49, 39, 131), (54, 54, 57)),
)
BLACK_INK = 29


def in_srgb(picture: "Image.Image") -> "Image.Image":
    """As RGBA, by the picture's own profile if it has one that fits."""
    from PIL import ImageCms

    if picture.mode.startswith("I"):
        picture = picture.point(lambda grey: grey / 256).convert("L")
    plain = _as_printed(picture) if picture.mode == "CMYK" else picture.convert("RGBA")
    profile = plain.info.pop("icc_profile", None) or picture.info.get("icc_profile")
    if not profile:
        return plain
    mode = {"CMYK": "CMYK", "L": "L", "LA": "L"}.get(picture.mode, "RGB")
    try:
        meant = ImageCms.profileToProfile(
            (picture if mode == "CMYK" else plain).convert(mode),
            io.BytesIO(profile),
            ImageCms.createProfile("sRGB"),
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            "RGB",
            flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
    except ImageCms.PyCMSError:
        return plain
    assert meant is not None
    meant.putalpha(plain.getchannel("A"))
    meant.info.pop("icc_profile", None)
    return meant


def printed(cyan: float, magenta: float, yellow: float) -> tuple[float, float, float]:
    """Each ink covers its share of the paper, by itself and over the others. All from 0 to 1."""
    inks = (yellow, magenta, cyan)
    shares = [
        prod(ink if n >> at & 1 else 1 - ink for at, ink in enumerate(inks)) for n in range(8)
    ]
    red, green, blue = (
        sum(share * part for share, part in zip(shares, parts, strict=True)) / 255
        for parts in zip(*OVERPRINTS, strict=True)
    )
    return red, green, blue


def under_black(black: float) -> float:
    return 1 - black * (1 - BLACK_INK / 255)


def _as_printed(picture: "Image.Image") -> "Image.Image":
    """Pillow's own conversion takes the inks for pure light, which makes them neon."""
    from PIL import Image, ImageChops, ImageFilter

    *inks, black = picture.split()
    colours = Image.merge("RGB", inks).filter(ImageFilter.Color3DLUT.generate(5, printed))
    shade = black.point(lambda ink: round(255 * under_black(ink / 255))).convert("RGB")
    return ImageChops.multiply(colours, shade).convert("RGBA")
