"""The replay page, in a real browser."""

import json
from itertools import pairwise
from pathlib import Path

import pytest
from playwright.sync_api import expect

from benchmarks.replay import long_game
from pbem.render import finale
from pbem.render.replay_page import replay_page
from pbem.table.history import finished_turns
from pbem.table.requests import Undo
from tests.pages.onscreen import DESKTOP, PHONE, box, fits, inside, on_the_board
from tests.support.hosting import Host
from tests.support.programs import ROOT

MARKUP = "</script><img src=x onerror=\"document.title='hacked'\">"
SCREEN = {"x": 0, "y": 0} | PHONE


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    """A game on the long board, with talk before, inside and after an undone stretch."""
    with Host(tmp_path_factory.mktemp("replay")) as host:
        host.start(["ann", "bob", "cy"], board="long")
        host.say("bob", "say good luck")
        host.play(2)
        host.say("cy", f"say {MARKUP}")
        host.order(Undo(reason=MARKUP))
        host.say("ann", "say once more")
        host.finish()
        return host.history()


@pytest.fixture
def replay(visit, finished):
    def replay(fragment="", history=finished, **options):
        Path("replay.html").write_text(replay_page("g", history))
        return visit("replay.html", fragment, **{"viewport": PHONE, "reduced_motion": "reduce"} | options)

    return replay


def after(history, turn):
    game = finished_turns(history)[turn - 1][1]
    return dict(zip(game.players, game.tokens, strict=True)), game.beads


def focused(page):
    return page.evaluate("document.activeElement.id || document.activeElement.dataset.line")


def test_the_slider_box_keys_and_links_each_lead_to_a_turn(replay, finished):
    page, last = replay("#turn=5"), finished.position.turn
    assert on_the_board(page) == after(finished, 5)
    assert page.text_content("#card-name").split() == finished_turns(finished)[4][0].card.split()
    for turn in (*range(1, last, 7), last):
        page.locator("#slider").fill(str(turn))
        assert on_the_board(page) == after(finished, turn)
    page.keyboard.press("ArrowLeft")
    assert (on_the_board(page), page.url.rpartition("#")[2]) == (after(finished, last - 1), f"turn={last - 1}")
    for typed, turn in (("12", 12), ("", 12), ("99999", last)):
        page.fill("#turn", typed)
        page.keyboard.press("Enter")
        assert (on_the_board(page), page.input_value("#turn")) == (after(finished, turn), str(turn))
    link = page.locator("#story a").first
    turn = int(link.inner_text().split()[-1])
    link.click()
    assert page.inner_text("#told").startswith(f"Turn {turn}.")
    assert on_the_board(page) == after(finished, turn)


def test_play_shows_talk_and_undos_and_pause_stops_it(replay, finished):
    page = replay(reduced_motion="no-preference")
    page.clock.install()
    page.evaluate("""window.seen = [];
        new MutationObserver(() => seen.push(told.firstChild.textContent)).observe(told, { childList: true })""")
    page.click("#play")
    page.clock.run_for(40_000)
    page.click("#play")
    page.clock.run_for(10_000)
    seen = page.evaluate("seen")
    assert seen[:8] == [
        "During turn 1.",
        "Turn 1.",
        "Turn 2, later undone.",
        "Turn 3, later undone.",
        "During turn 4, in a stretch later undone.",
        "Back to turn 2.",
        "During turn 2.",
        "Turn 2.",
    ]
    page.clock.run_for(10_000)
    assert (page.evaluate("seen"), page.inner_text("#play")) == (seen, "Play")
    assert on_the_board(page) == after(finished, int(page.input_value("#slider")))


def test_the_log_marks_what_was_undone_and_keeps_markup_as_text(replay):
    page = replay()
    assert [MARKUP in words for words in page.locator("#log .talk.undone").all_inner_texts()] == [True]
    assert page.locator("#log .talk").count() == 3
    page.click("#log .turn.undone button")
    assert page.inner_text("#told").startswith("Turn 2, later undone.")
    linked = replay("#" + page.url.rpartition("#")[2])
    assert (page.inner_text("#told"), on_the_board(page)) == (linked.inner_text("#told"), on_the_board(linked))
    assert page.inner_text("#log").count(MARKUP) == 2
    assert (page.title(), page.locator("img").count()) == ("Frustration: g", 0)


