"""Is this trade fair?"""

from typing_extensions import TypedDict

from kvartal.advice.chances import chances
from kvartal.mechanics.game import BoardGame
from kvartal.mechanics.trade import tried
from kvartal.schema.money import Offer

# A trade is fair while neither side gains this much more chance of winning than the other.
FAIR_GAP = 0.05


class Verdict(TypedDict):
    """Every seat's chance of winning before and after, and the side that it `favours`, if any."""

    before: list[float]
    after: list[float]
    favours: int | None


def verdict(game: BoardGame, offer: Offer) -> Verdict:
    before, after = chances(game), chances(tried(game, offer, []))
    seat, partner = offer["seat"], offer["to"]
    gap = (after[seat] - before[seat]) - (after[partner] - before[partner])
    favours = None if abs(gap) < FAIR_GAP else seat if gap > 0 else partner
    return {"before": before, "after": after, "favours": favours}
