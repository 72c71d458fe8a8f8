"""A real server on loopback, in a thread or a process, and a client for one of its games."""

import json
import re
import subprocess
import sys
import threading
import time
import uuid
from contextlib import contextmanager

import httpx
import uvicorn
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from kvartal.server.app import create_app
from kvartal.server.ports import listen
from kvartal.server.serving import SETTINGS
from kvartal.server.site import Site
from kvartal.store.clock import Clock
from kvartal.store.database import database_url, open_database
from kvartal.store.games import GameStore
from kvartal.table.files import from_record
from tests.server.scenes import scripted_table

PATIENCE = 30
UNLIMITED = {"proxy": None, "max_size": None, "max_queue": None}


class FastClock(Clock):
    """Table time, which a test can put forward."""

    ahead = 0

    def now(self):
        return super().now() + self.ahead


class Server:
    """`http` is a client for it, and `database` is its store's address."""

    def __init__(self, database):
        self.database = database
        self.is_sqlite = database.startswith("sqlite")
        self.engine = open_database(database_url(database=database))

    def reach(self, url):
        self.url = url
        self.http = httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False)

    def create(self, *seats, edition="oslo", **request):
        seats = [{"name": seat} if isinstance(seat, str) else seat for seat in seats]
        body = {"edition": edition, "seats": seats, **request}
        path = "/app/banks" if "bank" in request else "/api/v1/games"
        return self.party(ok(self.http.post(path, json=body)))

    def stage(self, scene, **changes):
        """A game with scripted dice. No route takes those, so it goes straight into the store."""
        return self._store(scripted_table({**scene, **changes}, self.clock().now()))

    def adopt(self, save):
        """A game that was played in Python, with a person in every seat."""
        return self._store(from_record(json.loads(save), self.clock().now(), keep_secrets=True))

    def _store(self, laid):
        GameStore(self.engine).create(laid.edition, laid.write)
        return self.party(laid.created)

    def party(self, made):
        tokens = [seat["token"] for seat in made["seats"]]
        return Party(self, made["id"], made["code"], made["host_token"], tokens)

    def clock(self):
        return Clock(self.engine)

    def sql(self, statement, *values):
        marks = statement if self.is_sqlite else statement.replace("?", "%s")
        with self.engine.begin() as connection:
            result = connection.exec_driver_sql(marks, values)
            return list(map(tuple, result)) if result.returns_rows else []

    def join(self, party):
        """The same game, reached through this server."""
        return Party(self, party.id, party.code, party.host, party.tokens)


class InThread(Server):
    """Servers that are given one clock are put forward together."""

    def __init__(self, database, clock=None, **site):
        super().__init__(database)
        self._clock = clock or FastClock(self.engine)
        self._app = create_app(self.engine, Site(**site), self._clock)
        self.inside = self._app.state.server

    def __enter__(self):
        listener = listen("127.0.0.1", 0)
        self.reach(f"http://127.0.0.1:{listener.getsockname()[1]}")
        self._uvicorn = uvicorn.Server(uvicorn.Config(self._app, log_config=None, **SETTINGS))
        self._thread = threading.Thread(target=self._uvicorn.run, args=[[listener]], daemon=True)
        self._thread.start()
        ok(self.http.get("/healthz"))
        return self

    def __exit__(self, *_):
        self.http.close()
        self._uvicorn.should_exit = True
        self._thread.join(PATIENCE)
        self.engine.dispose()

    def clock(self):
        return self._clock


class InProcess(Server):
    """`kvartal serve`, which can be killed and started again at the same address."""

    def __init__(self, database, *flags, **popen):
        super().__init__(database)
        self.command = [*map(str, flags or ["serve", "--no-browser"]), "--database", database]
        self.popen = popen
        self.port = 0

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self.engine.dispose()

    def start(self):
        self.launch()
        self.await_ready()

    def launch(self):
        command = [sys.executable, "-m", "kvartal", *self.command, "--port", str(self.port)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **self.popen)

    def await_ready(self):
        found = re.search(r"http://\S+:(\d+)", self.process.stdout.readline())
        assert found, "the server ended before it listened"
        self.port = int(found[1])
        self.reach(found[0])
        ok(self.http.get("/healthz"))

    def kill(self):
        self.http.close()
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


