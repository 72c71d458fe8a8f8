"""Whatever the studio lets in, it exports as files that import again, also at each limit."""

import io
import random

import pytest
from PIL import Image

from kvartal.editions import pictures
from kvartal.editions.common import MOST_CARDS, MOST_SQUARES
from kvartal.editions.data_urls import data_url_of
from kvartal.editions.fields import LARGEST_FIGURE
from kvartal.editions.reading import bundled
from kvartal.errors import BadInput
from kvartal.server.studio import drafts, work
from kvartal.store.database import database_url, open_database
from kvartal.store.drafts import DraftStore
from kvartal.studio.checks import accepted
from kvartal.studio.files.exporting import FORMATS, export_edition
from kvartal.studio.pictures import clean_picture
from kvartal.studio.progress import no_progress
from tests.studio.lists.makers import edition as imported

# It takes six bytes there.
LONGEST_IN_TOML = "\x7f"


@pytest.fixture
def store(tmp_path):
    engine = open_database(database_url(tmp_path))
    yield DraftStore(engine)
    engine.dispose()


def free(_size):
    pass


def assert_exports_import(edition):
    for format in FORMATS:
        # As on another machine, which has seen none of the pictures.
        pictures._known.clear()
        is_the_same = imported(export_edition(edition, format), None) == edition
        assert is_the_same, format


def largest(name, letters):
    """With as many of everything as there may be, and each text as long."""

    def text(length, skip=0):
        return (letters * (length + 1))[skip : skip + length]

    raw, amount = bundled(name).model_dump(exclude_none=True), LARGEST_FIGURE
    raw["currency"].update(smallest=1, symbol=text(8))
    member = next(square for square in raw["squares"] if "set" in square)
    raw["sets"] += [{**raw["sets"][0], "id": f"{n:040}"} for n in range(20 - len(raw["sets"]))]
    for n in range(MOST_SQUARES - len(raw["squares"])):
        raw["squares"].append(
            {**member, "set": raw["sets"][-1 - n % 12]["id"], "price": LARGEST_FIGURE}
        )
    payment = {"deck": "chance", "effect": "pay", "amount": amount, "copies": 20}
    companies = [at for at, square in enumerate(raw["squares"]) if square["kind"] == "company"]
    prices = [{"square": square, "price": amount} for square in companies]
    adjustment = {"deck": "exchange", "effect": "adjust_prices", "prices": prices}
    for n in range(MOST_CARDS - len(raw["cards"])):
        raw["cards"].append({"id": f"{n:040}", **(adjustment if companies else payment)})
    sponsor, wording = {"name": text(100)}, {"nb": text(400), "en": text(400, skip=1)}
    raw["banknotes"] = [{"value": amount - n, "sponsor": sponsor} for n in range(12)]
    for card in raw["cards"]:
        card.update(text=wording, sponsor=sponsor)
    for part in [raw, *raw["sets"], *raw["squares"]]:
        part["name"] = wording
    for part in [raw["figures"], *raw["sets"], *raw["squares"], *raw["cards"]]:
        part["filled"] = part["locked"] = [f"{n:02}{text(37)}." for n in range(30)]
    return raw


@pytest.mark.thorough
def test_the_largest_edition_that_the_format_allows_is_read_from_its_toml():
    edition = accepted(largest("ofoten", LONGEST_IN_TOML))
    text = export_edition(edition, "toml")
    assert len(text) > 5_000_000
    is_the_same = imported(text, None) == edition
    assert is_the_same


@pytest.mark.thorough
def test_the_largest_street_game_with_awkward_text():
    assert_exports_import(accepted(largest("oslo", "Čá =\n語")))


def saved(picture):
    data = io.BytesIO()
    picture.save(data, "PNG", compress_level=1)
    return data.getvalue()


def svg(inside):
    start = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="1"/>'
    return f"{start}{inside}</svg>".encode()


def wide(number):
    """50 megapixels, of which every other is inside an SVG."""
    picture = Image.new("1", (10_000, 5000))
    picture.putpixel((number, 0), 1)
    return svg(f'<image href="{data_url_of(saved(picture))}"/>') if number % 2 else saved(picture)


