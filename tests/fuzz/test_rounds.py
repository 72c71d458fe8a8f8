"""The fuzzing itself finds what it is meant to."""

import signal
from random import Random

import pytest

from kvartal import BadInput
from tests.fuzz import rounds
from tests.fuzz.mutator import mutated, mutated_bytes
from tests.fuzz.rounds import Fuzzer, fuzz


def fine(*_):
    return None


def raising(error):
    def call(*_):
        raise error

    return call


def counts(read, use=fine):
    tally = fuzz(Fuzzer("test", fine, read, use), 2)
    return tally.accepted, tally.refused, len(tally.faults)


def test_only_a_refusal_with_a_cause_or_a_usable_result_is_no_fault():
    refusal = BadInput("players: expected a list")
    assert counts(fine) == (2, 0, 0)
    assert counts(raising(refusal)) == (0, 2, 0)
    assert counts(fine, raising(refusal)) == (0, 0, 2)
    for error in (KeyError("cash"), MemoryError(), BadInput(), BadInput("")):
        assert counts(raising(error)) == (0, 0, 2)


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="Windows has no such timer")
def test_a_hang_is_a_fault(monkeypatch):
    def spin(_):
        while True:
            pass

    monkeypatch.setattr(rounds, "LONGEST_SECONDS", 0.02)
    assert counts(spin) == (0, 0, 2)


@pytest.mark.parametrize(
    ("mutate", "value"), [(mutated, {"cash": [1, 2], "name": "Ada"}), (mutated_bytes, b"cash = 12")]
)
def test_a_seed_gives_the_same_damage_and_others_give_other_damage(mutate, value):
    first, again = ([repr(mutate(Random(seed), value)) for seed in range(50)] for _ in range(2))
    assert first == again
    assert len(set(first)) > 25
