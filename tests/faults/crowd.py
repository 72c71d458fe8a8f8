"""People who keep playing whatever befalls the servers. When they leave, each game is checked."""

import json
import random
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

from websockets.exceptions import WebSocketException

from tests.faults.games import Game
from tests.faults.players import ByApp, ByRoutes, Servers
from tests.server.hosted import eventually, ok

BOT = {"bot": "normal"}
SEATS = [{"name": "Ada"}, {"name": "Bo"}, BOT]
PEOPLE = (0, 1)
EAGER = ("buy", "build")
# Cato begins, and never answers: the move clock does, until the game's time is up.
CLOCKS = {
    "seats": [*SEATS, {"name": "Cato"}],
    "position": {"turn": 3},
    "options": {"minutes": 1},
    "settings": {"move_seconds": 5},
}
UNWATCHED = {"edition": "oslo", "seats": [BOT] * 4, "settings": {"pace": 0.5}}
TABLES = [
    (ByApp, {"edition": "oslo", "seats": SEATS}),
    (ByRoutes, {"edition": "ofoten", "seats": SEATS}),
    (ByApp, {"edition": "oslo", **CLOCKS}),
    (ByRoutes, {"edition": "oslo", "seats": SEATS}),
    (ByApp, {"edition": "ofoten", "seats": SEATS}),
]


class Crowd:
    """Each table has `devices` that all play both people, so that they race each other.

    A public socket watches each, and one more game has only bots and is not watched.
    """

    def __init__(self, servers, tables=5, devices=1):
        self.servers = Servers([server.url for server in servers])
        self.games = []
        self._sql, self._tables, self._devices = servers[0].sql, tables, devices
        self._leaving, self._unwatched = threading.Event(), threading.Event()
        self._pool = ThreadPoolExecutor(1000)
        self._players, self._watchers = [], {}

    @property
    def moves(self):
        return sum(len(game.moves) for game in self.games)

    @property
    def retries(self):
        return self.servers.retries

    def __enter__(self):
        self.games.append(self._create(UNWATCHED, uuid.uuid4().hex))
        for way, request in TABLES[: self._tables]:
            ids, known, lock = [uuid.uuid4().hex for _ in range(1000)], {}, threading.Lock()
            for _ in range(self._devices):
                self._players.append(self._pool.submit(self._sit, way, request, ids, known, lock))
        return self

    def __exit__(self, failure, *_):
        self._leaving.set()
        try:
            for player in self._players:
                player.result()
            if failure is None:
                self._await_what_needs_nobody()
                for game in self.games:
                    self._check(game)
        finally:
            self._unwatched.set()
            self._pool.shutdown()
            self.servers.http.close()

    def await_moves(self, more):
        wanted = self.moves + more
        eventually(lambda: self.moves >= wanted or any(one.done() for one in self._players))
        for player in self._players:
            assert not player.done(), player.result()

    def _create(self, request, request_id):
        body = {**request, "request_id": request_id}
        return Game(request, ok(self.servers.ask("POST", "/api/v1/games", body=body)))

    def _sit(self, way, request, request_ids, known, lock):
        for request_id in request_ids:
            made = self._create(request, request_id)
            with lock:
                if (game := known.setdefault(request_id, made)) is made:
                    screen = game.new_screen()
                    self._watchers[game] = screen, self._pool.submit(self._watch, game, screen)
                    self.games.append(game)
            assert game.id == made.id, "a game was made twice"
            with closing(way(self.servers, game)) as player:
                while not self._leaving.is_set() and self._move(game, player):
                    pass
            if self._leaving.is_set():
                return

    def _move(self, game, player):
        """False once the people have no more to do."""
        state = player.state(0)
        if state["over"] or all(state["view"]["players"][seat]["bankrupt"] for seat in PEOPLE):
            return False
        (seat,) = state["waiting_for"]
        state = player.state(1) if seat == 1 else state
        offers = [offer for offer in state["view"]["offers"] if offer["to"] in PEOPLE]
        if offers:
            seat, action = offers[0]["to"], {"type": "decline_offer", "offer": offers[0]["id"]}
        elif seat in PEOPLE and state["waiting_for"] == [seat]:
            eager = [action for action in state["legal"] if action["type"] in EAGER]
            action = random.choice([*eager[:1], state["legal"][0]])
        else:
            player.wait()
            return True
        fields = {"request_id": uuid.uuid4().hex, "version": state["version"], "action": action}
        is_app = isinstance(player, ByApp)
        if player.move(seat, fields):
            game.note_move(seat, fields)
            game.by_app += is_app
        if is_app and random.random() < 0.03:
            text = uuid.uuid4().hex
            assert player.command(seat, "say", {"text": text, "request_id": text})
            game.said.append(text)
        return True

    def _watch(self, game, screen):
        while not self._unwatched.is_set():
            with (
                suppress(OSError, WebSocketException),
                self.servers.socket(f"{game.path}/live") as socket,
            ):
                socket.send(json.dumps({"tokens": [game.code], "version": len(screen) - 1}))
                while not self._unwatched.is_set():
                    with suppress(TimeoutError):
                        update = json.loads(socket.recv(0.2))
                        screen += update.get("moves", [])
                        if update["type"] == "update" and update["states"][0]["over"]:
                            return
            self._unwatched.wait(0.1)

    def _await_what_needs_nobody(self):
        """Every bot's move and deadline that is stored as due is met, with no request for it."""
        due = "select id, revision from games where due_at is not null"
        waiting = set(self._sql(due))
        eventually(lambda: not waiting & set(self._sql(due)))

    def _check(self, game):
        record = ok(self.servers.ask("GET", f"{game.path}/record", game.code))
        if game in self._watchers:
            screen, watcher = self._watchers[game]
            eventually(lambda: len(screen) >= len(record["entries"]) or watcher.done())
            assert len(screen) >= len(record["entries"]), watcher.result()
        game.check(record, self._sql, is_in_order=self._devices == 1)
