"""`kvartal simulate`."""

import json
import secrets
import time
from typing import Annotated, Any

from rich.console import Console
from rich.table import Table
from typer import Argument, BadParameter, Option

from kvartal.editions.reading import load_edition
from kvartal.simulation.match import Match, is_compiled

# Windows allows a process pool no more.
MOST_JOBS = 61


def simulate(
    edition: Annotated[str, Argument(help="A bundled edition (oslo, ofoten) or a path.")],
    games: Annotated[int, Option(min=1, metavar="N", help="How many games to play.")] = 1000,
    bots: Annotated[
        str, Option(metavar="A,B,…", help="One bot for each player: normal or random.")
    ] = "normal,normal,normal,normal",
    seed: Annotated[
        int | None, Option(metavar="S", help="Gives the same games again. Random if left out.")
    ] = None,
    option: Annotated[
        list[str] | None,
        Option(metavar="NAME=VALUE", help="A game option, such as quick=true. May be repeated."),
    ] = None,
    max_rounds: Annotated[
        int, Option(min=1, metavar="R", help="After this many rounds, the richest wins.")
    ] = 300,
    jobs: Annotated[int, Option(min=1, metavar="J", help="How many processes play.")] = 1,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play games between bots, rotating the seats."""
    options = dict(_parse_option(text) for text in option or [])
    names = [name.strip() for name in bots.split(",")]
    seed = secrets.randbelow(10**9) if seed is None else seed
    match = Match(load_edition(edition), names, seed, options, max_rounds)
    started = time.perf_counter()
    tally = match.run(games, min(jobs, MOST_JOBS))
    report = {
        "edition": edition,
        "bots": names,
        "options": match.setup.options,
        "seed": seed,
        "max_rounds": max_rounds,
        "games": tally.games,
        "finished": tally.finished,
        "turns": tally.turns,
        "seconds": time.perf_counter() - started,
        "compiled": is_compiled(),
        "median_rounds": tally.median_rounds,
        "wins": tally.wins,
        "wins_by_turn_order": tally.wins_by_turn_order,
    }
    if as_json:
        print(json.dumps(report))
    else:
        _show(report)


def _parse_option(text: str) -> tuple[str, object]:
    """A value is `true`, `false`, `null`, a number, or else a word."""
    name, equals, value = text.partition("=")
    if not equals:
        raise BadParameter(f"expected NAME=VALUE, got {text!r:.60}", param_hint="--option")
    try:
        return name, json.loads(value)
    except (ValueError, RecursionError):
        return name, value


def _show(report: dict[str, Any]) -> None:
    games = report["games"]
    speed = f"{report['turns'] / report['seconds']:,.0f} a second"
    engine = "compiled" if report["compiled"] else "interpreted"
    summary = Table.grid(padding=(0, 2))
    summary.add_row("Edition", report["edition"])
    summary.add_row("Games", f"{games:,}, from seed {report['seed']}")
    summary.add_row(
        "Finished", f"{report['finished'] / games:.1%} within {report['max_rounds']} rounds"
    )
    summary.add_row("Median length", f"{report['median_rounds']:g} rounds")
    summary.add_row("Turns", f"{report['turns']:,} in {report['seconds']:.2f} s, {speed}, {engine}")
    places = [str(place + 1) for place in range(len(report["bots"]))]
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(summary)
    console.print(_wins("Bot", report["bots"], report["wins"], games))
    console.print(_wins("Turn order", places, report["wins_by_turn_order"], games))


def _wins(heading: str, labels: list[str], wins: list[float], games: int) -> Table:
    table = Table(heading)
    table.add_column("Wins", justify="right")
    table.add_column("Share", justify="right")
    for label, won in zip(labels, wins, strict=True):
        table.add_row(label, f"{won:,.1f}".removesuffix(".0"), f"{won / games:.1%}")
    return table
