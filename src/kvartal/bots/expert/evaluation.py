"""A position as the expert sees it, which can be altered to try a trade or a purchase."""

from math import sqrt
from typing import Any, Final, final

from kvartal.bots.expert.assets import Assets
from kvartal.bots.expert.pieces import Holding
from kvartal.bots.expert.prospect import Prospect
from kvartal.bots.tactics import Tactics, tactics_for
from kvartal.bots.worth.appraiser import Appraiser
from kvartal.bots.worth.survey import HORIZON, Survey
from kvartal.engine.position import BANK

# The luck of one roll apart from sets, in tenths of the board's price; and how rarely a set is hit.
SMALL_LUCK: Final = 0.15
ROLLS_TO_A_HIT: Final = 24.0


@final
class Evaluation:
    """Money is counted in tenths of what the whole board costs, so any currency will do."""

    def __init__(
        self,
        appraiser: Appraiser,
        tactics: Tactics[Any],
        prospect: Prospect,
        holdings: list[Holding],
        scale: int,
    ) -> None:
        self.prospect = prospect
        self.tactics = tactics
        self.appraiser = appraiser
        self.holdings = holdings
        self.scale = scale
        self.seats: list[int] = []
        self.assets: list[Assets] = []
        self.cash: list[int] = []
        self.unsold = 0.0

    def after(self, seat: int, partner: int, gives: list[int], gets: list[int]) -> "Evaluation":
        """The evaluation once pieces have changed hands. The partner may be the bank."""
        game, survey = self.appraiser.game, self.appraiser.surveys.full()
        holdings = list(self.holdings)
        for square in gives:
            number = survey.group_at[square].number
            holdings[number] = holdings[number].moved(square, seat, partner)
        for square in gets:
            number = survey.group_at[square].number
            holdings[number] = holdings[number].moved(square, partner, seat)
        after = Evaluation(self.appraiser, self.tactics, self.prospect, holdings, self.scale)
        after.seats, after.unsold = self.seats, self.unsold
        after.assets = list(self.assets)
        for place, one in enumerate(self.seats):
            if one in (seat, partner) or _holds_beside(holdings, survey, gives + gets, one):
                after.assets[place] = Assets(survey, holdings, one)
        after.cash = list(self.cash)
        after.cash[seat] -= game.transfer_fees(gets, [])
        if partner != BANK:
            after.cash[partner] -= game.transfer_fees(gives, [])
        return after

    def chance(self, seat: int, payer: int, payee: int, amount: int) -> float:
        """The seat's chance of winning after one more payment."""
        cash = list(self.cash)
        cash[payer] -= amount
        if payee != BANK:
            cash[payee] += amount
        return self.chances(cash)[self.seats.index(seat)]

    def chances(self, cash: list[int]) -> list[float]:
        """One for each player still in."""
        return self.tactics.networks()[self.prospect.ending].chances(self.inputs(cash))

    def chance_now(self, seat: int) -> float:
        return self.chance(seat, seat, BANK, 0)

    def inputs(self, cash: list[int]) -> list[list[float]]:
        """A row for each player still in: their own figures, their rivals', and the table's."""
        game, count = self.appraiser.game, len(self.seats)
        liquid = [cash[seat] + self.assets[place].credit for place, seat in enumerate(self.seats)]
        funds = [liquid[at] + one.built - one.set_pawned for at, one in enumerate(self.assets)]
        powers = [one.power(funds[place]) for place, one in enumerate(self.assets)]
        houses = self.tactics.houses_left(game)
        leads = self._leads(cash, powers)
        prospect = self.prospect
        rows: list[list[float]] = []
        for place, own in enumerate(self.assets):
            threat = worst = wallets = tolls = 0
            weakest, best_lead = 1 << 60, -100.0
            for other in range(count):
                if other != place:
                    threat += powers[other]
                    worst = max(worst, powers[other])
                    wallets += liquid[other]
                    tolls += prospect.tolls[other]
                    means = liquid[other] + self.assets[other].set_credit
                    weakest = min(weakest, means + self.assets[other].built // 2)
                    best_lead = max(best_lead, leads[other])
            # Cash below zero is raised by mortgages.
            short = max(0, -cash[self.seats[place]])
            sums = [
                float(cash[self.seats[place]] + short),
                float(own.credit - short),
                float(own.pawned + own.set_pawned + short),
                float(own.built),
                float(own.set_credit),
                float(own.earnings),
                float(own.wholes) / 4.0,
                float(own.power(own.built)) / 4.0,
                float(powers[place]) / 4.0,
                float(own.power(funds[place] + self.scale)) / 4.0,
                float(own.power(own.room())) / 4.0,
                float(max(0, funds[place] - own.room())),
                own.blocked / 16.0,
                own.begun / 4.0,
                own.begun_cost / 2.0,
                own.near / 2.0,
                own.open / 2.0,
                own.shared / 4.0,
                own.shared_cost / 2.0,
                float(threat) / 8.0,
                float(worst) / 4.0,
                float(wallets) / float(max(1, count - 1)),
                float(weakest),
                float(2 * prospect.tolls[place]),
                float(tolls),
            ]
            # Large sums level off, so that no game takes the network far from what it has seen.
            row = [4.0 * amount / (4.0 * float(self.scale) + abs(amount)) for amount in sums]
            row.append(2.0 / float(count))
            row.append(self.unsold)
            row.append(houses)
            row.append(4.0 * leads[place] / (8.0 + abs(leads[place])))
            margin = leads[place] - best_lead
            row.append(margin / (1.0 + abs(margin)))
            row.append(prospect.rolls / (prospect.rolls + 16.0))
            row.append(2.0 / (prospect.rolls + 2.0))
            row.append(prospect.next_ruin_ends)
            rows.append(row)
        return rows

    def _leads(self, cash: list[int], powers: list[int]) -> list[float]:
        """How far each one's wealth to come is above the mean, in units of what luck can do."""
        count, rolls = float(len(self.seats)), self.prospect.rolls
        variance = SMALL_LUCK * float(self.scale) * SMALL_LUCK * float(self.scale)
        wealths: list[float] = []
        mean = 0.0
        for place, own in enumerate(self.assets):
            income = float(powers[place] + own.earnings) / float(HORIZON)
            variance += income * income * ROLLS_TO_A_HIT
            # What one earns, the others pay.
            wealth = float(cash[self.seats[place]] + own.counted) + rolls * count * income
            wealths.append(wealth)
            mean += wealth / count
        luck = sqrt(variance * (rolls + 0.2))
        return [(wealth - mean) / luck for wealth in wealths]


def _holds_beside(holdings: list[Holding], survey: Survey, squares: list[int], seat: int) -> bool:
    return any(holdings[survey.group_at[square].number].held_by(seat) for square in squares)


def evaluation_of(appraiser: Appraiser) -> Evaluation:
    game = appraiser.game
    tactics = tactics_for(game)
    survey, seats = appraiser.surveys.full(), game.seats_from(0)
    holdings = [tactics.holding(game, group) for group in survey.groups]
    total = unsold = 0
    for holding in holdings:
        for place, piece in enumerate(holding.pieces):
            total += piece.price
            unsold += piece.price if holding.owners[place] == BANK else 0
    evaluation = Evaluation(
        appraiser, tactics, Prospect(appraiser, seats), holdings, total // 10 + 1
    )
    evaluation.seats = seats
    evaluation.assets = [Assets(survey, holdings, seat) for seat in seats]
    evaluation.cash = [player.cash for player in game.players]
    evaluation.unsold = float(unsold) / float(total + 1)
    return evaluation
