"""Before the first turn: the quick game's deal (S54), or a given position."""

from typing import Final

from kvartal.engine.chance import Chance
from kvartal.engine.position import BANK
from kvartal.mechanics.starts import arrange_players, one_for_each, unknown_seats
from kvartal.rules.streets.jail import TRIES
from kvartal.rules.streets.position import Streets
from kvartal.schema.starts import DeedHeld, StreetStart

DEEDS_DEALT: Final = 2


def deal_deeds(game: Streets, chance: Chance) -> None:
    pile = list(game.deeds)
    for seat in range(len(game.players)):
        for _ in range(DEEDS_DEALT):
            deed = pile.pop(chance.pick(len(pile)))
            game.transfer(seat, BANK, deed.square.price, "deal", deed.square.number)
            game.give(deed, seat)


def arrange(game: Streets, start: StreetStart) -> list[str]:
    """Set up the given position, and return what is wrong with it."""
    problems = arrange_players(game, start)
    game.pot = start.get("pot", 0)
    if game.pot % game.board.step or (game.pot and not game.options["parking_pot"]):
        problems.append(
            f"pot: expected a multiple of {game.board.step}, and the option parking_pot"
        )
    for place, held in enumerate(start.get("holdings", [])):
        problems += _hold(game, f"holdings[{place}]", held)
    return problems + _building_problems(game) + _fill_jail(game, start) + _deal_cards(game, start)


def _hold(game: Streets, place: str, held: DeedHeld) -> list[str]:
    deed = game.find(held["square"])
    houses, hotel = held.get("houses", 0), held.get("hotel", False)
    problems = unknown_seats(game, f"{place}.owner", [held["owner"]])
    if deed is None:
        problems.append(f"{place}.square: expected a property, got square {held['square']}")
    elif deed.owner != BANK:
        problems.append(f"{place}.square: square {held['square']} is listed twice")
    if houses >= game.hotel_level or (hotel and houses):
        problems.append(f"{place}.houses: expected {game.hotel_level - 1} at most, or a hotel")
    if not problems:
        game.load_deed(
            {
                "square": held["square"],
                "owner": held["owner"],
                "houses": houses,
                "hotel": hotel,
                "mortgaged": held.get("mortgaged", False),
            }
        )
    return problems


def _building_problems(game: Streets) -> list[str]:
    problems: list[str] = []
    for set in game.sets:
        levels = [deed.level for deed in set.deeds]
        if max(levels) and (not set.is_streets or set.owner == BANK or set.has_mortgage()):
            problems.append(f"holdings: buildings in {set.id} need a full, unmortgaged street set")
        elif max(levels) - min(levels) > 1:
            problems.append(f"holdings: the buildings in {set.id} are not even")
    if game.houses_left < 0:
        problems.append(f"holdings: the game has only {game.printed.houses} houses")
    if game.hotels_left < 0:
        problems.append(f"holdings: the game has only {game.printed.hotels} hotels")
    return problems


def _fill_jail(game: Streets, start: StreetStart) -> list[str]:
    prisoners = start.get("in_jail", [])
    problems = unknown_seats(game, "in_jail", [prisoner["seat"] for prisoner in prisoners])
    if any(prisoner.get("misses", 0) >= TRIES for prisoner in prisoners):
        problems.append(f"in_jail: expected at most {TRIES - 1} misses")
    if not problems:
        for prisoner in prisoners:
            game.players[prisoner["seat"]].square = game.printed.jail
            game.jail[prisoner["seat"]].in_jail = True
            game.jail[prisoner["seat"]].misses = prisoner.get("misses", 0)
    return problems


def _deal_cards(game: Streets, start: StreetStart) -> list[str]:
    counts = start.get("jail_cards", [0] * len(game.players))
    cards = [
        card for card in game.board.cards if card.effect == "jail_card" for _ in range(card.copies)
    ]
    holders = [seat for seat, count in enumerate(counts) if count]
    problems = one_for_each(game, "jail_cards", counts) or unknown_seats(
        game, "jail_cards", holders
    )
    if sum(counts) > len(cards):
        problems.append(f"jail_cards: the game has only {len(cards)}")
    if not problems:
        for seat in holders:
            game.jail[seat].cards = [cards.pop(0) for _ in range(counts[seat])]
    return problems
