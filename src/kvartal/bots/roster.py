"""The built-in bots, by name."""

from typing import Final

from kvartal.bots.base import BuiltInBot
from kvartal.bots.easy import EasyBot
from kvartal.bots.expert.bot import ExpertBot
from kvartal.bots.expert.opinion import ExpertsOpinion
from kvartal.bots.normal import NormalBot
from kvartal.bots.random_bot import RandomBot
from kvartal.bots.reference import ReferenceBot
from kvartal.bots.tactics import has_tactics, require_tactics, tactics_for
from kvartal.engine.randomness import Randomness
from kvartal.errors import BadInput
from kvartal.mechanics.game import BoardGame

BOT_NAMES: Final[tuple[str, ...]] = ("random", "easy", "reference", "normal", "expert")


def check_bot_name(name: str) -> None:
    if name not in BOT_NAMES:
        raise BadInput(f"bots: expected one of {', '.join(BOT_NAMES)}, got {name!r:.40}")


def can_play(name: str, rules: str) -> bool:
    return name == "random" or has_tactics(rules)


def require_bot(name: str | None, rules: str) -> None:
    """`None` is a person."""
    if name is not None and not can_play(name, rules):
        require_tactics(rules)


def make_bot(name: str, game: BoardGame, seat: int, randomness: Randomness) -> BuiltInBot:
    """`randomness` must not be the game's own, or the bot could foresee the dice."""
    check_bot_name(name)
    if name == "random":
        return RandomBot(game, seat, randomness)
    if name == "easy":
        return EasyBot(game, seat, randomness)
    if name == "reference":
        return ReferenceBot(game, seat)
    normal = normal_bot(game, seat)
    return ExpertBot(normal) if name == "expert" else normal


def normal_bot(game: BoardGame, seat: int) -> NormalBot:
    bot = tactics_for(game).normal_bot(game, seat)
    bot.second_opinion = ExpertsOpinion()
    return bot
