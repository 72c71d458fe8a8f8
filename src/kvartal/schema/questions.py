"""What the game is waiting for, and from which seat."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from kvartal.schema.actions import Action
from kvartal.schema.events import Building, Lot
from kvartal.schema.money import Due


class PlainQuestion(TypedDict):
    type: Literal["end_turn", "broker", "tip", "pick_share", "last_claims"]
    seat: int


class RollQuestion(TypedDict):
    type: Literal["roll"]
    seat: int
    doubles: int


class BuyQuestion(TypedDict):
    type: Literal["buy"]
    seat: int
    square: int
    price: int
    auction_follows: bool


class AuctionQuestion(TypedDict):
    type: Literal["auction"]
    seat: int
    lot: Lot
    square: int
    seller: int | None
    bidders: list[int]
    passed: list[int]
    leader: int | None
    bid: int
    lowest: int
    highest: int


class PlanStep(TypedDict):
    action: Action
    raises: int


class DebtQuestion(TypedDict):
    type: Literal["debt"]
    seat: int
    dues: list[Due]
    owed: int
    missing: int
    means: int
    plan: list[PlanStep]


class MortgagesQuestion(TypedDict):
    type: Literal["mortgages"]
    seat: int
    squares: list[int]
    fees: int


class BuildingQuestion(TypedDict):
    type: Literal["last_building", "place_building", "buy_building"]
    seat: int
    building: Building
    square: int


class SellerQuestion(TypedDict):
    type: Literal["choose_seller"]
    seat: int
    sellers: list[int]


Question = Annotated[
    PlainQuestion
    | RollQuestion
    | BuyQuestion
    | AuctionQuestion
    | DebtQuestion
    | MortgagesQuestion
    | BuildingQuestion
    | SellerQuestion,
    Field(discriminator="type"),
]
