"""Amounts and card texts, written as the browser app writes them."""

import re
from typing import Literal

from kvartal.editions.common import BaseCard, Currency
from kvartal.editions.fields import Text
from kvartal.editions.reading import Edition

Language = Literal["nb", "en"]

NO_BREAK = "\N{NO-BREAK SPACE}"
MINUS = "\N{MINUS SIGN}"
ALWAYS_IN_FRONT = ("£", "$")


def in_language(text: Text, language: Language) -> str:
    return text.nb if language == "nb" else text.en


def figure(amount: int, currency: Currency, language: Language) -> str:
    """The figure alone, always exact: 1.5M, 250K, 45 000."""
    size = abs(amount)
    places, suffix = 0, ""
    if currency.style == "short" and size >= 1000:
        places, suffix = (6, "M") if size >= 10**6 else (3, "K")
    whole, part = divmod(size, 10**places)
    digits = f"{whole:,}" + (f".{part:0{places}}".rstrip("0") if part else "")
    if language == "nb":
        digits = digits.replace(",", NO_BREAK).replace(".", ",")
    return MINUS * (amount < 0) + digits + suffix


def money(amount: int, currency: Currency, language: Language) -> str:
    digits, symbol = figure(amount, currency, language), currency.symbol
    if not symbol:
        return digits
    is_sign = not any(letter.isalpha() for letter in symbol)
    if symbol.endswith(ALWAYS_IN_FRONT) or (is_sign and language == "en"):
        return MINUS * (amount < 0) + symbol + digits.removeprefix(MINUS)
    return digits + NO_BREAK + symbol


def card_text(edition: Edition, card: BaseCard, language: Language) -> str:
    """The card's text with its placeholders filled."""

    def fill(found: re.Match[str]) -> str:
        name = found[1]
        value = getattr(card, name)
        if name == "set":
            return next(in_language(set.name, language) for set in edition.sets if set.id == value)
        if name == "square":
            return in_language(edition.squares[value].name, language)
        return str(abs(value)) if name == "steps" else money(value, edition.currency, language)

    return re.sub(r"\{(\w+)\}", fill, in_language(card.text, language))
