"""What the expert learns in a game about the prices that each rival pays and accepts."""

from typing import Any, Final, final

from mypy_extensions import i64

from kvartal.bots.reference_trades import list_price
from kvartal.bots.tactics import Tactics, tactics_for
from kvartal.bots.worth.appraiser import Appraiser
from kvartal.bots.worth.deals import Deal, fair_share
from kvartal.mechanics.game import BoardGame

# The kinds of deal, from the one that a rival is likeliest to take.
COMPLETES_THEIRS: Final = 0
COMPLETES_NOTHING: Final = 1
COMPLETES_OURS: Final = 2
# A rate is what a rival gets for what it gives, at list prices and in per cent.
RATES: Final = [10, 60, 100, 200]
EVEN: Final = 2
NO_RATE: Final = -1


def cash_kept(game: BoardGame) -> int:
    """Nobody is likely to pay out their last cash."""
    return game.board.starting_cash // 7


@final
class Rival:
    def __init__(self) -> None:
        # For each kind of deal and each rate: how often such a deal was taken, and refused.
        self.taken = [[0] * len(RATES) for _ in range(3)]
        self.refused = [[0] * len(RATES) for _ in range(3)]
        # The fair offers that it has refused. Taking one makes up for all but the first.
        self.snubs: i64 = 0

    def rate_to_try(self, kind: i64) -> int:
        """List prices first. A rival who takes them is tried at less, and any other at more."""
        first = 0 if self.taken[kind][EVEN] else EVEN
        for place in range(first, len(RATES)):
            if self.refused[kind][place] <= self.taken[kind][place]:
                return RATES[place]
        return NO_RATE

    def is_known_to_take(self, kind: i64, rate: int) -> bool:
        return self.taken[kind][RATES.index(rate)] > 0

    def note(self, kind: i64, rate: int, was_taken: bool) -> None:
        """Whoever takes a deal would take a better one, and the other way round."""
        for other_kind in range(3):
            for place, other_rate in enumerate(RATES):
                # Prices are rounded, so a rate is never quite met.
                if was_taken and other_kind <= kind and other_rate + 2 >= rate:
                    self.taken[other_kind][place] += 1
                elif not was_taken and other_kind >= kind and other_rate <= rate + 2:
                    self.refused[other_kind][place] += 1


@final
class Rivals:
    """It learns from every offer at the table, whoever made it."""

    def __init__(self, appraiser: Appraiser) -> None:
        self.appraiser = appraiser
        self.game = appraiser.game
        self.tactics: Tactics[Any] = tactics_for(appraiser.game)
        self.seats = [Rival() for _ in appraiser.game.players]
        self._heard: i64 = -1

    def catch_up(self) -> None:
        for dealing in self.game.dealings_after(self._heard):
            self._heard, offer = dealing.number, dealing.offer
            self._learn(Deal(self.appraiser, offer["seat"], offer), True)
            deal, rival = Deal(self.appraiser, offer["to"], offer), self.seats[offer["to"]]
            if dealing.outcome == "accepted":
                self._learn(deal, True)
                rival.snubs = min(rival.snubs, 1)
            elif dealing.outcome in ("declined", "countered"):
                self._learn(deal, False)
                # An offer that was read from a record bears today's count, however old it is.
                is_as_it_was = dealing.handovers == self.game.handovers and deal.pieces_are_held()
                if is_as_it_was and deal.is_fair(fair_share(self.appraiser)):
                    rival.snubs += 1

    def rates(self) -> list[int]:
        """All that is to be tried next, which shows when something has been learned."""
        return [rival.rate_to_try(kind) for rival in self.seats for kind in range(3)]

    def kind_of(self, rival: int, partner: int, gives: list[int], gets: list[int]) -> i64:
        """For a deal in which the rival `gives` and `gets` these, made or not."""
        if gets:
            for lot in self.tactics.lots(self.game):
                if lot.is_whole_with(rival, gives, gets):
                    return COMPLETES_THEIRS
        appraiser = self.appraiser
        for square in gives:
            group = appraiser.survey.group_at[square]
            if appraiser.held(group, partner) == group.size:
                return COMPLETES_OURS
        return COMPLETES_OURS if appraiser.completes(partner, gets, gives) else COMPLETES_NOTHING

    def _learn(self, deal: Deal, was_taken: bool) -> None:
        game, pays = self.game, deal.pays
        if not was_taken and pays > 0 and game.players[deal.seat].cash - pays < cash_kept(game):
            return
        given = list_price(game, deal.gives) + max(pays, 0)
        got = list_price(game, deal.gets) + max(-pays, 0)
        if given:
            kind = self.kind_of(deal.seat, deal.partner, deal.gives, deal.gets)
            self.seats[deal.seat].note(kind, 100 * got // given, was_taken)
