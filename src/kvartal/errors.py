"""The errors that callers catch."""

from kvartal.schema.refusals import REASONS, Refusal


class BadInput(ValueError):
    """An edition, option, position or saved game that cannot be used. `problems` lists why."""

    def __init__(self, *problems: str) -> None:
        super().__init__(*problems)
        self.problems = list(problems)

    def __str__(self) -> str:
        return "\n".join(self.problems)


class IllegalAction(ValueError):
    """An action that the rules refuse. Nothing has changed, and `code` says why."""

    def __init__(self, code: Refusal, detail: str = "") -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail

    def __str__(self) -> str:
        return f"{REASONS[self.code]} {self.detail}".strip()
