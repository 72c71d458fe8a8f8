"""What the bots need to know about one rule set. Without it, only `random` can play."""

from abc import abstractmethod
from typing import Any, ClassVar, Generic, TypeVar

from mypy_extensions import i64

from kvartal.bots.expert.network import Network
from kvartal.bots.expert.pieces import Holding
from kvartal.bots.normal import NormalBot
from kvartal.bots.reference_trades import Lot
from kvartal.bots.worth.appraiser import Appraiser
from kvartal.bots.worth.survey import Group
from kvartal.errors import Message
from kvartal.mechanics.game import BoardGame
from kvartal.registry import rule_set
from kvartal.schema.actions import Action

G = TypeVar("G", bound=BoardGame)


class Tactics(Generic[G]):
    """`spare` is the cash that the seat is willing to part with."""

    gives: ClassVar[Message] = Message(
        "råd eller andre roboter enn 'random'", "advice, and no bots but 'random'"
    )

    @abstractmethod
    def appraiser(self, game: G) -> Appraiser: ...

    @abstractmethod
    def normal_bot(self, game: G, seat: i64) -> NormalBot: ...

    @abstractmethod
    def lots(self, game: G) -> list[Lot]: ...

    @abstractmethod
    def plain_answer(self, game: G, seat: i64, spare: int) -> Action | None:
        """The answer of `reference` and `easy`, where this rule set needs its own."""

    @abstractmethod
    def plain_cash(self, game: G, seat: i64) -> Action:
        """How they raise cash for a debt that they can pay."""

    def plain_improvement(self, game: G, seat: i64, spare: int) -> Action | None:
        """What they spend on at the end of a turn."""
        return None

    @abstractmethod
    def networks(self) -> list[Network]:
        """What the expert has learned, for each kind of ending in `Prospect`."""

    @abstractmethod
    def holding(self, game: G, group: Group) -> Holding: ...

    def houses_left(self, game: G) -> float:
        """As a part of all that there are."""
        return 0.0

    def may_decline_to_bid(self, game: G) -> bool:
        """Whether a piece that is declined may be had for less in an auction."""
        return False

    def rival_buyers(self, game: G, seat: i64) -> list[int]:
        return game.others(seat)


def tactics_for(game: BoardGame) -> Tactics[Any]:
    return rule_set(game.rules).part(Tactics)  # type: ignore[type-abstract]


def has_tactics(rules: str) -> bool:
    return rule_set(rules).find(Tactics) is not None  # type: ignore[type-abstract]


def require_tactics(rules: str) -> None:
    rule_set(rules).part(Tactics)  # type: ignore[type-abstract]


def appraiser_for(game: BoardGame) -> Appraiser:
    return tactics_for(game).appraiser(game)
