import os
import subprocess
import sys
import tomllib

import pytest

from kvartal.editions.reading import bundled, load_edition
from kvartal.studio.files.exporting import export_edition
from tests.cli.running import kvartal
from tests.server.maker import png
from tests.studio.lists.makers import as_csv, rows


@pytest.fixture(autouse=True)
def _a_list(tmp_path):
    (tmp_path / "list.csv").write_bytes(as_csv([["Våre sponsorer"], *rows()], "cp1252"))


@pytest.fixture
def run(tmp_path):
    def run(*arguments):
        command = [sys.executable, "-c", "from kvartal.cli.main import main; main()", "edition"]
        return subprocess.run(
            [*command, *arguments],
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env={**os.environ, "PYTHONIOENCODING": "ascii"},
            timeout=120,
        )

    return run


def test_import_prints_utf8_toml_and_its_notes_apart(run):
    done = run("import", "list.csv", "--rules", "shares")
    assert done.returncode == 0
    assert "Bø & Sønn" in [square["name"] for square in tomllib.loads(done.stdout)["squares"]]
    assert "Note: row 1:" in done.stderr


def test_a_refusal_comes_with_its_notes_and_a_flag_settles_it(run, tmp_path):
    table = [[*row, "pris" if not n else 700, "x"] for n, row in enumerate(rows())]
    (tmp_path / "two.csv").write_bytes(as_csv(table, "mac_roman"))
    done = run("import", "two.csv")
    assert done.returncode != 0
    assert "column F (x): the column is not used" in done.stderr
    assert "could be “Price”" in done.stderr
    done = run("import", "two.csv", "--column", "D=skip", "--encoding", "mac-roman")
    squares = {
        square["name"]: square
        for square in tomllib.loads(done.stdout)["squares"]
        if "set" in square
    }
    assert squares["Bø & Sønn"]["price"] == 700
    assert "expected HEADING=FIELD" in run("import", "two.csv", "--column", "pris").stderr


def test_logos_are_taken_from_a_folder(run, tmp_path):
    (tmp_path / "logos").mkdir()
    for name in ("BO-og-sonn-logo.png", "grotstua.png", "hytter.png", "ukjent.png"):
        (tmp_path / "logos" / name).write_bytes(png())
    done = run("import", "list.csv", "--logos", "logos", "--out", "a.kvartal")
    made = load_edition(tmp_path / "a.kvartal")
    assert {it.name.nb for it in made.squares if it.logo} == {"Bø & Sønn", "Grøtstua"}
    assert "Is “hytter.png” the logo of “Hytter, båter og telt”?" in done.stderr
    assert "“ukjent.png” is not used" in done.stderr
    assert "still without a logo: “Ærlig Ørret”" in done.stderr


def test_an_edition_goes_to_a_workbook_and_on_to_a_shareable_file(run, tmp_path):
    assert run("export", "ofoten", "--out", "a.XLSX", "--language", "nb").returncode == 0
    assert run("import", "a.XLSX", "--out", "b.kvartal").returncode == 0
    assert load_edition(tmp_path / "b.kvartal") == bundled("ofoten")
    done = run("check", "b.kvartal")
    assert (done.returncode, done.stdout) == (0, "b.kvartal: no problems\n")


def test_scale_multiplies_every_amount_and_nothing_else(tmp_path):
    def scaled(edition, factor, *more):
        out = tmp_path / "scaled.toml"
        assert (
            kvartal("edition", "scale", edition, "--factor", factor, "--out", out, *more).status
            == 0
        )
        return load_edition(out)

    box = scaled("london", "20", "--symbol", "kr")
    assert (box.figures.starting_cash, box.figures.houses) == (30_000, 32)
    assert (box.squares[39].rents[0], box.squares[4].amount, box.banknotes[0].value) == (
        1000,
        4000,
        20,
    )
    assert box.currency.model_dump() == {"smallest": 20, "style": "plain", "symbol": "kr"}
    assert scaled(tmp_path / "scaled.toml", "0.05", "--symbol", "£") == bundled("london")
    assert scaled("oslo", "1/10000").figures == bundled("london").figures
    card = next(card for card in scaled("ofoten", "1/2").cards if card.id == "steel-boom")
    assert card.prices[-1].price == 7500


def test_check_lists_faults_and_loops_together(run, tmp_path):
    text = export_edition(bundled("oslo"), "toml").replace(b"square = 24", b"square = 22")
    (tmp_path / "club.toml").write_bytes(text.replace(b"houses = 32", b"houses = -1"))
    done = run("check", "club.toml")
    fault, loop = done.stdout.splitlines()
    assert (done.returncode, fault) == (1, "club.toml: figures.houses: expected at least 0, got -1")
    assert loop.startswith("club.toml: cards[2].square (ski-trip): card loop")


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["import", "none.csv", "--rules", "shares"], 1, "none.csv: No such file"),
        (["import", "list.csv", "--rules", "streets"], 1, "list.csv: row 15, column B (type)"),
        (["import", "list.csv", "--rules", "chess"], 2, "chess"),
        (["import", "list.csv", "--out", "list.csv"], 1, "the file being imported"),
        (
            ["scale", "london", "--factor", "0.5", "--out", "a.toml"],
            1,
            "(Park Lane): 35 would become 17.5",
        ),
        (
            ["scale", "oslo", "--factor", "1000", "--out", "a.toml"],
            1,
            "starting_cash: expected at most",
        ),
        *[
            (["scale", "oslo", "--factor", bad, "--out", "a.toml"], 2, "such as 10")
            for bad in ("0", "1/0", "-2", "1e999999999", "1,5")
        ],
        (["export", "oslo", "--out", "oslo.pdf"], 1, "ends in .toml, .xlsx or .kvartal"),
        (["export", "oslo", "--out", "none/oslo.toml"], 1, "No such file"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(tmp_path, monkeypatch, arguments, status, words):
    monkeypatch.chdir(tmp_path)
    ran = kvartal("edition", *arguments)
    assert (ran.status, ran.out) == (status, "")
    assert words in ran.err
    assert [path.name for path in tmp_path.iterdir()] == ["list.csv"]
