"""The board that the live page and the replay share."""

import colorsys
import json
import re
from itertools import combinations, product
from pathlib import Path

import pytest
from PIL import ImageColor
from playwright.sync_api import expect

from engine.board import Ground
from engine.boardmap import BoardPlan, Ramp
from engine.bots.roster import BOTS
from engine.phrases import Phrase
from engine.selfplay import play_out
from engine.setup import Setup, start
from pbem.files.boardfile import classic, shipped, shipped_names
from pbem.render import drawing
from pbem.render.board_words import BOARD_WORDS
from pbem.render.palette import COLOURS, DARK_COLOURS
from tests.pages.colours import SIGHTS, contrast, difference, seen
from tests.pages.onscreen import PHONE, box, fits, inside, on_the_board

PLAYERS = ("Mum", "Max", "Mia", "bob", "cy")
LARGEST = BoardPlan(("=" * 17,) * 98 + ("X" + "=" * 16,), Ramp(99, "Q99"))


def setup_on(plan, **position):
    return Setup(1, PLAYERS, plan, classic().deck, **position)


@pytest.fixture
def board(visit):
    """Opens a page with a board to tap, under a policy that forbids style attributes and handlers."""

    def board(game, **options):
        Path("board.html").write_text(f"""<!doctype html>
            <meta http-equiv="Content-Security-Policy" content="default-src 'nonce-n'">
            <style nonce="n">{drawing.asset("board.css")}</style>
            {drawing.board_html(game)}{drawing.legend_html(game.board)}{drawing.about_html(game.board)}
            <script nonce="n" type="module">{drawing.asset("board.js")}
            window.taps = [];
            const words = {json.dumps(BOARD_WORDS)};
            window.board = new Board(document.querySelector(".board"), words, (square) => taps.push(square));
            </script>""")
        return visit("board.html", viewport=PHONE, **{"reduced_motion": "reduce"} | options)

    return board


@pytest.mark.parametrize("plan", [*(shipped(name).board for name in shipped_names()), BoardPlan(("=",)), LARGEST])
def test_every_square_is_drawn_big_enough_for_a_thumb(board, plan):
    game = start(setup_on(plan))
    page = board(game)
    sizes = page.eval_on_selector_all(
        "[data-square]", "all => all.map(s => [s.dataset.square, s.getBoundingClientRect()])"
    )
    drawn = [square for square, ground in game.board.ground.items() if ground is not Ground.NOTHING]
    assert sorted(square for square, _ in sizes) == sorted([*drawn, "START", "PLANE"])
    assert min(min(size["width"], size["height"]) for _, size in sizes) >= 36
    assert len({(size["x"], size["y"]) for _, size in sizes}) == len(sizes)
    assert fits(page)
    assert inside(box(page, ".token.seat2"), box(page, ".board"))


