"""Bots of the kind that a user writes, on the public interface alone. They play both games."""

import random
from collections import defaultdict
from dataclasses import dataclass, fields, replace
from itertools import islice

# A simulation allows a bot 200 in a turn, its routine ones included.
MOST_MOVES = 150


class Holdings:
    """Who holds what in a view. A piece is the square of one deed or one share."""

    def __init__(self, view):
        self.view, self.seat = view, view["seat"]
        self.cash = [player["cash"] for player in view["players"]]
        self.price, self.set_of, self.built, self.free = {}, {}, set(), set()
        self.size, self.pieces = defaultdict(int), defaultdict(list)
        for one in view.get("deeds") or view["companies"]:
            square, name = one["square"], one["set"]
            self.price[square], self.set_of[square] = one["price"], name
            owners = one["owners"] if "owners" in one else [one["owner"]]
            self.size[name] += len(owners) + one.get("in_bank", 0)
            for owner in owners:
                self.pieces[name, owner].append(square)
            if one.get("houses") or one.get("hotel"):
                self.built.add(name)
            if one.get("mortgaged") is False:
                self.free.add(square)

    def list_price(self, squares):
        return sum(self.price[square] for square in squares)

    def lacks(self, name, seat, partner):
        """The partner's pieces, if the two have all of the set between them."""
        own, theirs = self.pieces[name, seat], self.pieces[name, partner]
        return theirs if own and len(own) + len(theirs) == self.size[name] else []


def offer(to, gives, gets, pays, step):
    cash = abs(int(pays)) // step * step
    give, get = (cash, 0) if pays > 0 else (0, cash)
    return {
        "type": "offer",
        "to": to,
        "give": {"cash": give, "squares": gives},
        "get": {"cash": get, "squares": gets},
    }


class Outsider:
    """Leaves the routine to `normal`. `plans` yields moves at the end of its turn."""

    proposes_as_normal = False

    def start(self, edition, seat):
        self.step = edition["currency"]["smallest"]
        self.seat, self.planned_in, self.plan = seat, 0, iter(())
        self.was_taken = False
        plain = ("street", "company")
        self.colours = sorted({one["set"] for one in edition["squares"] if one["kind"] in plain})

    def search(self, game, seat):
        legal = game.legal_actions(seat)
        kinds = [action["type"] for action in legal]
        if "decline_offer" in kinds and "accept_offer" in kinds:
            view = game.view(seat)
            made = next(one for one in view["offers"] if one["to"] == seat)
            kind = "accept_offer" if self.likes(game, Holdings(view), made) else "decline_offer"
            return {"type": kind, "offer": made["id"]}
        if kinds[0] == "roll" and "pay_fine" not in kinds and "use_jail_card" not in kinds:
            return legal[0]
        if kinds[0] == "end_turn":
            return self._planned(game) or self._routine(game)
        return self.answer(game, kinds)

    def answer(self, game, kinds):
        return game.suggest(self.seat, "normal")

    def observe(self, events):
        for event in events:
            if event["type"] == "offer_closed" and event["offer"]["seat"] == self.seat:
                self.was_taken = event["outcome"] == "accepted"
            elif event["type"] == "turn_started" and event["seat"] == self.seat:
                self.plan = None

    def _planned(self, game):
        self.game = game
        self.plan = self.plan or islice(self.plans(), MOST_MOVES)
        for action in self.plan:
            self.was_taken = False
            try:
                game.apply(self.seat, action)
            except ValueError:
                continue
            return action
        return None

    def _routine(self, game):
        """An offer that is made and withdrawn on the copy is not suggested again."""
        while (action := game.suggest(self.seat, "normal"))["type"] == "offer":
            if self.proposes_as_normal:
                break
            made = game.apply(self.seat, action)[-1]["offer"]
            game.apply(self.seat, {"type": "withdraw_offer", "offer": made["id"]})
        return action

    def holdings(self):
        return Holdings(self.game.view(self.seat))


