"""The bot that plays a sound game."""

from kvartal.bots.base import BuiltInBot
from kvartal.engine import loop
from kvartal.mechanics.auction import SIT_OUT, Auction
from kvartal.schema.actions import Action
from kvartal.schema.money import Offer


class NormalBot(BuiltInBot):
    def answer(self) -> Action:
        if isinstance(self.game.decision(), Auction):
            return SIT_OUT
        for action in loop.legal_actions(self.game, self.seat):
            if action["type"] in ("buy", "build"):
                return action
        return loop.default_answer(self.game)

    def likes(self, offer: Offer) -> bool:
        return not offer["get"]["squares"] and not offer["get"]["cash"]
