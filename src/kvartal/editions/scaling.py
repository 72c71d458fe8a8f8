"""The same edition in other money."""

from fractions import Fraction
from typing import Any

from kvartal.editions.faults import Fault, examine
from kvartal.editions.fields import times
from kvartal.errors import BadInput

SHORT_FROM = 1_000_000

Raw = dict[str, Any]


def scaled(raw: Raw, factor: Fraction) -> tuple[Raw, list[Fault]]:
    """The data with every amount times the factor, and the amounts that would not be whole."""
    edition, fractions = examine(raw, factor)
    currency = dict(raw["currency"])
    try:
        currency["smallest"] = times(currency["smallest"], factor)
    except BadInput as error:
        fractions.append(Fault.of(("currency", "smallest"), error.messages[0]))
    if edition is None or fractions:
        return raw, fractions
    is_short = edition.figures.starting_cash >= SHORT_FROM
    if is_short != (raw["figures"]["starting_cash"] >= SHORT_FROM):
        currency["style"] = "short" if is_short else "plain"
    return {**edition.model_dump(exclude_none=True), "currency": currency}, []
