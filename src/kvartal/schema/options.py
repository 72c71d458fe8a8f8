"""What the players agree on before a game."""

from typing import Annotated, Literal

from pydantic import Field

from kvartal.schema.base import Amount, Exact, Flag

Minutes = Annotated[int, Field(strict=True, ge=1, le=24 * 60)]


class StreetOptions(Exact):
    quick: Flag
    minutes: Minutes | None
    parking_pot: Flag
    parking_stake: Amount | None
    double_start: Flag
    rent_in_jail: Flag
    auctions: Flag
    first_lap_buying: Flag
    unlimited_buildings: Flag
    eight_players: Flag
    starting_cash: Amount | None


class ShareOptions(Exact):
    ending: Literal["last_survivor", "first_bankruptcy", "timed"]
    minutes: Minutes | None
    auctions: Flag
    exchange: Flag
    strict_claims: Flag
    starting_cash: Amount | None
