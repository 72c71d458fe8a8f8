"""What deeds are worth."""

from functools import lru_cache
from typing import Final, NamedTuple, final

from mypy_extensions import i64

from kvartal.bots.worth.appraiser import Appraiser, Estate, merged
from kvartal.bots.worth.odds import landing_odds, ways_to_roll
from kvartal.bots.worth.survey import (
    HORIZON,
    Group,
    Stage,
    Survey,
    Surveys,
    card_ends,
    hopes,
    shared_out,
)
from kvartal.engine.position import BANK
from kvartal.rules.streets.board import CHANCE_DECK, CHEST_DECK, Square, StreetBoard
from kvartal.rules.streets.mortgages import fee
from kvartal.rules.streets.position import Deed, Streets
from kvartal.rules.streets.rent import HOTEL_LINE, rent_now

NO_STAGES: Final[list[Stage]] = []


class Stock(NamedTuple):
    """The buildings that the options give a game."""

    hotel_level: int
    houses: int
    hotels: int


@final
class StreetAppraiser(Appraiser):
    def __init__(self, game: Streets) -> None:
        surveys = street_surveys(game.printed, Stock(game.hotel_level, game.houses, game.hotels))
        super().__init__(game, surveys, reserve=surveys.dearest // 8)
        self.streets = game

    def toll(self, square: i64, seat: i64) -> int:
        game = self.streets
        deed = game.deed_at[square]
        if deed is None:
            printed = game.printed.squares[square]
            return printed.price if printed.kind == "tax" else 0
        return 0 if deed.owner == seat else rent_now(game, deed) * _pips(deed.square)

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
        if self.survey.is_counted:
            return printed.price + self.survey.earnings[square]
        return max(printed.price, printed.mortgage + self.survey.earnings[square])

    def _mortgage_loss(self, deed: Deed) -> int:
        """It is lifted if that pays, and otherwise counts at half its price."""
        lifted = deed.square.mortgage + fee(self.streets, deed)
        if not self.survey.is_counted:
            return lifted
        kept = self.lone_worth(deed.square.number) - self.game.board.half(deed.square.price)
        return min(lifted, kept)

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

    def rent_coming(self, stage: Stage, seat: i64) -> int:
        """What one of the stage's buildings earns on the rivals' next rolls, in 36ths."""
        game = self.streets
        deeds, rent = game.sets[stage.group].deeds, 0
        top = HOTEL_LINE if stage.level == game.hotel_level else stage.level
        for rival in game.others(seat):
            for deed in deeds:
                pips = (deed.square.number - game.players[rival].square) % game.board.size
                added = deed.square.rents[top] - deed.square.rents[stage.floor]
                rent += int(ways_to_roll(pips)) * added
        return rent // (len(deeds) * int(stage.level - stage.floor))

    def exchange(self, estate: Estate, seat: i64, gives: list[int], gets: list[int]) -> int:
        game = self.streets
        fees = 0
        for square in gives:
            deed = game.deed(square)
            estate.value -= self.lone_worth(square)
            if deed.mortgaged:
                estate.value += self._mortgage_loss(deed)
            else:
                estate.credit -= deed.square.mortgage
        for square in gets:
            deed = game.deed(square)
            estate.value += self.lone_worth(square)
            if deed.mortgaged:
                fees += fee(game, deed)
                estate.value -= self._mortgage_loss(deed)
            else:
                estate.credit += deed.square.mortgage
        self.regroup(estate, seat, gives, gets)
        return fees

    def jail_card_worth(self) -> int:
        return self.streets.printed.jail_fine * 3 * int(self.survey.rolls) // (4 * HORIZON)


@lru_cache(maxsize=32)
def street_surveys(board: StreetBoard, stock: Stock) -> Surveys:
    return StreetSurveys(board, stock)


@final
class StreetSurveys(Surveys):
    def __init__(self, board: StreetBoard, stock: Stock) -> None:
        odds = landing_odds([_onward(board, square) for square in board.squares])
        super().__init__(board, odds, board.start_pay, max(one.price for one in board.squares))
        self.printed = board
        self.stock = stock

    def fill_in(self, survey: Survey) -> None:
        board = self.printed
        sets: dict[str, list[Square]] = {}
        for square in board.squares:
            if square.set:
                sets.setdefault(square.set, []).append(square)
                survey.earnings[square.number] = _income(survey, [square], 0)
        survey.by_yield = sorted(
            (square.number for square in board.squares if square.set),
            key=lambda at: 1000 * survey.earnings[at] // (board.squares[at].mortgage + 1),
        )
        for squares in sets.values():
            self._add_set(survey, squares)

    def _add_set(self, survey: Survey, squares: list[Square]) -> None:
        numbers, size = [square.number for square in squares], len(squares)
        lone = _income(survey, squares, 0)
        if squares[0].kind != "street":
            raised = [_income(survey, squares, line) - lone for line in range(size)]
            survey.add_group(numbers, shared_out(raised), False)
            return
        stages = self._stages(survey, squares)
        developed = stages[0].gain if stages else 0
        whole = lone * self.printed.full_set_factor - lone + developed
        bonus = hopes(size, whole)
        group = survey.add_group(numbers, [*bonus, bonus[-1] + whole], True)
        if stages:
            group.developed, group.stages = developed, stages
            group.mortgages = sum(square.mortgage for square in squares)

    def _stages(self, survey: Survey, squares: list[Square]) -> list[Stage]:
        """From each level to the one with the best yield."""
        stock, group = self.stock, len(survey.groups)
        # Half of a building's price is lost when it is sold, which is rare before a count.
        lost = 5 if survey.is_counted else 50
        costs, gains = [0], [_income(survey, squares, 0) * self.printed.full_set_factor]
        for level in range(1, stock.hotel_level + 1):
            is_hotel = level == stock.hotel_level
            if not (stock.hotels if is_hotel else level * len(squares) <= stock.houses):
                break
            costs.append(costs[-1] + sum(s.hotel if is_hotel else s.house for s in squares))
            rent = _income(survey, squares, HOTEL_LINE if is_hotel else level)
            gains.append(rent - costs[-1] * lost // 100)
        stages: list[Stage] = []
        level = 0
        while level + 1 < len(costs):
            ways = [
                Stage(
                    group, level, higher, costs[higher] - costs[level], gains[higher] - gains[level]
                )
                for higher in range(level + 1, len(costs))
            ]
            best = max(ways, key=lambda stage: stage.per_mille)
            if best.per_mille <= 0:
                break
            stages.append(best)
            level = best.level
        return stages


def _onward(board: StreetBoard, square: Square) -> list[int]:
    if square.kind in ("chance", "chest"):
        deck = CHANCE_DECK if square.kind == "chance" else CHEST_DECK
        return card_ends(board, deck, square.number, board.jail)
    return [board.jail if square.kind == "go_to_jail" else square.number]


def _pips(square: Square) -> int:
    """What the rent is multiplied by, on average."""
    return 7 if square.kind == "utility" else 1


def _income(survey: Survey, squares: list[Square], line: int) -> int:
    return sum(survey.income(one.number, one.rents[line] * _pips(one)) for one in squares)
