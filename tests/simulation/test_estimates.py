from math import inf

import pytest

from kvartal.simulation import estimates


def test_a_share_has_wilsons_interval():
    half, none = estimates.share(50, 100), estimates.share(0, 20)
    assert (half.low, half.value, half.high) == pytest.approx((0.4038, 0.5, 0.5962), abs=1e-4)
    assert (none.low, none.high) == pytest.approx((0, 0.1611), abs=1e-4)


def test_the_median_of_a_hundred_lies_between_the_40th_and_the_61st():
    assert estimates.median(range(1, 101)) == estimates.Estimate(50.5, 40, 61)


def test_games_that_never_end_lengthen_the_median_and_are_not_dropped():
    assert estimates.median([10, 20, 30, inf, inf]).value == 30
    assert estimates.median([10, inf, inf]).value == inf


def test_a_mean_has_the_margin_of_its_standard_error():
    assert estimates.mean([2, 4, 4, 6]).margin == pytest.approx(1.96 * (8 / 3) ** 0.5 / 2)


def test_a_few_lucky_games_prove_nothing():
    # One of eight seats wins both of two games once in eight times.
    assert not estimates.is_surely_above(1, 2, 1.25 / 8)
    assert not estimates.is_surely_above(0.6, 100, 0.5)
    assert estimates.is_surely_above(0.7, 100, 0.5)
    assert not estimates.is_surely_above(0.1, 1000, 0.5)
