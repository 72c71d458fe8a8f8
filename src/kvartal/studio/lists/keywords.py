"""The words that a list may use for kinds of square, decks and card effects."""

from typing import Any

from kvartal.studio.lists.headings import Words

RULES = Words({"streets": "gatespill|streets|gater", "shares": "aksjespill|shares|aksjer"})
YES_NO = Words({"yes": "ja|yes|true|sann|x|1", "no": "nei|no|false|usann|0"})
STYLES = Words({"plain": "vanlig|plain", "short": "kort|short"})
SCENES = Words({"city": "by|city", "fjord": "fjord|fjord"})
WHO = Words(
    {
        "drawer": "den som trekker|the drawer|du|you",
        "others": "de andre|the others|andre",
        "everyone": "alle|everyone|all",
    }
)

_NAMED = "bedrift|company|firma|selskap|business|sponsor"
# A row of these kinds is a sponsor's wish, and not a square of its own.
_WISHES = {
    "corner": "hjørne|corner",
    "card": "kort|card|sjansekort|chance card",
    "banknote": "seddel|banknote|pengeseddel|note",
}
KINDS = {
    "streets": Words(
        {
            "street": f"gate|street|vei|road|eiendom|property|{_NAMED}",
            "station": "stasjon|station|jernbanestasjon|railway|railroad",
            "utility": "verk|utility",
            "start": "start|start|bank|banken|go",
            "jail": "fengsel|jail|prison",
            "parking": "parkering|parking|gratis parkering|free parking",
            "go_to_jail": "gå i fengsel|go to jail",
            "chance": "sjanse|chance",
            "chest": "prøv lykken|chest|community chest",
            "tax": "skatt|tax",
            **_WISHES,
        }
    ),
    "shares": Words(
        {
            "company": f"{_NAMED}|aksje|gate|street",
            "restaurant": "restaurant|restaurant|kafé|café|spisested",
            "start": "bank|bank|banken",
            "red_cross": "førstehjelp|first aid|røde kors|legevakt",
            "futurum": "næringsfond|business fund|fond|fund",
            "airport": "flyplass|airport|lufthavn",
            "broker": "megler|broker|mekler",
            "tipping": "tipping|tipping|tippekonkurranse|tippemesterskap|konkurranse|contest"
            "|tipping contest",
            "exchange": "børs|exchange|stock exchange",
            "chance": "sjanse|chance",
            **_WISHES,
        }
    ),
}
DECKS = {
    "streets": Words({"chance": "sjanse|chance", "chest": "prøv lykken|chest|community chest"}),
    "shares": Words({"chance": "sjanse|chance", "exchange": "børs|exchange"}),
}

_EFFECTS = {
    "advance": "rykk fram til|advance|gå til|advance to|go to|rykk frem til",
    "move": "flytt|move",
    "back": "flytt tilbake|move back|tilbake",
    "back_three": "tre tilbake|back three",
    "collect": "motta|collect|få|receive",
    "pay": "betal|pay",
    "pay_each": "betal hver spiller|pay each player",
    "collect_from_each": "motta fra hver spiller|collect from each player",
}
EFFECTS = {
    "streets": Words(
        {
            **_EFFECTS,
            "next_station": "neste stasjon|next station",
            "next_station_double": "neste stasjon dobbel leie|next station double rent",
            "next_utility": "neste verk|next utility|next utility rent per pip",
            "go_to_jail": "gå i fengsel|go to jail",
            "jail_card": "ut av fengsel|leave jail free|get out of jail free",
            "repairs": "reparasjoner|repairs|repairs per house/hotel",
        }
    ),
    "shares": Words(
        {
            **_EFFECTS,
            "dividend": "utbytte|dividend",
            "levy": "avgift per aksje|levy",
            "forced_auction": "tvungen auksjon|forced auction",
            "adjust_prices": "verdijustering|value adjustment",
        }
    ),
}
# Effects whose name holds a figure.
SHORTHANDS: dict[str, dict[str, Any]] = {
    "back": {"effect": "move"},
    "back_three": {"effect": "move", "steps": -3},
    "next_station_double": {"effect": "next_station", "rent_factor": 2},
}
