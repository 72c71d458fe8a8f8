"""One PDF for each sponsor, with every place where they appear, to be signed."""

from kvartal.editions.reading import Edition
from kvartal.errors import refused
from kvartal.studio.autofill.parts import new_id
from kvartal.studio.printing import warnings
from kvartal.studio.printing.dies import BOTTOM
from kvartal.studio.printing.finishing import finish
from kvartal.studio.printing.inking import Inking
from kvartal.studio.printing.kit import Printed
from kvartal.studio.printing.parts import game_data, pieces_of
from kvartal.studio.printing.press import press_for
from kvartal.studio.printing.publishing import sponsor_tile
from kvartal.studio.printing.wording import Data, Wording
from kvartal.studio.progress import Progress, no_progress
from kvartal.studio.sponsors import Places, sponsors_of, to_thank
from kvartal.studio.words import Language


def print_proofs(edition: Edition, language: Language, progress: Progress = no_progress) -> Printed:
    """An edition that shows no sign of sponsors has a proof for all that can be owned."""
    sponsors = to_thank(edition) or sponsors_of(edition)
    if not sponsors:
        raise refused("utgaven har ingen sponsorer ennå", "the edition has no sponsors yet")
    w, inking = Wording(edition, language), Inking(None)
    game, pieces = game_data(w, "a4"), pieces_of(w)
    files: dict[str, bytes] = {}
    remarks = []
    with press_for(edition) as press:
        for done, sponsor in enumerate(sponsors, 1):
            set_up = press.print("proof", game, _places(w, game, pieces, sponsor))
            name = new_id(
                w.text(sponsor.name), [file.removesuffix(".pdf") for file in files], "sponsor"
            )
            files[f"{name}.pdf"] = finish(set_up.pdf, inking).pdf
            remarks += set_up.remarks
            progress(done / len(sponsors))
    return Printed(files, warnings.all_of(w, press.sources, remarks, []))


def _places(w: Wording, game: Data, pieces: Data, sponsor: Places) -> Data:
    tile, squares = sponsor_tile(w, sponsor), set(sponsor.squares)
    names = {w.place(number) for number in squares}
    is_bank = game["bank"] is not None and 0 in squares
    own_decks = [deck["kind"] for deck in pieces["decks"] if deck["name"] in names]

    def is_on(card: Data) -> bool:
        return card["id"] in sponsor.cards or not squares.isdisjoint(card["squares"])

    def is_own(note: Data) -> bool:
        name: str = (note["sponsor"] or {}).get("name", "")
        return name.strip().casefold() == sponsor.name.nb.strip().casefold()

    decks = []
    for deck in pieces["decks"]:
        cards = list({card["id"]: card for card in deck["cards"] if is_on(card)}.values())
        is_named = deck["kind"] in own_decks
        decks.append(deck | {"cards": cards or deck["cards"][:is_named], "is_named": is_named})
    return {
        "title": w.t("Proof", "Korrektur"),
        "sponsor": tile,
        "squares": sponsor.squares,
        "deeds": [deed for deed in pieces["deeds"] if deed["name"] in names],
        "decks": decks,
        "notes": [note for note in pieces["notes"] if is_bank or is_own(note)],
        "has_bank_card": is_bank and not pieces["notes"],
        "is_thanked": tile in game["sponsors"],
        **BOTTOM._asdict(),
    }
