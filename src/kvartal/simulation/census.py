"""One game between `normal` bots, with a count of what happened. Wheels compile this module."""

from typing import Final, final

from kvartal.bots.base import BuiltInBot
from kvartal.bots.roster import make_bot
from kvartal.bots.table import next_move
from kvartal.engine import loop
from kvartal.engine.randomness import seeded
from kvartal.engine.steps import NOBODY
from kvartal.mechanics.endings import call_time
from kvartal.mechanics.game import BoardGame
from kvartal.mechanics.turns import begin
from kvartal.schema.events import Event, Paid

NO_SERIES: Final = -1
# The work of making a game and its bots.
SETTING_UP: Final = 60

OUTLAYS: Final = frozenset(("purchase", "auction", "house", "hotel"))
RENTS: Final = frozenset(
    (
        "rent",
        "set_rent",
        "house_rent",
        "hotel_rent",
        "station_rent",
        "utility_rent",
        "share_fee",
        "company_fee",
        "series_fee",
        "restaurant_fee",
    )
)


@final
class Census:
    """`series_at` has each square's place in `series`, a list of ids, or `NO_SERIES`."""

    def __init__(self, series: list[str], series_at: list[int]) -> None:
        self.series = series
        self.series_at = series_at
        self.finished = True
        self.rounds = 0
        self.turns = 0
        # Places in the turn order, where 0 is the player who began.
        self.winners: list[int] = []
        self.rolls = 0
        self.auctions = 0
        self.trades = 0
        # Actions and events: a measure of the time taken that is the same on every machine.
        self.work = SETTING_UP
        self.visits = [0] * len(series_at)
        self.draws: dict[str, int] = {}
        self.spent = [0] * len(series)
        self.earned = [0] * len(series)
        # Who first held each whole series while nobody was bankrupt, by turn order.
        self.holders = [NOBODY] * len(series)
        self._visited = NO_SERIES

    def note(self, game: BoardGame, event: Event) -> None:
        if event["type"] == "moved":
            self.visits[event["square"]] += 1
            self._visited = self.series_at[event["square"]]
        elif event["type"] == "rolled":
            if event["purpose"] == "move" or event["purpose"] == "jail":
                self.rolls += 1
        elif event["type"] == "paid":
            self._note_payment(event)
        elif event["type"] == "card_drawn":
            self.draws[event["card"]] = self.draws.get(event["card"], 0) + 1
        elif event["type"] == "handed_over":
            self._note_handover(game, self.series_at[event["square"]], event["receiver"])
        elif event["type"] == "jailed":
            self.visits[event["square"]] += 1
            self._visited = NO_SERIES
        elif event["type"] == "auction_started":
            self.auctions += 1
        elif event["type"] == "offer_closed" and event["outcome"] == "accepted":
            self.trades += 1

    def _note_payment(self, paid: Paid) -> None:
        square, reason = paid["square"], paid["reason"]
        if reason == "bankruptcy":
            # What a bankrupt hands over names no square, but is the rent of the last one visited.
            if paid["payee"] is not None and self._visited != NO_SERIES:
                self.earned[self._visited] += paid["amount"]
        elif square is None:
            return
        elif reason in RENTS:
            self.earned[self.series_at[square]] += paid["amount"]
        elif reason in OUTLAYS and paid["payee"] is None:
            self.spent[self.series_at[square]] += paid["amount"]

    def _note_handover(self, game: BoardGame, series: int, receiver: int | None) -> None:
        if receiver is None or self.holders[series] != NOBODY:
            return
        if _all_are_in(game) and self.series[series] in game.sets_held(receiver):
            self.holders[series] = _place(game, receiver)


def _all_are_in(game: BoardGame) -> bool:
    return not any(player.bankrupt for player in game.players)


def _place(game: BoardGame, seat: int) -> int:
    return (seat - game.first) % len(game.players)


def play(game: BoardGame, census: Census, seed: str, most_rounds: int, most_work: int) -> None:
    """Play a blank game. At either limit it is stopped, and the richest wins."""
    chance = game.board.new_chance(seeded(seed))
    whims = seeded(f"{seed}/bots")
    bots: list[BuiltInBot | None] = [
        make_bot("normal", game, seat, whims) for seat in range(len(game.players))
    ]
    begin(game, chance)
    while game.result is None:
        if census.finished and (game.round > most_rounds or census.work > most_work):
            census.finished = False
            call_time(game)
            loop.advance(game, chance)
            continue
        move = next_move(game, bots)
        assert move is not None
        # Passing the turn tells nothing that is counted here, and its event is the dearest.
        game.watched = move[1]["type"] != "end_turn"
        loop.apply(game, chance, move[0], move[1])
        census.work += 1 + len(game.events)
        for event in game.events:
            census.note(game, event)
        game.events.clear()
    census.rounds = min(game.round, most_rounds)
    census.turns = game.turns
    census.winners = [_place(game, seat) for seat in game.result["winners"]]
