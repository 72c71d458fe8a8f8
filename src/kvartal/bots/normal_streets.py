"""The `normal` bot in the street game."""

from typing import Literal, final

from kvartal.bots.normal import NormalBot
from kvartal.bots.worth.streets import StreetAppraiser
from kvartal.bots.worth.survey import Stage
from kvartal.mechanics.auction import Auction
from kvartal.mechanics.buying import BUY, DECLINE
from kvartal.mechanics.debt import Debt
from kvartal.mechanics.turns import END_TURN, ROLL, EndTurn
from kvartal.rules.streets.building import build_cost, next_building, stock
from kvartal.rules.streets.buying import BuyDeed, DeedAuction
from kvartal.rules.streets.last_building import (
    WANT_BUILDING,
    AskRivals,
    BuildingAuction,
    BuyBuilding,
    PlaceBuilding,
    sites,
)
from kvartal.rules.streets.mortgages import KEEP_MORTGAGES, InheritMortgages, lift_cost
from kvartal.rules.streets.position import Deed, Streets
from kvartal.rules.streets.turn import PAY_FINE, USE_JAIL_CARD, StreetRoll
from kvartal.schema.actions import Action
from kvartal.schema.events import Building


@final
class NormalStreetBot(NormalBot):
    def __init__(self, game: Streets, seat: int) -> None:
        self.rents = StreetAppraiser(game)
        super().__init__(self.rents, seat)
        self.streets = game
        self.jail = game.jail[seat]
        # Its deeds outside full street sets, and the building that its full sets allow.
        self.spares: list[Deed] = []
        self.stages: list[Stage] = []
        self.sorted_at = -1

    def answer(self) -> Action:
        step = self.game.stack[-1]
        if isinstance(step, StreetRoll):
            return self._in_jail() if self.jail.in_jail else ROLL
        if self.sorted_at != self.game.handovers:
            self._sort_deeds()
        if isinstance(step, EndTurn):
            return self._end_turn()
        if isinstance(step, BuyDeed):
            return self._buy(self.streets.deed(step.square))
        if isinstance(step, Debt):
            return self.settle(step)
        if isinstance(step, DeedAuction):
            return self._bid(step)
        if isinstance(step, InheritMortgages):
            return self._inherit(step.squares)
        if isinstance(step, AskRivals):
            return WANT_BUILDING if self._building_limit(step.building(self.streets)) else DECLINE
        if isinstance(step, BuildingAuction):
            building = next_building(self.streets, self.streets.deed(step.square))
            return self.bid_up_to(self._building_limit(building), step.lowest)
        if isinstance(step, PlaceBuilding):
            site = self._best_site(step.building(self.streets))
            return self.default_answer() if site is None else _on("build", site)
        return BUY if isinstance(step, BuyBuilding) else self.default_answer()

    def raise_cash(self) -> Action:
        return self._mortgage() or self.game.next_to_raise(self.seat)

    def _sort_deeds(self) -> None:
        seat, appraiser = self.seat, self.appraiser
        appraiser.catch_up()
        self.sorted_at = self.game.handovers
        self.spares = [
            deed
            for deed in self.streets.deeds
            if deed.owner == seat and not (deed.set.is_streets and deed.set.owner == seat)
        ]
        counts = appraiser.counts[seat]
        self.stages = [
            stage
            for stage in appraiser.survey.stages
            if counts[stage.group.number] == stage.group.size
        ]

    def _in_jail(self) -> Action:
        """Jail is a shelter once rivals have built, and wasted time before that."""
        if self.rents.worst_rent(self.seat) > self.appraiser.survey.start_pay:
            return ROLL
        if self.jail.cards:
            return USE_JAIL_CARD
        return PAY_FINE if self.player.cash >= 2 * self.streets.printed.jail_fine else ROLL

    def _buy(self, deed: Deed) -> Action:
        price, cash = deed.square.price, self.player.cash
        keenness = self.appraiser.keenness(deed.square.number, self.seat)
        reserve = self.appraiser.reserve(self.seat)
        if 2 * keenness < price:
            return BUY if cash - price >= reserve // 2 else DECLINE
        if cash >= price:
            return BUY
        return (self._mortgage() if cash + self._credit() >= price else None) or DECLINE

    def _bid(self, auction: Auction[Streets]) -> Action:
        appraiser, cash = self.appraiser, self.player.cash
        worth = appraiser.lone_worth(auction.square)
        keenness = appraiser.keenness(auction.square, self.seat)
        limit = worth * 9 // 10 + keenness
        if 2 * keenness < worth:
            # The deed itself can be mortgaged, so a bargain needs no reserve.
            bargain = self.streets.deed(auction.square).square.mortgage
            limit = min(limit, max(bargain, cash - appraiser.reserve(self.seat)))
        elif cash < min(limit, cash + self._credit()) >= auction.lowest:
            mortgage = self._mortgage() if self._may_be_outbid(auction) else None
            if mortgage is not None:
                return mortgage
        return self.bid_up_to(limit, auction.lowest)

    def _may_be_outbid(self, auction: Auction[Streets]) -> bool:
        for seat in auction.bidders:
            if seat != self.seat and self.game.players[seat].cash >= self.player.cash:
                return True
        return self.player.cash < auction.lowest

    def _end_turn(self) -> Action:
        """Trade, then build. Spare deeds are lifted only when there is nothing to build."""
        offer = self.dealer.propose(self.people)
        if offer is not None:
            return offer
        for stage in self.stages:
            site = self._next_site(stage)
            if site is not None:
                return self._develop(site, stage)
        return self._lift()

    def _next_site(self, stage: Stage) -> Deed | None:
        """The set's mortgaged deed, else its lowest street, the dearest among equals."""
        game = self.streets
        site: Deed | None = None
        for deed in game.deed(stage.group.squares[0]).set.deeds:
            if deed.mortgaged:
                return deed
            if deed.level < stage.level and (site is None or deed.level <= site.level):
                site = deed
        return site if site is not None and stock(game, next_building(game, site)) else None

    def _develop(self, site: Deed, stage: Stage) -> Action:
        game = self.streets
        cost = lift_cost(game, site) if site.mortgaged else build_cost(game, site)
        missing = cost + self.appraiser.reserve(self.seat) - self.player.cash
        if missing <= 0:
            return _on("lift" if site.mortgaged else "build", site)
        # A mortgage costs interest and rent, which only a good yield makes up for.
        if stage.per_mille >= 500 and self._credit() >= missing:
            return self._mortgage() or END_TURN
        return END_TURN

    def _lift(self) -> Action:
        best: Deed | None = None
        for deed in self.streets.deeds:
            is_mine = deed.mortgaged and deed.owner == self.seat
            if is_mine and (best is None or self._yield(deed) > self._yield(best)):
                best = deed
        if best is None:
            return END_TURN
        spare = self.player.cash - 2 * self.appraiser.reserve(self.seat)
        return _on("lift", best) if spare >= lift_cost(self.streets, best) else END_TURN

    def _inherit(self, squares: list[int]) -> Action:
        """Lifting at once saves the fee, which pays for deeds that would soon be lifted anyway."""
        game = self.streets
        spare = self.player.cash - self.appraiser.reserve(self.seat)
        spare -= game.transfer_fees(squares, [])
        for square in squares:
            deed = game.deed(square)
            if deed.set.owner == self.seat and spare >= lift_cost(game, deed):
                return _on("lift", deed)
        return KEEP_MORTGAGES

    def _credit(self) -> int:
        credit = 0
        for deed in self.spares:
            credit += 0 if deed.mortgaged else deed.square.mortgage
        return credit

    def _mortgage(self) -> Action | None:
        worst: Deed | None = None
        for deed in self.spares:
            if not deed.mortgaged and (worst is None or self._yield(deed) < self._yield(worst)):
                worst = deed
        return None if worst is None else _on("mortgage", worst)

    def _yield(self, deed: Deed) -> int:
        """Roughly what a bare deed earns for the cash that its mortgage would free."""
        survey, square = self.appraiser.survey, deed.square
        held = self.appraiser.counts[self.seat][survey.group_at[square.number]]
        earnings = survey.earnings[square.number] * (1 if deed.set.is_streets else held)
        return earnings * 100 // max(square.mortgage, 1)

    def _best_site(self, building: Building) -> Deed | None:
        allowed = sites(self.streets, self.seat, building)
        for stage in self.stages:
            site = self._next_site(stage)
            if site is not None and site in allowed:
                return site
        return None

    def _building_limit(self, building: Building) -> int:
        """The most to pay for the last building, which also keeps it from a rival; 0 is nothing."""
        site = self._best_site(building)
        if site is None:
            return 0
        cost = build_cost(self.streets, site)
        spare = self.player.cash - self.appraiser.reserve(self.seat)
        return min(spare, cost * 3 // 2) if spare >= cost else 0


def _on(kind: Literal["build", "lift", "mortgage"], deed: Deed) -> Action:
    return {"type": kind, "square": deed.square.number}
