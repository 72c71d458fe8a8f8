"""`kvartal verify`."""

from pathlib import Path
from typing import Annotated

import typer

from kvartal.errors import BadInput
from kvartal.records.files import games_in
from kvartal.records.opening import check_record
from kvartal.records.verify import first_difference


def verify(file: Annotated[Path, typer.Argument(help="A record, a save or an export.")]) -> None:
    """Play a record through the rules again, and report the first difference."""
    for place, raw in games_in(file):
        if isinstance(raw, dict) and "stored" in raw and "entries" not in raw:
            typer.echo(f"{place}: the game has not started")
            continue
        try:
            record = check_record(raw)
            difference = first_difference(record)
        except BadInput as error:
            raise BadInput(*(f"{place}: {problem}" for problem in error.problems)) from None
        if difference is not None:
            typer.echo(f"{place}: {difference}")
            raise typer.Exit(1)
        typer.echo(f"{place}: all {len(record['entries'])} entries follow the rules")
