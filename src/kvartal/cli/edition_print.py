"""`kvartal edition print` and `proofs`."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kvartal.cli.edition_files import EditionName, Language
from kvartal.editions.files import read_file
from kvartal.editions.reading import load_edition
from kvartal.errors import BadInput, placed

if TYPE_CHECKING:
    from kvartal.studio.printing.kit import Printed

Folder = Annotated[Path, typer.Option(metavar="DIR", help="The folder for the PDFs.")]
InLanguage = Annotated[Language, typer.Option(help="Norwegian or English.")]


class Paper(StrEnum):
    a4 = "a4"
    letter = "letter"
    shop = "shop"
    press = "press"


def print_(
    edition: EditionName,
    out: Folder,
    paper: Annotated[
        Paper, typer.Option(help="Sheets for home, RGB for a print shop, or CMYK for a press.")
    ] = Paper.a4,
    language: InLanguage = Language.en,
    profile: Annotated[
        Path | None, typer.Option(metavar="FILE.icc", help="The press's CMYK output profile.")
    ] = None,
    boxes: Annotated[
        int | None, typer.Option(metavar="N", help="Make the guide ask for a quote for N boxes.")
    ] = None,
) -> None:
    """Make PDFs of the board, cards, money, tokens, box and rules."""
    from kvartal.studio.printing.inks import Inks
    from kvartal.studio.printing.kit import print_edition

    loaded, file = load_edition(edition), None if profile is None else read_file(profile)
    try:
        inks = None if file is None else Inks(file)
    except BadInput as error:
        raise placed(str(profile), error) from None
    _write(print_edition(loaded, paper.value, language.value, inks=inks, boxes=boxes), out)


def proofs(edition: EditionName, out: Folder, language: InLanguage = Language.en) -> None:
    """Make a PDF for each sponsor to approve, with every place where they appear."""
    from kvartal.studio.printing.proofs import print_proofs

    _write(print_proofs(load_edition(edition), language.value), out)


def _write(printed: "Printed", out: Path) -> None:
    try:
        out.mkdir(parents=True, exist_ok=True)
        for name, pdf in printed.files.items():
            (out / name).write_bytes(pdf)
            typer.echo(out / name)
    except OSError as error:
        raise BadInput(f"{error.filename or out}: {error.strerror}") from None
    for warning in printed.warnings:
        typer.echo(f"warning: {warning}", err=True)