def heavy(number):
    """Within 1 % of the largest file, and no zip can shrink it."""
    noise = random.Random(number).randbytes(3 * 1820 * 1820)
    return saved(Image.frombytes("RGB", (1820, 1820), noise))


def tiny(number):
    return svg(f'<rect width="{number}"/>')


def oslo_with_sponsors(count):
    raw = bundled("oslo").model_dump(exclude_none=True)
    card = {"deck": "chance", "effect": "pay", "amount": 10_000, "text": "Pay"}
    raw["cards"] = [{**card, "id": f"c{n}", "sponsor": {"name": "A"}} for n in range(count)]
    return raw


def use(store, id, number, picture_id):
    draft = store.read(id)
    draft.data["cards"][number]["sponsor"]["logo"] = picture_id
    store.save(id, draft.revision, draft.data)


def whole(store, id):
    return drafts.with_pictures(store, drafts.edition_of(store, store.read(id), "for_print"))


@pytest.mark.parametrize(
    ("raw", "file", "most", "limit"),
    [
        pytest.param(
            lambda: oslo_with_sponsors(7),
            wide,
            6,
            "300 megapixels in all",
            marks=pytest.mark.thorough,
        ),
        (lambda: oslo_with_sponsors(151), tiny, 150, "150 pictures"),
        pytest.param(
            lambda: largest("ofoten", LONGEST_IN_TOML),
            heavy,
            3,
            "30 MB in all",
            marks=pytest.mark.thorough,
        ),
    ],
    ids=["pixels", "count", "bytes"],
)
def test_a_draft_takes_pictures_until_a_limit_and_its_exports_import(store, raw, file, most, limit):
    id, _ = drafts.create(store, drafts.data_of(accepted(raw())), {}, free)

    def upload(number):
        picture = clean_picture(file(number))
        drafts.add_pictures(store, id, {f"p{number}": (picture, drafts.ANY_PICTURE)}, free)
        use(store, id, number, f"p{number}")

    for number in range(most):
        upload(number)
    with pytest.raises(BadInput, match=f"no room for the picture; the limit is {limit}"):
        upload(most)
    use(store, id, 0, None)
    upload(most)
    edition = whole(store, id)
    assert len(edition.pictures) == len(store.links(id, "for_print")) == most
    assert_exports_import(edition)


def stored_earlier(store, files):
    """A draft whose pictures no limit on their sum has stopped."""
    both = {f"p{n}": (clean_picture(file), drafts.ANY_PICTURE) for n, file in enumerate(files)}
    id, _ = drafts.create(
        store, drafts.data_of(accepted(oslo_with_sponsors(len(files)))), both, free
    )
    for number, picture_id in enumerate(both):
        use(store, id, number, picture_id)
    assert drafts.problems(store, store.read(id)) == []
    return whole(store, id)


def exported(edition):
    outcome = work.export(edition, "kvartal", "en", no_progress)
    pictures._known.clear()
    return imported(outcome.files["edition.kvartal"], None), outcome.notes


def test_a_draft_that_was_stored_with_too_many_pixels_comes_back_whole(store):
    edition = stored_earlier(store, [wide(2 * n) for n in range(7)])
    assert exported(edition) == (edition, [])


@pytest.mark.parametrize(
    ("file", "count", "shrunk"),
    [
        (lambda _: wide(1), 7, 1),
        pytest.param(lambda _: wide(0), 41, 2, marks=pytest.mark.thorough),
        pytest.param(heavy, 4, 2, marks=pytest.mark.thorough),
    ],
    ids=["pixels in SVGs", "pixels", "bytes"],
)
def test_a_draft_that_no_file_can_hold_is_exported_with_smaller_copies(store, file, count, shrunk):
    edition = stored_earlier(store, [file(n) for n in range(count)])
    again, (note,) = exported(edition)
    is_whole = [again.pictures[id] == picture for id, picture in edition.pictures.items()]
    assert is_whole.count(False) == shrunk
    assert again.cards == edition.cards
    assert f"smaller copies of {shrunk} of them" in note
