"""Weighing a trade, and finding its fair price."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from kvartal.bots.worth.appraiser import Appraiser
from kvartal.schema.money import Offer

# A side must gain this per cent of what the other gains. A sole rival's gain is pure harm.
FAIR_SHARE: Final = 70
FAIR_SHARE_IN_DUEL: Final = 90


@final
@mypyc_attr(acyclic=True)
class Side:
    """One party to a trade of `gives` for `gets`, before any cash is agreed."""

    def __init__(
        self, appraiser: Appraiser, seat: i64, partner: i64, gives: list[int], gets: list[int]
    ) -> None:
        cash = appraiser.game.players[seat].cash
        self.estate = appraiser.estate(seat)
        self.before = self.estate.worth(cash)
        self.cash = cash - appraiser.exchange(self.estate, seat, gives, gets)
        self.blocks = appraiser.blocks_gained(seat, partner, gives, gets)
        self.estate.value += self.blocks
        # The most it can pay. Below zero, it must be paid that much to cover the fees.
        self.spare = max(self.cash - appraiser.reserve // 2, min(self.cash, 0))

    def gain(self, pays: int) -> int:
        return self.estate.worth(self.cash - pays) - self.before


def fair_share(appraiser: Appraiser) -> int:
    playing = 0
    for player in appraiser.game.players:
        playing += 0 if player.bankrupt else 1
    return FAIR_SHARE if playing > 2 else FAIR_SHARE_IN_DUEL


def is_fair(gain: int, partners_gain: int, share: int) -> bool:
    return gain >= 0 and 100 * gain >= share * max(partners_gain, 0)


@final
@mypyc_attr(acyclic=True)
class Deal:
    """An offer as either party sees it. Below zero, `pays` is what the partner pays."""

    def __init__(self, appraiser: Appraiser, seat: i64, offer: Offer) -> None:
        is_own = seat == offer["seat"]
        gives, gets = (offer["give"], offer["get"]) if is_own else (offer["get"], offer["give"])
        self.appraiser = appraiser
        self.seat = seat
        self.partner: i64 = offer["to"] if is_own else offer["seat"]
        self.gives = gives["squares"]
        self.gets = gets["squares"]
        self.pays = gives["cash"] - gets["cash"]
        self.cards = (gets["jail_cards"] - gives["jail_cards"]) * appraiser.jail_card_worth()

    def is_fair(self, share: int) -> bool:
        """Whether it can pay, and gains that per cent of what the partner gains."""
        own = Side(self.appraiser, self.seat, self.partner, self.gives, self.gets)
        other = Side(self.appraiser, self.partner, self.seat, self.gets, self.gives)
        gain, partners = own.gain(self.pays) + self.cards, other.gain(-self.pays) - self.cards
        return self.pays <= own.spare and is_fair(gain, partners, share)

    def pieces_are_held(self) -> bool:
        return self._holds(self.seat, self.gives) and self._holds(self.partner, self.gets)

    def _holds(self, seat: i64, squares: list[int]) -> bool:
        appraiser = self.appraiser
        for square in squares:
            held = appraiser.pieces(appraiser.survey.group_at[square], seat)
            if held.count(square) < squares.count(square):
                return False
        return True

    def only_gathers(self) -> bool:
        """Whether each side gets nothing but pieces of split groups that it has a part in."""
        return self._adds_to(self.seat, self.gets) and self._adds_to(self.partner, self.gives)

    def _adds_to(self, seat: i64, squares: list[int]) -> bool:
        group_at = self.appraiser.survey.group_at
        return all(self.appraiser.is_split(group_at[square], seat) for square in squares)


def fair_price(
    appraiser: Appraiser, seat: i64, partner: i64, gives: list[int], gets: list[int]
) -> int | None:
    """What the seat pays (below zero: is paid) so that both gain alike, if any price will do."""
    own = Side(appraiser, seat, partner, gives, gets)
    other = Side(appraiser, partner, seat, gets, gives)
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
    own, other = (
        Side(appraiser, seat, partner, gives, gets),
        Side(appraiser, partner, seat, gets, gives),
    )
    unit, share = appraiser.survey.unit, fair_share(appraiser)
    pays = most_to_pay(own, other, unit, 100)
    # Its price for a lone block is named even though it would not pay that itself.
    if own.blocks < 0 and not gets and not appraiser.completes(partner, gets, gives):
        return pays
    if pays is None or not is_fair(other.gain(-pays - unit), own.gain(pays + unit), share):
        return None
    return pays
