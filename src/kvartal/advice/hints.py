"""What the expert would do in a player's place, and why."""

from typing_extensions import TypedDict

from kvartal.advice.reasons import HintReason, Reasons
from kvartal.bots.base import BuiltInBot
from kvartal.bots.roster import check_bot_name, make_bot, require_bot
from kvartal.engine.randomness import Randomness
from kvartal.errors import IllegalAction
from kvartal.mechanics.game import CLAIM, BoardGame
from kvartal.registry import rule_set
from kvartal.schema.actions import Action


class Hint(TypedDict):
    action: Action
    reason: HintReason


def hint(game: BoardGame, seat: int) -> Hint:
    """For the seat that the game waits for."""
    # Advice must not rest on anything that the player may not know.
    game = game.without_secrets()
    expert = make_bot("expert", game, seat, Randomness())
    # So that it proposes only trades that a person could accept.
    expert.people = game.others(seat)
    action = _answer(expert)
    reasons = rule_set(game.rules).find(Reasons) or Reasons()
    return {"action": action, "reason": reasons.reason(game, seat, action)}


def suggestion(game: BoardGame, seat: int, name: str) -> Action:
    """The move of that bot, among bots: its reply to an offer, or its answer to the question."""
    check_bot_name(name)
    require_bot(name, game.rules)
    if game.result is not None:
        raise IllegalAction("game_over")
    game = game.without_secrets()
    bot = make_bot(name, game, seat, Randomness())
    reaction = bot.react() if game.is_playing(seat) else None
    if reaction is None and game.decision().seat != seat:
        raise IllegalAction("not_your_turn")
    return reaction or _answer(bot)


def _answer(bot: BuiltInBot) -> Action:
    # An empty claim is free, so this advice is always right, and tells nothing (AR13).
    return CLAIM if bot.game.decision().takes("claim") else bot.answer()
