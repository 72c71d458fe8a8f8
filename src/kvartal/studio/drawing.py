"""Any picture as pixels in sRGB. Typst draws those that are SVG."""

import re

from PIL import Image

from kvartal.editions.bitmaps import opened
from kvartal.editions.colours import in_srgb
from kvartal.editions.data_urls import kind_of

SVG_PAGE = """
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#let drawn = image.with(bytes(sys.inputs.svg), format: "svg")
#let side = int(sys.inputs.side) * 1pt
#context {
  let size = measure(drawn())
  if size.width > size.height { drawn(width: side) } else { drawn(height: side) }
}
"""
WIDE_COLOUR = re.compile(r"(?i)\b(?:color|hwb|(?:ok)?l(?:ab|ch))\([^()]*\)")


def drawn(data: bytes, side: int) -> Image.Image | None:
    """As RGBA, and no larger than `side` along its longer one."""
    bitmap = svg_as_png(data, side) if kind_of(data) == "svg+xml" else data
    if bitmap is None:
        return None
    picture = opened(bitmap)
    picture.draft(None, (side, side))
    picture = in_srgb(picture)
    picture.thumbnail((side, side), Image.Resampling.LANCZOS)
    return picture


def svg_as_png(svg: bytes, side: int) -> bytes | None:
    """None if Typst cannot draw it; a browser still may."""
    import typst

    inputs = {"svg": with_plain_colours(svg).decode(), "side": str(side)}
    try:
        page = typst.compile(SVG_PAGE.encode(), format="png", ppi=72, sys_inputs=inputs)
    except typst.TypstError:
        return None
    assert isinstance(page, bytes)
    return page


def with_plain_colours(svg: bytes) -> bytes:
    """Typst paints in black what it does not know, such as Display P3."""

    def plain(found: re.Match[str]) -> str:
        from coloraide import Color

        known = Color.match(found[0], fullmatch=True)
        return known.color.convert("srgb").clip().to_string(comma=True) if known else found[0]

    return WIDE_COLOUR.sub(plain, svg.decode()).encode()
