"""Evenings with boxes that Kvartal has never seen, from a cold start. The sums are made by hand."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pocket import Pocket
from tests.browser.situations import NAMES
from tests.browser.test_bank_evenings import gather


@pytest.fixture
def phones(device):
    return [device(kind=Pocket) for _ in range(3)]


def my_box(one, game):
    one.visit().page.locator('[data-door="bank"]').click()
    one.click("my-box")
    one.press(game)


def copy_share(one, name, colour, size, *amounts):
    one.press("I landed here")
    one.click("new-company")
    one.field("Name").fill(name)
    one.press(colour, *size)
    labels = ("Price", "One share", "Both shares", "Whole series")
    for label, amount in zip(labels, amounts, strict=False):
        one.field(label).fill(amount)
    one.inspect()
    one.click("copy")


def count(one, *totals):
    one.menu()
    one.click("ask-count", "count")
    expect(one.page.locator(".count > li > p:first-child")).to_contain_text(list(totals))


def test_three_people_with_a_box_at_twenty_times_the_classic_prices(phones):
    ada, bo, cy = phones
    my_box(ada, "The street game")
    ada.field("What does the dearest street cost?").fill("8 000")
    ada.field("What is the money called?").fill("kr")
    ada.inspect()
    ada.click("next")
    expect(ada.field("Starting cash")).to_have_value("30,000")
    expect(ada.field("Brown 1: price")).to_have_value("1,200")
    ada.field("For passing the start").fill("5000")
    ada.inspect()
    ada.click("use-box")
    gather(phones)

    bo.click("start")
    bo.has("35,000 kr")
    ada.land("Dark blue 2", "correct")
    ada.field("Name").fill("Slottet")
    ada.inspect()
    ada.click("learn")
    ada.field("Ada pays the bank: Slottet").fill("9000")
    ada.click("buy")
    ada.inspect()
    ada.click("remember")
    ada.has("21,000 kr")
    cy.shows("Slottet: price 9,000 kr, not 8,000 kr")

    # Three taps, and a second look at the square does not offer the rent again.
    cy.land("Slottet", "land")
    cy.has("29,000 kr")
    cy.land("Slottet")
    cy.shows("This visit has been paid for.")
    expect(cy.control("land")).to_have_count(0)
    cy.dismiss()

    ada.press("Mine", "Mortgage")
    ada.enter_it()
    ada.close_all()
    ada.has("26,500 kr")
    ada.begin_payment(1, "500")
    ada.click("ask")
    ada.menu()
    ada.control("ask-count").click(force=True)
    ada.shows("Waiting for Bo")
    ada.dismiss()
    bo.click("dismiss")
    declined = cy.page.locator("[data-dropped]")
    expect(declined).to_contain_text(re.compile(r"\d:\d\d.*from Ada was declined by Bo"))

    ada.menu("Ada goes bankrupt")
    ada.field("Cy").fill("40 000")
    ada.click("next")
    ada.enter_it()
    cy.front.get_by_label("Lift Slottet at once").check()
    expect(cy.control("inherit")).to_have_text("Pay the bank 4,960 kr")
    cy.inspect()
    cy.click("inherit")
    cy.enter_it()
    count(ada, "59,540 kr", "35,000 kr", "Bankrupt")

    # Next time, and on the screen.
    ada.visit().page.locator('[data-edition="oslo"]').click()
    ada.field("Board").select_option(label="My box")
    expect(ada.front.locator("h2")).to_have_text("My box")
    ada.click("start")
    ada.page.locator('[data-square="39"][aria-label^="Slottet, 9,000"]').wait_for()


def an_evening_of_an_unknown_share_game(device_of):
    """`device_of` gives a player's device, with that player's account on show."""
    ada = device_of("Ada")
    copy_share(ada, "Bakeriet", "Red", ["2"], "4000", "500", "1500", "9000")
    ada.click("buy")
    ada.has("41,000 kr")
    bo = device_of("Bo")
    # The fee comes first, and then the other share.
    bo.land("Bakeriet", "land", "buy")
    bo.has("40,500 kr")
    bo.land("Restaurant 1")
    bo.field("Bo pays the bank: Restaurant 1").fill("6000")
    bo.click("buy")
    cy = device_of("Cy")
    copy_share(cy, "Meieriet", "Red", [], "4500")
    cy.click("buy")
    cy.land("Restaurant 1")
    cy.press("4")
    cy.field("Cy pays Bo: Restaurant 1, for a roll of 4").fill("800")
    cy.enter_it()
    cy.click("futurum")
    cy.enter_it()
    cy.shows("Cy gets 5,000 kr: Futurum")
    ada = device_of("Ada")
    ada.land("Meieriet")
    ada.field("Ada pays Cy: Meieriet with one share").fill("600")
    ada.click("land")
    ada.control("buy").wait_for()
    ada.dismiss()
    ada.menu("The box")
    ada.inspect()
    file = ada.saved_by("Save the box as a file")
    ada.dismiss()
    count(ada, "49,800 kr", "45,300 kr", "44,900 kr")
    return file


def test_three_people_with_a_share_game_that_nobody_has_typed_in(phones):
    my_box(phones[0], "The share game")
    phones[0].click("next", "use-box")
    gather(phones)
    file = an_evening_of_an_unknown_share_game(dict(zip(NAMES, phones, strict=True)).get)

    friend = phones[1]
    my_box(friend, "The share game")
    friend.choose_file("Open a box from a file", "Min eske.kvartal", file)
    friend.control("my-box").wait_for()
    friend.click("start")
    friend.page.wait_for_url("**/#/game/*")
    friend.land("Meieriet")
    expect(friend.control("buy")).to_have_text("Buy for 4,500 kr")


def test_the_same_evening_on_one_phone_with_no_network(pocket, web_host):
    one = pocket().visit().is_kept()
    web_host.stop()
    my_box(one, "The street game")
    one.field("What does the dearest street cost?").fill("8000")
    one.click("next")
    expect(one.field("Starting cash")).to_have_value("30,000")
    one.press("Back", "The share game")
    one.click("next", "use-box")
    for number, name in enumerate(NAMES, 1):
        one.field(f"Player {number}").fill(name)
    one.click("start")

    def account(name):
        one.at_rest()
        one.page.locator(".whose").get_by_role("button", name=name).click()
        return one

    an_evening_of_an_unknown_share_game(account)
    one.visit().page.locator('[data-door="bank"]').click()
    one.click("start")
    one.page.wait_for_url("**/#/game/*")
    one.land("Bakeriet")
    expect(one.control("buy")).to_have_text("Buy for 4,000 kr")
