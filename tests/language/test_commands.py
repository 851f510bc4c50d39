"""Commands other than turns, as people write them. The cases are model-labelled."""

import re
from importlib.resources import files
from typing import get_args

import pytest
from babel.messages.pofile import read_po
from msgspec.structs import replace

from benchmarks.reading import FIRST_TURN, context_at, outcome, read
from engine.commands import Move, Stay, Switch
from engine.errors import Refused
from pbem.language.reply import understand, whole_command
from pbem.language.strict import read_line
from pbem.people import commands as p
from pbem.table import requests as c

WAITING = f"{FIRST_TURN} | | waiting"
DAYS = [c.Date(None, 3, 1), c.Date(2027, 12, 31), c.Weekday(6), c.DaysAhead(0), c.DaysAhead(1), c.DaysAhead(5)]
GUESTS = (p.Wanted("bob"), p.Wanted("cy", game="friday-2"), p.Wanted("Dee", "d@example.org"), p.Wanted(None, "e@x.org"))
TERMS = [p.AskedTerms(), p.AskedTerms("quick", 3 * 86400, "Lunch"), p.AskedTerms(deadline=0)]
EVERY_COMMAND = [
    *(Move("B4", "bob", "C3"), Switch("bob"), Stay(), c.PickOption(2), c.Preview(c.PickOption(2)), c.Say("Hi: 2!")),
    *(c.AskUndo(), c.AskUndo(7), c.AskUndo(turn=7), c.Vote(True), c.Vote(False), c.Autopilot(True), c.Quiet(False)),
    *(c.Back(), c.Resign(), c.Leave(), c.Nudge(), c.AwayFor(1), c.AwayUntil(None, 5, 3), c.AwayUntil(2027, 5, 3)),
    *(c.AwayBetween(None, 1_800_000_000), c.AwayBetween(1_799_000_000, 1_800_000_000)),
    *(c.AwayDays(first, last) for first in (None, *DAYS) for last in DAYS),
    *(c.AwayDays(first, 4) for first in DAYS),
    *map(c.Lookup, get_args(c.Lookup.__annotations__["topic"])),
    *map(p.Answer, ("yes", "no", "tell", "always")),
    *(p.Stop(), p.Start(), p.Games(), p.Standings(), p.Season(), p.AskFirst(), p.Join("k7f2-qx"), p.CallMe("Zoë")),
    *(p.SetZone(""), p.SetZone("New York"), p.SetZone("UTC+5:30"), p.SetLanguage(""), p.SetLanguage("español")),
    *(p.MoveTo(""), p.MoveTo("A.b+c@example.org"), p.TellHost("help, please?")),
    *(p.NewGame(GUESTS[:count], bots, terms) for count, bots in ((0, 2), (1, 1), (4, 0)) for terms in TERMS),
    *(p.Rematch(game, terms) for game in (None, "friday-2") for terms in TERMS),
]


def test_every_command_reads_back_from_its_spelling_also_by_mail():
    assert {type(command) for command in EVERY_COMMAND} == set(get_args(p.AnyCommand))
    assert [read_line(str(command), ("ann", "bob")) for command in EVERY_COMMAND] == EVERY_COMMAND
    mailed = [each for each in EVERY_COMMAND if not isinstance(each, c.Vote | c.Leave)]
    context = replace(context_at(WAITING), asked="confirmation")
    assert [understand([str(command)], context).commands for command in mailed] == [(each,) for each in mailed]


