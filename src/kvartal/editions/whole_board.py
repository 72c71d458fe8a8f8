"""Checks of an edition as a whole. They read the raw file, so they run whatever else is wrong."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from kvartal.editions.fields import Outline
from kvartal.errors import Message
from kvartal.schema.base import LARGEST_SET
from kvartal.schema.effects import MOVES
from kvartal.validation import Path

FEWEST_SQUARES = 12
BUILT_IN_SETS = ("stations", "utilities", "restaurants")
PLACEHOLDERS = ("amount", "square", "steps", "per_house", "per_hotel", "set")
# Each train that such a card moves may draw the next one, so the work multiplies with each card.
MOST_GROUP_MOVES = 4

Raw = dict[str, Any]
Findings = Iterator[tuple[Path, Message]]


def outline(raw: Raw) -> Outline:
    smallest = table(raw, "currency").get("smallest")
    return Outline(
        smallest=smallest if type(smallest) is int and smallest > 0 else 1,
        set_ids=[str(id) for id in column(raw, "sets", "id") if id is not None],
        kinds=column(raw, "squares", "kind"),
        picture_ids=list(table(raw, "pictures")),
    )


def findings(raw: Raw, of_rule_set: Callable[[Raw], Findings]) -> Findings:
    yield from _repeated_ids(raw)
    yield from _cards(raw)
    if isinstance(raw.get("squares"), list):
        yield from _squares(raw)
        yield from _sets(raw)
        yield from of_rule_set(raw)


def table(raw: Raw, key: str) -> Raw:
    value = raw.get(key)
    return value if isinstance(value, dict) else {}


def column(raw: Raw, key: str, field: str) -> list[Any]:
    rows = raw.get(key)
    if not isinstance(rows, list):
        return []
    return [row.get(field) if isinstance(row, dict) else None for row in rows]


def _repeated_ids(raw: Raw) -> Findings:
    for key in ("sets", "cards"):
        seen: set[str] = set()
        for index, id in enumerate(column(raw, key, "id")):
            if isinstance(id, str):
                if id in seen:
                    yield (
                        (key, index, "id"),
                        Message(
                            f"id-en {id!r:.60} er allerede i bruk",
                            f"expected an id of its own, but {id!r:.60} is taken",
                        ),
                    )
                seen.add(id)


def _cards(raw: Raw) -> Findings:
    rows = raw.get("cards")
    group_moves = 0
    for index, card in enumerate(rows if isinstance(rows, list) else []):
        if not isinstance(card, dict):
            continue
        yield from _placeholders(index, card)
        squares = [square for square in column(card, "prices", "square") if type(square) is int]
        for square in sorted({square for square in squares if squares.count(square) > 1}):
            yield (
                ("cards", index, "prices"),
                Message(
                    f"felt {square} har fått mer enn én kurs",
                    f"expected one price for square {square}, got more",
                ),
            )
        if card.get("effect") in MOVES and card.get("who", "drawer") != "drawer":
            copies = card.get("copies")
            group_moves += copies if type(copies) is int else 1
    if group_moves > MOST_GROUP_MOVES:
        fault = Message(
            f"høyst {MOST_GROUP_MOVES} kort kan flytte andres tog, her er det {group_moves}",
            f"expected at most {MOST_GROUP_MOVES} that move other trains, got {group_moves}",
        )
        yield ("cards",), fault


def _placeholders(index: int, card: Raw) -> Findings:
    known = [f"{{{name}}}" for name in PLACEHOLDERS if card.get(name) is not None]
    wordings = [card.get("text"), *table(card, "text").values()]
    text = " ".join(wording for wording in wordings if isinstance(wording, str))
    for found in re.findall(r"\{\w*\}", text):
        if found not in known:
            fitting = ", ".join(known)
            fault = Message(
                f"{found:.60} passer ikke på dette kortet; det kan bruke {fitting or 'ingen'}",
                f"expected placeholders that fit ({fitting or 'none'}), got {found:.60}",
            )
            yield ("cards", index, "text"), fault


def _squares(raw: Raw) -> Findings:
    kinds = column(raw, "squares", "kind")
    if len(kinds) < FEWEST_SQUARES:
        yield (
            ("squares",),
            Message(
                f"brettet må ha minst {FEWEST_SQUARES} felt, men har {len(kinds)}",
                f"expected at least {FEWEST_SQUARES} squares, got {len(kinds)}",
            ),
        )
    for index, kind in enumerate(kinds):
        if index == 0 and kind != "start":
            yield (
                ("squares", 0, "kind"),
                Message("det første feltet må være start", "expected 'start' on the first square"),
            )
        elif index > 0 and kind == "start":
            yield (
                ("squares", index, "kind"),
                Message(
                    "bare det første feltet kan være start",
                    "expected 'start' on the first square only",
                ),
            )


def _sets(raw: Raw) -> Findings:
    members = column(raw, "squares", "set")
    # A box that a bank is still learning has empty series, and one of spare squares.
    is_whole = not raw.get("unknown")
    for index, id in enumerate(column(raw, "sets", "id")):
        if id in BUILT_IN_SETS:
            yield (
                ("sets", index, "id"),
                Message(
                    f"velg en annen id; {id!r} er opptatt",
                    f"expected another id, since {id!r} is built in",
                ),
            )
        elif id is not None and is_whole and not 1 <= members.count(id) <= LARGEST_SET:
            count = members.count(id)
            yield (
                ("sets", index),
                Message(
                    f"en serie må ha 1 til {LARGEST_SET} felt, men denne har {count}",
                    f"expected 1 to {LARGEST_SET} squares in the set, got {count}",
                ),
            )


def lines_for_each(raw: Raw, field: str, kind: str) -> Findings:
    lines = table(raw, "figures").get(field)
    count = column(raw, "squares", "kind").count(kind)
    if isinstance(lines, list) and len(lines) < count:
        yield (
            ("figures", field),
            Message(
                f"brettet har {count} slike felt, så her trengs {count} verdier, ikke {len(lines)}",
                f"expected {count} entries, one per {kind}, got {len(lines)}",
            ),
        )
