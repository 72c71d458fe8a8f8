"""Two cores against one, memory at few and many games, and whether a pool and Dask agree.

    python benchmarks/scale.py [--few 10000] [--many 1000000]

Run it on a quiet Linux or macOS machine, with a compiled Kvartal and the extra `cluster` installed.
Each figure comes from the command itself, in a new process. The exit status is 1 if a target is
missed.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys

from distributed import LocalCluster

SPEED_UP = 1.8
MOST_MB = 150
# Flat: the larger run may peak this much higher than the smaller.
MOST_GROWTH = 1.1


def simulate(edition, games, *arguments):
    """The report, and the peak memory in MB of the largest process, workers included."""
    command = [sys.executable, "-m", "kvartal", "simulate", edition, f"--games={games}", "--seed=1"]
    # On Linux a process starts from its parent's peak, so a small one stands between.
    between = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True); "
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    output = subprocess.check_output(
        [sys.executable, "-c", between, *command, "--json", *arguments]
    )
    report, peak = output.splitlines()
    return json.loads(report), int(peak) * (1 if sys.platform == "darwin" else 1024) / 1e6


def verdict(text, met):
    print(f"{text}: {'met' if met else 'MISSED'}\n", flush=True)
    return met


def two_cores(edition, games, repeats):
    print(f"Seconds for {games:,} games, with the pool's start-up")
    ratios = []
    for _ in range(repeats):
        one, two = (simulate(edition, games, f"--jobs={jobs}")[0]["seconds"] for jobs in (1, 2))
        ratios.append(one / two)
        print(f"  one process {one:.1f}, two {two:.1f}, ratio {ratios[-1]:.2f}", flush=True)
    ratio = statistics.median(ratios)
    return verdict(f"Median ratio {ratio:.2f}, target {SPEED_UP}", ratio >= SPEED_UP)


def memory(edition, few, many, jobs):
    print(f"Peak memory of the largest process, with --jobs {jobs}")
    peaks = []
    for games in (few, many):
        peaks.append(simulate(edition, games, f"--jobs={jobs}")[1])
        print(f"  {games:,} games: {peaks[-1]:.1f} MB", flush=True)
    growth = peaks[1] / peaks[0]
    text = f"Growth {growth:.2f}; targets {MOST_MB} MB and growth {MOST_GROWTH}"
    return verdict(text, max(peaks) < MOST_MB and growth <= MOST_GROWTH)


def agreement(edition, games):
    pool, _ = simulate(edition, games, "--jobs=2")
    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
    ) as cluster:
        dask, peak = simulate(edition, games, f"--scheduler={cluster.scheduler_address}")
    print(f"{games:,} games, {'compiled' if pool['compiled'] else 'interpreted'}")
    print(f"  pool {pool.pop('seconds'):.1f} s; Dask {dask.pop('seconds'):.1f} s, {peak:.1f} MB")
    return verdict("The same results on both", pool == dask)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--edition", default="oslo")
    parser.add_argument("--games", type=int, default=200_000, help="for two cores against one")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--few", type=int, default=10_000, help="games, for memory and for Dask")
    parser.add_argument("--many", type=int, default=1_000_000, help="games, for memory")
    parser.add_argument("--jobs", type=int, default=2, help="processes, for memory")
    arguments = parser.parse_args()
    print(f"{os.cpu_count()} cores\n")
    met = [
        agreement(arguments.edition, arguments.few),
        two_cores(arguments.edition, arguments.games, arguments.repeats),
        memory(arguments.edition, arguments.few, arguments.many, arguments.jobs),
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
