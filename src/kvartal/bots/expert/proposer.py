"""The offers that the expert makes at the end of its turn."""

from typing import Final, final

from mypy_extensions import i64

from kvartal.bots.expert.bargains import Bargain, spare_deeds
from kvartal.bots.expert.evaluation import evaluation_of
from kvartal.bots.expert.haggling import Haggle
from kvartal.bots.expert.reckoned import reckoned_bargains
from kvartal.bots.expert.rivals import Rivals
from kvartal.bots.manners import Manners, offer_action
from kvartal.engine import loop
from kvartal.schema.actions import Action

# By how much of itself a trade must raise its chance of winning.
GAIN_TO_PROPOSE: Final = 0.03
# Rounds between searches while holdings stay the same. Each fruitless one adds a round.
REST: Final = 2
OFFERS_A_TURN: Final = 12
# A rival who has refused so many fair offers in a row is asked no more at any reckoned price.
MOST_SNUBS: Final = 4


@final
class Proposer:
    def __init__(self, manners: Manners) -> None:
        self.manners = manners
        self.appraiser = manners.appraiser
        self.game = manners.game
        self.seat = manners.seat
        self.rivals = Rivals(manners.appraiser)
        # What the last search found, the best last; and the game's counts and the rates then.
        self.bargains: list[Bargain] = []
        self.searched_at: i64 = -1
        self.searched_in_turn: i64 = -1
        self.own_handovers: i64 = -1
        self.rates: list[int] = []
        self.rest: i64 = REST
        self.searched_in_round: i64 = -REST

    def propose(self, people: list[int]) -> Action | None:
        game, manners = self.game, self.manners
        if manners.made_this_turn() >= OFFERS_A_TURN:
            return None
        self.rivals.catch_up()
        has_changed = self.searched_at != game.handovers
        if self.searched_in_turn == game.turns:
            if has_changed or (manners.made_this_turn() and self.rates != self.rivals.rates()):
                self._search(people)
        elif game.round >= self.searched_in_round + self.rest or (has_changed and self._has_news()):
            self.rest = REST if has_changed else self.rest + 1
            self._search(people)
        else:
            return None
        while self.bargains:
            action = self._pursue(self.bargains[-1], people)
            if action is None or action["type"] == "offer":
                self.bargains.pop()
            if action is not None:
                return action
        return None

    def _has_news(self) -> bool:
        """Others' dealings can wait for the shortest rest, and its own cannot."""
        game = self.game
        has_rested = game.round >= self.searched_in_round + REST
        return has_rested or game.players[self.seat].handovers != self.own_handovers

    def _pursue(self, bargain: Bargain, people: list[int]) -> Action | None:
        """The offer, or a mortgage that must come first."""
        game, gives, gets = self.game, bargain.gives, bargain.gets
        if self._would_nag(bargain, people):
            return None
        if not self.manners.may_approach(bargain.partner, people):
            return None
        pawns = [one for one in gives if one not in game.mortgaged(gives)] if bargain.pawned else []
        is_short = bargain.pays + game.transfer_fees(gets, []) > game.players[self.seat].cash
        if is_short and not pawns:
            pawns = spare_deeds(evaluation_of(self.appraiser), self.seat, gives + gets)
        if pawns:
            return {"type": "mortgage", "square": pawns[0]}
        offer = offer_action(bargain.partner, gives, gets, bargain.pays)
        if loop.refusal(game, self.seat, offer) is not None:
            return None
        return self.manners.offer(bargain.partner, gives, gets, bargain.pays)

    def _would_nag(self, bargain: Bargain, people: list[int]) -> bool:
        """A bot may be asked again at a clearly better price."""
        above: int | None = None
        if bargain.partner not in people:
            above = bargain.pays - self.appraiser.survey.dearest // 10
        return self.manners.would_nag(bargain.partner, bargain.gives, bargain.gets, above)

    def _search(self, people: list[int]) -> None:
        """People are offered only what is fair to them, and nothing is mortgaged in hope."""
        game, seat = self.game, self.seat
        self.searched_at, self.searched_in_turn = game.handovers, game.turns
        self.own_handovers = game.players[seat].handovers
        self.searched_in_round, self.rates = game.round, self.rivals.rates()
        evaluation = evaluation_of(self.appraiser)
        least = evaluation.chance_now(seat) * (1.0 + GAIN_TO_PROPOSE)
        self.bargains = []
        for partner in game.others(seat):
            rival, is_bot = self.rivals.seats[partner], partner not in people
            found = Haggle(evaluation, seat, partner, rival).bargains() if is_bot else []
            if rival.snubs < MOST_SNUBS:
                snubs = rival.snubs if is_bot else max(rival.snubs, 1)
                found += reckoned_bargains(evaluation, seat, partner, snubs, is_bot)
            for bargain in found:
                if (
                    (bargain.chance == 0.0 or bargain.chance > least)
                    and not self._would_nag(bargain, people)
                    and bargain.is_sane(evaluation, seat)
                    and (bargain.chance or bargain.weigh(evaluation, seat)) > least
                ):
                    self.bargains.append(bargain)
        self.bargains.sort(key=lambda bargain: bargain.chance)
