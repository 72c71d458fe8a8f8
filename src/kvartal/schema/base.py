"""Building blocks for input that must be exactly right."""

from typing import Annotated, Final

from pydantic import BaseModel, ConfigDict, Field, with_config
from typing_extensions import TypedDict

# Sums of such amounts stay exact in a browser's numbers.
LARGEST_AMOUNT: Final = 10**12
FEWEST_SEATS: Final = 2
MOST_SEATS: Final = 8
# The streets or companies that the studio can lay a board out for.
FEWEST_NAMES: Final = 12
MOST_NAMES: Final = 34
LARGEST_SET: Final = 6

Amount = Annotated[int, Field(strict=True, ge=0, le=LARGEST_AMOUNT)]
Number = Annotated[int, Field(strict=True, ge=0, le=10**9)]
Numbers = Annotated[list[Number], Field(max_length=200)]
Flag = Annotated[bool, Field(strict=True)]
# A place in an edition, such as `squares.3.rents.0`.
Figure = Annotated[str, Field(pattern=r"^(squares|figures)(\.[a-z_0-9]{1,30}){1,3}$")]


@with_config(ConfigDict(extra="forbid"))
class Exact(TypedDict):
    """Input in which an unknown key is a mistake."""


class Request(BaseModel):
    """The same, for what is asked of a table or a server."""

    model_config = ConfigDict(extra="forbid", strict=True)
