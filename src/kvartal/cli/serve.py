"""`kvartal serve`."""

import threading
import webbrowser
from typing import Annotated

import typer

from kvartal.cli.options import Data, Database
from kvartal.errors import BadInput

DEFAULT_PORT = 8765


def serve(
    lan: Annotated[bool, typer.Option("--lan", help="Let in phones on your network.")] = False,
    host: Annotated[str | None, typer.Option(help="The address to listen on.")] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port.")] = DEFAULT_PORT,
    data: Data = None,
    database: Database = None,
    workers: Annotated[int, typer.Option(min=1, help="Server processes.")] = 1,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
) -> None:
    """Start the server and open the game in the browser."""
    # Imported here, so that the other commands start quickly.
    from kvartal.server import serving
    from kvartal.store.database import database_url, open_database

    if workers > 1:
        raise BadInput("--workers: more than one needs PostgreSQL, and the database is SQLite")

    def ready(here: str, elsewhere: list[str]) -> None:
        typer.echo(f"Kvartal is at {here} (Ctrl-C stops it; games are saved as you play)")
        for address in elsewhere:
            typer.echo(f"Other devices: {address}")
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()

    engine = open_database(database_url(data, database))
    serving.serve(engine, host or ("0.0.0.0" if lan else "127.0.0.1"), port, lan, ready)
