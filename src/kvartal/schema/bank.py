"""The table bank: what can be entered, the history, and what the players see."""

from typing import Annotated, Any, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from kvartal.schema.actions import BidAction, GoodsOffered, SellDownAction, SquareAction
from kvartal.schema.base import (
    LARGEST_SET,
    MOST_SEATS,
    Amount,
    Exact,
    Figure,
    Flag,
    Number,
    Numbers,
)
from kvartal.schema.money import Ending, Reason, Result
from kvartal.schema.questions import AuctionQuestion
from kvartal.schema.views import CompanyView, DeedView

# A seat, the Free Parking pot, or with `None` the bank. Only the unit uses the pool.
Account = int | Literal["pot", "pool"] | None
NamedAccount = Number | Literal["pot"] | None
SquareName = Annotated[str, Field(max_length=60, pattern=r"\S")]
# An amount, the id of a series, or a name in both languages.
Value = int | str | dict[str, str]
# Where the box on the table differs from its edition.
Learned = dict[Figure, Value]
Face = Literal["table", "unit"]
Beep = Literal["short", "double", "long", "low"]
Key = Literal[
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    ".", "K", "M", "C", "IN", "BANK", "PLAYER", "START",
]  # fmt: skip


class BankOptions(Exact):
    """With a `banker`, the host's token is the banker's."""

    banker: Flag
    holdings: Flag
    face: Face


class Pay(Exact):
    kind: Literal["pay"]
    payer: NamedAccount
    payee: NamedAccount
    amount: Amount


class PayAll(Exact):
    kind: Literal["pay_everyone", "collect_from_everyone"]
    seat: Number
    amount: Amount


class Everyday(Exact):
    """`square` names the tax, and `other` the train that was hit."""

    kind: Literal[
        "start",
        "start_landing",
        "tax",
        "jail_fine",
        "pot",
        "collision",
        "futurum",
        "tipping_prize",
        "tipping_loss",
    ]
    seat: Number
    square: NotRequired[Number]
    other: NotRequired[Number]


class Visit(Exact):
    """`pips` is the roll for a utility or a restaurant."""

    kind: Literal["land", "buy"]
    seat: Number
    square: Number
    pips: NotRequired[Number]


class Manage(Exact):
    kind: Literal["manage"]
    seat: Number
    action: Annotated[SquareAction | SellDownAction, Field(discriminator="type")]


class Trade(Exact):
    kind: Literal["trade"]
    seat: Number
    to: Number
    give: GoodsOffered
    get: GoodsOffered
    lift: Numbers


class SharePrice(Exact):
    square: Number
    price: Amount


class Adjust(Exact):
    kind: Literal["adjust"]
    prices: Annotated[list[SharePrice], Field(max_length=80)]


class Owed(Exact):
    creditor: Number | None
    amount: Amount


class Bankruptcy(Exact):
    """Unless the `heir_chooses`, a creditor keeps every mortgage and pays the fees at once."""

    kind: Literal["bankruptcy"]
    seat: Number
    owes: Annotated[list[Owed], Field(max_length=MOST_SEATS + 1)]
    heir_chooses: NotRequired[Flag]


class Inherit(Exact):
    """A creditor lifts these of a bankrupt's mortgages, and pays the fees on the rest."""

    kind: Literal["inherit"]
    seat: Number
    lift: Numbers


class NewName(Exact):
    square: Number
    name: SquareName


class Learn(Exact):
    kind: Literal["learn"]
    figures: Annotated[dict[Figure, Amount], Field(max_length=100)]
    names: Annotated[list[NewName], Field(max_length=80)]


class CopyShare(Exact):
    """A new company, or the one on `square` again. `size` is how many its series has."""

    kind: Literal["copy_share"]
    square: NotRequired[Number]
    name: SquareName
    set: Annotated[str, Field(max_length=40)]
    size: Annotated[int, Field(strict=True, ge=1, le=LARGEST_SET)]
    price: Amount
    fees: Annotated[list[Amount | None], Field(min_length=3, max_length=3)]


class Reverse(Exact):
    kind: Literal["reverse"]
    line: Number


Business = Annotated[
    Pay
    | PayAll
    | Everyday
    | Visit
    | Manage
    | Trade
    | Adjust
    | Bankruptcy
    | Inherit
    | Learn
    | CopyShare
    | Reverse,
    Field(discriminator="kind"),
]


