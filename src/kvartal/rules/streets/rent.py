"""What a visitor owes (S19 to S24)."""

from typing import Final

from mypy_extensions import i64

from kvartal.engine.chance import Chance
from kvartal.engine.position import BANK
from kvartal.mechanics.board import Card
from kvartal.mechanics.debt import charge
from kvartal.mechanics.turns import roll_two
from kvartal.rules.streets.position import Deed, Streets
from kvartal.schema.money import Reason

HOTEL_LINE: Final = 5


def rent_line(game: Streets, deed: Deed) -> i64:
    """The line of an owned deed's rent table that applies. Mortgaged deeds count (S24)."""
    if not deed.set.is_streets:
        return deed.set.held_by(deed.owner) - 1
    return HOTEL_LINE if game.has_hotel(deed) else deed.level


def earns_rent(game: Streets, deed: Deed) -> bool:
    return not deed.mortgaged and (game.rent_in_jail or not game.jail[deed.owner].in_jail)


def rent(game: Streets, deed: Deed) -> int:
    """An owned deed's rent; for a utility, the rent for each pip."""
    if deed.mortgaged:
        return 0
    amount = deed.square.rents[rent_line(game, deed)]
    return amount * game.printed.full_set_factor if _is_bare_in_full_set(deed) else amount


def rent_now(game: Streets, deed: Deed) -> int:
    """Like `rent`, for any deed. It is nothing where no visitor would pay."""
    return rent(game, deed) if deed.owner != BANK and earns_rent(game, deed) else 0


def charge_rent(game: Streets, chance: Chance, seat: i64, deed: Deed, card: Card | None) -> None:
    if deed.owner == seat or not earns_rent(game, deed):
        return
    amount = rent(game, deed)
    reason: Reason
    if deed.set.is_streets:
        reason, count = _street_reason(game, deed), game.houses_on(deed)
    elif deed.square.kind == "station":
        reason, count = "station_rent", deed.set.held_by(deed.owner)
        if card is not None:
            amount *= card.rent_factor
    else:
        first, second = roll_two(game, chance, seat, "utility")
        reason, count = "utility_rent", first + second
        if card is not None and card.effect == "next_utility":
            amount = card.amount
        amount *= count
    charge(game, seat, deed.owner, amount, reason, deed.square.number, count)


def _is_bare_in_full_set(deed: Deed) -> bool:
    return deed.set.is_streets and deed.level == 0 and deed.set.owner == deed.owner


def _street_reason(game: Streets, deed: Deed) -> Reason:
    if deed.level:
        return "hotel_rent" if game.has_hotel(deed) else "house_rent"
    return "set_rent" if _is_bare_in_full_set(deed) else "rent"
