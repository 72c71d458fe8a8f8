"""What the long jobs do. Each runs in a child process, and imports only what it needs."""

import zipfile
from dataclasses import dataclass, field
from typing import Any, Literal

from kvartal.editions.packed import pack
from kvartal.editions.reading import Edition
from kvartal.store.drafts import Pictures
from kvartal.studio.progress import Progress

Language = Literal["nb", "en"]


@dataclass
class Outcome:
    """`files` has each under its name, and `edition` is a tuned one."""

    files: dict[str, bytes] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    edition: Edition | None = None


def read_picture(data: bytes, is_centre: bool, _progress: Progress) -> Pictures:
    from kvartal.studio.pictures import clean_picture, in_both_sizes

    return in_both_sizes(clean_picture(data), is_centre)


def export(edition: Edition, format: Any, language: Language, _progress: Progress) -> Outcome:
    from kvartal.studio.files.exporting import export_edition
    from kvartal.studio.files.fitting import fitted

    edition, notes = fitted(edition)
    files = {f"edition.{format}": export_edition(edition, format, language)}
    return Outcome(files, [getattr(note, language) for note in notes])


def report(
    edition: Edition, seconds: dict[str, int], players: int, language: Language, progress: Progress
) -> Outcome:
    from kvartal.studio.balance.assumptions import Assumptions
    from kvartal.studio.balance.report import make_report

    found = make_report(edition, Assumptions(**seconds), progress, players=players)
    return Outcome({"report.html": found.to_html(language).encode()})


def tune(
    edition: Edition,
    minutes: int,
    seconds: dict[str, int],
    players: int,
    language: Language,
    progress: Progress,
) -> Outcome:
    from kvartal.studio.balance import tuning
    from kvartal.studio.balance.assumptions import Assumptions

    tuned = tuning.tune(edition, minutes, players, Assumptions(**seconds), progress)
    return Outcome(notes=tuned.explain(language).splitlines(), edition=tuned.edition)


def print_all(
    edition: Edition,
    paper: Any,
    language: Language,
    boxes: int | None,
    profile: bytes | None,
    progress: Progress,
) -> Outcome:
    from kvartal.studio.printing.inks import Inks
    from kvartal.studio.printing.kit import print_edition

    inks = None if profile is None else Inks(profile)
    printed = print_edition(edition, paper, language, progress, inks, boxes)
    return _bundled("print.zip", printed.files, printed.warnings)


def proofs(edition: Edition, language: Language, progress: Progress) -> Outcome:
    from kvartal.studio.printing.proofs import print_proofs

    printed = print_proofs(edition, language, progress)
    return _bundled("proofs.zip", printed.files, printed.warnings)


def checklist(edition: Edition, language: Language, _progress: Progress) -> Outcome:
    from kvartal.studio.printing.checklist import still_open

    return Outcome(notes=still_open(edition, language))


def _bundled(name: str, files: dict[str, bytes], notes: list[str]) -> Outcome:
    return Outcome({name: pack(files, zipfile.ZIP_STORED), **files}, notes)
