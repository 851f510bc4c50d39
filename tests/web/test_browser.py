"""The page in real Chromium."""

import os
import re
import subprocess
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from engine.choices import destinations
from pbem.render.news import where_you_stand
from pbem.web.server import serving
from tests.pages.onscreen import DESKTOP, PHONE, box, fits, inside, on_the_board
from tests.support.programs import PBEM, wait_until
from tests.web.browsing import choose, enter_code, lit, play_button, press, square, tap
from tests.web.visitors import mailed_codes

WITH_BOTS = ["ann=ann@example.org", "bob=bot", "cy=bot"]
MARKUP = "</script><img src=x onerror=\"document.title='hacked'\">"


@pytest.fixture
def visit(browser):
    """Opens a link in a new browser, and afterwards checks that no script failed and no other site was asked."""
    contexts, problems = [], []

    def visit(link, viewport=PHONE, reduced_motion="reduce", **options):
        site = "http://" + urlsplit(link).netloc
        context = browser.new_context(
            viewport=viewport, has_touch=viewport is PHONE, reduced_motion=reduced_motion, **options
        )
        contexts.append(context)
        context.on("weberror", lambda failure: problems.append(failure.error))
        context.on("console", lambda said: "Content Security Policy" in said.text and problems.append(said.text))
        context.on("request", lambda asked: asked.url.startswith((site, "data:")) or problems.append(asked.url))
        page = context.new_page()
        page.goto(link)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert problems == []


def shows_the_game(page, host):
    state = host.state("g")
    expect(page.locator("#status")).to_contain_text(re.compile(rf"turn {state.turn}\b"))
    wait_until(lambda: on_the_board(page) == (state.tokens, set(state.beads)), "the board to be current")


def play_and_pair(page, host):
    page.locator("#choices button").first.click()
    play_button(page).click()
    enter_code(page, host)
    expect(page.locator("#status")).not_to_contain_text("turn 1")


@pytest.mark.parametrize(("viewport", "touch", "board"), [(PHONE, tap, "classic"), (DESKTOP, press, "quick")])
def test_a_whole_game(viewport, touch, board, host, visit):
    host.start(WITH_BOTS, board=board)
    page, played = visit(host.link("g", "ann"), viewport), []
    while (state := host.state("g")).player:
        shows_the_game(page, host)
        snapshot = host.snapshot("g")
        game = snapshot.history.position
        assert lit(page) == set(destinations(game)) or not game.card.moves
        assert fits(page) and inside(box(page, "#play"), {"x": 0, "y": 0} | viewport)
        played.append(snapshot.options()[0].turn)
        choose(page, played[-1], game, touch)
        expect(play_button(page)).to_have_text(f"Play {played[-1]}")
        if touch is press:
            expect(play_button(page)).to_be_focused()
            page.keyboard.press("Enter")
        else:
            play_button(page).click()
        if len(played) == 1:
            enter_code(page, host)
        wait_until(lambda: host.state("g").seq > state.seq, "the turn")
    shows_the_game(page, host)
    assert [event.command for event in host.events("g") if event.via == "web"] == played
    assert host.audit().ok
    expect(page.get_by_role("heading", level=1)).to_contain_text("won")
    page.get_by_role("link", name="Watch the replay").click()
    page.locator("#slider").fill("5")
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_label("The link")).to_have_value(re.compile("/replay#turn=5$"))
    expect(visit(page.get_by_label("The link").input_value()).locator("#told")).to_contain_text("Turn 5.")


def test_a_wrong_tap_says_why_and_each_step_can_be_taken_back(host, visit):
    host.start()
    page = visit(host.link("g", "ann"))
    first = lit(page)
    tap(page, "C9")
    expect(page.locator("#prompt")).to_contain_text("C9 is 9 steps away and your card says 4")
    for name in ("B4", "C2"):
        tap(page, name)
        expect(page.locator(".problem")).to_have_count(0)
    expect(play_button(page)).to_be_enabled()
    assert on_the_board(page) == ({"ann": "B4", "bob": "START", "cy": "START"}, {"C2"})
    page.get_by_role("button", name="Step back").tap()
    expect(play_button(page)).to_be_disabled()
    assert on_the_board(page)[1] == set()
    page.keyboard.press("Escape")
    expect(page.locator("#prompt")).to_contain_text("move 4 steps")
    assert lit(page) == first and on_the_board(page)[0]["ann"] == "START"


def test_the_turn_outlasts_a_reload_and_a_wrong_code_and_a_double_tap_plays_it_once(host, visit):
    host.start(WITH_BOTS)
    page = visit(host.link("g", "ann"))
    for name in ("C4", "D7"):
        tap(page, name)
    play_button(page).tap()
    expect(page.get_by_role("link", name="Send this turn by mail")).to_have_attribute(
        "href", re.compile("move%20C4%20obstruct%20D7")
    )
    page.reload()
    page.locator("#code").fill("12")
    page.keyboard.press("Enter")
    expect(page.locator("#pairing-note")).to_contain_text("6 digits")
    mailed_codes(host)
    expect(page.locator("#mailed")).to_contain_text("We have mailed you")
    page.get_by_role("button", name="Mail a new code").tap()
    expect(page.locator("#pairing-note")).to_be_empty()
    expect(page.locator("#code")).to_have_value("")
    enter_code(page, host)
    expect(page.locator("#log")).to_contain_text("bead on D7")
    page.locator("#choices button").first.tap()
    play_button(page).dblclick()
    expect(page.locator("#log").get_by_text("on the page")).to_have_count(2)
    expect(page.locator("#toast")).to_be_empty()
    assert [event.via for event in host.events("g")].count("web") == 2


