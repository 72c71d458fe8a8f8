"""How much of the game is left."""

from typing import Final

from mypy_extensions import i64

from kvartal.mechanics.game import UNKNOWN, BoardGame
from kvartal.mechanics.turns import TURNS_A_MINUTE

# An end that is more rounds away than this changes nothing.
FAR: Final = 60
# At a table, the usual pace counts as this many turns beside those that were played.
USUAL_TURNS: Final = 4


def end_is_far(game: BoardGame) -> bool:
    """Whether the end by time is. Bots ask in every turn, so the usual answer comes quickly."""
    if game.last_round == UNKNOWN:
        if game.minutes is None and game.ending is None:
            return True
    elif game.last_round - game.round > FAR and game.ending is None:
        return True
    return turns_left(game) > FAR * game.players_left()


def turns_left(game: BoardGame) -> i64:
    """Those after the one in play, in a game that ends by time."""
    if game.ending is not None:
        return 0
    if game.last_round != UNKNOWN:
        return (game.last_round - game.round) * game.players_left() + _later_in_round(game)
    minutes: i64 = game.minutes or 0
    if game.seconds_left == UNKNOWN:
        # Whoever keeps the time may call it at any moment from then on.
        return max(minutes * TURNS_A_MINUTE - game.turns, game.players_left())
    spent = 60 * minutes - game.seconds_left + USUAL_TURNS * 60 // TURNS_A_MINUTE
    return game.seconds_left * (game.turns + USUAL_TURNS) // spent


def _later_in_round(game: BoardGame) -> i64:
    count: i64 = len(game.players)
    later: i64 = 0
    seat = (game.turn + 1) % count
    while seat != game.first:
        later += 0 if game.players[seat].bankrupt else 1
        seat = (seat + 1) % count
    return later


def bankruptcies_to_count(game: BoardGame) -> i64:
    """How many more bring the count of wealth; 0 if play goes on to the last survivor."""
    left = game.players_left()
    to_go = game.most_bankruptcies() - (len(game.players) - left)
    return to_go if to_go < left - 1 else 0
