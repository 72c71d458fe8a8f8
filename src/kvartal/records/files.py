"""Files of games: one game as JSON, or several with one on each line."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from kvartal.editions.reading import decode
from kvartal.errors import BadInput


def games_in(path: Path) -> Iterator[tuple[str, Any]]:
    """Each game's JSON, unchecked, with a name for its place in the file."""
    try:
        text = decode(path.read_bytes(), str(path)).strip()
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from None
    if not text:
        raise BadInput(f"{path}: expected a saved game, but the file is empty")
    decoder, start, number = json.JSONDecoder(), 0, 1
    while start < len(text):
        try:
            raw, start = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            raise BadInput(f"{path}: expected JSON: {error}") from None
        is_alone = number == 1 and start == len(text)
        yield (str(path) if is_alone else f"{path}, game {number}"), raw
        number += 1
        while start < len(text) and text[start].isspace():
            start += 1


def parse_json(data: bytes) -> Any:
    text = decode(data, "record")
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"record: expected JSON: {error}") from None
