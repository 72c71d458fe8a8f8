"""The parts of the edition format that both games have."""

from typing import Annotated, Literal

from pydantic import Field

from kvartal.editions.fields import (
    LARGEST_FIGURE,
    Colour,
    FieldNames,
    Icon,
    Id,
    Money,
    Part,
    Picture,
    PictureId,
    Price,
    SquareNumber,
    Text,
)
from kvartal.editions.limits import MOST_PICTURES
from kvartal.editions.publisher import Publisher
from kvartal.schema import effects
from kvartal.schema.base import FEWEST_SEATS, MOST_SEATS, Figure

MOST_SQUARES = 80
MOST_CARDS = 200
MARKS = ("filled", "locked")

Who = Literal["drawer", "others", "everyone"]


class Currency(Part):
    """`short` writes 1.5M and 250K; `plain` writes 45 000."""

    smallest: Annotated[int, Field(gt=0, le=LARGEST_FIGURE)]
    style: Literal["short", "plain"] = "plain"
    symbol: Annotated[str, Field(max_length=8)] = ""


class Theme(Part):
    """With `crop`, the picture fills its place, and loses what does not fit."""

    colour: Colour = "#2f6f62"
    # The studio names the scene. A file that does not is from when the city was the only default.
    scene: Literal["plain", "coast", "mountains", "farmland", "town", "city", "fjord"] = "city"
    picture: PictureId | None = None
    crop: bool | None = None


class Marked(Part):
    """The studio's notes on a part: the fields that it filled in, and those not to be tuned."""

    filled: FieldNames = Field(default=[])
    locked: FieldNames = Field(default=[])


class Sponsor(Part):
    name: Annotated[str, Field(min_length=1, max_length=100)]
    logo: PictureId | None = None


class Banknote(Part):
    value: Price
    sponsor: Sponsor | None = None


class ColourSet(Marked):
    id: Id
    name: Text
    colour: Colour


class NamedSquare(Marked):
    """`sponsored` says that the name is a sponsor's, on a square that cannot be owned."""

    name: Text
    icon: Icon | None = None
    logo: PictureId | None = None
    sponsored: bool = False


class Figures(Marked):
    starting_cash: Price
    start_pay: Money
    least_raise: Price
    most_players: Annotated[int, Field(ge=FEWEST_SEATS, le=MOST_SEATS)]


class BaseCard(Marked):
    id: Id
    copies: Annotated[int, Field(ge=1, le=20)] = 1
    text: Text
    sponsor: Sponsor | None = None


class Advance(Part):
    effect: effects.Advance
    square: SquareNumber
    start_money: bool = True


class MoveBy(Part):
    effect: effects.Move
    steps: Annotated[int, Field(ge=-MOST_SQUARES, le=MOST_SQUARES)]
    start_money: bool = True


class BaseEdition(Part):
    """`original` marks a board that is not the published one.

    A box that a bank is still learning lists the figures that are `unknown`, and cannot be played.
    """

    format: Literal[1]
    name: Text
    description: Text | None = None
    original: bool = False
    unknown: Annotated[list[Figure], Field(max_length=1000)] | None = None
    currency: Currency
    theme: Theme = Theme()
    publisher: Publisher | None = None
    sets: Annotated[list[ColourSet], Field(min_length=1, max_length=20)]
    banknotes: list[Banknote] = Field(default=[], max_length=12)
    pictures: dict[Id, Picture] = Field(default={}, max_length=MOST_PICTURES)
