import json

import pytest
from typer.testing import CliRunner

from kvartal.cli.edition import app
from kvartal.editions.reading import bundled, load_edition
from kvartal.errors import BadInput
from kvartal.studio.balance import report, tuning
from kvartal.studio.files.exporting import export_edition


@pytest.fixture(autouse=True)
def few_games(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for engine in ("INTERPRETED", "COMPILED"):
        monkeypatch.setattr(report, f"WORK_{engine}", 5_000)
        monkeypatch.setattr(tuning, f"GAMES_{engine}", 20)


def run(line):
    return CliRunner().invoke(app, line.split(), catch_exceptions=False)


def test_report_writes_the_page_and_prints_the_json(tmp_path):
    done = run("report ofoten --json --out r.html --language nb --roll-seconds 10 --players 3")
    data = json.loads(done.stdout)
    assert (done.exit_code, data["players"], len(data["landing"])) == (0, 3, 40)
    assert data["assumptions"] == {"roll": 10, "auction": 40, "trade": 90}
    assert "10 sekunder per kast" in (tmp_path / "r.html").read_text(encoding="utf-8")


def test_without_a_path_the_page_is_the_output():
    assert run("report ofoten").stdout.startswith("<!doctype html>")


def test_a_wish_out_of_reach_fails_and_leaves_the_nearest_edition():
    done = run("tune ofoten --minutes 1 --players 2 --out short.toml")
    assert done.exit_code == 1
    assert "could not bring a game with 2 players to 1" in done.stdout
    assert load_edition("short.toml").squares[1].fees > bundled("ofoten").squares[1].fees


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("report oslo --out nowhere/r.html", "a folder that exists"),
        ("report mine.toml --out mine.toml", "the edition itself"),
        ("report oslo --players 7", "players: expected 2 to 4"),
        ("tune oslo --minutes 60 --out tuned.pdf", "ends in .toml"),
        ("tune oslo --minutes 0 --out tuned.toml", "minutes: expected 1 to"),
    ],
)
def test_bad_input_is_refused(line, problem, tmp_path):
    (tmp_path / "mine.toml").write_bytes(export_edition(bundled("oslo"), "toml"))
    with pytest.raises(BadInput, match=problem):
        run(line)
    assert [path.name for path in tmp_path.iterdir()] == ["mine.toml"]
