"""`kvartal verify`."""

from pathlib import Path
from typing import Annotated

import typer

from kvartal.errors import BadInput
from kvartal.records.bank import check_bank_record, first_bank_difference, is_bank_record
from kvartal.records.files import games_in
from kvartal.records.opening import check_record
from kvartal.records.verify import first_difference


def _stop(error: BadInput) -> None:
    raise error


def verify(file: Annotated[Path, typer.Argument(help="A record, a save or an export.")]) -> None:
    """Play a record through the rules again, and report the first difference."""
    for place, raw in games_in(file, _stop):
        if isinstance(raw, dict) and "draft" in raw:
            continue
        if isinstance(raw, dict) and "stored" in raw and "entries" not in raw:
            typer.echo(f"{place}: the game has not started")
            continue
        try:
            if is_bank_record(raw):
                difference = first_bank_difference(check_bank_record(raw))
            else:
                difference = first_difference(check_record(raw))
        except BadInput as error:
            raise BadInput(*(f"{place}: {problem}" for problem in error.problems)) from None
        if difference is not None:
            typer.echo(f"{place}: {difference}")
            raise typer.Exit(1)
        typer.echo(f"{place}: all {len(raw['entries'])} entries follow the rules")
