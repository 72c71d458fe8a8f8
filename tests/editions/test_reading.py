import re
import tomllib
from copy import deepcopy

import pytest

import kvartal
from kvartal.editions.reading import bundled, check_edition, load_edition
from tests.rules.shares.table import BOARD

TEXT = BOARD.read_text(encoding="utf-8")


def problems(tmp_path, *changes):
    text = TEXT
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    path = tmp_path / "club.toml"
    path.write_text(text, encoding="utf-8")
    with pytest.raises(kvartal.BadInput) as refused:
        kvartal.new_game(path, ["Ada", "Bo"])
    assert all(problem.startswith(f"{path}: ") for problem in refused.value.problems)
    return [problem.removeprefix(f"{path}: ") for problem in refused.value.problems]


FAULTS = [
    (
        ('name = "Mill", set = "red"', 'name = "Mill", set = "rust"'),
        "squares[3].set (Mill): expected one of the sets (red, blue, green), got 'rust'",
    ),
    (
        ("price = 4000", "price = 4050"),
        "squares[3].price (Mill): expected a multiple of the smallest amount, 100, got 4050",
    ),
    (
        ("price = 6000", 'price = "6000"'),
        "squares[4].price (Forge): expected a whole number, got '6000'",
    ),
    (
        ("[300, 900, 3000]", "[300, 900]"),
        "squares[8].fees (Quay): expected at least 3 entries, got 2",
    ),
    (
        ("price = 7000", "price = 2400"),
        "squares[15].price (Inn): expected at least what the bank pays, 2500",
    ),
    (
        ('kind = "futurum"', 'kind = "start"'),
        "squares[10].kind (Futurum): expected 'start' on the first square only",
    ),
    (
        ('"#0000cc"', '"blue"'),
        "sets[1].colour (blue): expected a colour such as '#2f6f4f', got 'blue'",
    ),
    (("collision = 1000\n", ""), "figures.collision: expected a value, but it is missing"),
    (("futurum = 5000", "futurum = -100"), "figures.futurum: expected at least 0, got -100"),
    (
        ("most_players = 6", "most_players = 6\ntrains = 6"),
        "figures.trains: unknown name; check the spelling",
    ),
    (
        ("  [3100, 3200, 3300, 3400, 3500, 3600],\n", ""),
        "figures.restaurant_fees: expected 4 entries, one per restaurant, got 3",
    ),
    (
        ('square = 0, text = "To {square}"', 'square = 0, text = "To {place}"'),
        "cards[0].text (to-start): expected placeholders that fit ({square}), got {place}",
    ),
    (
        ('"to-start", deck = "chance"', '"to-start", deck = "chest"'),
        "cards[0].deck (to-start): expected 'chance' or 'exchange', got 'chest'",
    ),
    (
        ("square = 3, start_money", "square = 20, start_money"),
        "cards[3].square (to-mill-unpaid): expected a square from 0 to 19, got 20",
    ),
    (
        ('id = "fine"', 'id = "gift"'),
        "cards[12].id (gift): expected an id of its own, but 'gift' is taken",
    ),
    (
        ('"boom", deck = "exchange"', '"boom", deck = "chance"'),
        "cards[16].deck (boom): expected 'exchange', got 'chance'",
    ),
    (
        ("square = 3, price = 8000", "square = 4, price = 8000"),
        "cards[16].prices (boom): expected one price for square 4, got more",
    ),
    (
        ("square = 11, price = 5000", "square = 6, price = 5000"),
        "cards[17].prices[1].square (slump): expected the square of a company, got 6",
    ),
    (
        ("steps = 3, who", "steps = 3, copies = 4, who"),
        "cards: expected at most 4 that move other trains, got 5",
    ),
]


@pytest.mark.parametrize(("change", "problem"), FAULTS)
def test_a_fault_gets_its_file_place_and_what_was_expected(tmp_path, change, problem):
    assert problems(tmp_path, change) == [problem]


def test_every_problem_is_listed_at_once(tmp_path):
    found = problems(tmp_path, *(change for change, _ in FAULTS))
    assert sorted(found) == sorted(problem for _, problem in FAULTS)


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        (("format = 1", "format = 2"), "format: 2 is from a newer Kvartal"),
        (('rules = "shares"', 'rules = "chess"'), "rules: expected 'streets' or 'shares'"),
        (('name = "Test board"', "name = Test board"), r"expected TOML: .*line 4"),
        (("futurum = 5000", "futurum = " + "9" * 5000), "expected TOML"),
        (('effect = "levy"', 'effect = "raid"'), r"cards\[23\].effect \(levy\): expected one of"),
    ],
)
def test_a_file_that_cannot_be_understood_says_why(tmp_path, change, problem):
    (found,) = problems(tmp_path, change)
    assert re.match(problem, found)


def test_what_is_no_edition_file_says_why_and_other_editions_still_load(tmp_path):
    (tmp_path / "old.toml").write_bytes(TEXT.encode("cp1252"))
    (tmp_path / "empty.toml").write_bytes(b"\n")
    (tmp_path / "huge.toml").write_bytes(b"#" * 8_000_001)
    for source, problem in [
        (
            "bergen",
            "bergen: no such file, and the bundled editions are oslo, london, ",
        ),
        (tmp_path, re.escape(str(tmp_path))),
        (tmp_path / "old.toml", "line 18: expected UTF-8 text"),
        (tmp_path / "huge.toml", "at most 8000000 bytes"),
        (tmp_path / "empty.toml", "the file is empty"),
        (None, "edition: expected a bundled name or a path"),
        ("a\0b", "edition: expected a bundled name or a path"),
    ]:
        with pytest.raises(kvartal.BadInput, match=problem):
            load_edition(source)
    assert load_edition("oslo").rules == "streets"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_the_editor_saved_it(tmp_path, encoding, newline):
    path = tmp_path / "club.toml"
    path.write_text(TEXT, encoding=encoding, newline=newline)
    assert load_edition(path) == load_edition(BOARD)
    assert load_edition(path).squares[7].name.nb == "Røde Kors"


@pytest.mark.parametrize(
    ("name", "nb", "en"),
    [("Ø", "Ø", "Ø"), ({"nb": "Øy"}, "Øy", "Øy"), ({"nb": "Øy", "en": "Isle"}, "Øy", "Isle")],
)
def test_a_missing_language_falls_back_on_the_other(name, nb, en):
    edition = check_edition({**tomllib.loads(TEXT), "name": name}, "club")
    assert (edition.name.nb, edition.name.en) == (nb, en)


def places(value, path=()):
    """Of rows that are alike, the first will do."""
    keys = []
    if isinstance(value, dict):
        keys = list(value)
    elif isinstance(value, list):
        shapes = {str(list(row)) if isinstance(row, dict) else "": n for n, row in enumerate(value)}
        keys = list(shapes.values())
    for key in keys:
        yield (*path, key)
        yield from places(value[key], (*path, key))


@pytest.mark.parametrize("name", ["oslo", "ofoten"])
def test_a_wrong_kind_of_value_anywhere_is_a_problem_and_never_a_crash(name):
    raw = bundled(name).model_dump(mode="json", exclude_none=True)
    for *parents, last in places(raw):
        for wrong in (1.5, [[{}]], {"x": []}):
            broken = holder = deepcopy(raw)
            for key in parents:
                holder = holder[key]
            holder[last] = wrong
            with pytest.raises(kvartal.BadInput, match=r"^club: "):
                check_edition(broken, "club")
