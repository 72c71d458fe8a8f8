"""The games behind both environments: who is asked, what they see, and what they may do."""

import os
import random
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from kvartal.editions.reading import Edition, load_edition
from kvartal.encoding.features import Features
from kvartal.encoding.menu import Menu
from kvartal.encoding.sheet import LARGEST_FIGURE
from kvartal.errors import BadInput
from kvartal.mechanics.turns import Roll
from kvartal.schema.actions import Action
from kvartal.simulation.referee import Call
from kvartal.simulation.seating import Entrant, seated
from kvartal.simulation.terms import Terms

ENCODING = 1
# Most of the menu is offers, so an agent that explores would otherwise do little else.
OFFERS_A_TURN = 2


def checked_edition(source: str | os.PathLike[str], encoding: int, render_mode: object) -> Edition:
    if encoding != ENCODING:
        raise BadInput(f"encoding: expected {ENCODING}, got {encoding!r:.40}")
    if render_mode not in (None, "ansi"):
        raise BadInput(f"render_mode: expected 'ansi' or None, got {render_mode!r:.40}")
    return load_edition(source)


class Episodes:
    """One game after another. Agents play the seats that have None in `entrants`."""

    def __init__(
        self,
        edition: Edition,
        entrants: Sequence[Entrant | None],
        options: Mapping[str, Any] | None,
        max_rounds: int,
    ) -> None:
        self._arguments = (edition, entrants, options, max_rounds)
        self._entrants = entrants
        self._only_agent = entrants.index(None) if entrants.count(None) == 1 else None
        self._terms = Terms(edition, len(entrants), options, max_rounds)
        self._seeds = random.Random()
        self._sit_down("")
        self.menu = Menu(self.game)
        self._features = Features(self.game, self._terms.rounds)
        measured = self._features.write(self.game, 0, None, None)
        self.slices, self._size = measured.slices, measured.size

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy plays the game again, which also gives the built-in bots their memories."""
        state = (self._seeds.getstate(), self._seed, self._moves, self._guests)
        return Episodes, self._arguments, state

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        seeds, seed, moves, guests = state
        self._seeds.setstate(seeds)
        self._sit_down(seed)
        self._guests = guests
        for move in moves:
            call = self.referee.call()
            assert call is not None
            self._hear(call, move)
        if seed:
            self._go_on()

    def action_space(self) -> spaces.Space[Any]:
        return spaces.Discrete(len(self.menu.names))

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Box(0, LARGEST_FIGURE, (self._size,), np.float32)

    def begin(self, seed: int | None) -> None:
        if seed is not None:
            self._seeds.seed(str(seed))
        self._sit_down(str(self._seeds.getrandbits(128)))
        for guest in self._guests.values():
            guest.start(self.referee)
        self._go_on()

    def observation(self, seat: int) -> NDArray[np.float32]:
        call = self.call
        figures = np.zeros(self._size, np.float32)
        called = call.about if call is not None and call.seat == seat else None
        self._features.write(self.game, seat, called, figures.data)
        return figures

    def mask(self, seat: int) -> NDArray[np.int8]:
        if self.call is None or self.call.seat != seat:
            return np.zeros(len(self.menu.names), np.int8)
        return np.frombuffer(self._mask.copy(), np.int8)

    def allows(self, number: object) -> bool:
        if isinstance(number, np.ndarray | np.generic) and number.shape == ():
            number = number.item()
        return isinstance(number, int) and 0 <= number < len(self._mask) and self._mask[number] == 1

    def take(self, number: int | None) -> None:
        """An entry that the mask allows, or for None the default answer."""
        call = self.call
        assert call is not None
        action = self._default if number is None else self._entries.get(number)
        if action is None:
            assert number is not None
            action = self.menu.trades.action(self.game, call.seat, number)
        self._hear(call, action)
        self._go_on()

    def reward(self, seat: int) -> float:
        result = self.game.result
        return 1 / len(result["winners"]) if result and seat in result["winners"] else 0.0

    def is_over_for(self, seat: int) -> bool:
        return self.game.result is not None or self.game.players[seat].bankrupt

    def text(self) -> str:
        lines = [f"Round {self.game.round}"]
        for seat, player in enumerate(self.game.players):
            state = "bankrupt" if player.bankrupt else f"square {player.square}, cash {player.cash}"
            lines.append(f"player_{seat}: {state}")
        return "\n".join(lines)

    def _sit_down(self, seed: str) -> None:
        self._seed = seed
        self.referee, self._guests = seated(self._terms, self._entrants, seed)
        self.game = self.referee.game
        self.call: Call | None = None
        # Every move but the built-in bots'.
        self._moves: list[Action] = []
        self._offers_in_turns: list[int] = []
        self._mask = bytearray()

    def _hear(self, call: Call, action: Action) -> None:
        if action["type"] == "offer" and call.seat not in self._guests:
            self._offers_in_turns.append(self.game.turns)
        self.referee.hear(call, action)
        self._moves.append(action)

    def _go_on(self) -> None:
        """To the next call for an agent."""
        referee, game, menu = self.referee, self.game, self.menu
        self._mask = mask = bytearray(len(menu.names))
        while (call := referee.call(self._only_agent)) is not None and call.seat in self._guests:
            self._moves.append(self._guests[call.seat].move(referee, call))
        self.call = call
        if call is None:
            for guest in self._guests.values():
                guest.catch_up(referee)
            return
        legal = referee.legal(call)
        self._default, self._entries = legal[0], menu.listed(game, call.seat, legal)
        if call.about == "question":
            self._entries |= menu.top_bids(game, call.seat)
            if isinstance(game.stack[-1], Roll) and self._may_offer(call.seat):
                menu.trades.mark(game, call.seat, mask)
        for number in self._entries:
            mask[number] = 1

    def _may_offer(self, seat: int) -> bool:
        made = self._offers_in_turns[-OFFERS_A_TURN:].count(self.game.turns)
        return made < OFFERS_A_TURN and not self.referee.has_run_out(seat)
