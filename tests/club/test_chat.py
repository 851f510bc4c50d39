import json
import logging
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from pbem import BadSettings, BadSetup
from pbem.chat import sender
from pbem.times import DAY, MINUTE
from tests.support.hosting import SEATS

SECRET = "s3cretT0ken"


class Webhook(BaseHTTPRequestHandler):
    def do_POST(self):
        server, body = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.asked.set()
        server.awake.wait()
        if server.status == 200:
            server.posts.append(body["message"])
        self.send_response(server.status)
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def chat():
    with ThreadingHTTPServer(("127.0.0.1", 0), Webhook) as server:
        server.posts, server.status, server.asked, server.awake = [], 200, threading.Event(), threading.Event()
        server.url = f"json://127.0.0.1:{server.server_port}/{SECRET}"
        server.awake.set()
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.awake.set()
        server.shutdown()


def test_turns_and_results_are_posted_and_a_rematch_keeps_the_chat(db, club, chat):
    club.start(["everyone=ann@example.org", *SEATS[1:]], board=club.tiny, chat=chat.url)
    club.tick()
    club.say("bob", "say @everyone <!channel>")
    club.play()
    club.tick()
    assert chat.posts == ["Frustration (g): It is everyone's turn.", "Frustration (g): It is bob's turn."]
    club.finish()
    assert chat.posts[2].startswith(f"Frustration (g): Game over: {club.state('g').winner} won.")
    club.rematch("g")
    club.tick()
    assert chat.posts[3:] == ["Frustration (g-2): It is bob's turn."]


def test_a_seasons_table_is_posted(club, chat):
    [game] = club.create_season("cup", SEATS, rounds=1, board=club.tiny, chat=chat.url).games
    club.finish(game.game)
    club.tick()
    club.tick()
    [table] = [post for post in chat.posts if "12 points" in post]
    assert table.startswith(f"Frustration (cup): {club.season('cup').champion} is the champion")


def test_a_substitute_is_called_and_a_win_after_resigning_is_marked(club, chat):
    club.create_season("cup", SEATS, rounds=1, board=club.tiny, chat=chat.url, seed="demo")
    club.seat("cup-1-1", club.state("cup-1-1").player, "Nina=nina@example.org")
    club.tick()
    assert chat.posts[-1] == "Frustration (cup-1-1): It is Nina's turn."
    for player in club.state("cup-1-1").tokens:
        club.submit("cup-1-1", player, "resign")
    club.tick()
    [result] = [post for post in chat.posts if "Game over" in post]
    assert "winner, resigned" in result and "counts as last" in result


def test_a_refused_post_is_tried_again_and_the_url_shows_nowhere(club, chat, caplog, run):
    caplog.set_level(logging.DEBUG)
    chat.status = 500
    club.start(chat=chat.url)
    shown = [run("open", "h", "--seats", 3, "--chat", chat.url, "--json")]
    club.tick()
    assert "Posts are not reaching the chat of g" in run("status").stdout
    shown += [run("status", "--json"), run("export", "g"), run("show", "g", "--json"), run("joins", "--json")]
    shown.append(run("new", "i", *SEATS, "--chat", f"nonsense://{SECRET}", code=1))
    assert "did not go" in caplog.text
    assert not any(SECRET in text for text in [caplog.text, *(result.output for result in shown)])
    chat.status = 200
    club.tick()
    assert chat.posts == []
    club.wait(MINUTE)
    club.wait(DAY)
    assert len(chat.posts) == 1


def test_a_server_that_hangs_holds_up_nothing(club, chat, monkeypatch):
    monkeypatch.setattr(sender, "SECONDS_FOR_A_POST", 0.2)
    chat.awake.clear()
    club.start(chat=f"{chat.url}?rto=600")
    assert club.play()["bob"][0].calls
    assert not chat.asked.is_set()
    club.tick()
    assert (chat.posts, club.count("chat_outbox")) == ([], 1)
    club.set_chat("g", None)
    club.play()
    assert club.count("chat_outbox") == 0


def test_serve_posts(club, chat):
    club.start(chat=chat.url)
    club.serve(chat.asked.is_set)
    assert chat.posts == ["Frustration (g): It is ann's turn."]


def test_a_bad_url_or_a_missing_extra_starts_no_game(club, monkeypatch):
    for url in ("", "discord://", "json://a\0b"):
        with pytest.raises(BadSetup, match="not a chat URL"):
            club.create("g", SEATS, chat=url)
    monkeypatch.setitem(sys.modules, "apprise", None)
    with pytest.raises(BadSettings, match=r"\[chat\]"):
        club.create("g", SEATS, chat="json://127.0.0.1")
    assert club.names() == []


@pytest.mark.parametrize(
    "command", [["new", "g", *SEATS], ["open", "g", "--seats", 3], ["season", "new", "s", *SEATS, "--rounds", 1]]
)
def test_a_script_is_told_when_posts_go_out(club, chat, run, command):
    result = run(*command, "--chat", chat.url, "--json")
    assert json.loads(result.stdout) and result.stderr.count("pbem tick") == 1
