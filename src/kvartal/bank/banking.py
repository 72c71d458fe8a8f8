"""What the table bank asks of a rule set, beyond playing it on a scratch game."""

from abc import ABC, abstractmethod
from fractions import Fraction
from typing import Any, ClassVar, Generic, TypeVar

from kvartal.engine.chance import Chance
from kvartal.engine.steps import Decision
from kvartal.errors import IllegalAction, Message
from kvartal.mechanics.auction import Auction
from kvartal.mechanics.buying import Buy
from kvartal.mechanics.game import BoardGame
from kvartal.registry import rule_set
from kvartal.schema.bank import Everyday, Payment, SharePrice
from kvartal.schema.money import Reason
from kvartal.schema.refusals import Refusal

G = TypeVar("G", bound=BoardGame)

# The business, what the seat gains by it, and why.
Item = tuple[Everyday, int, Reason]
# A figure of the edition, and how many times it goes into a payment.
Multiple = tuple[str, int | Fraction]


class Banking(ABC, Generic[G]):
    gives: ClassVar[Message] = Message("noen bordbank", "table bank")

    # The step that auctions what is on a square.
    auction: type[Auction[Any]]
    # Whether what a bankrupt leaves to the bank goes to an `estate_sale`.
    auctions_estates = False

    @abstractmethod
    def everyday(self, game: G, seat: int) -> list[Item]:
        """The payments that need no amount."""

    @abstractmethod
    def sets(self, game: G) -> dict[int, str]:
        """The set of each square that can be owned."""

    @abstractmethod
    def purchase(self, game: G, seat: int, square: int) -> Buy[Any] | None:
        """The question that the seat would be asked on landing there, if it is for sale."""

    @abstractmethod
    def dice(self, pips: int) -> list[int]:
        """A roll that gives so many pips, where a visit's cost is rolled for."""

    @abstractmethod
    def charge_visit(self, game: G, chance: Chance, seat: int, square: int) -> None: ...

    def source(self, game: G, payment: Payment) -> Multiple | None:
        """The figure behind a payment that is about to be made."""
        return None

    def following(self, game: G, figure: str, amount: int) -> dict[str, int]:
        """The other figures that a real box changes with this one."""
        return {}

    def forced_sale(self, game: G, seat: int, square: int) -> Auction[Any] | None:
        """The auction of something that the seat holds."""
        return None

    def estate_sale(self, game: G, square: int) -> Auction[Any] | None:
        return None

    def finish_managing(self, game: G, square: int) -> None:
        """Settle the question, if any, that building or selling on the square has led to."""
        return

    def heir(self, game: G) -> tuple[int, list[int]] | None:
        """The creditor and the squares, if a bankruptcy has just left mortgages to settle."""
        return None

    def inheritance(self, seat: int, squares: list[int]) -> Decision[Any]:
        """The question that such a creditor is asked."""
        raise IllegalAction("not_a_choice")

    def shortage(self, game: G) -> Refusal | None:
        """Whether more is on the board than the box has."""
        return None

    def has_pot(self, game: G) -> bool:
        return False

    def stake(self, game: G) -> int:
        """What the bank puts in the pot at first, and after each win."""
        return 0

    def set_laps(self, game: G, laps: list[int]) -> None:
        """Tell a scratch game how often each seat has been paid at the start."""
        return

    def feeds_pot(self, game: G, reason: Reason) -> bool:
        return False

    def has_price(self, game: G, square: int) -> bool:
        """Whether the books may hold a price for the square."""
        return False

    def prices(self, game: G) -> list[SharePrice]:
        """Those that are not as printed."""
        return []

    def set_prices(self, game: G, prices: list[SharePrice]) -> None:
        return

    def check_prices(self, game: G, prices: list[SharePrice]) -> None:
        """Raises unless the players may enter these."""
        raise IllegalAction("not_a_choice")

    def unit_start_pay(self, game: G) -> int | None:
        """What the bank unit's START key pays. `None` if the game has no unit."""
        return None


def banking_of(game: BoardGame) -> Banking[Any]:
    return rule_set(game.rules).part(Banking)  # type: ignore[type-abstract]
