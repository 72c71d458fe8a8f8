"""What the players agree on before a game."""

from typing import Annotated, Literal

from pydantic import Field

from kvartal.schema.base import Exact, Flag

Minutes = Annotated[int, Field(strict=True, ge=1, le=24 * 60)]


class StreetOptions(Exact):
    quick: Flag
    minutes: Minutes | None


class ShareOptions(Exact):
    ending: Literal["last_survivor", "first_bankruptcy", "timed"]
    minutes: Minutes | None
    auctions: Flag
    exchange: Flag
    strict_claims: Flag
