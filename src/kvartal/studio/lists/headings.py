"""The headings of a list's columns and the names of its settings, in both languages."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from kvartal.errors import Message

# Norwegian, English, and other spellings that are understood.
LABELS = {
    "square": "Felt|Square|rute|feltnr|feltnummer|rekkefølge|order|position|plassering",
    "kind": "Type|Kind|felttype|slag",
    "name": "Navn|Name|names|gatenavn|firmanavn|bedriftsnavn|sponsornavn|street name|company name"
    "|sponsor name|business name|gate|gater|street|streets|bedrift|bedrifter|firma|company"
    "|companies|business|sponsor|sponsorer|sponsors",
    "name_en": "Navn på engelsk|Name in English|engelsk navn|english name",
    "set": "Serie|Series|fargeserie|fargesett|sett|gruppe|group|colour set|color set"
    "|colour group|color group|colour series",
    "set_name": "Serienavn|Series name",
    "set_name_en": "Serienavn på engelsk|Series name in English",
    "colour": "Farge|Colour|color",
    "price": "Pris|Price|pålydende|pålydende verdi|face value|kjøpspris|aksjepris|share price",
    "mortgage": "Pant|Mortgage|panteverdi|pantsettingsverdi|mortgage value",
    "building": "Byggepris|Building price|bygning|building cost",
    "house": "Huspris|House price|hus|house cost|pris per hus",
    "hotel": "Hotellpris|Hotel price|hotell|hotel cost|pris per hotell",
    "rents": "Leie|Rent",
    "rents_0": "Leie|Rent|grunnleie|base rent|rent 0|leie 0|rents",
    **{
        f"rents_{n}": f"Leie med {n} hus|Rent with {n} house{s}|leie {n}|rent {n}|{n} hus"
        f"|{n} house{s}|leie {n} hus|rent {n} house{s}"
        for n, s in ((1, ""), (2, "s"), (3, "s"), (4, "s"))
    },
    "rents_5": "Leie med hotell|Rent with hotel|rent hotel|leie hotell|hotel rent|hotelleie",
    "fees": "Avgift|Fee",
    "fees_0": "Avgift én aksje|Fee one share|avgift|fee|fees|fee 1|avgift 1|én aksje|1 aksje"
    "|one share|1 share",
    "fees_1": "Avgift begge aksjer|Fee both shares|fee 2|avgift 2|begge aksjer|2 aksjer"
    "|both shares|2 shares",
    "fees_2": "Avgift hele serien|Fee whole series|fee 3|avgift 3|hele serien|whole series"
    "|fee series|avgift serie",
    "amount": "Beløp|Amount",
    "tier": "Nivå|Tier",
    "icon": "Ikon|Icon",
    "logo": "Logo|Logo",
    "sponsored": "Sponset|Sponsored",
    "locked": "Låst|Locked",
    "marks": "Fylt ut av Kvartal|Filled in by Kvartal",
    "id": "Id|Id",
    "deck": "Bunke|Deck|kortstokk|kortbunke",
    "copies": "Antall|Copies|count",
    "effect": "Virkning|Effect|effekt",
    "steps": "Skritt|Steps|steg",
    "who": "Hvem|Who",
    "rent_factor": "Leiefaktor|Rent factor",
    "per_house": "Per hus|Per house",
    "per_hotel": "Per hotell|Per hotel",
    "start_money": "Startpenger|Start money",
    "prices": "Nye kurser|New prices|kurser",
    "text": "Tekst|Text|korttekst|card text",
    "text_en": "Tekst på engelsk|Text in English|engelsk tekst|english text",
    "sponsor": "Sponsor|Sponsor",
    "banknote": "Seddel|Banknote",
    "picture": "Bilde|Picture",
    "data": "Data|Data",
    "setting": "Innstilling|Setting",
    "value": "Verdi|Value",
    "rules": "Regler|Rules",
    "description": "Beskrivelse|Description",
    "description_en": "Beskrivelse på engelsk|Description in English",
    "original": "Eget brett|Original board",
    "smallest": "Minste beløp|Smallest amount",
    "style": "Skrivemåte for beløp|Style of amounts",
    "symbol": "Valuta|Currency",
    "scene": "Landskap|Scene",
    "crop": "Beskjær bildet|Crop the picture",
    "publisher": "Utgiver|Publisher",
    "publisher_name": "Utgiver|Publisher",
    "publisher_address": "Utgiverens adresse|Publisher's address",
    "publisher_contact": "Utgiverens kontakt|Publisher's contact",
    "publisher_url": "Nettadresse|Web address",
    "publisher_gtin": "GTIN|GTIN|ean|strekkode|barcode",
    "publisher_age": "Fra alder|From age",
    "publisher_warning": "Advarsel|Warning",
    "publisher_warning_en": "Advarsel på engelsk|Warning in English",
    "publisher_logo": "Utgiverens logo|Publisher's logo",
    "most_players": "Flest spillere|Most players",
    "starting_cash": "Startkapital|Starting cash",
    "start_pay": "For å passere start|For passing start",
    "least_raise": "Minste budøkning|Least raise",
    "jail_fine": "Bot i fengsel|Jail fine",
    "opening_bid": "Laveste åpningsbud|Opening bid",
    "mortgage_interest": "Panterente i prosent|Mortgage interest in per cent",
    "full_set_factor": "Leiefaktor for helt sett|Rent factor for a full set",
    "houses": "Antall hus|Number of houses",
    "hotels": "Antall hoteller|Number of hotels",
    "station_rents": "Stasjonsleie|Station rents",
    "utility_rents": "Verksleie per øye|Utility rents per pip",
    "start_landing": "For å lande på start|For landing on start",
    "collision": "Kollisjon|Collision",
    "futurum": "Fra næringsfondet|From the business fund",
    "tipping_prize": "Tippepremie|Tipping prize",
    "tipping_loss": "Tippetap|Tipping loss",
    "restaurant_buyback": "Bankens pris for en restaurant|The bank's price for a restaurant",
    "restaurant_fees": "Restaurantregning|Restaurant fees",
    **{
        f"restaurant_fees_{n}": f"Restaurantregning, {n + 1} eid|Restaurant fees, {n + 1} held"
        for n in range(8)
    },
    "exported": "Antall felt ved eksport|Squares when exported",
}


@lru_cache(maxsize=1024)
def folded(text: str) -> str:
    """A word as it is compared: without case, accents, spaces or marks."""
    return "".join(words_in(text.casefold()))


def words_in(text: str) -> list[str]:
    """Without case or accents. `RentBuild1` and `rent_build_1` have the same three."""
    parted = re.sub(r"(?<=[a-zæøå])(?=[A-ZÆØÅ])", " ", text[:200]).casefold()
    letters = unicodedata.normalize("NFKD", parted.replace("ø", "o").replace("æ", "ae"))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.findall(r"\d+|[^\W\d_]+", bare)


class Words:
    """Keywords, each with its Norwegian, its English and its other spellings."""

    def __init__(self, spellings: dict[str, str]) -> None:
        self.keys = list(spellings)
        self.labels = {key: Message(*words.split("|")[:2]) for key, words in spellings.items()}
        self._keys = {
            folded(word): key
            for key, words in spellings.items()
            for word in [*words.split("|"), *([] if key[-1].isdigit() else [key])]
        }

    def find(self, text: str) -> str | None:
        return self._keys.get(folded(text))

    def listed(self) -> Message:
        labels = self.labels.values()
        return Message(*(", ".join(getattr(one, way) for one in labels) for way in ("nb", "en")))


def headings(keys: Iterable[str]) -> Words:
    return Words({key: LABELS[key] for key in keys})


def label_for(key: str) -> Message:
    return Message(*LABELS[key].split("|")[:2]) if key in LABELS else Message(key[:40], key[:40])


RENTS = [f"rents_{level}" for level in range(6)]
FEES = [f"fees_{level}" for level in range(3)]
RESTAURANT_FEES = [f"restaurant_fees_{held}" for held in range(8)]
MARKS = ["locked", "marks"]

# The columns of each table, in the order of an exported workbook.
TABLES = {
    "board": headings([
        "square", "kind", "name", "name_en", "set", "colour", "price", "mortgage", "building",
        "house", "hotel", *RENTS, *FEES, "amount", "tier", "icon", "logo", "sponsored", *MARKS,
    ]),
    "series": headings(["set", "set_name", "set_name_en", "colour", *MARKS]),
    "cards": headings([
        "deck", "text", "text_en", "effect", "copies", "amount", "square", "steps", "who", "set",
        "rent_factor", "per_house", "per_hotel", "start_money", "prices", "sponsor", "logo", "id",
        *MARKS,
    ]),
    "settings": headings(["setting", "value", "marks"]),
    "banknotes": headings(["banknote", "sponsor", "logo"]),
    "pictures": headings(["picture", "data"]),
}  # fmt: skip
# The columns by which a table is known.
TELLING = {
    "board": {"name"},
    "series": {"set_name"},
    "cards": {"deck", "effect"},
    "settings": {"setting", "value"},
    "banknotes": {"banknote"},
    "pictures": {"picture", "data"},
}
SHEETS = Words(
    {
        "board": "Brett|Board",
        "series": "Serier|Series",
        "cards": "Kort|Cards",
        "settings": "Innstillinger|Settings",
        "banknotes": "Sedler|Banknotes",
        "pictures": "Bilder|Pictures",
        "guide": "Les meg|Read me",
    }
)
