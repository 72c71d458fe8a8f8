"""Chromium, and one person's device in it: a context of its own, with nothing shared."""

import json
import socket
import time
from contextlib import contextmanager
from functools import cached_property
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from tools.system import find_chromium

PHONE, TABLET, DESKTOP, TELEVISION = (360, 740), (768, 1024), (1440, 900), (1920, 1080)
# Only a failing test waits this long.
PATIENCE_MS = 30_000
# The server accepts this name, and to Chromium it is no secure context, as on a home network.
HOME_NETWORK_NAME = socket.gethostname().lower().split(".")[0] + ".local"
PUBLIC_NAME = "spill.example.org"
# As another tab would, which spares the page a drawing of the table for each token.
HOLD_TOKENS = """([id, tokens]) => {
    const key = "kvartal.games", games = JSON.parse(localStorage[key] ?? "{}");
    localStorage[key] = JSON.stringify({ ...games, [id]: { tokens, playedAt: Date.now() } });
    dispatchEvent(new StorageEvent("storage", { key }));
}"""
GUARD = """(isOn) => {
    const key = "kvartal.guardsTaps";
    localStorage[key] = isOn;
    dispatchEvent(new StorageEvent("storage", { key }));
}"""

expect.set_options(timeout=PATIENCE_MS)


FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    # An emulated GPU, and an address bar for each context, would cost more than the app.
    "--disable-gpu",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "InitialWebUI,PreloadTopChromeWebUI,HttpsUpgrades,PaintHolding,MediaRouter",
    f"--host-resolver-rules=MAP {HOME_NETWORK_NAME} 127.0.0.1,MAP {PUBLIC_NAME} 127.0.0.1,"
    "MAP * ~NOTFOUND,EXCLUDE 127.0.0.1",
]


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        yield browser
        browser.close()


class Profile:
    """Stands in for the browser: each device starts Chromium anew, on what the last one stored."""

    def __init__(self, browser, folder):
        self._start, self._folder = browser.browser_type.launch_persistent_context, folder

    def new_context(self, **options):
        return self._start(self._folder, executable_path=find_chromium(), args=FLAGS, **options)


