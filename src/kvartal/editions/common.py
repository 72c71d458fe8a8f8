"""The parts of the edition format that both games have."""

from typing import Annotated, Literal

from pydantic import Field

from kvartal.editions.fields import (
    LARGEST_FIGURE,
    Colour,
    Icon,
    Id,
    Money,
    Part,
    Price,
    SquareNumber,
    Text,
)

MOST_SQUARES = 80
MOST_CARDS = 200

Who = Literal["drawer", "others", "everyone"]


class Currency(Part):
    """`short` writes 1.5M and 250K; `plain` writes 45 000."""

    smallest: Annotated[int, Field(gt=0, le=LARGEST_FIGURE)]
    style: Literal["short", "plain"] = "plain"
    symbol: Annotated[str, Field(max_length=8)] = ""


class Theme(Part):
    colour: Colour = "#2f6f62"
    scene: Literal["city", "fjord"] = "city"


class ColourSet(Part):
    id: Id
    name: Text
    colour: Colour


class NamedSquare(Part):
    name: Text
    icon: Icon | None = None


class Figures(Part):
    starting_cash: Price
    start_pay: Money
    least_raise: Price
    most_players: Annotated[int, Field(ge=2, le=8)]


class BaseCard(Part):
    id: Id
    copies: Annotated[int, Field(ge=1, le=20)] = 1
    text: Text


class Advance(Part):
    effect: Literal["advance"]
    square: SquareNumber
    start_money: bool = True


class MoveBy(Part):
    effect: Literal["move"]
    steps: Annotated[int, Field(ge=-MOST_SQUARES, le=MOST_SQUARES)]
    start_money: bool = True


class BaseEdition(Part):
    """`original` marks a board that is not the published one; it is then labelled so."""

    format: Literal[1]
    name: Text
    description: Text | None = None
    original: bool = False
    currency: Currency
    theme: Theme = Theme()
    sets: Annotated[list[ColourSet], Field(min_length=1, max_length=20)]
