"""Files of games: one game as JSON, or several with one on each line."""

import json
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from kvartal.editions.reading import decode
from kvartal.errors import BadInput, Worded
from kvartal.validation import require_sendable

LINE_START = b'{"format":'


def games_in(path: Path, unreadable: Callable[[BadInput], None]) -> Iterator[tuple[str, Any]]:
    """An export is read line by line, so it may be of any size and a torn line harms no other."""
    try:
        with path.open("rb") as file:
            first = [file.readline(), file.readline()]
            if not first[1].startswith(LINE_START) and not _is_whole_line(*first):
                yield from games_from(b"".join(first) + file.read(), str(path))
                return
            for number, line in enumerate(chain(first, file), 1):
                try:
                    yield from games_from(line, f"{path}, line {number}") if line.strip() else ()
                except BadInput as error:
                    unreadable(error)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from None


def _is_whole_line(line: bytes, next_line: bytes) -> bool:
    is_game = line.startswith(LINE_START) and line.rstrip().endswith(b"}")
    return is_game and bool(next_line.strip())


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
