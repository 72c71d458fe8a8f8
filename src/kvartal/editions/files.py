"""From an edition's file, TOML or shareable, to its unchecked data."""

import json
import re
import tomllib
from pathlib import Path
from typing import Any

from kvartal.editions import packed
from kvartal.editions.data_urls import data_url_of
from kvartal.editions.limits import LARGEST_FILE, LARGEST_TOML, check_size
from kvartal.errors import BadInput, placed, quoted, refused


def read_file(path: Path) -> bytes:
    """Reads no more than it takes to see that a file is too large."""
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise placed(str(path), refused("filen kan ikke leses", f"{error.strerror}")) from None


def raw_edition(data: bytes, source: str) -> dict[str, Any]:
    try:
        check_size(data)
        return shareable(packed.unpack(data)) if packed.is_packed(data) else _toml(data)
    except BadInput as error:
        raise placed(source, error) from None


def shareable(files: dict[str, bytes]) -> dict[str, Any]:
    """In the shareable file's TOML, a picture is the name of a file beside it."""
    if packed.EDITION not in files:
        raise refused(
            "ventet en utgave som TOML eller .kvartal; et regneark må importeres først",
            "expected an edition as TOML or .kvartal; a workbook needs `kvartal edition import`",
        )
    raw = _toml(files.pop(packed.EDITION))
    pictures = raw.get("pictures")
    if isinstance(pictures, dict):
        addresses: dict[str, str] = {}
        for id, name in pictures.items():
            if not isinstance(name, str) or name not in files:
                raise refused(
                    f"bildet {quoted(name)} mangler i filen",
                    f"the picture {quoted(name)} is missing from the file",
                )
            if name not in addresses:
                addresses[name] = data_url_of(files[name])
            pictures[id] = addresses[name]
    return raw


def _toml(data: bytes) -> dict[str, Any]:
    text = decode(data, "").replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise refused("filen er tom", "expected an edition, but the file is empty")
    if len(re.sub(r";base64,[A-Za-z0-9+/]+", ";base64,", text).encode()) > LARGEST_TOML:
        raise refused(
            f"ventet en fil på høyst {LARGEST_TOML} byte, bilder ikke medregnet",
            f"expected a file of at most {LARGEST_TOML} bytes, not counting its pictures",
        )
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise refused(f"ventet TOML: {error}", f"expected TOML: {error}") from None


def decode(data: bytes, source: str) -> str:
    """Text as editors save it: UTF-8 or UTF-16."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        raise placed(
            source,
            refused(
                f"linje {line}: ventet UTF-8-tekst; lagre filen som UTF-8",
                f"line {line}: expected UTF-8 text; save it as UTF-8",
            ),
        ) from None
