"""The share game's new boards, and the words in its lists and workbooks."""

from typing import get_args

from kvartal.errors import Message
from kvartal.schema.effects import ShareEffect
from kvartal.studio.autofill.books import Book
from kvartal.studio.lists.headings import FEES, RENTS, Words
from kvartal.studio.lists.keywords import NAMED, WISHES, Keywords, effect_keywords

BOOK = Book(
    rules="shares",
    pattern="ofoten",
    member="company",
    members=Message("bedrifter", "companies"),
    income="fees",
    corners=("start", "red_cross", "futurum", "airport"),
    middle="restaurant",
    spots={
        "exchange": (0.1, 0.42, 0.67, 0.9),
        "broker": (0.2,),
        "tipping": (0.95,),
        "chance": (0.05, 0.55, 0.3, 0.82, 0.72),
    },
    spare="chance",
    fewest_spare=2,
    price_step=500,
    has_notes=True,
    has_buildings=False,
)

KEYWORDS = Keywords(
    called="aksjespill|shares|aksjer",
    kinds=Words(
        {
            "company": f"{NAMED}|aksje|gate|street",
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
            **WISHES,
        }
    ),
    decks=Words({"chance": "sjanse|chance", "exchange": "børs|exchange"}),
    effects=effect_keywords(get_args(ShareEffect)),
    own_columns=FEES,
    not_exported={
        "board": {*RENTS, "mortgage", "house", "hotel", "amount", "tier"},
        "cards": {"rent_factor", "per_house", "per_hotel"},
    },
)
