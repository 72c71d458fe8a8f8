"""A trade that the expert might propose, and whether it is one to make."""

from typing import Final, final

from kvartal.bots.expert.evaluation import Evaluation
from kvartal.bots.expert.pieces import Holding
from kvartal.bots.worth.appraiser import Appraiser
from kvartal.bots.worth.deals import Side, fair_share, is_fair
from kvartal.bots.worth.survey import HORIZON

# Tenths of the board's price that a trade may lose by `normal`'s reckoning. The network is less
# to be trusted where the two disagree widely, as on a board unlike those that it learned on.
DOUBT: Final = 0.5
# A set is poor if the best on the board is worth this many of it.
POOR_SETS_IN_THE_BEST: Final = 3


@final
class Bargain:
    """`pawned` is what the expert raises by mortgaging the deeds before it gives them."""

    def __init__(self, partner: int, gives: list[int], gets: list[int], pays: int) -> None:
        self.partner = partner
        self.gives = gives
        self.gets = gets
        self.pays = pays
        self.pawned = 0
        # The expert's chance of winning after it.
        self.chance = 0.0

    def weigh(self, evaluation: Evaluation, seat: int) -> float:
        after = evaluation.after(seat, self.partner, self.gives, self.gets)
        self.chance = after.chance(seat, seat, self.partner, self.pays - self.pawned)
        return self.chance

    def pays_by_reckoning(self, evaluation: Evaluation, seat: int) -> bool:
        return (
            Side(evaluation.appraiser, seat, self.partner, self.gives, self.gets).gain(self.pays)
            > 0
        )

    def is_sane(self, evaluation: Evaluation, seat: int) -> bool:
        """By `normal`'s reckoning, it is no heavy loss and gives no good set away."""
        appraiser, pays = evaluation.appraiser, self.pays - self.pawned
        gain = Side(appraiser, seat, self.partner, self.gives, self.gets).gain(pays)
        doubt = DOUBT * float(appraiser.survey.rolls) / float(HORIZON)
        if float(gain) < -doubt * float(evaluation.scale):
            return False
        if not _gains_a_good_set(appraiser, self.partner, self.gets, self.gives):
            return True
        if _gains_a_good_set(appraiser, seat, self.gives, self.gets):
            return True
        partners_gain = Side(appraiser, self.partner, seat, self.gets, self.gives).gain(-pays)
        return is_fair(gain, partners_gain, fair_share(appraiser))


def _gains_a_good_set(appraiser: Appraiser, seat: int, gives: list[int], gets: list[int]) -> bool:
    survey = appraiser.surveys.full()
    best = max([group.bonus[-1] for group in survey.groups])
    for square in gets:
        group = survey.group_at[square]
        if group.colour and group.bonus[-1] * POOR_SETS_IN_THE_BEST >= best:
            beside = [other for other in gets if survey.group_at[other] is group]
            if appraiser.completes(seat, gives, beside):
                return True
    return False


def spare_deeds(evaluation: Evaluation, seat: int, traded: list[int]) -> list[int]:
    """What can be mortgaged to pay for a trade: deeds outside its full sets and the trade's."""
    survey = evaluation.appraiser.surveys.full()
    touched = [survey.group_at[square].number for square in traded]
    spare: list[int] = []
    for square in survey.by_yield:
        holding = evaluation.holdings[survey.group_at[square].number]
        if holding.group.number not in touched and is_loose(holding, seat):
            for place, piece in enumerate(holding.pieces):
                if piece.square == square and piece.credit and holding.owners[place] == seat:
                    spare.append(square)
    return spare


def is_loose(holding: Holding, seat: int) -> bool:
    held = holding.held_by(seat)
    return held > 0 and not (holding.colour and held == holding.group.size)


def spare_credit(evaluation: Evaluation, seat: int, traded: list[int]) -> int:
    squares = spare_deeds(evaluation, seat, traded)
    return sum(
        piece.credit
        for holding in evaluation.holdings
        for piece in holding.pieces
        if piece.square in squares
    )
