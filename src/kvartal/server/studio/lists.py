"""A maker's list as the browser gets it: previewed, made into a draft, or laid over one."""

import re
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field
from typing_extensions import TypedDict

from kvartal.editions.fields import Text
from kvartal.editions.links import link_to
from kvartal.editions.reading import Edition
from kvartal.errors import BadInput, Message
from kvartal.schema.base import Request
from kvartal.server.studio.drafts import data_of, text_of
from kvartal.server.studio.notes import NOTES, Notes
from kvartal.store.drafts import Pictures
from kvartal.studio import updating
from kvartal.studio.files.importing import Attempt, attempt, edition_of
from kvartal.studio.lists.columns import SKIP
from kvartal.studio.lists.headings import MARKS, TABLES, label_for
from kvartal.studio.lists.rows import shown
from kvartal.studio.lists.sheets import Choices, letters
from kvartal.studio.pictures import for_screen
from kvartal.studio.progress import Progress

MOST_ROWS, LONGEST_CELL = 250, 80
FLAG = re.compile(r" \([^()]*--(column|rules|encoding)\b.*\)$")
Short = Annotated[str, Field(max_length=100)]


class ListChoices(Request):
    rules: Literal["streets", "shares"] | None = None
    encoding: Short | None = None
    sheet: Short | None = None
    columns: dict[Short, Short] = Field(default={}, max_length=100)
    left_out: list[int] = Field(default=[], max_length=MOST_ROWS)
    fills_up: bool = False


class Remark(TypedDict):
    """`row` and `column` are 0 where it is about no one cell of the table that is shown."""

    text: Text
    row: int
    column: int


class PreviewColumn(TypedDict):
    number: int
    letter: str
    field: str


class PreviewRow(TypedDict):
    number: int
    cells: list[str]
    role: Literal["heading", "row", "other"]


class ReadList(TypedDict):
    """`edition` is missing while there are problems. For a draft, it is the updated one."""

    rules: str | None
    sheets: list[str]
    sheet: str
    is_text: bool
    is_short: bool
    fields: dict[str, Text]
    columns: list[PreviewColumn]
    rows: list[PreviewRow]
    problems: list[Remark]
    notes: list[Remark]
    changes: list[Text]
    edition: dict[str, Any] | None
    pictures: dict[str, str]


@dataclass(frozen=True)
class Read:
    data: dict[str, Any]
    pictures: Pictures
    notes: list[Text]


def read_list(data: bytes, name: str, choices: ListChoices, _progress: Progress) -> Read:
    tried = _attempt(data, name, choices)
    edition = edition_of(tried, name)
    return Read(_data(edition, tried), _sizes(edition), list(map(text_of, tried.notes)))


def preview_list(data: bytes, name: str, choices: ListChoices, _progress: Progress) -> ReadList:
    tried = _attempt(data, name, choices)
    preview = _preview(tried)
    if tried.edition:
        preview["edition"] = data_of(tried.edition)
        preview["pictures"] = for_screen(tried.edition).pictures
    return preview


def preview_update(
    data: bytes,
    name: str,
    choices: ListChoices,
    edition: Edition,
    notes: Notes,
    _progress: Progress,
) -> tuple[ReadList, Pictures]:
    """With the pictures that the draft must take in."""
    choices = choices.model_copy(update={"rules": edition.rules, "fills_up": True})
    tried = _attempt(data, name, choices)
    if remembered := _remembered(tried, notes.columns, choices):
        choices = choices.model_copy(update={"columns": remembered | choices.columns})
        tried = _attempt(data, name, choices)
    preview = _preview(tried)
    preview["is_short"] = False
    if not tried.edition:
        return preview, {}
    try:
        if tried.board is None or tried.reading.exact:
            update = updating.from_edition(edition, tried.edition)
        else:
            update = updating.from_list(
                edition, tried.edition, [dict(row) for row in notes.rows], tried.reading.listed
            )
    except BadInput as error:
        preview["problems"] = [_remark(message, "") for message in error.messages]
        return preview, {}
    pictures = _sizes(tried.edition)
    preview["changes"] = list(map(text_of, update.changes))
    preview["edition"] = _data(update.edition, tried)
    preview["pictures"] = {id: link_to(small) for id, (_, small) in pictures.items()}
    return preview, pictures


def _attempt(data: bytes, name: str, choices: ListChoices) -> Attempt:
    chosen: dict[str, Any] = {**dict(choices), "left_out": frozenset(choices.left_out)}
    return attempt(data, name, Choices(**chosen))


def _remembered(tried: Attempt, columns: dict[str, str], choices: ListChoices) -> dict[str, str]:
    """What the maker chose for the last list, as far as this one has those columns."""
    free = [it.heading for it in (tried.board.columns if tried.board else []) if not it.is_chosen]
    taken = set(choices.columns.values()) - {SKIP}
    return {name: field for name, field in columns.items() if name in free and field not in taken}


def _data(edition: Edition, tried: Attempt) -> dict[str, Any]:
    if tried.board is None or tried.reading.exact:
        return data_of(edition)
    chosen = {it.heading: it.key or SKIP for it in tried.board.columns if it.is_chosen}
    rows, files = tried.reading.listed, tried.reading.logo_files
    return data_of(edition) | {NOTES: {"rows": rows, "logo_files": files, "columns": chosen}}


def _sizes(edition: Edition) -> Pictures:
    return {id: (edition.pictures[id], small) for id, small in for_screen(edition).pictures.items()}


def _preview(tried: Attempt) -> ReadList:
    board = tried.board
    sheet = board.table.sheet if board else next(iter(tried.sheets), None)
    name, rows = (sheet.name, dict(list(sheet.rows.items())[:MOST_ROWS])) if sheet else ("", {})
    fields = {column.number: column.key for column in board.columns} if board else {}
    numbers = sorted({number for row in rows.values() for number in row})
    roles: dict[int, Any] = {}
    if board:
        roles = {board.table.heading: "heading", **dict.fromkeys(board.table.numbers, "row")}
    return {
        "rules": tried.edition.rules if tried.edition else tried.reading.rules,
        "sheets": [one.name for one in tried.sheets if one.rows],
        "sheet": name,
        "is_text": tried.is_text,
        "is_short": tried.reading.is_short,
        "fields": {
            key: text_of(label_for(key)) for key in TABLES["board"].keys if key not in MARKS
        },
        "columns": [
            {"number": number, "letter": letters(number), "field": fields.get(number) or SKIP}
            for number in numbers
        ],
        "rows": [
            {
                "number": number,
                "cells": [shown(row.get(column, ""))[:LONGEST_CELL] for column in numbers],
                "role": roles.get(number, "other"),
            }
            for number, row in rows.items()
        ],
        "problems": [_remark(message, name) for message in tried.problems[: 4 * MOST_ROWS]],
        "notes": [_remark(message, name) for message in tried.notes[: 4 * MOST_ROWS]],
        "changes": [],
        "edition": None,
        "pictures": {},
    }


def _remark(message: Message, sheet: str) -> Remark:
    name, row, column = message.cell or ("", 0, 0)
    # The browser has menus where the command has flags.
    en = FLAG.sub("", message.en)
    text = text_of(Message(message.nb, en))
    return {"text": text, "row": row * (name == sheet), "column": column * (name == sheet)}
