"""Offers between two players. They lie beside the stack, so the game never waits for one."""

from mypy_extensions import i64

from kvartal.engine.steps import TRADE
from kvartal.mechanics.debt import Debt
from kvartal.mechanics.game import BoardGame
from kvartal.schema.actions import Action, GoodsOffered, OfferAction
from kvartal.schema.events import OfferOutcome
from kvartal.schema.money import Goods, Offer
from kvartal.schema.refusals import Refusal
from kvartal.schema.views import TradeEffect


def is_open(game: BoardGame, seat: i64, partner: i64) -> bool:
    decision = game.decision()
    return decision.allows(seat) >= TRADE or decision.allows(partner) >= TRADE


def choices(game: BoardGame, seat: i64) -> list[Action]:
    actions: list[Action] = []
    for offer in game.offers:
        if offer["to"] == seat:
            actions.append({"type": "decline_offer", "offer": offer["id"]})
            actions.append({"type": "accept_offer", "offer": offer["id"]})
        elif offer["seat"] == seat:
            actions.append({"type": "withdraw_offer", "offer": offer["id"]})
    return actions


def check(game: BoardGame, seat: i64, action: Action) -> Refusal | None:
    if action["type"] == "offer":
        if action["to"] == seat or not game.is_playing(action["to"]):
            return "no_such_partner"
        return _check_now(game, seat, _draft(game, seat, action), [])
    if action["type"] == "accept_offer":
        offer = _standing(game, action["offer"])
        if offer is None or offer["to"] != seat:
            return "no_such_offer"
        return _check_now(game, seat, offer, action.get("lift", []))
    if action["type"] == "decline_offer" or action["type"] == "withdraw_offer":
        offer = _standing(game, action["offer"])
        if offer is None:
            return "no_such_offer"
        party = offer["to"] if action["type"] == "decline_offer" else offer["seat"]
        return None if party == seat else "no_such_offer"
    return "not_now"


def carry_out(game: BoardGame, seat: i64, action: Action) -> None:
    if action["type"] == "offer":
        _propose(game, _draft(game, seat, action))
    elif action["type"] == "accept_offer":
        _exchange(game, _close(game, action["offer"], "accepted"), action.get("lift", []))
    elif action["type"] == "decline_offer":
        _close(game, action["offer"], "declined")
    elif action["type"] == "withdraw_offer":
        _close(game, action["offer"], "withdrawn")


def drop_impossible(game: BoardGame) -> None:
    """A deed mortgaged or lifted since is no longer the deed that was offered."""
    for offer in game.offers.copy():
        possible = (
            game.is_playing(offer["seat"])
            and game.is_playing(offer["to"])
            and _check_terms(game, offer["seat"], offer, []) is None
            and game.mortgaged(_squares(offer)) == offer["mortgaged"]
        )
        if not possible:
            _close(game, offer["id"], "lapsed")


def effects(game: BoardGame, offer: Offer) -> list[TradeEffect]:
    after = tried(game, offer, [])
    sides = [(offer["seat"], offer["get"], offer["lift"]), (offer["to"], offer["give"], [])]
    return [
        {
            "seat": seat,
            "fees": game.transfer_fees(goods["squares"], lift),
            "completes": [id for id in after.sets_held(seat) if id not in game.sets_held(seat)],
        }
        for seat, goods, lift in sides
    ]


def _goods(offered: GoodsOffered) -> Goods:
    return {
        "cash": offered.get("cash", 0),
        "squares": _in_order(offered.get("squares")),
        "jail_cards": offered.get("jail_cards", 0),
    }


def _in_order(squares: list[int] | None) -> list[int]:
    ordered = [] if squares is None else squares.copy()
    if len(ordered) > 1:
        ordered.sort()
    return ordered


def _squares(offer: Offer) -> list[int]:
    return offer["give"]["squares"] + offer["get"]["squares"]


def _draft(game: BoardGame, seat: i64, action: OfferAction) -> Offer:
    give, get = _goods(action["give"]), _goods(action["get"])
    return {
        "id": game.offers_made + 1,
        "seat": seat,
        "to": action["to"],
        "give": give,
        "get": get,
        "mortgaged": game.mortgaged(give["squares"] + get["squares"]),
        "lift": _in_order(action.get("lift")),
    }


def _standing(game: BoardGame, id: int) -> Offer | None:
    for offer in game.offers:
        if offer["id"] == id:
            return offer
    return None


def _check_now(game: BoardGame, asker: i64, offer: Offer, lift: list[int]) -> Refusal | None:
    if not is_open(game, offer["seat"], offer["to"]):
        return "not_now"
    code = _check_terms(game, asker, offer, lift)
    if code is not None:
        return code
    debt = game.decision()
    if isinstance(debt, Debt) and tried(game, offer, lift).means(debt.seat) < debt.owed():
        return "debt_not_covered"
    return None


def _check_terms(game: BoardGame, asker: i64, offer: Offer, lift: list[int]) -> Refusal | None:
    give, get = offer["give"], offer["get"]
    if not (give["squares"] or get["squares"] or give["jail_cards"] or get["jail_cards"]):
        return "nothing_traded"
    if give["cash"] % game.board.step or get["cash"] % game.board.step:
        return "uneven_amount"
    return (
        game.check_goods(offer["seat"], give)
        or game.check_goods(offer["to"], get)
        or _check_cash(game, asker, offer["seat"], give, get, offer["lift"])
        or _check_cash(game, asker, offer["to"], get, give, lift)
    )


def _check_cash(
    game: BoardGame, asker: i64, seat: i64, gives: Goods, gets: Goods, lift: list[int]
) -> Refusal | None:
    if any(square not in game.mortgaged(gets["squares"]) for square in lift):
        return "not_mortgaged"
    fees = game.transfer_fees(gets["squares"], lift)
    if not can_pay(game.players[seat].cash, gives["cash"], gets["cash"], fees):
        return "not_enough_cash" if seat == asker else "partner_lacks_cash"
    return None


def can_pay(cash: int, gives: int, gets: int, fees: int) -> bool:
    return cash >= gives and cash - gives + gets >= fees


def _propose(game: BoardGame, offer: Offer) -> None:
    """Two players have one offer between them, so a new one replaces the last."""
    for old in game.offers.copy():
        if old["seat"] == offer["seat"] and old["to"] == offer["to"]:
            _close(game, old["id"], "withdrawn")
        elif old["seat"] == offer["to"] and old["to"] == offer["seat"]:
            _close(game, old["id"], "countered")
    game.offers_made += 1
    game.offers.append(offer)
    if game.watched:
        game.tell({"type": "offer_made", "offer": offer})


def _close(game: BoardGame, id: int, outcome: OfferOutcome) -> Offer:
    offer = _standing(game, id)
    assert offer is not None
    game.offers.remove(offer)
    game.note_dealing(offer, outcome)
    if game.watched:
        game.tell({"type": "offer_closed", "offer": offer, "outcome": outcome})
    return offer


def _exchange(game: BoardGame, offer: Offer, lift: list[int]) -> None:
    seat, partner, give, get = offer["seat"], offer["to"], offer["give"], offer["get"]
    game.transfer(seat, partner, give["cash"], "trade")
    game.transfer(partner, seat, get["cash"], "trade")
    game.hand_over(seat, partner, give)
    game.hand_over(partner, seat, get)
    game.pay_transfer_fees(seat, get["squares"], offer["lift"])
    game.pay_transfer_fees(partner, give["squares"], lift)


def tried(game: BoardGame, offer: Offer, lift: list[int]) -> BoardGame:
    after = game.copy()
    _exchange(after, offer, lift)
    return after
