"""The tipping contest (A27)."""

from typing import ClassVar, final

from mypy_extensions import i64

from kvartal.engine.chance import Chance
from kvartal.engine.position import BANK
from kvartal.engine.steps import Decision
from kvartal.mechanics.debt import charge
from kvartal.mechanics.turns import roll_one
from kvartal.rules.shares.position import Shares
from kvartal.schema.actions import Action
from kvartal.schema.questions import Question
from kvartal.schema.refusals import Refusal


@final
class Tip(Decision[Shares]):
    name: ClassVar[str] = "tip"

    def question(self, game: Shares) -> Question:
        return {"type": "tip", "seat": self.seat}

    def choices(self, game: Shares) -> list[Action]:
        return [{"type": "tip", "number": number} for number in range(1, 7)]

    def takes(self, kind: str) -> bool:
        return kind == "tip"

    def check(self, game: Shares, seat: i64, action: Action) -> Refusal | None:
        assert action["type"] == "tip"
        return None if 1 <= action["number"] <= 6 else "not_a_choice"

    def answer(self, game: Shares, chance: Chance, seat: i64, action: Action) -> None:
        assert action["type"] == "tip"
        game.stack.pop()
        if game.watched:
            game.tell({"type": "tipped", "seat": seat, "number": action["number"]})
        square = game.players[seat].square
        if roll_one(game, chance, seat, "tipping") == action["number"]:
            game.transfer(BANK, seat, game.printed.tipping_prize, "tipping", square)
        else:
            charge(game, seat, BANK, game.printed.tipping_loss, "tipping", square)
