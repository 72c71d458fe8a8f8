"""Whole games between bots, entered in the bank as a table would. It works out the amounts."""

import pytest

from kvartal.mechanics.endings import call_time
from kvartal.rules.shares import bankruptcy as share_bankruptcy
from kvartal.rules.streets import bankruptcy as street_bankruptcy
from tests.bank.evening import BANKER, Evening
from tests.bots.tables import Table

# The events do not say to whom a bankrupt owed what, so the test listens in on the rules.
pytestmark = pytest.mark.interpreted_only

MOST_ROUNDS = 60
EVERYDAY = ("start", "start_landing", "jail_fine", "futurum", "pot")
MANAGING = {
    "house": "build",
    "hotel": "build",
    "house_sale": "sell_building",
    "hotel_sale": "sell_building",
    "mortgage": "mortgage",
    "lift": "lift",
    "share_sale": "sell_share",
}


class Banker:
    """It gives an amount only where the cardboard does: on a card, or in a bid."""

    def __init__(self, game, bank):
        self.game, self.bank = game, bank
        self.rent_is_on_a_card = self.has_bid_for_a_building = False

    def hear(self, action, events):
        if action["type"] == "accept_offer":
            events = self.trade(action, events)
        elif action["type"] == "sell_down":
            self.bank.enter("manage", seat=events[0]["payee"], action=action)
            events = []
        self.events = events
        while self.events:
            event = self.events.pop(0)
            getattr(self, event["type"], lambda _: None)(event)

    def trade(self, action, events):
        offer = next(event["offer"] for event in events if event["type"] == "offer_closed")
        give, get = ({**offer[side], "jail_cards": 0} for side in ("give", "get"))
        lift = offer["lift"] + action.get("lift", [])
        self.bank.enter("trade", seat=offer["seat"], to=offer["to"], give=give, get=get, lift=lift)
        return []

    def rolled(self, event):
        self.rent_is_on_a_card &= event["purpose"] == "utility"

    def card_drawn(self, event):
        card = self.game.board.card(event["card"])
        self.rent_is_on_a_card = card.effect.startswith("next_")
        prices = [{"square": square, "price": price} for square, price in card.prices.items()]
        if card.effect == "adjust_prices":
            self.bank.enter("adjust", prices=prices)

    def auction_ended(self, event):
        self.has_bid_for_a_building = event["lot"] in ("house", "hotel")

    def went_bankrupt(self, event):
        owes = [{"creditor": due["payee"], "amount": due["amount"]} for due in event["dues"]]
        self.bank.enter("bankruptcy", seat=event["seat"], owes=owes, heir_chooses=True)
        while self.events.pop(0)["type"] != "bankrupt":
            pass

    def paid(self, paid):
        bank, reason, square = self.bank, paid["reason"], paid["square"]
        payer, payee, amount = paid["payer"], paid["payee"], paid["amount"]
        seat = payee if payer is None else payer
        if reason in EVERYDAY:
            bank.enter(reason, seat=seat)
        elif reason in ("card", "pay_each"):
            bank.enter("pay", payer=payer, payee=payee, amount=amount)
        elif reason == "tax":
            bank.enter("tax", seat=seat, square=square)
        elif reason == "collision":
            bank.enter("collision", seat=seat, other=payee)
        elif reason == "tipping":
            bank.enter("tipping_prize" if payer is None else "tipping_loss", seat=seat)
        elif reason == "purchase":
            bank.enter("buy", seat=seat, square=square)
        elif reason == "auction":
            self.auction(square, payer, payee, amount)
        elif reason == "mortgage_fee":
            bank.enter("inherit", seat=seat, lift=[])
            self.skip_more(reason)
        elif reason in MANAGING:
            bid = [amount] if self.has_bid_for_a_building and payer is not None else None
            self.has_bid_for_a_building &= bid is None
            action = {"type": MANAGING[reason], "square": square}
            bank.enter("manage", amounts=bid, seat=seat, action=action)
        else:
            given = [amount] if self.rent_is_on_a_card else None
            bank.enter("land", amounts=given, seat=seat, square=square, pips=paid["count"])
            self.skip_more(reason)

    def skip_more(self, reason):
        while self.events and self.events[0].get("reason") == reason:
            self.events.pop(0)

    def auction(self, square, winner, seller, amount):
        bank = self.bank
        other = next(seat for seat in bank.play.books.playing() if seat != winner)
        opener = other if seller is None else seller
        bank.do(BANKER, "open_auction", square=square, seat=opener, sells=seller is not None)
        while (auction := bank.play.books.auction) is not None:
            wins = {"type": "bid", "amount": amount}
            bank.do(BANKER, **(wins if auction["seat"] == winner else {"type": "pass"}))


@pytest.fixture(autouse=True)
def told_of_debts(monkeypatch):
    for rules in (street_bankruptcy, share_bankruptcy):

        def go_bankrupt(game, chance, seat, dues, as_it_is=rules.go_bankrupt):
            game.tell({"type": "went_bankrupt", "seat": seat, "dues": dues})
            as_it_is(game, chance, seat, dues)

        monkeypatch.setattr(rules, "go_bankrupt", go_bankrupt)


def replay(edition, seed, options):
    table = Table(edition, ["normal", "normal", "reference", "easy"], options, seed=seed)
    game, bank = table.game, Evening(edition, 4, **options)
    game.watched, banker = True, Banker(game, bank)
    while game.result is None:
        if game.round > MOST_ROUNDS and game.ending is None:
            call_time(game)
        game.events.clear()
        _, action = table.step()
        banker.hear(action, list(game.events))
        assert bank.cash == [player.cash for player in game.players]
    bank.do(BANKER, "count")
    for part in ("winners", "wealth"):
        assert bank.view["result"][part] == game.result[part]
    return bank


@pytest.mark.compiled_only
@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize(
    ("edition", "options"),
    [("oslo", {}), ("london", {"starting_cash": 900}), ("ofoten", {})],
)
def test_the_banks_balances_and_winner_are_the_games(edition, options, seed):
    kinds = {line["kind"] for line in replay(edition, seed, options).lines}
    assert {"land", "buy", "start", "manage"} <= kinds
