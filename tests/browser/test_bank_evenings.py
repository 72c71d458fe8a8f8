"""An evening with each cardboard game on three phones, and one on a shared device."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE, Device
from tests.browser.test_screens import axe_in_both_themes, look


class Phone(Device):
    def inspect(self):
        self.faults += look(self.page, "smallTargets()", "spills()") + axe_in_both_themes(self.page)

    def has(self, balance):
        expect(self.page.locator(".balance")).to_have_text(balance)

    def at_rest(self):
        expect(self.page.locator("dialog")).to_have_count(0)

    def set_up(self, edition, *checks):
        self.visit().page.locator('[data-door="bank"]').click()
        self.page.locator("dialog select").first.select_option(label=edition)
        for check in checks:
            self.front.get_by_label(check).check()

    def begin_payment(self, other, amount):
        self.page.locator(f'[data-account="{other}"]').click()
        self.field("Amount").fill(amount)

    def land(self, place, *moves):
        self.press("I landed here", re.compile(f"^{place}"))
        self.click(*moves)

    def enter_it(self):
        self.click("enter")
        expect(self.page.locator('[data-move="enter"]')).to_have_count(0)

    def close_all(self):
        while self.page.locator("dialog").count():
            self.dismiss()


@pytest.fixture
def phones(device):
    return [device(PHONE, kind=Phone) for _ in range(3)]


def gather(phones):
    phones[0].click("invite")
    code = phones[0].page.locator("[data-code]").get_attribute("data-code")
    for one, name in zip(phones, ("Ada", "Bo", "Cy"), strict=True):
        if name != "Ada":
            one.visit(f"join/{code}")
        one.field("Your name").fill(name)
        one.click("sit")
        expect(one.page.locator(".seat", has_text=name)).to_contain_text("on this device")
    phones[0].click("start")


def test_an_evening_of_the_street_game_with_a_banker(phones):
    ada, bo, cy = phones
    ada.set_up("Oslo", "I am the banker", "Keep track of deeds")
    ada.inspect()
    gather(phones)

    # Two taps and an amount.
    bo.begin_payment(2, "1,5m")
    bo.inspect()
    bo.click("pay")
    cy.has("16.5M")

    bo.click("start")
    bo.shows("Waiting for the banker")
    ada.control("confirm").wait_for()
    ada.inspect()
    ada.click("confirm")
    bo.has("15.5M")

    ada.land("Parkveien")
    ada.field("Ada pays the bank: Parkveien").fill("")
    ada.control("buy").click(force=True)
    ada.shows("Write an amount such as")
    ada.field("Ada pays the bank: Parkveien").fill("700")
    ada.control("buy").click(force=True)
    ada.shows("End the amount with K or M.")
    ada.field("Ada pays the bank: Parkveien").fill("700k")
    ada.inspect()
    ada.click("buy", "once")
    ada.has("14.3M")

    cy.press("I landed here")
    cy.inspect()
    cy.press(re.compile("^Kirkeveien"))
    cy.inspect()
    cy.click("open_auction")
    # The second half of a double tap must not bid for the next player.
    ada.tap_twice(ada.control("bid"))
    bo.field("Amount").fill("500k")
    bo.inspect()
    bo.click("bid")
    cy.click("pass")
    expect(ada.page.locator('[data-asked="0"]')).to_be_visible()
    ada.click("pass")
    bo.has("15M")

    bo.press("Trade", "Kirkeveien")
    bo.field("Cash from Ada").fill("1M")
    bo.inspect()
    bo.click("trade")
    bo.enter_it()
    ada.click("confirm")
    bo.has("16M")

    ada.press("Mine", "Build on Kirkeveien")
    ada.enter_it()
    ada.inspect()
    ada.close_all()
    cy.land("Kirkeveien", "land")
    expect(cy.page.get_by_text("Latest: Cy pays Ada 200K")).to_be_in_viewport()
    ada.has("13M")

    cy.begin_payment(0, "20M")
    cy.click("pay")
    cy.shows("Cy is 3.7M short")
    cy.dismiss()
    cy.menu("Cy goes bankrupt")
    cy.field("Bo").fill("20M")
    cy.inspect()
    cy.click("next")
    cy.enter_it()
    bo.page.reload()
    bo.has("32.3M")

    ada.menu("Use the bank unit")
    ada.page.locator('[data-card="2"]').click()
    expect(ada.page.locator(".lcd")).to_have_attribute("data-display", "32.3M")
    ada.menu()
    ada.inspect()
    ada.click("ask-count", "count")
    for one in phones:
        expect(one.page.locator(".final > h2")).to_contain_text("Bo")
        # 13M in cash, two deeds of 600K and a house of 500K.
        expect(one.page.locator(".count > li", has_text="Ada")).to_contain_text("14.7M")
    cy.inspect()


def test_an_evening_of_the_share_game_with_no_banker(phones):
    ada, bo, cy = phones
    ada.set_up("Ofoten", "Keep track of shares")
    ada.front.locator("summary").click()
    ada.field("The game ends").select_option(label="At the first bankruptcy")
    gather(phones)

    for one in (ada, bo):
        # Bo is at the broker's, and so owes Ada nothing.
        one.land("Svartberget", *["no-fee"] * (one is bo), "buy")
        one.has("35,000 kr")
    cy.land("Svartberget", "land")
    cy.click("collision")
    cy.press("Bo")
    cy.enter_it()
    cy.has("40,000 kr")

    ada.land("Caffe Latte", "buy")
    bo.land("Caffe Latte")
    bo.button("6").wait_for()
    bo.inspect()
    bo.press("6")
    ada.has("33,200 kr")

    ada.begin_payment(2, "3 000")
    ada.click("ask")
    cy.click("confirm")
    ada.has("36,200 kr")
    cy.press("Reverse entry 7")
    cy.enter_it()
    ada.click("confirm")
    bo.shows("Reverses entry 7")
    cy.has("40,000 kr")

    bo.press("Prices")
    bo.field("Svartberget Gruver").fill("14 000")
    bo.inspect()
    bo.click("next")
    bo.enter_it()
    ada.press("Prices")
    ada.shows("In force now: Svartberget Gruver 14,000 kr")
    ada.dismiss()
    cy.menu("Cy goes bankrupt")
    cy.field("The bank").fill("50 000")
    cy.click("next")
    cy.enter_it()
    bo.click("ask-count", "count")
    for one in phones:
        expect(one.page.locator(".final > h2")).to_contain_text("Ada")
        totals = one.page.locator(".count > li > p:first-child")
        expect(totals).to_contain_text(["52,200 kr", "50,800 kr", "Bankrupt"])


def test_on_a_shared_device_nobody_confirms_and_one_who_is_short_holds_up_nobody(device):
    one = device(PHONE, kind=Phone)
    one.set_up("Oslo")
    one.click("start")
    one.begin_payment(1, "16M")
    one.click("ask")
    one.shows("Player 2 is 1M short")
    one.field("Amount").fill("15M")
    one.click("ask")
    one.has("30M")
    expect(one.page.locator("[data-request]")).to_have_count(0)

    one.press("Everyone", "1", "M")
    one.click("ask")
    one.has("31M")
    one.at_rest()
    expect(one.page.locator("[data-request]")).to_contain_text("Player 2 pays Player 1 1M")

    one.begin_payment(2, "a lot")
    one.front.locator('[data-move="pay"]').click(force=True)
    one.shows("Write an amount such as")
    one.field("Amount").fill("1M")
    one.tap_twice(one.control("pay"))
    one.has("30M")
    expect(one.page.locator("[data-line]")).to_have_count(3)
