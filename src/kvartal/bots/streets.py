"""What the bots need to know about the street game."""

from typing import Final, final

from mypy_extensions import i64

from kvartal.bots.expert.learned import STREETS
from kvartal.bots.expert.network import Network
from kvartal.bots.expert.pieces import Holding, Piece
from kvartal.bots.normal import NormalBot
from kvartal.bots.normal_streets import NormalStreetBot
from kvartal.bots.reference_trades import Lot
from kvartal.bots.tactics import Tactics
from kvartal.bots.worth.appraiser import Appraiser
from kvartal.bots.worth.streets import StreetAppraiser
from kvartal.bots.worth.survey import Group
from kvartal.mechanics.auction import bid_up_to
from kvartal.mechanics.buying import BUY, DECLINE
from kvartal.rules.streets.building import build_cost, check_build
from kvartal.rules.streets.last_building import (
    WANT_BUILDING,
    AskRivals,
    BuildingAuction,
    BuyBuilding,
    sites,
)
from kvartal.rules.streets.mortgages import check_mortgage, lift_cost
from kvartal.rules.streets.position import Streets
from kvartal.rules.streets.turn import USE_JAIL_CARD, StreetRoll
from kvartal.schema.actions import Action
from kvartal.schema.events import Building

NETWORKS: Final = [Network(weights) for weights in STREETS]


@final
class StreetTactics(Tactics[Streets]):
    def appraiser(self, game: Streets) -> Appraiser:
        return StreetAppraiser(game)

    def normal_bot(self, game: Streets, seat: i64) -> NormalBot:
        return NormalStreetBot(game, seat)

    def lots(self, game: Streets) -> list[Lot]:
        return [
            Lot([deed.square.number for deed in set.deeds], [deed.owner for deed in set.deeds])
            for set in game.sets
        ]

    def plain_answer(self, game: Streets, seat: i64, spare: int) -> Action | None:
        step = game.stack[-1]
        if isinstance(step, StreetRoll):
            jail = game.jail[seat]
            return USE_JAIL_CARD if jail.in_jail and jail.cards else None
        if isinstance(step, BuildingAuction):
            price = _building_price(game, seat, "hotel" if step.lot == "hotel" else "house")
            return bid_up_to(game, min(price, spare), step.lowest)
        if isinstance(step, AskRivals):
            price = _building_price(game, seat, step.building(game))
            return WANT_BUILDING if 0 < price <= spare else DECLINE
        return BUY if isinstance(step, BuyBuilding) else None

    def plain_cash(self, game: Streets, seat: i64) -> Action:
        free = [deed.square for deed in game.deeds_of(seat) if check_mortgage(deed) is None]
        if free:
            return {"type": "mortgage", "square": min(free, key=lambda one: one.price).number}
        return game.next_to_raise(seat)

    def plain_improvement(self, game: Streets, seat: i64, spare: int) -> Action | None:
        """Lift the cheapest mortgage, or else buy the cheapest building."""
        lift: Action | None = None
        build: Action | None = None
        lift_below = build_below = spare + 1
        for deed in game.deeds:
            if deed.owner != seat:
                continue
            if deed.mortgaged and lift_cost(game, deed) < lift_below:
                lift_below = lift_cost(game, deed)
                lift = {"type": "lift", "square": deed.square.number}
            elif check_build(game, deed) is None and build_cost(game, deed) < build_below:
                build_below = build_cost(game, deed)
                build = {"type": "build", "square": deed.square.number}
        return lift or build

    def networks(self) -> list[Network]:
        return NETWORKS

    def holding(self, game: Streets, group: Group) -> Holding:
        set = game.sets[group.number]
        pieces: list[Piece] = []
        owners: list[int] = []
        for deed in set.deeds:
            square = deed.square
            pawned = square.mortgage if deed.mortgaged else 0
            built = deed.level * square.house
            credit = square.mortgage - pawned
            counted = game.board.half(square.price) if deed.mortgaged else square.price
            pieces.append(Piece(square.number, square.price, counted, credit, pawned, built))
            owners.append(deed.owner)
        return Holding(group, pieces, owners)

    def houses_left(self, game: Streets) -> float:
        return float(min(game.houses_left, game.printed.houses)) / float(game.printed.houses + 1)

    def may_decline_to_bid(self, game: Streets) -> bool:
        return game.options["auctions"]

    def rival_buyers(self, game: Streets, seat: i64) -> list[int]:
        return [rival for rival in game.others(seat) if game.may_buy(rival)]


def _building_price(game: Streets, seat: i64, building: Building) -> int:
    """The least that the seat would pay the bank for such a building; 0 if it has no site."""
    costs = [build_cost(game, deed) for deed in sites(game, seat, building)]
    return min(costs) if costs else 0
