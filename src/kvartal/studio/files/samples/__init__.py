"""A small list for each game, to download and type over."""

import codecs
from pathlib import Path
from typing import Literal


def sample_list(rules: Literal["streets", "shares"], language: Literal["nb", "en"]) -> bytes:
    """CSV that Excel opens rightly: with a byte order mark, and the language's own separator."""
    return codecs.BOM_UTF8 + Path(__file__).with_name(f"{rules}.{language}.csv").read_bytes()
