"""`kvartal edition report` and `kvartal edition tune`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from rich.console import Console
from rich.progress import Progress as Bar
from typer import Exit, Option, echo

from kvartal.cli.edition_files import OUT_HELP, EditionName, Language, write_edition
from kvartal.editions.reading import load_edition
from kvartal.errors import BadInput
from kvartal.studio.progress import Progress

Players = Annotated[int | None, Option(metavar="N", help="How many play. Four if left out.")]
InLanguage = Annotated[Language, Option(help="Norwegian or English.")]
Roll = Annotated[int, Option(metavar="S", help="Seconds that a roll takes.")]
Auction = Annotated[int, Option(metavar="S", help="Seconds that an auction takes.")]
Trade = Annotated[int, Option(metavar="S", help="Seconds that a trade takes.")]


def report(
    edition: EditionName,
    out: Annotated[
        Path | None, Option(metavar="PATH", help="The HTML page. Standard output if left out.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
    players: Players = None,
    language: InLanguage = Language.en,
    roll_seconds: Roll = 25,
    auction_seconds: Auction = 40,
    trade_seconds: Trade = 90,
) -> None:
    """Report how the edition plays, and what each sponsor gets."""
    from kvartal.studio.balance.report import Assumptions, make_report

    assumptions = Assumptions(roll_seconds, auction_seconds, trade_seconds)
    loaded = load_edition(edition)
    if out is not None:
        _check_place(out)
        if out.exists() and Path(edition).exists() and out.samefile(edition):
            raise BadInput(f"{out}: this is the edition itself; choose another name")
    with _bar("Playing games") as progress:
        made = make_report(loaded, assumptions, progress, players=players)
    if out is not None:
        text = made.to_json() if out.suffix == ".json" else made.to_html(language.value)
        _write(out, text.encode())
        echo(f"Wrote {out}. Games: {made.games}. Warnings: {len(made.faults)}.", err=True)
    if as_json:
        echo(made.to_json())
    elif out is None:
        # As bytes, since the page says that it is UTF-8 whatever the terminal uses.
        echo(made.to_html(language.value).encode())


def tune(
    edition: EditionName,
    minutes: Annotated[int, Option(metavar="M", help="How long a typical game should take.")],
    out: Annotated[Path, Option(metavar="PATH", help=OUT_HELP)],
    players: Players = None,
    language: InLanguage = Language.en,
    roll_seconds: Roll = 25,
    auction_seconds: Auction = 40,
    trade_seconds: Trade = 90,
) -> None:
    """Change rents and cash so that a typical game has the wished length."""
    from kvartal.studio.balance import tuning
    from kvartal.studio.balance.assumptions import Assumptions
    from kvartal.studio.files.exporting import FORMATS

    assumptions = Assumptions(roll_seconds, auction_seconds, trade_seconds)
    loaded = load_edition(edition)
    if out.suffix.lower().removeprefix(".") not in FORMATS:
        raise BadInput(f"{out}: expected a name that ends in .toml, .xlsx or .kvartal")
    _check_place(out)
    with _bar("Trying figures") as progress:
        tuned = tuning.tune(loaded, minutes, players, assumptions, progress)
    write_edition(tuned.edition, out, language)
    echo(tuned.explain(language.value))
    if not tuned.reached:
        raise Exit(1)


@contextmanager
def _bar(label: str) -> Iterator[Progress]:
    with Bar(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task(label, total=1)
        yield lambda done: bar.update(task, completed=done)


def _check_place(path: Path) -> None:
    """Before the long work, not after it."""
    if path.is_dir() or not path.parent.is_dir():
        raise BadInput(f"{path}: expected a file in a folder that exists")


def _write(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from None
