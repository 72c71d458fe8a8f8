"""People who keep playing whatever befalls the servers, and the check that nothing was lost."""

import json
import random
import threading
import time
import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from kvartal.records.opening import check_record
from kvartal.records.verify import first_difference
from tests.server.hosted import PATIENCE, UNLIMITED, eventually, ok

SEATS = [{"name": "Ada"}, {"name": "Bo"}, {"bot": "normal"}]
PEOPLE = (0, 1)
EAGER = ("buy", "build")


class Game:
    """`confirmed` has each move that a server acknowledged, and `shown` what a socket got."""

    def __init__(self, made):
        self.path = f"/api/v1/games/{made['id']}"
        self.code = made["code"]
        self.tokens = [seat["token"] for seat in made["seats"]]
        self.confirmed = []
        self.shown = []


class Crowd:
    """Each table has `devices` that all play both people, so that they race each other.

    A request goes to any of the servers, and is repeated until one answers, as the browser's is.
    """

    def __init__(self, urls, tables, devices=1):
        self.urls = urls
        self.games = []
        self.retries = 0
        self._tables, self._devices = tables, devices
        self._leaving, self._unwatched = threading.Event(), threading.Event()
        self._http = httpx.Client(timeout=PATIENCE, trust_env=False)
        self._pool = ThreadPoolExecutor(1000)
        self._players, self._watchers = [], {}

    @property
    def moves(self):
        return sum(len(game.confirmed) for game in self.games)

    def __enter__(self):
        for table in range(self._tables):
            names = [uuid.uuid4().hex for _ in range(1000)]
            edition = ("oslo", "ofoten")[table % 2]
            known, lock = {}, threading.Lock()
            for _ in range(self._devices):
                self._players.append(self._pool.submit(self._sit, edition, names, known, lock))
        return self

    def __exit__(self, failure, *_):
        self._leaving.set()
        try:
            for player in self._players:
                player.result()
            if failure is None:
                for game in self.games:
                    self._check(game)
        finally:
            self._unwatched.set()
            self._pool.shutdown()
            self._http.close()

    def await_moves(self, more):
        wanted = self.moves + more
        eventually(lambda: self.moves >= wanted or any(one.done() for one in self._players))
        for player in self._players:
            assert not player.done(), player.result()

    def _ask(self, method, path, token="none", body=None):
        deadline = time.monotonic() + 2 * PATIENCE
        while True:
            with suppress(httpx.TransportError):
                url, headers = random.choice(self.urls) + path, {"Authorization": f"Bearer {token}"}
                answer = self._http.request(method, url, json=body, headers=headers)
                if answer.status_code not in (429, 503):
                    return answer
            assert time.monotonic() < deadline, "no server answers"
            self.retries += 1
            time.sleep(0.05)

    def _sit(self, edition, request_ids, known, lock):
        for request_id in request_ids:
            body = {"edition": edition, "seats": SEATS, "request_id": request_id}
            made = ok(self._ask("POST", "/api/v1/games", body=body))
            with lock:
                if request_id not in known:
                    known[request_id] = game = Game(made)
                    self.games.append(game)
                    self._watchers[game] = self._pool.submit(self._watch, game)
            while not self._leaving.is_set() and self._move(known[request_id]):
                pass
            if self._leaving.is_set():
                return

    def _move(self, game):
        """False once the people have no more to do."""
        state = ok(self._ask("GET", game.path, game.tokens[0]))
        if state["over"] or all(state["view"]["players"][seat]["bankrupt"] for seat in PEOPLE):
            return False
        (seat,) = state["waiting_for"]
        if seat == 1:
            state = ok(self._ask("GET", game.path, game.tokens[1]))
        offers = [offer for offer in state["view"]["offers"] if offer["to"] in PEOPLE]
        if offers:
            seat, action = offers[0]["to"], {"type": "decline_offer", "offer": offers[0]["id"]}
        elif seat in PEOPLE and state["waiting_for"] == [seat]:
            eager = [action for action in state["legal"] if action["type"] in EAGER]
            action = random.choice([*eager[:1], state["legal"][0]])
        else:
            time.sleep(0.01)
            return True
        body = {"request_id": uuid.uuid4().hex, "version": state["version"], "action": action}
        answer = self._ask("POST", f"{game.path}/actions", game.tokens[seat], body)
        assert answer.status_code in (200, 403, 409, 422), answer.text
        if answer.status_code == 200:
            game.confirmed.append((seat, action))
        return True

    def _watch(self, game):
        while not self._unwatched.is_set():
            address = f"{random.choice(self.urls).replace('http', 'ws')}{game.path}/live"
            with suppress(OSError, WebSocketException), connect(address, **UNLIMITED) as socket:
                socket.send(json.dumps({"tokens": [game.code], "version": len(game.shown) - 1}))
                while not self._unwatched.is_set():
                    with suppress(TimeoutError):
                        update = json.loads(socket.recv(0.2))
                        game.shown += update.get("moves", [])
                        if update["type"] == "update" and update["states"][0]["over"]:
                            return
            time.sleep(0.05)

    def _check(self, game):
        record = ok(self._ask("GET", f"{game.path}/record", game.code))
        entries = record["entries"]
        stored = [(entry["seat"], entry["action"]) for entry in entries if entry["seat"] in PEOPLE]
        if self._devices == 1:
            assert stored == game.confirmed, "the record is not the acknowledged moves"
        assert _counted(stored) == _counted(game.confirmed), "a move is lost, or is there twice"
        assert first_difference(check_record(record)) is None
        eventually(lambda: len(game.shown) >= len(entries) or self._watchers[game].done())
        moves = [{"version": number, "events": one["events"]} for number, one in enumerate(entries)]
        assert game.shown[: len(moves)] == moves, "a socket showed something else"


def _counted(moves):
    return Counter(json.dumps(move, sort_keys=True) for move in moves)
