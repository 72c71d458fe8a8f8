"""Weighing a trade, and finding its fair price."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from kvartal.bots.tune import T
from kvartal.bots.worth.appraiser import Appraiser
from kvartal.schema.money import Offer

# A side must gain this per cent of what the other gains. A sole rival's gain is pure harm.
FAIR_SHARE: Final = 70
FAIR_SHARE_IN_DUEL: Final = 90


@final
@mypyc_attr(acyclic=True)
class Side:
    """One party to a trade of `gives` for `gets`, before any cash is agreed."""

    def __init__(self, appraiser: Appraiser, seat: i64, gives: list[int], gets: list[int]) -> None:
        cash = appraiser.game.players[seat].cash
        self.estate = appraiser.estate(seat)
        self.before = self.estate.worth(cash)
        self.cash = cash - appraiser.exchange(self.estate, seat, gives, gets)
        # The most it can pay. Below zero, it must be paid that much to cover the fees.
        self.spare = max(self.cash - appraiser.reserve // 2, min(self.cash, 0))

    def gain(self, pays: int) -> int:
        return self.estate.worth(self.cash - pays) - self.before


def fair_share(appraiser: Appraiser) -> int:
    playing = 0
    for player in appraiser.game.players:
        playing += 0 if player.bankrupt else 1
    return T[3] if playing > 2 else FAIR_SHARE_IN_DUEL


def is_fair(gain: int, partners_gain: int, share: int) -> bool:
    return gain >= 0 and 100 * gain >= share * max(partners_gain, 0)


def is_fair_to(appraiser: Appraiser, seat: i64, offer: Offer) -> bool:
    """Whether either party to an offer does well to go through with it."""
    if seat == offer["seat"]:
        partner, gives, gets = offer["to"], offer["give"], offer["get"]
    else:
        partner, gives, gets = offer["seat"], offer["get"], offer["give"]
    own = Side(appraiser, seat, gives["squares"], gets["squares"])
    other = Side(appraiser, partner, gets["squares"], gives["squares"])
    pays = gives["cash"] - gets["cash"]
    cards = (gets["jail_cards"] - gives["jail_cards"]) * appraiser.jail_card_worth()
    gain, partners_gain = own.gain(pays) + cards, other.gain(-pays) - cards
    return pays <= own.spare and is_fair(gain, partners_gain, fair_share(appraiser))


def fair_price(
    appraiser: Appraiser, seat: i64, partner: i64, gives: list[int], gets: list[int]
) -> int | None:
    """What the seat pays (below zero: is paid) so that both gain alike, if any price will do."""
    own = Side(appraiser, seat, gives, gets)
    other = Side(appraiser, partner, gets, gives)
    unit = appraiser.survey.unit
    low, high = -other.spare + other.spare % unit, own.spare - own.spare % unit
    if low > high or other.gain(-high) < 0 or own.gain(low) <= 0:
        return None
    while low < high:
        middle = low + (high - low) // (2 * unit) * unit
        if own.gain(middle) > other.gain(-middle):
            low = middle + unit
        else:
            high = middle
    pays = low
    gain, partners_gain, share = own.gain(pays), other.gain(-pays), fair_share(appraiser)
    if gain > 0 and is_fair(gain, partners_gain, share) and is_fair(partners_gain, gain, share):
        return pays
    return None


def most_to_pay(own: Side, other: Side, unit: int, share: int) -> int | None:
    """The highest price at which `own` still gains its share, if any that both can pay will do."""
    low, high = -other.spare + other.spare % unit, own.spare - own.spare % unit
    if low > high or not is_fair(own.gain(low), other.gain(-low), share):
        return None
    while low < high:
        middle = high - (high - low) // (2 * unit) * unit
        if is_fair(own.gain(middle), other.gain(-middle), share):
            low = middle
        else:
            high = middle - unit
    return low


def counter_price(
    appraiser: Appraiser, seat: i64, partner: i64, gives: list[int], gets: list[int]
) -> int | None:
    """Like `fair_price`, but an even trade will do, and any rounding goes the seat's way."""
    own, other = Side(appraiser, seat, gives, gets), Side(appraiser, partner, gets, gives)
    unit, share = appraiser.survey.unit, fair_share(appraiser)
    pays = most_to_pay(own, other, unit, 100)
    if pays is None or not is_fair(other.gain(-pays - unit), own.gain(pays + unit), share):
        return None
    return pays
