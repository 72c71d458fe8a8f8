"""The book's amounts, brought to the scale of the maker's own."""

import math
from dataclasses import dataclass
from statistics import mean, median

from kvartal.editions.fields import LARGEST_FIGURE
from kvartal.editions.scaling import SHORT_FROM
from kvartal.errors import refused
from kvartal.studio.autofill.books import COUNTS, Book
from kvartal.studio.autofill.parts import Raw, fill

# Prices this near the book's leave its figures as they are.
NEAR = 1.5
# The dearest made-up amount is a little over the starting cash.
HEADROOM = 2


@dataclass(frozen=True)
class Money:
    scale: float
    step: int

    def steps(self, amount: float) -> int:
        """The nearest amount that can be paid, and never nothing."""
        return max(1, math.floor(amount / self.step + 0.5)) * self.step

    def scaled(self, amount: float) -> int:
        return self.steps(amount * self.scale)

    def round(self, amount: float) -> int:
        """To two leading digits."""
        unit = 10 ** max(0, len(str(int(amount))) - 2)
        return self.steps(math.floor(amount / unit + 0.5) * unit)


def money_for(raw: Raw, book: Book, amounts: list[int]) -> Money:
    """`amounts` are those that the maker gave; the smallest amount must go into each."""
    scale = _scale(raw, book)
    fitting = book.model["currency"]["smallest"] * scale
    steps = [digit * 10**power for power in range(9) for digit in (1, 5)]
    dividing = [step for step in steps if step <= fitting and not math.gcd(*amounts) % step]
    return Money(scale, raw["currency"].get("smallest") or max(dividing, default=1))


def _scale(raw: Raw, book: Book) -> float:
    members = [square for square in raw["squares"] if square["kind"] == book.member]
    usual = [square["price"] for square in book.models(book.member)]
    prices = sorted(member["price"] for member in members if "price" in member)
    cash = book.model["figures"]["starting_cash"]
    if prices and len(prices) == len(members):
        ratio = median(prices) / median(usual)
    elif prices:
        ratio = median(
            member["price"] / usual[index * len(usual) // len(members)]
            for index, member in enumerate(members)
            if "price" in member
        )
    elif incomes := _income_ratios(members, book):
        ratio = median(incomes)
    else:
        return float(raw["figures"].get("starting_cash") or cash) / int(cash)
    if 1 / NEAR <= ratio <= NEAR:
        return 1
    power = math.floor(math.log10(ratio))
    scales = [float(f"{digit}e{power}") for digit in (1, 2, 5, 10)]
    scale = min(scales, key=lambda scale: abs(math.log(scale / ratio)))
    if HEADROOM * cash * scale > LARGEST_FIGURE and "starting_cash" not in raw["figures"]:
        around = round(mean(prices) if prices else ratio * median(usual))
        raise refused(
            f"med priser rundt {around} går spillets andre beløp over grensen på "
            f"{LARGEST_FIGURE}; bruk lavere priser",
            f"with prices around {around}, the game's other amounts pass the limit of "
            f"{LARGEST_FIGURE}; use lower prices",
        )
    return scale


def _income_ratios(members: list[Raw], book: Book) -> list[float]:
    """With no prices, the rents or fees that are given set the scale."""
    given, usual = (
        [[amount for amount in line if amount] for line in zip(*tables, strict=True)]
        for tables in (
            [it[book.income] for it in some if it.get(book.income)]
            for some in (members, book.models(book.member))
        )
    )
    return [median(own) / median(other) for own, other in zip(given, usual, strict=False) if own]


def fill_figures(raw: Raw, book: Book, money: Money) -> None:
    figures, kinds = raw["figures"], [square["kind"] for square in raw["squares"]]
    if "restaurant_buyback" in book.model["figures"]:
        # The bank cannot pay more for a restaurant than it costs.
        prices = [it["price"] for it in raw["squares"] if it["kind"] == "restaurant"]
        usual = money.scaled(book.model["figures"]["restaurant_buyback"])
        halves = [money.steps(price / 2) for price in prices if price < usual]
        fill(figures, "restaurant_buyback", min(halves, default=usual))
    for name, usual in book.model["figures"].items():
        if name in COUNTS:
            fill(figures, name, usual)
        elif isinstance(usual, int):
            fill(figures, name, money.scaled(usual))
        elif name not in ("filled", "locked"):
            count = kinds.count(name.partition("_")[0])
            lines = [usual[min(index, len(usual) - 1)] for index in range(count)]
            made = [
                money.scaled(line) if isinstance(line, int) else list(map(money.scaled, line))
                for line in lines
            ]
            if count:
                fill(figures, name, made)
            figures.setdefault(name, [])
    is_short = figures["starting_cash"] >= SHORT_FROM
    raw["currency"] = {
        "smallest": money.step,
        "style": "short" if is_short else "plain",
        "symbol": "" if is_short else "kr",
        **raw["currency"],
    }
