import re
from html.parser import HTMLParser

import pytest

from kvartal.errors import BadInput
from kvartal.studio.balance.page.heat_map import SIZE, Box, _lay_out, _letter
from kvartal.studio.balance.wording import texts
from tests.studio.balance.boards import LOGO, NASTY, oslo_report, sponsored_report


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.texts.append(data)


@pytest.mark.parametrize("language", ["nb", "en"])
def test_the_page_needs_nothing_else_and_the_makers_text_stays_text(language):
    html = sponsored_report().to_html(language)
    page = Page(html)
    assert NASTY in page.texts
    assert "<i>Go</i>" in page.texts
    assert not {"script", "link", "iframe", "object"} & {tag for tag, _ in page.tags}
    addresses = [found[key] for _, found in page.tags for key in ("src", "href") if key in found]
    assert all(
        one.startswith(("#", "data:")) for one in addresses + re.findall(r"url\((.{5})", html)
    )


def test_each_sponsor_has_a_page_with_name_logo_and_figures():
    report = sponsored_report()
    sheets = report.to_html("en").split("<article")[1:]
    assert len(sheets) == len(report.sponsors)
    card, note = sheets[-2:]
    draws = report.sponsors[-2].draws.value
    assert ("img", {"src": LOGO, "alt": ""}) in Page(card).tags
    assert {"Card Shop", "card draws a game"} <= set(Page(card).texts)
    assert f"{float(f'{draws * 100 * 10:.2g}'):,.0f}" in Page(card).texts
    assert "banknotes for 1,000" in note
    assert "visits a game" not in card + note


def test_the_heat_map_names_every_square_with_its_odds():
    assert {"Slemdal: 3.19%", "Jail: 6.22%"} <= set(Page(oslo_report().to_html("en")).texts)
    assert "Slemdal: 3,19\N{NO-BREAK SPACE}%" in Page(oslo_report().to_html("nb")).texts


def test_boards_of_any_size_fill_the_rim():
    for count in range(12, 81):
        boxes = [box for box, _ in _lay_out(count)]
        middle = SIZE - 2 * boxes[0].width
        assert len(set(boxes)) == count
        assert sum(box.width * box.height for box in boxes) == pytest.approx(SIZE**2 - middle**2)


@pytest.mark.parametrize("name", ["W" * 400, "Fjordhytter, camping og båtutleie i nord", " "])
@pytest.mark.parametrize("box", [Box(0, 0, 80, 120), Box(0, 0, 104, 39)])
def test_long_names_stay_in_their_square(name, box):
    lines, figure = _letter(name, "2.5%", box)
    assert all(
        0 < line.y < figure.y and len(line.text) * line.size / 2 < box.width for line in lines
    )
    assert figure.y <= box.height


def test_both_languages_have_the_same_sentences_with_the_same_figures():
    def sentences(language):
        found = dict(texts(language))
        terms, others = set(found.pop("streets")), set(found.pop("shares"))
        assert terms == others
        return {
            (topic, name): set(re.findall(r"{(\w+)}", text)) - terms
            for topic, table in found.items()
            for name, text in table.items()
        }

    assert sentences("nb") == sentences("en")


def test_another_language_is_refused():
    with pytest.raises(BadInput, match="language: expected nb or en"):
        oslo_report().to_html("sv")
