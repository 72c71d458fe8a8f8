from tests.bank.evening import BANKER, Evening
from tests.rules.streets.table import GREEN, RED, YELLOW, K, M


def test_the_bank_stakes_the_pot_at_the_start_and_after_each_win():
    bank = Evening(parking_pot=True, parking_stake=500 * K)
    bank.enter("tax", seat=0, square=4)
    assert bank.enter("pot", seat=1) == [0, 2_500 * K, 0]
    assert bank.view["pot"] == 500 * K


def test_nobody_buys_or_bids_before_being_paid_at_start():
    bank = Evening(first_lap_buying=False)
    with bank.refused("first_lap"):
        bank.enter("buy", seat=0, square=5)
    with bank.refused("no_auction"):
        bank.do(BANKER, "open_auction", square=5, seat=0, sells=False)
    bank.enter("start", seat=0)
    assert bank.enter("buy", seat=0, square=5) == [-2 * M, 0, 0]
    bank.enter("start", seat=2)
    bank.do(BANKER, "open_auction", square=15, seat=0, sells=False)
    assert bank.view["auction"]["bidders"] == [2, 0]


def test_a_start_payment_that_is_reversed_ends_no_lap():
    bank = Evening(first_lap_buying=False)
    bank.enter("start", seat=0)
    bank.enter("reverse", line=1)
    with bank.refused("first_lap"):
        bank.enter("buy", seat=0, square=5)


def test_without_a_limit_the_bank_sells_36_houses():
    bank = Evening(unlimited_buildings=True, starting_cash=90 * M)
    bank.give(0, *RED, *YELLOW, *GREEN)
    bank.manage(0, "build", *(RED + YELLOW + GREEN) * 4)
    assert sum(deed["houses"] for deed in bank.view["deeds"]) == 36
