"""One agent against bots, behind Gymnasium's interface."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium import Env
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from kvartal.engine.copying import plain
from kvartal.errors import BadInput
from kvartal.rl.episodes import Episodes, checked_edition
from kvartal.simulation.seating import entrants_of
from kvartal.simulation.terms import seats_allowed
from kvartal.simulation.user_bots import Maker

# The dice decide who starts, so no seat is better than another.
SEAT = 0

Observation = NDArray[np.float32]


class AgainstBots(Env[Observation, Any]):
    def __init__(
        self,
        edition: str | os.PathLike[str],
        opponents: Sequence[str | Maker],
        options: Mapping[str, Any] | None,
        max_rounds: int,
        encoding: int,
        render_mode: str | None,
    ) -> None:
        loaded = checked_edition(edition, encoding, render_mode)
        fewest, most = seats_allowed(loaded, options)
        bots = plain(opponents)
        if not isinstance(bots, list) or not fewest <= len(bots) + 1 <= most:
            span = f"{fewest - 1} to {most - 1}"
            raise BadInput(f"opponents: expected a list of {span} bots, got {opponents!r:.60}")
        self._episodes = Episodes(loaded, [None, *entrants_of(bots)], options, max_rounds)
        self.metadata = {"render_modes": ["ansi"], "render_fps": 1}
        self.render_mode = render_mode
        self.action_names = self._episodes.menu.names
        self.observation_slices = self._episodes.slices
        self.action_space = self._episodes.action_space()
        self.observation_space = self._episodes.observation_space()
        self._is_running = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=plain(seed))
        self._episodes.begin(seed)
        self._is_running = True
        return self._episodes.observation(SEAT), {"action_mask": self._episodes.mask(SEAT)}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Gymnasium's tools know no masks, so a masked action gives the default answer."""
        episodes = self._episodes
        if not self._is_running:
            raise ResetNeeded("No game is running; call reset() first.")
        is_allowed = episodes.allows(action)
        if not is_allowed and not self.action_space.contains(action):
            raise BadInput(
                f"action: expected 0 to {len(self.action_names) - 1}, got {action!r:.40}"
            )
        # On an odd board the game can be over before the agent has been asked anything.
        if episodes.call is not None:
            episodes.take(int(action) if is_allowed else None)
        self._is_running = not episodes.is_over_for(SEAT)
        info = {"action_mask": episodes.mask(SEAT), "was_masked": not is_allowed}
        return episodes.observation(SEAT), episodes.reward(SEAT), not self._is_running, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The name and type that sb3-contrib looks for."""
        return self._episodes.mask(SEAT).view(np.bool_)

    def render(self) -> Any:
        return None if self.render_mode is None else self._episodes.text()
