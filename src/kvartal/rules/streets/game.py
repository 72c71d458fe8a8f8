"""The street game's answers to what the engine and the mechanics ask of a rule set."""

from typing import Any, final

from mypy_extensions import i64

from kvartal.engine.chance import Chance
from kvartal.engine.loop import CLOCK
from kvartal.engine.steps import Step
from kvartal.mechanics import asides, endings, trade
from kvartal.mechanics.board import Card
from kvartal.mechanics.cards import CardInPlay
from kvartal.mechanics.debt import Debt
from kvartal.mechanics.game import BoardGame
from kvartal.mechanics.movement import Move
from kvartal.mechanics.turns import EndTurn, pass_turn
from kvartal.rules.streets import (
    bankruptcy,
    buying,
    cards,
    last_building,
    managing,
    mortgages,
    setup,
    trading,
    turn,
    wealth,
)
from kvartal.rules.streets.position import Streets
from kvartal.rules.streets.view import street_view
from kvartal.schema.actions import Action
from kvartal.schema.money import Due, Goods, WealthLine
from kvartal.schema.refusals import Refusal
from kvartal.schema.views import View


@final
class StreetGame(Streets):
    def blank(self) -> BoardGame:
        return StreetGame([player.name for player in self.players], self.printed, self.options)

    def step_kinds(self) -> list[type[Step[Any]]]:
        return [
            EndTurn,
            Move,
            CardInPlay,
            Debt,
            turn.StreetRoll,
            buying.BuyDeed,
            buying.DeedAuction,
            buying.EstateSale,
            mortgages.InheritMortgages,
            last_building.AskRivals,
            last_building.BuildingAuction,
            last_building.PlaceBuilding,
            last_building.BuyBuilding,
        ]

    def deal(self, chance: Chance) -> None:
        if self.quick:
            setup.deal_deeds(self, chance)

    def opening_dice(self) -> int:
        return 2

    def view(self, seat: i64) -> View:
        return street_view(self, seat)

    def next_turn(self) -> None:
        self.stack.append(turn.FIRST_ROLLS[pass_turn(self)])

    def interrupt(self, chance: Chance) -> bool:
        return endings.interrupt(self, chance)

    def asides(self, seat: i64) -> list[Action]:
        return trade.choices(self, seat) + managing.choices(self, seat)

    def check_aside(self, seat: i64, action: Action) -> Refusal | None:
        if seat != CLOCK and "square" in action:
            return managing.check(self, seat, action)
        return asides.check(self, seat, action)

    def do_aside(self, chance: Chance, seat: i64, action: Action) -> None:
        if "square" in action:
            managing.carry_out(self, action)
        else:
            asides.carry_out(self, seat, action)

    def move(self, chance: Chance, seat: i64, steps: i64, card: Card | None) -> None:
        turn.move(self, chance, seat, steps, card)

    def obey(self, chance: Chance, seat: i64, card: Card) -> None:
        cards.obey(self, seat, card)

    def wealth_lines(self, seat: i64) -> list[WealthLine]:
        return wealth.wealth_lines(self, seat)

    def means(self, seat: i64) -> int:
        return wealth.means(self, seat)

    def next_to_raise(self, seat: i64, missing: int = 0) -> Action:
        return wealth.next_to_raise(self, seat, missing)

    def debtor_may_seek_rescue(self) -> bool:
        return True

    def go_bankrupt(self, chance: Chance, seat: i64, dues: list[Due]) -> None:
        bankruptcy.go_bankrupt(self, chance, seat, dues)

    def resign_in_debt(self, chance: Chance, seat: i64, dues: list[Due]) -> None:
        bankruptcy.resign_in_debt(self, chance, seat, dues)

    def most_bankruptcies(self) -> i64:
        return bankruptcy.QUICK_BANKRUPTCIES if self.quick else len(self.players)

    def check_goods(self, seat: i64, goods: Goods) -> Refusal | None:
        return trading.check_goods(self, seat, goods)

    def hand_over(self, giver: i64, receiver: i64, goods: Goods) -> None:
        trading.hand_over(self, giver, receiver, goods)

    def sets_held(self, seat: i64) -> list[str]:
        return [set.id for set in self.sets if set.owner == seat]

    def list_price(self, square: i64) -> int:
        return self.printed.squares[square].price

    def mortgaged(self, squares: list[int]) -> list[int]:
        return mortgages.mortgaged_among(self, squares)

    def transfer_fees(self, squares: list[int], lift: list[int]) -> int:
        return mortgages.transfer_fees(self, squares, lift)

    def pay_transfer_fees(self, seat: i64, squares: list[int], lift: list[int]) -> None:
        mortgages.pay_transfer_fees(self, seat, squares, lift)
