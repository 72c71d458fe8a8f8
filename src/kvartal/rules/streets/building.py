"""Buying and selling houses and hotels (S32 to S40, SR13 to SR16)."""

from itertools import product

from mypy_extensions import i64

from kvartal.engine.position import BANK
from kvartal.rules.streets.position import Deed, DeedSet, Streets
from kvartal.schema.events import Building
from kvartal.schema.refusals import Refusal


def next_building(game: Streets, deed: Deed) -> Building:
    return "hotel" if deed.level + 1 >= game.hotel_level else "house"


def price_of_level(game: Streets, deed: Deed, level: i64) -> int:
    return deed.square.hotel if level >= game.hotel_level else deed.square.house


def build_cost(game: Streets, deed: Deed) -> int:
    return price_of_level(game, deed, deed.level + 1)


def refund(game: Streets, deed: Deed, down_to: i64) -> int:
    """Each level removed pays half its price."""
    return sum(
        game.board.half(price_of_level(game, deed, level))
        for level in range(down_to + 1, deed.level + 1)
    )


def stock(game: Streets, building: Building) -> i64:
    return game.hotels_left if building == "hotel" else game.houses_left


def check_build(game: Streets, deed: Deed) -> Refusal | None:
    if not deed.set.is_streets:
        return "not_a_street"
    if deed.set.owner != deed.owner:
        return "set_incomplete"
    if game.has_hotel(deed):
        return "has_hotel"
    if deed.set.has_mortgage():
        return "set_mortgaged"
    if any(other.level < deed.level for other in deed.set.deeds):
        return "build_evenly"
    building = next_building(game, deed)
    if stock(game, building) == 0:
        return "no_hotels_left" if building == "hotel" else "no_houses_left"
    if game.players[deed.owner].cash < build_cost(game, deed):
        return "not_enough_cash"
    return None


def place(game: Streets, deed: Deed, bid: int = 0) -> None:
    amount = max(bid, build_cost(game, deed))
    game.transfer(deed.owner, BANK, amount, next_building(game, deed), deed.square.number)
    game.set_level(deed, deed.level + 1)


def hotel_cannot_be_replaced(game: Streets) -> bool:
    return game.houses_left < game.hotel_level - 1


def check_sell(game: Streets, deed: Deed) -> Refusal | None:
    if deed.level == 0:
        return "no_buildings"
    if any(other.level > deed.level for other in deed.set.deeds):
        return "sell_evenly"
    if game.has_hotel(deed) and hotel_cannot_be_replaced(game):
        return "no_houses_left"
    return None


def sell(game: Streets, deed: Deed) -> None:
    amount = refund(game, deed, deed.level - 1)
    if game.has_hotel(deed):
        game.transfer(BANK, deed.owner, amount, "hotel_sale", deed.square.number)
    else:
        game.transfer(BANK, deed.owner, amount, "house_sale", deed.square.number)
    game.set_level(deed, deed.level - 1)


def must_sell_down(game: Streets, set: DeedSet) -> bool:
    return hotel_cannot_be_replaced(game) and any(game.has_hotel(deed) for deed in set.deeds)


def check_sell_down(game: Streets, set: DeedSet, houses: list[int]) -> Refusal | None:
    """No hotel can stay: the streets beside it would need the houses that the bank lacks."""
    if not must_sell_down(game, set):
        return "no_shortage"
    if len(houses) != len(set.deeds) or max(houses) >= game.hotel_level:
        return "not_a_choice"
    if max(houses) - min(houses) > 1:
        return "sell_evenly"
    if sum(houses) > game.houses_left + sum(game.houses_on(deed) for deed in set.deeds):
        return "no_houses_left"
    return None


def sell_down(game: Streets, set: DeedSet, houses: list[int]) -> None:
    for place_in_set, deed in enumerate(set.deeds):
        left = houses[place_in_set]
        amount = refund(game, deed, left)
        game.transfer(BANK, deed.owner, amount, "sell_down", deed.square.number, left)
        game.set_level(deed, left)


def ways_to_sell_down(game: Streets, set: DeedSet) -> list[list[int]]:
    """Most houses first; among equals, the dearest streets keep the most."""
    ways = [[0] * len(set.deeds)]
    for floor in range(game.hotel_level - 1):
        for extras in product((0, 1), repeat=len(set.deeds)):
            houses = [floor + extra for extra in extras]
            if any(extras) and check_sell_down(game, set, houses) is None:
                ways.append(houses)
    return sorted(ways, key=lambda houses: -sum(houses))
