"""`kvartal simulate`."""

import json
import shlex
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Annotated

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from typer import Argument, BadParameter, Exit, Option, echo

from kvartal.bots.roster import BOT_NAMES
from kvartal.cli.simulate_report import show
from kvartal.errors import BadInput
from kvartal.simulation.run import Run
from kvartal.simulation.terms import MOST
from kvartal.simulation.user_bots import BotFault
from kvartal.simulation.workers import WorkersLost

# What shells report for a command that Ctrl-C ended.
INTERRUPTED = 130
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
    position: Annotated[
        Path | None, Option(metavar="FILE", help="Start each game from this position, in JSON.")
    ] = None,
    records: Annotated[
        Path | None, Option(metavar="DIR", help="Keep each game's record in this folder.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play games between bots, rotating the seats."""
    if scheduler is not None and jobs != 1:
        raise BadParameter("give --jobs or --scheduler, not both", param_hint="--jobs")
    run = Run(
        edition,
        bots,
        games=games,
        seed=seed,
        first_game=first_game,
        options=dict(_parse_option(text) for text in option or []),
        max_rounds=max_rounds,
        position=position,
        rows=rows,
        records=records,
    )
    seed, interrupted, lost = run.match.seed, False, None
    try:
        with _progress_bar(games) as show_count:
            run.play(jobs, scheduler, lambda text: echo(text, err=True), show_count)
    except KeyboardInterrupt:
        interrupted = True
    except WorkersLost as error:
        lost = error
    except BotFault as fault:
        again = [edition, "--bots", bots, "--max-rounds", str(max_rounds)]
        again += [word for text in option or [] for word in ("--option", text)]
        again += [] if position is None else ["--position", str(position)]
        again += ["--seed", str(seed), "--first-game", str(first_game + run.tally.games)]
        command = f"  kvartal simulate {shlex.join(again)} --games 1"
        raise BadInput(*fault.problems, "To play it again:", command) from None
    report = run.report()
    if as_json and (run.tally.games or interrupted):
        print(json.dumps(report))
    elif run.tally.games:
        show(report)
    if not report["complete"]:
        played = run.tally.games
        rest = f"--seed {seed} --first-game {first_game + played} --games {games - played}"
        echo(f"Stopped after {played:,} of {games:,} games. The rest are: {rest}", err=True)
        raise lost or Exit(INTERRUPTED)


@contextmanager
def _progress_bar(games: int) -> Iterator[Callable[[int], None]]:
    columns = "{task.description}", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    bar = Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=4)
    task = bar.add_task("Games", total=games)
    with bar if bar.console.is_terminal else nullcontext():
        yield lambda played: bar.update(task, completed=played)


def _parse_option(text: str) -> tuple[str, object]:
    """A value is `true`, `false`, `null`, a number, or else a word."""
    name, equals, value = text.partition("=")
    if not equals:
        raise BadParameter(f"expected NAME=VALUE, got {text!r:.60}", param_hint="--option")
    try:
        return name, json.loads(value)
    except (ValueError, RecursionError):
        return name, value
