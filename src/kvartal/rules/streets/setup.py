"""Before the first turn: the quick game's deal (S54), or a given position."""

from typing import Final

from kvartal.engine.chance import Chance
from kvartal.engine.position import BANK
from kvartal.errors import Problems, Worded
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


def arrange(game: Streets, start: StreetStart) -> Problems:
    """Set up the given position, and return what is wrong with it."""
    problems = arrange_players(game, start)
    game.pot = start.get("pot", game.stake)
    if game.pot % game.board.step or (game.pot and not game.has_pot()):
        problems.append(
            f"pot: expected a multiple of {game.board.step}, "
            "and the option parking_pot or parking_stake"
        )
    if "in_first_lap" in start:
        game.in_first_lap = sorted(set(start["in_first_lap"]))
        problems += unknown_seats(game, "in_first_lap", game.in_first_lap)
    if game.in_first_lap and game.options["first_lap_buying"]:
        problems.append("in_first_lap: expected only with first_lap_buying turned off")
    for place, held in enumerate(start.get("holdings", [])):
        problems += _hold(game, f"holdings[{place}]", held)
    return problems + _building_problems(game) + _fill_jail(game, start) + _deal_cards(game, start)


def _hold(game: Streets, place: str, held: DeedHeld) -> Problems:
    deed = game.find(held["square"])
    houses, hotel = held.get("houses", 0), held.get("hotel", False)
    problems = unknown_seats(game, f"{place}.owner", [held["owner"]])
    if deed is None:
        problems.append(f"{place}.square: expected a property, got square {held['square']}")
    elif deed.owner != BANK:
        problems.append(f"{place}.square: square {held['square']} is listed twice")
    if houses >= game.hotel_level or (hotel and houses):
        most = game.hotel_level - 1
        problems.append(
            Worded(
                f"Felt {held['square']} har plass til høyst {most} hus.",
                f"Square {held['square']} has room for {most} houses at most.",
                f"{place}.houses: expected {most} at most, or a hotel",
            )
        )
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


def _building_problems(game: Streets) -> Problems:
    problems: Problems = []
    for group in game.sets:
        levels = [deed.level for deed in group.deeds]
        squares = ", ".join([str(deed.square.number) for deed in group.deeds])
        if max(levels) and (not group.is_streets or group.owner == BANK or group.has_mortgage()):
            problems.append(
                Worded(
                    f"Bygninger på felt {squares} krever at én eier alle, uten pant.",
                    f"Buildings on squares {squares} need one owner of all, and no mortgage.",
                    f"holdings: buildings in {group.id} need a full, unmortgaged street set",
                )
            )
        elif max(levels) - min(levels) > 1:
            problems.append(
                Worded(
                    f"Det må være bygd jevnt på felt {squares}.",
                    f"Squares {squares} must be built evenly.",
                    f"holdings: the buildings in {group.id} are not even",
                )
            )
    if game.houses_left < 0:
        problems.append(_too_few("holdings", game.houses, "hus", "houses"))
    if game.hotels_left < 0:
        problems.append(_too_few("holdings", game.hotels, "hoteller", "hotels"))
    return problems


def _too_few(place: str, count: int, nb: str, en: str) -> Worded:
    return Worded(
        f"Spillet har bare {count} {nb}.",
        f"The game has only {count} {en}.",
        f"{place}: the game has only {count} {en}",
    )


def _fill_jail(game: Streets, start: StreetStart) -> Problems:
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


def _deal_cards(game: Streets, start: StreetStart) -> Problems:
    counts = start.get("jail_cards", [0] * len(game.players))
    cards = [
        card for card in game.board.cards if card.effect == "jail_card" for _ in range(card.copies)
    ]
    holders = [seat for seat, count in enumerate(counts) if count]
    problems = one_for_each(game, "jail_cards", counts) or unknown_seats(
        game, "jail_cards", holders
    )
    if sum(counts) > len(cards):
        problems.append(_too_few("jail_cards", len(cards), "fengselskort", "jail cards"))
    if not problems:
        for seat in holders:
            game.jail[seat].cards = [cards.pop(0) for _ in range(counts[seat])]
    return problems
