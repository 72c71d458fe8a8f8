"""Printing a whole edition."""

import json
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, get_args

import typst

from kvartal.editions.reading import Edition
from kvartal.errors import BadInput
from kvartal.studio.printing import warnings
from kvartal.studio.printing.finishing import COLOUR_SPACE, finish
from kvartal.studio.printing.parts import Part, advice, game_data, parts_of
from kvartal.studio.printing.pictures import pictures_of
from kvartal.studio.printing.press import Press
from kvartal.studio.printing.wording import Data, Wording
from kvartal.studio.progress import Progress, no_progress
from kvartal.studio.words import Language

Paper = Literal["a4", "letter", "shop"]

MOST_CARDS = 400


@dataclass
class Printed:
    """`files` has each PDF under its file name. The warnings are in the language of the print."""

    files: dict[str, bytes]
    warnings: list[str]


def print_edition(
    edition: Edition, paper: Paper, language: Language, progress: Progress = no_progress
) -> Printed:
    for name, given, known in (("paper", paper, Paper), ("language", language, Language)):
        if given not in get_args(known):
            expected = ", ".join(get_args(known))
            raise BadInput(f"{name}: expected one of {expected}, got {given!r:.60}")
    cards = sum(card.copies for card in edition.cards)
    if cards > MOST_CARDS:
        raise BadInput(
            f"cards: expected at most {MOST_CARDS} to print, copies counted, got {cards}"
        )
    progress(0)
    w, pictures = Wording(edition, language), pictures_of(edition)
    game, parts = game_data(w, paper), parts_of(w, for_shop=paper == "shop")
    files, remarks, listed = {}, [], []
    with TemporaryDirectory() as folder:
        press = Press(Path(folder).resolve(), pictures)
        for done, part in enumerate(parts, 1):
            pdf, said = _printed(press, game, part)
            finished, file = finish(pdf, part.is_duplex, part.repeats), f"{part.name}.pdf"
            files[file] = finished.pdf
            remarks += said
            told = {"title": part.title, "advice": advice(w, part, paper == "shop")}
            listed.append(told | {"file": file, "is_duplex": part.is_duplex, **finished.format})
            progress(done / (len(parts) + 1))
        data = {"files": listed, "colour_space": COLOUR_SPACE}
        guide = Part("guide", w.t("How to print", "Til trykking"), "guide", data)
        files["guide.pdf"] = finish(_printed(press, game, guide)[0], is_duplex=False).pdf
        letters = set(json.dumps([game, [part.data for part in parts]], ensure_ascii=False))
        lacking = press.lacking(sorted(letter for letter in letters if not letter.isascii()))
    progress(1)
    found = warnings.blurred(w, pictures, remarks) + warnings.tiny(w, remarks)
    return Printed(files, found + warnings.unprintable(w, lacking))


def _printed(press: Press, game: Data, part: Part) -> tuple[bytes, list[Data]]:
    try:
        return press.print(part.template, game, part.data | {"title": part.title})
    except typst.TypstError:
        faults = [(id, fault) for id in press.pictures if (fault := press.fault_in(id))]
        if not faults:
            raise
        raise BadInput(
            *(f"pictures.{id}: cannot be printed; save it as PNG ({why})" for id, why in faults)
        ) from None
