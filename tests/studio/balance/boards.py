"""Editions that are changed on purpose, and small reports on them."""

import base64
from functools import cache

from kvartal.editions.reading import bundled, check_edition
from kvartal.studio.balance.report import make_report

LOGO = (
    "data:image/svg+xml;base64,"
    + base64.b64encode(
        b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 10">'
        b'<rect width="90" height="10" fill="teal"/></svg>'
    ).decode()
)
NASTY = '</title><script>alert(1)</script>"{{7*7}}{name}&amp;'


def changed(name, *changes):
    raw = bundled(name).model_dump(exclude_none=True)
    for change in changes:
        change(raw)
    return check_edition(raw, "test")


def figures(**values):
    return lambda raw: raw["figures"].update(values)


def rents(factor, series=None):
    def change(raw):
        step = raw["currency"]["smallest"]
        for square in raw["squares"]:
            for field in ("rents", "fees"):
                if field in square and series in (None, square["set"]):
                    square[field] = [
                        max(1, round(one * factor / step)) * step for one in square[field]
                    ]

    return change


def taxes(amount):
    def change(raw):
        for square in raw["squares"]:
            if square["kind"] in ("tax", "chance", "chest", "parking"):
                square.update(kind="tax", amount=amount)

    return change


def fines(amount):
    def change(raw):
        fine = {"effect": "pay", "amount": amount, "text": "A fine"}
        raw["cards"] = [{"id": deck, "deck": deck, **fine} for deck in ("chance", "exchange")]

    return change


def with_sponsors(raw):
    raw["name"] = NASTY
    raw["pictures"] = {"logo": LOGO}
    raw["sets"][0]["name"] = NASTY
    raw["squares"][1].update(name=NASTY, logo="logo")
    raw["squares"][3]["name"] = "Sámi Čáhppesduodjiguovddášsearvi og Sønner"
    for square in raw["squares"]:
        square["sponsored"] = square["kind"] in ("start", "exchange")
    raw["cards"][0].update(sponsor={"name": "Card Shop", "logo": "logo"}, text="<i>Go</i>")
    raw["cards"][1]["sponsor"] = {"name": "ofoten sparebank"}
    raw["banknotes"] = [{"value": 100}, {"value": 1000, "sponsor": {"name": "Note Shop"}}]


@cache
def oslo_report():
    return make_report(bundled("oslo"), work=150_000)


@cache
def sponsored_report():
    return make_report(changed("ofoten", with_sponsors), work=150_000)
