import io
import random
import struct
import zlib
from xml.etree import ElementTree

import pytest
from PIL import Image, PngImagePlugin

from kvartal.editions import pictures
from kvartal.editions.data_urls import content_of, data_url_of
from kvartal.editions.reading import bundled
from kvartal.errors import BadInput
from kvartal.studio.checks import accepted, problems_of
from kvartal.studio.pictures import clean_picture, for_screen

SPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'


def saved(picture, format="PNG", **options):
    data = io.BytesIO()
    picture.save(data, format, **options)
    return data.getvalue()


def cleaned(data):
    """Cleaning again must change nothing, or an export would not import to the same."""
    address = clean_picture(data)
    pictures._known.clear()
    assert clean_picture(content_of(address)) == address
    return content_of(address)


def drawn(data):
    return Image.open(io.BytesIO(data))


def svg(inside):
    return f'<svg {SPACES} viewBox="0 0 9 9"><rect width="9" height="9"/>{inside}</svg>'.encode()


def noise(width, height):
    return Image.frombytes("RGB", (width, height), random.Random(1).randbytes(3 * width * height))


def test_notes_and_what_trails_are_cut_and_the_pixels_kept():
    words, exif = PngImagePlugin.PngInfo(), Image.Exif()
    words.add_text("Author", "secret")
    exif[0x010F] = "secret"
    for data in [
        saved(noise(40, 20).convert("P"), pnginfo=words, transparency=3),
        saved(noise(40, 20), "JPEG", exif=exif, comment="secret", progressive=True),
    ]:
        clean = cleaned(data)
        assert b"secret" not in clean + cleaned(data + b"<script>secret</script>")
        assert drawn(clean).convert("RGBA").tobytes() == drawn(data).convert("RGBA").tobytes()


def test_a_picture_with_nothing_to_cut_keeps_its_bytes():
    for data in (saved(noise(40, 20)), saved(noise(40, 20), "JPEG", progressive=True)):
        assert cleaned(data) == data


@pytest.mark.parametrize("format", ["WEBP", "GIF", "BMP", "TIFF"])
def test_other_formats_become_png(format):
    clean = drawn(cleaned(saved(Image.new("RGB", (8, 4), "navy"), format, lossless=True)))
    assert (clean.format, clean.convert("RGB").getpixel((0, 0))) == ("PNG", (0, 0, 128))


@pytest.mark.parametrize("format", ["JPEG", "PNG"])
def test_a_photo_is_turned_upright(format):
    photo, exif = Image.new("RGB", (40, 20), "white"), Image.Exif()
    photo.paste("black", (0, 0, 20, 20))
    exif[0x0112] = 6
    upright = drawn(cleaned(saved(photo, format, exif=exif)))
    assert (upright.size, dict(upright.getexif())) == ((20, 40), {})
    assert upright.getpixel((10, 5))[0] < 20 < 235 < upright.getpixel((10, 35))[0]


@pytest.mark.parametrize(
    ("inks", "on_paper"),
    [((255, 0, 255, 0), (0, 150, 64)), ((0, 255, 0, 0), (230, 0, 126)), ((0, 0, 0, 0), (255,) * 3)],
)
def test_a_printers_cmyk_looks_as_on_paper_and_not_neon(inks, on_paper):
    clean = drawn(cleaned(saved(Image.new("CMYK", (8, 8), inks), "JPEG")))
    assert clean.getpixel((4, 4)) == pytest.approx(on_paper, abs=6)


@pytest.mark.parametrize(
    "inside",
    [
        "<script>bad()</script>",
        '<g onload="bad()" xml:base="//bad"/>',
        '<a xlink:href="javascript:bad()"><circle r="1"/></a>',
        '<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">bad</p></foreignObject>',
        '<image href="bad.png"/><use xlink:href="bad.svg#a"/>',
        f'<image href="{data_url_of(svg("<script>bad()</script>"))}"/>',
        '<filter><feImage href="bad.png"/></filter>',
        '<set attributeName="href" to="bad"/><animate attributeName="fill" values="url(bad)"/>',
        '<g fill="url(bad.svg#a)" style="mask:u\\72l(\'bad\');cursor:url(bad)"/>',
        "<g style=\"mask:image-set('bad' 1x);fill:var(--bad)\"/>",
        "<style>@import 'bad.css';@font-face{src:url(bad)}g{fill:url( bad );--a:bad}</style>",
        "<style>g{g{mask:url(bad)}}</style><?xml-stylesheet href='bad.css'?><!--bad-->",
    ],
)
def test_an_svg_keeps_nothing_that_runs_or_loads(inside):
    clean = cleaned(svg(inside))
    assert b"bad" not in clean
    assert b"base64" not in clean
    assert b'<rect width="9" height="9"' in clean


FROM_DRAWING_PROGRAMS = f"""<?xml version="1.0" encoding="iso-8859-1"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY ns_ai "urn:ai">]>
<svg {SPACES} xmlns:i="&ns_ai;" xmlns:inkscape="urn:inkscape" width="3in" height="96">
<style type="text/css"><![CDATA[.st0,g>.st1{{fill:url(#shade);enable-background:new;}}]]></style>
<metadata>Kari's laptop</metadata><inkscape:grid/>
<switch><foreignObject requiredExtensions="&ns_ai;"/><g i:extraneous="self" inkscape:label="Lag">
<linearGradient id="shade" xlink:href="#base"><stop offset="1" style="stop-color:#F00"/>
</linearGradient><path class="st0" d="M0 0h9z" clip-path="url('#cut')" transform="scale(2)"/>
<text xml:space="preserve" style="font-family:'Open Sans';-inkscape-font-specification:Sans"
>Bl\xe5 <tspan font-weight="bold">&amp;</tspan> &lt;co&gt;</text>
<image xlink:href="{data_url_of(saved(noise(2, 2)))}"/></g></switch></svg>"""


