"""Gives the floor to guests: programs that speak only when asked, and may never stop speaking."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from kvartal.bots.roster import make_bot
from kvartal.bots.table import next_reaction
from kvartal.engine import loop
from kvartal.engine.randomness import seeded
from kvartal.mechanics import trade
from kvartal.mechanics.auction import PASS
from kvartal.mechanics.game import CLAIM
from kvartal.mechanics.turns import Roll
from kvartal.records.running import Running
from kvartal.schema.actions import Action
from kvartal.schema.events import Event
from kvartal.simulation.loop import Outcome

# A seat's moves in one turn that answer nothing. Building up a whole board takes fewer.
MOST_SIDE_MOVES = 200


class Call(NamedTuple):
    """Who is asked next, and about what. `offer` is the id of the offer, if it is about one."""

    seat: int
    about: Literal["question", "offer", "claim"]
    offer: int = 0


class Referee:
    """`names` has a built-in bot's name for each seat, or None for a guest."""

    def __init__(self, play: Running, names: Sequence[str | None], seed: str) -> None:
        self.play = play
        self.game = game = play.game
        # All that has happened, if the game is watched.
        self.events: list[Event] = list(game.events)
        whims = seeded(f"{seed}/bots")
        self._bots = [
            None if name is None else make_bot(name, game, seat, whims)
            for seat, name in enumerate(names)
        ]
        self._guests = [seat for seat, name in enumerate(names) if name is None]
        self._has_claims = game.has_claims()
        self._stopped = False
        self._side_moves = [0] * len(game.players)
        self._may_claim: list[int] = []
        self._has_claimed: set[int] = set()
        self._open_claims()

    def call(self, while_in: int | None = None) -> Call | None:
        """The built-in bots play until a guest is to be asked.

        None when the game is over, or the seat `while_in` is out of it.
        """
        game, bots = self.game, self._bots
        while game.result is None and (while_in is None or not game.players[while_in].bankrupt):
            if game.offers or self._has_claims:
                reaction = next_reaction(game, bots)
                if reaction is not None:
                    self._move(*reaction)
                    continue
                call = self._call_aside()
                if call is not None:
                    return call
            seat = game.stack[-1].seat
            bot = bots[seat]
            if bot is None:
                return Call(seat, "question")
            self._move(seat, bot.answer())
        return None

    def _call_aside(self) -> Call | None:
        game = self.game
        for offer in game.offers:
            if self._is_heard(offer["to"]) and trade.is_open(game, offer["seat"], offer["to"]):
                return Call(offer["to"], "offer", offer["id"])
        # Claims lapse at a throw. Everyone is asked, since asking only some would be a hint.
        if isinstance(game.decision(), Roll):
            for seat in filter(self._is_heard, self._may_claim):
                return Call(seat, "claim")
        return None

    def legal(self, call: Call) -> list[Action]:
        """The default comes first."""
        if call.about == "claim":
            return [PASS, CLAIM]
        legal = loop.legal_actions(self.game, call.seat)
        if call.about == "offer":
            return [action for action in legal if self._answers(call, action)]
        if self.has_run_out(call.seat):
            return legal[:1] + [action for action in legal[1:] if self._answers(call, action)]
        # The rules list a claim at all times, so a guest that always claims would do nothing else.
        if call.seat in self._has_claimed and not self._answers(call, CLAIM):
            return [action for action in legal if action != CLAIM]
        return legal

    def has_run_out(self, seat: int) -> bool:
        return self._side_moves[seat] >= MOST_SIDE_MOVES

    def stalls(self, call: Call, action: Action) -> bool:
        if not self.has_run_out(call.seat) or self._answers(call, action):
            return False
        return action not in self.legal(call)

    def hear(self, call: Call, action: Action) -> None:
        """A guest's move. The rules may refuse it, and then nothing has changed."""
        if call.about == "claim" and action == PASS:
            self._may_claim.remove(call.seat)
            return
        answers, turns = self._answers(call, action), self.game.turns
        self._move(call.seat, action)
        if action == CLAIM:
            self._has_claimed.add(call.seat)
            if call.about == "claim":
                self._may_claim.remove(call.seat)
        if not answers and self.game.turns == turns:
            self._side_moves[call.seat] += 1

    def _move(self, seat: int, action: Action) -> None:
        game = self.game
        turns = game.turns
        self.events += self.play.act(seat, action)
        if self._has_claims and action["type"] == "roll":
            self._open_claims()
        if game.turns != turns:
            self._side_moves = [0] * len(game.players)
            if game.is_past_last_round():
                self._stopped = True
                self.events += self.play.call_time()

    def outcome(self) -> Outcome:
        game = self.game
        assert game.result is not None
        # A game is stopped just as a turn begins, and that turn is never played.
        rounds, turns = game.round - self._stopped, game.turns - self._stopped
        return Outcome(game.first, game.result["winners"], rounds, turns, not self._stopped)

    def _open_claims(self) -> None:
        if self._has_claims:
            self._may_claim = list(self._guests)
            self._has_claimed.clear()

    def _is_heard(self, seat: int) -> bool:
        game = self.game
        return seat in self._guests and game.is_playing(seat) and seat not in game.resigning

    def _answers(self, call: Call, action: Action) -> bool:
        if call.about == "claim":
            return action in (PASS, CLAIM)
        if call.about == "offer":
            return action.get("offer") == call.offer
        return self.game.decision().takes(action["type"])
