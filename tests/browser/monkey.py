"""Three devices that tap whatever they see, twice and too soon, on a network that comes and goes.

After each step every screen shows the server's balances and question, each tap has acted at most
once and has not been dropped in silence, and someone can move. A seed decides the taps and mishaps.
"""

import json
import re
import time
from collections import Counter
from pathlib import Path
from random import Random

from tests.browser.device import PATIENCE_MS, PHONE, TABLET
from tests.browser.network import Network

SEEING = Path(__file__).with_name("monkey.js")
SIDEWAYS = (740, 360)
# Each device's size and seats. The first is also the host.
DEVICES = [(PHONE, [0]), (SIDEWAYS, [1, 2]), (TABLET, [3])]
LEFT_ALONE = re.compile(
    "start screen|Replay|Save as|Norsk|Seats and|Rules|End the game|[Rr]esign|Slow|Instant|why"
)
RAISING = ("mortgage", "sell_building", "sell_down", "sell_share")
# Taps that may come to something other than one move of their own name, at once.
PLANNING = ("confirm", "offer", "accept_offer", "follow-hint", "pay")
NO_MOVES = ("undo", "pause", "play-on", "vote-yes", "vote-no", "take-back", "react", "counter")
MISHAPS = {"none": 10, "double tap": 4, "hurry": 3, "lost": 2, "away": 1.5, "reload": 0.7}


