"""An edition as TOML, set out like the bundled ones."""

from typing import Any

import tomlkit

from kvartal.editions.reading import Edition

FIRST = ("format", "rules", "id", "kind", "deck", "effect", "name")
LAST = ("text", "sponsor", "filled", "locked")
WIDTH = 100


def toml_text(edition: Edition) -> str:
    raw = edition.model_dump(exclude_defaults=True)
    tables = {name: raw.pop(name, {}) for name in ("currency", "theme", "publisher", "figures")}
    lists = {name: raw.pop(name, []) for name in ("banknotes", "sets", "squares", "cards")}
    pictures = raw.pop("pictures", {})
    blocks = [_lines(raw)]
    blocks += [f"[{name}]\n{_lines(table)}" for name, table in tables.items() if table]
    for name, parts in lists.items():
        for index, part in enumerate(parts):
            number = f" # {index}" if name == "squares" else ""
            blocks.append(f"[[{name}]]{number}\n{_lines(part)}")
    if pictures:
        # In single quotes, which are read many times faster.
        blocks.append("[pictures]\n" + "".join(f"{id} = '{it}'\n" for id, it in pictures.items()))
    return "\n".join(blocks)


def _lines(table: dict[str, Any]) -> str:
    first = [name for name in FIRST if name in table]
    last = [name for name in LAST if name in table]
    names = [*first, *(name for name in table if name not in first + last), *last]
    return "".join(_line(name, table[name]) for name in names)


def _line(name: str, value: Any) -> str:
    line = f"{name} = {_value(value)}\n"
    if isinstance(value, dict) and len(line) > WIDTH and value.get("nb", 0) != value.get("en"):
        return "".join(f"{name}.{key} = {_value(part)}\n" for key, part in value.items())
    if isinstance(value, list) and len(line) > WIDTH:
        return f"{name} = [\n" + "".join(f"  {_value(part)},\n" for part in value) + "]\n"
    return line


def _value(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int):
        return f"{value:_}"
    if isinstance(value, str):
        # tomlkit writes the escape character as TOML 1.1 does, which Python cannot yet read.
        parts = [tomlkit.string(part).as_string()[1:-1] for part in value.split("\x1b")]
        return '"' + "\\u001b".join(parts) + '"'
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value))}]"
    if "nb" in value and value["nb"] == value["en"]:
        return _value(value["nb"])
    return f"{{ {', '.join(f'{key} = {_value(part)}' for key, part in value.items())} }}"
