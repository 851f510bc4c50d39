"""A host who tampers with a log is caught by the hashes, the rules, the shuffle or a receipt."""

import json
import subprocess
import sys
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import decide, landing
from pbem import Refused
from pbem.audit.checks import audit
from pbem.errors import Damaged
from pbem.files.export import read_export, write_export
from pbem.files.gamefile import read_game_file
from pbem.files.yamlfile import parse
from pbem.language.strict import read_line, read_words
from pbem.render.views import turn_views
from pbem.table.deck import SealedDeck
from pbem.table.history import History
from pbem.table.referee import Referee, stand_in
from pbem.table.requests import End, Undo
from tests.support.positions import PLAYERS, setup_for
from tests.support.programs import ROOT
from tests.support.tables import chained, rehashed


def played(turns=None, deck=None):
    referee = Referee(History(), deck or SealedDeck(seed="demo"), 1_800_000_000)
    referee.begin(setup_for(), "cli", game_id="0" * 32)
    while not referee.history.position.over and referee.history.position.turn != turns:
        game = referee.history.position
        referee.player(game.player, "mail", stand_in(game, careful=False))
    return referee


@pytest.fixture(scope="module")
def records():
    return played().history.records


def tampered(records, how, index):
    records = list(records)
    text, digest = records[index]
    if how == "edit":
        entry = json.loads(text)
        event = entry["event"]
        field = next(name for name in ("to", "square", "card", "player", "secrets", "commitment") if name in event)
        event[field] = {"card": "move 9 obstruct", "player": "nobody", "secrets": ["guess"]}.get(field, "E15")
        records[index] = (json.dumps(entry), digest)
    elif how == "drop":
        del records[index]
    elif how == "swap":
        records[index], records[index - 1] = records[index - 1], records[index]
    else:
        records.insert(index, records[index - 1])
    return records


def test_an_honest_game_passes(records):
    report, history = audit(records, [records[40][1]])
    assert (report.ok, report.unverified, report.verified, report.receipts) == (True, 0, history.position.turn, [41])


@pytest.mark.parametrize("how", ["edit", "drop", "swap", "insert"])
def test_tampering_with_any_event_is_caught_with_or_without_fresh_hashes(records, how):
    for index in range(2, len(records)):
        forged = tampered(records, how, index)
        for version in (forged, rehashed(text for text, _ in forged)):
            report, _ = audit(version)
            assert not report.ok, (how, index)
            assert index <= report.problems[0].seq <= index + 1, (how, index, report.problems)


def test_a_failure_says_what_was_expected_and_found(records):
    report, _ = audit(rehashed(text for text, _ in tampered(records, "edit", 4)))
    assert report.problems[0].seq == 5
    assert report.problems[0].problem.startswith('expected {"type":"token_moved"')
    assert '"to":"E15"' in report.problems[0].problem.partition("but found")[2]


def test_a_stacked_deck_follows_the_rules_until_its_secret_is_revealed():
    class Stacked(SealedDeck):
        def next_card(self, game):
            return "move 6 hinder 3" if game.turn == 1 else super().next_card(game)

    referee = played(turns=3, deck=Stacked(seed="demo"))
    report, _ = audit(referee.history.records)
    assert (report.ok, report.unverified) == (True, 3)
    referee.host("cli", End())
    report, _ = audit(referee.history.records)
    assert [problem.seq for problem in report.problems] == [7]
    assert 'expected the shuffle\'s next card, "move 4 hinder 2"' in report.problems[0].problem


def test_a_shuffle_that_no_undo_asked_for_is_caught(records):
    texts = [text for text, _ in records[:7]]
    assert audit(rehashed([*texts, texts[1]]))[0].problems[0].seq == 8


def test_only_a_receipt_exposes_a_log_cut_short_or_rewritten_legally(records):
    receipt = records[10][1]
    other = played(turns=2)
    other.player("bob", "mail", read_words("move C3 hinder ann", PLAYERS)[0])
    for forged in (records[:7], other.history.records):
        assert audit(forged)[0].ok
        assert not audit(forged, [receipt])[0].ok
        assert audit(forged, [records[6][1][:12].upper()])[0].ok


@given(st.text(min_size=1, max_size=30) | st.text(" \t:,#'\"\\`-\xa0\u3000\x85\u2028ab", min_size=1))
def test_any_talk_or_reason_survives_export_and_audit(text):
    referee = played(turns=2)
    with suppress(Refused):
        referee.player("cy", "mail", read_line(f"say {text}", PLAYERS))
    referee.host("cli", Undo(reason=text))
    _, exported = read_export(parse(write_export("game", referee.history).encode()))
    assert exported == referee.history.records
    assert audit(exported)[0].problems == []


def test_an_undo_that_not_everybody_agreed_to_is_caught():
    referee = played(turns=3)
    for player, words in (("bob", "undo"), ("ann", "agree"), ("cy", "agree")):
        referee.player(player, "mail", read_words(words, PLAYERS)[0])
    texts = [text for text, _ in referee.history.records]
    assert audit(rehashed(texts))[0].ok
    assert not audit(rehashed([*texts[:-2], texts[-1]]))[0].ok


@pytest.mark.parametrize(
    ("seq", "old", "new"),
    [(1, '"format":1', '"format":2'), (1, '"rules":1', '"rules":2'), (3, "card_drawn", "card_eaten")],
)
def test_a_newer_releases_log_asks_for_an_upgrade(records, seq, old, new):
    with pytest.raises(Damaged, match=f"event {seq}: .*upgrade pbem"):
        History(rehashed(text.replace(old, new) for text, _ in records))


def test_a_stored_game_replays_the_same_after_a_rule_changes(records, monkeypatch):
    boards = list(turn_views(History(records)))
    monkeypatch.setattr(landing, "bump_target", lambda _board, _square: "START")
    monkeypatch.setattr(decide, "hinder_ends", lambda *_: ("START",))
    assert not audit(records)[0].ok, "the change should matter to this game"
    assert list(turn_views(History(records))) == boards


def test_the_stand_alone_verifier_agrees(tmp_path, records):
    def verify(history, *receipts):
        path = tmp_path / "game.yaml"
        path.write_text(write_export("game", history), newline="\r\n")
        command = [sys.executable, "-I", "-S", ROOT / "docs" / "verify.py", path, *receipts]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    referee = played(turns=6)
    referee.host("cli", Undo(to=7, reshuffle=True))
    referee.player("bob", "mail", stand_in(referee.history.position))
    referee.host("cli", Undo(to=3))
    referee.player("ann", "mail", stand_in(referee.history.position))
    referee.host("cli", End())
    two_passes = read_game_file(ROOT / "sample_games" / "five-players.yaml").replay()
    for history in (referee.history, two_passes):
        result = verify(history, history.records[5][1], history.records[6][1][:30], history.records[7][1][:12].upper())
        assert result.returncode == 0, result.stderr
        assert f"{audit(history.records)[0].verified} draws match" in result.stdout
    assert "no event has the receipt" in verify(two_passes, records[9][1][:30]).stderr
    assert "too short" in verify(two_passes, two_passes.records[5][1][:11]).stderr
    stacked = History(
        rehashed(text.replace('"card":"move 4 hinder 2', '"card":"move 5 hinder 2') for text, _ in records)
    )
    assert "event 7" in verify(stacked).stderr
    doubled = History(chained(text.replace('"card":', '"card":"move 1 obstruct","card":') for text, _ in records))
    assert "given twice" in verify(doubled).stderr
    two_passes.texts[2] += " "
    two_passes.hashes[2] = two_passes.hashes[3]
    assert "event 3" in verify(two_passes).stderr
