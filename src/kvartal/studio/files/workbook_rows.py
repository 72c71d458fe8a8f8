"""An edition as the rows of a workbook's tables, each row by column."""

import json
from typing import Any

from kvartal.editions.reading import Edition
from kvartal.studio.lists.headings import Words
from kvartal.studio.lists.keywords import SCENES, STYLES, WHO, YES_NO, keywords_for, rules_keywords
from kvartal.studio.lists.rows import Raw, fingerprint
from kvartal.studio.lists.settings import GENERAL, PUBLISHER, figure_names

# A cell holds at most 32 767 characters.
PICTURE_PART = 30_000


def keywords(rules: str) -> dict[str, Words]:
    own = keywords_for(rules)
    return {
        "kind": own.kinds,
        "deck": own.decks,
        "effect": own.effects,
        "who": WHO,
        "rules": rules_keywords(),
        "style": STYLES,
        "scene": SCENES,
        **dict.fromkeys(("sponsored", "start_money", "original", "crop"), YES_NO),
    }


def tables_of(edition: Edition, language: str) -> dict[str, list[Raw]]:
    """A row's `filled` is not a column. The settings are one row, with a column for each."""
    raw, words = edition.model_dump(), keywords(edition.rules)

    def row(part: Raw) -> Raw:
        cells: Raw = {}
        for name, value in part.items():
            if name in words and value is not None:
                key = value if isinstance(value, str) else "yes" if value else "no"
                cells[name] = getattr(words[name].labels[key], language)
            elif name != "filled":
                cells |= _cells(name, value)
        filled = part.get("filled", [])
        marks = [[name, fingerprint(name, cells)] for name in filled]
        return {**cells, "marks": json.dumps(marks) if marks else "", "filled": filled}

    top = {**raw, **raw["currency"], **raw["theme"], **raw["figures"]}
    top |= {f"publisher_{name}": value for name, value in (raw["publisher"] or {}).items()}
    names = [
        *GENERAL,
        *PUBLISHER,
        *figure_names(edition.rules),
        "restaurant_fees",
        "locked",
        "filled",
    ]
    settings = {name: top[name] for name in names if name in top}
    return {
        "board": [
            row({"square": number, **_without(square, "sponsored", False)})
            for number, square in enumerate(raw["squares"])
        ],
        "series": [
            row(
                {"set": it["id"], "set_name": it["name"], **_only(it, "colour", "filled", "locked")}
            )
            for it in raw["sets"]
        ],
        "cards": [row(_without(card, "start_money", True)) for card in raw["cards"]],
        "settings": [row({**settings, "exported": len(edition.squares)})],
        "banknotes": [
            row({"banknote": note["value"], "sponsor": note["sponsor"]})
            for note in raw["banknotes"]
        ],
        "pictures": [
            {"picture": id, "data": address[start : start + PICTURE_PART]}
            for id, address in edition.pictures.items()
            for start in range(0, len(address), PICTURE_PART)
        ],
    }


def _only(part: Raw, *names: str) -> Raw:
    return {name: part[name] for name in names}


def _without(part: Raw, name: str, usual: bool) -> Raw:
    return {key: value for key, value in part.items() if (key, value) != (name, usual)}


def _cells(name: str, value: Any) -> Raw:
    if value is None:
        return {name: ""}
    if name == "sponsor":
        return {name: value["name"], "logo": value["logo"] or ""}
    if isinstance(value, dict):
        return {name: value["nb"], f"{name}_en": "" if value["en"] == value["nb"] else value["en"]}
    if name == "locked":
        return {name: ", ".join(value)}
    if name == "prices":
        return {name: "; ".join(f"{new['square']}: {new['price']}" for new in value)}
    if name in ("rents", "fees", "restaurant_fees"):
        return {f"{name}_{level}": _in_one_cell(part) for level, part in enumerate(value)}
    return {name: _in_one_cell(value)}


def _in_one_cell(value: Any) -> Any:
    if isinstance(value, list):
        return " / ".join(f"{amount:,}".replace(",", " ") for amount in value)
    return value