def test_a_tap_reaches_the_square_under_a_token_or_bead_and_keys_do_the_same(board):
    page = board(start(setup_on(classic().board, tokens={"Max": "C3"}, beads=("C4",))))
    for square in ("C3", "C4", "D15", "PLANE"):
        page.click(f"[data-square={square}]")
    page.evaluate("document.activeElement.blur(); board.light(['C3', 'B4'])")
    page.focus("[data-square=B4]")
    for key in ("Enter", "Tab", "Shift+Tab", "ArrowRight", " ", "ArrowUp", "ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    assert page.evaluate("taps") == ["C3", "C4", "D15", "PLANE", "B4", "C4", "R1"]
    assert page.get_attribute("[data-square=C3]", "aria-label") == "C3, Max, can be chosen"
    assert page.get_attribute("[data-square=C4]", "aria-label") == "C4, a bead"
    page.evaluate("board.light([])")
    assert page.locator(".lit").count() == 0


def test_the_board_scrolls_only_once_the_finger_has_left_it(board):
    page = board(start(setup_on(LARGEST)))
    page.hover("[data-square=C3]")
    page.mouse.down()
    page.evaluate("board.follow(['PLANE'])")
    page.mouse.up()
    assert page.evaluate("taps") == ["C3"]
    expect(page.locator("[data-square=PLANE]")).to_be_in_viewport(timeout=30_000)


def test_the_steps_of_a_whole_game_lead_to_each_of_its_positions(board):
    setup = setup_on(classic().board)
    played = list(play_out(setup, [BOTS["random"]] * 5, "demo"))
    steps = [drawing.steps(PLAYERS, events) for events, _ in played]
    assert {step["why"] for turn in steps for step in turn} == set("move ramp hinder bump back switch bead win".split())
    shown = board(start(setup)).evaluate(
        """async turns => {
            const at = selector => [...document.querySelectorAll(selector)].map(node => node.dataset.at), seen = [];
            for (const steps of turns) {
                await board.animate(steps);
                seen.push([[0, 1, 2, 3, 4].flatMap(seat => at('.token.seat' + seat)), at('.bead').sort()]);
            }
            return seen;
        }""",
        steps,
    )
    assert shown == [[list(game.tokens), sorted(game.beads)] for _, game in played]


def test_a_new_position_cancels_an_animation_and_reduced_motion_has_none(board):
    game = start(setup_on(classic().board))
    steps = [{"why": "move", "seat": 0, "from": "START", "to": "C3"}, {"why": "bead", "seat": 0, "to": "C4"}]
    script = f"""async () => {{
        const run = board.animate({json.dumps(steps)}), moving = document.getAnimations().length > 0;
        board.place({json.dumps(drawing.pieces(game))});
        return [moving, await run];
    }}"""
    page = board(game, reduced_motion="no-preference")
    assert page.evaluate(script) == [True, False]
    assert on_the_board(page) == (dict.fromkeys(PLAYERS, "START"), set())
    page.emulate_media(reduced_motion="reduce")
    assert page.evaluate(script)[0] is False


def test_tokens_out_of_sight_show_at_the_edge(board):
    page = board(start(setup_on(shipped("long").board, tokens={"Mum": "C20", "Max": "C36"})))
    assert page.locator(".ahead .chip").all_inner_texts() == ["Ma"]
    assert page.locator(".behind .chip").all_inner_texts() == ["Mi", "B", "C"]


@pytest.mark.parametrize("sheltered", [False, True])
def test_a_sheltered_ramp_has_a_roof_and_the_legend_says_so(sheltered):
    game = start(setup_on(BoardPlan(classic().board.map, Ramp(4, "E13", sheltered))))
    assert drawing.board_html(game).count('href="#board-roof"') == (4 if sheltered else 0)
    assert ("Sheltered" in drawing.legend_html(game.board)) == sheltered
    assert ("sheltered" in drawing.about_html(game.board)) == sheltered


THEMES = pytest.mark.parametrize("colours", [COLOURS, DARK_COLOURS], ids=["light", "dark"])
SEATS = [f"seat{seat}" for seat in range(5)]


def painted(colours, sight):
    """Each colour as it is seen, the grounds with their tiles on."""
    tiles = {"road": colours["tile"], "parking": colours["tile"], "airport": colours["airport-tile"]}
    solid = {name: colour for name, colour in colours.items() if not name.endswith("tile")}
    return {name: seen(colour, sight, tiles.get(name, "#00000000")) for name, colour in solid.items()}


@THEMES
@pytest.mark.parametrize("sight", SIGHTS)
def test_words_can_be_read_and_tokens_stand_out_on_every_ground(colours, sight):
    paint = painted(colours, sight)
    grounds = "road parking entrance exit ramp".split()
    pairs = [("on-reach", "reach"), ("ink", "reach-many"), ("on-accent", "accent"), ("accent", "panel")]
    pairs += [("label", ground) for ground in [*grounds, "paper", "panel"]] + [("on-airport", "airport")]
    pairs += [("on-seat", seat) for seat in [*SEATS, "label"]]
    assert [(text, back) for text, back in pairs if contrast(paint[text], paint[back]) < 4.5] == []
    for ground, seat in product([*grounds, "airport", "end", "reach"], SEATS):
        assert max(contrast(paint[part], paint[ground]) for part in (seat, "on-seat")) >= 3, (seat, ground)


@THEMES
@pytest.mark.parametrize("sight", SIGHTS)
def test_seats_differ_and_the_airport_differs_from_what_is_round_it(colours, sight):
    paint = painted(colours, sight)
    pairs = [*combinations(SEATS, 2), *(("airport", other) for other in "parking entrance grass end reach".split())]
    assert [(*pair, round(gap)) for pair in pairs if (gap := difference(*map(paint.get, pair))) < 10] == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_airport_is_burgundy_on_the_board_and_in_the_legend(board, scheme):
    page = board(start(setup_on(classic().board)), color_scheme=scheme)
    for selector in (".paved.airport", ".board-key .airport"):
        fill = page.eval_on_selector(selector, "node => getComputedStyle(node).fill")
        hue, saturation, value = colorsys.rgb_to_hsv(*ImageColor.getrgb(fill))
        assert 335 < 360 * hue < 355 and saturation > 0.7 and 70 < value < 150


def test_the_board_and_its_legend_speak_in_the_readers_voice():
    game = start(setup_on(shipped("express").board, beads=("C4",)))

    def voice(text):
        return "~" if isinstance(text, Phrase) else text

    html = drawing.board_html(game, voice) + drawing.legend_html(game.board, voice)
    assert re.findall(r"[a-z]{2,}", html.striptags()) == []
    assert set(re.findall(r'aria-label="(.*?)"', html)) == {"~"}