class Device:
    """`faults` collects console errors, uncaught exceptions and requests to other hosts."""

    def __init__(self, browser, url, size=DESKTOP, language="en", theme="light", **settings):
        self.url = url
        self.size = size
        self.language = language
        self.faults = []
        self._excused = []
        # A test presses sooner than a person could, so the guard is off unless it asks for it.
        settings = {"speed": "instant", "sound": False, "guardsTaps": False, **settings}
        stored = {f"kvartal.{name}": json.dumps(value) for name, value in settings.items()}
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=min(size) < 600,
            locale=language,
            color_scheme=theme,
            ignore_https_errors=True,
        )
        self.context.add_init_script(
            f"if (location.host) Object.assign(localStorage, {json.dumps(stored)})"
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("console", self._hear)
        self.context.on("weberror", lambda error: self.faults.append(str(error.error)))
        self.context.on("request", lambda request: self._note_host(request.url))
        self.page = self.context.new_page()
        self.page.on("websocket", lambda websocket: self._note_host(websocket.url))

    def _hear(self, message):
        if message.type == "error" and not any(part in message.text for part in self._excused):
            self.faults.append(message.text)

    def _note_host(self, url):
        if urlsplit(url.removeprefix("blob:")).netloc != urlsplit(self.url).netloc:
            self.faults.append(f"a request to {url}")

    def excuse(self, text):
        """Chromium itself logs a refused request, or a lost connection, as an error."""
        self._excused.append(text)

    def t(self, en, nb):
        return nb if self.language == "nb" else en

    def visit(self, fragment=""):
        self.page.goto(f"{self.url}/#/{fragment}")
        return self

    def enter(self, game, *tokens):
        """Open the game with these tokens, or else everyone's. The last comes by its link."""
        *held, last = tokens or game.everyone
        if held:
            if self.page.url == "about:blank":
                self.page.goto(f"{self.url}/healthz")
            self.page.evaluate(HOLD_TOKENS, [game.id, held])
        self.visit(f"game/{game.id}/{last}")
        self.page.wait_for_url(f"**/#/game/{game.id}")
        expect(self.page.locator(".table, .ending")).to_be_visible()
        return self

    @property
    def game_id(self):
        self.page.wait_for_url("**/#/game/*")
        return self.page.url.rsplit("/", 1)[1]

    @property
    def front(self):
        """The dialog on top, or else the page."""
        return self.page.locator("body, dialog[open]").last

    def button(self, name):
        return self.front.get_by_role("button", name=name, exact=isinstance(name, str))

    def use(self, control):
        control.click()

    def fill(self, field, text):
        field.fill(text)

    def tap(self, spot, at=None):
        """A finger or a mouse comes down at that time, however late the page hears of it."""
        when = {"timestamp": time.time() if at is None else at}
        if min(self.size) < 600:
            for kind, points in [("touchStart", [spot]), ("touchEnd", [])]:
                touch = {"type": kind, "touchPoints": points, **when}
                self.devtools.send("Input.dispatchTouchEvent", touch)
        else:
            for kind in ("mousePressed", "mouseReleased"):
                click = {"type": kind, "button": "left", "clickCount": 1, **spot, **when}
                self.devtools.send("Input.dispatchMouseEvent", click)

    def aim(self, control):
        """Where it is, once a person has had the time to see it."""
        control.scroll_into_view_if_needed()
        self.page.wait_for_timeout(450)
        box = control.bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    @contextmanager
    def double_tap(self, control):
        """The second tap lands on whatever is there when the body is done."""
        spot, at = self.aim(control), time.time()
        self.tap(spot, at)
        yield
        self.tap(spot, at + 0.2)

    def tap_twice(self, control):
        """With the guard on for only this."""
        self.page.evaluate(GUARD, True)
        with self.double_tap(control):
            self.page.wait_for_timeout(150)
        self.page.evaluate(GUARD, False)

    @cached_property
    def devtools(self):
        return self.context.new_cdp_session(self.page)

    def press(self, *names):
        for name in names:
            self.use(self.button(name).first)

    def field(self, label):
        return self.front.get_by_label(label, exact=True)

    def control(self, move):
        return self.front.locator(f'[data-move="{move}"]').first

    def click(self, *moves):
        for move in moves:
            self.use(self.control(move))

    @contextmanager
    def moving(self):
        """Waits afterwards until the page shows that the game has moved on."""
        version = self.page.locator(".question").get_attribute("data-version")
        yield
        self.page.locator(f'.question[data-version="{version}"]').wait_for(state="detached")

    def play(self, *moves):
        for move in moves:
            self.control(move).wait_for()
            with self.moving():
                self.click(move)

    def asked(self, question, name=""):
        panel = self.page.locator(f'.question[data-question="{question}"][data-mine="true"]')
        expect(panel.locator("#sentence")).to_contain_text(name)
        return panel

    def shows(self, text):
        expect(self.front.get_by_text(text).locator("visible=true").first).to_be_visible()

    def open_square(self, square):
        self.page.locator(f'[data-square="{square}"]').click()

    def open_holdings(self, seat):
        self.page.locator(f'[data-purse="{seat}"]').click()

    def menu(self, *names):
        self.press(self.t("Menu", "Meny"), *names)

    def dismiss(self):
        self.press(self.t("Close", "Lukk"))

    def plan(self, *names):
        """Presses in the holdings dialog, each once the last has been worked out."""
        for name in names:
            expect(self.front.locator('[aria-busy="false"]')).to_be_visible()
            self.press(name)
        expect(self.front.locator('[aria-busy="false"]')).to_be_visible()

    def winner(self):
        return self.page.locator(".laurels h2")
