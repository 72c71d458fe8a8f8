"""Property and share trading board games. The names here are public; all else is private."""

from kvartal.bank.bank_unit import BankUnit
from kvartal.errors import BadInput, IllegalAction
from kvartal.records.game import Game, load_game, new_game

__all__ = ["BadInput", "BankUnit", "Game", "IllegalAction", "load_game", "new_game"]
