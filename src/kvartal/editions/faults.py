"""Every fault in an edition's data, each with its place."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from kvartal import validation
from kvartal.editions import whole_board
from kvartal.editions.format import format_of
from kvartal.editions.shares import ShareEdition
from kvartal.editions.streets import StreetEdition
from kvartal.errors import BadInput, Message, quoted
from kvartal.registry import RULE_SETS

# The formats that the app's types are made from. Any registered one is read.
Edition = StreetEdition | ShareEdition

MISSING = Message("dette må fylles ut", "this must be filled in")
PLAIN_WORDS = {
    "missing": MISSING,
    "union_tag_not_found": MISSING,
    "string_too_short": MISSING,
    "int_type": Message("skriv et helt tall", "write a whole number"),
    "bool_type": Message("svar true eller false", "answer true or false"),
    "string_type": Message("skriv en tekst", "write a text"),
    "list_type": Message("ventet en liste", "expected a list"),
    "greater_than": Message("må være mer enn {gt}", "must be more than {gt}"),
    "greater_than_equal": Message("må være minst {ge}", "must be at least {ge}"),
    "less_than_equal": Message("kan være høyst {le}", "can be at most {le}"),
    "string_too_long": Message(
        "kan ha høyst {max_length} tegn", "can have at most {max_length} characters"
    ),
    "too_short": Message("det må være minst {min_length}", "there must be at least {min_length}"),
    "too_long": Message("det kan være høyst {max_length}", "there can be at most {max_length}"),
    "literal_error": Message("velg blant {expected}", "choose from {expected}"),
    "union_tag_invalid": Message("velg blant {expected_tags}", "choose from {expected_tags}"),
    "extra_forbidden": Message("ukjent navn; sjekk stavemåten", "unknown name; check the spelling"),
}


@dataclass(frozen=True)
class Fault:
    """`exact` is for one who edits the file, and `message` for one who uses the studio."""

    path: validation.Path
    message: Message
    exact: str

    @classmethod
    def of(cls, path: validation.Path, message: Message) -> "Fault":
        return cls(path, message, message.en)

    def line(self, raw: Any) -> str:
        return f"{_place(raw, self.path)}: {self.exact}" if self.path else self.exact


def examine(raw: Any, factor: Fraction | None = None) -> tuple[Edition | None, list[Fault]]:
    """The edition if it has no faults, and otherwise the faults. `factor` scales its amounts."""
    if unreadable := _unreadable(raw):
        return None, [unreadable]
    format = format_of(raw["rules"])
    faults = [Fault.of(*finding) for finding in whole_board.findings(raw, format.findings)]
    edition = None
    try:
        outline = replace(whole_board.outline(raw), factor=factor)
        edition = format.edition.model_validate(raw, context=outline)
    except ValidationError as error:
        faults += _faults(error, raw)
    return (None, list(dict.fromkeys(faults))) if faults else (edition, [])


def with_clean_pictures(raw: Any) -> tuple[Any, list[Fault]]:
    """For data from outside. What Kvartal stored itself was cleaned on its way in."""
    given = raw.get("pictures") if isinstance(raw, dict) else None
    if not given or not isinstance(given, dict):
        return raw, []
    # Imported here, so that games without pictures start quickly.
    from kvartal.editions.pictures import clean_all

    clean, faults = clean_all(given)
    # A stand-in keeps the id known, and the fault from being told twice.
    pictures = {id: clean.get(id, "data:image/png;base64,AA==") for id in given}
    return {**raw, "pictures": pictures}, [
        Fault.of(("pictures", id), message) for id, message in faults.items()
    ]


def label_of(row: object, *keys: str) -> str | None:
    """What a square, set or card is known by: the first of these keys that it has."""
    label = next((row[key] for key in keys if key in row), None) if isinstance(row, dict) else None
    if isinstance(label, dict):
        label = label.get("nb", label.get("en"))
    return label if isinstance(label, str) else None


def _unreadable(raw: Any) -> Fault | None:
    if not isinstance(raw, dict):
        return Fault.of((), Message("ventet en utgave", "expected an edition"))
    format, rules = raw.get("format"), raw.get("rules")
    if isinstance(format, int) and format > 1:
        newer = Message(
            f"{format} er fra en nyere Kvartal; oppgrader",
            f"{format} is from a newer Kvartal; upgrade it",
        )
        return Fault.of(("format",), newer)
    if not isinstance(rules, str) or rules not in RULE_SETS:
        names = list(map(repr, RULE_SETS))
        unknown = Message(
            f"ventet {' eller '.join(names)}, fikk {rules!r:.60}",
            f"expected {' or '.join(names)}, got {rules!r:.60}",
        )
        return Fault.of(("rules",), unknown)
    return None


def _faults(error: ValidationError, raw: Any) -> list[Fault]:
    paths: list[validation.Path] = []

    def remember(path: validation.Path) -> str:
        paths.append(path)
        return ""

    exact = validation.describe(error, raw, remember)
    return list(map(Fault, paths, map(_plain_words, error.errors()), exact))


def _plain_words(finding: ErrorDetails) -> Message:
    context = finding.get("ctx", {})
    if isinstance(context.get("error"), BadInput):
        message: Message = context["error"].messages[0]
        return message
    if words := PLAIN_WORDS.get(finding["type"]):
        nb = words.nb.format(**context).replace("' or '", "' eller '")
        return Message(nb, words.en.format(**context))
    given = quoted(ascii(finding["input"]))
    return Message(f"{given} kan ikke brukes her", f"{given} cannot be used here")


def _place(raw: Any, path: validation.Path) -> str:
    """A row's name is added, since nobody counts to `squares[27]` in a file."""
    place = validation.place_of(path)
    if len(path) > 1 and isinstance(path[1], int):
        label = label_of(raw[path[0]][path[1]], "id", "name")
        place = place if label is None else f"{place} ({label:.40})"
    return "".join(letter if letter.isprintable() else " " for letter in place)
