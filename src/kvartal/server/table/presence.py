"""Who is at a table just now."""

from dataclasses import dataclass

HOST_AWAY_SECONDS = 300.0


@dataclass(frozen=True)
class Presence:
    seats: frozenset[int]
    host_is_away: bool
