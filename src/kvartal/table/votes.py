"""What the people at a table decide together: an undo, and what an absent host would."""

from kvartal.errors import IllegalAction, Refused
from kvartal.table import chat, hosting, lobby, moves, timing, undo
from kvartal.table.roles import BySeat, Once
from kvartal.table.state import Vote, VoteKind
from kvartal.table.table import Table

VOTE_SECONDS = 60.0


class Propose(BySeat, Once):
    """An undo is `about` a version, or else goes to before the seat's own last move."""

    kind: VoteKind
    about: int | None = None

    def run(self, table: Table, seat: int) -> None:
        if self.kind == "undo":
            moves.require_playing(table, seat)
            about: int | None = undo.target(table, seat, self.about)
            voters = _undo_voters(table, seat)
        else:
            self._require_absence(table, seat)
            about, voters = self.about, sorted(table.listeners.seats)
        table.require_running()
        if table.running_vote() is not None:
            raise Refused("vote_running")
        id, ends = table.row.revision, table.now + VOTE_SECONDS
        vote = Vote(id=id, kind=self.kind, about=about, by=seat, waiting_for=[], ends=ends)
        vote.waiting_for = [voter for voter in voters if voter != seat]
        table.state.vote = vote if vote.waiting_for else None
        timing.stop_or_start_clocks(table)
        if not vote.waiting_for:
            _carry_out(table, vote)

    def _require_absence(self, table: Table, seat: int) -> None:
        if table.state.bank:
            raise Refused("wrong_kind")
        if not table.listeners.host_is_away(table.now):
            raise Refused("host_present")
        if self.kind != "end":
            if self.about is None:
                raise IllegalAction("no_such_seat")
            lobby.person_at(table, self.about)
            if self.about in table.listeners.seats or self.about == seat:
                raise Refused("player_present")


class CastVote(BySeat, Once):
    vote: int
    agrees: bool

    def run(self, table: Table, seat: int) -> None:
        vote = table.running_vote()
        if vote is None or vote.id != self.vote or seat not in (*vote.waiting_for, vote.by):
            raise Refused("no_such_vote")
        vote.waiting_for = [voter for voter in vote.waiting_for if voter != seat]
        if not self.agrees:
            close(table, vote, "withdrawn" if seat == vote.by else "said_no", seat)
        elif not vote.waiting_for:
            close(table, vote, "agreed")
            _carry_out(table, vote)


def _undo_voters(table: Table, proposer: int) -> list[int]:
    """Someone who has left, and is out or has a bot standing in, is no longer at the table."""
    seats, game = table.state.seats, table.play.game
    playing = {number for number in game.seats_from(0) if seats[number].is_person}
    voters = table.listeners.seats | {number for number in playing if not seats[number].stand_in}
    # But putting bots in the others' seats must not let one person undo alone.
    return sorted(voters if voters - {proposer} else playing)


def close(table: Table, vote: Vote, outcome: chat.NoticeKind, by: int | None = None) -> None:
    table.state.vote = None
    timing.stop_or_start_clocks(table)
    chat.announce(table, outcome, by, vote=vote.kind)


def _carry_out(table: Table, vote: Vote) -> None:
    if vote.about is None or vote.kind == "end":
        hosting.end_game(table)
    elif vote.kind == "undo":
        undo.go_to(table, vote.by, vote.about, reshuffle=True)
        table.state.take_backs = None
    elif vote.kind == "link":
        table.state.seats[vote.about].link_by = vote.by
    else:
        hosting.set_stand_in(table, vote.about, True)
