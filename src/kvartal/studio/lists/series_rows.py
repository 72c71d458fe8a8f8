"""Series, as a table of their own or named on the board's rows."""

import re

from kvartal.editions.whole_board import BUILT_IN_SETS
from kvartal.errors import quoted, refused
from kvartal.studio.autofill.parts import new_id
from kvartal.studio.autofill.series import PALETTE
from kvartal.studio.lists.headings import Words, folded
from kvartal.studio.lists.rows import Raw, Row, given, shown

_ALSO = {
    "brown": "|marron|braun",
    "light-blue": "|cyan|sky blue|sky|aqua|pale blue|baby blue|l blue|bleu clair|hellblau",
    "pink": "|magenta|rose",
    "red": "|rouge|rot",
    "yellow": "|jaune|gelb",
    "green": "|vert|grün",
    "dark-blue": "|navy|d blue|bleu foncé|dunkelblau",
    "blue": "|bleu|blau",
    "grey": "|gray",
    "purple": "|fiolett|violet",
    "teal": "|turquoise",
    "wine": "|maroon",
}
COLOURS = Words({id: f"{nb}|{en}{_ALSO.get(id, '')}" for id, (nb, en, _) in PALETTE.items()})


def is_a_colour(text: str) -> bool:
    return bool(COLOURS.find(text) or re.fullmatch("#?[0-9a-fA-F]{6}", text))


def read_colour(value: str | float) -> str:
    text = shown(value).strip()
    if id := COLOURS.find(text):
        return PALETTE[id][2]
    if is_a_colour(text):
        return "#" + text.removeprefix("#")
    raise refused(
        f"{quoted(text)} er ikke en kjent farge; skriv for eksempel rød eller #cc4136",
        f"{quoted(text)} is not a known colour; write one such as red or #cc4136",
    )


class Series:
    def __init__(self, rows: list[Row]) -> None:
        self.sets: list[Raw] = []
        for row in rows:
            name, key = row.wording("set_name"), row.text("set")
            if not (name or key):
                row.problem("set_name", "serien mangler navn", "the series has no name")
                continue
            found = self._add(key or (name or {})["nb"], row)
            found.update(given(name=name, colour=row.read("colour", read_colour)), **row.marks())

    def find(self, text: str) -> Raw | None:
        """By its id, or else by its name in any case."""
        same = [found for found in self.sets if found["id"] == text] or [
            found
            for found in self.sets
            for name in (found["id"], found.get("key", ""), *found.get("name", {}).values())
            if name and _compared(name) == _compared(text)
        ]
        return same[0] if same else None

    def of(self, row: Row) -> str | None:
        """The id of a street's series. A colour alone makes a series too."""
        # A colour that we have no name for still tells the series apart.
        is_a_name = not row.has("set") and not is_a_colour(row.peek("colour"))
        text = row.text("set") or row.text("colour")
        colour = None if is_a_name else row.read("colour", read_colour)
        if text is None:
            return None
        found = self.find(text) or self._add(text, row)
        if colour and "colour_given" in found and found["colour"] != colour:
            row.problem(
                "colour",
                f"serien {quoted(text)} har en annen farge lenger opp",
                f"the series {quoted(text)} has another colour further up",
            )
        elif colour:
            found.update(colour=colour, colour_given=True)
        return str(found["id"])

    def _add(self, text: str, row: Row) -> Raw:
        taken = [*BUILT_IN_SETS, *(found["id"] for found in self.sets)]
        colour = COLOURS.find(text)
        is_id = row.reading.exact and re.fullmatch("[a-z0-9-]{1,40}", text) and text not in taken
        found: Raw = {
            "id": text if is_id else new_id(colour or text, taken),
            "key": text,
            "row": row,
        }
        if colour:
            nb, en, found["colour"] = PALETTE[colour]
            found["name"] = {"nb": nb, "en": en}
        elif text.isdigit():
            found["name"] = {"nb": f"Serie {text}", "en": f"Series {text}"}
        elif not re.fullmatch("#[0-9a-fA-F]{6}", text):
            found["name"] = {"nb": text, "en": text}
        self.sets.append(found)
        return found


def _compared(name: str) -> str:
    """Case and spacing do not tell series apart, but their letters do."""
    return re.sub(r"[\s_.-]", "", name.casefold()) if folded(name) else name
