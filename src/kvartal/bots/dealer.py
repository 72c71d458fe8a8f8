"""Finding trades to propose, and the manners of proposing them."""

from typing import Final, final

from kvartal.bots.worth.appraiser import Appraiser
from kvartal.bots.worth.deals import fair_price
from kvartal.bots.worth.survey import Group
from kvartal.schema.actions import Action

# Rounds before the same pieces are offered again, and then only if holdings have changed.
ROUNDS_BEFORE_REPEAT: Final = 10
# Rounds between any two offers to one person.
ROUNDS_OF_PEACE: Final = 3
# Rounds before a fruitless search is made again, in case someone's cash now allows a deal.
ROUNDS_BETWEEN_SEARCHES: Final = 6
# From this round on, any gain is worth an offer, so that no game locks up.
ROUNDS_OF_PATIENCE: Final = 40


@final
class Proposal:
    """An offer that was made. Another price for the same pieces is the same deal."""

    def __init__(
        self, partner: int, gives: list[int], gets: list[int], round: int, owners: list[int]
    ) -> None:
        self.partner = partner
        self.gives = gives
        self.gets = gets
        self.round = round
        self.owners = owners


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
    """Rests for `rest` rounds after a fruitless search, and is slow to go below `least_gain`."""

    def __init__(self, appraiser: Appraiser, seat: int, least_gain: int, rest: int) -> None:
        self.least_gain = least_gain
        self.rest = rest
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
        self.searched_above = 0
        self.ideas: list[Idea] = []
        self.searched_in_round = -ROUNDS_BETWEEN_SEARCHES

    def note(self, partner: int, gives: list[int], gets: list[int]) -> None:
        game = self.game
        self.proposals.append(Proposal(partner, gives, gets, game.round, self.appraiser.owners()))
        self.offered_in_turn[partner] = game.turns
        self.offered_in_round[partner] = game.round
        self.offered_at = game.handovers

    def propose(self, people: list[int]) -> Action | None:
        """The most promising trade that has a fair price and may be offered now."""
        game = self.game
        rest = ROUNDS_BETWEEN_SEARCHES if self.searched_at == game.handovers else self.rest
        if game.round < self.searched_in_round + rest:
            return None
        least = self.least_gain if game.round < ROUNDS_OF_PATIENCE else 0
        if self.searched_at != game.handovers or least != self.searched_above:
            self.searched_at, self.searched_above = game.handovers, least
            self.ideas = self._ideas(least)
        for idea in self.ideas:
            offer = self._offer(idea) if self._may_approach(idea.partner, people) else None
            if offer is not None:
                return offer
        self.searched_in_round = game.round
        return None

    def _may_approach(self, partner: int, people: list[int]) -> bool:
        game = self.game
        if not people or partner not in people:
            return True
        for person in people:
            if self.offered_in_turn[person] == game.turns:
                return False
        return game.round >= self.offered_in_round[partner] + ROUNDS_OF_PEACE

    def _ideas(self, least: int) -> list[Idea]:
        """The larger holding in a group gathers the smaller."""
        appraiser = self.appraiser
        count = len(self.game.players)
        wishes: list[Idea] = []
        favours: list[Idea] = []
        for group in appraiser.survey.groups:
            if not appraiser.is_split(group, self.seat):
                continue
            own = appraiser.held(group, self.seat)
            for offset in range(1, count):
                partner = (self.seat + offset) % count
                theirs = appraiser.held(group, partner)
                gain = group.merger(own, theirs) if theirs else 0
                if gain > least:
                    idea = Idea(partner, group, None, gain)
                    if own >= theirs:
                        wishes.append(idea)
                    if theirs >= own:
                        favours.append(idea)
        ideas: list[Idea] = []
        for wish in wishes:
            _rank(ideas, wish)
            for favour in favours:
                if favour.partner == wish.partner and favour is not wish:
                    gain = wish.gain + favour.gain
                    _rank(ideas, Idea(wish.partner, wish.wanted, favour.wanted, gain))
        return ideas

    def _offer(self, idea: Idea) -> Action | None:
        appraiser, partner = self.appraiser, idea.partner
        # The partner will want a good part of the gain in cash.
        if idea.given is None and 4 * self.game.players[self.seat].cash < idea.gain:
            return None
        gets = appraiser.pieces(idea.wanted, partner)
        gives = [] if idea.given is None else appraiser.pieces(idea.given, self.seat)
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
                if is_recent or old.owners == self.appraiser.owners():
                    return True
        return False


def _rank(ideas: list[Idea], new: Idea) -> None:
    """Keeps the greatest gain first. A sort with a key takes several times as long."""
    place = 0
    while place < len(ideas) and ideas[place].gain >= new.gain:
        place += 1
    ideas.insert(place, new)
