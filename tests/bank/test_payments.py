"""Plain payments, who may make them, and putting them right."""

import pytest

from tests.bank.evening import BANK, BANKER, Evening
from tests.bank.sequences import K, M


@pytest.mark.parametrize(
    ("edition", "kind", "more", "gains"),
    [
        ("oslo", "start", {}, [2 * M, 0, 0]),
        ("oslo", "tax", {"square": 4}, [-2 * M, 0, 0]),
        ("oslo", "tax", {"square": 38}, [-M, 0, 0]),
        ("oslo", "jail_fine", {}, [-500 * K, 0, 0]),
        ("oslo", "pay_everyone", {"amount": 500 * K}, [-M, 500 * K, 500 * K]),
        ("oslo", "collect_from_everyone", {"amount": 100 * K}, [200 * K, -100 * K, -100 * K]),
        ("ofoten", "start", {}, [5000, 0, 0]),
        ("ofoten", "start_landing", {}, [10_000, 0, 0]),
        ("ofoten", "collision", {"other": 2}, [-1000, 0, 1000]),
        ("ofoten", "futurum", {}, [5000, 0, 0]),
        ("ofoten", "tipping_prize", {}, [20_000, 0, 0]),
        ("ofoten", "tipping_loss", {}, [-5000, 0, 0]),
    ],
)
def test_the_everyday_payments(edition, kind, more, gains):
    assert Evening(edition, holdings=False).enter(kind, seat=0, **more) == gains


def test_the_pot_takes_taxes_and_fines_and_is_won_whole():
    bank = Evening(parking_pot=True, double_start=True)
    bank.enter("tax", seat=0, square=4)
    bank.enter("jail_fine", seat=1)
    bank.enter("buy", seat=1, square=1)
    assert bank.enter("pot", seat=2) == [0, 0, 2500 * K]
    assert bank.enter("start_landing", seat=2) == [0, 0, 4 * M]
    with bank.refused("nothing_to_pay"):
        bank.enter("pot", seat=2)
    with (plain := Evening()).refused("not_a_choice"):
        plain.enter("pay", payer=0, payee="pot", amount=M)


def test_a_bankers_payment_from_the_bank_changes_only_the_payee():
    assert Evening().enter("pay", BANKER, payer=BANK, payee=1, amount=M) == [0, M, 0]


def test_all_of_a_balance_can_be_paid_and_no_more():
    bank = Evening()
    with bank.refused("overdraft"):
        bank.enter("pay", 0, payer=0, payee=1, amount=15_010 * K)
    with bank.refused("overdraft"):
        bank.enter("pay_everyone", 0, seat=0, amount=7510 * K)
    bank.enter("pay", 0, payer=0, payee=1, amount=15 * M)
    assert bank.enter("pay", 1, payer=1, payee=0, amount=30 * M) == [30 * M, -30 * M, 0]


@pytest.mark.parametrize("banker", [True, False])
def test_a_player_who_asks_to_be_paid_waits_for_the_payer(banker):
    bank = Evening(banker=banker)
    assert bank.enter("pay", 0, payer=1, payee=0, amount=M) == [0, 0, 0]
    for other in (0, 2):
        with bank.refused("not_your_turn"):
            bank.do(other, "confirm", request=1)
    bank.do(1, "confirm", request=1)
    assert bank.cash == [16 * M, 14 * M, 15 * M]
    with bank.refused("no_such_offer"):
        bank.do(1, "confirm", request=1)


def test_each_debtor_answers_for_themselves_and_a_short_one_goes_on_owing():
    bank = Evening(players=4)
    bank.leave_with(1, 0)
    bank.enter("collect_from_everyone", 0, seat=0, amount=M)
    assert bank.waiting_for == [[1], [2], [3]]
    with bank.refused("overdraft"):
        bank.do(1, "confirm", request=1)
    bank.do(2, "confirm", request=2)
    bank.do(3, "dismiss", request=3)
    assert (bank.cash, bank.waiting_for) == ([16 * M, 0, 14 * M, 15 * M], [[1]])


@pytest.mark.rule("S4")
def test_the_banker_hands_out_the_banks_money_and_deeds_and_may_play():
    bank = Evening()
    bank.enter("start", 1, seat=1)
    bank.enter("buy", 1, seat=1, square=1)
    assert (bank.cash, bank.waiting_for) == ([15 * M] * 3, [[BANKER], [BANKER]])
    with bank.refused("not_your_turn"):
        bank.do(1, "confirm", request=1)
    bank.do(BANKER, "confirm", request=1)
    bank.do(BANKER, "confirm", request=2)
    bank.enter("pay", BANKER, payer=2, payee=0, amount=M)
    assert (bank.cash, bank.holding(1)["owner"]) == ([16 * M, 16_400 * K, 14 * M], 1)
    with bank.refused("banker_needed"):
        bank.do(1, "switch_face", face="unit")


