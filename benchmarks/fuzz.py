"""The test suite's fuzzers, for longer: `python -m benchmarks.fuzz --rounds 5000 --seed 1`.

A fault is shown with its round; `--only NAME --first ROUND --rounds 1` runs just that one again.
"""

import argparse
import resource
import sys
import time

from tests.fuzz import amounts, banks, editions, records
from tests.fuzz.rounds import fuzz

FUZZERS = [
    records.OPENING,
    records.VERIFYING,
    banks.OPENING,
    banks.VERIFYING,
    editions.LOADING,
    editions.IMPORTING,
    amounts.LISTED,
    amounts.KEYED,
]
MOST_MEMORY = 2 * 2**30


def main():
    names = [fuzzer.name for fuzzer in FUZZERS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000, help="inputs for each reader")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--first", type=int, default=0, help="the number of the first round")
    parser.add_argument("--only", nargs="+", choices=names, default=names)
    arguments = parser.parse_args()
    if sys.platform == "linux":
        # A greedy reader then gets a MemoryError, which is a fault.
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    faults = 0
    for fuzzer in FUZZERS:
        if fuzzer.name in arguments.only:
            faults += report(fuzzer, arguments)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"peak memory: {peak // (2**20 if sys.platform == 'darwin' else 2**10)} MB")
    sys.exit(1 if faults else 0)


def report(fuzzer, arguments):
    began = time.process_time()
    tally = fuzz(fuzzer, arguments.rounds, arguments.seed, arguments.first)
    print(
        f"{fuzzer.name}: {tally.accepted} accepted, {tally.refused} refused in "
        f"{len(tally.causes)} wordings, {len(tally.faults)} faults, "
        f"{time.process_time() - began:.0f} s",
        flush=True,
    )
    by_place = {}
    for number, trace in tally.faults.items():
        place = tuple(line for line in trace.splitlines() if line.startswith("  File"))
        by_place.setdefault(place[-2:], []).append(number)
    for numbers in by_place.values():
        print(f"rounds {numbers[:10]}:\n{tally.faults[numbers[0]][:2000]}", flush=True)
    return len(tally.faults)


if __name__ == "__main__":
    main()
