"""What shares are worth."""

from functools import lru_cache
from typing import Final, final

from mypy_extensions import i64

from kvartal.bots.worth.appraiser import Appraiser, Estate
from kvartal.bots.worth.odds import landing_odds
from kvartal.bots.worth.survey import Group, Stage, Survey, Surveys, card_ends, hopes, shared_out
from kvartal.engine.position import BANK
from kvartal.rules.shares.board import CHANCE_DECK, EXCHANGE_DECK, ShareBoard, Square
from kvartal.rules.shares.fees import fee_line
from kvartal.rules.shares.position import Company, Shares

NOTHING_TO_BUILD: Final[list[Stage]] = []
# The rolls by rivals after which adjusted prices are as likely to have passed as not.
PRICES_LAST: Final = 12


@final
class ShareAppraiser(Appraiser):
    def __init__(self, game: Shares) -> None:
        surveys = share_surveys(game.printed, game.options["exchange"])
        # A share sold in need loses half its price, so more is kept than in the street game.
        super().__init__(game, surveys, reserve=surveys.dearest * 3 // 10)
        self.shares = game

    def toll(self, square: i64, seat: i64) -> int:
        company = self.shares.company_at[square]
        if company is None or company.held_by(seat):
            return 0
        toll = self._fee(company, company.first)
        if not company.is_restaurant and company.second != company.first:
            toll += self._fee(company, company.second)
        return toll

    def _fee(self, company: Company, owner: i64) -> int:
        if owner == BANK:
            return 0
        return _fee(self.shares.printed, company.square, fee_line(company, owner))

    def held(self, group: Group, seat: i64) -> i64:
        return self.shares.series[group.number].held_by(seat)

    def is_split(self, group: Group, seat: i64) -> bool:
        series = self.shares.series[group.number]
        return (
            series.owner == BANK
            and 3 * series.held_by(BANK) < group.size
            and series.held_by(seat) > 0
        )

    def pieces(self, group: Group, seat: i64) -> list[int]:
        return [
            company.square.number
            for company in self.shares.series[group.number].companies
            for _ in range(company.held_by(seat))
        ]

    def owners(self) -> list[int]:
        return [owner for company in self.shares.companies for owner in company.owners]

    def lone_worth(self, square: i64) -> int:
        """Adjusted prices pass, so the face value counts, unless the bank pays more today."""
        company = self.shares.company(square)
        face, survey = company.square.price, self.survey
        if survey.is_counted:
            # The nearer the count, the likelier it is to be at today's price.
            drift = (face - company.price) * int(survey.rolls) // (int(survey.rolls) + PRICES_LAST)
            return company.price + drift + survey.earnings[square]
        return max(face, max(face, company.price) // 2 + self.survey.earnings[square])

    def estate(self, seat: i64) -> Estate:
        return Estate(2 * self.survey.start_pay, 0, NOTHING_TO_BUILD)

    def exchange(self, estate: Estate, seat: i64, gives: list[int], gets: list[int]) -> int:
        squares = gives + gets
        for place, square in enumerate(squares):
            if _is_first(squares, place):
                before = self.shares.company(square).held_by(seat)
                after = before + _times(square, gets) - _times(square, gives)
                estate.value += (after - before) * self.lone_worth(square)
                estate.value += self._pair(square, after) - self._pair(square, before)
        self.regroup(estate, seat, gives, gets)
        return 0

    def _pair(self, square: i64, shares: i64) -> int:
        return self.survey.pairs[square] if shares == 2 else 0


# A list's own `index` and `count` take several times as long as these two.
def _is_first(squares: list[int], place: int) -> bool:
    return all(squares[earlier] != squares[place] for earlier in range(place))


def _times(square: int, squares: list[int]) -> int:
    return sum(other == square for other in squares)


@lru_cache(maxsize=32)
def share_surveys(board: ShareBoard, has_exchange: bool) -> Surveys:
    return ShareSurveys(board, has_exchange)


@final
class ShareSurveys(Surveys):
    def __init__(self, board: ShareBoard, has_exchange: bool) -> None:
        odds = landing_odds([_onward(board, square, has_exchange) for square in board.squares])
        super().__init__(board, odds, board.start_pay, max(one.price for one in board.squares))
        self.printed = board

    def fill_in(self, survey: Survey) -> None:
        series: dict[str, list[Square]] = {}
        for square in self.printed.squares:
            if square.set:
                series.setdefault(square.set, []).append(square)
                survey.earnings[square.number] = self._income(survey, [square], 0)
            if square.kind == "company":
                both = self._income(survey, [square], 1)
                survey.pairs[square.number] = max(0, both - 2 * survey.earnings[square.number])
        for squares in series.values():
            is_colour = squares[0].kind != "restaurant"
            if is_colour:
                whole = self._income(survey, squares, 2) - self._income(survey, squares, 1)
                bonus = [*hopes(2 * len(squares), whole), whole]
            else:
                incomes = [self._income(survey, squares, line) for line in range(len(squares))]
                bonus = shared_out([amount - incomes[0] for amount in incomes])
            survey.add_group([square.number for square in squares], bonus, is_colour)

    def _income(self, survey: Survey, squares: list[Square], line: int) -> int:
        return sum(survey.income(one.number, _fee(self.printed, one, line)) for one in squares)


def _onward(board: ShareBoard, square: Square, has_exchange: bool) -> list[int]:
    if square.kind in ("chance", "exchange"):
        deck = EXCHANGE_DECK if square.kind == "exchange" and has_exchange else CHANCE_DECK
        return card_ends(board, deck, square.number, square.number)
    return [square.number]


def _fee(board: ShareBoard, square: Square, line: i64) -> int:
    """A restaurant has no fees of its own, and the die's average counts."""
    if square.fees:
        return square.fees[line]
    total = 0
    for fee in board.restaurant_fees[line]:
        total += fee
    return total // 6
