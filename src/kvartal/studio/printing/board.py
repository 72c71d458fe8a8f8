"""The squares, as the board, the deeds and the booklet show them."""

from kvartal.editions.shares import AnySquare as ShareSquare
from kvartal.editions.streets import AnySquare as StreetSquare
from kvartal.studio.printing.wording import Data, Wording

Square = StreetSquare | ShareSquare


def square_data(w: Wording, square: Square) -> Data:
    has_icon = square.kind not in ("street", "company")
    price = getattr(square, "price", getattr(square, "amount", None))
    set_id = getattr(square, "set", None)
    return {
        "kind": square.kind,
        "name": w.text(square.name),
        "icon": square.icon or (square.kind if has_icon else None),
        "logo": square.logo,
        "series": w.colour_set(set_id) if set_id else None,
        "price": None if price is None else w.money(price),
        "caption": _caption(w, square),
    }


def _caption(w: Wording, square: Square) -> list[str]:
    """What the square does, which a sponsor's name does not tell."""
    t, kind = w.t, square.kind
    if kind in w.decks:
        deck = w.deck_name(kind)
        return [t("Draw a card", "Trekk et kort") if deck == w.text(square.name) else deck]
    passing = w.money(w.edition.figures.start_pay)
    if w.edition.rules == "streets":
        captions = {
            "start": [t(f"Collect {passing}", f"Motta {passing}")],
            "tax": [t("Pay the bank", "Betal til banken")],
            "jail": [t("Just visiting", "Bare på besøk")],
            "parking": [t("Take a rest", "Ta en pause")],
            "go_to_jail": [t("Straight to jail", "Rett i fengsel")],
        }
        return captions.get(kind, [])
    figures = w.edition.figures
    landing, gift = w.money(figures.start_landing), w.money(figures.futurum)
    prize, loss = w.money(figures.tipping_prize), w.money(figures.tipping_loss)
    captions = {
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
    return captions.get(kind, [])
