"""`kvartal simulate`, in this process or in one of its own."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

from tests.cli.running import kvartal

# It plays by chance. Where the folder `gate` exists, its third game in a process waits there.
GATED = """
import os, time
from pathlib import Path
from random import choice

from lab.tastes import WISHES

class Gated:
    def __init__(self):
        gate = Path(GATE)
        os.environ["GAMES_BEGUN"] = os.environ.get("GAMES_BEGUN", "") + "x"
        if gate.exists() and os.environ["GAMES_BEGUN"] == "xxx":
            (gate / str(os.getpid())).touch()
            while gate.exists():
                time.sleep(0.02)

    def choose(self, view, legal):
        return choice([legal[0], *(one for one in legal if one["type"] in WISHES)])
"""
GATED_GAMES = ["oslo", "--bots=lab.gated:Gated,normal", "--max-rounds=4", "--games=40", "--seed=3"]


def write_gated_bot(folder, wishes=("buy",)):
    (folder / "lab/tastes").mkdir(parents=True, exist_ok=True)
    (folder / "lab/tastes/__init__.py").write_text(f"WISHES = {wishes!r}")
    (folder / "lab/gated.py").write_text(GATED.replace("GATE)", f"{str(folder / 'gate')!r})"))


def waiting_at(gate, count):
    """The ids of the processes at the gate, once there are so many."""
    wait_until(lambda: len(list(gate.iterdir())) == count)
    return [int(path.name) for path in gate.iterdir()]


def results(text):
    return {**json.loads(text), "seconds": None}


def report(*arguments):
    ran = kvartal("simulate", *arguments, "--json")
    assert (ran.status, ran.err) == (0, "")
    return results(ran.out)


@contextmanager
def started(*arguments, module="kvartal", cwd=None):
    """A process in a group of its own, as a shell would start it."""
    with subprocess.Popen(
        [sys.executable, "-P", "-m", module, *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        cwd=cwd,
        env={name: value for name, value in os.environ.items() if name != "GAMES_BEGUN"},
        start_new_session=True,
        # A test run in the background would hand down its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
