"""The games as environments. PettingZoo and Gymnasium are imported only when one is made."""

import os
from collections.abc import Callable, Mapping, Sequence
from importlib.util import find_spec
from typing import Any

__all__ = ["env", "gym_env"]


def env(
    edition: str | os.PathLike[str],
    players: int = 4,
    *,
    options: Mapping[str, Any] | None = None,
    max_rounds: int = 300,
    encoding: int = 1,
    render_mode: str | None = None,
) -> Any:
    """An AEC environment. `encoding` is the version of its observations and actions."""
    if find_spec("pettingzoo") is None:
        raise ImportError("kvartal.rl.env needs PettingZoo; install kvartal[rl]")
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

    from kvartal.rl.environment import Environment

    return OrderEnforcingWrapper(
        Environment(edition, players, options, max_rounds, encoding, render_mode)
    )


def gym_env(
    edition: str | os.PathLike[str],
    opponents: Sequence[str | Callable[[], Any]] = ("normal",) * 3,
    *,
    options: Mapping[str, Any] | None = None,
    max_rounds: int = 300,
    encoding: int = 1,
    render_mode: str | None = None,
) -> Any:
    """A Gymnasium environment with one agent against these bots, and `action_masks()`."""
    if find_spec("gymnasium") is None:
        raise ImportError("kvartal.rl.gym_env needs Gymnasium; install kvartal[rl]")
    from kvartal.rl.against_bots import AgainstBots

    return AgainstBots(edition, opponents, options, max_rounds, encoding, render_mode)
