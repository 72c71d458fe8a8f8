"""The last house or hotel, which others may want too (S37, SR14)."""

from typing import Any, ClassVar, Final, final

from mypy_extensions import i64

from kvartal.engine.chance import Chance
from kvartal.engine.steps import NOBODY, NOTHING, Decision
from kvartal.mechanics.auction import Auction, bidding_order
from kvartal.mechanics.buying import BUY, DECLINE
from kvartal.rules.streets.building import check_build, next_building, place, stock
from kvartal.rules.streets.position import Deed, Streets
from kvartal.schema.actions import Action
from kvartal.schema.events import Building
from kvartal.schema.questions import Question
from kvartal.schema.refusals import Refusal

WANT_BUILDING: Final[Action] = {"type": "want_building"}


def request(game: Streets, deed: Deed) -> None:
    """Build at once, unless this is the last building and another player could place it."""
    building = next_building(game, deed)
    rivals: list[int] = []
    if stock(game, building) == 1:
        rivals = [seat for seat in game.others(deed.owner) if sites(game, seat, building)]
    if not rivals:
        place(game, deed)
        return
    game.tell({"type": "building_requested", "seat": deed.owner, "building": building})
    game.stack.append(AskRivals(rivals[0], deed.square.number, rivals[1:], []))


def sites(game: Streets, seat: i64, building: Building) -> list[Deed]:
    return [
        deed
        for deed in game.deeds_of(seat)
        if next_building(game, deed) == building and check_build(game, deed) is None
    ]


class LastBuilding(Decision[Streets]):
    """`square` is the street that the building was requested for."""

    def __init__(self, seat: i64, square: i64) -> None:
        self.seat = seat
        self.square = square

    def building(self, game: Streets) -> Building:
        return next_building(game, game.deed(self.square))

    def is_running(self) -> bool:
        return True

    def save(self) -> dict[str, Any]:
        return {"seat": self.seat, "square": self.square}


@final
class AskRivals(LastBuilding):
    name: ClassVar[str] = "last_building"

    def __init__(self, seat: i64, square: i64, unasked: list[int], keen: list[int]) -> None:
        super().__init__(seat, square)
        self.unasked = unasked
        self.keen = keen

    def question(self, game: Streets) -> Question:
        return {
            "type": "last_building",
            "seat": self.seat,
            "building": self.building(game),
            "square": self.square,
        }

    def choices(self, game: Streets) -> list[Action]:
        return [DECLINE, WANT_BUILDING]

    def takes(self, kind: str) -> bool:
        return kind in ("decline", "want_building")

    def answer(self, game: Streets, chance: Chance, seat: i64, action: Action) -> None:
        if action["type"] == "want_building":
            self.keen.append(seat)
            game.tell({"type": "building_wanted", "seat": seat})
        if self.unasked:
            self.seat = self.unasked.pop(0)
            return
        game.stack.pop()
        deed = game.deed(self.square)
        if not self.keen:
            place(game, deed)
            return
        self.keen.append(deed.owner)
        bidders = [other for other in bidding_order(game) if other in self.keen]
        opening = game.printed.opening_bid
        game.stack.append(BuildingAuction(self.building(game), self.square, bidders, opening))

    def save(self) -> dict[str, Any]:
        return {**super().save(), "unasked": self.unasked, "keen": self.keen}


@final
class BuildingAuction(Auction[Streets]):
    name: ClassVar[str] = "building_auction"

    def least_raise(self, game: Streets) -> int:
        return game.printed.least_raise

    def allows(self, seat: i64) -> i64:
        return NOTHING

    def close(self, game: Streets) -> None:
        if self.leader == NOBODY:
            game.stack.append(BuyBuilding(game.deed(self.square).owner, self.square))
        else:
            game.stack.append(PlaceBuilding(self.leader, self.square, self.bid))


@final
class PlaceBuilding(LastBuilding):
    name: ClassVar[str] = "place_building"

    def __init__(self, seat: i64, square: i64, bid: int) -> None:
        super().__init__(seat, square)
        self.bid = bid

    def question(self, game: Streets) -> Question:
        return {
            "type": "place_building",
            "seat": self.seat,
            "building": self.building(game),
            "square": self.square,
        }

    def choices(self, game: Streets) -> list[Action]:
        squares = [deed.square.number for deed in sites(game, self.seat, self.building(game))]
        squares.sort(key=lambda square: square != self.square)
        return [{"type": "build", "square": square} for square in squares]

    def takes(self, kind: str) -> bool:
        return kind == "build"

    def check(self, game: Streets, seat: i64, action: Action) -> Refusal | None:
        return None if action in self.choices(game) else "not_a_choice"

    def answer(self, game: Streets, chance: Chance, seat: i64, action: Action) -> None:
        assert action["type"] == "build"
        game.stack.pop()
        place(game, game.deed(action["square"]), self.bid)

    def save(self) -> dict[str, Any]:
        return {**super().save(), "bid": self.bid}


@final
class BuyBuilding(LastBuilding):
    """Nobody bid, so the requester may have it at the deed's price."""

    name: ClassVar[str] = "buy_building"

    def question(self, game: Streets) -> Question:
        return {
            "type": "buy_building",
            "seat": self.seat,
            "building": self.building(game),
            "square": self.square,
        }

    def choices(self, game: Streets) -> list[Action]:
        return [DECLINE, BUY]

    def takes(self, kind: str) -> bool:
        return kind in ("decline", "buy")

    def answer(self, game: Streets, chance: Chance, seat: i64, action: Action) -> None:
        game.stack.pop()
        if action["type"] == "buy":
            place(game, game.deed(self.square))
