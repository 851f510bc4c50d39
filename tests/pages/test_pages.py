"""The simulation's report and the HTML mail, in a real browser."""

import base64
import json
from pathlib import Path

import pytest

from tests.pages.onscreen import PHONE, fits


def test_the_report_fits_a_phone_and_follows_dark_mode(visit, run):
    run("simulate", "--games", 20, "--jobs", 1, "--board", "long", "--html", "report.html")
    light, dark = (visit("report.html", viewport=PHONE, color_scheme=scheme) for scheme in ("light", "dark"))
    assert fits(dark)
    assert len({page.evaluate("getComputedStyle(document.body).backgroundColor") for page in (light, dark)}) == 2
    assert dark.locator("#wins rect").count() == 4
    assert dark.locator("#heat title").count() == json.loads(run("board", "long", "--json").stdout)["squares"]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_html_mail_fits_a_phones_first_screen_with_buttons_big_enough_to_tap(visit, host, scheme):
    mail = host.start()["ann"]
    picture = mail.part("image/png")
    inline = "data:image/png;base64," + base64.b64encode(picture.get_content()).decode()
    Path("mail.html").write_text(mail.html.replace(f"cid:{picture['Content-ID'].strip('<>')}", inline))
    page = visit("mail.html", viewport=PHONE, color_scheme=scheme)
    heights = [button.bounding_box()["height"] for button in page.locator("a[href^=mailto]").all()]
    assert fits(page)
    assert len(heights) == len(mail.options)
    assert min(heights) >= 44
    assert page.evaluate("document.images[0].naturalWidth / document.images[0].width") > 1.4  # sharp on a phone
    boxes = [part.bounding_box() for part in page.locator("a[href^=mailto]").all()]
    assert max(box["y"] + box["height"] for box in boxes) <= PHONE["height"]
    shown = page.locator("img").bounding_box()  # at full width, so it may end below the first screen
    assert shown["width"] >= 0.9 * PHONE["width"] and shown["y"] + shown["height"] / 2 <= PHONE["height"]
