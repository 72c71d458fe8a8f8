"""The yardstick that other bots are measured against. It is never tuned."""

from kvartal.bots.base import BuiltInBot
from kvartal.bots.manners import Manners
from kvartal.bots.reference_trades import completing_trades, list_price, lots
from kvartal.bots.worth.choosing import appraiser_for
from kvartal.engine import loop
from kvartal.mechanics.auction import SIT_OUT, Auction
from kvartal.mechanics.buying import BUY, DECLINE, Buy
from kvartal.mechanics.debt import CONCEDE, PAY, Debt
from kvartal.mechanics.game import BoardGame
from kvartal.mechanics.turns import END_TURN, ROLL, EndTurn, Roll
from kvartal.rules.shares.forced_auctions import PickShare
from kvartal.rules.shares.market import Broker, brokers_list
from kvartal.rules.shares.position import Company, Shares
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
from kvartal.rules.streets.turn import USE_JAIL_CARD
from kvartal.schema.actions import Action
from kvartal.schema.events import Building
from kvartal.schema.money import Offer


class ReferenceBot(BuiltInBot):
    def __init__(self, game: BoardGame, seat: int) -> None:
        super().__init__(game, seat)
        self.reserve = game.board.starting_cash * 2 // 15
        self.manners = Manners(appraiser_for(game), seat)
        # The trades that would complete a set, as they stood at a count of handovers.
        self.trades: list[tuple[int, list[int], list[int]]] = []
        self.listed_at = -1

    def spare(self) -> int:
        return self.game.players[self.seat].cash - self.reserve

    def answer(self) -> Action:
        game, step = self.game, self.game.stack[-1]
        if isinstance(step, Roll):
            jail = game.jail[self.seat] if isinstance(game, Streets) else None
            return USE_JAIL_CARD if jail is not None and jail.in_jail and jail.cards else ROLL
        if isinstance(step, EndTurn):
            return self.end_turn()
        if isinstance(step, Buy):
            return BUY if list_price(game, [step.square]) <= self.spare() else DECLINE
        if isinstance(step, Debt):
            return self._settle(step)
        if isinstance(step, BuildingAuction):
            price = self._building_price("hotel" if step.lot == "hotel" else "house")
            return self._bid(price, step.lowest)
        if isinstance(step, Auction):
            return self._bid(self.top_bid(list_price(game, [step.square])), step.lowest)
        if isinstance(step, AskRivals):
            assert isinstance(game, Streets)
            price = self._building_price(step.building(game))
            return WANT_BUILDING if 0 < price <= self.spare() else DECLINE
        if isinstance(step, Broker):
            assert isinstance(game, Shares)
            cheapest = _cheapest(brokers_list(game))
            if cheapest.price <= self.spare():
                return {"type": "buy_share", "square": cheapest.square.number}
        if isinstance(step, PickShare):
            assert isinstance(game, Shares)
            held = [one for one in game.companies_of(self.seat) if not one.is_restaurant]
            return {"type": "auction_share", "square": _cheapest(held).square.number}
        return BUY if isinstance(step, BuyBuilding) else loop.default_answer(game)

    def end_turn(self) -> Action:
        return self._propose() or self.improve() or END_TURN

    def top_bid(self, price: int) -> int:
        return price

    def improve(self) -> Action | None:
        """Lift the cheapest mortgage, or else buy the cheapest building."""
        game = self.game
        if not isinstance(game, Streets):
            return None
        lift: Action | None = None
        build: Action | None = None
        lift_below = build_below = self.spare() + 1
        for deed in game.deeds:
            if deed.owner != self.seat:
                continue
            if deed.mortgaged and lift_cost(game, deed) < lift_below:
                lift_below = lift_cost(game, deed)
                lift = {"type": "lift", "square": deed.square.number}
            elif check_build(game, deed) is None and build_cost(game, deed) < build_below:
                build_below = build_cost(game, deed)
                build = {"type": "build", "square": deed.square.number}
        return lift or build

    def likes(self, offer: Offer) -> bool:
        gives, gets = offer["get"]["squares"], offer["give"]["squares"]
        pays = offer["get"]["cash"] - offer["give"]["cash"]
        return (
            not offer["get"]["jail_cards"]
            and pays <= self.gap(gives, gets)
            and self._keeps_reserve(gets, pays)
            and any(lot.is_completed(self.seat, gives, gets) for lot in lots(self.game))
        )

    def gap(self, gives: list[int], gets: list[int]) -> int:
        return list_price(self.game, gets) - list_price(self.game, gives)

    def remember(self, offer: Offer) -> None:
        self.manners.remember(offer)

    def regrets(self, offer: Offer) -> bool:
        return self.manners.has_run_out(offer)

    def _keeps_reserve(self, gets: list[int], pays: int) -> bool:
        return pays + self.game.transfer_fees(gets, []) <= self.spare()

    def _propose(self) -> Action | None:
        game, manners = self.game, self.manners
        if self.listed_at != game.handovers:
            self.listed_at = game.handovers
            self.trades = completing_trades(game, self.seat)
        for partner, gives, gets in self.trades:
            pays = self.gap(gives, gets)
            if (
                self._keeps_reserve(gets, pays)
                and game.transfer_fees(gives, []) - pays <= game.players[partner].cash
                and manners.may_approach(partner, self.people)
                and not manners.would_nag(partner, gives, gets)
            ):
                return manners.offer(partner, gives, gets, pays)
        return None

    def _bid(self, limit: int, lowest: int) -> Action:
        amount = self.game.board.round_down(min(limit, self.spare()))
        return {"type": "bid_up_to", "amount": amount} if amount >= lowest else SIT_OUT

    def _building_price(self, building: Building) -> int:
        """The least that it would pay the bank for such a building; 0 if it has no site."""
        game = self.game
        assert isinstance(game, Streets)
        costs = [build_cost(game, deed) for deed in sites(game, self.seat, building)]
        return min(costs) if costs else 0

    def _settle(self, debt: Debt) -> Action:
        game, owed = self.game, debt.owed()
        if game.players[self.seat].cash >= owed:
            return PAY
        if game.means(self.seat) < owed:
            return CONCEDE
        if isinstance(game, Shares):
            cheapest = _cheapest(game.companies_of(self.seat))
            return {"type": "sell_share", "square": cheapest.square.number}
        assert isinstance(game, Streets)
        free = [deed.square for deed in game.deeds_of(self.seat) if check_mortgage(deed) is None]
        if free:
            return {"type": "mortgage", "square": min(free, key=lambda one: one.price).number}
        return game.next_to_raise(self.seat)


def _cheapest(companies: list[Company]) -> Company:
    return min(companies, key=lambda company: company.price)