def test_an_undo_is_one_tap_from_the_first_screen_and_marked_on_the_chart(replay):
    page = replay("#turn=30")
    assert inside(box(page, "#to-undo"), SCREEN) and page.locator("#chart .undo").count() == 1
    page.click("#to-undo")
    assert page.inner_text("#told").startswith("Back to turn 2. The host took the game back")


def test_a_log_line_brings_the_board_and_its_mover_into_view_with_nothing_covered(replay):
    page = replay()
    for turn in (40, 3):
        page.locator("#log button", has_text=f"Turn {turn}:").click()
        board, panel, controls = (box(page, selector) for selector in (".board", "#now", "#controls"))
        assert all(inside(part, SCREEN) for part in (board, panel, controls))
        assert board["y"] + board["height"] <= panel["y"] <= controls["y"] - panel["height"]
        assert inside(box(page, ".token.active"), board)


def test_space_and_tab_keep_the_focus(replay):
    page = replay()
    page.focus("#slider")
    page.keyboard.press(" ")
    assert (focused(page), page.inner_text("#play")) == ("slider", "Pause")
    order = []
    for _ in range(5):
        page.keyboard.press("Tab")
        order.append(focused(page))
    assert order == ["previous", "play", "next", "turn", "speed"]
    page.focus('#log [tabindex="0"]')
    line = int(focused(page))
    for key in ("ArrowDown", "ArrowDown", " "):
        page.keyboard.press(key)
    assert focused(page) == str(line + 2)
    page.keyboard.press("Shift+Tab")
    assert focused(page) == "back"


@pytest.mark.parametrize("viewport", [{"width": 320, "height": 568}, PHONE, {"width": 740, "height": 360}, DESKTOP])
def test_it_fits_the_screen_and_no_chart_label_is_cut_off_or_covered(visit, run, viewport):
    run("replay", ROOT / "sample_games" / "five-players.yaml", "--html", "replay.html")
    page = visit("replay.html", viewport=viewport, color_scheme="dark")
    assert fits(page)
    assert page.locator("#chart polyline").count() == 5
    assert all(inside(label.bounding_box(), box(page, "#race")) for label in page.locator("#chart text").all())
    tops = sorted(disc.bounding_box()["y"] for disc in page.locator("#chart circle").all())
    assert all(lower - upper >= 20 for upper, lower in pairwise(tops))
    assert all(
        inside(button.bounding_box(), box(page, "#controls"))
        for button in page.locator("#controls > *:not(input)").all()
    )
    page.click("#help")
    expect(page.locator(".board-about p").first).to_be_in_viewport()


def test_without_scripts_it_shows_the_end_the_story_and_the_rules(replay, finished):
    page = replay(java_script_enabled=False)
    words = page.inner_text("body")
    assert on_the_board(page) == after(finished, finished.position.turn)
    for expected in ("open it in a web browser", finale.moments(finished)[0].text, "last seat", "Bead.", "and won"):
        assert expected in words
    assert page.locator("button:visible").count() == 0
    assert len(Path("replay.html").read_bytes()) < 120_000


def test_a_game_with_no_turn_yet_has_a_page(visit, run):
    Path("sheet.yaml").write_text(json.dumps({"players": ["ann", "bob", "cy"]}))
    run("replay", "sheet.yaml", "--html", "replay.html")
    page = visit("replay.html", "#turn=7")
    for control in ("#next", "#previous", "#play"):
        page.click(control)
    assert page.inner_text("#told").startswith("The start.")
    assert page.locator("#story, #race").count() == 0


def test_a_longer_game_has_no_more_elements_and_reads_no_more_lines_for_a_step(replay):
    whole, costs = long_game(2000), []
    for turns in (400, 2000):
        history = whole.until(max(seq for seq, game in enumerate(whole.positions, 1) if game.turn == turns))
        page = replay(history=history, fragment=f"#turn={turns - 80}")
        # Each line that the script reads makes it ask whether the fields are arrays.
        reads = page.evaluate("""() => {
            const isArray = Array.isArray;
            let reads = 0;
            Array.isArray = (value) => (reads++, isArray(value));
            for (let step = 0; step < 64; step++) next.click();
            return reads;
        }""")
        expect(page.locator("#turn")).to_have_value(str(turns - 16))
        assert on_the_board(page) == after(history, turns - 16)
        points = page.get_attribute("#chart polyline >> nth=0", "points").count(",")
        page.click("#earlier")
        costs.append((reads, page.locator("body *").count(), points))
    assert all(0 < long <= 1.1 * short for short, long in zip(*costs, strict=True))
