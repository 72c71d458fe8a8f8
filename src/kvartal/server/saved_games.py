"""Looking after the saved games from outside a running server."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from json import JSONDecodeError
from pathlib import Path
from typing import Any

from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from kvartal.errors import BadInput
from kvartal.server.refusals import Refused
from kvartal.server.table import files, hosting
from kvartal.server.table.table import Table
from kvartal.server.table.tokens import require_id
from kvartal.store.clock import Clock
from kvartal.store.games import Conflict, GameStore, dump


class SavedGames:
    """Each method raises `BadInput` that names the game and the cause."""

    def __init__(self, engine: Engine) -> None:
        self.store = GameStore(engine)
        self.file = Path(engine.url.database or "")
        with _naming(str(self.file)):
            self.clock = Clock(engine)

    def newest(self, most: int | None = None) -> list[str]:
        with _naming(str(self.file)):
            return self.store.newest(most)

    def read(self, id: str) -> Table:
        with _naming(id):
            require_id(id)
            return Table.read(self.store, self.clock, id)

    def new_host_token(self, id: str) -> str:
        while True:
            table = self.read(id)
            token = hosting.new_host_token(table)
            with _naming(id):
                try:
                    table.commit()
                except Conflict:
                    continue
            return token

    def delete(self, id: str) -> None:
        with _naming(id):
            require_id(id)
            if not self.store.delete(id):
                raise Refused("no_such_game")

    def export(self, ids: Sequence[str], out: Path) -> tuple[int, list[str]]:
        """How many games were written, and why any others were not."""
        for id in ids:
            self.read(id)
        if out.resolve() == self.file.resolve():
            raise BadInput(f"{out}: that is the database itself; choose another file")
        ids = list(dict.fromkeys(ids)) or self.newest()
        count, problems = 0, []
        # An earlier export stays whole until the new one is.
        partial = out.parent / f"{out.name}.partial"
        try:
            with partial.open("w", encoding="utf-8") as file:
                for id in ids:
                    try:
                        with _naming(id):
                            saved = files.save_file(self.read(id))
                    except BadInput as error:
                        problems += error.problems
                    else:
                        file.write(dump(saved) + "\n")
                        count += 1
            partial.replace(out)
        except OSError as error:
            with suppress(OSError):
                partial.unlink()
            raise BadInput(f"{out}: {error.strerror}") from None
        return count, problems

    def add(self, place: str, raw: Any) -> str:
        """Import one game, and return its id. A game that is here already is left as it is."""
        with _naming(place):
            if isinstance(raw, dict) and "stored" in raw:
                table = files.from_save(self.store, self.clock, raw)
            else:
                table = files.from_record(self.store, self.clock, raw, keep_secrets=True)
            try:
                table.commit()
            except Conflict:
                raise BadInput(f"game {table.id} is here already, and is left as it is") from None
        return table.id


@contextmanager
def _naming(what: str) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        problems = (one if one.startswith(what) else f"{what}: {one}" for one in error.problems)
        raise BadInput(*problems) from None
    except Refused as refusal:
        raise BadInput(f"{what}: {refusal}") from None
    except (SQLAlchemyError, JSONDecodeError) as error:
        raise BadInput(f"{what}: {getattr(error, 'orig', error)}") from None
