"""`kvartal.BankUnit`, rule by rule."""

import pytest

import kvartal
from kvartal.bank.digits import shown
from tests.bank.sequences import SEQUENCES, K, M, balances, run


def after(script):
    return run(kvartal.BankUnit(), script)


def cash(unit):
    return [unit.balance(card) for card in (1, 2, 3, 4)]


def beeps_of(before, script):
    unit = after(before)
    heard = len(unit.beeps)
    return run(unit, script).beeps[heard:]


@pytest.mark.parametrize(("script", "changed", "volume"), SEQUENCES, ids=range(1, 11))
def test_a_worked_sequence(script, changed, volume):
    unit = after(script)
    assert (cash(unit), unit.pool, unit.volume) == (balances(changed), 0, volume)


@pytest.mark.rule("U1")
def test_a_new_unit_is_on_with_four_cards_of_15m():
    unit = after("=0")
    assert (cash(unit), unit.card, unit.pool, unit.beeps) == ([15 * M] * 4, None, 0, [])


@pytest.mark.rule("U2")
def test_a_card_is_read_only_the_right_way_up():
    unit = kvartal.BankUnit()
    unit.insert(3, upside_down=True)
    run(unit, "=0 START =0 out")
    assert (unit.card, unit.beeps, cash(unit)) == (None, [], [15 * M] * 4)
    run(unit, "[3] =15M")
    assert (unit.card, unit.beeps) == (3, ["short"])


@pytest.mark.rule("U3", "U12")
@pytest.mark.parametrize(
    ("amount", "text"),
    [
        (0, "0"),
        (10_000, "10K"),
        (100_000, "100K"),
        (990_000, "990K"),
        (1_000_000, "1M"),
        (1_100_000, "1.1M"),
        (15_000_000, "15M"),
        (12_340_000, "12.34M"),
        (12_345_000, "12.345M"),
        (123_450_000, "123.45M"),
        (123_459_000, "123.45M"),
        (1_234_560_000, "1234.5M"),
    ],
)
def test_the_display_table(amount, text):
    wholes, rest = divmod(amount, 20 * M)
    keys = "[1] 15 M BANK " + "20 M IN " * wholes + (f"{rest // K} K IN" if rest else "")
    unit = after(keys)
    assert (unit.display, unit.balance(1)) == (text, amount)


@pytest.mark.rule("U12")
def test_the_display_cuts_off_and_never_rounds_up():
    assert [shown(999_000), shown(100_009_000), shown(99_998_999_000)] == ["999K", "100M", "99998M"]


@pytest.mark.rule("U4")
def test_an_amount_ends_with_k_or_m_and_lies_from_10k_to_20m():
    unit = after("[1] 50000 BANK =Err C 9 K =Err 20001 K =Err 0 M =Err 10 K BANK 20000 K IN")
    assert unit.balance(1) == 34_990 * K


@pytest.mark.rule("U5")
def test_the_three_ways_to_move_an_amount():
    unit = after("[1] 1 M IN out [2] 2 M BANK out [3] 3 M PLAYER")
    assert (cash(unit), unit.pool) == ([16 * M, 13 * M, 12 * M, 15 * M], 3 * M)


@pytest.mark.rule("U6", "U17")
def test_the_pool_adds_up_waits_and_is_collected_whole_by_any_card():
    unit = after("[1] 15 M PLAYER out [2] 10 M PLAYER 50 K PLAYER out =25.05M 99s [3] 1 M IN =16M")
    assert unit.pool == 25_050 * K
    assert run(unit, "out [1] IN =25.05M IN =Err").pool == 0


@pytest.mark.rule("U7")
def test_start_pays_2m():
    assert cash(after("[4] START START")) == balances({4: 19 * M})


