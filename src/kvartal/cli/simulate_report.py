"""The results of `kvartal simulate`, as tables."""

from typing import Any

from rich.console import Console
from rich.table import Table


def show(report: dict[str, Any]) -> None:
    games, intervals = report["games"], report["intervals"]
    speed = f"{report['turns'] / report['seconds']:,.0f} a second"
    engine = "compiled" if report["compiled"] else "interpreted"
    finished = f"{report['finished'] / games:.1%} ({_span(intervals['finished'])})"
    median = f"{report['median_rounds']:g} rounds"
    if None not in intervals["median_rounds"]:
        median += " ({} to {})".format(*intervals["median_rounds"])
    summary = Table.grid(padding=(0, 2))
    summary.add_row("Edition", report["edition"])
    summary.add_row("Games", f"{games:,}, from seed {report['seed']}")
    if report["timed_rounds"] is not None:
        summary.add_row("Timed", f"{report['timed_rounds']} rounds")
    summary.add_row("Finished", f"{finished} within {report['max_rounds']} rounds")
    summary.add_row("Median length", median)
    summary.add_row("Turns", f"{report['turns']:,} in {report['seconds']:.2f} s, {speed}, {engine}")
    places = [str(place + 1) for place in range(len(report["bots"]))]
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(summary)
    console.print(_wins("Bot", report["bots"], report, "wins"))
    console.print(_wins("Turn order", places, report, "wins_by_turn_order"))


def _wins(heading: str, labels: list[str], report: dict[str, Any], field: str) -> Table:
    table = Table(heading)
    for column in ("Wins", "Share", "95% interval"):
        table.add_column(column, justify="right")
    for label, won, span in zip(labels, report[field], report["intervals"][field], strict=True):
        count = f"{won:,.1f}".removesuffix(".0")
        table.add_row(label, count, f"{won / report['games']:.1%}", _span(span))
    return table


def _span(interval: list[float]) -> str:
    return "{:.1%} to {:.1%}".format(*interval)
