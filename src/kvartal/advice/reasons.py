"""Why the expert advises an action."""

from typing import ClassVar, Generic, Literal, TypeVar

from kvartal.bots.tactics import appraiser_for
from kvartal.errors import Message
from kvartal.mechanics.auction import Auction
from kvartal.mechanics.buying import Buy
from kvartal.mechanics.debt import Debt
from kvartal.mechanics.game import BoardGame
from kvartal.schema.actions import Action

G = TypeVar("G", bound=BoardGame)

HintReason = Literal[
    "completes_set",
    "blocks_rival",
    "builds_toward_set",
    "good_value",
    "too_dear",
    "keep_cash",
    "raises_rent",
    "earns_again",
    "needs_cash",
    "least_missed",
    "cannot_pay",
    "good_trade",
    "jail_is_safe",
    "leave_jail",
    "pure_luck",
    "free_to_ask",
    "nothing_better",
]

BY_ACTION: dict[str, HintReason] = {
    "build": "raises_rent",
    "want_building": "raises_rent",
    "lift": "earns_again",
    "keep_mortgages": "keep_cash",
    "auction_share": "least_missed",
    "concede": "cannot_pay",
    "offer": "good_trade",
    "pay_fine": "leave_jail",
    "use_jail_card": "leave_jail",
    "tip": "pure_luck",
    "claim": "free_to_ask",
}


class Reasons(Generic[G]):
    """Those that hold in any rule set."""

    gives: ClassVar[Message] = Message("egne begrunnelser", "reasons of its own")

    def reason(self, game: G, seat: int, action: Action) -> HintReason:
        step, kind = game.decision(), action["type"]
        if kind in BY_ACTION:
            return BY_ACTION[kind]
        if kind in ("mortgage", "sell_building", "sell_down", "sell_share"):
            return "least_missed" if isinstance(step, Debt) else "needs_cash"
        if action["type"] == "buy_share":
            return _why_have(game, seat, action["square"])
        if kind in ("buy", "bid", "bid_up_to"):
            if isinstance(step, Buy) or (
                isinstance(step, Auction) and step.lot in ("deed", "share")
            ):
                return _why_have(game, seat, step.square)
            return "raises_rent"
        if kind in ("decline", "sit_out") or (kind == "pass" and isinstance(step, Auction)):
            price = step.price(game) if isinstance(step, Buy) else getattr(step, "lowest", 0)
            return "keep_cash" if 2 * price > game.players[seat].cash or not price else "too_dear"
        return "nothing_better"


def _why_have(game: BoardGame, seat: int, square: int) -> HintReason:
    appraiser = appraiser_for(game)
    if appraiser.completes(seat, [], [square]):
        return "completes_set"
    if any(appraiser.completes(rival, [], [square]) for rival in game.others(seat)):
        return "blocks_rival"
    has_part = appraiser.held(appraiser.survey.group_at[square], seat)
    return "builds_toward_set" if has_part else "good_value"
