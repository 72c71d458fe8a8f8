"""Fuzzers of editions: as the games load them, and as the studio imports them."""

import csv
import io
import json
import tempfile
from functools import cache
from pathlib import Path

import kvartal
from kvartal.editions.packed import pack, unpack
from kvartal.editions.reading import check_edition, load_edition, load_raw
from kvartal.editions.setups import Setup
from kvartal.engine.chance import Outcomes
from kvartal.engine.randomness import seeded
from kvartal.records.recording import Recording
from kvartal.studio.files.exporting import export_edition
from kvartal.studio.files.importing import import_edition
from kvartal.studio.files.samples import sample_list
from tests.fuzz.mutator import NUMBERS, TEXTS, mutated, mutated_bytes
from tests.fuzz.records import play_on
from tests.fuzz.rounds import Fuzzer
from tests.rules.shares.table import BOARD
from tests.studio.lists.makers import as_ods, as_xlsx
from tests.studio.printing.samples import bitmap, svg

RULES = ["streets", "shares"]


@cache
def _raws():
    pictures = {"a": bitmap(8, 8), "b": bitmap(8, 8, kind="jpeg"), "c": svg()}
    return [load_raw("oslo"), load_raw("ofoten"), load_raw(BOARD) | {"pictures": pictures}]


@cache
def _exported(number, format):
    return export_edition(check_edition(_raws()[number], "edition"), format)


def _toml(value):
    """Inline tables all the way, which can hold any shape. TOML has no null."""
    if isinstance(value, dict):
        return "{" + ", ".join(_pairs(value)) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_toml, value)) + "]"
    if value is None:
        return "2026-01-01"
    return repr(value) if isinstance(value, float) else json.dumps(value, ensure_ascii=False)


def _pairs(table):
    return [f"{_toml(name)} = {_toml(value)}" for name, value in table.items()]


def _damaged_zip(random, data, likely):
    if random.random() < 0.15:
        return mutated_bytes(random, data)
    files = unpack(data)
    name = random.choice([*files, *[name for name in files if likely in name] * 4])
    files[name] = mutated_bytes(random, files[name])
    if random.random() < 0.1:
        del files[name]
    return pack(files)


def _edition_file(random):
    way, number = random.choice(["data", "data", "data", "text", "zip"]), random.randrange(3)
    if way == "data":
        text = "\n".join(_pairs(mutated(random, _raws()[number])))
        return text.encode(errors="surrogatepass")
    if way == "text":
        return mutated_bytes(random, _exported(number, "toml"))
    return _damaged_zip(random, _exported(2, "kvartal"), "pictures")


def _load(data):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "club.toml")
        path.write_bytes(data)
        try:
            return load_edition(path)
        except kvartal.BadInput as error:
            causes = (problem.removeprefix(f"{path}: ") for problem in error.problems)
            raise kvartal.BadInput(*(f"club.toml: {cause}" for cause in causes)) from None


def _play(random, _given, edition):
    count = random.randint(2, edition.figures.most_players)
    setup = Setup(edition, [f"Player {seat}" for seat in range(count)])
    begun = Recording.begin(setup, None, seeded(random.randrange(100)), Outcomes([], [], []))
    play_on(random, kvartal.Game(begun))


def _rows(rules, language):
    text = sample_list(rules, language).decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text), delimiter=";" if language == "nb" else ","))


def _changed_rows(random, rows):
    for _ in range(random.choice([1, 1, 2, 4])):
        row, other = random.choice(rows), random.choice(rows)
        column = random.randrange(len(row))
        way = random.choice(["cell", "cell", "price", "borrow", "drop", "repeat"])
        if way == "cell":
            row[column] = str(random.choice(NUMBERS + TEXTS)).encode(errors="replace").decode()
        elif way == "price":
            row[-1] = random.choice([1, 3, 7, 25, 99]) * 10 ** random.randrange(9)
        elif way == "borrow":
            row[column] = random.choice(other)
        elif way == "drop" and len(rows) > 8:
            start = random.randrange(len(rows))
            del rows[start : start + random.choice([1, 1, 7])]
        else:
            rows += [list(row) for _ in range(random.choice([1, 1, 7, 90]))]
    return rows


def _list_file(random):
    rules, language = random.choice(RULES), random.choice(["nb", "en"])
    rows = _changed_rows(random, _rows(rules, language))
    way = random.choice(["csv", "csv", "text", "text", "xlsx", "ods", "whole", "whole", "edition"])
    if way == "csv":
        text = io.StringIO()
        csv.writer(text, delimiter=random.choice(",;\t")).writerows(rows)
        data = text.getvalue().encode(random.choice(["utf-8", "utf-16", "cp1252"]), "replace")
    elif way == "text":
        data = mutated_bytes(random, sample_list(rules, language))
    elif way == "xlsx":
        data = as_xlsx(rows)
    elif way == "ods":
        data = _damaged_zip(random, as_ods(_rows(rules, language)), "content")
    elif way == "whole":
        return (
            _damaged_zip(random, _exported(random.randrange(3), "xlsx"), "sheets/"),
            "a.xlsx",
            None,
        )
    else:
        return _edition_file(random), "club.toml", None
    return data, "list", random.choice([rules, rules, rules, None])


LOADING = Fuzzer("editions", _edition_file, _load, _play)
IMPORTING = Fuzzer("imports", _list_file, lambda file: import_edition(*file).edition, _play)
