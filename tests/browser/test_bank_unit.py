"""The bank unit in Chromium."""

from playwright.sync_api import expect

from tests.bank.sequences import SEQUENCES, K, M, balances, run
from tests.browser.device import DESKTOP, PHONE
from tests.browser.network import Network
from tests.browser.test_screens import axe_in_both_themes, look

TYPED = {"IN": "i", "BANK": "b", "PLAYER": "p", "START": "s"}
MIDDLES = """keys => Object.fromEntries(keys.map(key => {
  const { x, y, width, height } = key.getBoundingClientRect();
  return [key.dataset.key, [x + width / 2, y + height / 2]];
}))"""


class Fingers:
    """The page, with the methods of `kvartal.BankUnit`. Time passes only in `wait`."""

    def __init__(self, one, server):
        self.one, self.page, self.server = one, one.page, server
        self.page.clock.install(time=0)
        self.take_new_unit()

    def take_new_unit(self):
        self.page.clock.resume()
        self.one.visit().page.locator('[data-door="bank"]').click()
        self.one.click("unit")
        self.id = self.one.game_id
        self.shows("0")
        # The clock can only pause at a time to come, and the unit must still be awake then.
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 5)
        self.reconnect()
        self.pad = self.page.locator("[data-key]").evaluate_all(MIDDLES)

    def reconnect(self):
        """A leap in time looks like a dead line, and a paused clock would never try it again."""
        self.page.evaluate("dispatchEvent(new Event('online'))")

    def settle(self):
        expect(self.page.locator(".unit-page")).to_have_attribute("data-sending", "false")

    def shows(self, text):
        self.settle()
        expect(self.page.locator(".lcd")).to_have_attribute("data-display", text)

    def follow(self, script):
        run(self, script, self.shows)
        self.settle()
        return self.server.saved.read(self.id).bank.books

    def insert(self, card):
        self.page.locator(f'[data-card="{card}"]').tap()

    def remove(self):
        self.page.locator('[data-card][aria-pressed="true"]').tap()

    def press(self, key):
        self.page.touchscreen.tap(*self.pad[key])

    def down(self, key):
        self.page.mouse.move(*self.pad[key])
        self.page.mouse.down()

    def up(self, _key):
        self.page.mouse.up()

    def wait(self, seconds):
        # The page wakes a moment after a change is due, and the answer may set it a new time.
        for milliseconds in (round(seconds * 1000), 10):
            self.settle()
            self.page.clock.run_for(milliseconds)
            self.reconnect()


class Keyboard(Fingers):
    def insert(self, card):
        self.page.keyboard.press("qwer"[card - 1])

    def remove(self):
        self.page.keyboard.press("x")

    def press(self, key):
        self.page.keyboard.press(TYPED.get(key, key.lower()))

    def down(self, key):
        self.page.keyboard.down(key.lower())

    def up(self, key):
        self.page.keyboard.up(key.lower())


# The unit's own tests follow all ten. These have every kind of touch, wait and display.
def test_worked_sequences(device, server):
    unit = Fingers(device(PHONE), server)
    for number, (script, changed, volume) in enumerate(SEQUENCES[n] for n in (6, 8, 9)):
        if number:
            unit.take_new_unit()
        books = unit.follow(script)
        ended = books.ledger.cash, books.ledger.pool, books.unit.volume
        assert ended == (balances(changed), 0, volume), script


def test_it_works_by_keyboard_and_beeps(device, server):
    one = device(DESKTOP, sound=True)
    one.context.add_init_script(
        """window.tones = [];
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (at) {
          tones.push(this.frequency.value);
          start.call(this, at);
        };"""
    )
    unit, keyboard = Keyboard(one, server), one.page.keyboard
    unit.follow("[1] =15M K =Err START =17M")
    card, error, *payment = one.page.evaluate("tones")
    assert (error < card, len(payment)) == (True, 2)
    # Shift comes up first, so the plus key comes up as an equals sign.
    for shown in ("=18M", "=19M"):
        unit.follow("1 M")
        keyboard.down("Shift")
        keyboard.down("Equal")
        keyboard.up("Shift")
        keyboard.up("Equal")
        unit.follow(shown)
    one.page.locator('[data-key="START"]').press("Enter")
    unit.follow("=21M out +C 3s -C")
    script, _, volume = SEQUENCES[-1]
    assert unit.follow(script).unit.volume == volume


def test_it_fills_a_phone_without_scrolling(device, server):
    one = device(PHONE, "nb")
    page = Fingers(one, server).page
    page.clock.resume()
    assert look(page, "smallTargets()", "spills()") + axe_in_both_themes(page) == []
    for width, height in (PHONE, (320, 568), (740, 360)):
        page.set_viewport_size({"width": width, "height": height})
        for part in page.locator(".lcd, [data-key=M], [data-card='4']").all():
            expect(part).to_be_in_viewport(ratio=1)
        case = page.locator(".unit").bounding_box()
        assert case["y"] + case["height"] > height - 50
        assert page.evaluate("document.documentElement.scrollHeight") == height


def test_keys_wait_for_a_network_that_is_away_for_long(device, server):
    one = device(DESKTOP)
    network = Network(one)
    unit = Keyboard(one, server)
    network.is_away = True
    one.page.evaluate("dispatchEvent(new Event('offline'))")
    run(unit, "[1] START")
    one.page.clock.run_for(20_000)
    network.is_away = False
    one.page.clock.resume()
    assert unit.follow("=17M").ledger.cash == balances({1: 17 * M})


def test_fast_keys_over_a_slow_and_dropping_link_all_arrive_in_order(device, server):
    one = device(DESKTOP)
    network = Network(one)
    unit, page = Keyboard(one, server), one.page
    page.clock.resume()
    network.up = lambda message: None
    run(unit, "[1] START 250 K PLAYER 1.25 M PLAYER out [2] IN 123 K BANK out [3] 5 M IN C START")
    # Nor may a switch of face overtake the keys.
    one.menu("Use the table bank")
    network.up = lambda message: message
    for _ in range(2):
        lost = network.lose_next("answer")
        network.cut()
        network.until(lost.copy)
    network.cut()
    expect(page.locator("[data-line]")).to_have_count(8)
    expected = balances({1: 15_500 * K, 2: 16_377 * K, 3: 17_000 * K})
    assert server.saved.read(unit.id).bank.books.ledger.cash == expected
