"""The one kind of error: a refusal with a code and its figures. Two of its forms are public."""

from dataclasses import dataclass, field

from kvartal.schema.refusals import FIGURES, REASONS, Cause, Code


class Refused(Exception):
    """Nothing has changed. Players are told by `code` and `figures`; `detail` is in English."""

    def __init__(self, code: Code, detail: str = "", **figures: int | str) -> None:
        super().__init__(code, detail)
        self.code: Code = code
        self.detail = detail
        self.figures = figures

    def __str__(self) -> str:
        figures = FIGURES[self.code].format(**self.figures) if self.figures else ""
        return " ".join(filter(None, (REASONS[self.code], figures, self.detail)))

    def as_json(self) -> Cause:
        # No token can be checked against a damaged table, so the details go only to the log.
        detail = REASONS[self.code] if self.code == "damaged_game" else Refused.__str__(self)
        cause: Cause = {"detail": detail.encode(errors="replace").decode(), "code": self.code}
        if self.figures:
            cause["figures"] = self.figures
        return cause


class IllegalAction(Refused, ValueError):
    """An action that the rules refuse. Nothing has changed, and `code` says why."""


@dataclass(frozen=True)
class Message:
    """What an edition's maker is told about a file, in both languages.

    One about a spreadsheet has its `cell`: the sheet, the row, and the column or 0.
    """

    nb: str
    en: str
    cell: tuple[str, int, int] | None = field(default=None, kw_only=True, compare=False)

    def __str__(self) -> str:
        return self.en

    def at(self, place: "Message | str") -> "Message":
        if isinstance(place, str):
            place = Message(place, place)
        if not place.en:
            return self
        cell = self.cell or place.cell
        return Message(f"{place.nb}: {self.nb}", f"{place.en}: {self.en}", cell=cell)


@dataclass(frozen=True)
class Worded(Message):
    """What a player can get wrong. A program is told the `detail`, which names the field."""

    detail: str

    def __str__(self) -> str:
        return self.detail


# Plain text is for what only a program can get wrong.
Problems = list[str | Message]


class BadInput(Refused, ValueError):
    """An edition, option, position or saved game that cannot be used. `problems` lists why."""

    def __init__(self, *problems: str | Message) -> None:
        self.problems = list(map(str, problems))
        super().__init__("bad_input", "; ".join(self.problems))
        self.args = tuple(self.problems)
        self.messages = [one if isinstance(one, Message) else Message(one, one) for one in problems]

    def __str__(self) -> str:
        return "\n".join(self.problems)

    def as_json(self) -> Cause:
        cause = super().as_json()
        if any(one.nb != one.en for one in self.messages):
            cause["messages"] = [{"nb": one.nb, "en": one.en} for one in self.messages]
        return cause


def placed(place: Message | str, error: BadInput) -> BadInput:
    return BadInput(*(message.at(place) for message in error.messages))


def refused(nb: str, en: str) -> BadInput:
    return BadInput(Message(nb, en))


def spaced(amount: int) -> str:
    return f"{amount:,}".replace(",", "\u00a0")


def quoted(text: object) -> str:
    """A maker's text, cut short and with nothing that could steer a terminal."""
    shown = "".join(letter if letter.isprintable() else " " for letter in str(text)[:61])
    return f"“{shown[:60]}…”" if len(shown) > 60 else f"“{shown}”"
