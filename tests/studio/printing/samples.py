"""Editions that are hard to print."""

import base64
import io
from itertools import cycle

from PIL import Image, ImageDraw

from kvartal.editions.reading import bundled, check_edition
from tests.studio.lists.makers import edition

LONG = "Ofoten Rørleggerforretning og Varmepumpe"
ONE_WORD = "Høyesterettsjustitiariusembetsboligveien"
SAMI = "Čáhppes Ŋuorra ŧ đ Šž"
CODE = '#import "x"'
MARKUP = "<b>*$x$* @a \\ {b}</b>"
NAMES = (LONG, ONE_WORD, SAMI, CODE, MARKUP)


def raw(name):
    return bundled(name).model_dump(exclude_none=True)


def checked(data):
    return check_edition(data, "sample")


def address(data, kind):
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def bitmap(width, height, colour="#1d5f86", kind="png"):
    picture = Image.new("RGB", (width, height), "white")
    draw = ImageDraw.Draw(picture)
    side = min(width, height)
    draw.ellipse((0, 0, side, side), fill=colour)
    draw.rectangle((side * 1.1, height * 0.3, width * 2, height * 0.7), fill=colour)
    file = io.BytesIO()
    picture.save(file, kind)
    return address(file.getvalue(), kind)


def svg(inside='<circle cx="50" cy="50" r="48" fill="#c93a2b"/>'):
    text = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{inside}</svg>'
    return address(text.encode(), "svg+xml")


def resized(name, count):
    """The edition's squares over again, up to `count`, and the cards that name none."""
    data = raw(name)
    first, *others = data["squares"]
    squares, sets, members = [first], [], []
    for square in map(dict, cycle(others)):
        if len(squares) == count:
            break
        if square["kind"] == "jail" and any(old["kind"] == "jail" for old in squares):
            square["kind"] = "parking"
        if "set" in square:
            if not members or members[-1][0] != square["set"]:
                old = next(old for old in data["sets"] if old["id"] == square["set"])
                sets.append(old | {"id": f"set-{len(sets)}"})
            members.append((square["set"], square))
            square["set"] = sets[-1]["id"]
        squares.append(square)
    for table in ("station_rents", "utility_rents", "restaurant_fees"):
        if table in data["figures"]:
            data["figures"][table] = (data["figures"][table] * 4)[:8]
    plain = ("collect", "pay", "move")
    cards = [card for card in data["cards"] if card["effect"] in plain]
    return data | {"squares": squares, "sets": sets, "cards": cards}


def sponsored(data):
    """With the hard names, and a wide, a tall and a drawn logo, wherever a sponsor can be."""
    data["pictures"] = {"wide": bitmap(1600, 200), "tall": bitmap(600, 900), "drawn": svg()}
    names, logos = cycle(NAMES), cycle(["wide", "drawn", None, "tall"])
    for square in data["squares"]:
        square |= {"name": next(names), "logo": next(logos), "sponsored": True}
    for card in data["cards"][::2]:
        card["sponsor"] = {"name": next(names), "logo": next(logos)}
    if data["rules"] == "shares":
        data["banknotes"] = [
            {"value": value, "sponsor": {"name": next(names), "logo": next(logos)}}
            for value in (100, 500, 1000, 5000, 10_000)
        ]
    return data | {"name": LONG, "description": MARKUP}


PUBLISHER = {
    "name": "Lia og Omegn Idrettslag",
    "address": "Idrettsveien 12\n8400 Lia",
    "contact": "post@example.org",
    "url": "spill.example.org/lia",
    # 7+0+3+3+2+9+4+15+6+21+8+27 is 105, so the last digit is 5.
    "gtin": "7031234567895",
    "age": 9,
    "warning": "Små deler, kvelningsfare.",
    "logo": "drawn",
}
SHADED = """<linearGradient id="a"><stop stop-color="red" stop-opacity=".4"/>
<stop offset=".5" stop-color="teal"/><stop offset="1" stop-color="navy"/></linearGradient>
<pattern id="b" width="9" height="9" patternUnits="userSpaceOnUse">
<circle r="6" fill="red"/></pattern>
<g opacity=".8"><circle cx="30" cy="30" r="28" fill="url(#a)"/>
<circle cx="60" cy="60" r="38" fill="url(#b)" stroke="green"/></g>"""
MASKED = """<radialGradient id="a" r=".2" spreadMethod="reflect"><stop stop-color="red"/>
<stop offset="1" stop-color="navy"/></radialGradient>
<mask id="m"><circle r="90" fill="#fff"/></mask>
<rect width="100" height="100" fill="url(#a)" mask="url(#m)"/>"""


def club(rules="shares"):
    """From a list, with a publisher, sponsors of every kind, and logos of every make."""
    firms = [f"{LONG} {n}" if n < 2 else f"Firma {n}" for n in range(12)]
    others = [["Bygdebanken", "bank"], ["Lokalavisa", "kort"], ["Nærradioen", "seddel"]]
    table = [["navn", "type"], *([name, ""] for name in firms), *others]
    data = edition(table, rules).model_dump(exclude_none=True)
    data["pictures"] = {
        "drawn": svg(),
        "shaded": svg(SHADED),
        "masked": svg(MASKED),
        "black": bitmap(1200, 400, "#000008", "jpeg"),
        "wide": bitmap(1600, 200),
    }
    owners = [square for square in data["squares"] if square["name"]["nb"] in firms[2:]]
    for square, logo in zip(owners, data["pictures"], strict=False):
        square["logo"] = logo
    return data | {"name": "Vesterålsspillet", "publisher": dict(PUBLISHER)}
