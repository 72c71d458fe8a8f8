"""Small tools for the parts of an edition in the making."""

import re
import unicodedata
from collections.abc import Collection
from typing import Any

Raw = dict[str, Any]


def mark(part: Raw, name: str) -> None:
    filled = part.setdefault("filled", [])
    if name not in filled:
        filled.append(name)


def unmark(part: Raw, *names: str) -> None:
    part["filled"] = [name for name in part.get("filled", []) if name not in names]


def fill(part: Raw, name: str, value: object) -> None:
    """Gives the field this value, and marks it, unless it has one."""
    if name not in part:
        part[name] = value
        mark(part, name)


def new_id(name: str, taken: Collection[str], nameless: str = "series") -> str:
    letters = unicodedata.normalize("NFKD", name.lower().replace("ø", "o").replace("æ", "ae"))
    words = re.findall("[a-z0-9]+", letters.encode("ascii", "ignore").decode())
    id = stem = "-".join(words)[:34] or nameless
    number = 1
    while id in taken:
        number += 1
        id = f"{stem}-{number}"
    return id
