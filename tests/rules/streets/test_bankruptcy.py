import pytest

from tests.rules.streets.table import (
    BROWN,
    CHANCE,
    CHEST,
    DARK_BLUE,
    HOTEL,
    WEALTH_TAX,
    K,
    M,
    Table,
    built,
    houses_taken,
    landed,
    mortgaged,
    owns,
)

# Its rent on square 39 is 20M.
LANDLORD = built(1, DARK_BLUE, HOTEL)


def conceded(square, players=3, **position):
    table = landed(square, players, **position)
    table.do(0, "concede")
    return table


@pytest.mark.rule("S43", "S51", "SR23")
def test_the_creditor_gets_the_liquidated_estate_and_no_more():
    estate = built(0, BROWN, HOTEL, 4) + owns(0, 5) + mortgaged(0, 12)
    table = conceded(39, cash=[M, 0, 0], jail_cards=[2, 0, 0], holdings=LANDLORD + estate)
    assert table.cash == [0, M + 9 * 250 * K + 600 * K + M, 0]
    assert (table.owners(1, 3, 5, 12), table.mortgages(1, 3, 5, 12)) == ([1] * 4, [True] * 4)
    assert (table.levels(BROWN), table.stock, table.jail_cards) == ([0, 0], (32, 10), [0, 2, 0])
    assert (table.asked, table.question["fees"]) == ((1, "mortgages"), (30 + 30 + 100 + 80) * K)


@pytest.mark.rule("SR15", "SR23")
def test_a_bankrupts_hotels_are_sold_in_a_shortage_too():
    holdings = LANDLORD + built(0, BROWN, HOTEL) + houses_taken(2, 32)
    table = conceded(39, cash=[0, 0, 0], holdings=holdings)
    assert (table.cash[1], table.stock) == (10 * 250 * K + 600 * K, (0, 10))


@pytest.mark.rule("S44", "S51", "SR17", "SR26")
def test_the_creditor_lifts_with_the_estates_cash_or_pays_the_fee_deed_by_deed():
    table = conceded(39, cash=[1_500 * K, 0, 0], holdings=LANDLORD + mortgaged(0, 5, 12, 15))
    table.do(1, "lift", square=5)
    assert table.refused(1, "lift", square=15) == "not_enough_cash"
    assert table.refused(1, "sell_building", square=39) == "not_now"
    table.do(1, "keep_mortgages")
    assert table.cash[1] == (1_500 - 1_100 - 80 - 100) * K
    assert (table.mortgages(5, 12, 15), table.asked) == ([False, True, True], (1, "roll"))


@pytest.mark.rule("SR26")
def test_the_fees_are_a_debt():
    table = conceded(39, cash=[0, 0, 0], holdings=LANDLORD + mortgaged(0, 5, 15))
    table.do(1, "keep_mortgages")
    assert (table.asked, table.question["owed"]) == ((1, "debt"), 200 * K)
    table.do(1, "sell_building", square=39)
    table.do(1, "pay")
    assert table.cash == [0, 800 * K, 0]


@pytest.mark.rule("SR26", "S52")
def test_the_fees_may_bankrupt_the_creditor_to_the_bank():
    holdings = owns(1, 3) + mortgaged(0, 5, 15, 39)
    table = conceded(3, 4, cash=[30 * K, 0, M, M], jail_cards=[1, 0, 0, 0], holdings=holdings)
    table.do(1, "keep_mortgages")
    assert (table.question["owed"], table.question["means"]) == (400 * K, 330 * K)
    table.do(1, "concede")
    for _ in range(4):
        table.passes(2, 3)
    assert table.seen("bankrupt", "creditor") == [1, None]
    assert table.seen("auction_started", "square") == [3, 5, 15, 39]
    assert (table.cash, table.jail_cards, table.asked) == ([0, 0, M, M], [0] * 4, (2, "roll"))


@pytest.mark.rule("S52", "SR27")
def test_an_estate_to_the_bank_is_auctioned_unmortgaged_in_board_order():
    holdings = mortgaged(0, 39, 5) + built(0, BROWN, 1, 0)
    table = conceded(WEALTH_TAX, cash=[0, M, M], jail_cards=[2, 0, 0], holdings=holdings)
    assert table.deck("chance")[-1] == "good-lawyer"
    assert table.deck("chest")[-1] == "waffles-for-warden"
    table.passes(1, 2, 1, 2, 1)
    table.do(2, "bid", amount=100 * K)
    table.passes(1)
    table.do(1, "bid", amount=M)
    table.passes(2)
    assert table.seen("auction_started", "square") == [1, 3, 5, 39]
    assert table.owners(1, 3, 5, 39) == [None, None, 2, 1]
    assert table.mortgages(1, 3, 5, 39) == [False] * 4
    assert (table.cash, table.stock, table.asked) == ([0, 0, 900 * K], (32, 12), (1, "roll"))


