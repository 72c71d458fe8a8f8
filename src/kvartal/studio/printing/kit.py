"""Printing a whole edition."""

import io
import json
from dataclasses import dataclass
from typing import Literal, get_args

from pikepdf import Pdf

from kvartal.editions.reading import Edition
from kvartal.errors import BadInput, refused
from kvartal.studio.printing import guide, warnings
from kvartal.studio.printing.dies import SPOT
from kvartal.studio.printing.finishing import SRGB, finish
from kvartal.studio.printing.inking import Inking
from kvartal.studio.printing.inks import Inks
from kvartal.studio.printing.parts import Part, game_data, parts_of, pieces_of
from kvartal.studio.printing.press import Press, Typeset, press_for
from kvartal.studio.printing.wording import Data, Wording
from kvartal.studio.progress import Progress, no_progress
from kvartal.studio.words import Language

Paper = Literal["a4", "letter", "shop", "press"]

MOST_CARDS = 400
MOST_BOXES = 1_000_000
# The sizes that a stitched booklet's text may have, in points.
BOOKLET_SIZES = [9 + step / 4 for step in range(17)]


@dataclass
class Printed:
    """`files` has each PDF under its file name. The warnings are in the language of the print."""

    files: dict[str, bytes]
    warnings: list[str]


def print_edition(
    edition: Edition,
    paper: Paper,
    language: Language,
    progress: Progress = no_progress,
    inks: Inks | None = None,
    boxes: int | None = None,
) -> Printed:
    """`inks` are for a press. With `boxes`, the guide asks for a quote for so many."""
    _check(edition, paper, language, inks, boxes)
    progress(0)
    w, inking, for_shop = Wording(edition, language), Inking(inks), paper in ("shop", "press")
    game, pieces = game_data(w, paper), pieces_of(w)
    parts = parts_of(w, pieces, for_shop)
    files, remarks, listed, quoted = {}, [], [], []
    with press_for(edition) as press:
        lacking = letters_lacking(press, game, parts)
        if lacking and inks:
            raise BadInput(*warnings.unprintable(w, lacking))
        press.add_picture("spread", game, pieces, pixels_an_inch=300)
        for done, part in enumerate(parts, 1):
            set_up = typeset(press, game, part)
            finished = finish(set_up.pdf, inking, part.is_duplex, part.repeats, part.tray)
            files[f"{part.name}.pdf"] = finished.pdf
            remarks += set_up.remarks
            listed.append(guide.file_line(w, part, finished.format, for_shop))
            if boxes:
                is_alike = for_shop or part.template != "rules"
                in_a_shop = set_up if is_alike else typeset(press, game | {"paper": "shop"}, part)
                quoted.append(guide.quote_line(w, part, _pages(in_a_shop), boxes))
            progress(done / (len(parts) + 1))
        data = {
            "title": w.t("How to print", "Til trykking"),
            "files": listed,
            "colours": inks.name if inks else SRGB,
            "ink_limit": inks and -(-100 * inks.limit // 255),
            "spot": SPOT,
            "boxes": boxes,
            "quote": [*quoted, guide.dice_line(w, boxes)] if boxes else None,
        }
        files["guide.pdf"] = finish(press.print("guide", game, data).pdf, inking).pdf
    progress(1)
    return Printed(files, warnings.all_of(w, press.sources, remarks, lacking))


def letters_lacking(press: Press, game: Data, parts: list[Part]) -> list[str]:
    letters = set(json.dumps([game, [part.data for part in parts]], ensure_ascii=False))
    return press.lacking(sorted(letter for letter in letters if not letter.isascii()))


def typeset(press: Press, game: Data, part: Part) -> Typeset:
    data = part.data | {"title": part.title}
    if part.template != "rules":
        return press.print(part.template, game, data)
    if game["paper"] in ("a4", "letter"):
        return press.print("rules", game, data | {"size": 10.5, "spare_pages": 0})
    return _stitched(press, game, data)


def _stitched(press: Press, game: Data, data: Data) -> Typeset:
    """A booklet has a multiple of four pages. Its text is as large as fills them."""

    def at(size: float, spare_pages: int = 0) -> Typeset:
        return press.print("rules", game, data | {"size": size, "spare_pages": spare_pages})

    low, high, best = 0, len(BOOKLET_SIZES), at(BOOKLET_SIZES[0])
    wanted = -(-_pages(best) // 4) * 4
    while high - low > 1:
        middle = (low + high) // 2
        tried = at(BOOKLET_SIZES[middle])
        low, high, best = (middle, high, tried) if _pages(tried) <= wanted else (low, middle, best)
    return best if _pages(best) == wanted else at(BOOKLET_SIZES[low], wanted - _pages(best))


def _pages(set_up: Typeset) -> int:
    return len(Pdf.open(io.BytesIO(set_up.pdf)).pages)


def _check(
    edition: Edition, paper: str, language: str, inks: Inks | None, boxes: int | None
) -> None:
    for name, given, known in (("paper", paper, Paper), ("language", language, Language)):
        if given not in get_args(known):
            expected = ", ".join(get_args(known))
            raise BadInput(f"{name}: expected one of {expected}, got {given!r:.60}")
    if paper == "press" and inks is None:
        raise BadInput("--paper press needs the printer's CMYK profile: add --profile FILE.icc")
    if paper != "press" and inks is not None:
        raise BadInput(f"--profile is for --paper press, not for --paper {paper}")
    if boxes is not None and not 0 < boxes <= MOST_BOXES:
        raise refused(
            f"ventet fra 1 til {MOST_BOXES} esker, fikk {boxes}",
            f"boxes: expected from 1 to {MOST_BOXES}, got {boxes}",
        )
    cards = sum(card.copies for card in edition.cards)
    if cards > MOST_CARDS:
        raise BadInput(
            f"cards: expected at most {MOST_CARDS} to print, copies counted, got {cards}"
        )
