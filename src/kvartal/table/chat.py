"""What is said at a table, by its players and by the table itself."""

from typing import Annotated, Literal, NotRequired, cast

from pydantic import AfterValidator, Field, TypeAdapter
from pydantic_core import from_json
from typing_extensions import TypedDict

from kvartal.bots.refusing import RefusalReason
from kvartal.table.history import reading
from kvartal.table.roles import BySeat, Once
from kvartal.table.state import VoteKind
from kvartal.table.table import Table
from kvartal.validation import checked, dump

LONGEST_CHAT = 300


NoticeKind = Literal[
    "paused",
    "resumed",
    "agreed",
    "said_no",
    "withdrawn",
    "unanswered",
    "stand_in",
    "took_over",
    "seat_moved",
    "time_up",
    "ended",
    "rematch",
]


class Notice(TypedDict):
    """What has happened to the table, and is no move. It came after the move `version`."""

    kind: NoticeKind
    about: int | None
    vote: VoteKind | None
    version: int


class Message(TypedDict):
    """A bot's has no `text`, but its `reason` for turning an offer down."""

    seat: int | None
    name: str | None
    text: str
    reason: NotRequired[RefusalReason]


class Said(Message):
    """A message or a `notice`, as the app gets it. By `number` a device tells what it has shown."""

    notice: NotRequired[Notice]
    number: NotRequired[int]


_message = TypeAdapter(Said)


def _tidy(text: str) -> str:
    tidy = " ".join(text.split())
    if not tidy:
        raise ValueError("expected some text")
    return tidy


class Say(BySeat, Once):
    text: Annotated[str, Field(max_length=LONGEST_CHAT), AfterValidator(_tidy)]

    def run(self, table: Table, seat: int) -> None:
        say(table, {"seat": seat, "name": table.state.seats[seat].name, "text": self.text})


def say(table: Table, message: Said) -> None:
    table.state.messages_said += 1
    table.said.append(dump({**message, "number": table.state.messages_said}))


def announce(
    table: Table,
    kind: NoticeKind,
    by: int | None = None,
    about: int | None = None,
    vote: VoteKind | None = None,
) -> None:
    notice: Notice = {"kind": kind, "about": about, "vote": vote, "version": table.version}
    say(table, {"seat": by, "name": None, "text": "", "notice": notice})


def chat_in(said: list[Said]) -> list[Message]:
    """As the public socket has it."""
    chat = [{key: part for key, part in one.items() if key != "number"} for one in said]
    return [cast(Message, one) for one in chat if "notice" not in one]


def read_messages(texts: list[str]) -> list[Said]:
    with reading():
        return [checked(_message, from_json(text), "messages") for text in texts]
