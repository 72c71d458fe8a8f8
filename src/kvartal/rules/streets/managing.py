"""What an owner may do with a deed between questions, and when (SR19 to SR21)."""

from mypy_extensions import i64

from kvartal.engine.steps import ANYTHING, RAISE_CASH
from kvartal.rules.streets import building, last_building, mortgages
from kvartal.rules.streets.position import Deed, Streets
from kvartal.schema.actions import Action, SellDownAction, SquareAction
from kvartal.schema.refusals import Refusal


def choices(game: Streets, seat: i64) -> list[Action]:
    actions: list[Action] = []
    for deed in game.deeds_of(seat):
        square = deed.square.number
        if deed.mortgaged:
            actions.append({"type": "lift", "square": square})
        else:
            actions.append({"type": "mortgage", "square": square})
        if deed.set.is_streets:
            actions.append({"type": "build", "square": square})
        if deed.level:
            actions.append({"type": "sell_building", "square": square})
        if deed is deed.set.deeds[0] and building.must_sell_down(game, deed.set):
            for houses in building.ways_to_sell_down(game, deed.set):
                actions.append({"type": "sell_down", "square": square, "houses": houses})
    return actions


def check(game: Streets, seat: i64, action: SquareAction | SellDownAction) -> Refusal | None:
    deed = game.find(action["square"])
    if deed is None or deed.owner != seat:
        return "not_yours"
    kind: str = action["type"]
    needed = ANYTHING if kind in ("build", "lift") else RAISE_CASH
    if game.decision().allows(seat) < needed:
        return "not_now"
    if action["type"] == "sell_down":
        return building.check_sell_down(game, deed.set, action["houses"])
    return _check_on_deed(game, deed, kind)


def _check_on_deed(game: Streets, deed: Deed, kind: str) -> Refusal | None:
    if kind == "build":
        return building.check_build(game, deed)
    if kind == "sell_building":
        return building.check_sell(game, deed)
    if kind == "mortgage":
        return mortgages.check_mortgage(deed)
    return mortgages.check_lift(game, deed) if kind == "lift" else "not_a_choice"


def carry_out(game: Streets, action: SquareAction | SellDownAction) -> None:
    deed = game.deed(action["square"])
    kind: str = action["type"]
    if kind == "build":
        last_building.request(game, deed)
    elif kind == "sell_building":
        building.sell(game, deed)
    elif kind == "mortgage":
        mortgages.mortgage(game, deed)
    elif action["type"] == "sell_down":
        building.sell_down(game, deed.set, action["houses"])
    else:
        mortgages.lift(game, deed)
