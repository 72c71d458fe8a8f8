"""The record format. docs/records.md describes it."""

from typing import Any, Literal, NotRequired, cast

from typing_extensions import TypedDict

from kvartal.schema.actions import Action
from kvartal.schema.events import Event

FORMAT: Literal[1] = 1

Saved = dict[str, Any]
Change = dict[str, Any]


class Entry(TypedDict):
    """One action and all that came of it. Entry 0 is the set-up, and has no seat or action."""

    seat: int | None
    action: Action | None
    undo_to: NotRequired[int]
    by_clock: NotRequired[bool]
    chance: dict[str, list[int]]
    events: list[Event]
    change: Change


class Header(TypedDict):
    """`given` is the position that the game was started from; `start` is what entry 0 changes."""

    format: Literal[1]
    edition: dict[str, Any]
    players: list[str]
    options: dict[str, Any]
    given: dict[str, Any] | None
    start: Saved


class Secrets(TypedDict):
    decks: list[list[int]]
    generator: list[int] | None
    script: dict[str, list[int]]


class Record(Header):
    entries: list[Entry]
    secrets: NotRequired[Secrets]


def record_of(header: Header, entries: list[Entry]) -> Record:
    return cast(Record, {**header, "entries": entries})
