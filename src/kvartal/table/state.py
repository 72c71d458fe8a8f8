"""What is stored about a table, beside its game. Times are in table time."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from kvartal.bots.roster import BOT_NAMES
from kvartal.schema.bank import BankOptions
from kvartal.schema.base import MOST_SEATS

PIECES = MOST_SEATS


def _known_bot(name: str) -> str:
    if name not in BOT_NAMES:
        raise ValueError(f"expected one of {', '.join(BOT_NAMES)}, got {name!r:.60}")
    return name


BotName = Annotated[str, AfterValidator(_known_bot)]
Piece = Annotated[int, Field(ge=0, lt=PIECES)]
VoteKind = Literal["undo", "stand_in", "link", "end"]


class Model(BaseModel):
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


class Seat(Model):
    """Open until it has a name. `key` is the hash of a person's token.

    `next_key` is that of a new link that is not yet opened, and `link_by` the seat that a vote
    has allowed to make one.
    """

    name: str | None = None
    piece: Piece | None = None
    bot: BotName | None = None
    key: str | None = None
    next_key: str | None = None
    link_by: int | None = None
    stand_in: bool = False

    @property
    def is_person(self) -> bool:
        return self.name is not None and self.bot is None

    @property
    def played_by(self) -> str | None:
        """The bot that answers for this seat now."""
        return "normal" if self.stand_in else self.bot


class Settings(Model):
    """`pace` stretches the pauses between bots' moves: 0 is none, 1 suits the animations.

    Without a choice of `help`, hints are given to one who plays alone against bots.
    """

    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)

    pace: Annotated[float, Field(ge=0, le=2)] = 0
    move_seconds: Annotated[int, Field(ge=5, le=600)] | None = None
    help: bool | None = None


class Times(Model):
    """Moments only, since a pause puts them all off."""

    game_ends: float | None = None
    answer_due: float | None = None
    throw_opens: float | None = None
    bots_move: float | None = None
    offer_wait_ends: float | None = None


class Vote(Model):
    """`about` is the version to go back to, or the seat that is to have a bot or a new link."""

    id: int
    kind: VoteKind
    about: int | None
    by: int
    waiting_for: list[int]
    ends: float


class TakeBacks(Model):
    """The versions that one seat may still go back to unasked, oldest first."""

    seat: int
    versions: list[int]


class Rematch(Model):
    id: str
    code: str


class TableState(Model):
    """The clocks have stood since `paused_at`: for a pause, a vote, or the `awaited` of a rematch.

    A table `is_closing` once its people have chosen to end the game.
    """

    edition: str
    options: dict[str, Any]
    position: dict[str, Any] | None = None
    bank: BankOptions | None = None
    settings: Settings = Settings()
    seats: Annotated[list[Seat], Field(max_length=PIECES)]
    host_key: str
    salt: str
    times: Times = Times()
    # Kept, since a version's view is the same whenever it is read.
    seconds_left_at_move: int | None = None
    paused_at: float | None = None
    is_paused: bool = False
    paused_by: int | None = None
    awaited: list[int] = Field(default=[])
    is_closing: bool = False
    messages_said: int = 0
    defaults_in_a_row: int = 0
    awaited_offer: int | None = None
    take_backs: TakeBacks | None = None
    vote: Vote | None = None
    rematch: Rematch | None = None
    recent_requests: list[str] = Field(default=[])

    @model_validator(mode="after")
    def _upgrade(self) -> Self:
        """Until version 0.3, only a pause stopped the clocks."""
        if "is_paused" not in self.model_fields_set:
            self.is_paused = self.paused_at is not None
        return self

    @property
    def is_held(self) -> bool:
        """Nobody may move."""
        return self.is_paused or bool(self.awaited)

    @property
    def gives_help(self) -> bool:
        is_alone = sum(seat.is_person for seat in self.seats) == 1
        return is_alone if self.settings.help is None else self.settings.help
