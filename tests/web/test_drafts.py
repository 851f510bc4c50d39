"""Taps, with no server: they reach every legal turn and no other."""

import pytest

from engine.choices import has_choice, legal_turns
from engine.commands import Move, Stay, Switch
from engine.errors import Illegal, Refused
from engine.notation import read_turn
from engine.words import split
from pbem.web.drafts import draft_of, suggested, tap
from tests.support.positions import holding

POSITIONS = [
    holding("move 2 hinder 1"),
    holding("move 2 hinder 2", "C7", ann="D3", bob="C8", cy="R1"),
    holding("move 3 hinder 1", "C5", ann="C4", bob="C7", cy="C6"),
    holding("move 1 obstruct", "B2", ann="D4", bob="R1"),
    holding("move 4 hinder 2", ann="B21", bob="C8"),
    holding("move 2 obstruct", ann="B22"),
    holding("switch with first", bob="C8", cy="B3"),
    holding("switch with last", ann="C8"),
]


def tapped(game, *squares):
    chosen = None
    for square in squares:
        chosen = tap(game, chosen, square)
    return draft_of(game, chosen, hints=True)


def reachable(game, chosen=None):
    draft = draft_of(game, chosen, hints=True)
    if chosen:
        before = draft_of(game, read_turn(split(draft.back), game.players) if draft.back else None, hints=True)
        assert not before.whole and draft.words.startswith(before.words) and draft.words != before.words
    if draft.whole:
        return {draft.words}
    return set().union(*(reachable(game, tap(game, chosen, square)) for square in draft.lit))


@pytest.mark.parametrize("game", POSITIONS)
def test_lit_squares_and_buttons_lead_to_exactly_the_legal_turns(game):
    assert has_choice(game)
    buttons = {button.words for button in suggested(game, [], hints=True)}
    assert reachable(game) | buttons == set(map(str, legal_turns(game)))


@pytest.mark.parametrize("game", POSITIONS)
def test_any_tap_at_any_step_gives_a_legal_draft_or_a_reason(game):
    chosen = None
    while True:
        for square in (*game.board.ground, "START", "PLANE", "Q99"):
            try:
                changed = tap(game, chosen, square)
            except Illegal as refusal:
                assert str(refusal).endswith(".") and "None" not in str(refusal)
            else:
                assert draft_of(game, changed, hints=True).words == str(changed)
        if (draft := draft_of(game, chosen, hints=True)).whole:
            break
        chosen = tap(game, chosen, draft.lit[0])


@pytest.mark.parametrize(("game", "words"), [(0, "No rival can be"), (1, "push a rival"), (3, "bead"), (4, "and win")])
def test_the_first_prompt_promises_only_what_can_follow(game, words):
    assert words in tapped(POSITIONS[game]).prompt


def test_a_preview_shows_the_ramp_and_its_bump():
    game = holding("move 1 obstruct", ann="D4", bob="R1")
    draft = tapped(game, "D5")
    assert draft.pieces["tokens"][:2] == ["R1", "D5"]
    assert draft.prompt == "You take the ramp to R1. bob is bumped to D5. Now tap a free square for your bead."
    assert tapped(game, "R1") == draft


def test_a_later_tap_changes_the_last_choice():
    game = holding("move 2 hinder 2", ann="B1", bob="C8", cy="C11")
    assert tapped(game, "B3", "C2").words == "move C2"
    assert tapped(game, "B3", "B3").words == "move B3"
    assert tapped(game, "B3", "C8", "C11").words == "move B3 hinder cy"
    assert tapped(game, "B3", "C8", "C6", "D7").words == "move B3 hinder bob D7"


def test_rivals_who_share_start_are_told_apart_by_their_tokens():
    game = holding("switch with last", ann="C8")
    assert [tap(game, None, "START", token).other for token in ("cy", "bob", "ann", None)] == ["cy", *["bob"] * 3]


def test_in_a_previewed_switch_a_tap_means_the_token_that_is_drawn_there():
    game = holding("switch with first", ann="B1", bob="C8", cy="B3")
    assert tapped(game, "C8").pieces["tokens"][:2] == ["C8", "B1"]
    assert [tapped(game, "C8", square).words for square in ("B1", "C8")] == ["switch bob", "stay"]
    forced = holding("switch with last", ann="C8")
    assert [tap(forced, Switch("cy"), *on).other for on in (("C8", "cy"), ("START", "ann"))] == ["cy", "cy"]


def test_no_button_starts_with_a_name_which_might_start_with_play():
    draft = tapped(holding("move 2 hinder 2", ann="B1", bob="C8", cy="C11"), "B3")
    assert [button.label for button in draft.buttons] == ["Hinder bob", "Hinder cy"]


def test_a_refusal_names_the_cause():
    game = holding("move 3 hinder 1", "C7", ann="C6", bob="B3")
    with pytest.raises(Illegal, match="the bead on C7 stops you first"):
        tapped(game, "C9")
    with pytest.raises(Illegal, match="nothing is farther from the plane than START"):
        tapped(game, "B8", "START")


@pytest.mark.parametrize(
    "words", [Move(None, "bob"), Move("C9"), Move("B3", "ann"), Move("B3", obstruct="C4"), Switch("bob"), Stay()]
)
def test_words_that_begin_no_legal_turn_are_refused(words):
    with pytest.raises(Refused):
        draft_of(holding("move 2 hinder 2", ann="B1", bob="C8"), words, hints=True)
