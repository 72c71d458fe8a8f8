"""Options that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

Data = Annotated[
    Path | None,
    typer.Option(help="The folder for saved games.", metavar="DIR", show_default="your user data"),
]
Database = Annotated[
    str | None, typer.Option(help="A database address, in place of --data.", metavar="URL")
]
