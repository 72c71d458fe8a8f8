"""One row for each game, as CSV or JSON Lines."""

import csv
import json
from pathlib import Path

from kvartal.errors import BadInput
from kvartal.mechanics.game import BoardGame
from kvartal.simulation.files import writing
from kvartal.simulation.loop import Outcome

Row = dict[str, int | list[int] | list[float]]


def row_of(seed: int, number: int, game: BoardGame, outcome: Outcome, seating: list[int]) -> Row:
    """Its lists are in the order of the bots."""
    seats = [seating.index(place) for place in range(len(seating))]
    return {
        "seed": seed,
        "game": number,
        "rounds": outcome.rounds,
        "turns": outcome.turns,
        "finished": outcome.finished,
        "seat": seats,
        "turn_order": [(seat - outcome.first) % len(seats) for seat in seats],
        "win": [(seat in outcome.winners) / len(outcome.winners) for seat in seats],
        "wealth": [game.wealth(seat) for seat in seats],
    }


def check_rows_path(path: Path) -> None:
    if path.suffix.lower() not in (".csv", ".jsonl"):
        raise BadInput(f"rows: expected a name that ends in .csv or .jsonl, got {path}")


class RowFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._has_heading = False
        with writing(self.path):
            self._file = path.open("w", encoding="utf-8", newline="")

    def write(self, rows: list[Row]) -> None:
        with writing(self.path):
            if self.path.suffix.lower() == ".jsonl":
                self._file.writelines(f"{json.dumps(row)}\n" for row in rows)
            elif rows:
                cells = [_cells(row) for row in rows]
                writer = csv.DictWriter(self._file, list(cells[0]))
                if not self._has_heading:
                    self._has_heading = True
                    writer.writeheader()
                writer.writerows(cells)
            self._file.flush()

    def close(self) -> None:
        with writing(self.path):
            self._file.close()


def _cells(row: Row) -> dict[str, float]:
    cells: dict[str, float] = {}
    for name, value in row.items():
        if isinstance(value, list):
            cells |= {f"{name}_{place}": part for place, part in enumerate(value)}
        else:
            cells[name] = int(value)
    return cells
