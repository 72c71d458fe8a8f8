"""Encoding 1 of actions: a fixed menu, and what each entry means just now."""

from typing import Any, Final, final

from mypy_extensions import i64

from kvartal.encoding.base import encoding_of
from kvartal.encoding.trades import Trades, part_of
from kvartal.engine import loop
from kvartal.mechanics.auction import Auction
from kvartal.mechanics.game import BoardGame
from kvartal.schema.actions import Action

PLAIN: Final = ["roll", "end_turn", "buy", "decline", "pass", "sit_out", "pay", "concede", "bid"]
REPLIES: Final = ["decline_offer", "accept_offer"]
# Per cent of the list price.
TOP_BIDS: Final = [25, 50, 75, 100, 125, 150, 200, 300]


@final
class Menu:
    """For games like this one. In a name, `+1` is the next seat after the agent's own."""

    def __init__(self, game: BoardGame) -> None:
        self.encoding = encoding = encoding_of(game)
        squares, seats = encoding.squares(game), range(len(game.players))
        names = [*PLAIN, *REPLIES, *encoding.plain]
        names += [*[f"bid_up_to {part}%" for part in TOP_BIDS], "bid_up_to all"]
        names += [f"{kind} +{offset}" for kind in encoding.on_a_seat for offset in seats]
        names += [f"{kind} {square}" for kind in encoding.on_a_square for square in squares]
        self.numbers = {name: number for number, name in enumerate(names)}
        self.trades = Trades(game, len(names))
        self.names = names + self.trades.names()

    def listed(self, game: BoardGame, seat: i64, legal: list[Action]) -> dict[int, Action]:
        """The entries for actions that the rules list. Some share a name, and the first counts."""
        entries: dict[int, Action] = {}
        for action in legal:
            name = _name(game, seat, action)
            if name:
                entries.setdefault(self.numbers[name], action)
        return entries

    def top_bids(self, game: BoardGame, seat: i64) -> dict[int, Action]:
        auction = game.decision()
        entries: dict[int, Action] = {}
        if isinstance(auction, Auction):
            price = game.list_price(auction.square)
            if auction.lot in ("house", "hotel"):
                price = self.encoding.building_cost(game, auction.square)
            amounts = [part_of(game, price, part) for part in TOP_BIDS]
            amounts.append(part_of(game, game.players[seat].cash, 100))
            for number, amount in enumerate(amounts, self.numbers["bid_up_to 25%"]):
                action: Action = {"type": "bid_up_to", "amount": amount}
                if loop.refusal(game, seat, action) is None:
                    entries[number] = action
        return entries


def _name(game: BoardGame, seat: i64, action: Any) -> str:
    kind: str = action["type"]
    if "square" in action:
        return f"{kind} {action['square']}"
    if kind == "tip":
        return f"tip {action['number']}"
    if kind == "choose_seller":
        return f"choose_seller +{(action['seller'] - seat) % len(game.players)}"
    return "" if kind in ("bid_up_to", "withdraw_offer") else kind
