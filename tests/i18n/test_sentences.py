"""What the engine and the table say to a player leaves no English, in the made-up language."""

from itertools import product

import pytest

from engine.bots.options import suggest
from engine.choices import has_choice
from engine.errors import Refused
from engine.explain import card_help
from engine.labels import option_labels
from pbem.errors import NotFound
from pbem.i18n.voice import Voice
from pbem.people import tallies
from pbem.render import position
from pbem.render.answers import answer_in_phrases, answer_in_text
from pbem.render.sentences import channel, sentence, when
from pbem.table import requests as c
from pbem.times import DAY, HOUR
from tests.support.made_up import english_in
from tests.support.positions import PLAYERS, after, holding, positions_in, setup_for, sheltered_classic
from tests.support.tables import Game

# Of the strict language, where a sentence names it without backticks, and on the text board.
ALLOWED = (*PLAYERS, "move", "hinder", "obstruct", "option", "NAME", "SQUARE")


@pytest.fixture
def english(made_up):
    return lambda *said: [word for each in said for word in english_in(Voice(made_up)(each), ALLOWED)]


def test_refused_turns(english):
    squares = ["START", "PLANE", "R1", "R3", "Q9", *(f"{lane}{row}" for lane in "AD" for row in range(1, 21, 2))]
    states = [
        holding("move 3 hinder 2", "B4 C9", ann="B3", bob="C10"),
        holding("move 2 hinder 2", kit=sheltered_classic(), ann="D3", bob="R2", cy="B14"),
        holding("move 2 obstruct", "D3", ann="R2", bob="D7"),
        holding("switch with last", ann="B5"),
        holding("switch with first", bob="B5", cy="C5"),
    ]
    refusals = set()
    for state, square in product(states, squares):
        move = suggest(state, ranked=False)[0].turn.split()[-1 if not state.card.moves else 1]
        follows = ["", f"obstruct {square}", *(f"hinder {name} {square}" for name in ("ann", "bob", "cy", "bobb"))]
        for words in [f"move {square}", "stay", "switch", "switch ann", "move", *(f"move {move} {f}" for f in follows)]:
            try:
                after(state, words)
            except Refused as refusal:
                refusals.add(refusal.phrase)
    assert len(refusals) > 100
    assert set(english(*refusals)) == {"bobb"}


def test_cards_options_and_odds(english):
    for state in filter(has_choice, positions_in("greedy", "words", "quick")):
        assert state.card.title == state.card.name
        said = [state.card.title, state.card.meaning, card_help(state), *position.odds(state, "ann")]
        assert english(*said, *option_labels(state, suggest(state, ranked=False))) == []


def test_the_table_and_its_answers(english, made_up):
    game, refusals = Game(deadline=DAY), []
    game.play(4)
    script = (
        "ann: undo, ann: undo, bob: agree, bob: agree, cy: refuse, cy: agree, ann: undo to turn 99, ann: undo to 999, "
    )
    script += (
        "cy: nudge, cy: nudge, cy: away 2 days, cy: away 999 days, cy: back, cy: back, ann: quiet on, ann: quiet on"
    )
    for player, words in (line.split(": ") for line in script.split(", ")):
        try:
            game.say(player, words)
        except (Refused, NotFound) as refusal:
            refusals.append(refusal.phrase)
    history = game.history
    assert len(refusals) == 9 and english(*refusals) == []
    # The first two hold names and a hash.
    assert english(*(say for e in history.entries[2:] for say in (sentence(history, e), when(e), channel(e)))) == []
    for topic in ("help", "rules", "places", "deadline"):
        assert english(*answer_in_phrases(history, topic, game.now, "ann")) == []
    preview = [c.Preview(c.PickOption(1))]
    assert (
        english(answer_in_text("7", history, preview, lambda: suggest(history.position), game.now, Voice(made_up)))
        == []
    )
    assert english(*answer_in_phrases(history, "audit", game.now)) == []
    assert english(*tallies.lines([tallies.standing("ann", tallies.Tally(3, 1, 0.75))])) == []


def asked(game, topic, reader, hours_later=0):
    return answer_in_text("g", game.history, [c.Lookup(topic)], list, game.now + hours_later * HOUR, reader=reader)


def test_places_say_who_leads_and_whose_turn_it_is():
    assert asked(Game(), "places", "ann").startswith("Everybody is level. It is your turn.\n1st: ann, on START")
    game = Game(setup=setup_for(tokens={"ann": "B2", "bob": "B4", "cy": "B2"}))
    lines = asked(game, "places", "cy").splitlines()
    assert lines[0] == "bob leads by 2 steps. It is ann's turn."
    assert [line.split(",")[0] for line in lines[1:]] == ["1st: bob", "2nd: ann", "2nd: cy"]
    assert asked(game, "places", "bob").startswith("You lead by 2 steps.")


def test_the_deadline_is_told_with_the_time_left():
    assert asked(Game(), "deadline", "bob") == "It is ann's turn. This game has no deadline."
    answer = " ".join(asked(Game(deadline=3 * DAY), "deadline", "ann", hours_later=60).split())
    assert answer.startswith("It is your turn. Deadline: Thu 07 Jan 12:00 UTC.") and "Time left: 12 hours." in answer
