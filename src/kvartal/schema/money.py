"""Debts, offers and the final count. `None` in place of a seat is the bank."""

from typing import Literal

from typing_extensions import TypedDict

Reason = Literal[
    "start",
    "purchase",
    "auction",
    "card",
    "pay_each",
    "trade",
    "bankruptcy",
    "deal",
    "rent",
    "set_rent",
    "house_rent",
    "hotel_rent",
    "station_rent",
    "utility_rent",
    "tax",
    "jail_fine",
    "house",
    "hotel",
    "house_sale",
    "hotel_sale",
    "sell_down",
    "mortgage",
    "lift",
    "mortgage_fee",
    "pot",
    "start_landing",
    "share_fee",
    "company_fee",
    "series_fee",
    "restaurant_fee",
    "collision",
    "futurum",
    "tipping",
    "share_sale",
]

Ending = Literal["last_survivor", "bankruptcy", "time"]


class Due(TypedDict):
    """One part of a debt. `count` is the houses, stations or pips behind the amount."""

    payee: int | None
    amount: int
    reason: Reason
    square: int | None
    count: int


class Goods(TypedDict):
    cash: int
    squares: list[int]
    jail_cards: int


class Offer(TypedDict):
    id: int
    seat: int
    to: int
    give: Goods
    get: Goods
    mortgaged: list[int]
    lift: list[int]


class WealthLine(TypedDict):
    kind: Literal["cash", "deeds", "mortgaged", "houses", "hotels", "shares"]
    amount: int


class Result(TypedDict):
    ending: Ending
    winners: list[int]
    wealth: list[list[WealthLine]]
