"""Reading amounts: `5 000`, `kr 5.000,-`, `1,5M`, or a spreadsheet's own number.

The app reads what is typed in the same way, and one list of examples tests both.
"""

import re
import sys
import unicodedata
from decimal import Decimal

from kvartal.editions.fields import LARGEST_FIGURE
from kvartal.errors import BadInput, quoted, refused

CURRENCY = r"(?:kroner|kr\.?|nok|sek|dkk|eur|usd|gbp|[$€£])"
SYMBOLS = {"eur": "€", "usd": "$", "gbp": "£", "€": "€", "$": "$", "£": "£"}
THOUSANDS = r"k|tusen|thousands?|tnok|tkr|knok"
MILLIONS = r"m|mill?\.?|million(?:er|s)?|mnok|mkr"
AMOUNT = re.compile(
    rf"{CURRENCY}? ?\+?(?P<digits>[\d.,' ]*\d)(?:e(?P<power>[+-]?\d\d?))?(?:[.,:] ?-+)? ?"
    rf"(?:(?P<thousands>{THOUSANDS})|(?P<millions>{MILLIONS}))? ?{CURRENCY}?(?:,-)?",
    re.ASCII,
)
UNIT = re.compile(
    rf"(?:in? )?{CURRENCY}? ?(?:(?P<thousands>{THOUSANDS}|1 ?000)|(?P<millions>{MILLIONS}))? ?"
    rf"{CURRENCY}?"
)
LONGEST = 60


def read_amount(value: str | float, unit: int = 1, symbol: str = "") -> int:
    """`unit` is what the column's heading counts in, and `symbol` the edition's own currency."""
    if isinstance(value, str):
        number = _from_text(value, unit, symbol)
    elif abs(value) <= sys.float_info.max:
        # A formula's result may be off in its last digits.
        number = Decimal(f"{value:.14g}") * unit
    else:
        raise _no_amount(value)
    shown = quoted(value if isinstance(value, str) else f"{value:.14g}")
    if number < 0:
        raise _negative(shown)
    if number > LARGEST_FIGURE:
        most = f"{LARGEST_FIGURE:,}".replace(",", " ")
        raise refused(f"{shown} er over grensen på {most}", f"{shown} is over the limit of {most}")
    if number != int(number):
        raise refused(
            f"{shown} er ikke et helt beløp; skriv det helt ut, som 1500 eller 1,5M",
            f"{shown} is not a whole amount; write it in full, such as 1500 or 1.5M",
        )
    return int(number)


def amount_in(value: object) -> int | None:
    try:
        return read_amount(value) if isinstance(value, str | float | int) else None
    except BadInput:
        return None


def symbol_in(text: str) -> str | None:
    found = re.search(rf"(?<![a-z]){CURRENCY}(?![a-z])|[$€£]", text.lower())
    return found and SYMBOLS.get(found[0], "kr")


def unit_of(text: str) -> int | None:
    """1 for `kr`, 1000 for `1000 kr`, and so on. None if the text is no unit."""
    plain = _plain(text).strip("()[] ")
    found = UNIT.fullmatch(plain) if plain and not plain.isdigit() else None
    return _factor(found) if found else None


def _plain(text: str) -> str:
    # Only widths and spaces are evened out: a general folding would read 5² as 52.
    wide = re.sub("[\uff01-\uff5e]", lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return " ".join(
        re.sub("[\u2013\u2014\u2212]", "-", wide).replace("\u2019", "'").lower().split()
    )


def _factor(found: re.Match[str]) -> int:
    return 10**6 if found["millions"] else 1000 if found["thousands"] else 1


def _from_text(given: str, unit: int, symbol: str) -> Decimal:
    text = _plain(given[: LONGEST + 1])
    found = AMOUNT.fullmatch(text)
    if not found and (own := _plain(symbol)):
        found = AMOUNT.fullmatch(text.removeprefix(own).removesuffix(own).strip())
    if not found or len(given) > LONGEST:
        raise _negative(quoted(given)) if re.search(r"(^|kr ?)- ?\d", text) else _no_amount(given)
    factor = _factor(found) if _factor(found) > 1 else unit
    factor_in_all = factor * Decimal(10) ** int(found["power"] or 0)
    digits = found["digits"].strip()
    grouped = re.fullmatch(r"([1-9]\d{0,2}([.,' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?", digits)
    decimal = re.fullmatch(r"(\d*)(?:[.,](\d+))?", digits)
    # Both fit 1.500. Alone it is 1500, since amounts are whole; 1.500M is 1.5M, since 1500M is over
    # the limit; but 1.500K could be either.
    if grouped and decimal and factor == 1000:
        raise refused(
            f"{quoted(given)} i tusener kan leses på to måter; skriv beløpet helt ut",
            f"{quoted(given)} in thousands can be read in two ways; write the amount in full",
        )
    if grouped and not (decimal and (factor > 1 or found["power"])):
        whole = re.sub(r"\D", "", grouped[1])
        return Decimal(f"{whole}.{grouped[3] or 0}") * factor_in_all
    if decimal:
        return Decimal(f"{decimal[1] or 0}.{decimal[2] or 0}") * factor_in_all
    raise _no_amount(given)


def _negative(shown: str) -> BadInput:
    return refused(f"{shown} er under null", f"{shown} is below zero")


def _no_amount(given: object) -> BadInput:
    return refused(
        f"{quoted(given)} er ikke et beløp; skriv for eksempel 5000, eller la cellen stå tom",
        f"{quoted(given)} is not an amount; write one such as 5000, or leave the cell empty",
    )
