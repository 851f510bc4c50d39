"""The picture in a mail."""

import io
import random

import pytest
from msgspec.structs import replace
from PIL import Image, ImageColor

from engine.boardmap import build_board
from engine.bots.options import suggest
from engine.choices import destinations
from engine.commands import Move, Stay, Switch
from engine.notation import read_turn
from engine.phrases import Phrase
from engine.setup import start
from engine.words import split
from pbem.files.boardfile import shipped, shipped_names
from pbem.render.canvas import pixels
from pbem.render.crop import Crop
from pbem.render.palette import COLOURS
from pbem.render.picture import Trail, View, board_png, picture_of
from pbem.render.scene import grid_of
from tests.support.positions import holding, kit_of, largest_kit, positions_in, setup_for


def opened(png):
    return Image.open(io.BytesIO(png)).convert("RGB")


def colours_in(view):
    found = {colour for count, colour in opened(picture_of(view).png).getcolors() if count > 60}
    return {name for name, colour in COLOURS.items() if ImageColor.getrgb(colour) in found}


@pytest.mark.parametrize("board", shipped_names())
def test_through_a_game_it_is_small_fits_a_phone_and_shows_every_token(board):
    for game in [game for game in positions_in("greedy", "demo", board) if game.card][::5]:
        options = tuple(read_turn(split(option.turn), game.players) for option in suggest(game, ranked=False))
        view = View(game, (game.player,), options)
        picture = picture_of(view)
        assert len(picture.png) < 40_000
        assert picture.width == 360 and picture.height <= 640
        assert opened(picture.png).size == (pixels(picture.width), pixels(picture.height))
        assert {"seat0", "seat1", "seat2", "seat3"} <= colours_in(view)


@pytest.mark.parametrize("seed", (0, 2))
def test_the_largest_board_stays_small_however_crowded_and_spread_out(seed):
    luck, game = random.Random(seed), holding("move 9 obstruct", seats=5, kit=largest_kit())
    tokens = ("I40", "A12", "Q70", "R95", "B85")
    beads = frozenset(luck.sample(game.board.squares, 300 * seed)).difference(tokens)
    game = replace(game, tokens=tokens, beads=beads)
    choosing = View(game, ("ann",), tuple(map(Move, luck.sample(destinations(game), 4))))
    trails = tuple(Trail("bob", f"C{row}", f"P{row + 2}") for row in (2, 14, 52, 72))
    for view in (choosing, View(game, ("ann",), trails=trails)):
        assert len(picture_of(view).png) < 40_000


def test_it_is_cropped_to_the_race_and_leaves_out_the_road_between():
    def rows_shown(*squares):
        grid = grid_of(build_board(shipped("long").board))
        crop = Crop(grid, squares)
        return [grid.rows + 1 - row for row in crop.tops], len(crop.gaps)

    assert rows_shown("C20", "C22") == (list(range(26, 18, -1)), 0)
    rows, gaps = rows_shown("START", "C36")
    assert gaps == 1 and {0, 1, 36, 37} <= set(rows) and len(rows) <= 9


def test_a_wide_board_is_cropped_to_the_lanes_in_use():
    game = holding("move 2 obstruct", kit=kit_of(["=" * 17] * 30), ann="P9", bob="N10", cy="Q12")
    assert picture_of(View(game, ("ann",))).width == 360
    assert {"seat0", "seat1", "seat2", "reach"} <= colours_in(View(game, ("ann",)))


def test_it_marks_only_what_helps_its_reader_to_choose():
    game = holding("move 2 obstruct", ann="B19", bob="C16", cy="A15")
    choosing = View(game, ("ann",), (Move("B21", obstruct="B1"),))
    assert {"reach", "accent", "airport"} <= colours_in(choosing)
    assert not {"reach", "accent"} & colours_in(View(game, ("bob",)))
    trails, watching = (Trail("ann", "B22", "B19"),), View(game, ("bob",))
    assert picture_of(replace(choosing, trails=trails)).png == picture_of(choosing).png
    assert picture_of(replace(watching, trails=trails)).png != picture_of(watching).png
    assert picture_of(View(game, ("bob",))).png != picture_of(View(game, ("cy",))).png


def test_a_switch_and_staying_put_are_numbered_too():
    game = holding("switch with first", bob="C6")
    pictures = {picture_of(View(game, ("ann",), options)).png for options in ((), (Stay(),), (Switch("bob"),))}
    assert len(pictures) == 3


def test_its_words_are_beside_it_in_the_readers_voice_and_any_name_has_a_label_that_the_font_can_draw():
    def view_of(*players):
        game = start(replace(setup_for(tokens={players[1]: "C3"}, beads=["C4"]), players=players))
        return View(game, players[:1])

    view = view_of("Éloïse", "Дима", "明")
    picture = picture_of(view)
    assert picture.alt == "The board. You are on START. Дима is on C3. 明 is on START. Beads: C4."
    assert picture.png == picture_of(view_of("Ed", "Юля", "花")).png
    foreign = picture_of(view, lambda text: "~" if isinstance(text, Phrase) else text)
    assert (foreign.png, foreign.alt, foreign.caption) == (picture.png, "~", "~")


def test_a_board_without_players_is_drawn_whole():
    game = start(replace(setup_for(), players=()))
    assert opened(board_png(game)).height == pixels(grid_of(game.board).height)
