"""Lists that were written for other readers than ours."""

import pytest

from kvartal.editions.reading import bundled
from tests.studio.lists.makers import as_csv, book, of_kind, rows, tried

LONDON = bundled("london")
KINDS = {
    "start": "Go", "street": "Property", "chest": "Chest", "tax": "Tax", "station": "Railroad",
    "chance": "Chance", "jail": "Jail", "utility": "Utility", "parking": "Parking",
    "go_to_jail": "GoToJail",
}  # fmt: skip
NAMES = {
    "start": "GO", "chest": "Community Chest", "chance": "Chance", "jail": "Jail",
    "parking": "Free Parking", "go_to_jail": "Go To Jail",
}  # fmt: skip
FIELDS = ["name", "kind", "set", "price", "house", *range(6)]


def board(fields=FIELDS, nothing="", money="{}"):
    """The London board, with these fields as its columns. A number is a rent."""

    def cell(square, field):
        if field in ("name", "kind"):
            return NAMES.get(square.kind, square.name.en) if field == "name" else KINDS[square.kind]
        if isinstance(field, int):
            value = square.rents[field] if square.kind == "street" else None
        else:
            value = getattr(
                square, "amount" if (square.kind, field) == ("tax", "price") else field, 0
            )
        return (money.format(value) if isinstance(value, int) else value) if value else nothing

    return [[cell(square, field) for field in fields] for square in LONDON.squares]


def figures(edition, *names):
    names = names or ("price", "rents", "house", "hotel", "amount")
    return [(it.kind, *(getattr(it, name, None) for name in names)) for it in edition.squares]


def said(messages):
    return "\n".join(message.en for message in messages)


FIRST = ["Name", "Type", "Colour", "Price", "House price"]
SHEETS = {
    "houses, then the hotel": [
        [*FIRST, "Rent", *(f"House {n}" for n in range(1, 5)), "Hotel"],
        *board(),
    ],
    "words run together": [
        [
            "PropName",
            "Typ",
            "Group",
            "PriceBuy",
            "PriceBuild",
            *(f"RentBuild{n}" for n in range(6)),
        ],
        *board(nothing="0"),
    ],
    "underscores, and numbers first": [
        [
            "name",
            "space",
            "color",
            "cost",
            "house_cost",
            "rent",
            *(f"{n}_house" for n in range(1, 6)),
        ],
        *board(nothing="None"),
    ],
    "rents counted from one": [[*FIRST, *(f"Rent {n}" for n in range(1, 7))], *board(nothing="-")],
    "headings that say nothing": [[f"col {letter}" for letter in "bcdefghjklm"], *board()],
    "no headings": board(),
    "no kinds": board([field for field in FIELDS if field != "kind"]),
    "columns of the club's own": [
        [*FIRST, *"UVWXYZ", "Status", "Phone"],
        *([*row, "asked", 91000000 + n] for n, row in enumerate(board())),
    ],
    "a second table below": [
        [*FIRST, *(f"Rent {n}" for n in range(6))],
        *board(),
        [],
        ["Players"],
        ["Name", "Cost"],
        ["Ada", 5],
    ],
}


@pytest.mark.parametrize("way", SHEETS)
def test_a_whole_board_is_read_with_its_figures(way):
    made = tried(SHEETS[way])
    assert said(made.problems) == ""
    assert figures(made.edition) == figures(LONDON)
    assert made.edition.figures.starting_cash == 1500


def test_the_currency_comes_from_the_cells():
    made = tried([["Street", "Cost", "Rent"], *board(["name", "price", 0], money="£{}")]).edition
    assert figures(made, "price") == figures(LONDON, "price")
    assert (made.currency.symbol, made.figures.starting_cash) == ("£", 1500)


def test_a_guess_and_a_skipped_column_are_each_told_once():
    told = said(tried(SHEETS["columns of the club's own"]).notes)
    assert (
        told.count("(Status): the column is not used") == told.count("Z as “Rent with hotel”") == 1
    )


def test_the_sheet_that_says_most_is_taken_unless_another_is_chosen():
    moves = [["Location", "Turn"], *([f"Stop {n}", n] for n in range(20))]
    file = book({"Log": moves, "Deeds": SHEETS["words run together"]})
    assert len(tried(file).edition.squares) == 40
    other = tried(file, sheet="“Log”", rules="streets").edition
    assert of_kind(other, "street")[0].name.en == "Stop 0"


FIRMS = [f"Firma {letter}" for letter in "BCDEFGHJKLMNOPQ"]
LEVELS = ["Bronse", "Gull", "Sølv"]
TIERS = {
    "rows": [
        ["Sponsor", "Type"],
        *(
            row
            for n, level in enumerate(LEVELS)
            for row in [[f"{level}sponsorer"], *([name, "kontant"] for name in FIRMS[n::3])]
        ),
    ],
    "a column": [["Sponsor", "Type"], *([name, LEVELS[n % 3]] for n, name in enumerate(FIRMS))],
    "what they pay": [
        ["Sponsor", "Beløp"],
        *([name, f"kr {(2, 20, 5)[n % 3]}\u00a0000,-"] for n, name in enumerate(FIRMS)),
    ],
}


