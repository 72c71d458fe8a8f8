"""From a name, a file or stored data to a checked edition."""

import codecs
import os
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from kvartal import problems
from kvartal.editions import whole_board
from kvartal.editions.shares import ShareEdition
from kvartal.editions.streets import StreetEdition
from kvartal.errors import BadInput

Edition = StreetEdition | ShareEdition

BUNDLED = ("oslo", "ofoten")
LARGEST_FILE = 1_000_000


def load_edition(source: str | os.PathLike[str]) -> Edition:
    """A bundled edition by name, or any edition by path."""
    if not isinstance(source, str | os.PathLike) or "\0" in str(source):
        raise BadInput(f"edition: expected a bundled name or a path, got {source!r:.60}")
    if source in BUNDLED:
        return bundled(str(source))
    return _read(Path(source))


@cache
def bundled(name: str) -> Edition:
    return _read(Path(__file__).with_name("bundled") / f"{name}.toml")


def check_edition(raw: Any, source: str) -> Edition:
    """Raises `BadInput` with every problem found, each beginning with `source`."""
    if not isinstance(raw, dict):
        raise BadInput(f"{source}: expected an edition")
    if isinstance(raw.get("format"), int) and raw["format"] > 1:
        raise BadInput(f"{source}: format: {raw['format']} is from a newer Kvartal; upgrade it")
    if raw.get("rules") not in ("streets", "shares"):
        raise BadInput(f"{source}: rules: expected 'streets' or 'shares', got {raw.get('rules')!r}")
    model = StreetEdition if raw["rules"] == "streets" else ShareEdition
    found = [f"{_place(raw, path)}: {fault}" for path, fault in whole_board.findings(raw)]
    try:
        edition = model.model_validate(raw, context=whole_board.outline(raw))
    except ValidationError as error:
        found += problems.describe(error, raw, lambda path: _place(raw, path))
    else:
        if not found:
            return edition
    raise BadInput(*(f"{source}: {problem}" for problem in dict.fromkeys(found)))


def _read(path: Path) -> Edition:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        names = " and ".join(BUNDLED)
        raise BadInput(f"{path}: no such file, and the bundled editions are {names}") from None
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from None
    if len(data) > LARGEST_FILE:
        raise BadInput(f"{path}: expected a file of at most {LARGEST_FILE} bytes")
    text = decode(data, str(path)).replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise BadInput(f"{path}: expected an edition, but the file is empty")
    try:
        raw = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{path}: expected TOML: {error}") from None
    return check_edition(raw, str(path))


def decode(data: bytes, source: str) -> str:
    """Text as editors save it: UTF-8, or UTF-16 with a byte order mark."""
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        raise BadInput(f"{source}: line {line}: expected UTF-8 text; save it as UTF-8") from None


def _place(raw: dict[str, Any], path: problems.Path) -> str:
    """A row's name is added, since nobody counts to `squares[27]` in a file."""
    place = problems.place_of(path)
    if len(path) < 2 or not isinstance(path[1], int):
        return place
    row = raw[str(path[0])][path[1]]
    label = row.get("id", row.get("name")) if isinstance(row, dict) else None
    if isinstance(label, dict):
        label = label.get("nb", label.get("en"))
    return f"{place} ({label:.40})" if isinstance(label, str) else place
