"""`kvartal simulate`."""

import json
import secrets
import shlex
import time
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Annotated

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from typer import Argument, BadParameter, Exit, Option, echo

from kvartal.bots.roster import BOT_NAMES
from kvartal.cli.simulate_report import figures, show
from kvartal.editions.reading import load_edition
from kvartal.errors import BadInput
from kvartal.simulation.cluster import cluster_workers
from kvartal.simulation.interrupts import uninterrupted
from kvartal.simulation.match import Match, is_compiled
from kvartal.simulation.rows import RowFile, check_rows_path
from kvartal.simulation.tally import Tally
from kvartal.simulation.user_bots import BotFault
from kvartal.simulation.workers import Workers, WorkersLost, batches, local_workers

# What shells report for a command that Ctrl-C ended.
INTERRUPTED = 130
MOST = 10**12
BOTS_HELP = f"One bot for each player: {', '.join(BOT_NAMES)}, or package.module:Class."


def simulate(
    edition: Annotated[str, Argument(help="A bundled edition, such as oslo, or a path.")],
    games: Annotated[
        int, Option(min=1, max=MOST, metavar="N", help="How many games to play.")
    ] = 1000,
    bots: Annotated[str, Option(metavar="A,B,…", help=BOTS_HELP)] = "normal,normal,normal,normal",
    seed: Annotated[
        int | None, Option(metavar="S", help="Gives the same games again. Random if left out.")
    ] = None,
    first_game: Annotated[
        int, Option(min=0, max=MOST, metavar="N", help="Skips this many of the seed's games.")
    ] = 0,
    option: Annotated[
        list[str] | None,
        Option(metavar="NAME=VALUE", help="A game option, such as quick=true. May be repeated."),
    ] = None,
    max_rounds: Annotated[
        int, Option(min=1, max=MOST, metavar="R", help="After this many rounds, the richest wins.")
    ] = 300,
    jobs: Annotated[int, Option(min=1, metavar="J", help="How many processes play.")] = 1,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Play on this Dask cluster, in place of --jobs.")
    ] = None,
    rows: Annotated[
        Path | None, Option(metavar="PATH", help="Write a row for each game: .csv or .jsonl.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play games between bots, rotating the seats."""
    if scheduler is not None and jobs != 1:
        raise BadParameter("give --jobs or --scheduler, not both", param_hint="--jobs")
    if rows is not None:
        check_rows_path(rows)
    options = dict(_parse_option(text) for text in option or [])
    names = [name.strip() for name in bots.split(",")]
    seed = secrets.randbelow(10**9) if seed is None else seed
    match = Match(load_edition(edition), names, seed, options, max_rounds)
    run = Run(len(names), range(first_game, first_game + games))
    interrupted, lost = False, None
    try:
        with (
            local_workers(match.play, min(jobs, games))
            if scheduler is None
            else cluster_workers(match, scheduler, lambda text: echo(text, err=True))
        ) as workers:
            run.play(workers, rows)
    except KeyboardInterrupt:
        interrupted = True
    except WorkersLost as error:
        lost = error
    except BotFault as fault:
        number = first_game + run.tally.games
        again = [edition, "--bots", ",".join(names), "--max-rounds", str(max_rounds)]
        again += [word for text in option or [] for word in ("--option", text)]
        again += ["--seed", str(seed), "--first-game", str(number), "--games", "1"]
        raise BadInput(
            str(fault),
            f"That was game {number} of seed {seed}. To play it again:",
            f"  kvartal simulate {shlex.join(again)}",
        ) from None
    report = {
        "edition": edition,
        "bots": names,
        "options": match.setup.options,
        "seed": seed,
        "first_game": first_game,
        "max_rounds": max_rounds,
        "timed_rounds": match.terms.timed_rounds,
        "complete": run.tally.games == games,
        "seconds": run.seconds,
        "compiled": run.compiled,
        **figures(run.tally),
    }
    if as_json and (run.tally.games or interrupted):
        print(json.dumps(report))
    elif run.tally.games:
        show(report)
    if not report["complete"]:
        played = run.tally.games
        rest = f"--seed {seed} --first-game {first_game + played} --games {games - played}"
        echo(f"Stopped after {played:,} of {games:,} games. The rest are: {rest}", err=True)
        raise lost or Exit(INTERRUPTED)


class Run:
    """What has been played so far, which outlives whatever stops the play."""

    def __init__(self, players: int, numbers: range) -> None:
        self.numbers = numbers
        self.tally = Tally(players)
        self.seconds = 0.0
        self.compiled = is_compiled()

    def play(self, workers: Workers, rows: Path | None) -> None:
        with ExitStack() as stack:
            file = None if rows is None else stack.enter_context(closing(RowFile(rows)))
            bar = _progress_bar()
            task = bar.add_task("Games", total=len(self.numbers))
            if bar.console.is_terminal:
                stack.enter_context(bar)
            started = time.perf_counter()
            for batch in batches(workers, self.numbers, file is not None):
                with uninterrupted():
                    # On a cluster it is the workers' engine that counts.
                    self.compiled = batch.compiled and (self.compiled or not self.tally.games)
                    self.tally.merge(batch.tally)
                    self.seconds = time.perf_counter() - started
                    if file is not None:
                        file.write(batch.rows)
                if batch.fault is not None:
                    raise BotFault(batch.fault)
                bar.update(task, completed=self.tally.games)


def _progress_bar() -> Progress:
    columns = "{task.description}", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    return Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=4)


def _parse_option(text: str) -> tuple[str, object]:
    """A value is `true`, `false`, `null`, a number, or else a word."""
    name, equals, value = text.partition("=")
    if not equals:
        raise BadParameter(f"expected NAME=VALUE, got {text!r:.60}", param_hint="--option")
    try:
        return name, json.loads(value)
    except (ValueError, RecursionError):
        return name, value
