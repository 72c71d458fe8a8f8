"""What a player can do."""

from typing import Annotated, Literal, NotRequired, final

from pydantic import Field

from kvartal.schema.base import Amount, Exact, Number, Numbers


@final
class PlainAction(Exact):
    type: Literal[
        "roll",
        "end_turn",
        "buy",
        "decline",
        "pass",
        "sit_out",
        "pay",
        "concede",
        "resign",
        "time_up",
        "stop",
        "pay_fine",
        "use_jail_card",
        "want_building",
        "keep_mortgages",
        "claim",
    ]


@final
class SquareAction(Exact):
    type: Literal[
        "build", "sell_building", "mortgage", "lift", "buy_share", "sell_share", "auction_share"
    ]
    square: Number


@final
class BidAction(Exact):
    type: Literal["bid", "bid_up_to"]
    amount: Amount


@final
class SellDownAction(Exact):
    type: Literal["sell_down"]
    square: Number
    houses: Numbers


@final
class TipAction(Exact):
    type: Literal["tip"]
    number: Number


@final
class ChooseSellerAction(Exact):
    type: Literal["choose_seller"]
    seller: Number


class GoodsOffered(Exact, total=False):
    cash: Amount
    squares: Numbers
    jail_cards: Number


@final
class OfferAction(Exact):
    type: Literal["offer"]
    to: Number
    give: GoodsOffered
    get: GoodsOffered
    lift: NotRequired[Numbers]


@final
class AcceptAction(Exact):
    type: Literal["accept_offer"]
    offer: Number
    lift: NotRequired[Numbers]


@final
class CloseOfferAction(Exact):
    type: Literal["decline_offer", "withdraw_offer"]
    offer: Number


Action = Annotated[
    PlainAction
    | SquareAction
    | BidAction
    | SellDownAction
    | TipAction
    | ChooseSellerAction
    | OfferAction
    | AcceptAction
    | CloseOfferAction,
    Field(discriminator="type"),
]