def test_a_logo_from_a_drawing_program_keeps_all_that_draws():
    clean = cleaned(FROM_DRAWING_PROGRAMS.encode("latin-1"))
    root = ElementTree.fromstring(clean)
    parts = {element.tag.partition("}")[2]: element for element in root.iter()}
    assert " ".join(parts) == "svg style switch g linearGradient stop path text tspan image"
    assert root.get("viewBox") == "0 0 288 96"
    assert parts["style"].text == ".st0,g>.st1{fill:url(#shade)}"
    assert parts["stop"].get("style") == "stop-color:#F00"
    assert list(parts["linearGradient"].attrib.values()) == ["shade", "#base"]
    assert list(parts["path"].attrib) == ["class", "d", "clip-path", "transform"]
    assert "".join(parts["text"].itertext()) == "Blå & <co>"
    assert parts["text"].get("style") == 'font-family:"Open Sans"'


def claiming(width, height):
    png = saved(noise(1, 1))
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


DOUBLING = "".join(f'<g id="a{n}">' + f'<use href="#a{n + 1}"/>' * 2 + "</g>" for n in range(40))
REFUSED = {
    "expected a PNG, JPEG or SVG": [b"", b"<html/>", b"<svg", saved(noise(2, 2), "PDF")],
    "damaged": [saved(noise(40, 40))[:-900], saved(noise(40, 40), "JPEG")[:-300]],
    "the limit is 10 MB": [bytes(10_000_001)],
    "30000 x 30000 pixels; the limit is 52 megapixels": [
        claiming(30_000, 30_000),
        svg(f'<image href="{data_url_of(claiming(30_000, 30_000))}"/>'),
    ],
    "too many parts": [
        svg(DOUBLING),
        svg('<g id="a"><use href="#a"/></g>'),
        svg("<g>" * 200 + "</g>" * 200),
        svg(f"<style>g{{fill:{'rgb(' * 5000}}}</style>"),
    ],
    "fetches from outside or nests": [
        b'<!DOCTYPE svg [<!ENTITY a SYSTEM "words.txt">]>' + svg("<text>&a;</text>"),
        b'<!DOCTYPE svg [<!ENTITY a "a"><!ENTITY b "&a;&a;">]>' + svg("<text>&b;</text>"),
    ],
    "nothing to draw": [f'<svg {SPACES}><image href="logo.png"/></svg>'.encode()],
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_is_no_usable_picture_is_refused(cause):
    for data in REFUSED[cause]:
        with pytest.raises(BadInput, match=cause):
            clean_picture(data)


def oslo_with(**files):
    raw = bundled("oslo").model_dump(exclude_none=True)
    return {**raw, "pictures": {id: data_url_of(data) for id, data in files.items()}}


def test_the_pictures_of_a_file_have_limits_together():
    wide, heavy = saved(Image.new("1", (10_000, 5000))), svg(f'<path d="{" " * 8_000_000}"/>')
    for data, count, cause in [
        (wide, 41, "over 2000 megapixels in all"),
        (svg(f'<image href="{data_url_of(wide)}"/>'), 7, "over 300 megapixels in all"),
        (heavy, 4, "over 30 MB in all"),
        # Each > is written again as &gt;.
        (svg(f"<text>{'>' * 2_000_000}</text>"), 4, "over 30 MB in all"),
    ]:
        (problem,) = problems_of(oslo_with(**{f"p{n}": data for n in range(count)}))
        assert (problem.path, cause in problem.message.en) == (["pictures", f"p{count - 1}"], True)


def test_an_svg_that_cleaning_takes_past_a_limit_is_refused_at_once():
    """Each double quote is written again with a backslash."""
    name = '"' * 300_000
    with pytest.raises(BadInput, match="too many parts"):
        clean_picture(svg(f"<style>g{{font-family:'{name}'}}</style>"))


def test_pictures_are_made_light_for_a_screen():
    clear = noise(900, 300).convert("RGBA")
    clear.paste((0, 0, 0, 0), (200, 100, 700, 200))
    dots = "".join(f'<circle cx="{n / 999}" cy="1" r="1" fill="#{n:06}"/>' for n in range(2000))
    raw = oslo_with(
        photo=saved(noise(1500, 1000)),
        clear=saved(clear),
        grey=saved(Image.new("I;16", (900, 900), 0x8000)),
        small=svg(""),
        busy=svg(dots),
        unused=svg(""),
    )
    raw["theme"]["picture"] = "photo"
    for square, id in zip(raw["squares"], ["clear", "grey", "small", "busy"], strict=False):
        square["logo"] = id
    made = accepted(raw)
    light = {id: content_of(address) for id, address in for_screen(made).pictures.items()}
    assert light.pop("small") == content_of(made.pictures["small"])
    assert {id: drawn(data).size for id, data in light.items()} == {
        "photo": (1200, 800),
        "clear": (320, 107),
        "grey": (320, 320),
        "busy": (320, 320),
    }
    assert drawn(light["clear"]).convert("RGBA").getpixel((160, 53))[3] == 0
    assert drawn(light["grey"]).convert("L").getpixel((5, 5)) == 128
