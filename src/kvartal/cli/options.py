"""Options that several commands take. Each may also come from a `KVARTAL_*` variable."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from sqlalchemy import URL


def setting(name: str, help: str, **more: Any) -> Any:
    variable = "KVARTAL_" + name.upper().replace("-", "_")
    return typer.Option(f"--{name}", help=help, envvar=variable, **more)


Data = Annotated[
    Path | None,
    setting("data", "The folder for saved games.", metavar="DIR", show_default="your user data"),
]
Database = Annotated[
    str | None, setting("database", "A database address, in place of --data.", metavar="URL")
]
PublicUrl = Annotated[
    str | None, setting("public-url", "Where players reach the server.", metavar="URL")
]


def chosen_database(context: typer.Context, data: Path | None, database: str | None) -> "URL":
    """A flag for one goes before a variable for the other."""
    # Imported here, so that the other commands start quickly.
    from kvartal.store.database import database_url

    def is_flag(name: str) -> bool:
        return getattr(context.get_parameter_source(name), "name", "") == "COMMANDLINE"

    if is_flag("data") != is_flag("database"):
        data, database = (data, None) if is_flag("data") else (None, database)
    return database_url(data, database)
