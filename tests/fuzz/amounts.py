"""Fuzzers of amounts: those in a maker's list, and those keyed into the bank unit."""

import re
import unicodedata
from fractions import Fraction

from kvartal import BadInput, BankUnit
from kvartal.studio.lists.amounts import read_amount
from tests.fuzz.mutator import NUMBERS
from tests.fuzz.rounds import Fuzzer

K, M = 1_000, 1_000_000
SUFFIXES = {"": 1, "k": K, " tusen": K, "M": M, " mill.": M}
SIGNS = [*"0019.,' -+eEkKmM%/(²٣\u00a0\u2212\uff15\0\n", "kr", "000", ",-", "e9", "9" * 70]
FLOATS = [0.5, -0.0, 1e-320, 1e308, 0.1 + 0.2, float("inf"), float("nan")]


def _spelled(random):
    """A text and its amount."""
    suffix, factor = random.choice(list(SUFFIXES.items()))
    whole = random.randrange(10 ** random.randint(1, 9) // factor + 1)
    group, point = random.choice([("", ","), ("", "."), (" ", ","), ("'", ".")])
    if factor == 1:
        group = random.choice([group, "," if point == "." else "."])
    text, amount = f"{whole:,}".replace(",", group), whole * factor
    if factor > 1 and amount < 10**9 and random.random() < 0.5:
        hundredths = random.randrange(100)
        text, amount = f"{text}{point}{hundredths:02}", amount + hundredths * factor // 100
    return random.choice(["{}", "{}", "kr {}", "{} kr", " NOK {} "]).format(text + suffix), amount


def _make(random):
    """A cell, the unit of its column, and its amount if that is known."""
    text, amount = _spelled(random)
    way = random.choice(["spelled", "number", "damaged", "damaged", "damaged"])
    if way == "spelled":
        return text, 1, amount
    unit = random.choice([1, 1, 1, K, M])
    if way == "number":
        return random.choice([*NUMBERS, *FLOATS, amount, amount / K, amount / 7]), unit, None
    for _ in range(random.randint(1, 3)):
        start = random.randrange(len(text) + 1)
        text = text[:start] + random.choice(["", *SIGNS]) + text[start + random.randrange(2) :]
    return text, unit, None


def _read(cell):
    value, unit, known = cell
    try:
        return read_amount(value, unit)
    except BadInput as error:
        if known is not None:
            raise AssertionError(f"{value!r} is {known}") from error
        raise


def meanings(text, unit):
    """Every amount that a person could take the text for, worked out apart from the reader."""
    text = unicodedata.normalize("NFKC", text).lower().replace("\u2212", "-")
    found = re.fullmatch(r"(\s*kr\.)?[^0-9.,-]*([0-9.,'\s]*[0-9])(?:e([+-]?[0-9]+))?(\D*)", text)
    if not found:
        return set()
    digits, power, tail = found[2].strip(), int(found[3] or 0), found[4]
    word = re.sub(r"kr|nok|[^a-z]", "", tail)
    factor = M if word.startswith("m") else K if word else unit
    readings = set()
    for point in ".,":
        whole, _, part = digits.partition(point)
        is_grouped = re.fullmatch(r"\d*|\d{1,3}(\D+\d{3})+", whole)
        if is_grouped and re.fullmatch(r"\d*", part):
            number = Fraction(int(re.sub(r"\D", "", whole) + part), 10 ** len(part))
            readings.add(number * factor * Fraction(10) ** power)
    return readings


def _check(_random, cell, amount):
    value, unit, known = cell
    assert type(amount) is int
    assert 0 <= amount <= 10**9
    if known is not None:
        assert amount == known, f"{value!r} read as {amount}"
    elif isinstance(value, str):
        assert amount in meanings(value, unit), f"{value!r} in {unit} read as {amount}"
    else:
        assert abs(amount - value * unit) < 0.001, f"{value!r} in {unit} read as {amount}"


def _keys(random):
    keys = random.choices("0001259.", k=random.randint(1, 7))
    if random.random() < 0.1:
        keys.insert(random.randrange(len(keys)), random.choice([*SIGNS[8:], None, 5, []]))
    return keys, random.choice("KM")


def _key_in(given):
    """What a card with 15M pays into the pool."""
    unit = BankUnit()
    unit.insert(1)
    for key in [*given[0], given[1], "PLAYER"]:
        unit.press(key)
    return unit.pool


def _check_keyed(_random, given, paid):
    keys, suffix = given
    if {"K", "M"} & set(keys):
        return
    # Five digits count, and one point (U13). The least amount is 10K, in whole K (U4).
    whole, _, part = "".join(keys).partition(".")
    whole = (whole.lstrip("0") or "0")[:5]
    part = part.replace(".", "")[: 5 - len(whole)]
    amount = Fraction(int(whole + part), 10 ** len(part)) * (M if suffix == "M" else K)
    is_payable = amount % K == 0 and 10 * K <= amount <= 15 * M
    assert paid == (amount if is_payable else 0), f"{keys} {suffix} paid {paid}"


LISTED = Fuzzer("amounts", _make, _read, _check)
KEYED = Fuzzer("keys", _keys, _key_in, _check_keyed)
