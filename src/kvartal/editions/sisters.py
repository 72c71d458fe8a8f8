"""A bundled edition that takes its board and figures from another, with its own words and money."""

from fractions import Fraction

from kvartal.editions.scaling import Raw, scaled


def sister_of(pattern: Raw, own: Raw) -> Raw:
    """`own` has a name for each square, and an id and a text for each card, in their order."""
    own = {name: value for name, value in own.items() if name != "sister_of"}
    raw, _ = scaled(pattern, Fraction(own.pop("factor")))
    names, cards = own.pop("squares"), own.pop("cards")
    raw["currency"]["symbol"] = own.pop("symbol")
    raw["squares"] = [{**it, "name": name} for it, name in zip(raw["squares"], names, strict=True)]
    raw["cards"] = [it | words for it, words in zip(raw["cards"], cards, strict=True)]
    return raw | own
