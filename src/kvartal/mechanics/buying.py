"""The lander's choice between buying and declining."""

from abc import abstractmethod
from typing import Any, ClassVar, Final, TypeVar

from mypy_extensions import i64

from kvartal.engine.chance import Chance
from kvartal.engine.position import BANK
from kvartal.engine.steps import NOTHING, TRADE, Decision
from kvartal.mechanics.game import BoardGame
from kvartal.schema.actions import Action
from kvartal.schema.questions import Question
from kvartal.schema.refusals import Refusal

G = TypeVar("G", bound=BoardGame)

BUY: Final[Action] = {"type": "buy"}
DECLINE: Final[Action] = {"type": "decline"}


class Buy(Decision[G]):
    name: ClassVar[str] = "buy"

    def __init__(self, seat: i64, square: i64) -> None:
        self.seat = seat
        self.square = square

    @abstractmethod
    def price(self, game: G) -> int: ...

    @abstractmethod
    def deliver(self, game: G) -> None: ...

    @abstractmethod
    def auction(self, game: G) -> Decision[G] | None:
        """The auction that a refusal would start."""

    def question(self, game: G) -> Question:
        return {
            "type": "buy",
            "seat": self.seat,
            "square": self.square,
            "price": self.price(game),
            "auction_follows": self.auction(game) is not None,
        }

    def choices(self, game: G) -> list[Action]:
        return [DECLINE, BUY]

    def takes(self, kind: str) -> bool:
        return kind in ("buy", "decline")

    def check(self, game: G, seat: i64, action: Action) -> Refusal | None:
        if action["type"] == "buy" and game.players[seat].cash < self.price(game):
            return "not_enough_cash"
        return None

    def answer(self, game: G, chance: Chance, seat: i64, action: Action) -> None:
        game.stack.pop()
        if action["type"] == "buy":
            game.transfer(seat, BANK, self.price(game), "purchase", self.square)
            self.deliver(game)
            return
        if game.watched:
            game.tell({"type": "declined", "seat": seat, "square": self.square})
        auction = self.auction(game)
        if auction is not None:
            game.stack.append(auction)

    def allows(self, seat: i64) -> i64:
        return TRADE if seat == self.seat else NOTHING

    def save(self) -> dict[str, Any]:
        return {"seat": self.seat, "square": self.square}
