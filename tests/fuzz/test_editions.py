from tests.fuzz.editions import IMPORTING, LOADING
from tests.fuzz.rounds import check


def test_a_damaged_edition_is_refused_or_can_be_played():
    check(LOADING, rounds=150, causes=40)


def test_a_damaged_list_or_workbook_is_refused_or_can_be_played():
    check(IMPORTING, rounds=120, causes=15)
