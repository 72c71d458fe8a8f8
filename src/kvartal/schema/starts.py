"""A position to start from, as a person writes it. Whatever is left out is as in a new game."""

from typing import Annotated, NotRequired

from pydantic import Field

from kvartal.schema.base import Amount, Exact, Flag, Number, Numbers


class Start(Exact, total=False):
    turn: Number
    cash: list[Amount]
    squares: Numbers
    bankrupt: Numbers


class DeedHeld(Exact):
    square: Number
    owner: Number
    houses: NotRequired[Number]
    hotel: NotRequired[Flag]
    mortgaged: NotRequired[Flag]


class Prisoner(Exact):
    seat: Number
    misses: NotRequired[Number]


class StreetStart(Start, total=False):
    holdings: list[DeedHeld]
    in_jail: list[Prisoner]
    jail_cards: Numbers
    pot: Amount
    in_first_lap: Numbers


class SharesHeld(Exact):
    square: Number
    owner: Number
    shares: NotRequired[Annotated[int, Field(strict=True, ge=1, le=2)]]


class ShareStart(Start, total=False):
    holdings: list[SharesHeld]
    misses_throw: Numbers
    moves_double: Numbers
    adjustment: str
