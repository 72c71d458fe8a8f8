"""An entry's change to the position: new values by path, such as `players/0/cash`."""

import json
from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from kvartal.records.format import Change, Record, Saved


def same(one: Any, other: Any) -> bool:
    """Equal as JSON, where Python would take `true` and `1.0` for 1."""
    return json.dumps(one, sort_keys=True) == json.dumps(other, sort_keys=True)


def change_between(before: Saved, after: Saved) -> Change:
    return {
        path: value for key in after for path, value in _differences(key, before[key], after[key])
    }


def _differences(path: str, before: Any, after: Any) -> Iterator[tuple[str, Any]]:
    if before == after:
        return
    if isinstance(before, dict) and isinstance(after, dict) and before.keys() == after.keys():
        for key in after:
            yield from _differences(f"{path}/{key}", before[key], after[key])
    elif isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        for index, value in enumerate(after):
            yield from _differences(f"{path}/{index}", before[index], value)
    else:
        yield path, after


def apply_change(position: Saved, change: Change) -> None:
    for path, value in change.items():
        *parents, last = path.split("/")
        holder: Any = position
        for part in parents:
            holder = holder[int(part) if isinstance(holder, list) else part]
        holder[int(last) if isinstance(holder, list) else last] = deepcopy(value)


def touches(change: Change, key: str) -> bool:
    return any(path.split("/")[0] == key for path in change)


def final_position(record: Record) -> Saved:
    """Runs no rules, so a record opens whole even after a rule is corrected."""
    position = deepcopy(record["start"])
    for entry in record["entries"]:
        apply_change(position, entry["change"])
    return position
