import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.commands import Move, Stay, Switch
from engine.errors import Ambiguous, Refused, Unreadable
from pbem.language.strict import VERBS, read_line, read_words
from pbem.people.commands import AnyCommand, Games
from pbem.table import requests as c

PLAYERS = ("ann", "Bob", "on", "007", "Zoë")


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ("move B7 hinder bob C3", Move("B7", "Bob", "C3")),
        ("OK, move to b 7, and then hinder BOB to c3. Thanks!", Move("B7", "Bob", "C3")),
        ("ｍｏｖｅ　Ｂ７　ｂｌｏｃｋ　Ｃ９", Move("B7", obstruct="C9")),
        ("Move\xa0B7\u202fobstruct\u200b C9 please", Move("B7", obstruct="C9")),
        ("obstruct c9, move b7", Move("B7", obstruct="C9")),
        ("move b7 hinder on on c3", Move("B7", "on", "C3")),
        ("move b7 hinder 007 start", Move("B7", "007", "START")),
        ("move b7 hinder ZOE\u0308", Move("B7", "Zoë")),
        ("move to the plane", Move("PLANE")),
        ("Switch with ann", Switch("ann")),
        ("switch", Switch(None)),
        ("Stay.", Stay()),
        ("Option 2", c.PickOption(2)),
        ("option #2, thanks", c.PickOption(2)),
        ("preview 2", c.Preview(c.PickOption(2))),
        ("preview move b7 block c9", c.Preview(Move("B7", obstruct="C9"))),
        ("Say: Move B7, Ann!", c.Say("Move B7, Ann!")),
        ("undo to 12", c.AskUndo(12)),
        ("undo to turn 12", c.AskUndo(turn=12)),
        ("Undo back to turn #12", c.AskUndo(turn=12)),
        ("Replay, please", c.Lookup("replay")),
        ("Agree, thanks", c.Vote(agree=True)),
        ("away 5 days", c.AwayFor(5)),
        ("away 1 day", c.AwayFor(1)),
        ("away for 2 weeks", c.AwayFor(14)),
        ("away until 2027-01-31", c.AwayUntil(2027, 1, 31)),
        ("Away until 31st January", c.AwayUntil(None, 1, 31)),
        ("away until Feb. 3, 2027", c.AwayUntil(2027, 2, 3)),
        ("Autopilot ON", c.Autopilot(on=True)),
        ("board please", c.Lookup("board")),
    ],
)
def test_lines_are_read_generously(line, meaning):
    assert read_line(line, PLAYERS) == meaning


@pytest.mark.parametrize("line", ["away 1 day", "away 2 days"])
def test_an_absence_is_logged_in_good_english(line):
    assert str(read_line(line, PLAYERS)) == line


@pytest.mark.parametrize(
    ("line", "error", "hint"),
    [
        ("mvoe B7", Unreadable, "Did you mean move"),
        ("move somewhere", Unreadable, "I need a square"),
        ("move B7 hinder bobb", Unreadable, "Did you mean Bob"),
        ("move B7 C8", Unreadable, 'not the "c8"'),
        ("move B7 hinder", Unreadable, "Hinder whom"),
        ("away until 3/4", Ambiguous, "Which number"),
        ("away", Unreadable, "away 5 days"),
        ("quiet", Unreadable, "quiet on"),
        ("resign now", Unreadable, "stands alone"),
        ("[move B7 obstruct C9]", Unreadable, "cannot read"),
        ("move " + "B7 " * 100, Unreadable, "at most 200"),
    ],
)
def test_mistakes_are_named(line, error, hint):
    with pytest.raises(error, match=hint):
        read_line(line, PLAYERS)


def test_each_line_is_one_command():
    assert read_words("2\n\nand games", PLAYERS) == [c.PickOption(2), Games()]


squares = st.builds("{}{}".format, st.sampled_from("ABCDEQR"), st.integers(1, 99))
turns = st.one_of(
    st.builds(Move, squares),
    st.builds(Move, squares, st.sampled_from(PLAYERS), st.none() | squares),
    st.builds(Move, squares, obstruct=squares),
    st.builds(Switch, st.sampled_from(PLAYERS)),
)


@given(turns, st.data())
def test_any_turn_survives_how_people_type(turn, data):
    gap = st.sampled_from([" ", "  ", ", ", ". ", "\xa0", " and ", " then ", " to ", "\u3000", "\t"])
    case = st.sampled_from([str.lower, str.upper, str.title])
    line = "".join(data.draw(case)(word) + data.draw(gap) for word in str(turn).split())
    assert read_line(data.draw(st.sampled_from(["", "Ok, ", "please "])) + line, PLAYERS) == turn


@given(st.lists(st.sampled_from([*sorted(VERBS), "b7", "7", "ann", "to", "-", "#"]) | st.text(max_size=5), max_size=8))
def test_any_words_are_read_or_refused(words):
    try:
        request = read_line(" ".join(words), PLAYERS)
    except Refused as refusal:
        assert str(refusal).isprintable()
    else:
        assert isinstance(request, AnyCommand)