MEANT = {
    "stop": ["STOP", "stop please", "Please stop!", "[stop]", "Hi,\nunsubscribe me, thanks\nAnn", "Baja", "abmelden"],
    "start": ["Start again please", "[start]"],
    "rematch": ["REMATCH!!", "Can we have a rematch please?", "Good game! Rematch?", "Play again?", "¿Revancha?"],
    "rematch deadline 72h": ["rematch, 3 days a turn"],
    "rematch on quick deadline 72h": ["rematch on quick, 3 days a turn"],
    "games": ["My games", "Show me my games please", "What games am I in?", "Mes parties"],
    "standings": ["Standings?", "What are the standings?", "Thanks, standings please", "Rangliste"],
    "new with bob and a bot": ["Can I start a new game with bob and a bot please?"],
    "new with o'hara@example.org": ["New with o'hara@example.org."],
    "new with bob and cy and 2 bots": ["new with bob, cy & two bots"],
    "new with a@x.example and b@x.example": ["new with a@x.example b@x.example"],
    "new with Bob on quick deadline 48h": [
        "new with me and Bob on the quick board, 2 days a turn",
        "Could we start a new game with Bob on the quick board, please, and with\n2 days a turn\n\nAnn",
    ],
    "new with 3 bots on quick deadline 168h called Lunch": [
        "new on quick with 3 bots and a one-week deadline called Lunch"
    ],
    "new with stop and new and games no deadline": ["new with stop, new and games, no deadline"],
    "new with Dee=dee@example.org and ed=e@example.org": ["new with Dee <dee@example.org> and ed=e@example.org"],
    "timezone Europe/Oslo": ["Time zone: Europe/Oslo", "My timezone is Europe/Oslo.", "Zeitzone Europe/Oslo"],
    "address A.b@example.org": [
        "address A.b@example.org<mailto:A.b@example.org>",
        "Please change my address to <A.b@example.org>.",
        "Address: A.b@example.org",
    ],
    "language es": ["In Spanish please", "idioma es"],
    "language fr": ["language fr", "Sprache fr", "langue fr, merci"],
    "timezone": ["timezone please"],
    "host: it is slow": ["Host: it is slow", "Gastgeber: it is slow", "host:\nit is\nslow\n\nThanks, Tom"],
    "say good luck": ["Say good luck", "Say: good luck", "dis : good luck"],
    "away 14 days": ["I'm away for a fortnight", "I'll be on holiday for two weeks, sorry"],
    "away from 28 February until 3 March": ["away 28 to 3 March", "Away from Feb 28th until the 3rd"],
    "places": ["Who is winning?", "Where am I?", "Whose turn is it?", "I have lost track. Who's winning?"],
    "deadline": ["How long have I got?", "When is the deadline"],
    "rules": ["What does a bead do?", "Can I move backwards?"],
    "undo": ["Can I undo my last move?"],
    "preview move B4 obstruct C9": ["preview move B4\nblock C9"],
}


@pytest.mark.parametrize(("want", "texts"), MEANT.items())
def test_commands_are_read_as_people_write_them(want, texts):
    assert {text: outcome(text, WAITING) for text in texts} == dict.fromkeys(texts, want)


def test_prose_is_no_command():
    texts = [
        "Stop picking on me!",
        "Stop\npicking on me",
        "Stop! That was my square.",
        "stop?",
        "Stop \U0001f602",
        "Don't stop",
        "I wish you would\nstop",
        "stop\n(just kidding)",
        "No rematch",
        "If I lose, rematch!",
        "Rematch? No thanks.",
        "I love these games",
        "new shoes",
        "Back on Monday!",
        "Tell Mum",
        "Bob, help!",
        "[resign]",
        "Say hi to the kids!",
        "Hi Tom,\nsay we are sorry about the vase\nLove, Ann",
        "We arrive late, so\nsay good luck",
        "To get no more mail, reply with\n[stop].",
        "You can invite bob, cy or a bot.\n\n[new with bob and a bot]",
    ]
    assert [text for text in texts if read(text, context_at(WAITING)).commands] == []


def test_a_signature_is_no_command():
    assert outcome("2\n\nAnn Smith\nAddress: ann@work.example\nTimezone: UTC") == "move C4 obstruct D1"