class NaiveTrader(Outsider):
    """Takes almost any deal, and sells what completes a rival's set for half the rival's cash.

    It keeps a fifteenth of the starting cash, and wants half the list price of what it gives.
    """

    def start(self, edition, seat):
        super().start(edition, seat)
        self.keeps = edition["figures"]["starting_cash"] // 15

    def likes(self, game, held, made):
        gets, gives = made["give"], made["get"]
        is_left = held.cash[self.seat] + gets["cash"] - gives["cash"]
        got = held.list_price(gets["squares"]) + gets["cash"]
        return is_left >= self.keeps and 2 * got >= held.list_price(gives["squares"])

    def plans(self):
        held = self.holdings()
        for name in self.colours:
            for rival in held.view["trade_partners"]:
                if gives := held.lacks(name, rival, self.seat):
                    yield offer(rival, gives, [], -held.cash[rival] // 2, self.step)


@dataclass(frozen=True)
class Tricks:
    """Prices are multiples of the list price. A price of 0 means that it never does so."""

    # The most that it pays for its first piece of a colour, and for any other piece.
    blocks_for: float = 0
    hoards_for: float = 0
    # The most that it pays for what completes a set of its own.
    completes_for: float = 0
    # What it sells from, once so few rounds are left, or from that round of an untimed game.
    sells_with_rounds_left: int = 1
    sells_from_round: int = 300
    # The least that it takes for what completes a rival's set, and for any other piece.
    sells_sets_for: float = 0
    sells_junk_for: float = 0
    # The most cash that it adds to a swap which completes a set for each.
    swaps_adding: float = 0
    mortgages_what_it_sells: bool = False
    proposes_as_normal: bool = False
    accepts_as_normal: bool = False


CHOICES = {
    "blocks_for": [0, 1.1, 1.5, 2, 3, 4],
    "hoards_for": [0, 0, 1.05, 1.4, 2],
    "completes_for": [0, 2, 4, 7, 12],
    "sells_with_rounds_left": [1, 2, 4, 7, 11, 16, 30],
    "sells_from_round": [1, 10, 20, 45, 300],
    "sells_sets_for": [0, 1.1, 2, 3.5, 6],
    "sells_junk_for": [0, 0, 1.05, 1.5, 2.5],
    "swaps_adding": [0, 0.01, 1, 3],
    "mortgages_what_it_sells": [False, False, True],
    "proposes_as_normal": [False, True],
    "accepts_as_normal": [False, True],
}


def varied(tricks, dice: random.Random, changes):
    names = dice.sample([field.name for field in fields(Tricks)], changes)
    return replace(tricks, **{name: dice.choice(CHOICES[name]) for name in names})


class Trickster(Outsider):
    """It haggles: each deal is offered from the greediest price on, until one is taken."""

    PRICES = 6
    TOO_LATE_TO_BUILD = 6
    ROUNDS_BETWEEN_TRIES = 3

    def __init__(self, tricks):
        self.tricks = tricks
        self.proposes_as_normal = tricks.proposes_as_normal
        self.next_try = 0

    def likes(self, game, held, made):
        if not self.tricks.accepts_as_normal:
            return False
        return game.suggest(self.seat, "normal")["type"] == "accept_offer"

    def answer(self, game, kinds):
        usual = super().answer(game, kinds)
        if usual["type"] not in ("decline", "sit_out", "bid_up_to") or not self.tricks.blocks_for:
            return usual
        held = Holdings(game.view(self.seat))
        question = held.view["question"]
        if question["type"] != "buy" and question.get("lot") not in ("deed", "share"):
            return usual
        limit = (
            self._most_for(held, held.set_of[question["square"]]) * held.price[question["square"]]
        )
        if "buy" in kinds:
            return {"type": "buy"} if limit else usual
        amount = int(min(limit, held.cash[self.seat])) // self.step * self.step
        if amount > max(usual.get("amount", 0), question.get("lowest", amount)):
            return {"type": "bid_up_to", "amount": amount}
        return usual

    def _most_for(self, held, name):
        is_first = name in self.colours and not held.pieces[name, self.seat]
        return max(self.tricks.hoards_for, self.tricks.blocks_for if is_first else 0)

    def plans(self):
        view, tricks = self.game.view(self.seat), self.tricks
        left, round = view["rounds_left"], view["round"]
        if view["options"]["minutes"] is None:
            is_selling = round >= tricks.sells_from_round
        else:
            is_selling = left <= tricks.sells_with_rounds_left
        if round < self.next_try and left not in (1, tricks.sells_with_rounds_left):
            return
        self.next_try = round + self.ROUNDS_BETWEEN_TRIES + round // 10
        self.held = Holdings(view)
        for name in self.held.size:
            for rival in sorted(view["trade_partners"], key=lambda one: -self.held.cash[one]):
                if name not in self.held.built:
                    if left > max(self.TOO_LATE_TO_BUILD, tricks.sells_with_rounds_left // 2):
                        yield from self._complete(name, rival)
                    yield from self._sell(name, rival) if is_selling else self._hoard(name, rival)

    def _complete(self, name, rival):
        tricks, held = self.tricks, self.held
        gets = held.lacks(name, self.seat, rival)
        price = held.list_price(gets)
        for other in self.colours if gets and tricks.swaps_adding else ():
            if other != name and (gives := held.lacks(other, rival, self.seat)):
                most = price - held.list_price(gives) + tricks.swaps_adding * price
                if (yield from self._haggle(rival, gives, gets, -held.cash[rival], most)):
                    return
        if gets and tricks.completes_for and name in self.colours:
            yield from self._haggle(rival, [], gets, price, tricks.completes_for * price)

    def _hoard(self, name, rival):
        held = self.held
        most, gets = self._most_for(held, name), held.pieces[name, rival][:1]
        if most and gets and len(held.pieces[name, rival]) < held.size[name]:
            price = held.list_price(gets)
            yield from self._haggle(rival, [], gets, price, most * price, 3)

    def _sell(self, name, rival):
        tricks, held = self.tricks, self.held
        gives, least = held.lacks(name, rival, self.seat), tricks.sells_sets_for
        if not gives and len(held.pieces[name, self.seat]) < held.size[name]:
            gives, least = held.pieces[name, self.seat][:1], tricks.sells_junk_for
        price = held.list_price(gives)
        if gives and least and held.cash[rival] > least * price:
            if tricks.mortgages_what_it_sells:
                for square in held.free.intersection(gives):
                    yield {"type": "mortgage", "square": square}
                least /= 2
            greediest = min(0.95 * held.cash[rival], 6 * least * price)
            yield from self._haggle(rival, gives, [], -greediest, -least * price)

    def _haggle(self, rival, gives, gets, first, last, prices=PRICES):
        last = min(last, self.held.cash[self.seat])
        for step in range(prices if first <= last else 0):
            # The steps are finest near the last price, where a refusal costs the deal.
            pays = last + (first - last) * (1 - step / (prices - 1)) ** 1.5
            yield offer(rival, gives, gets, pays, self.step)
            if self.was_taken:
                self.held = self.holdings()
                return True
        return False


# The two that are easiest to think of.
LAST_ROUND_SALE = Tricks(blocks_for=2, completes_for=4, sells_sets_for=1.1, sells_junk_for=1.05)
BLOCKER = Tricks(blocks_for=1.5, completes_for=4)
