"""Mortgaging, lifting, and mortgaged deeds that change hands (S44, S46 to S48)."""

from typing import Any, ClassVar, Final, final

from mypy_extensions import i64

from kvartal.engine.chance import Chance
from kvartal.engine.position import BANK
from kvartal.engine.steps import Decision
from kvartal.mechanics.debt import Debt, due
from kvartal.rules.streets.position import Deed, Streets
from kvartal.schema.actions import Action
from kvartal.schema.questions import Question
from kvartal.schema.refusals import Refusal

KEEP_MORTGAGES: Final[Action] = {"type": "keep_mortgages"}


def fee(game: Streets, deed: Deed) -> int:
    """The interest, rounded up to the smallest amount (SR2)."""
    step: i64 = game.board.step
    hundredths: i64 = deed.square.mortgage * game.printed.mortgage_interest
    return (hundredths + 100 * step - 1) // (100 * step) * step


def lift_cost(game: Streets, deed: Deed) -> int:
    return deed.square.mortgage + fee(game, deed)


def check_mortgage(deed: Deed) -> Refusal | None:
    if deed.mortgaged:
        return "already_mortgaged"
    return "set_has_buildings" if deed.set.has_buildings() else None


def mortgage(game: Streets, deed: Deed) -> None:
    deed.mortgaged = True
    game.transfer(BANK, deed.owner, deed.square.mortgage, "mortgage", deed.square.number)


def check_lift(game: Streets, deed: Deed) -> Refusal | None:
    if not deed.mortgaged:
        return "not_mortgaged"
    return None if game.players[deed.owner].cash >= lift_cost(game, deed) else "not_enough_cash"


def lift(game: Streets, deed: Deed) -> None:
    game.transfer(deed.owner, BANK, lift_cost(game, deed), "lift", deed.square.number)
    deed.mortgaged = False


def mortgaged_among(game: Streets, squares: list[int]) -> list[int]:
    return [square for square in squares if _is_mortgaged(game, square)]


def _is_mortgaged(game: Streets, square: i64) -> bool:
    deed = game.find(square)
    return deed is not None and deed.mortgaged


def transfer_fees(game: Streets, squares: list[int], lifted: list[int]) -> int:
    return sum(
        lift_cost(game, game.deed(square)) if square in lifted else fee(game, game.deed(square))
        for square in squares
        if _is_mortgaged(game, square)
    )


def pay_transfer_fees(game: Streets, seat: i64, squares: list[int], lifted: list[int]) -> None:
    for square in mortgaged_among(game, squares):
        if square in lifted:
            lift(game, game.deed(square))
        else:
            game.transfer(seat, BANK, fee(game, game.deed(square)), "mortgage_fee", square)


@final
class InheritMortgages(Decision[Streets]):
    """A creditor lifts any of a bankrupt's mortgages, then owes the fees on the rest (SR26)."""

    name: ClassVar[str] = "mortgages"

    def __init__(self, seat: i64, squares: list[int]) -> None:
        self.seat = seat
        self.squares = squares

    def run(self, game: Streets, chance: Chance) -> bool:
        if self.squares:
            return False
        game.stack.pop()
        return True

    def question(self, game: Streets) -> Question:
        fees = transfer_fees(game, self.squares, [])
        return {"type": "mortgages", "seat": self.seat, "squares": self.squares, "fees": fees}

    def choices(self, game: Streets) -> list[Action]:
        lifts: list[Action] = [{"type": "lift", "square": square} for square in self.squares]
        return [KEEP_MORTGAGES, *lifts]

    def takes(self, kind: str) -> bool:
        return kind in ("keep_mortgages", "lift")

    def check(self, game: Streets, seat: i64, action: Action) -> Refusal | None:
        if action["type"] != "lift":
            return None
        if action["square"] not in self.squares:
            return "not_now"
        return check_lift(game, game.deed(action["square"]))

    def answer(self, game: Streets, chance: Chance, seat: i64, action: Action) -> None:
        if action["type"] == "lift":
            self.squares.remove(action["square"])
            lift(game, game.deed(action["square"]))
            return
        game.stack.pop()
        fees = [
            due(BANK, fee(game, game.deed(square)), "mortgage_fee", square)
            for square in self.squares
        ]
        game.stack.append(Debt(seat, fees))

    def is_running(self) -> bool:
        return True

    def save(self) -> dict[str, Any]:
        return {"seat": self.seat, "squares": self.squares}
