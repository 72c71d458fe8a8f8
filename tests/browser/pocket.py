"""A phone with the offline app."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.device import PHONE
from tests.browser.test_bank_evenings import Phone

# A transaction lasts while it has requests, and those that come after it must wait.
HOLD_STORE = """() => new Promise((resolve) => {
    indexedDB.open("kvartal").onsuccess = ({ target: { result: database } }) => {
        const games = database.transaction("games", "readwrite").objectStore("games");
        const again = () => {
            if (window.isHolding) games.count().onsuccess = again;
            else database.close();
            resolve();
        };
        window.isHolding = true;
        games.count().onsuccess = again;
    };
})"""


class Pocket(Phone):
    def __init__(self, browser, url, size=PHONE, *arguments, **settings):
        super().__init__(browser, url, size, *arguments, **settings)

    def is_kept(self):
        expect(self.page.locator("[data-kept]")).to_be_visible()
        return self

    def choose_file(self, button, name, data):
        with self.page.expect_file_chooser() as chooser:
            self.press(button)
        chooser.value.set_files({"name": name, "mimeType": "", "buffer": data})

    def open_game(self, text):
        self.choose_file("Open a saved game", "game.json", text.encode())
        self.page.wait_for_url("**/#/game/*")
        return self

    def saved_by(self, *buttons):
        with self.page.expect_download() as download:
            self.press(*buttons)
        return download.value.path().read_bytes()

    def resume(self, text="Resume"):
        self.visit().page.get_by_role("link", name=text).click()
        return self

    def new_tab(self):
        """From now on it is the one in use. Returns the one before it."""
        before, self.page = self.page, self.context.new_page()
        return before

    def home(self):
        self.page.evaluate("location.hash = '/'")

    @contextmanager
    def holding_the_store(self):
        page = self.page
        page.evaluate(HOLD_STORE)
        yield
        page.evaluate("window.isHolding = false")
