"""Editions that are hard to print."""

import base64
import io
from itertools import cycle

from PIL import Image, ImageDraw

from kvartal.editions.reading import bundled, check_edition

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
