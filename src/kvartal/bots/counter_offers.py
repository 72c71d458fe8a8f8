"""What a bot would take in place of an offer that it turns down."""

from typing import Final

from kvartal.bots.manners import Manners, offer_action
from kvartal.bots.reference_trades import list_price
from kvartal.bots.worth.appraiser import Appraiser
from kvartal.bots.worth.deals import counter_price
from kvartal.engine import loop
from kvartal.schema.money import Offer

# Per cent of the pieces' list price that it may ask beyond an even price, if the expert says so.
MARK_UPS: Final = [0, 15, 30, 60, 120]


def counter_offers(manners: Manners, offer: Offer) -> list[Offer]:
    """Offers that get the other side what it asked for, the least altered and the fairest first."""
    appraiser, game = manners.appraiser, manners.game
    seat, partner, gives = offer["to"], offer["seat"], offer["get"]["squares"]
    if offer["give"]["jail_cards"] or offer["get"]["jail_cards"]:
        return []
    found: list[Offer] = []
    for gets in [offer["give"]["squares"], *_in_return(appraiser, seat, partner, gives)]:
        even, unit = counter_price(appraiser, seat, partner, gives, gets), appraiser.survey.unit
        if even is None or manners.would_nag(partner, gives, gets):
            continue
        for mark_up in MARK_UPS:
            pays = even - list_price(game, gives + gets) * mark_up // (100 * unit) * unit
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
