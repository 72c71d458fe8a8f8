"""The position that a simulation reads, and the records that it writes."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from kvartal.editions.reading import decode
from kvartal.errors import BadInput


def read_position(path: Path) -> Mapping[str, Any]:
    try:
        position = json.loads(decode(path.read_bytes(), str(path)))
    except BadInput:
        raise
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{path}: expected a position in JSON: {error}") from None
    if not isinstance(position, dict):
        raise BadInput(f"{path}: expected a position, got {position!r:.60}")
    return position


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(f"{path}: cannot be written: {error.strerror}") from None


class RecordFolder:
    """A file is named by its seed and number, so runs can share a folder."""

    def __init__(self, path: Path, seed: int) -> None:
        self.path, self.seed = path, seed
        with writing(path):
            path.mkdir(parents=True, exist_ok=True)

    def write(self, records: Mapping[int, str]) -> None:
        for number, text in records.items():
            file = self.path / f"seed-{self.seed}-game-{number}.json"
            with writing(file):
                file.write_text(text, encoding="utf-8")