def test_a_rival_on_start_is_chosen_by_their_token_and_a_pasted_subject_is_a_code(host, visit):
    host.start()
    page = visit(host.link("g", "ann"))
    expect(page.locator(".board-beyond.goal")).to_be_visible()
    for player in ("cy", "bob"):
        token = box(page, f'.token[data-player="{player}"] .disc')
        with page.expect_request(re.compile(f"square=START&token={player}")):
            page.touchscreen.tap(token["x"] + 5, token["y"] + token["height"] / 2)
    page.locator("#choices button").first.tap()
    play_button(page).tap()
    expect(page.locator("#code")).to_be_focused()
    [code] = mailed_codes(host)
    page.keyboard.insert_text(f"{code} is your code - Frustration: g2024")
    expect(page.locator("#log")).to_contain_text("on the page")


def test_a_turn_by_mail_is_animated_announced_and_ends_the_one_being_tapped(host, visit):
    host.start()
    page = visit(host.link("g", "ann"), reduced_motion="no-preference")
    tap(page, "C4")
    expect(page.locator("#prompt")).to_contain_text("You move to C4")
    page.evaluate("""() => {
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (...how) {
            window.moved ??= this.dataset.at;
            return animate.apply(this, how);
        };
    }""")
    host.reply("ann", "move B4 obstruct C9")
    expect(page.locator("#toast")).to_contain_text("moved on before you pressed Play")
    expect(page.locator("#news")).to_contain_text("bead on C9. bob's turn")
    shows_the_game(page, host)
    assert page.evaluate("window.moved") == "B4"
    expect(play_button(page)).to_be_hidden()


def test_squares_are_lit_and_can_be_tapped_while_the_news_is_still_being_shown(host, visit):
    host.start()
    host.play()
    page = visit(host.link("g", "bob"), reduced_motion="no-preference")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))  # so that the animation never ends
    page.reload()
    expect(page.locator("#since .showing")).to_contain_text("ann put a bead")
    assert lit(page) == set(destinations(host.history().position))
    tap(page, "D9")
    expect(page.locator(".showing, .problem")).to_have_count(0)
    page.reload()
    expect(page.locator("#since .showing")).to_be_visible()
    tap(page, "C2")
    expect(page.locator("#prompt")).to_contain_text("You move to C2")


def test_the_page_outlasts_a_restart_and_a_lost_connection_but_not_its_seat(host, visit):
    host.start()
    page = visit(host.link("g", "bob"))
    host.server.close()
    expect(page.locator("#offline")).to_be_visible()
    host.play()
    host.server.enter_context(serving(host.app, wake=lambda: None))
    expect(page).to_have_title(re.compile("^Your turn, bob"))
    expect(page.locator("#offline")).to_be_hidden()
    page.context.set_offline(True)
    host.play()
    page.context.set_offline(False)
    shows_the_game(page, host)
    host.seat("g", "bob", "bot")
    expect(page.get_by_role("heading", level=1)).to_have_text("That link does not work")


def test_talk_undo_absence_and_typed_commands(host, visit):
    host.start(["ann=ann@example.org", "bob=bob@example.org", "cy=bot"])
    host.start(game="second")
    ann, bob = (visit(host.link("g", player), DESKTOP, timezone_id="Asia/Tokyo") for player in ("ann", "bob"))
    play_and_pair(ann, host)
    ann.get_by_label("Days away").fill("12")
    ann.route("**/do?*", lambda route: (route.fetch(), route.abort()), times=1)  # its answer is lost
    ann.get_by_placeholder("Say something").fill(MARKUP)
    ann.keyboard.press("Enter")
    expect(ann.locator("#talk bdi")).to_have_text(MARKUP)
    ann.keyboard.press("Enter")
    expect(ann.get_by_placeholder("Say something")).to_have_value("")
    expect(bob.locator("#talk bdi")).to_have_text(MARKUP)
    assert host.types().count("said") == 1
    ann.get_by_role("button", name="Ask to undo").click()
    expect(bob.locator("#vote")).to_contain_text("Your vote is needed, bob.")
    bob.get_by_role("button", name="Agree to the undo").click()
    enter_code(bob, host)
    expect(ann.locator("#log .undone")).to_have_count(1)
    for words, place, text in [
        ("help", "#answer", "preview"),
        ("mvoe", "#toast", "Did you mean move"),
        ("stop", "#toast", "only by mail"),
        ("preview 2", "#play", "move"),
    ]:
        ann.get_by_label("Type a command").fill(words)
        ann.keyboard.press("Enter")
        expect(ann.locator(place)).to_contain_text(text)
    expect(ann.get_by_label("Days away")).to_have_value("12")
    ann.get_by_role("button", name="Write my dates in Asia/Tokyo time").click()
    expect(ann.locator("#toast")).to_contain_text("JST")
    expect(ann.locator("#zone")).to_be_hidden()
    ann.get_by_role("button", name="Go away").click()
    expect(bob.locator("#notice")).to_contain_text("ann is away until")
    expect(bob.locator("#log time")).to_have_text(bob.inner_text("#notice time"))
    expect(ann.locator("#toast")).to_contain_text("in g and second")
    expect(ann.locator("#toast code")).to_have_text("back")
    ann.get_by_role("link", name="second").click()
    ann.get_by_role("button", name="I am back").click()
    expect(bob.locator("#log")).to_contain_text("ann has returned")
    ann.get_by_role("button", name="Unpair this browser").click()
    expect(ann.get_by_role("heading", level=1)).to_have_text("That link does not work")


