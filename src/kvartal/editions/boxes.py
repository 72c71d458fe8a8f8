"""A box: an edition with no pictures, whose figures a table bank can correct."""

from copy import deepcopy
from math import gcd
from typing import Any

from kvartal.bank.printed import Raw, place_in
from kvartal.editions.faults import Edition, examine, label_of
from kvartal.errors import BadInput, Message, Worded, refused
from kvartal.schema.bank import Learned


def without_pictures(raw: Any) -> Any:
    if isinstance(raw, list):
        return list(map(without_pictures, raw))
    if not isinstance(raw, dict):
        return raw
    return {
        key: without_pictures(value)
        for key, value in raw.items()
        if key not in ("logo", "picture", "pictures") and value is not None
    }


def box_from(raw: Any, learned: Learned | None = None) -> Edition:
    """Raises `BadInput` in words for players."""
    raw = without_pictures(raw)
    edition, faults = examine(_with_learned(raw, learned) if learned else raw)
    if edition is None:
        raise BadInput(*(_for_players(raw, one.path, one.message, one.line(raw)) for one in faults))
    return edition


def _with_learned(raw: Raw, learned: Learned) -> Raw:
    for figure, value in learned.items():
        try:
            holder, key = place_in(raw, figure)
            holder[key] = deepcopy(value)
        except (LookupError, TypeError):
            raise refused(f"esken har ikke {figure}", f"the box has no {figure}") from None
    amounts = [value for value in learned.values() if isinstance(value, int)]
    # A box whose figures are less round has smaller notes too.
    raw["currency"]["smallest"] = gcd(raw["currency"]["smallest"], *amounts)
    raw["unknown"] = [figure for figure in raw.get("unknown", ()) if figure not in learned] or None
    return raw


def _for_players(raw: Raw, path: tuple[Any, ...], message: Message, detail: str) -> Message:
    is_on_a_square = len(path) > 1 and path[0] == "squares"
    placed = message.at((is_on_a_square and label_of(raw["squares"][path[1]], "name")) or "")
    return Worded(placed.nb, placed.en, f"box: {detail}")
