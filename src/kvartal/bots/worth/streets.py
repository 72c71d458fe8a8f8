"""What deeds are worth."""

from functools import lru_cache
from typing import Final, NamedTuple, final

from mypy_extensions import i64

from kvartal.bots.worth.appraiser import Appraiser, Estate, merged
from kvartal.bots.worth.odds import landing_odds
from kvartal.bots.worth.survey import Group, Stage, Survey, card_ends, hopes, income, shared_out
from kvartal.engine.position import BANK
from kvartal.rules.streets.board import CHANCE_DECK, CHEST_DECK, Square, StreetBoard
from kvartal.rules.streets.mortgages import fee
from kvartal.rules.streets.position import Streets
from kvartal.rules.streets.rent import HOTEL_LINE

NO_STAGES: Final[list[Stage]] = []


class Stock(NamedTuple):
    """The buildings that the options give a game."""

    hotel_level: int
    houses: int
    hotels: int


@final
class StreetAppraiser(Appraiser):
    def __init__(self, game: Streets) -> None:
        survey = survey_streets(game.printed, Stock(game.hotel_level, game.houses, game.hotels))
        super().__init__(game, survey, reserve=survey.dearest // 8)
        self.streets = game

    def held(self, group: Group, seat: i64) -> i64:
        return self.streets.sets[group.number].held_by(seat)

    def is_split(self, group: Group, seat: i64) -> bool:
        set = self.streets.sets[group.number]
        if set.owner != BANK:
            return False
        has_one = False
        for deed in set.deeds:
            if deed.owner == BANK:
                return False
            has_one = has_one or deed.owner == seat
        return has_one

    def pieces(self, group: Group, seat: i64) -> list[int]:
        deeds = self.streets.sets[group.number].deeds
        return [deed.square.number for deed in deeds if deed.owner == seat]

    def owners(self) -> list[int]:
        return [deed.owner for deed in self.streets.deeds]

    def lone_worth(self, square: i64) -> int:
        printed = self.streets.printed.squares[square]
        return max(printed.price, printed.mortgage + self.survey.earnings[square])

    def estate(self, seat: i64) -> Estate:
        """Buildings count as funds already spent, and the next pay at the start as funds too."""
        credit = self.survey.start_pay
        for deed in self.streets.deeds:
            if deed.owner == seat and not deed.mortgaged:
                credit += deed.square.mortgage + deed.level * deed.square.house
        stages = self.stages(seat)
        for stage in stages:
            credit -= self.survey.groups[stage.group].mortgages if stage.floor == 0 else 0
        return Estate(self.survey.start_pay, credit, stages)

    def stages(self, seat: i64) -> list[Stage]:
        """The building that the seat's full sets allow, done or not, the best yield first."""
        stages = NO_STAGES
        for set in self.streets.sets:
            if set.owner == seat and set.is_streets:
                stages = merged(stages, self.survey.group_at[set.deeds[0].square.number].stages)
        return stages

    def exchange(self, estate: Estate, seat: i64, gives: list[int], gets: list[int]) -> int:
        game = self.streets
        fees = 0
        for square in gives:
            deed = game.deed(square)
            estate.value -= self.lone_worth(square)
            if deed.mortgaged:
                estate.value += deed.square.mortgage + fee(game, deed)
            else:
                estate.credit -= deed.square.mortgage
        for square in gets:
            deed = game.deed(square)
            estate.value += self.lone_worth(square)
            if deed.mortgaged:
                fees += fee(game, deed)
                estate.value -= deed.square.mortgage + fee(game, deed)
            else:
                estate.credit += deed.square.mortgage
        self.regroup(estate, seat, gives, gets)
        return fees

    def jail_card_worth(self) -> int:
        return self.streets.printed.jail_fine * 3 // 4


@lru_cache(maxsize=32)
def survey_streets(board: StreetBoard, stock: Stock) -> Survey:
    survey = Survey(board, board.start_pay, max(square.price for square in board.squares))
    odds = landing_odds([_onward(board, square) for square in board.squares])
    sets: dict[str, list[Square]] = {}
    for square in board.squares:
        if square.set:
            sets.setdefault(square.set, []).append(square)
            survey.earnings[square.number] = _income(odds, [square], 0)
    survey.by_yield = sorted(
        (square.number for square in board.squares if square.set),
        key=lambda number: 1000 * survey.earnings[number] // (board.squares[number].mortgage + 1),
    )
    for squares in sets.values():
        numbers, size = [square.number for square in squares], len(squares)
        lone = _income(odds, squares, 0)
        if squares[0].kind != "street":
            raised = [_income(odds, squares, line) - lone for line in range(size)]
            survey.add_group(numbers, shared_out(raised))
            continue
        bare = lone * board.full_set_factor
        stages = _stages(board, odds, len(survey.groups), squares, stock)
        developed = stages[0].gain if stages else 0
        bonus = hopes(size, bare - lone + developed)
        group = survey.add_group(numbers, [*bonus, bonus[-1] + bare - lone + developed])
        if stages:
            group.developed, group.stages = developed, stages
            group.mortgages = sum(square.mortgage for square in squares)
    return survey


def _onward(board: StreetBoard, square: Square) -> list[int]:
    if square.kind in ("chance", "chest"):
        deck = CHANCE_DECK if square.kind == "chance" else CHEST_DECK
        return card_ends(board, deck, square.number, board.jail)
    return [board.jail if square.kind == "go_to_jail" else square.number]


def _income(odds: list[int], squares: list[Square], line: int) -> int:
    pips = 7 if squares[0].kind == "utility" else 1
    return sum(income(odds[square.number], square.rents[line] * pips) for square in squares)


def _stages(
    board: StreetBoard, odds: list[int], group: i64, squares: list[Square], stock: Stock
) -> list[Stage]:
    """From each level to the one with the best yield. Half of a building's price is never lost."""
    costs, gains = [0], [_income(odds, squares, 0) * board.full_set_factor]
    for level in range(1, stock.hotel_level + 1):
        is_hotel = level == stock.hotel_level
        if stock.hotels if is_hotel else level * len(squares) <= stock.houses:
            costs.append(costs[-1] + sum(s.hotel if is_hotel else s.house for s in squares))
            gains.append(_income(odds, squares, HOTEL_LINE if is_hotel else level) - costs[-1] // 2)
        else:
            break
    stages: list[Stage] = []
    level = 0
    while level + 1 < len(costs):
        ways = [
            Stage(group, level, higher, costs[higher] - costs[level], gains[higher] - gains[level])
            for higher in range(level + 1, len(costs))
        ]
        best = max(ways, key=lambda stage: stage.per_mille)
        if best.per_mille <= 0:
            break
        stages.append(best)
        level = best.level
    return stages
