"""What shares are worth."""

from functools import lru_cache
from typing import final

from kvartal.bots.worth.appraiser import Appraiser, Estate
from kvartal.bots.worth.odds import landing_odds
from kvartal.bots.worth.survey import Group, Survey, card_ends, hopes, income
from kvartal.engine.position import BANK
from kvartal.rules.shares.board import CHANCE_DECK, EXCHANGE_DECK, ShareBoard, Square
from kvartal.rules.shares.position import Shares


@final
class ShareAppraiser(Appraiser):
    def __init__(self, game: Shares) -> None:
        squares = [company.square.number for company in game.companies for _ in company.owners]
        super().__init__(game, survey_shares(game.printed, game.options["exchange"]), squares)
        self.shares = game

    def note_owners(self) -> None:
        piece = 0
        for company in self.shares.companies:
            for owner in company.owners:
                if owner != self.owners[piece]:
                    self.note_owner(piece, owner)
                piece += 1

    def lone_worth(self, square: int) -> int:
        """Adjusted prices pass, so the face value counts, unless the bank pays more today."""
        company = self.shares.company(square)
        face = company.square.price
        return max(face, max(face, company.price) // 2 + self.survey.earnings[square])

    def pair_worth(self, square: int) -> int:
        """What a company's two shares gain by being in one hand."""
        fees = self.shares.printed.squares[square].fees
        return income(self.survey.odds[square], max(0, fees[1] - 2 * fees[0])) if fees else 0

    def estate(self, seat: int) -> Estate:
        value = self.bonuses(seat)
        last = -1
        for piece, square in enumerate(self.squares):
            if self.owners[piece] == seat:
                value += self.lone_worth(square) + (
                    self.pair_worth(square) if square == last else 0
                )
                last = square
        return Estate(value, 2 * self.survey.start_pay, 0, [])

    def reserve(self, seat: int) -> int:
        """A share sold in need loses half its price, so more is kept than in the street game."""
        worst = 0
        for series in self.shares.series:
            if series.owner != BANK and series.owner != seat:
                for company in series.companies:
                    if not company.is_restaurant:
                        worst = max(worst, company.square.fees[2])
        return self.survey.start_pay // 2 + worst // 2


@lru_cache(maxsize=32)
def survey_shares(board: ShareBoard, has_exchange: bool) -> Survey:
    odds = landing_odds([_onward(board, square, has_exchange) for square in board.squares])
    series: dict[str, list[Square]] = {}
    earnings = [0] * board.size
    for square in board.squares:
        if square.set:
            series.setdefault(square.set, []).append(square)
            earnings[square.number] = _income(board, odds, [square], 0)
    groups: list[Group] = []
    for squares in series.values():
        numbers = [square.number for square in squares]
        if squares[0].kind == "restaurant":
            lone, size = _income(board, odds, squares, 0), len(squares)
            bonus = [0]
            for held in range(1, size + 1):
                bonus.append((_income(board, odds, squares, held - 1) - lone) * held // size)
        else:
            numbers = sorted(numbers * 2)
            whole = _income(board, odds, squares, 2) - _income(board, odds, squares, 1)
            bonus = [*hopes(len(numbers), whole), whole]
        groups.append(Group(len(groups), numbers, bonus, 0))
    return Survey(board, board.start_pay, odds, earnings, groups, [])


def _onward(board: ShareBoard, square: Square, has_exchange: bool) -> list[int]:
    if square.kind in ("chance", "exchange"):
        deck = EXCHANGE_DECK if square.kind == "exchange" and has_exchange else CHANCE_DECK
        return card_ends(board, deck, square.number, square.number)
    return [square.number]


def _income(board: ShareBoard, odds: list[int], squares: list[Square], line: int) -> int:
    return sum(income(odds[square.number], _fee(board, square, line)) for square in squares)


def _fee(board: ShareBoard, square: Square, line: int) -> int:
    return (
        sum(board.restaurant_fees[line]) // 6 if square.kind == "restaurant" else square.fees[line]
    )