@pytest.mark.parametrize(
    ("reply", "offer"),
    [
        ("please stop sending me these", "stop"),
        ("I am so tired of it all, take me off this list", "stop"),
        ("No me mandes más correos", "stop"),
        ("I want to leave the game", "resign"),
        ("Ich gebe auf", "resign"),
        ("I need a break", "away 7 days"),
        ("pause for 3 days", "away 3 days"),
    ],
)
def test_a_weighty_wish_is_offered(reply, offer):
    doubt = read(reply, context_at(WAITING)).doubt
    assert (doubt.why, [str(command) for (command,) in doubt.readings]) == ("weighty", [offer])


@pytest.mark.parametrize(
    ("asked", "reply", "want"),
    [
        ("invitation", "Count me in!", "yes"),
        ("invitation", "Not this time, sorry", "no"),
        ("invitation", "yes if Cy plays", "ask"),
        ("invitation", "Yes, call me Sue", "name Sue"),
        ("invitation", "call me later", "ask"),
        ("vote", "No, no hay problema", "ask"),
        ("vote", "ok thanks", "agree"),
        ("confirmation", "agree", "yes"),
        ("confirmation", "No, option 3", "move B3 obstruct D1"),
        ("confirmation", "👍", "ask"),
        ("proof", "Yes, that was me", "yes"),
        ("proof", "ok thanks", "ask"),
        ("proof", "sure", "ask"),
        ("waiting", "yes", "silence"),
        ("waiting", "Thanks!", "silence"),
    ],
)
def test_an_answer_is_to_what_was_asked(asked, reply, want):
    assert outcome(reply, f"{FIRST_TURN} | | {asked}") == want


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("away until 3/4", "Which number"),
        ("away some week", "For how long"),
        ("autopilot", "autopilot on"),
        ("new with 9 bots", "at most 5"),
        ("new with bob, 5 minutes a turn", "not a deadline"),
    ],
)
def test_a_botched_command_is_a_mistake_and_no_talk(line, hint):
    reading = read(f"option 2\n{line}", context_at())
    assert (reading.commands, [hint in str(mistake) for mistake in reading.mistakes]) == ((c.PickOption(2),), [True])


def test_both_votes_are_refused():
    with pytest.raises(Refused, match="both answers"):
        understand(["agree", "refuse"], context_at(f"{FIRST_TURN} | | vote"))


def test_a_mail_with_no_key_must_be_one_command_and_nothing_else():
    texts = {
        "Unsubscribe": p.Stop(),
        "stop please\n\nSent from my iPhone": p.Stop(),
        "Partidas\n--\nAna": p.Games(),
        "join k7f2": p.Join("k7f2"),
        **dict.fromkeys(["", "Frustration: stop", "stop\nby for tea", "Hi, stop", "stop?", "stop\ngames", "I quit"]),
    }
    assert {text: whole_command(text.split("\n")) for text in texts} == texts


@pytest.mark.parametrize("language", ["es", "de", "fr"])
def test_the_words_of_a_button_typed_out_are_its_answer(language):
    with (files("pbem") / f"i18n/catalogues/{language}.po").open("rb") as file:
        labels = {message.id: message.string for message in read_po(file) if not message.pluralizable}
    buttons = [found for label in labels if (found := re.fullmatch(r"(?:Yes|No|Play it),.*: `(\w+)`", label))]
    assert buttons
    for button in buttons:
        position = f"{FIRST_TURN} | | {'vote' if button[1] in ('agree', 'refuse') else 'confirmation'}"
        for label, code in ((button[0], "en"), (labels[button[0]], language)):
            assert outcome(label.rpartition(":")[0].strip(), position, code) == button[1], label


def test_french_spaces_before_a_colon_and_a_date_after_an_article():
    assert outcome("dis\u00a0: salut", WAITING, "fr") == outcome("dis\u202f: salut", WAITING, "fr") == "say salut"
    assert outcome("ausente hasta el 2027-01-20", "", "es") == outcome("away until 2027-01-20")
