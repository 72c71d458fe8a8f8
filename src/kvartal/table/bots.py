"""The bots at a table. They are made anew with the game, which is told of its earlier offers."""

from kvartal.bots.base import BuiltInBot
from kvartal.bots.roster import can_play, make_bot
from kvartal.engine.randomness import Randomness
from kvartal.mechanics.game import BoardGame
from kvartal.schema.events import OfferOutcome
from kvartal.schema.money import Offer
from kvartal.table.history import History
from kvartal.table.state import Seat

# How many entries back offers are remembered when a game is read anew.
MEMORY = 400


class Bots:
    def __init__(self) -> None:
        self._game: BoardGame | None = None
        self._made: dict[tuple[int, str], BuiltInBot] = {}
        self._closed: list[tuple[int, Offer, OfferOutcome]] = []
        self._read_until = -1

    def for_seats(
        self, seats: list[Seat], game: BoardGame, history: History
    ) -> list[BuiltInBot | None]:
        """The bot that answers for each seat, or `None` for a person."""
        wanted = [(number, seat.played_by or "") for number, seat in enumerate(seats)]
        for number, name in wanted:
            if name:
                self.recall_dealings(game, history)
            if name and (number, name) not in self._made:
                # A stand-in is `normal`, which not every rule set has.
                able = name if can_play(name, game.rules) else "random"
                self._made[number, name] = make_bot(able, game, number, Randomness())
        return [self._made.get(seat) for seat in wanted]

    def recall_dealings(self, game: BoardGame, history: History) -> None:
        """Reads only what is new, since each move by another process brings a new game."""
        if game is self._game:
            return
        oldest = max(0, history.version - MEMORY)
        first = max(oldest, min(self._read_until, history.version) + 1)
        new = [
            (version, event["offer"], event["outcome"])
            for version, event in history.events_since(first, "offer_closed")
        ]
        self._closed = [one for one in self._closed if oldest <= one[0] < first] + new
        self._game, self._made, self._read_until = game, {}, history.version
        game.dealings = []
        for _, offer, outcome in self._closed:
            game.note_dealing(offer, outcome)
