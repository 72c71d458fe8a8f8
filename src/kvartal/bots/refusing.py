"""Why a bot turns an offer down, and what it would take in its place."""

from typing import Literal

from kvartal.bots.manners import Manners, offer_action
from kvartal.bots.worth.appraiser import Appraiser
from kvartal.bots.worth.choosing import appraiser_for
from kvartal.bots.worth.deals import Side, counter_price
from kvartal.engine import loop
from kvartal.mechanics.game import BoardGame
from kvartal.schema.money import Offer

RefusalReason = Literal["breaks_my_set", "needs_cash", "gives_you_a_set", "too_little"]


def reason_for(game: BoardGame, offer: Offer) -> RefusalReason:
    """What weighs most against an offer, for the seat that got it. The codes never change."""
    appraiser = appraiser_for(game)
    seat, gives, gets = offer["to"], offer["get"]["squares"], offer["give"]["squares"]
    for square in gives:
        group = appraiser.survey.group_at[square]
        if appraiser.held(group, seat) == group.size:
            return "breaks_my_set"
    if offer["get"]["cash"] - offer["give"]["cash"] > Side(appraiser, seat, gives, gets).spare:
        return "needs_cash"
    if appraiser.completes(offer["seat"], gets, gives):
        return "gives_you_a_set"
    return "too_little"


def counter_offers(manners: Manners, offer: Offer) -> list[Offer]:
    """Fair offers that get the other side what it asked for, the least altered first."""
    appraiser, game = manners.appraiser, manners.game
    seat, partner, gives = offer["to"], offer["seat"], offer["get"]["squares"]
    if offer["give"]["jail_cards"] or offer["get"]["jail_cards"]:
        return []
    found: list[Offer] = []
    for gets in [offer["give"]["squares"], *_in_return(appraiser, seat, partner, gives)]:
        pays = counter_price(appraiser, seat, partner, gives, gets)
        if pays is None or manners.would_nag(partner, gives, gets):
            continue
        if loop.refusal(game, seat, offer_action(partner, gives, gets, pays)) is None:
            found.append(
                {
                    "id": game.offers_made + 1,
                    "seat": seat,
                    "to": partner,
                    "give": {"cash": max(pays, 0), "squares": gives, "jail_cards": 0},
                    "get": {"cash": max(-pays, 0), "squares": gets, "jail_cards": 0},
                    "mortgaged": game.mortgaged(gives + gets),
                    "lift": [],
                }
            )
    return found


def _in_return(appraiser: Appraiser, seat: int, partner: int, gives: list[int]) -> list[list[int]]:
    """The partner's pieces that would complete a group, if the seat is to part with any."""
    wishes: list[list[int]] = []
    for group in appraiser.survey.groups:
        pieces = appraiser.pieces(group, partner)
        if gives and len(pieces) < group.size and appraiser.completes(seat, gives, pieces):
            wishes.append(pieces)
    return wishes
