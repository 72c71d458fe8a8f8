"""When an offer may be made, so that no bot nags."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from kvartal.bots.worth.appraiser import Appraiser
from kvartal.schema.actions import Action
from kvartal.schema.money import Offer

# Rounds before the same pieces are offered again, and then only if holdings have changed.
ROUNDS_BEFORE_REPEAT: Final = 10
# Rounds between any two offers to one person.
ROUNDS_OF_PEACE: Final = 3


@final
@mypyc_attr(acyclic=True)
class Proposal:
    """An offer that was made. Another price for the same pieces is the same deal."""

    def __init__(
        self,
        partner: i64,
        gives: list[int],
        gets: list[int],
        pays: int,
        round: i64,
        owners: list[int],
    ) -> None:
        self.pays = pays
        self.partner = partner
        self.gives = gives
        self.gets = gets
        self.round = round
        self.owners = owners


@final
class Manners:
    def __init__(self, appraiser: Appraiser, seat: i64) -> None:
        self.appraiser = appraiser
        self.game = appraiser.game
        self.seat = seat
        self.proposals: list[Proposal] = []
        # The game's count of turns at the last offer to each seat, and the round that it was in.
        self.offered_in_turn = [-1] * len(self.game.players)
        self.offered_in_round = [-ROUNDS_OF_PEACE] * len(self.game.players)
        # Its count of handovers at the last offer.
        self.offered_at: i64 = -1
        # The offers that it has made in the turn of that count.
        self.made: i64 = 0
        self.made_in_turn: i64 = -1
        if self.game.dealings or self.game.offers:
            self._recall()

    def _recall(self) -> None:
        """A bot that sits down in the middle of a game repeats nothing that its seat has said."""
        game, owners = self.game, self.appraiser.owners()
        for dealing in game.dealings:
            if dealing.offer["seat"] == self.seat:
                then = owners if dealing.handovers == game.handovers else []
                self._note(proposal_of(dealing.offer, dealing.round, then), dealing.turns)
        for offer in game.offers:
            if offer["seat"] == self.seat:
                self._note(proposal_of(offer, game.round, owners), game.turns)

    def _note(self, proposal: Proposal, turns: i64) -> None:
        self.proposals.append(proposal)
        self.offered_in_turn[proposal.partner] = turns
        self.offered_in_round[proposal.partner] = proposal.round
        self.made = self.made + 1 if self.made_in_turn == turns else 1
        self.made_in_turn = turns

    def offer(self, partner: i64, gives: list[int], gets: list[int], pays: int) -> Action:
        game = self.game
        owners = self.appraiser.owners()
        self._note(Proposal(partner, gives, gets, pays, game.round, owners), game.turns)
        self.offered_at = game.handovers
        return offer_action(partner, gives, gets, pays)

    def made_this_turn(self) -> i64:
        return self.made if self.made_in_turn == self.game.turns else 0

    def may_approach(self, partner: i64, people: list[int]) -> bool:
        game = self.game
        if not people or partner not in people:
            return True
        for person in people:
            if self.offered_in_turn[person] == game.turns:
                return False
        return game.round >= self.offered_in_round[partner] + ROUNDS_OF_PEACE

    def would_nag(
        self, partner: i64, gives: list[int], gets: list[int], above: int | None = None
    ) -> bool:
        """With `above`, only an earlier offer that paid more than that counts."""
        for old in self.proposals:
            if old.partner == partner and old.gets == gets and old.gives == gives:
                if above is not None and old.pays <= above:
                    continue
                is_recent = self.game.round < old.round + ROUNDS_BEFORE_REPEAT
                if is_recent or old.owners == self.appraiser.owners():
                    return True
        return False

    def has_run_out(self, offer: Offer) -> bool:
        """An offer lasts until the bot's next turn."""
        game = self.game
        return game.turn == self.seat and game.turns != self.offered_in_turn[offer["to"]]


def proposal_of(offer: Offer, round: i64, owners: list[int]) -> Proposal:
    give, get = offer["give"], offer["get"]
    pays = give["cash"] - get["cash"]
    return Proposal(offer["to"], give["squares"], get["squares"], pays, round, owners)


def offer_action(partner: i64, gives: list[int], gets: list[int], pays: int) -> Action:
    """Below zero, `pays` is what the partner pays."""
    return {
        "type": "offer",
        "to": partner,
        "give": {"cash": max(pays, 0), "squares": gives},
        "get": {"cash": max(-pays, 0), "squares": gets},
    }
