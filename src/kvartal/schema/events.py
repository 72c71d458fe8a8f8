"""What happened, as facts. The browser puts them into words."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from kvartal.schema.money import Due, Offer, Result

Building = Literal["house", "hotel"]
Lot = Literal["deed", "share", "house", "hotel"]
Purpose = Literal["opening", "move", "jail", "utility", "restaurant", "tipping"]
JailCause = Literal["square", "card", "doubles"]
Release = Literal["fine", "card", "double", "third_miss"]
OfferOutcome = Literal["accepted", "declined", "withdrawn", "countered", "lapsed"]


class SeatEvent(TypedDict):
    type: Literal["passed", "resigned", "throw_missed", "building_wanted"]
    seat: int


class TurnStarted(TypedDict):
    type: Literal["turn_started"]
    seat: int
    round: int
    wealth: list[int]


class Rolled(TypedDict):
    type: Literal["rolled"]
    seat: int
    dice: list[int]
    purpose: Purpose


class Moved(TypedDict):
    type: Literal["moved"]
    seat: int
    steps: int
    square: int


class Paid(Due):
    type: Literal["paid"]
    payer: int | None


class HandedOver(TypedDict):
    type: Literal["handed_over"]
    square: int
    giver: int | None
    receiver: int | None


class Declined(TypedDict):
    type: Literal["declined"]
    seat: int
    square: int


class AuctionStarted(TypedDict):
    type: Literal["auction_started"]
    lot: Lot
    square: int
    seller: int | None


class AmountEvent(TypedDict):
    type: Literal["bid", "debt_opened"]
    seat: int
    amount: int


class AuctionEnded(TypedDict):
    type: Literal["auction_ended"]
    lot: Lot
    square: int
    winner: int | None
    amount: int


class CardDrawn(TypedDict):
    type: Literal["card_drawn"]
    seat: int
    card: str


class OfferMade(TypedDict):
    type: Literal["offer_made"]
    offer: Offer


class OfferClosed(TypedDict):
    type: Literal["offer_closed"]
    offer: Offer
    outcome: OfferOutcome


class WentBankrupt(TypedDict):
    type: Literal["bankrupt"]
    seat: int
    creditor: int | None


class TimeRanOut(TypedDict):
    type: Literal["time_ran_out"]


class GameEnded(TypedDict):
    type: Literal["game_ended"]
    result: Result


class Undone(TypedDict):
    type: Literal["undone"]
    seat: int
    to: int


class Jailed(TypedDict):
    type: Literal["jailed"]
    seat: int
    square: int
    cause: JailCause


class Released(TypedDict):
    type: Literal["released"]
    seat: int
    cause: Release


class BuildingRequested(TypedDict):
    type: Literal["building_requested"]
    seat: int
    building: Building


class Tipped(TypedDict):
    type: Literal["tipped"]
    seat: int
    number: int


class NextThrow(TypedDict):
    type: Literal["next_throw"]
    seat: int
    effect: Literal["missed", "doubled"]


class Claimed(TypedDict):
    type: Literal["claimed"]
    seat: int
    claims: int


Event = Annotated[
    SeatEvent
    | TurnStarted
    | Rolled
    | Moved
    | Paid
    | HandedOver
    | Declined
    | AuctionStarted
    | AmountEvent
    | AuctionEnded
    | CardDrawn
    | OfferMade
    | OfferClosed
    | WentBankrupt
    | TimeRanOut
    | GameEnded
    | Undone
    | Jailed
    | Released
    | BuildingRequested
    | Tipped
    | NextThrow
    | Claimed,
    Field(discriminator="type"),
]
