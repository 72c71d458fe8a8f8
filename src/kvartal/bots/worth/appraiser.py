"""What a trade does to the worth of a player's holdings."""

from abc import abstractmethod
from typing import final

from mypy_extensions import i64, mypyc_attr

from kvartal.bots.worth.survey import Group, Stage, Survey
from kvartal.mechanics.game import BoardGame


@final
@mypyc_attr(acyclic=True)
class Estate:
    """A player's holdings. `credit` is what they can put into `stages` beside their cash.

    Only differences matter, so `value` counts from the holdings as they stand.
    """

    def __init__(self, cushion: int, credit: int, stages: list[Stage]) -> None:
        self.value = 0
        self.cushion = cushion
        self.credit = credit
        self.stages = stages

    def worth(self, cash: int) -> int:
        """Cash counts for more when it is short, and when there are streets to build on."""
        worth = self.value + cash
        if cash < self.cushion:
            worth -= (self.cushion - cash) // 4
        funds = cash + self.credit
        for stage in self.stages:
            if funds < stage.cost:
                return worth + max(funds, 0) * stage.per_mille // 1000
            worth += stage.gain
            funds -= stage.cost
        return worth


class Appraiser:
    """Reads the game as it stands, and changes nothing in it."""

    def __init__(self, game: BoardGame, survey: Survey, reserve: int) -> None:
        self.game = game
        self.survey = survey
        # Cash to keep in hand. It is small, since saving up for rivals' rents loses more games.
        self.reserve = reserve

    @abstractmethod
    def held(self, group: Group, seat: i64) -> i64: ...

    @abstractmethod
    def is_split(self, group: Group, seat: i64) -> bool:
        """Whether the seat shares the group with others, and the bank has little or none left."""

    @abstractmethod
    def pieces(self, group: Group, seat: i64) -> list[int]:
        """The square of each piece that the seat holds in the group."""

    @abstractmethod
    def owners(self) -> list[int]:
        """The owner of every piece."""

    @abstractmethod
    def lone_worth(self, square: i64) -> int:
        """What a piece is worth to one who holds no other in its group."""

    @abstractmethod
    def estate(self, seat: i64) -> Estate: ...

    @abstractmethod
    def exchange(self, estate: Estate, seat: i64, gives: list[int], gets: list[int]) -> int:
        """Change the seat's estate as the trade would. Returns the fees that it would pay."""

    def jail_card_worth(self) -> int:
        return 0

    def completes(self, seat: i64, gives: list[int], gets: list[int]) -> bool:
        """Whether the trade leaves the seat with all of a group that it adds to."""
        group_at = self.survey.group_at
        for square in gets:
            group = group_at[square]
            added = len([other for other in gets if group_at[other] is group])
            added -= len([other for other in gives if group_at[other] is group])
            if added > 0 and self.held(group, seat) + added == group.size:
                return True
        return False

    def regroup(self, estate: Estate, seat: i64, gives: list[int], gets: list[int]) -> None:
        """The part of `exchange` that concerns groups."""
        group_at = self.survey.group_at
        squares = gives + gets
        for place in range(len(squares)):
            group = group_at[squares[place]]
            if any(group_at[squares[earlier]] is group for earlier in range(place)):
                continue
            before = after = self.held(group, seat)
            for square in gives:
                after -= 1 if group_at[square] is group else 0
            for square in gets:
                after += 1 if group_at[square] is group else 0
            estate.value += group.bonus[after] - group.bonus[before]
            if group.stages and after == group.size > before:
                estate.value -= group.developed
                estate.credit -= group.mortgages
                estate.stages = merged(estate.stages, group.stages)
            elif group.stages and before == group.size > after:
                estate.value += group.developed
                estate.credit += group.mortgages
                estate.stages = [stage for stage in estate.stages if stage.group != group.number]

    def keenness(self, square: i64, seat: i64) -> int:
        """What to pay above a piece's lone worth, to get on with a set or to block a rival's."""
        group = self.survey.group_at[square]
        own = threat = 0
        seats: i64 = len(self.game.players)
        for other in range(seats):
            held = self.held(group, other)
            added = group.bonus[held + 1] - group.bonus[held] if held < group.size else 0
            if other == seat:
                own = added
            else:
                threat = max(threat, added)
        return own // 3 + threat // 6


def merged(stages: list[Stage], more: list[Stage]) -> list[Stage]:
    """Two lists of stages as one, each with the best yield first. Neither is changed."""
    if not stages or not more:
        return stages or more
    both: list[Stage] = []
    place = 0
    for stage in stages:
        while place < len(more) and more[place].per_mille > stage.per_mille:
            both.append(more[place])
            place += 1
        both.append(stage)
    both.extend(more[place:])
    return both
