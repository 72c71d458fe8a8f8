"""Keeping cards and figures in step when squares move, come, go or get new prices."""

from kvartal.studio.autofill.books import Book
from kvartal.studio.autofill.cards import avoid_loops
from kvartal.studio.autofill.money import Money
from kvartal.studio.autofill.parts import Raw


def follow(raw: Raw, before: list[Raw], book: Book) -> None:
    """`before` has the squares as the cards know them. A square that stays is the same object."""
    squares = raw["squares"]
    places = {id(square): place for place, square in enumerate(squares)}
    kept = {old: places[id(square)] for old, square in enumerate(before) if id(square) in places}
    for card in raw["cards"]:
        if "square" in card:
            card["square"] = nearest_kept(card["square"], kept, squares, book)
        if "prices" in card:
            card["prices"] = [
                {**new, "square": kept[new["square"]]}
                for new in card["prices"]
                if new["square"] in kept
            ]
    take_in(raw, book, [place for place in range(len(squares)) if place not in kept.values()])
    avoid_loops(raw)


def follow_price(raw: Raw, place: int, was: int) -> None:
    """Value adjustments keep their proportions, and a made-up mortgage is half the price.

    The editor does the same as a price is typed, and one list of examples tests both.
    """
    square, step = raw["squares"][place], raw["currency"]["smallest"]
    if "mortgage" in square["filled"]:
        square["mortgage"] = square["price"] // 2 // step * step
    for card in raw["cards"]:
        for new in card.get("prices", []):
            if new["square"] == place:
                new["price"] = Money(1, step).steps(new["price"] * square["price"] / was)


def nearest_kept(old: int, kept: dict[int, int], squares: list[Raw], book: Book) -> int:
    """Where a square is now; or, if it is gone, the street or company that was nearest to it."""
    if old in kept:
        return kept[old]
    members = [other for other, place in kept.items() if squares[place]["kind"] == book.member]
    return kept[min(members, key=lambda other: abs(other - old))] if members else 0


def take_in(raw: Raw, book: Book, newcomers: list[int]) -> None:
    """A new company shares its series' value adjustments. A card whose series left gets another."""
    squares, ids = raw["squares"], [found["id"] for found in raw["sets"]]
    money = Money(1, raw["currency"]["smallest"])
    for card in raw["cards"]:
        if ids and card.get("set") not in (None, *ids):
            card["set"] = ids[-1]
        for place in newcomers if "prices" in card else []:
            company, listed = squares[place], [new["square"] for new in card["prices"]]
            ratios = [
                new["price"] / squares[new["square"]]["price"]
                for new in card["prices"]
                if company["kind"] == book.member
                and squares[new["square"]].get("set") == company["set"]
            ]
            if ratios and place not in listed:
                price = money.round(company["price"] * ratios[0])
                card["prices"].append({"square": place, "price": price})
                card["prices"].sort(key=lambda new: new["square"])
