"""`kvartal edition print`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from kvartal.cli.edition_files import Language
from kvartal.errors import BadInput


class Paper(StrEnum):
    a4 = "a4"
    letter = "letter"
    shop = "shop"


def print_(
    edition: Annotated[str, typer.Argument(help="A bundled edition, such as oslo, or a path.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the PDFs.")],
    paper: Annotated[
        Paper, typer.Option(help="Sheets for a printer at home, or files for a print shop.")
    ] = Paper.a4,
    language: Annotated[Language, typer.Option(help="Norwegian or English.")] = Language.en,
) -> None:
    """Make PDFs of the board, cards, money, tokens, box lid and rules."""
    from kvartal.editions.reading import load_edition
    from kvartal.studio.printing.kit import print_edition

    printed = print_edition(load_edition(edition), paper.value, language.value)
    try:
        out.mkdir(parents=True, exist_ok=True)
        for name, pdf in printed.files.items():
            (out / name).write_bytes(pdf)
            typer.echo(out / name)
    except OSError as error:
        raise BadInput(f"{error.filename or out}: {error.strerror}") from None
    for warning in printed.warnings:
        typer.echo(f"warning: {warning}", err=True)
