"""Finding trades to propose."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from kvartal.bots.manners import Manners
from kvartal.bots.refusals import Refusals
from kvartal.bots.worth.appraiser import Appraiser
from kvartal.bots.worth.deals import fair_price
from kvartal.bots.worth.survey import HORIZON, Group
from kvartal.schema.actions import Action

# Rounds before a fruitless search is made again, in case someone's cash now allows a deal.
ROUNDS_BETWEEN_SEARCHES: Final = 6
# From this round on, any gain is worth an offer, so that no game locks up.
ROUNDS_OF_PATIENCE: Final = 40


@final
@mypyc_attr(acyclic=True)
class Idea:
    """Getting the partner's pieces in one group, for cash or for one's own pieces in another."""

    def __init__(self, partner: i64, wanted: Group, given: Group | None, gain: int) -> None:
        self.partner = partner
        self.wanted = wanted
        self.given = given
        self.gain = gain


@final
class Dealer:
    """Rests for `rest` rounds after a fruitless search, and is slow to go below `least_gain`."""

    def __init__(self, appraiser: Appraiser, seat: i64, least_gain: int, rest: i64) -> None:
        self.least_gain = least_gain
        self.rest = rest
        self.appraiser = appraiser
        self.game = appraiser.game
        self.seat = seat
        self.manners = Manners(appraiser, seat)
        # The game's count of handovers at the last search.
        self.searched_at: i64 = -1
        self.searched_above = 0
        self.ideas: list[Idea] = []
        self.searched_in_round: i64 = -ROUNDS_BETWEEN_SEARCHES
        self.refusals = Refusals(self.game, seat)

    def retire(self) -> None:
        """Propose nothing more, for a bot that finds its trades another way."""
        self.searched_in_round = 1 << 40

    def propose(self, people: list[int]) -> Action | None:
        """The most promising trade that has a fair price and may be offered now."""
        game = self.game
        rest = ROUNDS_BETWEEN_SEARCHES if self.searched_at == game.handovers else self.rest
        if game.round < self.searched_in_round + rest:
            return None
        least = self.least_gain if game.round < ROUNDS_OF_PATIENCE else 0
        least = least * int(self.appraiser.survey.rolls) // HORIZON
        if self.searched_at != game.handovers or least != self.searched_above:
            self.searched_at, self.searched_above = game.handovers, least
            self.ideas = self._ideas(least)
        for idea in self.ideas:
            is_welcome = self.manners.may_approach(idea.partner, people)
            offer = self._offer(idea) if is_welcome and not self._is_blocked(idea) else None
            if offer is not None:
                return offer
        self.searched_in_round = game.round
        return None

    def _ideas(self, least: int) -> list[Idea]:
        """The larger holding in a group gathers the smaller."""
        appraiser = self.appraiser
        count: i64 = len(self.game.players)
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

    def _is_blocked(self, idea: Idea) -> bool:
        """It gathers where it can finish, and not where a third seat holds on to a piece."""
        for seat in self.refusals.blockers():
            if seat != idea.partner and self.appraiser.held(idea.wanted, seat):
                return idea.wanted.colour
        return False

    def _offer(self, idea: Idea) -> Action | None:
        appraiser, partner = self.appraiser, idea.partner
        # The partner will want a good part of the gain in cash.
        if idea.given is None and 4 * self.game.players[self.seat].cash < idea.gain:
            return None
        gets = appraiser.pieces(idea.wanted, partner)
        gives = [] if idea.given is None else appraiser.pieces(idea.given, self.seat)
        if self.manners.would_nag(partner, gives, gets):
            return None
        pays = fair_price(appraiser, self.seat, partner, gives, gets)
        return None if pays is None else self.manners.offer(partner, gives, gets, pays)


def _rank(ideas: list[Idea], new: Idea) -> None:
    """Keeps the greatest gain first. A sort with a key takes several times as long."""
    place = 0
    while place < len(ideas) and ideas[place].gain >= new.gain:
        place += 1
    ideas.insert(place, new)
