"""Batches, pools, Ctrl-C, rows, intervals and timed games."""

import csv
import json
import os
import signal
from itertools import islice

import pytest

from kvartal.editions.reading import load_edition
from kvartal.simulation.interrupts import uninterrupted
from kvartal.simulation.loop import Outcome
from kvartal.simulation.match import Match
from kvartal.simulation.run import figures
from kvartal.simulation.tally import Tally
from kvartal.simulation.workers import Alone, batches
from tests.cli.running import complaint, kvartal
from tests.simulation import runs
from tests.simulation.runs import GATED_GAMES, report, results, started

SAME = ("games", "finished", "turns", "wins", "wins_by_turn_order", "intervals")


def test_batches_are_handed_out_only_as_results_are_taken():
    handed_out = []

    class Counting(Alone):
        def room(self):
            return 3

        def start(self, numbers, rows):
            handed_out.append(numbers)
            return super().start(numbers, rows)

    match = Match(load_edition("oslo"), ["normal"] * 2, 1, max_rounds=1)
    taken = list(islice(batches(Counting(match.play), range(5, 10**12), rows=True), 6))
    numbers = [row["game"] for batch in taken for row in batch.rows]
    assert numbers == list(range(5, handed_out[5].stop))
    assert len(handed_out) == 6 + 2


def test_a_pool_plays_an_own_bot_as_one_process_does(folder):
    runs.write_gated_bot(folder)
    assert report(*GATED_GAMES, "--jobs=2", "--rows=2.csv") == report(*GATED_GAMES, "--rows=1.csv")
    assert (folder / "2.csv").read_text() == (folder / "1.csv").read_text()


@pytest.mark.parametrize(
    ("jobs", "blow", "status"), [(1, "ctrl-c", 130), (2, "ctrl-c", 130), (2, "kill", 1)]
)
def test_a_run_that_is_cut_short_reports_the_games_so_far(folder, jobs, blow, status):
    """Every process is stuck in the bot by then."""
    runs.write_gated_bot(folder)
    gate, rows = folder / "gate", folder / "rows.jsonl"
    gate.mkdir()
    with started("simulate", *GATED_GAMES, f"--jobs={jobs}", f"--rows={rows}", "--json") as run:
        stuck = runs.waiting_at(gate, jobs)
        runs.wait_until(lambda: rows.stat().st_size)
        if blow == "kill":
            os.kill(stuck[0], signal.SIGKILL)
        else:
            os.killpg(run.pid, signal.SIGINT)
        out, err = run.communicate(timeout=120)
    gate.rename(folder / "open")
    found = results(out)
    played = len(rows.read_text().splitlines())
    assert (run.returncode, found["complete"]) == (status, False)
    assert f"--seed 3 --first-game {played} --games {40 - played}" in err
    assert "Traceback" not in err
    whole = report(*GATED_GAMES, f"--games={played}")
    assert [found[name] for name in SAME] == [whole[name] for name in SAME]


def test_ctrl_c_waits_for_the_end_of_a_block():
    order = []
    handler = signal.signal(signal.SIGINT, lambda *_: order.append("heard"))
    try:
        with uninterrupted():
            signal.raise_signal(signal.SIGINT)
            order.append("done")
    finally:
        signal.signal(signal.SIGINT, handler)
    assert order == ["done", "heard"]


def test_ctrl_c_in_the_first_game_reports_no_games(folder):
    (folder / "early.py").write_text("class Bot:\n def choose(*_): raise KeyboardInterrupt")
    arguments = ["simulate", "oslo", "--bots=early:Bot,normal"]
    assert kvartal(*arguments)[:2] == (130, "")
    found = json.loads(kvartal(*arguments, "--json").out)
    assert (found["games"], found["median_rounds"], found["wins"]) == (0, None, [0, 0])


def test_a_terminal_gets_a_progress_bar_on_standard_error(monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    ran = kvartal("simulate", "oslo", "--games=7", "--max-rounds=1", "--json")
    assert "7/7" in ran.err
    assert json.loads(ran.out)["games"] == 7


def test_rows_add_up_to_the_report_in_either_format(folder):
    arguments = ["oslo", "--bots=normal,random,normal", "--seed=4", "--max-rounds=9"]
    found = report(*arguments, "--games=6", "--rows=all.jsonl")
    rows = [json.loads(line) for line in (folder / "all.jsonl").read_text().splitlines()]
    assert [row["seat"] for row in rows] == [[0, 1, 2], [1, 2, 0], [2, 0, 1]] * 2
    assert sum(row["turns"] for row in rows) == found["turns"]
    assert [sum(row["win"][bot] for row in rows) for bot in range(3)] == found["wins"]
    starters = sum(row["win"][row["turn_order"].index(0)] for row in rows)
    assert starters == found["wins_by_turn_order"][0]
    assert all(row["win"][row["wealth"].index(max(row["wealth"]))] for row in rows)

    report(*arguments, "--first-game=4", "--games=2", "--rows=last.csv")
    last = list(csv.DictReader((folder / "last.csv").read_text().splitlines()))
    assert [(int(row["game"]), int(row["wealth_2"])) for row in last] == [
        (row["game"], row["wealth"][2]) for row in rows[4:]
    ]


@pytest.mark.parametrize(
    ("path", "words"), [("rows.txt", ".csv or .jsonl"), ("nowhere/rows.csv", "cannot be written")]
)
def test_a_bad_place_for_rows_is_named(folder, path, words):
    assert words in complaint("simulate", "oslo", "--rows", path)


def test_intervals_are_those_of_the_textbooks():
    """Wilson's for 20 of 100 is 13.3 to 28.9 %, and the median of 100 lies in ranks 40 to 61."""
    tally = Tally(2)
    for game in range(1, 101):
        tally.add(Outcome(1, [int(game > 20)], game, 2 * game, True), [0, 1])
    intervals = figures(tally)["intervals"]
    assert intervals["wins"][0] == pytest.approx([0.1334, 0.2888], abs=1e-4)
    assert intervals["wins_by_turn_order"][0] == pytest.approx([0.7112, 0.8666], abs=1e-4)
    assert intervals["finished"] == pytest.approx([0.9630, 1], abs=1e-4)
    assert intervals["median_rounds"] == [40, 61]


def test_the_table_has_intervals():
    ran = kvartal("simulate", "oslo", "--games=1", "--max-rounds=9", "--seed=1")
    assert ran.out.count("20.7% to 100.0%") == 2


@pytest.mark.parametrize(
    ("arguments", "timed", "rounds", "finished"),
    [
        (["oslo", "--option=minutes=6"], 3, 3, 2),
        (["oslo", "--option=minutes=5", "--bots=normal,normal,normal"], 4, 4, 2),
        (["ofoten", "--option=minutes=6"], 3, 3, 2),
        (["ofoten", "--option=minutes=60", "--max-rounds=2"], 30, 2, 0),
        (["ofoten", "--option=ending=timed", "--max-rounds=2"], 2, 2, 2),
    ],
)
def test_a_timed_game_is_a_number_of_rounds(arguments, timed, rounds, finished):
    found = report(*arguments, "--games=2", "--seed=1")
    assert (found["timed_rounds"], found["median_rounds"]) == (timed, rounds)
    assert found["finished"] == finished
