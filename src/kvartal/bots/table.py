"""Which bot moves next at a table of bots and people."""

from kvartal.bots.base import BuiltInBot
from kvartal.mechanics.game import BoardGame
from kvartal.schema.actions import Action


def next_move(game: BoardGame, bots: list[BuiltInBot | None]) -> tuple[int, Action] | None:
    """A seat and its action, or None if only people have anything to do. None seats a person."""
    if game.result is not None:
        return None
    people = [seat for seat, bot in enumerate(bots) if bot is None]
    for bot in bots:
        if bot is not None:
            bot.people = people
    move = next_reaction(game, bots)
    if move is not None:
        return move
    bot = bots[game.decision().seat]
    return None if bot is None else (bot.seat, bot.answer())


def next_reaction(game: BoardGame, bots: list[BuiltInBot | None]) -> tuple[int, Action] | None:
    for bot in bots:
        if bot is not None and game.is_playing(bot.seat):
            action = bot.react()
            if action is not None:
                return bot.seat, action
    return None
