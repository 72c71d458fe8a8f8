"""From a name, a file or stored data to a checked edition."""

import os
import tomllib
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from kvartal.editions.faults import Edition, Fault, examine, with_clean_pictures
from kvartal.editions.files import decode, raw_edition, read_file
from kvartal.editions.sisters import sister_of
from kvartal.errors import BadInput, placed, refused
from kvartal.registry import BUNDLED

__all__ = ["BUNDLED", "Edition", "bundled", "check_edition", "decode", "load_edition", "load_raw"]

# In the offline app, it lies inside a zip file.
BUNDLED_FOLDER = files(__package__) / "bundled"


def load_edition(source: str | os.PathLike[str]) -> Edition:
    """A bundled edition by name, or any edition by the path of its TOML or shareable file."""
    if not isinstance(source, str | os.PathLike) or "\0" in str(source):
        raise BadInput(f"edition: expected a bundled name or a path, got {source!r:.60}")
    if isinstance(source, str) and source in BUNDLED:
        return bundled(source)
    raw, faults = with_clean_pictures(load_raw(source))
    return playable(_checked(raw, str(Path(source)), faults), str(Path(source)))


def playable(edition: Edition, source: str) -> Edition:
    if edition.unknown:
        unfinished = refused(
            "dette er en eske som banken holder på å lære. Åpne den under «Min eske» i banken",
            "this is a box that the bank is still learning. Open it under “My box” in the bank",
        )
        raise placed(source, unfinished)
    return edition


@cache
def bundled(name: str) -> Edition:
    return check_edition(load_raw(name), name)


def load_raw(source: str | os.PathLike[str]) -> dict[str, Any]:
    """The edition's data, unchecked."""
    if isinstance(source, str) and source in BUNDLED:
        raw = _bundled_file(source)
        return sister_of(load_raw(raw["sister_of"]), raw) if "sister_of" in raw else raw
    path = Path(source)
    if not os.path.lexists(path):
        names = ", ".join(BUNDLED)
        raise BadInput(f"{path}: no such file, and the bundled editions are {names}")
    return raw_edition(read_file(path), str(path))


@cache
def sisters() -> dict[str, str]:
    """The bundled editions that are another in other words, each with the name of that other."""
    return {name: other for name in BUNDLED if (other := _bundled_file(name).get("sister_of"))}


def _bundled_file(name: str) -> dict[str, Any]:
    return tomllib.loads(BUNDLED[name].read_text(encoding="utf-8"))


def check_edition(raw: Any, source: str) -> Edition:
    """Raises `BadInput` with every problem found, each beginning with `source`."""
    return _checked(raw, source, [])


def _checked(raw: Any, source: str, known: list[Fault]) -> Edition:
    edition, faults = examine(raw)
    if edition is None or known:
        lines = dict.fromkeys(fault.line(raw) for fault in faults + known)
        raise BadInput(*(f"{source}: {line}" for line in lines))
    return edition
