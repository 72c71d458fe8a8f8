"""However entries are sent again, lost or reversed, money is conserved and each acts once."""

from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kvartal.errors import Refused
from tests.table.test_bank import open_bank

CASH = 1500
seats = st.integers(0, 2)
payments = st.tuples(seats | st.none(), seats | st.none(), st.integers(1, 900))
# What becomes of one sending: its write is lost, its answer is lost, or the host restarts after it.
mishaps = st.lists(st.sampled_from(["write", "answer", "restart", "double tap"]), max_size=3)
steps = st.tuples(payments | st.integers(1, 12), mishaps)


def send(bank, action, mishaps, name):
    """As the app does: again and again under one id, with what it saw at first."""
    version = bank.version
    for mishap in mishaps:
        bank.loses_writes = mishap == "write"
        request_id = f"{name} again" if mishap == "double tap" else name
        with suppress(Refused):
            bank.send("host", "use_bank", action, version, request_id)
        if mishap == "restart":
            bank.restart()
    bank.loses_writes = False
    with suppress(Refused):
        bank.send("host", "use_bank", action, version, name)


@pytest.mark.compiled_only
@settings(max_examples=40, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(steps, min_size=5, max_size=20))
def test_the_books_are_those_of_each_entry_made_once(evening):
    bank = open_bank("london")
    # The same evening by hand: each line's payment, or None if it cannot be reversed.
    cash, lines = {0: CASH, 1: CASH, 2: CASH, None: 0}, []
    for number, (wish, mishaps) in enumerate(evening):
        if isinstance(wish, int):
            business = {"kind": "reverse", "line": wish}
            undone = lines[wish - 1] if wish <= len(lines) else None
            flow = undone and (undone[1], undone[0], undone[2])
        else:
            business = {"kind": "pay", **dict(zip(("payer", "payee", "amount"), wish, strict=True))}
            flow = wish
        send(bank, {"type": "enter", "business": business}, mishaps, str(number))
        if flow and flow[0] != flow[1] and (flow[0] is None or cash[flow[0]] >= flow[2]):
            cash[flow[0]] -= flow[2]
            cash[flow[1]] += flow[2]
            lines.append(flow if flow is wish else None)
            if flow is not wish:
                lines[wish - 1] = None
        assert (bank.cash, bank.bank["lines"]) == ([cash[0], cash[1], cash[2]], len(lines))
        assert bank.table.bank.books.ledger.bank == cash[None] == 3 * CASH - sum(bank.cash)
    assert bank.verifies()
