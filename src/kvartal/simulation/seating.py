"""Who sits where in one game: built-in bots, users' bots, and an agent that learns."""

from collections.abc import Sequence
from typing import NamedTuple

from kvartal.simulation.referee import Referee
from kvartal.simulation.terms import Terms
from kvartal.simulation.user_bots import Guest, Maker, maker_of, name_of


class Entrant(NamedTuple):
    """`make` is None for a built-in bot."""

    name: str
    make: Maker | None


def entrants_of(bots: Sequence[str | Maker]) -> list[Entrant]:
    return [Entrant(name_of(bot), maker_of(bot)) for bot in bots]


def seated(
    terms: Terms, entrants: Sequence[Entrant | None], seed: str, is_recorded: bool = False
) -> tuple[Referee, dict[int, Guest]]:
    """A game that has begun, and the users' bots in it. The caller plays the seats with None."""
    guests = {
        seat: Guest(entrant.name, entrant.make, seat, seed)
        for seat, entrant in enumerate(entrants)
        if entrant is not None and entrant.make is not None
    }
    play = terms.begin(seed, any(guest.observes for guest in guests.values()), is_recorded)
    names = [None if one is None or one.make is not None else one.name for one in entrants]
    return Referee(play, names, seed), guests
