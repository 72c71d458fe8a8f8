"""Property and share trading board games. The names here are public; all else is private."""

from kvartal import rl
from kvartal import rulesets as _rulesets  # noqa: F401 (registers them)
from kvartal.bank.bank_unit import BankUnit
from kvartal.errors import BadInput, IllegalAction
from kvartal.game import Game, load_game, new_game
from kvartal.simulation.protocol import Bot
from kvartal.simulation.simulate import simulate

__all__ = [
    "BadInput",
    "BankUnit",
    "Bot",
    "Game",
    "IllegalAction",
    "load_game",
    "new_game",
    "rl",
    "simulate",
]
