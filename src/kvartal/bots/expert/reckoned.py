"""Trades at the best price that a partner who reckons as `normal` does would take."""

from typing import Final

from kvartal.bots.expert.bargains import Bargain, is_loose, spare_credit
from kvartal.bots.expert.evaluation import Evaluation
from kvartal.bots.expert.pieces import Holding
from kvartal.bots.worth.deals import Side, fair_share, most_to_pay
from kvartal.engine.position import BANK

# Each fair offer that a partner has refused adds this per cent to its share of the gain.
SWEETENER: Final = 30


def reckoned_bargains(
    evaluation: Evaluation, seat: int, partner: int, snubs: int, may_borrow: bool
) -> list[Bargain]:
    appraiser = evaluation.appraiser
    share, unit = fair_share(appraiser) + SWEETENER * snubs, appraiser.survey.unit
    found: list[Bargain] = []
    for gives, gets in _exchanges(evaluation, seat, partner):
        own, other = (
            Side(appraiser, seat, partner, gives, gets),
            Side(appraiser, partner, seat, gets, gives),
        )
        if may_borrow and appraiser.completes(seat, gives, gets):
            own.spare += spare_credit(evaluation, seat, gives + gets)
        paid = most_to_pay(other, own, unit, share)
        if paid is not None:
            found.append(Bargain(partner, gives, gets, -paid))
    return found


def _exchanges(
    evaluation: Evaluation, seat: int, partner: int
) -> list[tuple[list[int], list[int]]]:
    """One side's pieces in a group for cash, and swaps in which someone completes a group."""
    exchanges: list[tuple[list[int], list[int]]] = []
    shared = [holding for holding in evaluation.holdings if _is_wanted(holding, seat, partner)]
    for wanted in shared:
        gets = wanted.squares(partner)
        exchanges.append(([], gets))
        exchanges.append((wanted.squares(seat), []))
        if wanted.held_by(seat) + len(gets) == wanted.group.size:
            for given in evaluation.holdings:
                if given is not wanted and is_loose(given, seat):
                    exchanges.append((given.squares(seat), gets))
    return exchanges


def _is_wanted(holding: Holding, seat: int, partner: int) -> bool:
    if not holding.held_by(seat) or not holding.held_by(partner):
        return False
    return 2 * holding.held_by(BANK) < holding.group.size
