"""Reading a record or a save, which may be damaged or come from a newer version."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import TypeAdapter

from kvartal.editions.reading import check_edition, decode
from kvartal.editions.setups import Setup
from kvartal.errors import BadInput, Worded
from kvartal.records.changes import final_position
from kvartal.records.format import FORMAT, Header, Record
from kvartal.records.play import Play
from kvartal.records.soundness import faults_in_form, faults_in_play, faults_in_position
from kvartal.validation import checked, require_sendable

T = TypeVar("T")

DAMAGE = (
    LookupError,
    TypeError,
    ValueError,
    ArithmeticError,
    AttributeError,
    AssertionError,
    RecursionError,
)

_record = TypeAdapter(Record)


def read_record(text: str | bytes) -> Record:
    if isinstance(text, bytes):
        text = decode(text, "record")
    if not isinstance(text, str):
        raise BadInput(f"record: expected JSON text, got {type(text).__name__}")
    if not text.strip():
        raise BadInput("record: expected a saved game, but it is empty")
    try:
        raw = json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError) as error:
        raise BadInput(f"record: expected JSON: {error}") from None
    require_sendable(raw, "record")
    return check_record(raw)


def require_known_format(raw: object) -> None:
    if not isinstance(raw, dict) or "format" not in raw:
        raise BadInput(
            Worded(
                "Filen er ikke et spill som er lagret i Kvartal.",
                "The file is not a game saved by Kvartal.",
                "record: expected a game saved by Kvartal",
            )
        )
    if isinstance(raw["format"], int) and raw["format"] > FORMAT:
        raise BadInput(
            Worded(
                "Spillet er lagret i en nyere Kvartal. Oppgrader for å åpne det.",
                "The game was saved by a newer Kvartal. Upgrade to open it.",
                f"record: format {raw['format']} is from a newer Kvartal; upgrade it",
            )
        )


def check_record(raw: Any) -> Record:
    require_known_format(raw)
    if "bank" in raw:
        raise BadInput("record: expected a game, but this is the history of a table bank")
    record = checked(_record, raw, "record")
    if not record["entries"]:
        raise BadInput("record.entries: expected at least the set-up")
    return record


def upgraded_or_same(upgrade: Callable[[T], T], saved: T) -> T:
    """What is too damaged to upgrade is left as it is, for a comparison to show."""
    try:
        return upgrade(saved)
    except DAMAGE:
        return saved


def setup_of(header: Header) -> Setup:
    edition = check_edition(header["edition"], "record.edition")
    return Setup(edition, header["players"], header["options"])


def open_record(record: Record) -> Play:
    setup = setup_of(record)
    try:
        position, secrets = final_position(record), record.get("secrets")
        problems = faults_in_position(setup, position)
        if not problems:
            play = Play.resume(setup, position, secrets)
            game = play.game
            problems = faults_in_play(play) or faults_in_form(game.upgrade(position), game.save())
    except DAMAGE as error:
        raise BadInput(f"record: its entries do not add up to a position ({error!r})") from None
    if problems:
        raise BadInput(*problems)
    return play
