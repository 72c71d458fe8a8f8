"""A file's cells, before they mean anything, and what the maker is told about them."""

from dataclasses import dataclass, field

from kvartal.errors import BadInput, Message, quoted, refused

MOST_ROWS = 5_000
MOST_COLUMNS = 100
MOST_CELLS = 50_000
MOST_PROBLEMS = 50


@dataclass(frozen=True)
class Broken:
    """A cell that the spreadsheet has spoilt: a failed formula, or a date."""

    shown: str
    why: Message

    def __str__(self) -> str:
        return self.shown


Value = str | float | Broken


def failed_formula(shown: str) -> Broken:
    why = Message(
        f"formelen har ikke noe resultat ({shown:.20}); skriv inn verdien",
        f"the formula has no result ({shown:.20}); type the value in",
    )
    return Broken(shown, why)


@dataclass
class Sheet:
    """`rows` has the filled cells by row and column, both counted from 1.

    In a text file, `widths` has each row's number of fields, filled or not.
    """

    name: str
    rows: dict[int, dict[int, Value]]
    widths: dict[int, int] = field(default_factory=dict)

    def place(self, row: int, column: int | None = None, heading: str = "") -> Message:
        nb, en = f"rad {row}", f"row {row}"
        if column is not None:
            which = letters(column) + (f" ({heading:.40})" if heading else "")
            nb, en = f"{nb}, kolonne {which}", f"{en}, column {which}"
        if self.name:
            nb, en = f"ark {self.name}, {nb}", f"sheet {self.name}, {en}"
        return Message(nb, en, cell=(self.name, row, column or 0))


def letters(column: int) -> str:
    before, last = divmod(column - 1, 26)
    return (letters(before) if before else "") + chr(ord("A") + last)


def too_many_cells(row: int, column: int) -> BadInput:
    return refused(
        f"rad {row}, kolonne {letters(column)} er utenfor grensen på {MOST_ROWS} rader og "
        f"{MOST_COLUMNS} kolonner",
        f"row {row}, column {letters(column)} is beyond the limit of {MOST_ROWS} rows and "
        f"{MOST_COLUMNS} columns",
    )


def too_much() -> BadInput:
    return refused(
        f"regnearket er for stort (grensen er {MOST_CELLS} celler); kopier listen til et nytt",
        f"the spreadsheet is too large (at most {MOST_CELLS} cells); copy the list to a new one",
    )


@dataclass(frozen=True)
class Choices:
    """What the maker has settled. `columns` gives a field, or "skip", for a heading or a letter.

    With `fills_up`, a list that is still too short gets places that are yet to be sold.
    """

    rules: str | None = None
    encoding: str | None = None
    sheet: str | None = None
    columns: dict[str, str] = field(default_factory=dict)
    left_out: frozenset[int] = frozenset()
    fills_up: bool = False


@dataclass
class Log:
    """Problems are gathered, so that one import tells of them all."""

    problems: list[Message] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)

    def problem(self, place: Message | str, nb: str, en: str) -> None:
        self.problems.append(Message(nb, en).at(place))

    def note(self, place: Message | str, nb: str, en: str) -> None:
        self.notes.append(Message(nb, en).at(place))

    def skip(self, sheet: Sheet, number: int, nb: str, en: str) -> None:
        text = quoted(" ".join(str(cell)[:61] for cell in sheet.rows[number].values()))
        self.note(
            sheet.place(number), f"{text} er hoppet over som {nb}", f"{text} is skipped as {en}"
        )

    def stop_if_problems(self) -> None:
        if self.problems:
            raise BadInput(*self.problems)


def shortened(messages: list[Message]) -> list[Message]:
    distinct = list(dict.fromkeys(messages))
    more = len(distinct) - MOST_PROBLEMS
    return distinct[:MOST_PROBLEMS] + [Message(f"og {more} til", f"and {more} more")] * (more > 0)