def test_a_rematch_is_asked_for_declined_and_accepted_from_the_bare_address(host, visit):
    host.start(board="quick")
    host.end("g")
    ann, cy, bob = visit(host.link("g", "ann")), visit(host.link("g", "cy")), visit(host.settings.public_url)
    bob.get_by_label("email address").fill("bob@example.org")
    bob.keyboard.press("Enter")
    enter_code(bob, host)
    expect(bob.locator("#games")).to_contain_text("Called off")
    ann.get_by_role("button", name="Ask for a rematch").tap()
    enter_code(ann, host)
    cy.get_by_role("button", name="Not this time").tap()
    enter_code(cy, host)
    expect(ann.locator("#notice")).to_contain_text("Waiting for bob.")
    expect(cy.locator("#notice")).to_contain_text("There is no deadline.")
    bob.get_by_role("button", name="I will play").tap()
    expect(bob.locator("#games .main")).to_contain_text("Your turn")
    ann.get_by_role("link", name="Go to the rematch").tap()
    expect(ann.locator("#status")).to_contain_text(host.names()[1])


def test_at_a_table_of_five_the_news_stays_until_i_play_and_every_target_suits_a_thumb(host, visit):
    host.start([f"{name}={name}@example.org" for name in ("ann", "bob", "cy", "di", "eve")], board="long")
    host.play(26)
    page = visit(host.link("g", "ann"), color_scheme="dark")
    host.say("bob", "say see you at the gate")
    while host.state("g").player != "ann":
        host.play()
    shows_the_game(page, host)
    lines = page.locator("#since li")
    assert [text.split()[0] for text in lines.all_inner_texts()] == ["bob", "bob", "cy", "di", "eve"]
    assert all(inside(line.bounding_box(), box(page, "#since .scroll")) for line in lines.all())
    assert "you" in page.locator("#since .hit").first.inner_text()
    expect(page.locator(".board .trail")).to_have_count(0)
    assert where_you_stand(host.history().position, "ann") in page.inner_text("#since")
    assert all(inside(box(page, part), {"x": 0, "y": 0} | PHONE) for part in ("#since", "#play"))
    view = box(page, ".board-view")
    assert view["width"] > 0.95 * PHONE["width"]
    assert all(inside(square(page, name).bounding_box(), view) for name in lit(page))
    sizes = page.eval_on_selector_all(
        "button, a, input, summary, .lit",
        "all => all.filter(e => e.checkVisibility()).map(e => e.getBoundingClientRect())",
    )
    assert len(sizes) > 15 and min(min(size["width"], size["height"]) for size in sizes) >= 36


def test_a_double_tap_on_the_exit_places_no_bead_there(host, visit):
    host.start(board="long")
    page = visit(host.link("g", "ann"))
    square(page, "E8").dblclick()
    expect(page.locator("#prompt")).to_contain_text("You take the ramp")
    page.keyboard.press("Escape")  # taps are answered in order, so this would take back only a bead
    expect(page.locator("#prompt")).to_contain_text("Tap a lit square to move")


def test_the_demo_needs_no_code_and_leaves_nothing(visit, home, tmp_path):
    (temporary := tmp_path / "temporary").mkdir()
    settings = {"TMPDIR": str(temporary), "BROWSER": "true", "PBEM_SMTP": "nonsense", "PBEM_DB": "nonsense"}
    command = [PBEM, "demo", "--web", "--board", "quick", "--seed", "demo"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=os.environ | settings) as demo:
        try:
            link = re.search(r"http://127.0.0.1:\S+", demo.stdout.readline())[0]
            page = visit(link)
            page.locator("#choices button").first.tap()
            play_button(page).tap()
            expect(page.locator("#log")).to_contain_text("on the page")
            page.get_by_label("Type a command").fill("autopilot on")
            page.keyboard.press("Enter")
            page.get_by_role("button", name="New game").tap()
            expect(page.locator("#status")).to_contain_text("Your turn, ann")
            assert page.url != link
        finally:
            demo.terminate()
    assert demo.returncode == 0 and not home.exists() and not list(temporary.iterdir())
