"""Files of games: one game as JSON, or several with one on each line."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from kvartal.editions.reading import decode
from kvartal.errors import BadInput


def games_in(path: Path) -> Iterator[tuple[str, Any]]:
    try:
        return games_from(path.read_bytes(), str(path))
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from None


def games_from(data: bytes, source: str) -> Iterator[tuple[str, Any]]:
    """Each game's JSON, unchecked, with a name for its place in the file."""
    text = decode(data, source).rstrip()
    if not text:
        raise BadInput(f"{source}: expected a saved game, but the file is empty")
    decoder, start, number = json.JSONDecoder(), 0, 1
    while start < len(text):
        while text[start].isspace():
            start += 1
        try:
            raw, start = decoder.raw_decode(text, start)
            # Python reads NaN and half a surrogate pair, which could never be sent on.
            json.dumps(raw, ensure_ascii=False, allow_nan=False).encode()
        except UnicodeEncodeError:
            raise BadInput(f"{source}: expected text, but found half a character") from None
        except (ValueError, RecursionError) as error:
            raise BadInput(f"{source}: expected JSON: {error}") from None
        is_alone = number == 1 and start == len(text)
        yield (source if is_alone else f"{source}, game {number}"), raw
        number += 1
