"""Plays one game at random, and checks at every step what must hold in any rule set."""

import json
import random
from collections import Counter

import pytest
from pydantic import TypeAdapter

import kvartal
from kvartal.records.opening import read_record
from kvartal.records.play import Play
from kvartal.records.recording import Recording
from kvartal.records.secrecy import public_entry
from kvartal.records.verify import first_difference
from kvartal.schema.actions import Action
from kvartal.schema.events import Event
from kvartal.schema.views import View

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Fi", "Gro", "Hal"]
# An auction among six needs five answers, and one card can start six auctions.
LONGEST_TURN = 300

EAGER = {"buy": 4, "buy_share": 1, "bid": 1.5, "want_building": 8, "build": 3, "accept_offer": 3}
RELUCTANT = {"sell_share": 0.03, "mortgage": 0.03, "sell_building": 0.03, "sell_down": 0.03}
WEIGHTS = {**EAGER, **RELUCTANT, "roll": 4, "end_turn": 4, "pass": 3, "sit_out": 0.5}

actions, events_schema, views = TypeAdapter(Action), TypeAdapter(list[Event]), TypeAdapter(View)


def fits(schema, value):
    """Exactly: of the right types, with no key missing and none over."""
    return schema.validate_python(value, strict=True) == value


def state(game):
    """The position and the secrets, without the cost of writing the whole record."""
    return game._play.game.save(), game._play.secrets(), len(game._play.record()["entries"])


def twin(game):
    """A copy without the history, to try actions on."""
    play = game._play
    copy = Play.resume(play.setup, play.game.save(), play.secrets())
    return kvartal.Game(Recording(copy, {**play.record(), "entries": []}))