class Enter(Exact):
    """`amounts` replaces those that the rules propose, one for each payment.

    With `remember`, those that differ are the box's own figures from now on.
    """

    type: Literal["enter"]
    business: Business
    amounts: NotRequired[Annotated[list[Amount], Field(max_length=200)]]
    remember: NotRequired[Flag]


class AnswerRequest(Exact):
    type: Literal["confirm", "dismiss"]
    request: Number


class OpenAuction(Exact):
    """`seat` declined the lot or, with `sells`, must auction a share of their own."""

    type: Literal["open_auction"]
    square: Number
    seat: Number
    sells: Flag


class PlainBankAction(Exact):
    type: Literal["pass", "cancel_auction", "count", "time_up"]


class SwitchFace(Exact):
    type: Literal["switch_face"]
    face: Face


class KeyInput(Exact):
    input: Literal["down", "up"]
    key: Key


class CardInput(Exact):
    input: Literal["insert"]
    card: Annotated[int, Field(strict=True, ge=1, le=4)]
    upside_down: Flag


class RemoveInput(Exact):
    input: Literal["remove"]


class WaitInput(Exact):
    input: Literal["wait"]
    seconds: Annotated[float, Field(ge=0, le=3600)]


UnitInput = Annotated[KeyInput | CardInput | RemoveInput | WaitInput, Field(discriminator="input")]


class UseUnit(Exact):
    type: Literal["unit"]
    inputs: Annotated[list[UnitInput], Field(max_length=300)]


BankAction = Annotated[
    Enter | AnswerRequest | OpenAuction | BidAction | PlainBankAction | SwitchFace | UseUnit,
    Field(discriminator="type"),
]


class Payment(TypedDict):
    payer: Account
    payee: Account
    amount: int
    reason: Reason | Literal["payment", "reset"]
    square: int | None
    count: int


class Inherited(TypedDict):
    """A bankrupt's mortgaged deed, whose fee this seat has yet to pay."""

    seat: int
    square: int


class Estates(TypedDict):
    """All that is kept beside money. `holdings` is as in a saved position's deeds or companies."""

    holdings: list[dict[str, Any]]
    prices: list[SharePrice]
    bankrupt: list[bool]
    inherited: NotRequired[list[Inherited]]


class Correction(TypedDict):
    """A figure that is unknown is `None`."""

    figure: Figure
    was: Value | None
    now: Value | None


class Draft(TypedDict):
    """What some business would do. `before` and `after` hold only the sets that it touches."""

    payments: list[Payment]
    before: Estates | None
    after: Estates | None
    corrections: NotRequired[list[Correction]]


class Source(TypedDict):
    figure: Figure
    is_known: bool


class Proposal(Draft):
    """For each payment, the figure of the box that it comes from, if it comes from one."""

    sources: list[Source | None]


class Line(Draft):
    """One entry in the history. `by` is `None` for the banker."""

    id: int
    by: int | None
    kind: str
    reverses: int | None


class Request(Draft):
    """Business that waits for those who would lose by it; `None` among them is the banker."""

    id: int
    by: int | None
    business: Business
    waiting_for: list[int | None]


class Dropped(Request):
    """A request that came to nothing. It lapses when one whom it concerns goes bankrupt."""

    fate: Literal["declined", "withdrawn", "lapsed"]


class BoxView(TypedDict):
    """`changes` make the table's edition into the box as the bank knows it, by dotted paths."""

    changes: dict[str, Any]
    is_complete: bool


class UnitView(TypedDict):
    """The display changes by itself in `changes_in` seconds. `beeps` are the last input's."""

    display: str
    card: int | None
    has_pool: bool
    volume: int
    held: Key | None
    beeps: list[Beep]
    changes_in: float | None


class Purse(TypedDict):
    cash: int
    wealth: int
    bankrupt: bool


class BankView(TypedDict):
    """`ending` is set once the rules say that it is time to count."""

    options: BankOptions
    face: Face
    has_unit: bool
    players: list[Purse]
    pot: int | None
    everyday: list[Everyday]
    box: BoxView
    inherited: list[Inherited]
    deeds: list[DeedView]
    companies: list[CompanyView]
    houses_left: int
    requests: list[Request]
    lines: int
    reversed: list[int]
    auction: AuctionQuestion | None
    to_auction: list[int]
    unit: UnitView
    ending: Ending | None
    result: Result | None
