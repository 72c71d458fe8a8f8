"""Owing money. A debt halts play until it is paid or the debtor is bankrupt."""

from typing import Any, ClassVar, Final, final

from mypy_extensions import i64

from kvartal.engine.chance import Chance
from kvartal.engine.position import BANK, NOWHERE, or_bank, or_none
from kvartal.engine.randomness import Randomness
from kvartal.engine.steps import NOTHING, TRADE, Decision
from kvartal.mechanics.game import BoardGame
from kvartal.schema.actions import Action
from kvartal.schema.money import Due, Reason
from kvartal.schema.questions import PlanStep, Question
from kvartal.schema.refusals import Refusal

PAY: Final[Action] = {"type": "pay"}
CONCEDE: Final[Action] = {"type": "concede"}


def due(payee: i64, amount: int, reason: Reason, square: i64 = NOWHERE, count: i64 = 0) -> Due:
    return {
        "payee": or_none(payee),
        "amount": amount,
        "reason": reason,
        "square": or_none(square),
        "count": count,
    }


def total(dues: list[Due]) -> int:
    return sum(part["amount"] for part in dues)


def charge(
    game: BoardGame,
    seat: i64,
    payee: i64,
    amount: int,
    reason: Reason,
    square: i64 = NOWHERE,
    count: i64 = 0,
) -> None:
    if amount <= game.players[seat].cash:
        game.transfer(seat, payee, amount, reason, square, count)
    else:
        game.stack.append(Debt(seat, [due(payee, amount, reason, square, count)]))


def charge_all(game: BoardGame, seat: i64, dues: list[Due]) -> None:
    if total(dues) <= game.players[seat].cash:
        pay(game, seat, dues)
    else:
        game.stack.append(Debt(seat, dues))


def pay(game: BoardGame, seat: i64, dues: list[Due]) -> None:
    for part in dues:
        payee, square = or_bank(part["payee"]), part["square"]
        where = NOWHERE if square is None else square
        game.transfer(seat, payee, part["amount"], part["reason"], where, part["count"])


def share_out(game: BoardGame, seat: i64, dues: list[Due]) -> None:
    """A bankrupt's cash goes to the creditors pro rata, and the rest to the bank (SR24, AR26)."""
    cash = game.players[seat].cash
    owed = total(dues)
    for creditor in game.others(seat):
        claim = total([part for part in dues if part["payee"] == creditor])
        if claim:
            share = min(claim, game.board.round_down(cash * claim // owed))
            game.transfer(seat, creditor, share, "bankruptcy")
    game.transfer(seat, BANK, game.players[seat].cash, "bankruptcy")


def follow_plan(game: BoardGame, chance: Chance, seat: i64, owed: int) -> list[PlanStep]:
    """Raise cash the suggested way until it covers what is owed. The means must suffice."""
    player = game.players[seat]
    plan: list[PlanStep] = []
    while player.cash < owed:
        before = player.cash
        action = game.next_to_raise(seat, owed - before)
        game.do_aside(chance, seat, action)
        plan.append({"action": action, "raises": player.cash - before})
    return plan


@final
class Debt(Decision[BoardGame]):
    """Paid unasked if the cash is there. Otherwise it is `opened`, and waits for the debtor."""

    name: ClassVar[str] = "debt"

    def __init__(self, seat: i64, dues: list[Due], opened: bool = False) -> None:
        self.seat = seat
        self.dues = dues
        self.opened = opened

    def owed(self) -> int:
        return total(self.dues)

    def run(self, game: BoardGame, chance: Chance) -> bool:
        if self.opened:
            return False
        # What was owed to a player who has since gone bankrupt lapses (SR25).
        if any(_payee_is_gone(game, part) for part in self.dues):
            self.dues = [part for part in self.dues if not _payee_is_gone(game, part)]
        owed = self.owed()
        if owed <= game.players[self.seat].cash:
            self.answer(game, chance, self.seat, PAY)
            return True
        self.opened = True
        if game.watched:
            game.tell({"type": "debt_opened", "seat": self.seat, "amount": owed})
        if not game.debtor_may_seek_rescue() and game.means(self.seat) < owed:
            self.answer(game, chance, self.seat, CONCEDE)
        return True

    def question(self, game: BoardGame) -> Question:
        owed, means = self.owed(), game.means(self.seat)
        no_chance = Chance(Randomness(), [])
        return {
            "type": "debt",
            "seat": self.seat,
            "dues": self.dues,
            "owed": owed,
            "missing": max(0, owed - game.players[self.seat].cash),
            "means": means,
            "plan": follow_plan(game.copy(), no_chance, self.seat, owed) if means >= owed else [],
        }

    def choices(self, game: BoardGame) -> list[Action]:
        cash, owed = game.players[self.seat].cash, self.owed()
        if cash < owed <= game.means(self.seat):
            return [game.next_to_raise(self.seat, owed - cash), PAY, CONCEDE]
        return [PAY, CONCEDE]

    def takes(self, kind: str) -> bool:
        return kind in ("pay", "concede")

    def check(self, game: BoardGame, seat: i64, action: Action) -> Refusal | None:
        if action["type"] == "pay":
            return None if game.players[seat].cash >= self.owed() else "not_enough_cash"
        return None if game.means(seat) < self.owed() else "can_pay"

    def answer(self, game: BoardGame, chance: Chance, seat: i64, action: Action) -> None:
        game.stack.pop()
        if action["type"] == "pay":
            pay(game, seat, self.dues)
        else:
            game.go_bankrupt(chance, seat, self.dues)

    def allows(self, seat: i64) -> i64:
        return TRADE if seat == self.seat else NOTHING

    def is_running(self) -> bool:
        return True

    def save(self) -> dict[str, Any]:
        return {"seat": self.seat, "dues": self.dues, "opened": self.opened}


def _payee_is_gone(game: BoardGame, part: Due) -> bool:
    payee = part["payee"]
    return payee is not None and game.players[payee].bankrupt
