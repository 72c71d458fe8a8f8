"""A table from a file, and as a save that keeps everything."""

from typing import Annotated, Any

from pydantic import BaseModel, Field, FiniteFloat, TypeAdapter
from pydantic_core import from_json

from kvartal.editions.reading import Edition, check_edition
from kvartal.errors import BadInput, Message, Worded
from kvartal.records.bank import check_bank_record, is_bank_record, open_bank_record
from kvartal.records.changes import positions_of
from kvartal.records.files import games_from
from kvartal.records.opening import check_record, open_record, require_known_format
from kvartal.records.verify import with_its_claims
from kvartal.table import chat, hosting, timing
from kvartal.table.history import reading
from kvartal.table.new_tables import Laid, created, first_write
from kvartal.table.reports import TableNote, note_of, record_from
from kvartal.table.state import PIECES, Seat, TableState
from kvartal.table.table import Table
from kvartal.table.tokens import ID_PATTERN, Key, key_of, new_token
from kvartal.validation import checked, dump

ALL_MESSAGES = 2**31 - 1
SEVERAL_GAMES = Worded(
    "Filen har flere spill. Den åpnes med «kvartal games import».",
    "The file holds several games. Open it with “kvartal games import”.",
    "record: expected one game; `kvartal games import` takes several",
)


class Origin(BaseModel):
    created_at: FiniteFloat
    updated_at: FiniteFloat
    request_key: Key | None


class Stored(BaseModel):
    """The rest of a table, so that its links still work in another store."""

    id: Annotated[str, Field(pattern=ID_PATTERN)]
    code: Annotated[str, Field(pattern=r"^[0-9A-Z]{8}$")]
    state: TableState
    exported_at: float
    messages: list[chat.Said]
    origin: Origin
    request_keys: dict[int, Key]


_note = TypeAdapter(TableNote)
_stored = TypeAdapter(Stored)


def save_file(
    table: Table, edition: str, origin: dict[str, Any], request_keys: dict[int, str]
) -> dict[str, Any]:
    rest = {
        "id": table.id,
        "code": table.code,
        "state": table.state,
        "exported_at": table.now,
        "messages": chat.read_messages(table.past.messages(0, ALL_MESSAGES)),
        "origin": origin,
        "request_keys": request_keys,
    }
    stored = checked(_stored, rest, "table").model_dump()
    if table.started is None or table.header is None:
        with reading():
            return {"format": 1, "edition": from_json(edition), "stored": stored}
    texts = table.past.entries(0, table.version)
    record = record_from(table.header, table.version + 1, edition, texts)
    note = note_of(table).model_dump()
    return {**record, "secrets": table.started.secrets(), "table": note, "stored": stored}


def from_upload(data: bytes, now: float) -> Laid:
    """The uploader gets every person's seat. The cards are reshuffled, whatever the file holds."""
    try:
        games = games_from(data, "record")
        _, raw = next(games)
        if next(games, None):
            raise BadInput(SEVERAL_GAMES)
        return from_record(raw, now, keep_secrets=False)
    except BadInput as error:
        raise BadInput(*map(_worded, error.messages)) from None


def _worded(problem: Message) -> Message:
    """Where in a file the damage lies means nothing to a player."""
    if problem.nb != problem.en:
        return problem
    return Worded("Det lagrede spillet er skadet.", "The saved game is damaged.", str(problem))


def from_record(raw: Any, now: float, keep_secrets: bool) -> Laid:
    """A new table, with new tokens."""
    record = _checked_record(raw)
    if not keep_secrets:
        record.pop("secrets", None)
    note = checked(_note, raw.get("table", {}), "record.table")
    edition = check_edition(record["edition"], "record.edition")
    state = TableState(
        edition=edition.name.en,
        options=record["options"],
        settings=note.settings,
        seats=_seats(record, note),
        host_key=key_of(new_token()),
        salt=new_token(),
    )
    table = _table_with(record, {}, edition, state, now)
    is_bank, minutes = table.state.bank is not None, record["options"].get("minutes")
    time_is_up = table.bank.books.time_is_up if is_bank else table.play.game.ending is not None
    if minutes is not None and not time_is_up:
        left = minutes * 60 if note.seconds_left is None else note.seconds_left
        table.state.times.game_ends = now + left
    if not is_bank:
        timing.restart_move_clock(table)
        timing.wake_bots(table)
    tokens = [new_token() if seat.is_person else None for seat in table.state.seats]
    for seat, token in zip(table.state.seats, tokens, strict=True):
        seat.key = token and key_of(token)
    answer = created(table, hosting.new_host_token(table), tokens)
    return Laid(edition, first_write(table), answer)


def from_save(raw: Any, now: float) -> Laid:
    """The table as it was exported. Its tokens still work, and the answer holds none."""
    require_known_format(raw)
    stored = checked(_stored, raw["stored"], "record.stored")
    record = _checked_record(raw) if "entries" in raw else None
    if record and len(record["players"]) != len(stored.state.seats):
        raise BadInput("record.stored.state.seats: expected one for each player")
    edition = check_edition(raw.get("edition"), "record.edition")
    if record:
        table = _table_with(record, stored.request_keys, edition, stored.state, now)
    else:
        table = Table.new(edition, stored.state, now)
    table.id, table.code = stored.id, stored.code
    table.said = list(map(dump, stored.messages))
    # This store keeps another time, so the deadlines move as after a pause.
    state = table.state
    state.paused_at = stored.exported_at if state.paused_at is None else state.paused_at
    state.vote = None
    timing.start_clocks(table)
    timing.stop_or_start_clocks(table)
    return Laid(edition, first_write(table, **dict(stored.origin)), created(table, "", []))


def _checked_record(raw: Any) -> Any:
    return check_bank_record(raw) if is_bank_record(raw) else with_its_claims(check_record(raw))


def _seats(record: Any, note: TableNote) -> list[Seat]:
    notes = note.seats if len(note.seats) == len(record["players"]) else None
    seats = [
        Seat(
            name=name,
            bot=notes[number].bot if notes and "bank" not in record else None,
            piece=number,
        )
        for number, name in enumerate(record["players"][:PIECES])
    ]
    if notes and len({seat.piece for seat in notes} - {None}) == len(seats):
        for seat, seat_note in zip(seats, notes, strict=True):
            seat.piece = seat_note.piece
    return seats


def _table_with(
    record: Any, request_keys: dict[int, str], edition: Edition, state: TableState, now: float
) -> Table:
    play = open_bank_record(record) if record.get("bank") else open_record(record)
    state.bank = record.get("bank")
    table = Table.new(edition, state, now)
    header: Any = {key: value for key, value in record.items() if key not in ("entries", "secrets")}
    table.begin(header, play)
    positions = positions_of(record["start"], record["entries"])
    for version, (entry, position) in enumerate(zip(record["entries"], positions, strict=True)):
        table.history.add(entry, position, request_keys.get(version))
    return table
