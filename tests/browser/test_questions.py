"""Every kind of question, answered through its controls on one device."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import situations as at
from tests.browser.device import PHONE, Device
from tests.browser.situations import K, M, company


@pytest.fixture(scope="module")
def phone(browser, server):
    """To open the app costs more than most of these tests do."""
    phone = Device(browser, server.url, PHONE)
    yield phone
    phone.context.close()


@pytest.fixture
def one(phone):
    phone.faults.clear()
    yield phone
    assert phone.faults == []


@pytest.fixture
def sit(one, server):
    def sit(situation):
        game = server.lay(**situation)
        one.enter(game)
        return game.id

    return sit


def houses(server, id):
    return {deed["square"]: deed["houses"] for deed in server.view(id)["deeds"]}


def test_roll_buy_and_end_the_turn(device, server):
    game = server.lay(**at.streets())
    one = device(PHONE).enter(game)
    one.play("roll")
    one.shows("Buy a street, and visitors pay you rent")
    one.play("buy", "end_turn")
    one.asked("roll", "Your turn, Bo")
    expect(one.page.locator('[data-purse="0"]')).to_contain_text("14.4M")
    assert server.cash(game.id) == [14400 * K, 15 * M, 15 * M]


def test_a_button_that_is_off_says_why(one, sit, server):
    id = sit(at.streets(cash=[100 * K, M, M], moves=at.ROLL))
    one.control("buy").click(force=True)
    expect(one.page.locator(".toast")).to_have_text("You do not have enough cash.")
    assert server.cash(id)[0] == 100 * K


def test_an_auction_with_quick_typed_and_top_bids(one, sit, server):
    id = sit(at.BUY)
    one.play("decline", "bid")
    one.asked("auction", "Cy")
    one.field("Amount").fill("0,3m")
    one.play("bid_up_to", "sit_out")
    one.asked("auction", "Bo")
    one.field("Amount").fill("250k")
    with one.moving():
        one.press("Bid")
    expect(one.page.locator(".bidders .figure")).to_have_text("260K")
    one.play("pass")
    one.asked("end_turn", "Ada")
    assert server.cash(id) == [15 * M, 15 * M, 15 * M - 260 * K]


@pytest.mark.parametrize(("move", "cost"), [("pay_fine", 500 * K), ("use_jail_card", 0)])
def test_leaving_jail(one, sit, server, move, cost):
    id = sit(at.JAIL)
    one.asked("roll", "You are in jail, Ada")
    one.play(move)
    one.asked("roll", "Your turn, Ada")
    assert server.cash(id)[0] == 15 * M - cost


def test_a_debt_is_paid_by_the_plan_in_one_tap(one, sit, server):
    id = sit(at.DEBT)
    expect(one.asked("debt", "you owe 1M")).to_contain_text("800K missing")
    one.click("pay")
    one.asked("end_turn")
    assert server.cash(id)[0] == 200 * K


def test_a_share_is_sold_by_choice_to_pay_a_debt(one, sit, server):
    id = sit(at.SHARE_DEBT)
    fee = company(6).fees[1]
    one.asked("debt", f"you owe {fee:,}").get_by_text("Choose yourself").click()
    one.play("sell_share", "pay")
    assert server.cash(id)[:2] == [100 + company(37).price // 2 - fee, 9000 + fee]


def test_conceding_asks_once_more_and_the_creditor_chooses_mortgages(one, sit, server):
    id = sit(at.RUIN)
    one.click("ask-concede")
    one.press("Cancel")
    one.click("ask-concede", "concede")
    one.asked("mortgages", "Bo")
    one.play("lift", "keep_mortgages")
    assert server.cash(id)[:2] == [0, 5 * M + 100 * K - 1100 * K - 100 * K]


def test_the_last_house_is_auctioned_and_placed(one, sit, server):
    id = sit(at.LAST_HOUSE)
    one.asked("last_building", "Bo")
    one.play("want_building", "decline", "bid", "pass")
    one.asked("place_building", "Bo")
    with one.moving():
        one.press("Rådhusplassen")
    assert houses(server, id)[39] == 1
    assert server.cash(id)[1] == 13 * M


def test_the_last_house_is_bought_when_nobody_bids(one, sit, server):
    id = sit(at.LAST_HOUSE)
    one.play("want_building", "decline", "pass", "pass")
    one.asked("buy_building", "Ada")
    one.play("buy")
    assert houses(server, id)[1] == 1


def test_the_broker_sells_the_chosen_share(one, sit, server):
    id = sit(at.BROKER)
    price = company(39).price
    one.field("Share").select_option(label=f"Magnetitt Malmverk, {price:,}\u00a0kr")
    one.play("buy_share")
    assert server.cash(id)[0] == 45_000 - price


def test_a_right_guess_wins_the_tipping_contest(one, sit, server):
    id = sit(at.TIP)
    one.press("4")
    one.play("tip")
    assert server.cash(id)[0] == 65_000


def test_a_forced_auction_in_the_chosen_order(one, sit, server):
    id = sit(at.ALL_SELL)
    one.asked("choose_seller").get_by_role("button", name="Bo").click()
    one.asked("pick_share", "Bo").get_by_label("Share").select_option(index=1)
    one.play("auction_share")
    one.asked("auction", "Svartberget Gruver")
    one.play("bid", "pass")
    one.asked("choose_seller")
    assert server.cash(id)[1] == 45_000 + company(37).price


def test_last_claims_come_before_the_count(one, sit, server):
    id = sit(at.LAST_CLAIMS)
    one.asked("last_claims", "Ada")
    one.play("pass")
    one.asked("last_claims", "Bo")
    one.press("Claim what I am owed")
    expect(one.winner()).to_have_text("Bo wins!")
    fee = company(6).fees[1]
    assert server.cash(id) == [45_000 - fee, 45_000 + fee, 0]


def test_building_with_plus_and_minus_stays_even(one, sit, server):
    id = sit(at.OWNERS)
    one.press("Holdings")
    one.plan(*["Build in Brown"] * 4, "Sell a building in Brown")
    assert server.cash(id)[0] == 15 * M
    with one.moving():
        one.press("Pay 1.5M")
    expect(one.page.locator("dialog")).to_have_count(0)
    assert [houses(server, id)[square] for square in (1, 3)] == [1, 2]
    one.press("Holdings")
    one.plan("Sell a building in Brown", re.compile("Mortgage"))
    one.press("Get 750K")
    expect(one.page.locator("dialog")).to_have_count(0)
    assert server.cash(id)[0] == 14250 * K


def test_a_deed_marks_todays_rent(one, sit):
    sit(at.LATE_STREETS)
    one.open_square(9)
    expect(one.front.locator(".today")).to_have_text("3 houses3M")


def test_the_turn_can_end_by_itself(device, server):
    one = device(endsTurnItself=True).enter(server.lay(**at.BUY))
    one.play("buy")
    one.asked("roll", "Bo")
