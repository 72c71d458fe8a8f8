"""Running a fuzzer. An input is refused with a cause, or accepted and usable, or a fault."""

import re
import signal
import traceback
from collections import Counter
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random
from unittest.mock import patch

from kvartal import BadInput

LONGEST_SECONDS = 5


@dataclass(frozen=True)
class Fuzzer:
    """`make(random)` gives an input, `read(input)` a result, and `use(random, input, result)`
    raises if the result is of no use."""

    name: str
    make: Callable
    read: Callable
    use: Callable


@dataclass
class Tally:
    """`causes` counts the refusals by their wording, and `faults` has a traceback by round."""

    accepted: int = 0
    causes: Counter = field(default_factory=Counter)
    faults: dict = field(default_factory=dict)

    @property
    def refused(self):
        return self.causes.total()


class Hang(BaseException):
    """No `Exception`, so that no reader can take it for damage."""


def fuzz(fuzzer, rounds, seed=0, first=0):
    """A round depends only on the seed and its own number, so it can be run again alone."""
    tally = Tally()
    for number in range(first, first + rounds):
        random = Random(f"{fuzzer.name}/{seed}/{number}")
        given = fuzzer.make(random)
        try:
            # A record without secrets takes its chance from the operating system.
            with patch("secrets.randbelow", random.randrange), _time_limit():
                _try(fuzzer, random, given, tally)
        except KeyboardInterrupt:
            raise
        # A panic in a library written in Rust is no `Exception` either.
        except BaseException:
            tally.faults[number] = traceback.format_exc(limit=-4)
    return tally


def _try(fuzzer, random, given, tally):
    try:
        result = fuzzer.read(given)
    except BadInput as refusal:
        _require_causes(refusal.problems)
        tally.causes[re.sub(r"\d+|“.*”|'.*'|got .*", "", refusal.problems[0])] += 1
    else:
        fuzzer.use(random, given, result)
        tally.accepted += 1


def _require_causes(problems):
    assert problems, "a refusal without a cause"
    for problem in problems:
        assert len(problem.split()) >= 3, f"no cause in {problem!r}"
        # Half a character could be neither printed nor sent.
        problem.encode()


def check(fuzzer, rounds, causes):
    """No faults, from inputs that reach both play and at least so many different refusals."""
    tally = fuzz(fuzzer, rounds)
    assert not tally.faults, "\n".join(f"round {n}: {trace}" for n, trace in tally.faults.items())
    assert tally.accepted >= rounds // 10
    assert len(tally.causes) >= causes


@contextmanager
def _time_limit():
    """Counts processor time, so a busy machine is no hang. Windows has no such timer."""
    if not hasattr(signal, "setitimer"):
        yield
        return

    def give_up(*_):
        raise Hang

    before = signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, LONGEST_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)
