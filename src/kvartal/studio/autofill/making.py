"""Completing a board from what the maker gave."""

from collections import Counter

from kvartal.schema.base import FEWEST_NAMES
from kvartal.studio.autofill import series
from kvartal.studio.autofill.books import Book
from kvartal.studio.autofill.icons import icon_for
from kvartal.studio.autofill.layout import lay_out
from kvartal.studio.autofill.money import Money, fill_figures, money_for
from kvartal.studio.autofill.parts import Raw, fill
from kvartal.studio.autofill.prices import fill_prices

STOCK_NAME = {"nb": "Vår by", "en": "Our town"}
WITH_ICONS = ("company", "restaurant", "utility")


def fill_board(raw: Raw, book: Book, amounts: list[int], lay: bool, is_ordered: bool) -> Money:
    """With `lay`, the squares are laid out; `is_ordered` then keeps the members in their order."""
    members = [square for square in raw["squares"] if square["kind"] == book.member]
    may_sort = lay and not is_ordered
    series.group(members, raw["sets"], may_sort)
    if may_sort:
        members = series.in_order(members, by_price=True)
    if lay:
        raw["squares"] = lay_out(raw["squares"], members, book)
    raw["sets"] = series.finish(raw["sets"], members, in_board_order=lay)
    money = money_for(raw, book, amounts)
    _fill_others(raw["squares"], book, money)
    fill_prices(raw["squares"], book, money)
    fill_figures(raw, book, money)
    raw.setdefault("name", dict(STOCK_NAME))
    raw["theme"] = {"scene": "plain", **raw["theme"]}
    return money


def free_places(squares: list[Raw], book: Book) -> list[Raw]:
    """As many streets or companies as a board still lacks."""
    members = [square["name"]["nb"] for square in squares if square["kind"] == book.member]
    numbers = [n for n in range(1, FEWEST_NAMES + 1) if f"Ledig plass {n}" not in members]
    return [
        {
            "kind": book.member,
            "name": {"nb": f"Ledig plass {n}", "en": f"Free place {n}"},
            "filled": ["name"],
        }
        for n in numbers[: max(0, FEWEST_NAMES - len(members))]
    ]


def name_as_usual(squares: list[Raw], book: Book, others_are_sponsors: bool) -> None:
    """A usual name gains its other language, and a business an icon."""
    for square in squares:
        kind, name = square["kind"], square.get("name")
        if name is None:
            continue
        usual = book.usual(kind, name["nb"])
        is_owned = kind in (book.member, book.middle, "utility")
        if usual and not is_owned and name["nb"] == name["en"]:
            square["name"] = usual["name"]
        icon = icon_for(name["nb"]) if kind in WITH_ICONS else None
        if icon := (usual or {}).get("icon", icon):
            fill(square, "icon", icon)
        if others_are_sponsors and not usual and not is_owned:
            square.setdefault("sponsored", True)


def _fill_others(squares: list[Raw], book: Book, money: Money) -> None:
    seen: Counter[str] = Counter()
    for square in squares:
        kind = square["kind"]
        if kind == book.member:
            continue
        taken = [other.get("name") for other in squares if other["kind"] == kind]
        choices = [book.neutral(kind, seen[kind] + further) for further in range(4)]
        neutral = next((it for it in choices if it["name"] not in taken), choices[0])
        seen[kind] += 1
        if "name" in square:
            neutral = book.usual(kind, square["name"]["nb"]) or choices[0]
        elif "icon" in neutral:
            fill(square, "icon", neutral["icon"])
        fill(square, "name", neutral["name"])
        if kind == "tax":
            fill(square, "amount", money.scaled(neutral["amount"]))
