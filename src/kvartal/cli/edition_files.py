"""`kvartal edition check`, `export` and `scale`."""

import os
import re
import secrets
from enum import StrEnum
from fractions import Fraction
from pathlib import Path
from typing import Annotated

import typer

from kvartal.editions.reading import Edition, check_edition, load_edition, load_raw
from kvartal.editions.scaling import scaled
from kvartal.errors import BadInput

EditionName = Annotated[
    str, typer.Argument(metavar="EDITION", help="A bundled edition, such as oslo, or a path.")
]
OUT_HELP = "A file that ends in .toml, .xlsx or .kvartal."


class Language(StrEnum):
    nb = "nb"
    en = "en"


def check(edition: EditionName) -> None:
    """List an edition's problems, card loops included."""
    from kvartal.studio.checks import findings

    raw = load_raw(edition)
    _, faults, loops = findings(raw)
    for line in dict.fromkeys(fault.line(raw) for fault in faults + loops):
        typer.echo(f"{edition}: {line}")
    if faults or loops:
        raise typer.Exit(1)
    typer.echo(f"{edition}: no problems")


def export(
    edition: EditionName,
    out: Annotated[Path, typer.Option(metavar="PATH", help=OUT_HELP)],
    language: Annotated[Language, typer.Option(help="For a workbook's headings.")] = Language.en,
) -> None:
    """Write an edition as TOML, a workbook or one shareable file, by the extension."""
    write_edition(load_edition(edition), out, language)


def _factor(text: str) -> Fraction:
    # Fraction would also take an exponent, and work out a power of any size.
    is_plain = re.fullmatch(r"\d{1,12}(/0*[1-9]\d{0,11})?|\d{0,12}\.\d{1,12}", text.strip())
    if not is_plain or not Fraction(text):
        raise typer.BadParameter("expected a number above 0, such as 10, 0.5 or 1/10000")
    return Fraction(text)


def scale(
    edition: EditionName,
    factor: Annotated[
        Fraction, typer.Option(parser=_factor, metavar="F", help="Such as 10, 0.5 or 1/10000.")
    ],
    out: Annotated[Path, typer.Option(metavar="PATH", help=OUT_HELP)],
    symbol: Annotated[
        str | None, typer.Option(metavar="S", help="What the money is called, such as kr or £.")
    ] = None,
) -> None:
    """Write the same box in other money, with every amount times the factor."""
    raw, fractions = scaled(load_edition(edition).model_dump(exclude_none=True), factor)
    if fractions:
        raise BadInput(
            f"{edition}: times {factor}, these amounts would not be whole:",
            *(f"{edition}: {fault.line(raw)}" for fault in fractions),
        )
    if symbol is not None:
        raw["currency"]["symbol"] = symbol.strip()
    write_edition(check_edition(raw, f"{edition} times {factor}"), out)


def write_edition(edition: Edition, out: Path, language: Language = Language.en) -> None:
    """The file is whole or as it was, whatever goes wrong."""
    from kvartal.studio.files.exporting import FORMATS, export_edition

    format = out.suffix.lower().removeprefix(".")
    if format not in FORMATS:
        raise BadInput(f"{out}: expected a name that ends in .toml, .xlsx or .kvartal")
    data = export_edition(edition, format, "nb" if language is Language.nb else "en")
    draft = out.with_name(f".{secrets.token_hex(8)}.part")
    try:
        draft.write_bytes(data)
        draft.replace(out)
    except OSError as error:
        if os.path.lexists(draft):
            draft.unlink()
        raise BadInput(f"{out}: {error.strerror}") from None
    typer.echo(f"Wrote {out}")
