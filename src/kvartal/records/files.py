"""Files of games: one game as JSON, or several with one on each line."""

import json
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from kvartal.editions.reading import decode
from kvartal.errors import BadInput, Worded
from kvartal.validation import require_sendable

# A game goes on until a line begins like this.
LINE_START = b'{"format"'


def games_in(path: Path, unreadable: Callable[[BadInput], None]) -> Iterator[tuple[str, Any]]:
    """A game at a time, so an export may be of any size, and a torn line harms no other."""
    try:
        with path.open("rb") as file:
            number, lines = 1, [file.readline()]
            for next_number, line in enumerate(chain(file, [LINE_START]), 2):
                if line.startswith(LINE_START):
                    is_all = number == 1 and line is LINE_START
                    source = str(path) if is_all else f"{path}, line {number}"
                    try:
                        yield from games_from(b"".join(lines), source)
                    except BadInput as error:
                        unreadable(error)
                    number, lines = next_number, []
                lines.append(line)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from None


def games_from(data: bytes, source: str) -> Iterator[tuple[str, Any]]:
    """Each game's JSON, unchecked, with a name for its place in the file."""
    text = decode(data, source).rstrip()
    if not text:
        detail = f"{source}: expected a saved game, but the file is empty"
        raise BadInput(Worded("Filen er tom.", "The file is empty.", detail))
    decoder, start, number = json.JSONDecoder(), 0, 1
    while start < len(text):
        while text[start].isspace():
            start += 1
        try:
            raw, start = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            raise BadInput(
                Worded(
                    "Filen er ikke et lagret spill, eller bare en del av et.",
                    "The file is not a saved game, or only part of one.",
                    f"{source}: expected JSON: {error}",
                )
            ) from None
        require_sendable(raw, source)
        is_alone = number == 1 and start == len(text)
        yield (source if is_alone else f"{source}, game {number}"), raw
        number += 1
