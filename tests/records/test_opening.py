import json
from copy import deepcopy

import pytest

import kvartal
from kvartal.records.changes import final_position
from kvartal.records.files import games_in
from kvartal.records.secrecy import public_entry
from kvartal.records.verify import first_difference
from tests.records.games import busy_table, play_defaults, save_of
from tests.rules.shares.table import BOARD, FUTURUM, landing


def test_a_save_opens_at_the_same_question_with_the_same_future():
    game = busy_table().game
    same = kvartal.load_game(game.to_json())
    assert json.loads(same.to_json()) == json.loads(game.to_json())
    assert [same.view(seat) for seat in range(4)] == [game.view(seat) for seat in range(4)]
    assert play_defaults(same, 150) == play_defaults(game, 150)


def test_a_save_holds_its_edition(tmp_path):
    path = tmp_path / "club.toml"
    path.write_bytes(BOARD.read_bytes())
    text = kvartal.new_game(path, ["Åse", "Bø"]).to_json()
    path.unlink()
    view = kvartal.load_game(text).view()
    assert ([each["name"] for each in view["players"]], len(view["companies"])) == (
        ["Åse", "Bø"],
        9,
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_opens_however_an_editor_wrote_it_again(encoding):
    table = busy_table()
    text = json.dumps(save_of(table), indent=1, ensure_ascii=False, sort_keys=True)
    assert kvartal.load_game(text.replace("\n", "\r\n").encode(encoding)).view() == table.view


def test_a_record_without_secrets_opens_with_the_unseen_cards_shuffled_anew():
    table = busy_table()
    record = save_of(table)
    decks = record.pop("secrets")["decks"]
    record["entries"] = [
        public_entry(entry, record["edition"]["rules"]) for entry in record["entries"]
    ]
    game = kvartal.load_game(json.dumps(record))
    assert (game.view(), game.view(3)["top_bid"]) == (table.view, None)
    shuffled = json.loads(game.to_json())["secrets"]["decks"]
    assert shuffled != decks
    assert [sorted(deck) for deck in shuffled] == [sorted(deck) for deck in decks]


def test_opening_runs_no_rules():
    """A record from a time when Futurum paid more opens as it was, and only `verify` objects."""
    record = save_of(landing(FUTURUM, 2))
    record["entries"][1]["change"]["players/0/cash"] = 52_000
    record["entries"][1]["events"][-1]["amount"] = 7000
    assert kvartal.load_game(json.dumps(record)).view()["players"][0]["cash"] == 52_000
    assert first_difference(record).startswith("entry 1, event 2")


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "it is empty"),
        ('{"format": 1, "edition"', "expected JSON"),
        ("[" * 100_000, "expected JSON"),
        (b"\xff\x00\xfe", "expected UTF-8"),
        (None, "expected JSON text"),
        ("[]", "expected a game saved by Kvartal"),
        ('{"format": 2, "galaxy": 9}', "format 2 is from a newer Kvartal; upgrade it"),
        ('{"format": 1}', r"record\.edition: expected a value"),
    ],
    ids=range(8),
)
def test_what_is_no_record_says_why(text, problem):
    with pytest.raises(kvartal.BadInput, match=problem):
        kvartal.load_game(text)


def last_change(path, value):
    return lambda record: record["entries"][-1]["change"].update({path: value})


@pytest.mark.parametrize(
    ("damage", "problem"),
    [
        (lambda record: record["entries"].clear(), "expected at least the set-up"),
        (lambda record: record["players"].pop(), "the position's .* cannot be"),
        (lambda record: record["options"].update(rent=0), "options.rent: unknown"),
        (lambda record: record["edition"]["sets"].pop(), r"record\.edition: squares\[18\]\.set"),
        (lambda record: record["secrets"]["decks"][0].pop(), "each of the edition's cards once"),
        (lambda record: record["secrets"]["generator"].pop(), "do not add up"),
        (lambda record: record["secrets"]["script"].update(dice=[7]), "dice from 1 to 6"),
        (last_change("players/9/cash", 0), "do not add up"),
        (last_change("players/1/cash", -100), "players/1/cash cannot be -100"),
        (last_change("companies/0/owners", [4]), r"companies/0/owners cannot be \[4\]"),
        (last_change("stack", []), "do not add up"),
    ],
)
def test_a_damaged_record_says_what_is_wrong(damage, problem):
    record = save_of(busy_table())
    damage(record)
    with pytest.raises(kvartal.BadInput, match=problem):
        kvartal.load_game(json.dumps(record))


def paths(value, path=""):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield f"{path}{key}"
            yield from paths(value[key], f"{path}{key}/")


def streets_in_debt():
    holdings = [{"square": 1, "owner": 0}, {"square": 5, "owner": 1}]
    position = {"turn": 0, "cash": [0, 0], "holdings": holdings}
    game = kvartal.new_game("oslo", ["Ada", "Bo"], seed=1, position=position, dice=[2, 3])
    game.apply(0, {"type": "roll"})
    return game


@pytest.mark.compiled_only
@pytest.mark.parametrize(
    "make", [lambda: busy_table().game, streets_in_debt], ids=["shares", "streets"]
)
def test_a_position_damaged_anywhere_is_refused_or_can_be_played_on(make):
    record = json.loads(make().to_json())
    for path in paths(final_position(record)):
        if path.startswith(("deeds/", "companies/")) and path.split("/")[1] != "0":
            continue
        for wrong in (None, 99, "x", [], {}):
            damaged = {**record, "entries": deepcopy(record["entries"])}
            last_change(path, wrong)(damaged)
            try:
                game = kvartal.load_game(json.dumps(damaged))
            except kvartal.BadInput:
                continue
            play_defaults(game, 20)
            assert game.over or game.legal_actions(game.waiting_for[0]), path


def test_a_file_holds_one_game_or_one_on_each_line(tmp_path):
    path = tmp_path / "games.jsonl"
    path.write_text('{"a": 1}\r\n\r\n{"a": 2}\r\n', encoding="utf-8-sig")
    games = [(f"{path}, game 1", {"a": 1}), (f"{path}, game 2", {"a": 2})]
    assert list(games_in(path, pytest.fail)) == games
    path.write_text("{\n}\n", encoding="utf-8")
    assert list(games_in(path, pytest.fail)) == [(str(path), {})]
