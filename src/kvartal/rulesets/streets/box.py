"""The street game in print."""

from kvartal.editions.streets import Property, StationOrUtility, Street, StreetEdition
from kvartal.errors import Message
from kvartal.studio.printing.board import square_data
from kvartal.studio.printing.box import BOOKLETS, Pieces, PrintedBox, first_roll
from kvartal.studio.printing.wording import Data, Wording


class StreetBox(PrintedBox[StreetEdition]):
    game = Message("Gatespillet", "The street game")
    booklet = BOOKLETS / "streets.toml"
    owned = ("deeds", Message("Skjøtekort", "Deeds"))
    from_age = 8

    def captions(self, w: Wording, edition: StreetEdition) -> dict[str, list[str]]:
        t, passing = w.t, w.money(edition.figures.start_pay)
        return {
            "start": [t(f"Collect {passing}", f"Motta {passing}")],
            "tax": [t("Pay the bank", "Betal til banken")],
            "jail": [t("Just visiting", "Bare på besøk")],
            "parking": [t("Take a rest", "Ta en pause")],
            "go_to_jail": [t("Straight to jail", "Rett i fengsel")],
        }

    def deeds(self, w: Wording, edition: StreetEdition) -> list[Data]:
        return [
            square_data(w, square) | _deed(w, edition, square)
            for square in edition.squares
            if isinstance(square, Street | StationOrUtility)
        ]

    def pieces(self, w: Wording, edition: StreetEdition) -> list[Pieces]:
        figures = edition.figures
        return [
            Pieces(figures.most_players, "token", "spillebrikke", "spillebrikker"),
            Pieces(w.count("street", "station", "utility"), "deed", "skjøtekort", "skjøtekort"),
            Pieces(figures.houses, "house", "hus", "hus"),
            Pieces(figures.hotels, "hotel", "hotell", "hoteller"),
        ]

    def example(self, w: Wording, edition: StreetEdition) -> Data:
        number, told = first_roll(w, "street") or (0, {})
        street, figures = edition.squares[number], edition.figures
        if street.kind != "street":
            return {}
        group = [it for it in edition.squares if it.kind == "street" and it.set == street.set]
        amounts = {
            "rent": street.rents[0],
            "after_rent": figures.starting_cash - street.price + street.rents[0],
            "set_rent": street.rents[0] * figures.full_set_factor,
            "house_each": sum(it.house for it in group),
            "house_rent": street.rents[1],
            "hotel_rent": street.rents[5],
            "house_back": w.board.half(street.house),
            "pledge": street.mortgage,
        }
        return told | {name: w.money(amount) for name, amount in amounts.items()}

    def features(self, w: Wording, edition: StreetEdition) -> set[str]:
        prices = sorted(square.price for square in edition.squares if isinstance(square, Property))
        can_deal = len(prices) >= 4 and sum(prices[-2:]) <= edition.figures.starting_cash
        return {"quick"} if can_deal else set()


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
