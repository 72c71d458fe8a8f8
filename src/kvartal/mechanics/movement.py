"""Tokens going round the board."""

from typing import Any, ClassVar, final

from mypy_extensions import i64

from kvartal.engine.chance import Chance
from kvartal.engine.steps import Step
from kvartal.mechanics.game import BoardGame


def walk(game: BoardGame, seat: i64, steps: i64) -> i64:
    """Move the token, and return how often it reached or passed the start going forward."""
    player = game.players[seat]
    distance = player.square + steps
    laps = distance // game.board.size
    player.square = distance - laps * game.board.size
    if game.watched:
        game.tell({"type": "moved", "seat": seat, "steps": steps, "square": player.square})
    return laps if steps > 0 else 0


@final
class Move(Step[BoardGame]):
    """A move that waits for other business: a fine, or the trains ahead of it on one card."""

    name: ClassVar[str] = "move"

    def __init__(self, seat: i64, steps: i64, card: str | None = None) -> None:
        self.seat = seat
        self.steps = steps
        self.card = card

    def run(self, game: BoardGame, chance: Chance) -> bool:
        game.stack.pop()
        card = None if self.card is None else game.board.card(self.card)
        steps = self.steps
        if card is not None and card.effect == "advance":
            steps = (card.square - game.players[self.seat].square) % game.board.size
        if steps:
            game.move(chance, self.seat, steps, card)
        return True

    def save(self) -> dict[str, Any]:
        return {"seat": self.seat, "steps": self.steps, "card": self.card}
