"""Every screen and dialog, held to axe-core in both themes and to the rules of the layout."""

from pathlib import Path

import pytest

from tests.browser import tour
from tests.browser.device import DESKTOP, PHONE, TABLET, TELEVISION

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
LOOKS = Path(__file__).with_name("looks.js")
LAPTOP, PHONE_ON_ITS_SIDE = (1280, 720), (740, 360)
PARTS = [tour.before_a_game, tour.questions, tour.dialogs, tour.crowds]


def look(page, *checks):
    # The content security policy forbids a script element, so these come in by evaluation.
    if not page.evaluate("'looks' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
        page.evaluate(LOOKS.read_text(encoding="utf-8"))
    return [fault for check in checks for fault in page.evaluate(f"looks.{check}")]


def axe_in_both_themes(page):
    page.emulate_media(color_scheme="dark")
    # The themes differ in their colours alone.
    dark = look(page, "axe(['color-contrast', 'link-in-text-block'])")
    page.emulate_media(color_scheme="light")
    return [f"dark: {fault}" for fault in dark] + look(page, "axe()")


def at_size(one, size, *checks):
    one.page.set_viewport_size({"width": size[0], "height": size[1]})
    faults = [f"at {size}: {fault}" for fault in look(one.page, *checks)]
    one.page.set_viewport_size({"width": one.size[0], "height": one.size[1]})
    return faults


def assert_faultless(screens, inspect):
    faults = [f"{name}: {fault}" for name in screens for fault in inspect()]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("part", PARTS)
def test_on_a_phone(device, server, part):
    one = device(PHONE, "nb")

    def inspect():
        checks = ["smallTargets()", "smallText()", "spills()", "hiddenMain()"]
        upright = look(one.page, *checks, "scrollers()") + axe_in_both_themes(one.page)
        return upright + at_size(one, PHONE_ON_ITS_SIDE, *checks)

    assert_faultless(part(one, server), inspect)


@pytest.mark.thorough
@pytest.mark.parametrize("part", PARTS)
def test_on_desktop_and_tablet(device, server, part):
    one = device(DESKTOP, "en")

    def inspect():
        checks = ["spills()", "scrollers()", "hiddenMain()"]
        faults = look(one.page, *checks) + axe_in_both_themes(one.page)
        return faults + at_size(one, TABLET, *checks) + at_size(one, LAPTOP, *checks)

    assert_faultless(part(one, server), inspect)


def test_the_shared_screen_has_no_controls(device, server):
    one = device(TELEVISION, "nb")

    def inspect():
        controls = one.page.locator("button, a, input, [role=button]").all_inner_texts()
        return controls + look(one.page, "spills()", "scrollers()") + axe_in_both_themes(one.page)

    assert_faultless(tour.shared_screen(one, server), inspect)


def test_the_checks_find_what_they_look_for(device):
    page = device(PHONE).visit().page
    page.locator("[data-edition]").first.wait_for()
    page.evaluate("""() => {
        const button = Object.assign(document.createElement("button"), { className: "button" });
        button.style.cssText = "min-height: 0; height: 20px; width: 900px; max-width: none";
        document.body.append(Object.assign(document.createElement("sub"), { innerText: "Tiny" }));
        document.querySelector("sub").style.fontSize = "10px";
        document.body.append(button);
    }""")
    faults = look(page, "axe()", "smallTargets()", "smallText()", "spills()")
    assert [fault.split(":")[0] for fault in faults] == [
        "button-name",
        "under 44 px",
        "10.0 px text",
        "wider than its box",
    ]
