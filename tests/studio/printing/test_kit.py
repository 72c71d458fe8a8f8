"""Editions that makers bring: their names, pictures, sizes and faults."""

import pickle
import re
import subprocess
import sys

import pytest
import typst

from kvartal.editions.reading import bundled
from kvartal.errors import BadInput
from kvartal.studio.printing import press
from kvartal.studio.printing.kit import print_edition
from tests.studio.printing import samples
from tests.studio.printing.pdfs import pages, says
from tests.studio.printing.samples import NAMES, checked


@pytest.fixture(scope="module")
def largest():
    return print_edition(checked(samples.sponsored(samples.resized("ofoten", 80))), "shop", "nb")


@pytest.fixture(scope="module")
def smallest():
    """Twelve squares, no cards, and all that draws a warning."""
    data = samples.resized("oslo", 12) | {"cards": [], "description": "Hei 中 😀 ǥ"}
    data["pictures"] = {
        "poor": samples.bitmap(120, 60),
        "sharp": samples.bitmap(2400, 1200),
        "drawn": samples.svg(),
        "photo": samples.bitmap(600, 600, kind="jpeg"),
    }
    data["theme"]["picture"] = "photo"
    for number, logo in ((1, "poor"), (3, "sharp"), (5, "drawn")):
        data["squares"][number]["logo"] = logo
    data["squares"][6]["name"] = "Endeløs gate " * 30
    data["squares"][8]["name"] = "a-" * 200
    data["squares"][9]["name"] = " \n\0"
    steps = []
    return print_edition(checked(data), "shop", "en", steps.append), steps


@pytest.mark.parametrize("part", ["board", "shares", "chance", "money", "rules"])
def test_makers_text_is_printed_as_it_was_typed(largest, part):
    sides = pages(largest, part)[:24]
    assert says(sides, *NAMES) == list(NAMES)


@pytest.mark.parametrize("part", ["board", "shares", "chance", "money", "rules"])
def test_logos_are_printed_wherever_there_is_a_sponsor(largest, part):
    assert any(page.images for page in pages(largest, part))


def test_long_names_and_sharp_logos_draw_no_warning(largest):
    assert largest.warnings == []


def test_a_logo_under_300_dpi_draws_a_warning_and_so_does_a_poor_photo(smallest):
    photo, logo = (warning for warning in smallest[0].warnings if "dpi" in warning)
    dpi, needed = map(int, re.findall(r"Parkveien prints at (\d+) dpi.* least (\d+)", logo)[0])
    assert needed == pytest.approx(120 * 300 / dpi, rel=0.02)
    # The middle is 296 mm wide on this board.
    assert photo.startswith("The centre picture prints at 51 dpi")


def test_the_centre_picture_is_on_the_board_the_lid_and_the_booklet(smallest):
    for part in ("board", "lid", "rules"):
        assert (600, 600) in [image.image.size for image in pages(smallest[0], part)[0].images]


def test_unreadable_text_and_missing_letters_draw_warnings(smallest):
    warnings = smallest[0].warnings
    assert any("Endeløs gate" in warning and "cut short" in warning for warning in warnings)
    assert warnings[-1].endswith(": 中 😀")


def test_an_empty_deck_has_no_file(smallest):
    assert not {"chance.pdf", "chest.pdf"} & set(smallest[0].files)


def test_progress_rises_to_one_and_the_result_can_leave_a_child_process(smallest):
    kit, steps = smallest
    assert steps == sorted(set(steps))
    assert (steps[0], steps[-1]) == (0, 1)
    assert pickle.loads(pickle.dumps(kit)) == kit


def test_typst_reads_nothing_outside_its_folder(tmp_path):
    (tmp_path / "outside.txt").write_text("private")
    job = press.Press(tmp_path / "job", {})
    (tmp_path / "job" / "stray.typ").write_text('#read("../outside.txt")')
    with pytest.raises(typst.TypstError, match="root"):
        job.print("stray", {}, {})


def test_templates_use_no_package_and_evaluate_nothing():
    for template in press.TEMPLATES.rglob("*.typ"):
        source = template.read_text(encoding="utf-8")
        assert '"@' not in source
        assert "eval(" not in source


def test_a_picture_that_cannot_be_drawn_is_named():
    data = samples.resized("oslo", 12) | {"pictures": {"torn": samples.svg("<g>")}}
    data["squares"][1]["logo"] = "torn"
    with pytest.raises(BadInput, match=r"pictures\.torn: cannot be printed"):
        print_edition(checked(data), "shop", "en")


def test_what_cannot_be_printed_is_refused_with_its_cause(monkeypatch, tmp_path):
    data = samples.raw("oslo")
    data["cards"] = [card | {"copies": 20} for card in data["cards"]]
    with pytest.raises(BadInput, match="at most 400 to print, copies counted, got 620"):
        print_edition(checked(data), "a4", "en")
    with pytest.raises(BadInput, match="paper: expected one of a4, letter, shop, press"):
        print_edition(bundled("oslo"), "a3", "en")
    monkeypatch.setattr(press, "ART", tmp_path)
    with pytest.raises(BadInput, match="not built"):
        print_edition(bundled("oslo"), "a4", "en")


def test_the_command_writes_the_files_and_lists_them(tmp_path):
    out = tmp_path / "new" / "kit"
    command = ["edition", "print", "oslo", "--out", str(out), "--paper", "shop", "--language", "nb"]
    done = subprocess.run(
        [sys.executable, "-m", "kvartal", *command], capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert sorted(done.stdout.splitlines()) == sorted(map(str, out.iterdir()))
    assert (out / "board.pdf").read_bytes().startswith(b"%PDF")
