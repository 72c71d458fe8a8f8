"""What the guide says of each part: how to print it, and what to ask a factory for."""

from typing import NamedTuple

from kvartal.studio.printing.parts import Part
from kvartal.studio.printing.wording import Data, Wording

Both = tuple[str, str]


class Making(NamedTuple):
    """`size` is in millimetres. The texts are in English, then Norwegian."""

    size: tuple[int, ...]
    at_home: Both
    in_a_shop: Both
    stock: Both


CUT = ("On card. Cut along the crop marks.", "På kartong. Skjær langs skjæremerkene.")
SIDES = ("Front, then back, for each card.", "Forside, så bakside, for hvert kort.")
CARD = ("300 g playing-card board, varnished", "300 g spillkortkartong, lakkert")
FOLD = ("Join the sheets, cut out, fold and glue.", "Skjøt arkene, skjær ut, brett og lim.")
WRAP = ("The bleed is turned in over the rim.", "Utfallet brettes inn over kanten.")
BOX = (
    "130 g coated, laminated, on 1.5 mm greyboard",
    "130 g bestrøket, laminert, på 1,5 mm gråpapp",
)
MAKING = {
    "board": Making(
        (500, 500),
        ("Join the sheets, and glue them on cardboard.", "Skjøt arkene, og lim dem på papp."),
        ("Folds in four. The bleed wraps the edge.", "Brettes i fire. Utfallet går rundt kanten."),
        (
            "130 g coated, laminated, on 2 mm greyboard; folds in four",
            "130 g bestrøket, laminert, på 2 mm gråpapp; brettes i fire",
        ),
    ),
    "deeds": Making((56, 87), CUT, SIDES, CARD),
    "deck": Making((87, 56), CUT, SIDES, CARD),
    "bank-cards": Making((86, 54), CUT, SIDES, CARD),
    "notes": Making(
        (92, 50),
        ("On paper. Cut along the crop marks.", "På papir. Skjær langs skjæremerkene."),
        ("Copies of each page, for one game:", "Antall av hver side, til ett spill:"),
        ("80 g uncoated; of each page in a box:", "80 g ubestrøket; av hver side i en eske:"),
    ),
    "tokens": Making(
        (186, 256),
        ("On card. Cut out, fold and glue.", "På kartong. Skjær ut, brett og lim."),
        ("On card, for the players to cut out.", "På kartong, som spillerne klipper ut."),
        ("300 g card, as whole sheets", "300 g kartong, som hele ark"),
    ),
    "lid": Making((), FOLD, WRAP, BOX),
    "bottom": Making((), FOLD, WRAP, BOX),
    "rules": Making(
        (148, 210),
        ("On paper.", "På papir."),
        ("Saddle-stitched; pages in reading order.", "Stiftet hefte; sidene i leserekkefølge."),
        ("115 g coated, saddle-stitched; pages:", "115 g bestrøket, stiftet; sider:"),
    ),
}


def file_line(w: Wording, part: Part, format: Data, for_shop: bool) -> Data:
    making = MAKING[part.template]
    advice = w.t(*making.in_a_shop) + _of_each(part) if for_shop else w.t(*making.at_home)
    told = {"title": part.title, "file": f"{part.name}.pdf", "is_duplex": part.is_duplex}
    return format | told | {"advice": advice}


def quote_line(w: Wording, part: Part, pages: int, boxes: int) -> Data:
    """`pages` is the number in the part's file for a shop."""
    making, tray = MAKING[part.template], part.tray
    size = (tray.side, tray.side, tray.wall) if tray else making.size
    count = pages if part.template == "tokens" else part.count
    stock = w.t(*making.stock) + _of_each(part) + f" {pages}" * (part.template == "rules")
    return _line(w, part.title, size, stock, "4+4" if part.is_duplex else "4+0", count, boxes)


def dice_line(w: Wording, boxes: int) -> Data:
    return _line(w, w.t("Dice", "Terninger"), (16,), w.t("Ready-made", "Ferdigvare"), "", 2, boxes)


def _line(
    w: Wording, title: str, size: tuple[int, ...], stock: str, colours: str, count: int, boxes: int
) -> Data:
    return {
        "title": title,
        "size": "\xa0\N{MULTIPLICATION SIGN}\xa0".join(map(str, size)),
        "stock": stock,
        "colours": colours,
        "each": count,
        "all": f"{count * boxes:,}".replace(",", w.t(",", "\xa0")),
    }


def _of_each(part: Part) -> str:
    counts = ", ".join(str(note["count"]) for note in part.data.get("notes", []))
    return counts and f" {counts}"
