"""The `normal` bot in the street game."""

from typing import Final, final

from mypy_extensions import i64

from kvartal.bots.dealer import Dealer
from kvartal.bots.deed_actions import deed_actions
from kvartal.bots.normal import NormalBot
from kvartal.bots.worth.streets import NO_STAGES, StreetAppraiser
from kvartal.bots.worth.survey import HORIZON, Stage
from kvartal.mechanics.auction import Auction
from kvartal.mechanics.buying import BUY, DECLINE
from kvartal.mechanics.debt import Debt
from kvartal.mechanics.turns import END_TURN, ROLL, EndTurn
from kvartal.rules.streets.building import build_cost, check_sell, next_building, stock
from kvartal.rules.streets.buying import BuyDeed, DeedAuction
from kvartal.rules.streets.last_building import (
    WANT_BUILDING,
    AskRivals,
    BuildingAuction,
    BuyBuilding,
    PlaceBuilding,
    sites,
)
from kvartal.rules.streets.mortgages import (
    KEEP_MORTGAGES,
    InheritMortgages,
    check_mortgage,
    fee,
    lift_cost,
)
from kvartal.rules.streets.position import Deed, Streets
from kvartal.rules.streets.turn import PAY_FINE, USE_JAIL_CARD, StreetRoll
from kvartal.schema.actions import Action
from kvartal.schema.events import Building
from kvartal.schema.money import Offer

# Per mille. A mortgage costs interest and rent, which only buildings this good make up for.
GOOD_YIELD: Final = 1000
# More cash than anyone can have.
NEVER: Final = 1 << 60


