"""Settings from the environment, the log and the metrics, with real processes."""

import json
import os
import signal
from contextlib import suppress

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.server.hosted import PATIENCE, InProcess, eventually, ok
from tests.server.maker import Maker
from tests.stores import free_port


def metrics(port):
    text = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False).text
    found = {}
    for family in text_string_to_metric_families(text):
        for sample in family.samples:
            found[sample.name, *sorted(sample.labels.values())] = sample.value
    return found


def test_variables_set_it_up_it_counts_and_its_log_has_no_token(database, tmp_path):
    port, log = free_port(), tmp_path / "log"
    settings = {
        "KVARTAL_NO_BROWSER": "1",
        "KVARTAL_WORKERS": "1" if database.startswith("sqlite") else "2",
        "KVARTAL_PUBLIC_URL": "https://spill.example.org/",
        "KVARTAL_METRICS_PORT": str(port),
        "KVARTAL_LOG_FORMAT": "json",
        "KVARTAL_LOG_LEVEL": "info",
    }
    with (
        log.open("w") as errors,
        InProcess(database, "serve", env={**os.environ, **settings}, stderr=errors) as server,
    ):
        assert ok(server.http.get("/app/shelf"))["public_url"] == "https://spill.example.org"
        assert server.http.get("/metrics").status_code == 404
        party, maker = server.create("Ada", "Bo", request_id="secret-request"), Maker(server)
        party.do(party.state()["waiting_for"][0], "roll")
        job = maker.finish(kind="export", format="toml")
        with party.live(0, "host"), party.live("guest"):
            counted = metrics(port)
        ok(server.http.post("/api/v1/join", json={"code": party.code}))
        # A token where it does not belong.
        server.http.get(f"/api/v1/games/{party.host}?token={party.host}")
        server.http.get(f"/{party.host}")
        party.api(0, "POST", "/actions", {"request_id": [party.host]})
        server.sql("update games set table_state = '{', revision = 9")
        party.api(0, "GET")
        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(PATIENCE) == 0

    actions = "/api/v1/games/{id}/actions"
    assert counted["kvartal_requests_total", actions, "200", "POST"] == 1
    assert (counted["kvartal_moves_total",], counted["kvartal_sockets",]) == (1, 2)
    lines = [json.loads(line) for line in log.read_text().splitlines()]
    moves = [line for line in lines if line.get("route") == actions]
    assert [(line["id"], line["status"]) for line in moves] == [(party.id, 200), (party.id, 422)]
    assert all({"time", "level", "message"} <= line.keys() for line in lines)
    assert [line["id"] for line in lines if line["level"] == "ERROR"] == [party.id]
    secrets = [party.host, party.code, *party.tokens, maker.token, job[-32:], "secret-request"]
    secrets.append(server.engine.url.password or party.host)
    assert [one for one in secrets if one in log.read_text() + str(counted)] == []


def test_a_worker_that_dies_is_replaced_and_none_outlives_its_parent(postgres, tmp_path):
    def workers():
        lines = map(json.loads, log.read_text().splitlines())
        return [line["process"] for line in lines if line["message"] == "Serving"]

    log = tmp_path / "log"
    flags = ("--no-browser", "--workers=2", "--log-format=json", "--log-level=info")
    with (
        log.open("w") as errors,
        InProcess(postgres.new_database(), *flags, stderr=errors) as server,
    ):
        eventually(lambda: len(workers()) == 2)
        os.kill(workers()[0], signal.SIGKILL)
        # If it dies just as uvicorn asks how it is, uvicorn waits its whole minute for the answer.
        eventually(lambda: len(workers()) == 3, seconds=100)
        server.kill()

        def is_gone():
            with suppress(httpx.TransportError):
                return not httpx.get(f"{server.url}/healthz", trust_env=False)
            return True

        eventually(is_gone)
        with pytest.raises(httpx.ConnectError):
            httpx.get(f"{server.url}/healthz", trust_env=False)
