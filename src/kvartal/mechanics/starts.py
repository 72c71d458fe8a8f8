"""Starting from a given position: the parts that every game has."""

from mypy_extensions import i64

from kvartal.errors import Problems, Worded, spaced
from kvartal.mechanics.game import BoardGame
from kvartal.schema.starts import Start


def arrange_players(game: BoardGame, start: Start) -> Problems:
    """Place the players, and return what is wrong with the position."""
    count: i64 = len(game.players)
    problems = unknown_seats(game, "bankrupt", start.get("bankrupt", []))
    cash = start.get("cash", [game.board.starting_cash] * count)
    squares = start.get("squares", [0] * count)
    problems += one_for_each(game, "cash", cash) + one_for_each(game, "squares", squares)
    if any(amount % game.board.step for amount in cash):
        step = game.board.step
        problems.append(
            Worded(
                f"Kontantene må gå opp i {spaced(step)}.",
                f"Cash must be a multiple of {spaced(step)}.",
                f"cash: expected multiples of {step}",
            )
        )
    if any(square >= game.board.size for square in squares):
        problems.append(f"squares: expected squares from 0 to {game.board.size - 1}")
    if problems:
        return problems
    for seat, player in enumerate(game.players):
        player.bankrupt = seat in start.get("bankrupt", [])
        player.cash = 0 if player.bankrupt else cash[seat]
        player.square = squares[seat]
    game.first = start.get("turn", 0)
    if len(game.seats_from(0)) < 2:
        problems.append("bankrupt: expected at least two players left")
    elif game.ends_by_bankruptcy():
        problems.append("bankrupt: with these options, the game would be over")
    elif "turn" in start:
        problems += unknown_seats(game, "turn", [game.first])
    return problems


def unknown_seats(game: BoardGame, place: str, seats: list[int]) -> Problems:
    return [
        f"{place}: expected a seat in the game, got {seat}"
        for seat in seats
        if not game.is_playing(seat)
    ]


def one_for_each(game: BoardGame, place: str, values: list[int]) -> Problems:
    if len(values) == len(game.players):
        return []
    return [f"{place}: expected one for each of {len(game.players)} players, got {len(values)}"]
