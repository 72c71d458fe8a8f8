"""What can be reckoned from the printed board alone. One survey serves any number of games."""

from abc import abstractmethod
from typing import Final, cast, final

from mypy_extensions import i64

from kvartal.bots.worth.odds import CERTAIN
from kvartal.mechanics.board import Board
from kvartal.schema.effects import Effect, destination

# An income is worth what it brings in over this many rolls by rivals, or as many as are left.
HORIZON: Final = 50
# Per cent of a set's worth that the hope of completing it can reach.
HOPE: Final = 40
# Per cent of a set's worth that lies in blocking it, shared among its pieces.
BLOCK: Final = 36


@final
class Stage:
    """Building a set from `floor` up to `level`, for `cost`. It gains `gain` beyond that."""

    def __init__(self, group: i64, floor: i64, level: i64, cost: int, gain: int) -> None:
        self.group = group
        self.floor = floor
        self.level = level
        self.cost = cost
        self.gain = gain
        self.per_mille = 1000 * gain // cost


@final
class Group:
    """A set or a series, numbered as in the game. A piece is one deed or one share.

    `bonus` is what 0, 1, 2 … pieces are worth beyond their worth as lone pieces. Of its last
    entry, the part `developed` comes only with the first of `stages`, which have the best yield
    first. `mortgages` is the credit that building on the set ties up. Only the whole of a
    `colour` group earns much, so there any piece is worth `block` for standing in others' way.
    """

    def __init__(self, number: i64, bonus: list[int], colour: bool) -> None:
        self.number = number
        self.size: i64 = len(bonus) - 1
        self.bonus = bonus
        self.colour = colour
        self.block = bonus[-1] * BLOCK // (100 * int(self.size)) if colour else 0
        self.developed = 0
        self.stages: list[Stage] = []
        self.mortgages = 0

    def merger(self, held: i64, added: i64) -> int:
        """What two holdings gain by coming into one hand."""
        return self.bonus[held + added] - self.bonus[held] - self.bonus[added]


def hopes(size: int, whole: int) -> list[int]:
    """The bonus of each incomplete holding. It grows ever faster, so gathering always pays."""
    return [whole * HOPE * held**3 // (100 * size**3) for held in range(size)]


def shared_out(raised: list[int]) -> list[int]:
    """The bonuses of stations and the like. `raised` is what the whole group gains on each line."""
    return [0] + [gain * (line + 1) // len(raised) for line, gain in enumerate(raised)]


@final
class Survey:
    """By square: `earnings` of a lone piece, and what `pairs` of shares earn on top of that.

    It looks `rolls` ahead. If the game `is_counted` at its end, what is owned counts at its price.
    """

    def __init__(self, surveys: "Surveys", rolls: i64, is_counted: bool) -> None:
        board = surveys.board
        self.rolls = rolls
        self.is_counted = is_counted
        self.odds = surveys.odds
        self.start_pay = surveys.start_pay
        self.dearest = surveys.dearest
        self.earnings = [0] * board.size
        self.pairs = [0] * board.size
        # Deeds in the order to mortgage them.
        self.by_yield: list[int] = []
        self.groups: list[Group] = []
        self.group_at = [Group(-1, [0], False)] * board.size
        # Offers are made in round figures where the currency is fine enough.
        self.unit = board.step * (10 if board.starting_cash >= 1000 * board.step else 1)

    def income(self, square: i64, rent: int) -> int:
        return self.odds[square] * rent * int(self.rolls) // CERTAIN

    def add_group(self, squares: list[int], bonus: list[int], colour: bool) -> Group:
        group = Group(len(self.groups), bonus, colour)
        self.groups.append(group)
        for square in squares:
            self.group_at[square] = group
        return group


class Surveys:
    """Those of one board, each made when it is first needed."""

    def __init__(self, board: Board, odds: list[int], start_pay: int, dearest: int) -> None:
        self.board = board
        self.odds = odds
        self.start_pay = start_pay
        # The highest price on the board: the measure of a large or a small sum.
        self.dearest = dearest
        self._full: Survey | None = None
        self._counted: list[Survey | None] = [None] * (HORIZON + 1)

    @abstractmethod
    def fill_in(self, survey: Survey) -> None: ...

    def full(self) -> Survey:
        """For a game that goes on to the last survivor."""
        survey = self._full = self._full or self._made(HORIZON, False)
        return survey

    def counted(self, rolls: i64) -> Survey:
        rolls = min(rolls, HORIZON)
        survey = self._counted[rolls] = self._counted[rolls] or self._made(rolls, True)
        return survey

    def _made(self, rolls: i64, is_counted: bool) -> Survey:
        survey = Survey(self, rolls, is_counted)
        self.fill_in(survey)
        return survey


def card_ends(board: Board, deck: int, square: i64, jail: int) -> list[int]:
    """Where each card of the deck leaves a token that draws it on this square."""
    ends: list[int] = []
    for card in board.cards:
        if card.deck == deck:
            end, goes_to = square, destination(cast(Effect, card.effect))
            if goes_to == "jail":
                end = jail
            elif goes_to == "its_square" and card.who != "others":
                end = card.square
            elif goes_to == "its_steps" and card.who != "others":
                end = (square + card.steps) % board.size
            ends.extend([end] * card.copies)
    return ends or [square]
