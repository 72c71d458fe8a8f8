"""Checks of an edition as a whole. They read the raw file, so they run whatever else is wrong."""

from collections.abc import Iterator
from typing import Any

from kvartal.editions.fields import Outline
from kvartal.problems import Path

FEWEST_SQUARES = 12
LARGEST_SET = 6
BUILT_IN_SETS = ("stations", "utilities", "restaurants")

Raw = dict[str, Any]
Findings = Iterator[tuple[Path, str]]


def outline(raw: Raw) -> Outline:
    smallest = _table(raw, "currency").get("smallest")
    return Outline(
        smallest=smallest if type(smallest) is int and smallest > 0 else 1,
        set_ids=[str(id) for id in _column(raw, "sets", "id") if id is not None],
        kinds=_column(raw, "squares", "kind"),
    )


def findings(raw: Raw) -> Findings:
    yield from _repeated_ids(raw)
    if isinstance(raw.get("squares"), list):
        yield from _squares(raw)
        yield from _sets(raw)
        yield from _street_board(raw) if raw["rules"] == "streets" else _share_board(raw)


def _table(raw: Raw, key: str) -> Raw:
    value = raw.get(key)
    return value if isinstance(value, dict) else {}


def _column(raw: Raw, key: str, field: str) -> list[Any]:
    rows = raw.get(key)
    if not isinstance(rows, list):
        return []
    return [row.get(field) if isinstance(row, dict) else None for row in rows]


def _repeated_ids(raw: Raw) -> Findings:
    for key in ("sets", "cards"):
        seen: set[str] = set()
        for index, id in enumerate(_column(raw, key, "id")):
            if isinstance(id, str):
                if id in seen:
                    yield (key, index, "id"), f"expected an id of its own, but {id!r:.60} is taken"
                seen.add(id)


def _squares(raw: Raw) -> Findings:
    kinds = _column(raw, "squares", "kind")
    if len(kinds) < FEWEST_SQUARES:
        yield ("squares",), f"expected at least {FEWEST_SQUARES} squares, got {len(kinds)}"
    for index, kind in enumerate(kinds):
        if index == 0 and kind != "start":
            yield ("squares", 0, "kind"), "expected 'start' on the first square"
        elif index > 0 and kind == "start":
            yield ("squares", index, "kind"), "expected 'start' on the first square only"


def _sets(raw: Raw) -> Findings:
    members = _column(raw, "squares", "set")
    for index, id in enumerate(_column(raw, "sets", "id")):
        if id in BUILT_IN_SETS:
            yield ("sets", index, "id"), f"expected another id, since {id!r} is built in"
        elif id is not None and not 1 <= members.count(id) <= LARGEST_SET:
            count = members.count(id)
            yield ("sets", index), f"expected 1 to {LARGEST_SET} squares in the set, got {count}"


def _lines_for_each(raw: Raw, field: str, kind: str) -> Findings:
    lines = _table(raw, "figures").get(field)
    count = _column(raw, "squares", "kind").count(kind)
    if isinstance(lines, list) and len(lines) < count:
        yield ("figures", field), f"expected {count} entries, one per {kind}, got {len(lines)}"


def _street_board(raw: Raw) -> Findings:
    kinds = _column(raw, "squares", "kind")
    if kinds.count("jail") != 1:
        yield ("squares",), f"expected one square of kind 'jail', got {kinds.count('jail')}"
    for kind in ("station", "utility"):
        yield from _lines_for_each(raw, f"{kind}_rents", kind)
        for index, effect in enumerate(_column(raw, "cards", "effect")):
            if effect == f"next_{kind}" and kind not in kinds:
                yield ("cards", index, "effect"), f"expected a {kind} on the board for this card"


def _share_board(raw: Raw) -> Findings:
    yield from _lines_for_each(raw, "restaurant_fees", "restaurant")
    buyback: Any = _table(raw, "figures").get("restaurant_buyback")
    prices = _column(raw, "squares", "price")
    for index, kind in enumerate(_column(raw, "squares", "kind")):
        price = prices[index]
        known = isinstance(price, int) and isinstance(buyback, int)
        if kind == "restaurant" and known and price < buyback:
            yield ("squares", index, "price"), f"expected at least what the bank pays, {buyback}"
