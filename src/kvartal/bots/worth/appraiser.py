"""What a player's holdings are worth, as they stand or after a trade."""

from abc import abstractmethod
from typing import final

from kvartal.bots.worth.survey import Group, Stage, Survey
from kvartal.engine.position import BANK
from kvartal.mechanics.game import BoardGame


@final
class Estate:
    """One player's holdings. `credit` is what they can put into `stages` beside their cash."""

    def __init__(self, value: int, cushion: int, credit: int, stages: list[Stage]) -> None:
        self.value = value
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
            if funds <= 0:
                break
            worth += min(funds, stage.cost) * stage.per_mille // 1000
            funds -= stage.cost
        return worth


class Appraiser:
    """Keeps its own note of who holds what, so that trades can be tried without the game."""

    def __init__(self, game: BoardGame, survey: Survey, squares: list[int]) -> None:
        self.game = game
        self.survey = survey
        # Each piece's square and owner.
        self.squares = squares
        self.owners = [BANK] * len(squares)
        # Pieces held, by seat and group. The bank's row is last, which is where `BANK` points.
        self.counts = [[0] * len(survey.groups) for _ in game.players]
        self.counts.append([group.size for group in survey.groups])
        self.handovers = -1

    @abstractmethod
    def note_owners(self) -> None: ...

    @abstractmethod
    def lone_worth(self, square: int) -> int:
        """What a piece is worth to one who holds no other in its group."""

    @abstractmethod
    def estate(self, seat: int) -> Estate: ...

    @abstractmethod
    def reserve(self, seat: int) -> int:
        """The cash to keep in hand against what rivals can charge."""

    def jail_card_worth(self) -> int:
        return 0

    def catch_up(self) -> None:
        if self.handovers != self.game.handovers:
            self.handovers = self.game.handovers
            self.note_owners()

    def note_owner(self, piece: int, owner: int) -> None:
        group = self.survey.group_at[self.squares[piece]]
        self.counts[self.owners[piece]][group] -= 1
        self.counts[owner][group] += 1
        self.owners[piece] = owner

    def suppose(self, squares: list[int], giver: int, receiver: int) -> None:
        """Move pieces in the notes alone. The caller moves them back."""
        for square in squares:
            piece = 0
            while self.squares[piece] != square or self.owners[piece] != giver:
                piece += 1
            self.note_owner(piece, receiver)

    def held_in(self, group: Group, seat: int) -> list[int]:
        return [
            self.squares[piece]
            for piece in range(len(self.squares))
            if self.owners[piece] == seat
            and self.survey.group_at[self.squares[piece]] == group.number
        ]

    def bonuses(self, seat: int) -> int:
        """What the seat's groups add to its pieces, buildings aside."""
        counts = self.counts[seat]
        total = 0
        for group in self.survey.groups:
            held = counts[group.number]
            total += group.bonus[held] - (group.developed if held == group.size else 0)
        return total

    def added_by(self, square: int, seat: int) -> int:
        """What one more piece would add to the seat's bonus."""
        group = self.survey.groups[self.survey.group_at[square]]
        held = self.counts[seat][group.number]
        return group.bonus[held + 1] - group.bonus[held] if held < group.size else 0

    def keenness(self, square: int, seat: int) -> int:
        """What to pay above a piece's lone worth, to get on with a set or to block a rival's."""
        threat = 0
        for rival in range(len(self.game.players)):
            if rival != seat:
                threat = max(threat, self.added_by(square, rival))
        return self.added_by(square, seat) // 3 + threat // 6
