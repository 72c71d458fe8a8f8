"""Why a bot turns an offer down."""

from typing import Literal

from kvartal.bots.tactics import appraiser_for, has_tactics
from kvartal.bots.worth.deals import Side
from kvartal.mechanics.game import BoardGame
from kvartal.schema.money import Offer

RefusalReason = Literal["breaks_my_set", "needs_cash", "gives_you_a_set", "too_little"]


def reason_for(game: BoardGame, offer: Offer) -> RefusalReason:
    """What weighs most against an offer, for the seat that got it. The codes never change."""
    if not has_tactics(game.rules):
        return "too_little"
    appraiser = appraiser_for(game)
    appraiser.look_ahead()
    seat, gives, gets = offer["to"], offer["get"]["squares"], offer["give"]["squares"]
    for square in gives:
        group = appraiser.survey.group_at[square]
        if appraiser.held(group, seat) == group.size:
            return "breaks_my_set"
    if (
        offer["get"]["cash"] - offer["give"]["cash"]
        > Side(appraiser, seat, offer["seat"], gives, gets).spare
    ):
        return "needs_cash"
    if appraiser.completes(offer["seat"], gets, gives):
        return "gives_you_a_set"
    return "too_little"