@final
class NormalStreetBot(NormalBot):
    def __init__(self, game: Streets, seat: i64) -> None:
        self.valuer = StreetAppraiser(game)
        super().__init__(Dealer(self.valuer, seat, least_gain=self.valuer.survey.dearest, rest=4))
        self.streets = game
        self.actions = deed_actions(game.board.size)
        self.jail = game.jail[seat]
        self.ranked = [game.deed(square) for square in self.valuer.survey.by_yield]
        # Its deeds, the least yield first, and its stages, as they stood at a count of handovers:
        # the game's in `staged_at`, and its own in `listed_at`.
        self.deeds: list[Deed] = []
        self.stages = NO_STAGES
        self.staged_at: i64 = -1
        self.listed_at: i64 = -1
        self.surveyed = self.valuer.survey
        # With less cash than this there is nothing to build or lift, until its holdings change.
        self.idle_below = 0

    def answer(self) -> Action:
        step = self.game.stack[-1]
        if isinstance(step, StreetRoll):
            return self._in_jail() if self.jail.in_jail else ROLL
        self.appraiser.look_ahead()
        if self.surveyed is not self.appraiser.survey:
            self.surveyed = self.appraiser.survey
            self.staged_at = self.listed_at = -1
        if isinstance(step, EndTurn):
            return self._end_turn()
        self.idle_below = 0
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
            return self.default_answer() if site is None else self.actions.build[site.square.number]
        return BUY if isinstance(step, BuyBuilding) else self.default_answer()

    def raise_cash(self) -> Action:
        """Any mortgage comes before a sale, and the building that yields least is sold first."""
        game = self.streets
        mortgage = self._mortgage()
        if mortgage is not None:
            return mortgage
        for deed in self._deeds():
            if check_mortgage(deed) is None:
                return self.actions.mortgage[deed.square.number]
        for stage in reversed(self._stages()):
            top = game.sets[stage.group].deeds[0]
            for deed in game.sets[stage.group].deeds:
                top = deed if deed.level > top.level else top
            if top.level > stage.floor and check_sell(game, top) is None:
                return self.actions.sell[top.square.number]
        return game.next_to_raise(self.seat)

    def _stages(self) -> list[Stage]:
        if self.staged_at != self.game.handovers:
            self.staged_at = self.game.handovers
            self._take_stock()
        return self.stages

    def _deeds(self) -> list[Deed]:
        self._take_stock()
        return self.deeds

    def _take_stock(self) -> None:
        if self.listed_at != self.player.handovers:
            self.listed_at = self.player.handovers
            self.deeds = [deed for deed in self.ranked if deed.owner == self.seat]
            self.stages = self.valuer.stages(self.seat)

    def _in_jail(self) -> Action:
        """Jail is a shelter once rivals have built, unless it costs the rent of a set."""
        loses_rent = not self.streets.rent_in_jail and len(self._stages()) > 0
        for set in self.streets.sets:
            if set.owner != self.seat and set.deeds[-1].level > 1 and not loses_rent:
                return ROLL
        if self.jail.cards:
            return USE_JAIL_CARD
        return PAY_FINE if self.player.cash >= 2 * self.streets.printed.jail_fine else ROLL

    def _buy(self, deed: Deed) -> Action:
        price, cash = deed.square.price, self.player.cash
        if cash - price >= self.reserve // 2:
            return BUY
        if 2 * self.appraiser.keenness(deed.square.number, self.seat) < price:
            return DECLINE
        if cash >= price:
            return BUY
        return (self._mortgage() if cash + self._credit() >= price else None) or DECLINE

    def _bid(self, auction: Auction[Streets]) -> Action:
        appraiser, cash = self.appraiser, self.player.cash
        worth = appraiser.lone_worth(auction.square)
        keenness = appraiser.keenness(auction.square, self.seat)
        limit = (worth if appraiser.survey.is_counted else worth * 9 // 10) + keenness
        if 2 * keenness < worth:
            # The deed itself can be mortgaged, so a bargain needs no reserve.
            bargain = self.streets.deed(auction.square).square.mortgage
            limit = min(limit, max(bargain, cash - self.reserve))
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
        if self.player.cash < self.idle_below and self.staged_at == self.game.handovers:
            return END_TURN
        self.idle_below = 0
        standing = self._standing_offer()
        for stage in self._stages():
            site = self._next_site(stage)
            if site is not None:
                return self._develop(site, stage, standing)
        return self._lift() if standing is None else END_TURN

    def _standing_offer(self) -> Offer | None:
        for offer in self.game.offers:
            if offer["seat"] == self.seat:
                return offer
        return None

    def _next_site(self, stage: Stage) -> Deed | None:
        """The set's mortgaged deed, else its lowest street, the dearest among equals."""
        game = self.streets
        site: Deed | None = None
        for deed in game.sets[stage.group].deeds:
            if deed.mortgaged:
                return deed
            if deed.level < stage.level and (site is None or deed.level <= site.level):
                site = deed
        return site if site is not None and stock(game, next_building(game, site)) else None

    def _develop(self, site: Deed, stage: Stage, standing: Offer | None) -> Action:
        """What a person has been offered is neither spent nor mortgaged, or the offer lapses."""
        game = self.streets
        cost = lift_cost(game, site) if site.mortgaged else build_cost(game, site)
        missing = cost + self.reserve - self.player.cash
        if standing is not None:
            missing += standing["give"]["cash"]
        if missing <= 0:
            if not site.mortgaged and self._had_better_wait(stage, cost):
                return END_TURN
            return (self.actions.lift if site.mortgaged else self.actions.build)[site.square.number]
        if standing is None:
            is_good = stage.per_mille * HORIZON >= GOOD_YIELD * int(self.appraiser.survey.rolls)
            credit = self._credit() if is_good else 0
            if credit >= missing:
                return (
                    None if self._had_better_wait(stage, cost) else self._mortgage()
                ) or END_TURN
            self.idle_below = self.player.cash + missing - credit
        return END_TURN

    def _had_better_wait(self, stage: Stage, cost: int) -> bool:
        risk = 0 if self.jail.in_jail else self.road.risk(self.player.cash + self._credit() - cost)
        # A building that must be sold loses half its price.
        return risk > 0 and 2 * self.valuer.rent_coming(stage, self.seat) < int(risk) * cost

    def _lift(self) -> Action:
        needed = NEVER
        for deed in reversed(self._deeds()):
            if deed.mortgaged and self._is_worth_lifting(deed):
                needed = lift_cost(self.streets, deed) + 4 * self.reserve
                if self.player.cash >= needed:
                    return self.actions.lift[deed.square.number]
                break
        # In a shortage it must look again each turn, since buildings may come back.
        if self.streets.houses_left and self.streets.hotels_left:
            self.idle_below = needed
        return END_TURN

    def _is_worth_lifting(self, deed: Deed) -> bool:
        """Before a count, only if the rent to come makes up for the interest."""
        survey = self.appraiser.survey
        earnings = survey.earnings[deed.square.number]
        return not survey.is_counted or earnings > fee(self.streets, deed)

    def _inherit(self, squares: list[int]) -> Action:
        """Lifting at once saves the fee, which pays for deeds that would soon be lifted anyway."""
        game = self.streets
        spare = self.player.cash - self.reserve
        spare -= game.transfer_fees(squares, [])
        for square in squares:
            deed = game.deed(square)
            if deed.set.owner == self.seat and spare >= lift_cost(game, deed):
                return self.actions.lift[deed.square.number]
        return KEEP_MORTGAGES

    def _credit(self) -> int:
        """What the deeds outside its full street sets can raise."""
        credit = 0
        for deed in self._deeds():
            if not deed.mortgaged and not _is_site(deed):
                credit += deed.square.mortgage
        return credit

    def _mortgage(self) -> Action | None:
        for deed in self._deeds():
            if not deed.mortgaged and not _is_site(deed):
                return self.actions.mortgage[deed.square.number]
        return None

    def _best_site(self, building: Building) -> Deed | None:
        allowed = sites(self.streets, self.seat, building)
        for stage in self._stages():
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
        spare = self.player.cash - self.reserve
        return min(spare, cost * 3 // 2) if spare >= cost else 0


def _is_site(deed: Deed) -> bool:
    return deed.set.is_streets and deed.set.owner == deed.owner
