"""Alter each field of each type of event, and make the hashes again: the audit fails, or says so."""

import json
import re

import pytest
from msgspec.structs import fields

from pbem.audit.checks import audit
from pbem.files.gamefile import read_game_file
from pbem.log.entries import AnyEvent
from pbem.table import requests as c
from pbem.table.deck import SealedDeck
from pbem.table.referee import Referee
from pbem.times import DAY, HOUR, from_iso, iso
from tests.support.programs import ROOT
from tests.support.tables import Game, chained

ROUTES = ("mail", "web", "cli", "api", "bot", "clock", "import")
# No rule ties these to anything else, so only a receipt exposes them. docs/trust.md says so.
ALIKE = ({"mail", "web"}, {"cli", "api"})


def a_bit_of_everything():
    game = Game(seats=4, bots=("di",), deadline=2 * DAY)
    game.play()
    for player, words in [("ann", "say hello"), ("ann", "nudge"), ("cy", "quiet on"), ("ann", "undo")]:
        game.now += HOUR
        game.say(player, words)
    game.now += DAY
    game.host("clock", c.RemindVoters())
    game.say("bob", "agree")
    game.host("clock", c.Remind(1))
    game.now += DAY
    game.play(via="clock")
    game.play(via="web")
    for words in ("away 3 to 10 March", "back", "autopilot on", "back"):
        game.say("cy", words)
    game.now += 400 * DAY
    game.host("cli", c.SetDeadline(DAY))
    game.now -= 400 * DAY
    game.host("clock", c.RestartClock())
    game.host("cli", c.Undo(turn=2, reshuffle=True, reason="a slip"))
    game.host("cli", c.Restore())
    game.host("cli", c.HandSeat("di", bot=False))
    game.player("cy", "mail", c.Leave())
    game.say("di", "resign")
    game.host("cli", c.End())
    return game.history.records


def sheet(name):
    return read_game_file(ROOT / "sample_games" / f"{name}.yaml").records


def resumed():
    history = read_game_file(ROOT / "sample_games" / "queue-of-bumps.yaml").replay()
    Referee(history, SealedDeck(), 0).host("import", c.Resume())
    return history.records


def others(key, value):
    """Well-formed values that differ, since a malformed one is caught at once."""
    match value:
        case bool():
            return [not value]
        case int():
            return [value + 1, value - 1, value + HOUR]
        case None:
            return {"from": ["2027-03-01T00:00:00Z"], "deadline": [DAY]}.get(key, ["ann"])
        case list():
            return (
                [value[1:], [*value, value[0]], *([other, *value[1:]] for other in others(key, value[0]))]
                if value
                else [["ann"]]
            )
        case dict():
            return [value | {name: other} for name in list(value)[:6] for other in others(name, value[name])[:1]]
        case str() if re.fullmatch("[0-9a-f]{64}", value):
            return [value[::-1]]
        case str() if value.endswith("Z"):
            return [iso(from_iso(value) + DAY)]
        case str() if re.fullmatch("[A-R][0-9]+|START", value):
            return ["D2" if value != "D2" else "D3"]
    named = {"why": ["asked", "missed", "left", "move", "back"], "card": ["move 2 obstruct", "move 3 obstruct"]}
    return [other for other in named.get(key, ["ann", "bob", f"{value}x"]) if other != value]


def alterations(entry):
    """Each has the field's name and the altered entry. Fields that were left out are tried too."""
    event = entry["event"]
    kind = next(kind for kind in AnyEvent.__args__ if kind.__struct_config__.tag == event["type"])
    for field in fields(kind):
        key = field.encode_name
        value = event.get(key, [] if field.default == () else field.default)
        for other in others(key, value):
            yield key, entry | {"event": event | {key: other}}
    for route in ROUTES:
        if route != entry.get("via") and {route, entry.get("via")} not in ALIKE:
            yield "via", entry | {"via": route}
    for who in {"the host", "ann", "bob"} - {entry.get("by")}:
        yield "by", entry | {"by": who}
    yield "command", entry | {"command": "back" if entry.get("command") != "back" else "undo"}
    yield "seq", entry | {"seq": entry["seq"] + 1}
    yield "at", entry | {"at": "2020-01-01T00:00:00Z" if entry["seq"] > 1 else "2030-01-01T00:00:00Z"}


