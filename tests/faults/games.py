"""What was acknowledged and shown in one game, and the check of that against the store."""

import json

from kvartal.records.opening import check_record
from kvartal.records.verify import first_difference
from kvartal.table.tokens import key_of_request
from tests.server.scenes import events_in

# What ends a game that bots would never finish.
STOP = {"type": "stop"}


class Game:
    """`moves` and `said` are what a server acknowledged. `screens` has what each socket got."""

    def __init__(self, request, made):
        self.request = request
        self.id, self.code = made["id"], made["code"]
        self.path = f"/api/v1/games/{self.id}"
        self.tokens = [seat["token"] for seat in made["seats"]]
        self.moves, self.said, self.screens = [], [], []
        self.by_app = self.by_bots = self.by_clock = 0

    def new_screen(self):
        self.screens.append(screen := [])
        return screen

    def note_move(self, seat, fields):
        self.moves.append((key_of_request(seat, fields["request_id"]), seat, fields["action"]))

    def check(self, record, sql, is_in_order):
        entries = record["entries"]
        assert first_difference(check_record(record)) is None
        # The record of a running game hides who made a top bid.
        rows = sql(
            "select request_key, data from entries where game_id = ? order by version", self.id
        )
        stored = [(key, json.loads(data)) for key, data in rows]
        moves = [(key, entry["seat"], entry["action"]) for key, entry in stored]
        asked = [move for move in moves if move[0]]
        assert sorted(asked, key=str) == sorted(self.moves, key=str), "a move is lost, or doubled"
        assert not is_in_order or asked == self.moves

        # The rest is what the table did by itself, after the set-up.
        unasked = [(seat, action) for key, seat, action in moves[1:] if not key and action != STOP]
        by_clock = [(seat, action) for seat, action in unasked if seat is None or self.tokens[seat]]
        assert "options" in self.request or by_clock == [], "a move that nobody made"
        self.by_bots, self.by_clock = len(unasked) - len(by_clock), len(by_clock)
        assert len(events_in(entries, "time_ran_out")) <= 1

        messages = sql("select data from messages where game_id = ?", self.id)
        said = [text for (data,) in messages if (text := json.loads(data)["text"])]
        assert sorted(said) == sorted(self.said), "a message is lost, or doubled"

        shown = [{"version": number, "events": one["events"]} for number, one in enumerate(entries)]
        for screen in self.screens:
            seen = [{key: move[key] for key in ("version", "events")} for move in screen]
            assert seen[: len(shown)] == shown[: len(seen)], "a socket showed something else"
