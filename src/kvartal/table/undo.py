"""Going back, at a cost that follows how far, and not how long the game is."""

from pydantic_core import from_json

from kvartal.errors import Refused
from kvartal.records.changes import position_after
from kvartal.records.undo import go_back, standing
from kvartal.table import moves, timing
from kvartal.table.history import reading
from kvartal.table.roles import BySeat, Once, Version
from kvartal.table.table import Table


class TakeBack(BySeat, Once):
    """Undo one's own building, sale or mortgage, while nothing has followed it."""

    version: Version

    def run(self, table: Table, seat: int) -> None:
        moves.require_playing(table, seat)
        take_backs = table.state.take_backs
        if self.version != table.version:
            raise Refused("stale")
        if take_backs is None or take_backs.seat != seat:
            raise Refused("nothing_to_undo")
        go_to(table, seat, take_backs.versions[-1], reshuffle=False)
        take_backs.versions.pop()
        table.state.take_backs = take_backs if take_backs.versions else None


def target(table: Table, seat: int, wanted: int | None) -> int:
    """The version to go back to: the one that is wanted, or the last before the seat's move."""
    has_passed_move = False
    for place, (version, entry) in enumerate(standing(table.history.backwards())):
        if has_passed_move or (place and version == wanted):
            return version
        if wanted is None:
            has_passed_move = entry["seat"] == seat and entry["action"] != {"type": "end_turn"}
        elif not 0 <= wanted < version:
            break
    raise Refused("nothing_to_undo")


def go_to(table: Table, seat: int, version: int, reshuffle: bool) -> None:
    """An imported record's earlier positions are first checked here."""
    game, times = table.play.game, table.state.times
    time_was_up = game.ending == "time" and game.minutes is not None and times.game_ends is None
    with reading():
        start = from_json(table.header or "")["start"]
        position = position_after(*table.history.way_to(version, start))
        play, entry = go_back(table.play, position, seat, version, reshuffle)
        table.require_sound(play)
    table.started = play
    table.add(entry)
    if play.game.ending is None:
        table.state.is_closing = False
        if time_was_up:
            table.state.times.game_ends = table.game_time
    timing.after(table, entry)
