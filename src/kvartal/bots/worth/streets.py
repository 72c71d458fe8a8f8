"""What deeds are worth."""

from functools import lru_cache
from typing import final

from kvartal.bots.worth.appraiser import Appraiser, Estate
from kvartal.bots.worth.odds import landing_odds
from kvartal.bots.worth.survey import Group, Stage, Survey, card_ends, hopes, income
from kvartal.rules.streets.board import CHANCE_DECK, CHEST_DECK, Square, StreetBoard
from kvartal.rules.streets.mortgages import lift_cost
from kvartal.rules.streets.position import Streets
from kvartal.rules.streets.rent import HOTEL_LINE, rent


@final
class StreetAppraiser(Appraiser):
    def __init__(self, game: Streets) -> None:
        squares = [deed.square.number for deed in game.deeds]
        super().__init__(game, survey_streets(game.printed, game.hotel_level), squares)
        self.streets = game

    def note_owners(self) -> None:
        for piece, deed in enumerate(self.streets.deeds):
            if deed.owner != self.owners[piece]:
                self.note_owner(piece, deed.owner)

    def lone_worth(self, square: int) -> int:
        printed = self.streets.printed.squares[square]
        return max(printed.price, printed.mortgage + self.survey.earnings[square])

    def estate(self, seat: int) -> Estate:
        """Buildings count as funds already spent, and the next pay at the start as funds too."""
        game, survey, counts = self.streets, self.survey, self.counts[seat]
        value, credit = self.bonuses(seat), survey.start_pay
        for piece, deed in enumerate(game.deeds):
            if self.owners[piece] != seat:
                continue
            square = deed.square
            group = survey.groups[survey.group_at[square.number]]
            is_site = deed.set.is_streets and counts[group.number] == group.size
            value += self.lone_worth(square.number)
            if deed.mortgaged:
                value -= lift_cost(game, deed)
                credit -= lift_cost(game, deed) if is_site else 0
            else:
                credit += deed.level * square.house if is_site else square.mortgage
        stages = [
            stage for stage in survey.stages if counts[stage.group.number] == stage.group.size
        ]
        return Estate(value, survey.start_pay, credit, stages)

    def reserve(self, seat: int) -> int:
        return self.survey.start_pay // 4 + self.worst_rent(seat) // 4

    def worst_rent(self, seat: int) -> int:
        """The highest rent that a rival's buildings charge."""
        worst = 0
        for deed in self.streets.deeds:
            if deed.level and deed.owner != seat:
                worst = max(worst, rent(self.streets, deed))
        return worst

    def jail_card_worth(self) -> int:
        return self.streets.printed.jail_fine * 3 // 4


@lru_cache(maxsize=32)
def survey_streets(board: StreetBoard, hotel_level: int) -> Survey:
    odds = landing_odds([_onward(board, square) for square in board.squares])
    sets: dict[str, list[Square]] = {}
    earnings = [0] * board.size
    for square in board.squares:
        if square.set:
            sets.setdefault(square.set, []).append(square)
            earnings[square.number] = _income(odds, [square], 0)
    groups: list[Group] = []
    stages: list[Stage] = []
    for squares in sets.values():
        group = Group(len(groups), [square.number for square in squares], [0], 0)
        groups.append(group)
        lone = _income(odds, squares, 0)
        if squares[0].kind != "street":
            for held in range(1, group.size + 1):
                group.bonus.append((_income(odds, squares, held - 1) - lone) * held // group.size)
            continue
        bare = lone * board.full_set_factor
        own_stages = _stages(board, odds, group, bare, hotel_level)
        if own_stages:
            group.developed = own_stages[0].cost * own_stages[0].per_mille // 1000
        group.bonus = hopes(group.size, bare - lone + group.developed)
        group.bonus.append(group.bonus[-1] + bare - lone + group.developed)
        stages.extend(own_stages)
    return Survey(board, board.start_pay, odds, earnings, groups, stages)


def _onward(board: StreetBoard, square: Square) -> list[int]:
    if square.kind in ("chance", "chest"):
        deck = CHANCE_DECK if square.kind == "chance" else CHEST_DECK
        return card_ends(board, deck, square.number, board.jail)
    return [board.jail if square.kind == "go_to_jail" else square.number]


def _income(odds: list[int], squares: list[Square], line: int) -> int:
    pips = 7 if squares[0].kind == "utility" else 1
    return sum(income(odds[square.number], square.rents[line] * pips) for square in squares)


def _stages(
    board: StreetBoard, odds: list[int], group: Group, bare: int, hotel_level: int
) -> list[Stage]:
    """From each level to the one with the best yield. Half of a building's price is never lost."""
    squares = [board.squares[number] for number in group.squares]
    costs, gains = [0], [bare]
    for level in range(1, hotel_level + 1):
        is_hotel = level == hotel_level
        if board.hotels if is_hotel else level * group.size <= board.houses:
            costs.append(costs[-1] + sum(s.hotel if is_hotel else s.house for s in squares))
            gains.append(_income(odds, squares, HOTEL_LINE if is_hotel else level) - costs[-1] // 2)
        else:
            break
    stages: list[Stage] = []
    level = 0
    while level + 1 < len(costs):
        ways = [
            Stage(group, higher, costs[higher] - costs[level], gains[higher] - gains[level])
            for higher in range(level + 1, len(costs))
        ]
        best = max(ways, key=lambda stage: stage.per_mille)
        if best.per_mille <= 0:
            break
        stages.append(best)
        level = best.level
    return stages
