"""What the expert would do in a player's place, and why."""

from typing_extensions import TypedDict

from kvartal.advice.reasons import HintReason, Reasons
from kvartal.bots.roster import make_bot
from kvartal.engine.randomness import Randomness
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
    # An empty claim is free, so this advice is always right, and tells nothing (AR13).
    action = CLAIM if game.decision().takes("claim") else expert.answer()
    reasons = rule_set(game.rules).find(Reasons) or Reasons()
    return {"action": action, "reason": reasons.reason(game, seat, action)}
