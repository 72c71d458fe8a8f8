"""A game behind PettingZoo's AEC interface."""

import os
from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from kvartal.errors import IllegalAction
from kvartal.rl.episodes import ENCODING, Episodes, checked_edition
from kvartal.simulation.terms import seats_allowed, whole


class Environment(AECEnv):  # type: ignore[misc]
    def __init__(
        self,
        edition: str | os.PathLike[str],
        players: int,
        options: Mapping[str, Any] | None,
        max_rounds: int,
        encoding: int,
        render_mode: str | None,
    ) -> None:
        super().__init__()
        loaded = checked_edition(edition, encoding, render_mode)
        players = whole("players", players, *seats_allowed(loaded, options))
        self._episodes = episodes = Episodes(loaded, [None] * players, options, max_rounds)
        self.metadata = {
            "name": f"kvartal_v{ENCODING}",
            "render_modes": ["ansi"],
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.action_names = episodes.menu.names
        self.observation_slices = episodes.slices
        self.action_spaces = {agent: episodes.action_space() for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=episodes.observation_space(),
                action_mask=spaces.Box(0, 1, (len(self.action_names),), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        self._episodes.begin(seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._playing = len(self.agents)
        self._go_on()

    def observe(self, agent: str) -> dict[str, Any]:
        seat, episodes = self._seats[agent], self._episodes
        return {"observation": episodes.observation(seat), "action_mask": episodes.mask(seat)}

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        if not self._episodes.allows(action):
            raise IllegalAction("not_a_choice", f"The mask of {agent} rules out {action!r:.40}.")
        self._episodes.take(int(action))
        self._cumulative_rewards[agent] = 0.0
        self._go_on()

    def render(self) -> str | None:
        return None if self.render_mode is None else self._episodes.text()

    def close(self) -> None:
        """There is nothing to let go of, but PettingZoo wants this beside `render`."""

    def _go_on(self) -> None:
        episodes = self._episodes
        if episodes.call is not None:
            self.agent_selection: str = self.possible_agents[episodes.call.seat]
        playing = 0 if episodes.call is None else episodes.game.players_left()
        if playing != self._playing:
            self._playing = playing
            for agent in self.agents:
                self.rewards[agent] = episodes.reward(self._seats[agent])
                self.terminations[agent] = episodes.is_over_for(self._seats[agent])
            self._accumulate_rewards()
            self._deads_step_first()