@pytest.mark.rule("U8", "U14")
@pytest.mark.parametrize(
    ("script", "balance", "pool"),
    [
        ("[1] START 1 M BANK C =17M C =Err", 17 * M, 0),
        ("[1] START 5 C =17M C =15M", 15 * M, 0),
        ("[1] 1 M PLAYER C", 15 * M, 0),
        ("[2] 1 M PLAYER out [1] IN C", 15 * M, M),
        ("[1] START 20 M BANK =Err C", 15 * M, 0),
        ("[1] START out [1] C =Err 2 M BANK", 15 * M, 0),
        ("[1] START out [2] C =Err", 17 * M, 0),
    ],
)
def test_cancel_clears_the_entry_or_undoes_once_while_the_card_is_in(script, balance, pool):
    unit = after(script)
    assert (unit.balance(1), unit.pool) == (balance, pool)


@pytest.mark.rule("U9")
def test_it_sleeps_after_30_idle_seconds():
    after("29.999s =0 0.001s = 5 =0 29s [1] 29s 5 29s =5 1s =")
    after("0.1s " * 299 + "=0 0.1s =")


@pytest.mark.rule("U18")
def test_sleep_takes_only_the_entry_and_the_waking_key_does_nothing_else():
    after("[1] 1 M PLAYER 77 30s = START =14M C =15M")
    after("[1] +5 100s =5 -5 29s =5 1s =")
    assert after("[1] START out 30s +C 5s -C [1] =17M").volume == 3


@pytest.mark.rule("U10", "U19")
def test_holding_the_point_steps_through_the_volumes():
    unit = after("[1] 1 M PLAYER out +. 0.999s =1M 0.001s =3 1s =2 1s =1 1s =0 1s =3 1s -. =1M 5s")
    assert unit.volume == 2
    assert beeps_of("", "+. 3s") == ["short", "short"]
    assert after("+. 1.9s -.").volume == 3


@pytest.mark.rule("U10")
def test_volume_0_silences_everything():
    assert beeps_of("+. 4s -.", "[1] 5 K START C out +C 3s") == []


@pytest.mark.rule("U11", "U20")
def test_holding_c_resets_cards_and_pool_but_not_the_volume():
    unit = after("+. 3s -. [1] 3 M PLAYER out [2] START out +C 2.999s -C =3M +C 2.999s =3M")
    run(unit, "0.001s =0 10s")
    assert (cash(unit), unit.pool, unit.volume) == ([15 * M] * 4, 0, 1)
    assert unit.beeps[-2:] == ["double", "long"]


@pytest.mark.rule("U13")
@pytest.mark.parametrize(
    "script",
    [
        "1234567 =12345",
        "1.2.3 =1.23",
        "1.23456 =1.2345",
        ". =0. 5 M =500K",
        "007 =7",
        "0.05 =0.05",
        "10.5 K =Err",
        "1.2345 M =Err",
        "1.234 M =1.234M",
        "11 K =11K",
        "10. K =10K",
    ],
)
def test_what_an_entry_takes(script):
    after(f"[1] {script}")


@pytest.mark.rule("U15")
def test_no_overdraft_and_nothing_above_99999m():
    assert after("[1] 15.01 M BANK =Err 15.01 M PLAYER =Err 15 M BANK =0").pool == 0
    full = "[1] " + "20 M IN " * 4999 + "4 M IN =99999M"
    unit = after(f"{full} START =Err 10 K IN =Err out [2] 10 K PLAYER out [1] IN =Err")
    assert (unit.balance(1), unit.pool) == (99_999 * M, 10 * K)
    run(unit, "20 M PLAYER " * 4999 + "18.99 M PLAYER 10 K PLAYER =Err out =99999M")
    assert unit.balance(1) == 10 * K


@pytest.mark.rule("U16")
def test_removing_the_card_discards_the_entry():
    assert cash(after("[1] 5 M out [1] =15M BANK =Err 7 out [2] =15M K =Err")) == [15 * M] * 4


