"""The share game's answers to what the engine and the mechanics ask of a rule set."""

from typing import Any, final

from mypy_extensions import i64

from kvartal.engine.chance import Chance
from kvartal.engine.loop import CLOCK
from kvartal.engine.steps import Step
from kvartal.mechanics import asides, endings, trade
from kvartal.mechanics.board import Card
from kvartal.mechanics.cards import CardInPlay
from kvartal.mechanics.debt import Debt
from kvartal.mechanics.game import CLAIM, BoardGame
from kvartal.mechanics.movement import Move
from kvartal.mechanics.turns import EndTurn, pass_turn
from kvartal.rules.shares import bankruptcy, cards, claims, forced_auctions, market, turn, wealth
from kvartal.rules.shares.position import Shares
from kvartal.rules.shares.tipping import Tip
from kvartal.rules.shares.view import share_view
from kvartal.schema.actions import Action
from kvartal.schema.money import Due, Goods, WealthLine
from kvartal.schema.refusals import Refusal
from kvartal.schema.views import View


@final
class ShareGame(Shares):
    def blank(self) -> BoardGame:
        return ShareGame([player.name for player in self.players], self.printed, self.options)

    def step_kinds(self) -> list[type[Step[Any]]]:
        return [
            EndTurn,
            Move,
            CardInPlay,
            Debt,
            Tip,
            turn.Throw,
            turn.Visit,
            market.BuyShare,
            market.ShareAuction,
            market.Broker,
            forced_auctions.ChooseSeller,
            forced_auctions.PickShare,
            claims.LastClaims,
        ]

    def opening_dice(self) -> int:
        return 1

    def view(self, seat: i64) -> View:
        return share_view(self, seat)

    def next_turn(self) -> None:
        self.stack.append(turn.FIRST_THROWS[pass_turn(self)])

    def interrupt(self, chance: Chance) -> bool:
        if self.claims and claims.collect(self, chance):
            return True
        return endings.interrupt(self, chance)

    def asides(self, seat: i64) -> list[Action]:
        actions = trade.choices(self, seat)
        if self.strict_claims:
            actions.append(CLAIM)
        for company in self.companies_of(seat):
            actions.append({"type": "sell_share", "square": company.square.number})
        return actions

    def check_aside(self, seat: i64, action: Action) -> Refusal | None:
        if seat != CLOCK and action["type"] == "sell_share":
            return market.check_sell(self, seat, action["square"])
        if seat != CLOCK and action["type"] == "claim":
            return None if self.strict_claims else "claims_automatic"
        return asides.check(self, seat, action)

    def do_aside(self, chance: Chance, seat: i64, action: Action) -> None:
        if action["type"] == "sell_share":
            market.sell(self, seat, self.company(action["square"]))
        elif action["type"] == "claim":
            claims.make(self, seat)
        else:
            asides.carry_out(self, seat, action)

    def move(self, chance: Chance, seat: i64, steps: i64, card: Card | None) -> None:
        turn.move(self, chance, seat, steps, card)

    def obey(self, chance: Chance, seat: i64, card: Card) -> None:
        cards.obey(self, chance, seat, card)

    def wealth_lines(self, seat: i64) -> list[WealthLine]:
        return wealth.wealth_lines(self, seat)

    def means(self, seat: i64) -> int:
        return wealth.means(self, seat)

    def next_to_raise(self, seat: i64, missing: int = 0) -> Action:
        return wealth.next_to_raise(self, seat)

    def go_bankrupt(self, chance: Chance, seat: i64, dues: list[Due]) -> None:
        bankruptcy.go_bankrupt(self, chance, seat, dues)

    def most_bankruptcies(self) -> i64:
        return 1 if self.options["ending"] == "first_bankruptcy" else len(self.players)

    def has_claims(self) -> bool:
        return self.strict_claims

    def claim_to_make(self, seat: i64) -> Action | None:
        return CLAIM if self.claims and claims.unmade(self, seat) else None

    def unmade_claims(self, seat: i64) -> list[object]:
        return list(claims.unmade(self, seat))

    def call_before_count(self) -> bool:
        return claims.call_last_claims(self)

    def check_goods(self, seat: i64, goods: Goods) -> Refusal | None:
        squares = goods["squares"]
        for square in squares:
            company = self.find(square)
            if company is None or company.held_by(seat) < squares.count(square):
                return "goods_not_held"
        return "goods_not_held" if goods["jail_cards"] else None

    def hand_over(self, giver: i64, receiver: i64, goods: Goods) -> None:
        for square in goods["squares"]:
            self.move_share(self.company(square), giver, receiver)

    def sets_held(self, seat: i64) -> list[str]:
        return [series.id for series in self.series if series.owner == seat]

    def list_price(self, square: i64) -> int:
        return self.company(square).price
