"""`kvartal edition import`."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from kvartal.cli.edition_files import OUT_HELP, write_edition
from kvartal.editions.files import read_file
from kvartal.editions.limits import MOST_PACKED_FILES
from kvartal.editions.reading import Edition
from kvartal.errors import BadInput, quoted


class Rules(StrEnum):
    streets = "streets"
    shares = "shares"


def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="CSV, xlsx, ods, TOML or .kvartal.")],
    rules: Annotated[
        Rules | None, typer.Option(help="The game. May be left out if the file shows it.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="PATH", help=OUT_HELP, show_default="standard output")
    ] = None,
    column: Annotated[
        list[str] | None,
        typer.Option(
            metavar="HEADING=FIELD",
            help="What a column holds, such as Cost=price or C=skip. May be given many times.",
        ),
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="A text file's, such as windows-1252.")
    ] = None,
    logos: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Logos named after their sponsors, or a zip.")
    ] = None,
) -> None:
    """Make a whole edition from a list of names, or from an exported workbook."""
    # Imported here, so that the other commands start quickly.
    from kvartal.studio.files.exporting import export_edition
    from kvartal.studio.files.importing import attempt, edition_of
    from kvartal.studio.lists.sheets import Choices

    choices = Choices(rules.value if rules else None, encoding, columns=_columns(column or []))
    tried = attempt(read_file(file), str(file), choices)
    for note in tried.notes:
        _note(str(note))
    edition = edition_of(tried, str(file))
    if logos is not None:
        edition = _with_logos(edition, logos, tried.reading.logo_files)
    elif tried.reading.logo_files:
        _note("the list names logos; give their folder with --logos")
    if out is None:
        # TOML is UTF-8, whatever the terminal's encoding is.
        sys.stdout.buffer.write(export_edition(edition, "toml"))
    elif out.exists() and out.samefile(file):
        raise BadInput(f"{out}: this is the file being imported; choose another name")
    else:
        write_edition(edition, out)


def _note(text: str) -> None:
    typer.echo(f"Note: {text}", err=True)


def _columns(given: list[str]) -> dict[str, str]:
    pairs = [text.rpartition("=") for text in given]
    for text, (heading, _, field) in zip(given, pairs, strict=True):
        if not heading.strip() or not field.strip():
            raise BadInput(
                f"--column: expected HEADING=FIELD, as in Cost=price, got {quoted(text)}"
            )
    return {heading: field.strip() for heading, _, field in pairs}


def _with_logos(edition: Edition, folder: Path, hints: dict[str, str]) -> Edition:
    from kvartal.errors import placed
    from kvartal.studio.logos import match, read_logos, with_logos
    from kvartal.studio.sponsors import expects_logo, sponsors_of

    files = _files_in(folder)
    try:
        logos, sponsors = read_logos(files), sponsors_of(edition)
    except BadInput as error:
        raise placed(str(folder), error) from None
    match(logos, sponsors, hints)
    chosen = []
    for logo in logos:
        file = quoted(logo.file)
        if logo.sponsor is None:
            _note(
                f"{file} is not used: {logo.problem or 'no sponsor without a logo has that name'}"
            )
            continue
        sponsor = sponsors[logo.sponsor]
        question = f"Is {file} the logo of {quoted(sponsor.name.nb)}?"
        if logo.is_sure or (sys.stdin.isatty() and typer.confirm(question, True, err=True)):
            chosen.append((sponsor, logo))
        elif not sys.stdin.isatty():
            _note(f"{question} If so, give the file that name; it is not used")
    edition = with_logos(edition, chosen)
    lacking = [it for it in sponsors_of(edition) if not it.logo and expects_logo(edition, it)]
    if lacking:
        _note(f"still without a logo: {', '.join(quoted(it.name.nb) for it in lacking)}")
    return edition


def _files_in(folder: Path) -> dict[str, bytes]:
    if not folder.is_dir():
        return {folder.name: read_file(folder)}
    paths = [path for path in folder.rglob("*") if path.is_file()]
    if len(paths) > MOST_PACKED_FILES:
        raise BadInput(f"{folder}: expected a folder of logos, but it has {len(paths)} files")
    return {path.relative_to(folder).as_posix(): read_file(path) for path in paths}
