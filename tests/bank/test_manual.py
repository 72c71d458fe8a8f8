"""The example in the bank's manual runs, and the manual names all that a record holds."""

import re
from pathlib import Path

from tests.bank.evening import Evening

MANUAL = (Path(__file__).parents[2] / "docs/bank.md").read_text(encoding="utf-8")


def test_the_example_runs():
    (example,) = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
    exec(example, {})


def test_every_name_in_a_record_is_described():
    bank = Evening()
    bank.enter("buy", seat=0, square=1)
    record = bank.record()
    line, start = bank.lines[0], record["start"]
    parts = [record, record["bank"], record["entries"][1], start, start["ledger"]]
    names = set().union(*parts, line, line["payments"][0], line["after"])
    assert names - set(re.findall(r"`(\w+)`", MANUAL)) == set()
