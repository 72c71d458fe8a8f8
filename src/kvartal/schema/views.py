"""What one seat may know about a game."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, ConfigDict, Field, with_config
from pydantic.json_schema import SkipJsonSchema
from typing_extensions import TypedDict

from kvartal.schema.actions import Action
from kvartal.schema.money import Ending, Offer, Result
from kvartal.schema.options import ShareOptions, StreetOptions
from kvartal.schema.questions import Question
from kvartal.schema.refusals import Refusal


class PlayerView(TypedDict):
    name: str
    cash: int
    square: int
    bankrupt: bool
    resigning: bool
    wealth: int


class TradeEffect(TypedDict):
    """What a trade means for one side, if it keeps the mortgages it has not chosen to lift."""

    seat: int
    fees: int
    completes: list[str]


class OfferView(Offer):
    effects: list[TradeEffect]


class Blocked(TypedDict):
    action: Action
    code: Refusal


class OwnView(TypedDict):
    seat: int | None
    trade_partners: list[int]
    top_bid: int | None
    blocked: list[Blocked]


class CommonView(OwnView):
    round: int
    rounds_left: int | None
    seconds_left: int | None
    turn: int
    players: list[PlayerView]
    question: Question | None
    card: str | None
    offers: list[OfferView]
    ending: Ending | None
    result: Result | None


class DeedState(TypedDict):
    square: int
    owner: int | None
    houses: int
    hotel: bool
    mortgaged: bool


class DeedView(DeedState):
    """`rent` is per pip for a utility; `rent_line` says which line of the deed gives it."""

    set: str
    price: int
    rent: int
    rent_line: int | None
    mortgage_value: int
    mortgage_fee: int
    build_cost: int
    refund: int


class JailState(TypedDict):
    in_jail: bool
    misses: int
    cards: list[str]


class StreetView(CommonView):
    rules: Literal["streets"]
    options: StreetOptions
    deeds: list[DeedView]
    jail: list[JailState]
    houses_left: int
    hotels_left: int
    pot: int
    in_first_lap: list[int]


class CompanyState(TypedDict):
    square: int
    owners: list[int]


class CompanyView(CompanyState):
    """A company or a restaurant. `fee_line` says which line of its fee table applies."""

    set: str
    price: int
    bank_pays: int
    in_bank: int
    fee_line: int | None


class TrainState(TypedDict):
    misses_throw: bool
    moves_double: bool


class ShareView(CommonView):
    rules: Literal["shares"]
    options: ShareOptions
    companies: list[CompanyView]
    trains: list[TrainState]
    adjustment: str | None


def _not_described(rules: str) -> str:
    if rules in ("streets", "shares"):
        raise ValueError("expected the whole view of these rules")
    return rules


@with_config(ConfigDict(extra="allow"))
class OtherView(CommonView):
    """That of any other registered rule set. Its own fields pass as they are."""

    rules: Annotated[str, AfterValidator(_not_described)]
    options: dict[str, Any]


View = Annotated[StreetView | ShareView, Field(discriminator="rules")] | SkipJsonSchema[OtherView]
