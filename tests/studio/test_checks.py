from copy import deepcopy

import pytest

from kvartal.editions.reading import BUNDLED, bundled
from kvartal.errors import BadInput
from kvartal.simulation.match import Match
from kvartal.studio.checks import accepted, problems_of
from tests.editions.test_reading import places


def raw_of(name):
    return bundled(name).model_dump(exclude_none=True)


def oslo_with(*cards):
    """Chance is on 7, 22 and 36, and Chest on 2, 17 and 33."""
    made = [{"id": f"c{n}", "text": "Go", **card} for n, card in enumerate(cards)]
    return {**raw_of("oslo"), "cards": made}


def advance(deck, square):
    return {"deck": deck, "effect": "advance", "square": square}


def move(deck, steps):
    return {"deck": deck, "effect": "move", "steps": steps}


@pytest.mark.parametrize("name", BUNDLED)
def test_the_bundled_editions_have_no_problems(name):
    assert problems_of(raw_of(name)) == []


@pytest.mark.parametrize(
    ("cards", "looping"),
    [
        ([advance("chance", 7)], [0]),
        ([move("chance", 40)], [0]),
        ([move("chance", -15)], [0]),
        ([advance("chance", 17), advance("chest", 22)], [0, 1]),
        ([move("chance", -3), advance("chance", 5), move("chest", 3)], [0, 2]),
        ([advance("chance", 17), advance("chest", 0)], []),
        ([advance("chance", 17), move("chest", 1), move("chance", 0)], []),
    ],
)
def test_card_loops_are_found_directly_and_through_other_decks(cards, looping):
    assert [problem.path[1] for problem in problems_of(oslo_with(*cards))] == looping


def test_a_loop_tells_its_way_and_cannot_hang_a_game():
    raw = oslo_with(move("chance", -3), move("chest", 3))
    problem = problems_of(raw)[0]
    assert (problem.path, problem.blocks) == (["cards", 0, "steps"], False)
    assert "36 (Sjanse) to 33 (Prøv lykken) to 36 (Sjanse)" in problem.message.en
    assert Match(accepted(raw), ["normal"] * 2, seed=1, max_rounds=40).run(3).games == 3


def test_every_problem_has_its_path_and_words_in_both_languages():
    raw = oslo_with(advance("chance", 22))
    raw["squares"][1]["price"] = 605_000
    raw["squares"][3]["rents"][2] = "mye"
    raw["pictures"] = {"logo": "data:image/png;base64,AAAA"}
    del raw["figures"]["jail_fine"]
    found = {tuple(problem.path): problem for problem in problems_of(raw)}
    assert set(found) == {
        ("squares", 1, "price"),
        ("squares", 3, "rents", 2),
        ("figures", "jail_fine"),
        ("pictures", "logo"),
        ("cards", 0, "square"),
    }
    price = found["squares", 1, "price"]
    assert price.place.nb == "Felt 1 “Parkveien”, pris"
    assert price.message.nb == "605000 går ikke opp i det minste beløpet, som er 10000."
    with pytest.raises(BadInput, match="Jail fine: this must be filled in"):
        accepted(raw)


@pytest.mark.parametrize("name", BUNDLED)
def test_a_wrong_value_anywhere_is_a_problem_and_never_a_crash(name):
    raw = raw_of(name)
    for *parents, last in places(raw):
        for wrong in (1.5, [[{}]], {"x": []}):
            broken = holder = deepcopy(raw)
            for key in parents:
                holder = holder[key]
            holder[last] = wrong
            found = problems_of(broken)
            assert found
            assert all(problem.message.nb != problem.message.en for problem in found)
