"""The figures that tuning may change: rents, the starting cash and the pay at the start.

Prices, mortgages, buildings and cards are never touched.
"""

from itertools import accumulate
from math import ceil, lcm
from statistics import median
from typing import Any, Literal, NamedTuple

from kvartal.editions.fields import LARGEST_FIGURE
from kvartal.editions.reading import Edition, check_edition
from kvartal.rules.streets.setup import DEEDS_DEALT
from kvartal.studio.balance.probing import probing_for

Lever = Literal["rents", "cash", "pay"]
Raw = dict[str, Any]

RENT_TABLES = ("station_rents", "utility_rents", "restaurant_fees")
START_PAY = ("start_pay", "start_landing")
KEPT_DISTANCE = 0.5


class Factors(NamedTuple):
    rents: float = 1
    cash: float = 1
    pay: float = 1


def free_levers(edition: Edition) -> list[Lever]:
    """Those with at least one figure that is not locked."""
    return [lever for lever, locks in _locks(edition).items() if not all(locks)]


def locked_levers(edition: Edition) -> list[Lever]:
    """Those with at least one figure that is locked."""
    return [lever for lever, locks in _locks(edition).items() if any(locks)]


def _locks(edition: Edition) -> dict[Lever, list[bool]]:
    raw = edition.model_dump(exclude={"pictures"})

    def locks(*names: str) -> list[bool]:
        return [name in edition.figures.locked for name in names if raw["figures"].get(name)]

    return {
        "rents": [is_locked for _, is_locked in _rent_rows(raw)] + locks(*RENT_TABLES),
        "cash": locks("starting_cash"),
        "pay": locks(*START_PAY),
    }


def rents(edition: Edition) -> list[list[int]]:
    """Each street's rents or company's fees, in board order."""
    return [row for row, _ in _rent_rows(edition.model_dump(exclude={"pictures"}))]


def rent_to_price(edition: Edition) -> float:
    """The middle one of the squares' lowest rents, each as a part of the square's price."""
    income = probing_for(edition.rules).income
    prices: list[int] = [vars(one)["price"] for one in edition.squares if hasattr(one, income)]
    return median(row[0] / price for row, price in zip(rents(edition), prices, strict=True))


def cash_to_prices(edition: Edition) -> float:
    prices: int = sum(getattr(square, "price", 0) for square in edition.squares)
    return edition.figures.starting_cash / prices


def pulled(edition: Edition, factors: Factors) -> Edition:
    raw = edition.model_dump(exclude_none=True, exclude={"pictures"})
    figures, step = raw["figures"], edition.currency.smallest
    _scale_rows(_rent_rows(raw), factors.rents, step)
    for name in RENT_TABLES:
        if name in figures and name not in figures["locked"]:
            rows = figures[name] if name == "restaurant_fees" else [figures[name]]
            _scale_rows([(row, False) for row in rows], factors.rents, step)
    pay = {name: [figures[name]] for name in START_PAY if name in figures}
    _scale_rows([(row, name in figures["locked"]) for name, row in pay.items()], factors.pay, step)
    figures.update({name: row[0] for name, row in pay.items()})
    if "starting_cash" not in figures["locked"]:
        cash = figures["starting_cash"]
        # The quick game needs cash for any two deeds (SR30), and any game needs some to buy with.
        least = sum(sorted(square.get("price", 0) for square in raw["squares"])[-DEEDS_DEALT:])
        least = rounded(least, step, up=True)
        figures["starting_cash"] = max(_scaled(cash, factors.cash, step), min(cash, least))
    return check_edition({**raw, "pictures": edition.pictures}, "the tuned edition")


def rounded(amount: float, step: int, up: bool = False) -> int:
    """Two digits and then zeros, as far as the smallest amount allows. Never down to nothing."""
    power = 10 ** max(0, len(str(int(amount))) - 2)
    unit = step if step >= power else lcm(step, power)
    units = ceil(amount / unit) if up else int(amount / unit + 0.5)
    return min(max(units * unit, step), LARGEST_FIGURE - LARGEST_FIGURE % step)


def _scaled(amount: int, factor: float, step: int) -> int:
    """Rounding never takes a figure the wrong way."""
    if factor == 1 or amount == 0:
        return amount
    return (max if factor > 1 else min)(amount, rounded(amount * factor, step))


def _rent_rows(raw: Raw) -> list[tuple[list[int], bool]]:
    """Each street's rents or company's fees, and whether the square or its set locks them."""
    field = probing_for(raw["rules"]).income
    locked_sets = {one["id"] for one in raw["sets"] if field in one["locked"]}
    return [
        (square[field], field in square["locked"] or square["set"] in locked_sets)
        for square in raw["squares"]
        if field in square
    ]


def _scale_rows(rows: list[tuple[list[int], bool]], factor: float, step: int) -> None:
    """In place. Figures crowd towards a locked one in their column, and do not pass it."""
    locked = [row for row, is_locked in rows if is_locked]
    for row, is_locked in rows:
        if is_locked:
            continue
        scaled = []
        for column, amount in enumerate(row):
            fixed = [other[column] for other in locked]
            ahead = [one for one in fixed if (one - amount) * (factor - 1) >= 0]
            lock = min(ahead, key=lambda one: abs(one - amount), default=None)
            scaled.append(_held_back(amount, factor, lock, step))
        if row == sorted(row):
            # A figure held back by a lock holds its neighbours back too.
            if factor < 1:
                scaled = list(accumulate(scaled, max))
            else:
                scaled = list(accumulate(scaled[::-1], min))[::-1]
        row[:] = scaled


def _held_back(amount: int, factor: float, lock: int | None, step: int) -> int:
    """It keeps a part of its distance to the lock, as a ratio, so that a ladder still rises."""
    freely = _scaled(amount, factor, step)
    if not lock or not amount:
        return freely
    nearest = lock * (amount / lock) ** KEPT_DISTANCE
    held = rounded(nearest, step)
    if (held - lock) * (amount - lock) <= 0:
        held = amount
    return sorted((amount, freely, held))[1]