class RandomPlay:
    """`seen` counts the questions, actions and events that came up."""

    def __init__(self, edition, players, seed, options, position):
        self.random = random.Random(seed)
        self.game = kvartal.new_game(
            edition, NAMES[:players], seed=seed, options=options, position=position
        )
        self.seats = range(players)
        self.edition = json.loads(self.game.to_json())["edition"]
        self.step = self.edition["currency"]["smallest"]
        self.view = self.game.view()
        self.loaded = kvartal.load_game(self.game.to_json())
        self.seen = Counter()

    def play(self, moves):
        for _ in range(moves):
            if self.game.over:
                break
            self.check_moves()
            if self.random.random() < 0.02:
                self.loaded = kvartal.load_game(self.game.to_json())
            elif self.random.random() < 0.3:
                self.loaded = twin(self.game)
            if self.random.random() < 0.02:
                self.check_defaults_move_on()
            self.attempt(*self.stray_action())
            if not self.game.over:
                self.apply(*self.listed_action())
        self.check_records()
        return self.seen

    def apply(self, seat, action):
        events = self.game.apply(seat, action)
        assert self.loaded.apply(seat, action) == events
        assert state(self.loaded)[:2] == state(self.game)[:2]
        before, self.view = self.view, self.game.view(seat)
        assert fits(events_schema, events)
        assert fits(views, self.view)
        self.check_money(before, events)
        self.check_pieces(before, events)
        self.check_cards()
        self.seen.update([f"action {action['type']}", *(f"event {e['type']}" for e in events)])
        if self.view["question"]:
            self.seen[f"question {self.view['question']['type']}"] += 1

    def attempt(self, seat, action):
        before = state(self.game)
        try:
            self.apply(seat, action)
        except kvartal.IllegalAction:
            assert state(self.game) == before
            assert seat is None or action not in self.game.legal_actions(seat)

    def listed_action(self):
        waiting = self.game.waiting_for[0]
        seat = self.random.choice(self.seats) if self.random.random() < 0.3 else waiting
        if not self.game.legal_actions(seat):
            seat = waiting
        legal = self.game.legal_actions(seat)
        (action,) = self.random.choices(legal, [WEIGHTS.get(each["type"], 1) for each in legal])
        if "amount" in action and self.random.random() < 0.7:
            cash = self.view["players"][seat]["cash"]
            action["amount"] = self.random.randrange(action["amount"], cash + 1, self.step)
        return seat, action

    def stray_action(self):
        """An action that is not listed. The rules may take it or refuse it."""
        pick, luck = self.random.choice, self.random.random()
        seat, other = pick(self.seats), pick(self.seats)
        busy = self.view["question"]["type"] not in ("roll", "end_turn")
        if luck < (0.012 if busy else 0.002):
            return seat, {"type": "resign"}
        if luck < 0.02:
            return None, {"type": "time_up" if luck < 0.019 or not busy else "stop"}
        if luck < 0.3:
            offer = {"to": other, "give": self.goods(seat), "get": self.goods(other)}
            return seat, {"type": "offer", **offer, "lift": self.some(offer["get"]["squares"], 0.2)}
        square = self.random.randrange(len(self.edition["squares"]) + 2)
        plain = ["roll", "end_turn", "buy", "decline", "pass", "pay", "concede", "claim", "stop"]
        on_square = ["build", "sell_building", "mortgage", "lift", "buy_share", "auction_share"]
        return seat, pick(
            [
                {"type": pick([*plain, "pay_fine", "use_jail_card", "keep_mortgages"])},
                {"type": pick([*on_square, "sell_share"]), "square": square},
                {"type": pick(["bid", "bid_up_to"]), "amount": square * square * self.step // 2},
                {
                    "type": "sell_down",
                    "square": square,
                    "houses": [pick(range(5))] * pick(range(4)),
                },
                {"type": "tip", "number": square},
                {"type": "choose_seller", "seller": square % 7},
                {"type": "accept_offer", "offer": square, "lift": [square]},
            ]
        )

    def goods(self, seat):
        held = [square for square, owner in holdings(self.view).elements() if owner == seat]
        cash = self.view["players"][seat]["cash"] if self.random.random() < 0.5 else 0
        return {
            "squares": self.some(held, 0.12),
            "cash": self.random.randrange(0, cash + 1, self.step),
            "jail_cards": int(self.random.random() < 0.05),
        }

    def some(self, items, odds):
        return [item for item in items if self.random.random() < odds]

    def check_moves(self):
        (waiting,) = self.game.waiting_for
        assert self.game.legal_actions(waiting)
        assert not self.view["players"][waiting]["bankrupt"]
        if self.random.random() < 0.95:
            seat = self.random.choice([waiting, *self.seats])
            tried = [(seat, action) for action in self.game.legal_actions(seat)]
            tried = self.random.sample(tried, min(1, len(tried)))
        else:
            tried = [(seat, each) for seat in self.seats for each in self.game.legal_actions(seat)]
        for seat, action in tried:
            assert fits(actions, action)
            twin(self.game).apply(seat, action)
        for blocked in self.view["blocked"][:2]:
            with pytest.raises(kvartal.IllegalAction) as refused:
                self.game.apply(self.view["seat"], blocked["action"])
            assert refused.value.code == blocked["code"]

    def check_defaults_move_on(self):
        game = twin(self.game)
        for _ in range(LONGEST_TURN):
            (seat,) = game.waiting_for
            events = game.apply(seat, game.legal_actions(seat)[0])
            if game.over or any(event["type"] == "turn_started" for event in events):
                return
        raise AssertionError("default answers did not end the turn")

    def check_money(self, before, events):
        """Every change of a balance is a payment, and no payment overdraws, even for a moment."""
        cash = [player["cash"] for player in before["players"]]
        for paid in (event for event in events if event["type"] == "paid"):
            assert paid["amount"] > 0
            assert paid["amount"] % self.step == 0
            assert paid["payer"] != paid["payee"]
            for seat, sign in [(paid["payer"], -1), (paid["payee"], 1)]:
                if seat is not None:
                    cash[seat] += sign * paid["amount"]
            assert min(cash) >= 0
        assert cash == [player["cash"] for player in self.view["players"]]
        assert all(each["wealth"] == 0 for each in self.view["players"] if each["bankrupt"])

    def check_pieces(self, before, events):
        held = holdings(before)
        for event in (event for event in events if event["type"] == "handed_over"):
            held[event["square"], event["giver"]] -= 1
            held[event["square"], event["receiver"]] += 1
            assert min(held.values()) >= 0
        assert held == holdings(self.view)
        if self.view["rules"] == "streets":
            self.check_buildings()

    def check_buildings(self):
        view, figures = self.view, self.edition["figures"]
        assert min(view["houses_left"], view["hotels_left"]) >= 0
        deeds = view["deeds"]
        if not view["options"]["unlimited_buildings"]:
            assert view["houses_left"] + sum(deed["houses"] for deed in deeds) == figures["houses"]
            assert view["hotels_left"] + sum(deed["hotel"] for deed in deeds) == figures["hotels"]
        hotel = 4 if view["options"]["quick"] else 5
        for id in {deed["set"] for deed in deeds if deed["houses"] or deed["hotel"]}:
            streets = [deed for deed in deeds if deed["set"] == id]
            levels = [hotel if deed["hotel"] else deed["houses"] for deed in streets]
            assert max(levels) - min(levels) <= 1
            assert len({deed["owner"] for deed in streets}) == 1
            assert not any(deed["mortgaged"] for deed in streets)
        self.seen["no houses left"] += view["houses_left"] == 0
        self.seen["no hotels left"] += view["hotels_left"] == 0

    def check_cards(self):
        position, secrets, _ = state(self.game)
        cards = self.edition["cards"]
        in_play = [step["card"] for step in position["stack"] if step["step"] == "card"]
        ids = [cards[card]["id"] for pile in [*secrets["decks"], in_play] for card in pile]
        ids += [id for status in self.view.get("jail", []) for id in status["cards"]]
        ids += filter(None, [self.view.get("adjustment")])
        assert Counter(ids) == {card["id"]: card["copies"] for card in cards}

    def check_records(self):
        record = read_record(self.game.to_json())
        assert first_difference(record) is None
        del record["secrets"]
        record["entries"] = [
            public_entry(entry, record["edition"]["rules"]) for entry in record["entries"]
        ]
        assert first_difference(record) is None
        assert kvartal.load_game(json.dumps(record)).view() == self.game.view()


def holdings(view):
    """How many deeds or shares each owner has on each square. The bank is `None`."""
    if view["rules"] == "streets":
        return Counter((deed["square"], deed["owner"]) for deed in view["deeds"])
    return Counter(
        (company["square"], owner)
        for company in view["companies"]
        for owner in company["owners"] + [None] * company["in_bank"]
    )
