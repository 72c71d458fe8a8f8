"""How the time to read a list grows with its size: `python -m benchmarks.lists`."""

import time
from statistics import median

from kvartal.studio.files.importing import attempt
from kvartal.studio.lists.sheets import Choices
from tests.studio.lists.makers import as_csv, as_xlsx
from tests.studio.lists.test_guessing import SHEETS

RUNS = 15


def sizes():
    heading, *rows = SHEETS["words run together"]
    own = [f"Own {chr(97 + n % 26)}{chr(97 + n // 26)}" for n in range(89)]
    return {
        "a board of 40 rows and 11 columns": [heading, *rows],
        "ten times the rows, which is refused": [heading, *rows * 10],
        "100 columns, the most there can be": [
            heading + own,
            *(row + [f"note {at} {n}" for n in range(89)] for at, row in enumerate(rows)),
        ],
    }


def main():
    for save in (as_csv, as_xlsx):
        files = {name: save(table) for name, table in sizes().items()}
        seconds = {name: [] for name in files}
        for _ in range(RUNS):
            for name, file in files.items():
                began = time.perf_counter()
                attempt(file, "list", Choices())
                seconds[name].append(time.perf_counter() - began)
        usual = median(next(iter(seconds.values())))
        for name, times in seconds.items():
            taken = median(times)
            print(f"{save.__name__[3:]}, {name}: {taken * 1000:.0f} ms, {taken / usual:.1f} x")


if __name__ == "__main__":
    main()