@pytest.mark.rule("A1")
def test_the_players_run_the_bank_together_or_have_a_manager():
    together, managed = Evening("ofoten", banker=False), Evening("ofoten")
    assert together.enter("start", 1, seat=1) == [0, 5000, 0]
    with together.refused("banker_needed"):
        together.enter("pay", BANKER, payer=1, payee=0, amount=100)
    assert managed.enter("start", 1, seat=1) == [0, 0, 0]
    managed.do(BANKER, "confirm", request=1)
    assert managed.cash == [45_000, 50_000, 45_000]


def test_prices_are_the_managers_to_set_and_to_put_back():
    bank = Evening("ofoten")
    bank.enter("adjust", prices=[{"square": 1, "price": 3000}])
    bank.enter("adjust", 1, prices=[])
    bank.enter("reverse", 1, line=1)
    assert (bank.holding(1)["price"], bank.waiting_for) == (3000, [[BANKER], [BANKER]])


def test_nobody_mortgages_ruins_or_charges_another_unasked():
    bank = Evening(banker=False)
    bank.give(1, 5)
    bank.enter("manage", 0, seat=1, action={"type": "mortgage", "square": 5})
    bank.enter("bankruptcy", 0, seat=1, owes=[])
    bank.enter("land", 1, seat=2, square=5)
    bank.enter("reverse", 0, line=1)
    assert (bank.cash, bank.waiting_for) == ([15 * M] * 3, [[1], [1], [2], [1]])


def test_a_wrong_entry_is_reversed_once_in_plain_sight_and_with_the_payees_consent():
    bank = Evening(banker=False)
    bank.enter("pay", 0, payer=0, payee=1, amount=M)
    wrong = dict(bank.lines[0])
    bank.enter("reverse", 0, line=1)
    bank.enter("reverse", 2, line=1)
    bank.do(1, "confirm", request=1)
    assert (bank.cash, bank.lines[0], bank.lines[1]["reverses"]) == ([15 * M] * 3, wrong, 1)
    with bank.refused("no_such_line"):
        bank.do(1, "confirm", request=2)
    for line in (1, 2, 3):
        with bank.refused("no_such_line"):
            bank.enter("reverse", 1, line=line)


@pytest.mark.rule("U22")
def test_the_faces_share_balances_and_history_and_only_keyed_amounts_are_limited():
    bank = Evening()
    bank.enter("pay", payer=BANK, payee=0, amount=25 * M)
    bank.do(BANKER, "switch_face", face="unit")
    with bank.refused("wrong_face"):
        bank.enter("start", 1, seat=1)
    bank.keys("[1] 25 M 1s")
    assert bank.view["unit"]["display"] == "40M"
    bank.keys("START C 3 M PLAYER out")
    for action in ({"type": "switch_face", "face": "table"}, {"type": "count"}):
        with bank.refused("pool_not_empty"):
            bank.do(BANKER, **action)
    bank.keys("[4] IN out [2] IN")
    bank.do(BANKER, "switch_face", face="table")
    assert bank.cash == [37 * M, 18 * M, 15 * M]
    kinds = [(line["kind"], line["reverses"]) for line in bank.lines]
    assert kinds == [("pay", None), ("unit", None), ("undo", 2), ("unit", None), ("unit", None)]


def test_a_reset_shows_as_entries():
    bank = Evening()
    bank.do(BANKER, "switch_face", face="unit")
    bank.keys("[1] START out [2] 3 M PLAYER out +C 3s -C")
    reset = bank.lines[-1]
    moved = [(one["payer"], one["payee"], one["amount"]) for one in reset["payments"]]
    assert moved == [("pool", BANK, 3 * M), (0, BANK, 2 * M), (BANK, 1, 3 * M)]
    assert (reset["kind"], len(bank.lines), bank.cash) == ("reset", 3, [15 * M] * 3)


def test_the_unit_is_for_street_games_of_up_to_four_whose_balances_it_can_show():
    rich = Evening()
    rich.leave_with(0, 100_000 * M)
    for bank in (Evening("ofoten"), Evening(players=5, eight_players=True), rich):
        with bank.refused("not_a_choice"):
            bank.do(BANKER, "switch_face", face="unit")