@pytest.mark.parametrize("way", TIERS)
def test_the_highest_tier_gets_the_dearest_squares(way):
    made = tried(as_csv(TIERS[way], delimiter=";")).edition
    prices = {square.name.nb: square.price for square in of_kind(made, "company")}
    bronze, gold, silver = ([prices[name] for name in FIRMS[n::3]] for n in range(3))
    assert len(prices) == 15
    assert max(bronze) < min(silver) <= max(silver) < min(gold)


def test_prices_and_rents_on_different_scales_are_refused_with_the_way_out():
    table = [
        ["Street", "Price", "Rent"],
        *(
            [name, price and price * 10_000, rent]
            for name, price, rent in (
                [row[0], row[1] and int(row[1]), row[2]] for row in board(["name", "price", 0])
            )
        ),
    ]
    (problem,) = tried(table).problems
    assert "different scales" in problem.en
    assert '--column "Rent=skip"' in problem.en
    assert problem.cell == ("", 3, 3)
    assert tried(table, columns={"Rent": "skip"}).edition.squares[1].rents[0] > 10_000


def test_two_readings_name_the_column_and_the_flag():
    table = [[*row, "Cost" if not n else 700] for n, row in enumerate(rows())]
    table[0][3] = "Kost"
    assert "column E (Cost)" in (problem := said(tried(table).problems))
    assert "--column Cost=skip" in problem
    assert of_kind(tried(table, columns={"cost": "pris"}).edition, "company")[0].price == 700
    assert of_kind(tried(table, columns={"E": "skip"}).edition, "company")[0].price == 2000


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"columns": {"Cost": "price"}}, "no column is called “Cost”; the list has “navn”"),
        ({"columns": {"pris": "dear"}}, "“dear” is not known; choose skip or from"),
        ({"columns": {"navn": "name", "C": "name"}}, "only one column can be “Name”"),
        ({"encoding": "klingon"}, "“klingon” is not a known encoding"),
        ({"encoding": "ascii"}, "the text is not “ascii”"),
    ],
)
def test_a_choice_that_cannot_be_followed_says_why(choices, cause):
    assert cause in said(tried(rows(), **choices).problems)


def test_a_hotel_at_the_price_of_five_houses_is_questioned():
    table = [
        [name, house and 5 * int(house), rent] for name, house, rent in board(["name", "house", 5])
    ]
    told = said(tried([["Name", "Cost of hotel", "Hotel rent"], *table]).notes)
    assert "250 is unusual as “Hotel price” at the price 60" in told


def test_the_sums_of_each_group_are_not_streets():
    table = [["Street", "Price"]]
    for group in range(4):
        prices = [100 * group + 60, 100 * group + 80, 100 * group + 100]
        table += [
            *([f"Road {price}", price] for price in prices),
            [],
            [f"Lot {group}", sum(prices)],
            [],
        ]
    assert [it.name.en[:4] for it in of_kind(tried(table, rules="streets").edition, "street")] == [
        "Road"
    ] * 12


def test_a_street_called_jail_is_not_made_in_silence():
    table = [["Gate", "Serie"], ["Jail", "A"], *([f"Vei {n}", "AABBBCCCDDD"[n]] for n in range(11))]
    assert "“Jail” is read as a street" in said(tried(table, rules="streets").notes)


def test_a_chosen_encoding_is_used():
    table = [*rows()[:-2], ["Čáhppes", "bedrift", "Størst".replace("ø", "o"), 10000]]
    file = as_csv([[str(cell) for cell in row] for row in table], "iso8859_10")
    assert "Čáhppes" in [it.name.nb for it in tried(file, encoding="latin6").edition.squares]


def test_a_short_list_can_be_filled_up_and_a_long_one_cut():
    made = tried(rows()[:6], fills_up=True).edition
    assert sum("name" in square.filled for square in of_kind(made, "company")) == 7
    long = [["Sponsor"], *([f"Firma {n}"] for n in range(36))]
    assert len(of_kind(tried(long, left_out={2, 3}).edition, "company")) == 34


def test_all_notes_are_kept_also_with_a_refusal():
    table = [[*row, *(f"eget {n}{len(row[0])}x" for n in range(60))] for row in rows()[:5]]
    refused = tried(table, rules="shares")
    assert refused.edition is None
    assert said(refused.notes).count("the column is not used") == 60


def test_json_is_called_json():
    assert "this is JSON" in said(tried(b'[{"name": "Bakeriet"}]').problems)