def findings(texts):
    report = audit(chained(texts))[0]
    return report.ok, report.notes, report.terms


def test_each_field_of_each_type_of_event():
    tried, unnoticed = set(), set()
    for records in (a_bit_of_everything(), resumed(), sheet("both-switches"), sheet("three-players")):
        texts = [text for text, _ in records]
        honest = findings(texts)
        assert honest[0]
        for index, entry in enumerate(map(json.loads, texts)):
            kind = entry["event"]["type"]
            if (sort := (kind, entry.get("via"), "bumps" in entry["event"])) in tried:
                continue
            tried.add(sort)
            for key, altered in alterations(entry):
                if findings([*texts[:index], json.dumps(altered), *texts[index + 1 :]]) == honest:
                    unnoticed.add((kind, key, entry.get("via")))
    assert {kind for kind, _, _ in tried} == {kind.__struct_config__.tag for kind in AnyEvent.__args__}
    # What prompted the host.
    assert unnoticed == {
        ("game_resumed", "via", "import"),
        ("game_restored", "via", "cli"),
        ("seat_handed", "via", "cli"),
    }


def forged(records, old, new):
    texts = [text for text, _ in records]
    index = next(index for index, text in enumerate(texts) if old in text)
    texts[index] = texts[index].replace(old, new)
    return audit(chained(texts))[0]


def test_a_deadline_missed_before_it_had_run_fails():
    game = Game(deadline=DAY)
    game.say("ann", "away 1 day")
    game.now += 2 * DAY
    game.play(via="clock")
    early = [text.replace(iso(game.now), iso(game.now - 1)) for text, _ in game.history.records]
    [problem] = audit(chained(early))[0].problems
    assert (game.problems, problem.seq) == ([], 5)
    assert "ann had until 2027-01-06T12:00:00Z, and it was only 2027-01-06T11:59:59Z" in problem.problem


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"via":"mail"', '"via":"cli","via":"mail"'),
        ('"via":"mail"', '"vi\\u0061":"cli","via":"mail"'),
        ('"to":', '"to":"A1","to":'),
        ('"deck":{', '"deck":{"move 4 obstruct":9,'),
    ],
)
def test_a_key_given_twice_fails(old, new):
    game = Game()
    game.play()
    assert "twice" in forged(game.history.records, old, new).problems[0].problem


def test_a_live_turn_cannot_pass_for_one_from_a_sheet():
    game = Game()
    game.play(via="cli")
    relabelled = forged(game.history.records, '"ann","via":"cli"', '"ann","via":"import"')
    assert "only a score sheet's turns" in relabelled.problems[0].problem
    wholly = audit(chained(text.replace('"cli"', '"import"') for text, _ in game.history.records))[0]
    assert "1 turn came from a score sheet" in wholly.notes[1]


def test_time_that_runs_backwards_is_noted():
    game = Game()
    game.now -= DAY
    game.say("ann", "say hello")
    report = audit(game.history.records)[0]
    assert report.ok
    assert "Time runs backwards at event 4, from 2027-01-04T12:00:00Z to 2027-01-03T12:00:00Z" in report.notes[-1]


def test_a_secret_that_the_host_chose_cannot_pass_for_a_random_one():
    game = Game()
    game.host("cli", c.End())
    assert not forged(game.history.records, ',"chosen_by_host":true', "").ok


@pytest.mark.parametrize(
    ("command", "old", "new", "note"),
    [
        (c.SetDeadline(DAY), (str(DAY), "1d"), (str(2 * DAY), "2d"), "set 48 hours a turn (event 4)"),
        (c.HandSeat("bob", bot=True), ("bob",), ("cy",), "handed cy's seat to a bot (event 4)"),
    ],
)
def test_a_hosts_command_altered_together_with_its_event_shows_in_the_notes(command, old, new, note):
    game = Game()
    game.host("cli", command)
    *texts, last = (text for text, _ in game.history.records)
    for before, after in zip(old, new, strict=True):
        last = last.replace(before, after)
    assert audit(chained([*texts, last]))[0].notes[-1] == f"The host {note}."


def test_a_timeout_is_noted_since_the_host_may_have_forced_it():
    game = Game(deadline=DAY)
    game.now += DAY
    game.play(via="clock")
    assert "A bot played 1 turn for ann, after a deadline" in audit(game.history.records)[0].notes[-1]
