"""Listening on a port."""

import ipaddress
import socket
from collections.abc import Callable
from contextlib import suppress

import ifaddr
import uvicorn
from sqlalchemy import Engine

from kvartal.errors import BadInput
from kvartal.server.app import create_app

LARGEST_MESSAGE = 4096


def serve(
    engine: Engine, host: str, port: int, lan: bool, ready: Callable[[str, list[str]], None]
) -> None:
    """`ready` gets this machine's address and those for other devices, once the port is open."""
    listener = _listen(host, port)
    bound, port = listener.getsockname()[:2]
    address = ipaddress.ip_address(bound)
    if address.is_unspecified:
        here, elsewhere = "127.0.0.1", home_network_addresses()
    else:
        here, elsewhere = bound, [] if address.is_loopback else [bound]
    addresses = [url_of(name, port) for name in elsewhere]
    # A server given a host of its own is reached by names that it cannot know.
    app = create_app(engine, addresses, any_host=not lan and not address.is_loopback)
    config = uvicorn.Config(
        app,
        log_level="warning",
        ws_max_size=LARGEST_MESSAGE,
        ws_ping_interval=10,
        ws_ping_timeout=10,
        timeout_graceful_shutdown=5,
    )
    # Ctrl-C is the way to stop. uvicorn raises it again once it has shut down.
    with suppress(KeyboardInterrupt):
        ready(url_of(here, port), addresses)
        uvicorn.Server(config).run([listener])


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def home_network_addresses() -> list[str]:
    """Likeliest first: home routers hand out 192.168.x, and containers take 172.x."""
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    addresses = [ipaddress.IPv4Address(ip) for ip in found if isinstance(ip, str)]
    usable = [str(ip) for ip in addresses if not ip.is_loopback and not ip.is_link_local]
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")))


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise BadInput(
            f"cannot listen on {host}, port {port}: {error.strerror}. "
            "Is Kvartal running already? Otherwise choose another with --host or --port."
        ) from None
    except TypeError:
        raise BadInput(f"--host: expected an address or a host name, got {host!r:.60}") from None
    # Connections inherit this; without it, small answers wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
