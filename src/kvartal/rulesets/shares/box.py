"""The share game in print."""

from kvartal.editions.shares import Company, Restaurant, ShareEdition
from kvartal.errors import Message
from kvartal.studio.printing.board import square_data
from kvartal.studio.printing.box import BOOKLETS, Pieces, PrintedBox, first_roll
from kvartal.studio.printing.wording import Data, Wording


class ShareBox(PrintedBox[ShareEdition]):
    game = Message("Aksjespillet", "The share game")
    booklet = BOOKLETS / "shares.toml"
    owned = ("shares", Message("Aksjer", "Shares"))
    has_trains = True
    always_has_notes = True
    start_is_bank = True

    def captions(self, w: Wording, edition: ShareEdition) -> dict[str, list[str]]:
        t, figures = w.t, edition.figures
        passing = w.money(figures.start_pay)
        landing, gift = w.money(figures.start_landing), w.money(figures.futurum)
        prize, loss = w.money(figures.tipping_prize), w.money(figures.tipping_loss)
        return {
            "start": [
                t(f"Start: pass for {passing}", f"Start: passer og få {passing}"),
                t(f"Land for {landing}", f"Stopp her og få {landing}"),
            ],
            "broker": [t("Buy any share", "Kjøp en valgfri aksje")],
            "tipping": [
                t(f"Hit: win {prize}", f"Treff: få {prize}"),
                t(f"Miss: pay {loss}", f"Bom: betal {loss}"),
            ],
            "red_cross": [t("Miss one throw", "Stå over ett kast")],
            "futurum": [t(f"Collect {gift}", f"Motta {gift}")],
            "airport": [t("Next throw counts double", "Neste kast teller dobbelt")],
        }

    def deeds(self, w: Wording, edition: ShareEdition) -> list[Data]:
        return [
            square_data(w, square) | share
            for square in edition.squares
            if isinstance(square, Company | Restaurant)
            for share in _shares(w, edition, square)
        ]

    def pieces(self, w: Wording, edition: ShareEdition) -> list[Pieces]:
        return [
            Pieces(edition.figures.most_players, "train", "tog", "tog"),
            Pieces(2 * w.count("company") + w.count("restaurant"), "share", "aksje", "aksjer"),
        ]

    def example(self, w: Wording, edition: ShareEdition) -> Data:
        number, told = first_roll(w, "company") or (0, {})
        company, figures = edition.squares[number], edition.figures
        if company.kind != "company":
            return {}
        one, both, series = company.fees
        amounts = {
            "fee": one,
            "claims": one + figures.collision,
            "after_claims": figures.starting_cash - company.price + one + figures.collision,
            "both_fee": both,
            "series_fee": series,
            "half_price": w.board.half(company.price),
        }
        return told | {name: w.money(amount) for name, amount in amounts.items()}


def _shares(w: Wording, edition: ShareEdition, square: Company | Restaurant) -> list[Data]:
    t, figures = w.t, edition.figures
    is_company = square.kind == "company"
    buyback = w.board.half(square.price) if is_company else figures.restaurant_buyback
    adjusted = (new.square for card in edition.cards for new in getattr(card, "prices", []))
    may_change = any(edition.squares[number] is square for number in adjusted)
    pays = t("half today's price", "halv dagspris") if may_change else w.money(buyback)
    share: Data = {
        "facts": [
            (t("Face value", "Pålydende"), w.money(square.price)),
            (t("The bank pays", "Banken gir"), pays),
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