@pytest.mark.rule("SR27")
@pytest.mark.parametrize("square", [WEALTH_TAX, 39])
def test_a_bankrupts_turn_ends_extra_roll_included(square):
    table = conceded(square, double=True, cash=[0, 0, 0], holdings=LANDLORD)
    assert (table.asked, table.question["doubles"]) == ((1, "roll"), 0)


@pytest.mark.rule("SR24")
def test_paying_each_player_is_one_debt():
    table = landed(CHANCE, 4, cards=["shrimp-party"], cash=[M, 0, 0, 0], holdings=owns(0, 5))
    assert (table.question["owed"], table.cash) == (1_500 * K, [M, 0, 0, 0])
    table.do(0, "mortgage", square=5)
    table.do(0, "pay")
    assert table.cash == [500 * K] * 4


@pytest.mark.rule("SR24")
def test_its_creditors_share_the_cash_and_the_bank_takes_the_rest():
    position = {"cash": [710 * K, 0, 0, 0], "holdings": owns(0, 1), "jail_cards": [1, 0, 0, 0]}
    table = conceded(CHANCE, 4, cards=["shrimp-party"], **position)
    assert table.cash == [0, 330 * K, 330 * K, 330 * K]  # 1 010K in three, and 20K over
    assert (table.question["type"], table.question["square"]) == ("auction", 1)
    table.passes(1, 2, 3)
    assert (table.mortgages(1), table.jail_cards) == ([False], [0] * 4)
    assert table.deck("chance")[-2:] == ["good-lawyer", "shrimp-party"]


@pytest.mark.rule("SR24", "SR25")
def test_players_who_have_left_neither_get_nor_pay():
    paying = landed(CHANCE, cards=["shrimp-party"], bankrupt=[1])
    assert paying.cash == [14_500 * K, 0, 15_500 * K]
    collecting = landed(CHEST, cards=["raffle-tickets"], bankrupt=[1])
    assert collecting.cash == [15_100 * K, 0, 14_900 * K]


@pytest.mark.rule("SR25")
def test_collecting_is_separate_debts_from_the_drawers_left():
    holdings = mortgaged(3, 1) + owns(0, 5)
    table = landed(
        CHEST, 4, seat=2, cards=["raffle-tickets"], cash=[0, M, 0, 40 * K], holdings=holdings
    )
    assert (table.asked, table.question["owed"], table.cash[1]) == ((3, "debt"), 100 * K, M)
    table.do(3, "concede")
    table.do(2, "keep_mortgages")
    assert (table.asked, table.cash) == ((0, "debt"), [0, M, 10 * K, 0])
    table.do(0, "mortgage", square=5)
    table.do(0, "pay")
    assert (table.cash, table.asked) == ([900 * K, 900 * K, 210 * K, 0], (2, "end_turn"))


@pytest.mark.rule("SR25", "SR26")
def test_if_the_drawer_goes_bankrupt_the_other_debts_lapse():
    holdings = mortgaged(1, 39)
    table = landed(CHEST, 4, cards=["raffle-tickets"], cash=[0, 0, M, 0], holdings=holdings)
    table.do(1, "concede")
    table.do(0, "keep_mortgages")
    table.do(0, "concede")
    table.passes(2, 3)
    assert (table.out, table.cash, table.asked) == ([0, 1], [0, 0, M, 0], (2, "roll"))
    assert table.deck("chest")[-1] == "raffle-tickets"


@pytest.mark.rule("SR6", "S50")
def test_a_prisoner_bankrupted_by_the_fine_never_moves():
    table = Table(cash=[0, M, M], in_jail=[{"seat": 0, "misses": 2}], dice=[2, 3])
    table.do(0, "roll")
    table.do(0, "concede")
    assert (table.seen("moved", "square"), table.out, table.asked) == ([], [0], (1, "roll"))


@pytest.mark.rule("S53")
def test_the_last_player_left_wins_however_poor():
    table = Table(cash=[M, M, 0], squares=[1, 1, 0], dice=[1, 2, 1, 2])
    for seat in (0, 1):
        assert (table.game.over, table.game.winners) == (False, [])
        table.do(seat, "roll")
        table.do(seat, "concede")
    assert (table.game.over, table.game.winners) == (True, [2])
    assert table.view["result"]["ending"] == "last_survivor"
    assert table.refused(2, "roll") == "game_over"


@pytest.mark.rule("SR28")
@pytest.mark.parametrize(("square", "owner"), [(3, 1), (WEALTH_TAX, None)])
def test_the_last_bankruptcy_drops_fees_and_auctions(square, owner):
    table = conceded(square, 2, cash=[10 * K, 0], holdings=owns(1, 3) + mortgaged(0, 5, 15, 39))
    assert (table.game.winners, table.game.waiting_for, table.question) == ([1], [], None)
    assert (table.owners(39), table.cash) == ([owner], [0, 10 * K if owner else 0])


@pytest.mark.rule("SR28")
def test_the_game_may_end_in_the_middle_of_the_winners_turn():
    table = landed(CHEST, 2, double=True, cards=["raffle-tickets"], cash=[0, 0])
    table.do(1, "concede")
    assert (table.game.winners, len(table.deck("chest"))) == ([0], 16)
