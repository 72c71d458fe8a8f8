"""Each player's chance of winning, by the network that the expert learned in self-play."""

from kvartal.bots.expert.evaluation import evaluation_of
from kvartal.bots.tactics import appraiser_for
from kvartal.mechanics.debt import Debt
from kvartal.mechanics.game import BoardGame

# In training the leader was often the better player. Among equals a lead is a little less safe.
SURENESS = 0.93


def chances(game: BoardGame) -> list[float]:
    """One for each seat, adding up to 1. A debt that is open counts as paid."""
    seats = range(len(game.players))
    if game.result is not None:
        winners = game.result["winners"]
        return [1 / len(winners) if seat in winners else 0 for seat in seats]
    evaluation = evaluation_of(appraiser_for(game))
    cash, doomed = list(evaluation.cash), None
    debt = game.decision()
    if isinstance(debt, Debt):
        owed, means = debt.owed(), game.means(debt.seat)
        doomed = debt.seat if means < owed else None
        for due in debt.dues:
            paid = due["amount"] * min(owed, means) // owed
            cash[debt.seat] -= paid
            if due["payee"] is not None:
                cash[due["payee"]] += paid
    found = {
        seat: chance**SURENESS
        for seat, chance in zip(evaluation.seats, evaluation.chances(cash), strict=True)
    }
    if doomed is not None:
        found[doomed] = 0
    total = sum(found.values())
    return [found.get(seat, 0) / total for seat in seats]
