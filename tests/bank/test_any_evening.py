"""Whatever is entered, no money is made or lost, and the record tells the same story."""

from dataclasses import asdict

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kvartal.errors import BadInput, IllegalAction
from kvartal.records.bank import first_bank_difference, open_bank_record
from tests.bank.evening import Evening, inputs, my_box
from tests.bank.sequences import M

one_of = st.sampled_from
seats = one_of([0, 1, 2] * 6 + [3, 10**9])
# Few squares, so that sets are completed and holdings meet.
squares = one_of([1, 3] * 5 + [5, 12, 6, 15, 4, 0, 40, 10**9])
amounts = one_of([0, 1, 100, 2000, 45_000, 100_000, 110_000, M, 15 * M, 40 * M, 10**12])
accounts = seats | one_of([None, "pot"])
numbers = st.integers(0, 8)
few_squares = st.lists(squares, max_size=2)
goods = st.fixed_dictionaries({}, optional={"cash": amounts, "squares": few_squares})
KEYS = ["[1]", "[2]", "[4]", "out", "1 M PLAYER", "20 M BANK", "IN", "START", "C", "+C 3s", "30s"]


def shaped(name, values, optional=None, /, **fields):
    return st.fixed_dictionaries({name: one_of(values.split()), **fields}, optional=optional)


def entered(kinds, optional=None, **fields):
    changed = st.lists(amounts, min_size=1, max_size=3)
    business = shaped("kind", kinds, optional, **fields)
    as_proposed = shaped("type", "enter", business=business)
    return as_proposed | shaped(
        "type", "enter", {"amounts": changed, "remember": st.booleans()}, business=business
    )


managing = shaped("type", "build build sell_building mortgage lift sell_share", square=squares)
selling_down = shaped("type", "sell_down", square=squares, houses=st.lists(numbers, max_size=3))
owed = st.fixed_dictionaries({"creditor": seats | st.none(), "amount": amounts})
price = st.fixed_dictionaries({"square": squares, "price": amounts})
FIELDS = ["price", "price", "mortgage", "house", "rents.0", "fees.0", "set", "rents.9", "name.nb"]
figures = st.builds("squares.{}.{}".format, squares, one_of(FIELDS)) | st.just("figures.start_pay")
EVERYDAY = "start start_landing tax jail_fine pot collision futurum tipping_prize tipping_loss"
actions = st.one_of(
    entered("pay", payer=accounts, payee=accounts, amount=amounts),
    entered("pay_everyone collect_from_everyone", seat=seats, amount=amounts),
    entered(EVERYDAY, {"square": squares, "other": seats}, seat=seats),
    entered("buy land", {"pips": numbers}, seat=seats, square=squares),
    entered("manage", seat=seats, action=managing | selling_down),
    entered("trade", seat=seats, to=seats, give=goods, get=goods, lift=few_squares),
    entered("adjust", prices=st.lists(price, max_size=2)),
    entered("inherit", seat=seats, lift=few_squares),
    entered("learn", figures=st.dictionaries(figures, amounts, max_size=2), names=st.just([])),
    entered(
        "copy_share",
        {"square": squares},
        name=st.just("Mølla"),
        set=one_of(["red", "pink", "spare"]),
        size=st.integers(1, 3),
        price=amounts,
        fees=st.lists(amounts | st.none(), min_size=3, max_size=3),
    ),
    entered(
        "bankruptcy", {"heir_chooses": st.booleans()}, seat=seats, owes=st.lists(owed, max_size=2)
    ),
    entered("reverse", line=numbers),
    shaped("type", "confirm confirm dismiss", request=st.integers(1, 3)),
    shaped("type", "open_auction", square=squares, seat=seats, sells=st.booleans()),
    shaped("type", "bid", amount=amounts),
    shaped("type", "pass " * 8 + "cancel_auction time_up count"),
    shaped("type", "switch_face", face=one_of(["table", "table", "unit"])),
    shaped("type", "unit", inputs=st.lists(one_of(KEYS), max_size=6).map(" ".join).map(inputs)),
)
TABLES = [
    {"parking_pot": True},
    {"parking_stake": 500_000, "first_lap_buying": False, "unlimited_buildings": True},
    {"quick": True, "banker": False},
    {"holdings": False},
    {"edition": "ofoten"},
    {"edition": "ofoten", "banker": False},
    {"edition": my_box("shares")},
]


@pytest.mark.compiled_only
@settings(max_examples=60, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    one_of(TABLES),
    st.lists(st.tuples(one_of([None, None, 0, 1, 2]), actions), min_size=25, max_size=50),
)
def test_the_accounts_always_add_up(table, moves):
    bank = Evening(**table)
    if table.get("holdings", True) and not table.get("quick"):
        for seat in (0, 1):
            bank.enter("start", None if bank.has_banker else seat, seat=seat)
        if bank.box.get("unknown"):
            bank.give(0, bank.copy_share("Bakeriet", "red", 2, 4000, [500, None, 9000]))
        else:
            bank.give(0, 1, 3)
            bank.give(1, 5)
    total = 3 * (45_000 if "edition" in table else 15 * M)
    for by, action in moves:
        position, cash = asdict(bank.play.books), bank.cash
        try:
            bank.do(by, **action)
        except (IllegalAction, BadInput):
            assert asdict(bank.play.books) == position
            continue
        ledger = bank.play.books.ledger
        assert sum(ledger.cash) + ledger.pool + ledger.pot + ledger.bank == total
        assert min(*ledger.cash, ledger.pool, ledger.pot) >= 0
        assert all(one["cash"] == 0 for one in bank.view["players"] if one["bankrupt"])
        if by is not None and action["type"] == "enter":
            assert all(ledger.cash[seat] >= cash[seat] for seat in range(3) if seat != by)
    payments = [one for line in bank.lines for one in line["payments"]]
    for seat, cash in enumerate(bank.cash):
        got = sum(one["amount"] for one in payments if one["payee"] == seat)
        paid = sum(one["amount"] for one in payments if one["payer"] == seat)
        assert cash == total // 3 + got - paid
    assert open_bank_record(bank.record()).view() == bank.play.view()
    assert first_bank_difference(bank.record()) is None


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"ledger/cash/0": 99 * M}, "do not add up"),
        ({"ledger/cash": [-M, 31 * M, 15 * M]}, "do not add up"),
        ({"ledger/cash": [15 * M, 15 * M, 15 * M, 0]}, "seat"),
        ({"unit/card": 4, "unit/asleep": True}, "seat"),
        ({"estates/bankrupt": [True] * 3}, "do not add up"),
        ({"nowhere/at/all": 1}, "do not add up"),
    ],
)
def test_a_record_that_was_tampered_with_neither_opens_nor_verifies(change, fault):
    bank = Evening()
    bank.enter("pay", payer=0, payee=1, amount=M)
    record = bank.record()
    record["entries"][1]["change"] = change
    with pytest.raises(BadInput, match=fault):
        open_bank_record(record)
    assert first_bank_difference(record).startswith("entry 1, change")
