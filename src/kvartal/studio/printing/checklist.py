"""What is still open before an edition is ordered."""

from kvartal.editions.reading import Edition
from kvartal.studio.autofill.making import STOCK_NAME
from kvartal.studio.printing import warnings
from kvartal.studio.printing.kit import letters_lacking
from kvartal.studio.printing.parts import game_data, parts_of, pieces_of
from kvartal.studio.printing.press import press_for
from kvartal.studio.printing.wording import Wording
from kvartal.studio.sponsors import OWNABLE, to_thank
from kvartal.studio.words import Language


def still_open(edition: Edition, language: Language) -> list[str]:
    w = Wording(edition, language)
    game, pieces = game_data(w, "shop"), pieces_of(w)
    parts, remarks = parts_of(w, pieces, for_shop=True), []
    with press_for(edition) as press:
        press.add_picture("spread", game, pieces, pixels_an_inch=10)
        for part in parts:
            data = part.data | {"title": part.title, "size": 10, "spare_pages": 0}
            remarks += press.print(part.template, game, data).remarks
        lacking = letters_lacking(press, game, parts)
    lists = {
        w.t("No logo", "Uten logo"): [w.text(it.name) for it in to_thank(edition) if not it.logo],
        w.t("Names that the studio filled in", "Navn som verkstedet fylte ut"): _made_up(w),
        w.t("In type under 7 pt", "Med skrift under 7 pt"): warnings.starts_of("small", remarks),
        w.t("The box lacks", "Esken mangler"): _lacking_on_the_box(w),
    }
    listed = [f"{matter}: {' · '.join(names)}" for matter, names in lists.items() if names]
    return listed + warnings.all_of(w, press.sources, remarks, lacking)


def _made_up(w: Wording) -> list[str]:
    """A made-up business. “Chance” and the corners may well keep their names."""
    edition = w.edition
    names = [it.name for it in edition.squares if "name" in it.filled and it.kind in OWNABLE]
    return list(map(w.text, [edition.name] * (edition.name.nb == STOCK_NAME["nb"]) + names))


def _lacking_on_the_box(w: Wording) -> list[str]:
    wanted = {
        "name": w.t("the publisher's name", "utgiverens navn"),
        "address": w.t("an address", "adresse"),
        "gtin": w.t("a barcode", "strekkode"),
    }
    return [words for name, words in wanted.items() if not getattr(w.edition.publisher, name, None)]
