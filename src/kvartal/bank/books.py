"""All that the table bank keeps, and the game of the rule book that it stands for."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from kvartal.bank.banking import banking_of
from kvartal.bank.ledger import Ledger
from kvartal.bank.printed import Printed
from kvartal.bank.unit import Memory
from kvartal.errors import IllegalAction
from kvartal.mechanics.game import BoardGame
from kvartal.mechanics.turns import EndTurn
from kvartal.schema.bank import BankOptions, Beep, Estates, Face, Inherited, Learned, Request
from kvartal.schema.money import Result


@dataclass
class Books:
    """`auction` is a saved step, and `to_auction` the deeds of an estate that await theirs.

    `laps` counts each seat's payments at the start.
    """

    ledger: Ledger
    estates: Estates
    face: Face
    laps: list[int]
    learned: Learned = field(default_factory=dict)
    unit: Memory = field(default_factory=Memory)
    beeps: list[Beep] = field(default_factory=list)
    lines_made: int = 0
    reversed: list[int] = field(default_factory=list)
    requests: list[Request] = field(default_factory=list)
    requests_made: int = 0
    auction: dict[str, Any] | None = None
    to_auction: list[int] = field(default_factory=list)
    time_is_up: bool = False
    result: Result | None = None

    def playing(self) -> list[int]:
        return [seat for seat, is_out in enumerate(self.estates["bankrupt"]) if not is_out]

    @property
    def inherited(self) -> list[Inherited]:
        return self.estates.get("inherited", [])

    def require_playing(self, *seats: object) -> None:
        """Whatever is not a seat, such as the bank or the pot, passes."""
        for seat in seats:
            if isinstance(seat, int) and seat not in self.playing():
                is_seat = seat < len(self.ledger.cash)
                raise IllegalAction("out_of_game" if is_seat else "no_such_seat")


@dataclass(frozen=True)
class Box:
    """What is agreed for the evening. `printed` refuses figures that do not go together."""

    printed: Callable[[Learned], Printed]
    options: BankOptions
    is_in_millions: bool

    def blank(self) -> BoardGame:
        """A game of the edition, for all that does not depend on its figures."""
        return self.printed({}).blank()

    def new_books(self) -> Books:
        game = self.blank()
        stake = banking_of(game).stake(game)
        ledger = Ledger([player.cash for player in game.players], bank=-stake, pot=stake)
        return Books(ledger, estates_of(game), self.options["face"], [0] * len(game.players))

    def game(self, books: Books) -> BoardGame:
        """A scratch game that stands as the books do, in a pause when anything is allowed."""
        game = self.printed(books.learned).blank()
        saved = game.save()
        saved[game.holdings_field] = deepcopy(books.estates["holdings"])
        game.restore(saved)
        for seat, player in enumerate(game.players):
            player.cash = books.ledger.cash[seat]
            player.bankrupt = books.estates["bankrupt"][seat]
        banking_of(game).set_prices(game, books.estates["prices"])
        banking_of(game).set_laps(game, books.laps)
        game.stack = [EndTurn(books.playing()[0])]
        game.watched = True
        return game


def estates_of(game: BoardGame, inherited: list[Inherited] | None = None) -> Estates:
    estates: Estates = {
        "holdings": game.saved_holdings(),
        "prices": banking_of(game).prices(game),
        "bankrupt": [player.bankrupt for player in game.players],
    }
    return with_inherited(estates, inherited or [])


def with_inherited(estates: Estates, inherited: list[Inherited]) -> Estates:
    """The field is left out while it is empty, as it is in all that older versions saved."""
    rest = estates.copy()
    rest.pop("inherited", None)
    return {**rest, "inherited": inherited} if inherited else rest
