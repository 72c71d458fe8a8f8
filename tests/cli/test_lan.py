"""`--lan` listens everywhere. The test itself reaches it only over loopback."""

from kvartal.server.serving import home_network_addresses
from tests.server.hosted import InProcess, ok
from tests.stores import sqlite_in


def test_lan_offers_this_machines_addresses_and_refuses_a_strangers_name(tmp_path):
    with InProcess(sqlite_in(tmp_path), "--lan", "--no-browser") as server:
        assert server.url.startswith("http://127.0.0.1:")
        port = server.url.rpartition(":")[2]
        offered = ok(server.http.get("/app/shelf"))["addresses"]
        assert offered == [f"http://{address}:{port}" for address in home_network_addresses()]
        assert server.http.get("/healthz", headers={"Host": "192.168.1.20"}).status_code == 200
        assert server.http.get("/healthz", headers={"Host": "example.org"}).status_code == 403
