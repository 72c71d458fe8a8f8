"""Deeds and shares."""

from kvartal.editions.shares import Company, Restaurant, ShareEdition
from kvartal.editions.streets import StationOrUtility, Street, StreetEdition
from kvartal.studio.printing.board import square_data
from kvartal.studio.printing.wording import Data, Wording


def deeds(w: Wording) -> list[Data]:
    """One for each card to be cut out, in board order."""
    edition = w.edition
    if edition.rules == "streets":
        return [
            square_data(w, square) | _deed(w, edition, square)
            for square in edition.squares
            if isinstance(square, Street | StationOrUtility)
        ]
    return [
        square_data(w, square) | share
        for square in edition.squares
        if isinstance(square, Company | Restaurant)
        for share in _shares(w, edition, square)
    ]


def _deed(w: Wording, edition: StreetEdition, square: Street | StationOrUtility) -> Data:
    t, figures = w.t, edition.figures
    if square.kind == "street":
        label = t("Deed", "Skjøte")
        lines = [
            (t("Rent", "Leie"), square.rents[0]),
            (t("With the full set", "Med fullt sett"), square.rents[0] * figures.full_set_factor),
            (t("With 1 house", "Med 1 hus"), square.rents[1]),
            *((t(f"With {n} houses", f"Med {n} hus"), square.rents[n]) for n in (2, 3, 4)),
            (t("With a hotel", "Med hotell"), square.rents[5]),
        ]
        facts = [(t("House", "Hus"), square.house), (t("Hotel", "Hotell"), square.hotel)]
        note = None
    else:
        is_station = square.kind == "station"
        label = t("Station", "Stasjon") if is_station else t("Utility", "Verk")
        rents = figures.station_rents if is_station else figures.utility_rents
        lines = [
            (t(f"Rent with {n} owned", f"Leie når du eier {n}"), rent)
            for n, rent in enumerate(rents[: w.count(square.kind)], 1)
        ]
        facts = []
        note = None if is_station else t("For each pip of a new roll", "Per øye i et nytt kast")
    facts = [(t("Price", "Pris"), square.price), *facts, (t("Mortgage", "Pant"), square.mortgage)]
    rate = figures.mortgage_interest
    return {
        "label": label,
        "lines": [(words, w.money(amount)) for words, amount in lines],
        "note": note,
        "facts": [(words, w.money(amount)) for words, amount in facts],
        "back": {
            "title": t("Mortgaged", "Pantsatt"),
            "amount": w.money(square.mortgage),
            "note": t(
                f"No rent is paid here. To lift the mortgage, pay this sum and {rate}\xa0% on top.",
                f"Her betales ingen leie. For å heve pantet betaler du dette pluss {rate}\xa0%.",
            ),
        },
    }


def _shares(w: Wording, edition: ShareEdition, square: Company | Restaurant) -> list[Data]:
    t, figures = w.t, edition.figures
    is_company = square.kind == "company"
    buyback = w.board.half(square.price) if is_company else figures.restaurant_buyback
    share: Data = {
        "facts": [
            (t("Face value", "Pålydende"), w.money(square.price)),
            (t("The bank pays", "Banken gir"), w.money(buyback)),
        ],
        "back": None,
    }
    if square.kind == "restaurant":
        held = figures.restaurant_fees[: w.count("restaurant")]
        return [
            share
            | {
                "label": t("Restaurant share", "Restaurantaksje"),
                "bills": [[w.figure(fee) for fee in fees] for fees in held],
                "note": t(
                    "The bill, by die and restaurants held", "Regning etter øyne og antall eid"
                ),
            }
        ]
    labels = [
        t("One share", "Én aksje"),
        t("Both shares", "Begge aksjene"),
        t("Whole series", "Hele serien"),
    ]
    share["lines"] = [(words, w.money(fee)) for words, fee in zip(labels, square.fees, strict=True)]
    share["note"] = t("A visitor pays", "Betaling ved besøk")
    return [share | {"label": t(f"Share {n} of 2", f"Aksje {n} av 2")} for n in (1, 2)]
