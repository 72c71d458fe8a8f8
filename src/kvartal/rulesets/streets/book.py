"""The street game's new boards, and the words in its lists and workbooks."""

from typing import get_args

from kvartal.errors import Message
from kvartal.schema.effects import StreetEffect
from kvartal.studio.autofill.books import Book
from kvartal.studio.lists.headings import FEES, RENTS, Words
from kvartal.studio.lists.keywords import NAMED, WISHES, Keywords, effect_keywords

JAIL = "(jail|prison|fengsel|fangelse|faengsel|gefangnis)"

BOOK = Book(
    rules="streets",
    pattern="oslo",
    member="street",
    members=Message("gater", "streets"),
    income="rents",
    corners=("start", "jail", "parking", "go_to_jail"),
    middle="station",
    spots={
        "chest": (0.05, 0.42, 0.82),
        "chance": (0.17, 0.55, 0.9),
        "utility": (0.3, 0.7),
        "tax": (0.1, 0.95, 0.62, 0.36),
    },
    spare="tax",
    fewest_spare=1,
    price_step=100_000,
    has_notes=False,
    has_buildings=True,
)

KEYWORDS = Keywords(
    called="gatespill|streets|gater",
    kinds=Words(
        {
            "street": f"gate|street|vei|road|eiendom|property|{NAMED}|properties|prop|site|land"
            "|estate|real estate|tomt|gata|gade|rue|strasse|calle",
            "station": "stasjon|station|jernbanestasjon|railway|railroad|stations|railroads|rail|rr"
            "|train|train station|transport|gare|bahnhof",
            "utility": "verk|utility|utilities|util|compagnie|werk",
            "start": "start|start|bank|banken|go|depart",
            "jail": "fengsel|jail|prison|just visiting|visiting jail",
            "parking": "parkering|parking|gratis parkering|free parking",
            "go_to_jail": "gå i fengsel|go to jail",
            "chance": "sjanse|chance",
            "chest": "prøv lykken|chest|community chest|community|cc|communauté",
            "tax": "skatt|tax|taxes|income tax|luxury tax|super tax|impôt|taxe|steuer",
            **WISHES,
        }
    ),
    decks=Words({"chance": "sjanse|chance", "chest": "prøv lykken|chest|community chest"}),
    effects=effect_keywords(get_args(StreetEffect)),
    own_columns=[*RENTS, "mortgage", "house", "hotel", "building"],
    classic_names={
        "start": r"go|start|depart|los|salida",
        "go_to_jail": rf"(go|ga|allez|gehe?|g2j).*{JAIL}|g2j",
        "jail": rf"(.* )?({JAIL}|just visiting|pa besok)( .*)?",
        "parking": r"(free|gratis|fri|frei) ?park\w*|park(ing|ering)( .*)?|parc gratuit|fp",
        "chance": r"chance( card)?|sjanse|chans|ereignis\w*|ch",
        "chest": r"(community ?)?chest( card)?|prov lykken|.*communaute|gemeinschaft\w*|cc",
        "tax": r".*(tax|skatt|steuer)|(impots?|taxe) .*",
        "utility": r".*(electric|water ?works|vannverk|kraftverk|elverk|compagnie|werk).*",
        "station": r".*(railroad|railway|station|stasjon|bahnhof| rr)|gare .*|short line",
    },
    not_exported={"board": {*FEES, "tier"}, "cards": {"who", "prices", "set"}},
)
