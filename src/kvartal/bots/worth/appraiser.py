"""What a trade does to the worth of a player's holdings."""

from abc import abstractmethod
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from kvartal.bots.worth.odds import CERTAIN
from kvartal.bots.worth.outlook import bankruptcies_to_count, end_is_far, turns_left
from kvartal.bots.worth.survey import HORIZON, Group, Stage, Surveys
from kvartal.mechanics.game import BoardGame

# Rolls in five turns, doubles included.
ROLLS_IN_FIVE: Final = 6
# Per cent of what it charges for one.
PAID_FOR_A_BLOCK: Final = 40
# From this round on blocks count for nothing, so that no game locks up.
ROUNDS_OF_BLOCKING: Final = 60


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

    def __init__(self, game: BoardGame, surveys: Surveys, reserve: int) -> None:
        self.game = game
        self.surveys = surveys
        self.survey = surveys.full()
        self.ends_by_bankruptcy = game.most_bankruptcies() < len(game.players) - 1
        # The rolls that the weakest player is likely to last, as reckoned in that round.
        self.rolls_to_ruin: i64 = HORIZON
        self.reckoned_in: i64 = -1
        # Cash to keep in hand. It is small, since saving up for rivals' rents loses more games.
        self.reserve = reserve

    def look_ahead(self) -> None:
        """Bring `survey` up to date with how much of the game is left."""
        game = self.game
        is_far = end_is_far(game)
        to_count = bankruptcies_to_count(game) if self.ends_by_bankruptcy else 0
        if is_far and to_count == 0:
            self.survey = self.surveys.full()
            return
        rolls: i64 = HORIZON
        left = game.players_left()
        if not is_far:
            rolls = turns_left(game) * (left - 1) * ROLLS_IN_FIVE // (5 * left)
        if to_count == 1:
            if self.reckoned_in != game.round:
                self.reckoned_in, self.rolls_to_ruin = game.round, self._rolls_to_ruin()
            rolls = min(rolls, self.rolls_to_ruin * (left - 1))
        self.survey = self.surveys.counted(rolls)

    def _rolls_to_ruin(self) -> i64:
        game, odds = self.game, self.surveys.odds
        fewest = HORIZON
        for seat in game.seats_from(0):
            means, drain = game.means(seat) + self.surveys.start_pay + 1, 0
            for square in range(game.board.size):
                drain += odds[square] * min(self.toll(square, seat), means)
            if drain > 0:
                fewest = min(fewest, 1 + means * CERTAIN // drain)
        return fewest

    @abstractmethod
    def toll(self, square: i64, seat: i64) -> int:
        """What it costs the seat to stop there today."""

    def toll_ahead(self, seat: i64, pips: i64) -> int:
        square, size = self.game.players[seat].square + pips, self.game.board.size
        return self.toll(square if square < size else square % size, seat)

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
            added = self._added(group, gives, gets)
            if added > 0 and self.held(group, seat) + added == group.size:
                return True
        return False

    def regroup(self, estate: Estate, seat: i64, gives: list[int], gets: list[int]) -> None:
        """The part of `exchange` that concerns groups."""
        group_at = self.survey.group_at
        squares = gives + gets
        for place in range(len(squares)):
            group = group_at[squares[place]]
            if self._came_earlier(squares, place):
                continue
            before = self.held(group, seat)
            after = before + self._added(group, gives, gets)
            estate.value += group.bonus[after] - group.bonus[before]
            if group.stages and after == group.size > before:
                estate.value -= group.developed
                estate.credit -= group.mortgages
                estate.stages = merged(estate.stages, group.stages)
            elif group.stages and before == group.size > after:
                estate.value += group.developed
                estate.credit += group.mortgages
                estate.stages = [stage for stage in estate.stages if stage.group != group.number]

    def blocks_gained(self, seat: i64, partner: i64, gives: list[int], gets: list[int]) -> int:
        """It asks more for its last piece in a group than it pays for its first."""
        gained = 0
        if self.game.round >= ROUNDS_OF_BLOCKING:
            return gained
        group_at = self.survey.group_at
        squares = gives + gets
        for place, square in enumerate(squares):
            group = group_at[square]
            if group.block == 0 or self._came_earlier(squares, place):
                continue
            before, added = self.held(group, seat), self._added(group, gives, gets)
            if before == 0 and added < group.size:
                gained += group.block * PAID_FOR_A_BLOCK // 100
            elif before + added == 0 and before < group.size:
                # Where a third seat still blocks, gathering costs nothing, or no set would form.
                theirs = self.held(group, partner)
                is_halfway = 0 < theirs < group.size - before and self.is_split(group, seat)
                gained -= 0 if is_halfway else group.block
        return gained

    def _came_earlier(self, squares: list[int], place: i64) -> bool:
        group_at = self.survey.group_at
        return any(group_at[squares[one]] is group_at[squares[place]] for one in range(place))

    def _added(self, group: Group, gives: list[int], gets: list[int]) -> i64:
        group_at = self.survey.group_at
        added: i64 = 0
        for square in gets:
            added += 1 if group_at[square] is group else 0
        for square in gives:
            added -= 1 if group_at[square] is group else 0
        return added

    def keenness(self, square: i64, seat: i64) -> int:
        """What to pay above a piece's lone worth, to get on with a set or to block a rival's."""
        group = self.survey.group_at[square]
        own = threat = 0
        seats: i64 = len(self.game.players)
        for other in range(seats):
            held = self.held(group, other)
            added = group.bonus[held + 1] - group.bonus[held] if held < group.size else 0
            if other == seat:
                own = added if held else added + group.block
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
