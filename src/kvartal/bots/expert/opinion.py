"""Whether a deal raises a seat's chance of winning."""

from typing import final

from kvartal.bots.expert.bargains import Bargain
from kvartal.bots.expert.evaluation import evaluation_of
from kvartal.bots.normal import SecondOpinion
from kvartal.bots.worth.deals import Deal


def raises_chance(deal: Deal, least: float) -> bool:
    """By more than that part of itself."""
    evaluation = evaluation_of(deal.appraiser)
    bargain = Bargain(deal.partner, deal.gives, deal.gets, deal.pays - deal.cards)
    if not bargain.is_sane(evaluation, deal.seat):
        return False
    return bargain.weigh(evaluation, deal.seat) > evaluation.chance_now(deal.seat) * (1.0 + least)


@final
class ExpertsOpinion(SecondOpinion):
    def approves(self, deal: Deal) -> bool:
        return raises_chance(deal, 0.0)
