"""Starting from a given position."""

from kvartal.engine.position import BANK
from kvartal.errors import Problems, Worded
from kvartal.mechanics.starts import arrange_players, unknown_seats
from kvartal.rules.shares.position import Shares
from kvartal.schema.starts import SharesHeld, ShareStart


def arrange(game: Shares, start: ShareStart) -> Problems:
    """Set up the given position, and return what is wrong with it."""
    problems = arrange_players(game, start)
    for place, held in enumerate(start.get("holdings", [])):
        problems += _hold(game, f"holdings[{place}]", held)
    problems += unknown_seats(game, "misses_throw", start.get("misses_throw", []))
    problems += unknown_seats(game, "moves_double", start.get("moves_double", []))
    for seat, train in enumerate(game.trains):
        train.misses_throw = seat in start.get("misses_throw", [])
        train.moves_double = seat in start.get("moves_double", [])
    if "adjustment" in start:
        problems += _adjust(game, start["adjustment"])
    return problems


def _hold(game: Shares, place: str, held: SharesHeld) -> Problems:
    company = game.find(held["square"])
    shares = held.get("shares", 1)
    problems = unknown_seats(game, f"{place}.owner", [held["owner"]])
    if company is None:
        problems.append(f"{place}.square: expected a company or a restaurant, got {held['square']}")
    elif company.held_by(BANK) < shares:
        problems.append(f"{place}.shares: square {held['square']} has too few shares")
    elif not problems:
        for _ in range(shares):
            game.move_share(company, BANK, held["owner"])
    return problems


def _adjust(game: Shares, id: str) -> Problems:
    cards = {card.id: card for card in game.board.cards if card.effect == "adjust_prices"}
    if not game.options["exchange"]:
        return [
            Worded(
                "Uten børskort gjelder ingen verdijustering.",
                "Without Exchange cards, no value adjustment is in force.",
                "adjustment: prices never change without the Exchange deck",
            )
        ]
    if id not in cards:
        return [f"adjustment: expected one of {', '.join(cards)}, got {id!r}"]
    game.adjust_prices(cards[id])
    return []