class Monkey:
    def __init__(self, make_device, server, game, seed):
        self.luck, self.server, self.game = Random(seed), server, game
        self.devices, self.networks, self.seats = [], {}, {}
        for size, seats in DEVICES:
            one = make_device(size, guardsTaps=True, speed="fast")
            one.context.add_init_script(path=SEEING)
            one.excuse("WebSocket")
            self.devices.append(one)
            self.networks[one], self.seats[one] = Network(one), seats
            one.enter(game, *[game.tokens[seat] for seat in seats], *[game.host] * (0 in seats))
        # The moves that taps have asked for and that are not yet made, by device and type.
        self.asked_for = Counter()
        self.read_until = server.version(game.id)
        self.done = Counter()
        self.diary = []

    def play(self, most_steps):
        """The host ends a game that is not over by then."""
        for step in range(most_steps + 200):
            if self.server.view(self.game.id)["result"]:
                return self.done
            if step >= most_steps:
                self.game.command("host", "end_game")
            self.step(is_calm=step >= most_steps)
        raise AssertionError(self.report("the game did not end"))

    def step(self, is_calm):
        luck = self.luck
        one = self._awaited() if is_calm or luck.random() < 0.75 else luck.choice(self.devices)
        mishap = "none" if is_calm else luck.choices(list(MISHAPS), MISHAPS.values())[0]
        network, before = self.networks[one], self.server.version(self.game.id)
        # As long as a person needs to see what is there.
        one.page.wait_for_timeout(420)
        if mishap == "lost":
            network.lose_next(luck.choice(["answer", "changed"]))
        elif mishap == "away":
            network.is_away = True
            network.cut()
        button, at = self._tap(one, mishap, is_calm), time.time()
        if mishap == "double tap" and button and not button["repeats"]:
            one.page.wait_for_timeout(luck.choice([0, 60, 200]))
            one.tap(button["spot"], button["at"] + 0.2)
        elif mishap in ("hurry", "away"):
            # While the dice roll, a throw is held, or the first device is cut off.
            self._tap(luck.choice(self.devices), "in a hurry", is_calm)
        elif mishap == "reload":
            one.page.reload()
        if mishap == "away":
            one.page.wait_for_timeout(max(0, 1000 * (at + luck.random() - time.time())))
        network.is_away = False
        self.done[mishap] += 1
        if button and mishap != "reload":
            self._require_an_effect(one, button, before)
        self._require_agreement()

    def _awaited(self):
        table = self.game.state("host")
        vote = table["table"]["vote"]
        seats = vote["waiting_for"] if vote else table["waiting_for"]
        return next((one for one in self.devices if {*seats} & {*self.seats[one]}), self.devices[0])

    def _tap(self, one, mishap, is_calm):
        luck = self.luck
        field = one.front.locator("input.input:visible")
        if not is_calm and luck.random() < 0.2 and field.count():
            field.first.evaluate(TYPE, luck.choice(["500", "3 000", "300k", "1,5m", "x", ""]))
        buttons = one.page.evaluate("monkey.buttons()")
        buttons = [each for each in buttons if not LEFT_ALONE.search(each["name"])]
        buttons = [each for each in buttons if each["move"] != "rematch"]
        if not buttons:
            return None
        (button,) = luck.choices(buttons, [_appeal(each, is_calm) for each in buttons])
        self.diary.append(f"{self.seats[one]} {mishap}: {button['name']!r}")
        self.asked_for[one, _meant_by(button)] += 1
        one.tap(button["spot"], at := time.time())
        return button | {"at": at}

    def _require_an_effect(self, one, button, before):
        meant = _meant_by(button)
        if meant in (None, *PLANNING, *NO_MOVES):
            return

        def has_one():
            entries = self._entries(before + 1)
            made = [each["action"]["type"] for each in entries if self._device_of(each) is one]
            return meant in made or one.page.evaluate("monkey.shown().toast")

        self._eventually(has_one, f"a tap on {button['name']!r} was dropped in silence")

    def _require_agreement(self):
        def faults():
            state = self.game.state("host")
            view, shown = (
                state["view"],
                [one.page.evaluate("monkey.shown()") for one in self.devices],
            )
            if state["over"]:
                return [each for each in shown if not each["isOver"]]
            cash = [None if player["bankrupt"] else player["cash"] for player in view["players"]]
            truth = state["version"], view["question"]["type"], cash, False, False
            wrong = [each for each in shown if _as_read(each) != truth]
            return wrong or ([] if any(each["canMove"] for each in shown) else ["nobody can move"])

        def is_settled():
            return not faults() and all(network.is_quiet() for network in self.networks.values())

        self._eventually(is_settled, lambda: f"the screens are wrong: {faults()}")
        for entry in self._entries(self.read_until + 1):
            self.read_until += 1
            if one := self._device_of(entry):
                self._account_for(one, entry["action"]["type"])
        # Only what waits for a pause in play may act in a later step.
        lasting = (None, "offer", "accept_offer")
        self.asked_for = Counter({key: n for key, n in self.asked_for.items() if key[1] in lasting})

    def _account_for(self, one, kind):
        """A plan has a tap for each step, and a debt's plan one for them all."""
        self.done["moves"] += 1
        if kind in RAISING and self.asked_for[one, "pay"]:
            return
        is_planned = kind in (*RAISING, "build", "lift")
        for meant in (kind, "follow-hint", *[None] * is_planned):
            if self.asked_for[one, meant]:
                self.asked_for[one, meant] -= kind != "pay"
                return
        raise AssertionError(self.report(f"no tap on {self.seats[one]} asked for {kind}"))

    def _device_of(self, entry):
        is_tapped = entry["action"] and not entry.get("by_clock")
        held = (one for one in self.devices if entry["seat"] in self.seats[one])
        return next(held, None) if is_tapped else None

    def _entries(self, first):
        table = self.server.saved.read(self.game.id)
        return [json.loads(text) for text in table.past.entries(first, table.version)]

    def _eventually(self, is_so, fault):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not is_so():
            assert time.monotonic() < deadline, self.report(fault() if callable(fault) else fault)
            self.devices[0].page.wait_for_timeout(100)

    def report(self, fault):
        return "\n".join([fault, *self.diary[-12:]])


TYPE = """(input, text) => {
    input.value = text;
    input.dispatchEvent(new Event("input", { bubbles: true }));
}"""


def _meant_by(button):
    move = button["move"]
    return None if not move or move.startswith("ask-") else move.removesuffix("-typed")


def _appeal(button, is_calm):
    if button["isOff"]:
        return 0.001 if is_calm else 0.1
    if button["name"] == "Close":
        return 50 if is_calm else 4
    if button["move"] in ("pass", "sit_out", "concede"):
        return 50 if is_calm else 6
    return 12 if button["isMain"] else 0.01 if is_calm else 2 if button["move"] else 0.6


def _as_read(shown):
    def amount(text):
        found = re.match(r"([\d,.]+)([KM]?)", text)
        unit = found and {"": 1, "K": 10**3, "M": 10**6}[found[2]]
        return found and round(float(found[1].replace(",", "")) * unit)

    cash = list(map(amount, shown["cash"]))
    return shown["version"], shown.get("question"), cash, shown["isCut"], shown["isBusy"]