class Party:
    """One game with all its tokens. `who` is a seat, "host", "guest" or a token."""

    def __init__(self, server, id, code, host, tokens):
        self.server = server
        self.id = id
        self.code = code
        self.host = host
        self.tokens = tokens

    def token(self, who):
        if isinstance(who, int):
            return self.tokens[who]
        return {"host": self.host, "guest": self.code}.get(who, who)

    def api(self, who, method, path="", body=None, under="/api/v1", **more):
        headers = {"Authorization": f"Bearer {self.token(who)}", "Content-Type": "application/json"}
        address = f"{under}/games/{self.id}{path}"
        return self.server.http.request(method, address, json=body, headers=headers, **more)

    def app(self, who, method, path, body=None, **more):
        return self.api(who, method, path, body, "/app", **more)

    def command(self, who, name, /, **fields):
        """One of the app's commands, on a socket of its own. Gives its answer or its problem."""
        with self.line("guest") as line:
            return line.ask(self.token(who), name, **fields)

    def tell(self, who, name, /, **fields):
        """The reply to a command that must be carried out."""
        answer = self.command(who, name, **fields)
        assert answer["type"] == "answer", answer
        return answer["reply"]

    def moved(self, seat):
        """The seat's token, once a new link for it has been opened."""
        token = self.tell("host", "move_seat", seat=seat, on=True)["token"]
        with self.line(token):
            return token

    def refusal(self, who, name, /, **fields):
        """The status and code of a command that must be refused."""
        problem = self.command(who, name, **fields)["problem"]
        return problem["status"], problem["code"]

    def state(self, who="host"):
        return ok(self.api(who, "GET"))

    def record(self, who="guest"):
        return ok(self.api(who, "GET", "/record"))

    def cash(self):
        return [player["cash"] for player in self.state()["view"]["players"]]

    def post(self, who, kind, version=None, request_id=None, **fields):
        body = {
            "request_id": request_id or uuid.uuid4().hex,
            "version": self.state(who)["version"] if version is None else version,
            "action": {"type": kind, **fields},
        }
        return self.api(who, "POST", "/actions", body)

    def do(self, who, kind, **fields):
        return ok(self.post(who, kind, **fields))

    def until(self, holds, who="guest"):
        return eventually(lambda: holds(state := self.state(who)) and state)

    @contextmanager
    def socket(self, path="/api/v1/games/{id}/live", **settings):
        address = self.server.url.replace("http", "ws") + path.format(id=self.id)
        with connect(address, **{**UNLIMITED, **settings}) as connection:
            yield Socket(connection)

    @contextmanager
    def live(self, *whos, version=None, **settings):
        """A socket that has had its `first` message."""
        with self.socket(**settings) as live:
            hello = {"tokens": [self.token(who) for who in whos], "version": version}
            live.connection.send(json.dumps(hello))
            live.first = live.next()
            yield live

    def line(self, *whos, **settings):
        """The app's own socket."""
        return self.live(*whos, path="/app/games/{id}/line", **settings)


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.first = None
        self._asked = 0

    def send(self, token, name, /, **fields):
        self._asked += 1
        command = {"id": self._asked, "token": token, "name": name, "fields": fields}
        self.connection.send(json.dumps(command))
        return self._asked

    def move(self, token, kind, version, **fields):
        """The same move at the same version is a retry."""
        move = {"version": version, "action": {"type": kind, **fields}}
        return self.send(token, "move", request_id=json.dumps(move), **move)

    def answer(self, id):
        """Passes over what comes before it."""
        return self.next(lambda message: message.get("id") == id)

    def ask(self, token, name, /, **fields):
        if self.first["type"] == "problem":
            return self.first
        return self.answer(self.send(token, name, **fields))

    def so_far(self):
        """All that the server has sent. An unknown command is refused at once, behind that."""
        id, messages = self.send("", "unknown"), []
        while (message := self.next()).get("id") != id:
            messages.append(message)
        return messages

    def closing_code(self):
        try:
            self.next(lambda message: False)
        except ConnectionClosed as closed:
            return closed.rcvd.code

    def next(self, holds=lambda message: True):
        deadline = time.monotonic() + PATIENCE
        while True:
            message = json.loads(self.connection.recv(deadline - time.monotonic()))
            if message["type"] != "beat" and holds(message):
                return message


def eventually(look, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, "it did not happen"
        time.sleep(0.02)
    return found


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


def refusal(response):
    """The status and code of an answer that must be an RFC 9457 problem."""
    assert response.headers["Content-Type"] == "application/problem+json", response.text
    problem = response.json()
    assert problem.keys() - {"figures", "messages"} == {"type", "title", "status", "detail", "code"}
    assert problem["type"] == f"urn:kvartal:problem:{problem['code']}"
    assert problem["status"] == response.status_code
    return response.status_code, problem["code"]