@pytest.mark.rule("U21")
def test_the_beeps_and_how_long_an_error_shows():
    assert beeps_of("[1]", "1 M BANK C K") == ["short", "short", "double", "double", "low"]
    assert beeps_of("[1] 12345", "6") == []
    after("[1] K =Err 0.999s =Err 0.001s =15M K =Err START =17M K out =0")


# Each state has 1M in the pool, and card 1 holds 15M. A cell gives the display right after the
# input, the state that follows, and what card 1 and the pool then hold, in millions.
STATES = {"IDLE": "", "READY": "[1]", "TYPING": "[1] 2", "ARMED": "[1] 2 M"}
TRANSITIONS = {
    "[1]": ["15M READY", "15M READY", "2 TYPING", "2M ARMED"],
    "[3]": ["15M READY", "15M READY", "2 TYPING", "2M ARMED"],
    "out": ["1M IDLE", "1M IDLE", "1M IDLE", "1M IDLE"],
    "0": ["1M IDLE", "0 TYPING", "20 TYPING", "Err ARMED"],
    ".": ["1M IDLE", "0. TYPING", "2. TYPING", "Err ARMED"],
    "K": ["1M IDLE", "Err READY", "Err READY", "Err ARMED"],
    "M": ["1M IDLE", "Err READY", "2M ARMED", "Err ARMED"],
    "C": ["1M IDLE", "Err READY", "15M READY", "15M READY"],
    "IN": ["1M IDLE", "16M READY 16 0", "Err TYPING", "17M READY 17 1"],
    "BANK": ["1M IDLE", "Err READY", "Err TYPING", "13M READY 13 1"],
    "PLAYER": ["1M IDLE", "Err READY", "Err TYPING", "13M READY 13 3"],
    "START": ["1M IDLE", "17M READY 17 1", "Err TYPING", "Err ARMED"],
    "+. 1s": ["3 VOLUME", "0. TYPING", "2. TYPING", "2M ARMED"],
    "+C 3s": ["0 IDLE 15 0", "15M READY", "15M READY", "15M READY"],
    "30s": [" SLEEP", " SLEEP", " SLEEP", " SLEEP"],
}


def state_of(unit):
    """Found as a person would, by what the unit shows and how it takes a digit."""
    if unit.display == "Err":
        unit.wait(1)
    if not unit.display:
        return "SLEEP"
    if unit.card is None:
        return "IDLE" if unit.display == shown(unit.pool) else "VOLUME"
    if unit.display[-1] not in "KM":
        return "TYPING"
    unit.press("1")
    return "ARMED" if unit.display == "Err" else "READY"


@pytest.mark.rule("U23")
@pytest.mark.parametrize("state", STATES)
@pytest.mark.parametrize("keys", TRANSITIONS)
def test_the_transition_table(keys, state):
    display, then, *money = TRANSITIONS[keys][list(STATES).index(state)].split(" ")
    unit = after(f"[2] 1 M PLAYER out {STATES[state]} {keys} ={display}")
    assert [unit.balance(1), unit.pool] == [int(one) * M for one in money or (15, 1)]
    if keys == "[3]":
        assert unit.card == (3 if state == "IDLE" else 1)
    assert state_of(unit) == then


@pytest.mark.rule("U23")
def test_the_ways_out_of_volume_and_sleep():
    assert after("+. 2s START 5 C =2 [1] =15M 5s -. =15M").volume == 2
    after("[1] 30s = 5 =15M")
    after("30s = 5 =0")
    after("[1] 30s out = [2] =15M")


@pytest.mark.parametrize(
    ("method", "wrong"),
    [("insert", 0), ("insert", 5), ("balance", "1"), ("press", "12"), ("press", 1), ("wait", -1)],
)
def test_bad_input_is_named(method, wrong):
    with pytest.raises(kvartal.BadInput, match=repr(wrong)):
        getattr(kvartal.BankUnit(), method)(wrong)
