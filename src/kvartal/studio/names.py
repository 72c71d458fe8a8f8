"""Whether two spellings name the same business."""

import re
from difflib import SequenceMatcher

from kvartal.studio.lists.headings import words_in

FORMS = {
    *("as", "asa", "sa", "da", "ans", "ba", "enk", "ab", "aps", "oy"),
    *("ltd", "inc", "llc", "gmbh", "co", "og", "and", "the"),
}


def telling_words(name: str) -> list[str]:
    """Without case, accents and the company's form. `Bø`, `Boe` and `bo` have the same."""
    words = words_in(re.sub(r"\bA[/.]S\b", "", name, flags=re.IGNORECASE))
    telling = [word for word in words if word not in FORMS] or words
    return [re.sub("a[ae]", "a", word).replace("oe", "o") for word in telling]


def likeness(one: str, other: str) -> float:
    """From 0 to 1. Names with different numbers in them are not alike."""
    first, second = ("".join(telling_words(name)) or name for name in (one, other))
    if re.findall(r"\d+", first) != re.findall(r"\d+", second):
        return 0
    return SequenceMatcher(None, first, second).ratio()
