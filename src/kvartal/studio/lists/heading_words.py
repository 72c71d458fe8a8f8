"""What a heading may mean, by its words in any spelling. The cells under it then decide."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from kvartal.studio.lists.amounts import unit_of
from kvartal.studio.lists.headings import TABLES, words_in
from kvartal.studio.lists.sheets import Value

LONGEST = 60
# How sure a reading is: the documented heading, its words, or words that often mean other things.
EXACT, WORDED, LOOSE = 3, 2, 1

IDEAS = {
    "": "with med of the per in i a an to for de du base grunn basic site only no uten bare",
    "thing": "street gate property prop eiendom company bedrift firma sponsor sponsorship business"
    " organisation organization org partner space tile square field felt rute location place case"
    " deed card cell",
    "name": "name navn namn nom nombre nome naam title tittel label",
    "kind": "type typ tipo kind slag class category kategori",
    "price": "price pris cost kost kostnad prix preis precio buy purchase kjop kauf achat",
    "value": "value verdi valeur wert",
    "rent": "rent rental leie leje hyra loyer miete alquiler",
    "house": "house hus maison haus",
    "build": "build building bygg bygge upgrade",
    "hotel": "hotel hotell",
    "mortgage": "mortgage morgage pant pante hypothek hypotheque",
    "colour": "colour color farge farve farg couleur farbe",
    "group": "group gruppe groupe set sett series serie family",
    "position": "position pos posisjon plass plassering order",
    "number": "number num nr nummer numero id index idx",
    "tier": "tier level niva package pakke klasse rank",
    "amount": "amount belop contribution bidrag donation sum pledge",
    "tax": "tax skatt",
    "fee": "fee avgift",
}
IDEA_OF = {word: idea for idea, words in IDEAS.items() for word in words.split()}
YEARS = range(1900, 2100)
COUNTING = {"one": "1", "two": "2", "three": "3", "four": "4"}
# Short words are not looked for inside longer ones.
PART = re.compile(f"({'|'.join(sorted((w for w in IDEA_OF if w[2:]), key=len, reverse=True))})s?")
MEANINGS = {
    "name": ["name"],
    "thing": ["name", "kind", "square"],
    "kind": ["kind", "tier", "set"],
    "price": ["price"],
    "price value": ["price"],
    "value": ["price", "amount"],
    "house price": ["house"],
    "build price": ["building"],
    "build": ["building"],
    "build house price": ["house"],
    "hotel house price": ["building"],
    "hotel price": ["hotel"],
    "hotel": ["hotel"],
    "rent": ["rents_0"],
    "price rent": ["rents_0"],
    "house rent": ["rents_1"],
    "hotel rent": ["rents_5"],
    "mortgage": ["mortgage"],
    "mortgage price": ["mortgage"],
    "mortgage value": ["mortgage"],
    "colour": ["colour"],
    "group": ["set", "tier"],
    "colour group": ["set"],
    "group name": ["set"],
    "group number": ["set"],
    "position": ["square"],
    "number position": ["square"],
    "number": ["square"],
    "tier": ["tier"],
    "amount": ["amount"],
    "tax": ["amount"],
    "amount tax": ["amount"],
}
OFTEN_OTHER = ("thing", "value", "number", "build")


class Meaning(NamedTuple):
    key: str
    sureness: int
    unit: int = 1


def documented(table: str, heading: Value) -> Meaning | None:
    if not isinstance(heading, str) or len(heading) > LONGEST:
        return None
    for words, unit in _with_units(heading):
        if key := TABLES[table].find(words):
            return Meaning(key, EXACT, unit)
    return None


@lru_cache(maxsize=1024)
def meanings(heading: Value) -> list[Meaning]:
    """For a column of the board's list, the likeliest first."""
    if not isinstance(heading, str) or len(heading) > LONGEST:
        return []
    found = [exact] if (exact := documented("board", heading)) else []
    for words, unit in reversed(list(_with_units(heading))):
        if worded := _by_words(words):
            return found + [meaning._replace(unit=unit) for meaning in worded]
    return found


def known_headings(row: Iterable[Value]) -> int:
    cells = list(row)[:100]
    counts = (sum(bool(documented(table, cell)) for cell in cells) for table in TABLES)
    return max(*counts, sum(bool(meanings(cell)) for cell in cells))


def _with_units(heading: str) -> Iterable[tuple[str, int]]:
    """The heading as it is, and without each ending that could be its unit."""
    yield heading, 1
    for gap in re.finditer(r"[\s,(\[]", heading):
        if unit := unit_of(heading[gap.end() :]):
            yield heading[: gap.start()], unit
            return


def _by_words(heading: str) -> list[Meaning]:
    ideas, count = set(), None
    for word in (COUNTING.get(word, word) for word in words_in(heading)):
        if word.isdecimal():
            count = count if int(word) in YEARS else int(word)
        elif word in IDEA_OF or not PART.sub("", word):
            ideas |= {IDEA_OF[part] for part in ([word] if word in IDEA_OF else PART.findall(word))}
        else:
            return []
    idea = " ".join(sorted(ideas - {"", "thing"})) or ("thing" if "thing" in ideas else "")
    if count is not None and idea in ("rent", "house", "house rent", "build rent"):
        return [Meaning(f"rents_{count}", WORDED)] if count < 6 else []
    if idea == "fee" and count in (1, 2, 3):
        return [Meaning(f"fees_{(count or 1) - 1}", WORDED)]
    # “Sponsor 3” is a name.
    keys = MEANINGS.get(idea, []) if count is None else []
    return [
        Meaning(key, LOOSE if n or idea in OFTEN_OTHER else WORDED) for n, key in enumerate(keys)
    ]
