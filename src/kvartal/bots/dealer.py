"""Finding trades to propose, and the manners of proposing them."""

from typing import Final, final

from kvartal.bots.worth.appraiser import Appraiser
from kvartal.bots.worth.deals import fair_price
from kvartal.bots.worth.survey import Group
from kvartal.engine.position import BANK
from kvartal.schema.actions import Action

# Rounds before the same pieces are offered again, and then only if holdings have changed.
ROUNDS_BEFORE_REPEAT: Final = 10
# Rounds between any two offers to one person.
ROUNDS_OF_PEACE: Final = 3
# Rounds before a fruitless search is made again, in case someone's cash now allows a deal.
ROUNDS_BETWEEN_SEARCHES: Final = 4


@final
class Proposal:
    """An offer that was made. Another price for the same pieces is the same deal."""

    def __init__(
        self, partner: int, gives: list[int], gets: list[int], round: int, counts: list[list[int]]
    ) -> None:
        self.partner = partner
        self.gives = gives
        self.gets = gets
        self.round = round
        self.counts = counts


@final
class Idea:
    """Getting the partner's pieces in one group, for cash or for one's own pieces in another."""

    def __init__(self, partner: int, wanted: Group, given: Group | None, gain: int) -> None:
        self.partner = partner
        self.wanted = wanted
        self.given = given
        self.gain = gain


@final
class Dealer:
    def __init__(self, appraiser: Appraiser, seat: int) -> None:
        self.appraiser = appraiser
        self.game = appraiser.game
        self.seat = seat
        self.proposals: list[Proposal] = []
        # The game's count of turns at the last offer to each seat, and the round that it was in.
        self.offered_in_turn = [-1] * len(self.game.players)
        self.offered_in_round = [-ROUNDS_OF_PEACE] * len(self.game.players)
        # Its count of handovers at the last offer, and at the last search.
        self.offered_at = -1
        self.searched_at = -1
        self.next_search = 0

    def note(self, partner: int, gives: list[int], gets: list[int]) -> None:
        game = self.game
        self.appraiser.catch_up()
        counts = [list(row) for row in self.appraiser.counts]
        self.proposals.append(Proposal(partner, sorted(gives), sorted(gets), game.round, counts))
        self.offered_in_turn[partner] = game.turns
        self.offered_in_round[partner] = game.round
        self.offered_at = game.handovers

    def propose(self, people: list[int]) -> Action | None:
        """The most promising trade that has a fair price and may be offered now."""
        game = self.game
        if self.searched_at == game.handovers and game.round < self.next_search:
            return None
        self.appraiser.catch_up()
        ideas: list[Idea] = []
        for partner in range(len(game.players)):
            if partner != self.seat and self._may_approach(partner, people):
                self._add_ideas(ideas, partner)
        while ideas:
            offer = self._offer(_take_best(ideas))
            if offer is not None:
                return offer
        self.searched_at = game.handovers
        self.next_search = game.round + ROUNDS_BETWEEN_SEARCHES
        return None

    def _may_approach(self, partner: int, people: list[int]) -> bool:
        game = self.game
        if game.players[partner].bankrupt:
            return False
        if partner not in people:
            return True
        for person in people:
            if self.offered_in_turn[person] == game.turns:
                return False
        return game.round >= self.offered_in_round[partner] + ROUNDS_OF_PEACE

    def _add_ideas(self, ideas: list[Idea], partner: int) -> None:
        groups = self.appraiser.survey.groups
        for wanted in groups:
            gain = self._merger(wanted, self.seat, partner)
            if gain > 0:
                ideas.append(Idea(partner, wanted, None, gain))
                for given in groups:
                    partners_gain = self._merger(given, partner, self.seat)
                    if partners_gain > 0 and given is not wanted:
                        ideas.append(Idea(partner, wanted, given, gain + partners_gain))

    def _merger(self, group: Group, receiver: int, giver: int) -> int:
        """The larger holding gathers the smaller, once the bank is all but sold out."""
        counts = self.appraiser.counts
        added = counts[giver][group.number]
        if added == 0:
            return 0
        held = counts[receiver][group.number]
        if held < added or 3 * counts[BANK][group.number] >= group.size:
            return 0
        return group.merger(held, added)

    def _offer(self, idea: Idea) -> Action | None:
        appraiser, partner = self.appraiser, idea.partner
        gets = appraiser.held_in(idea.wanted, partner)
        gives = [] if idea.given is None else appraiser.held_in(idea.given, self.seat)
        if self._would_nag(partner, gives, gets):
            return None
        pays = fair_price(appraiser, self.seat, partner, gives, gets)
        if pays is None:
            return None
        self.note(partner, gives, gets)
        return {
            "type": "offer",
            "to": partner,
            "give": {"cash": max(pays, 0), "squares": gives},
            "get": {"cash": max(-pays, 0), "squares": gets},
        }

    def _would_nag(self, partner: int, gives: list[int], gets: list[int]) -> bool:
        for old in self.proposals:
            if old.partner == partner and old.gets == gets and old.gives == gives:
                is_recent = self.game.round < old.round + ROUNDS_BEFORE_REPEAT
                if is_recent or old.counts == self.appraiser.counts:
                    return True
        return False


def _take_best(ideas: list[Idea]) -> Idea:
    best = 0
    for place in range(1, len(ideas)):
        if ideas[place].gain > ideas[best].gain:
            best = place
    return ideas.pop(best)
