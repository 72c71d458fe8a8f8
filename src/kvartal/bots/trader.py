"""What `normal` and `expert` do with offers, once they know which ones they like."""

from kvartal.bots.base import BuiltInBot
from kvartal.bots.counter_offers import counter_offers
from kvartal.bots.manners import Manners
from kvartal.schema.actions import Action
from kvartal.schema.money import Offer


class Trader(BuiltInBot):
    """A bot that bargains: it answers a person's poor offer with a fair one, if there is one."""

    def __init__(self, manners: Manners) -> None:
        super().__init__(manners.game, manners.seat)
        self.manners = manners

    def regrets(self, offer: Offer) -> bool:
        """An offer lasts until the bot's next turn, or until other deals have made it a bad one."""
        if self.manners.has_run_out(offer):
            return True
        return self.manners.offered_at != self.game.handovers and not self.likes(offer)

    def _reply(self, offer: Offer) -> Action:
        self.manners.appraiser.look_ahead()
        if self.people and offer["seat"] in self.people and not self.likes(offer):
            for counter in counter_offers(self.manners, offer):
                if self.likes(counter):
                    give, get = counter["give"], counter["get"]
                    pays = give["cash"] - get["cash"]
                    return self.manners.offer(counter["to"], give["squares"], get["squares"], pays)
        return super()._reply(offer)
