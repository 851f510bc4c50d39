"""Guards, limits, races and waiting, against a real server."""

import logging
import re
import resource
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from select import select
from types import SimpleNamespace

import pytest

from pbem.web import limits, server
from tests.support.programs import wait_until

MARKUP = "</script><img src=x onerror=alert(1)>"


def turns_played(host):
    return host.types().count("turn_played")


@pytest.mark.parametrize("call", ["do", "pair", "unpair", "language", "share", "/code", "/pair", "/unpair", "/answer"])
def test_a_change_needs_our_origin_the_cookie_and_its_token(call, host, visitor):
    host.start()
    ann, seq = visitor("ann").pair(), host.state("g").seq
    body = {"words": "1", "card": ann.view["card"], "request": 0, "code": "123456"}
    for headers in (
        {"Origin": None},
        {"Origin": "null"},
        {"Origin": "http://other.example"},
        {"Origin": ann.origin + "0"},
        {"X-CSRF-Token": None},
        {"X-CSRF-Token": visitor("ann").view["csrf"]},
        {"Cookie": None},
    ):
        assert ann.post(call, body, headers).status_code == 403
    assert ann.paired and host.state("g").seq == seq


def test_every_answer_has_the_headers_and_none_has_a_secret(host, visitor, caplog):
    caplog.set_level(logging.DEBUG)
    keys = [mail.key for mail in host.start(seed="a secret seed").values()]
    ann = visitor("ann").pair()
    answers = [ann.do(f"say {MARKUP}"), ann.do("export"), ann.load(), *map(ann.get, ("view", "log", "replay", "draft"))]
    answers += [ann.request("GET", path) for path in ("/", "/nothing", "/play/x", "/play/1.%00", f"{ann.path}/")]
    answers += [ann.request("GET", path) for path in re.findall(r'"(/static/[^"]+)"', ann.page.text)]
    for answer in answers:
        assert answer.status_code < 500
        assert answer.headers["Referrer-Policy"] == "same-origin"
        assert "default-src 'none'" in answer.headers["Content-Security-Policy"]
        assert "unsafe" not in answer.headers["Content-Security-Policy"]
        assert not [secret for secret in (*keys, "@example.org", "a secret seed") if secret in answer.text]
        assert not ("html" in answer.headers["Content-Type"] and MARKUP in answer.text)
    assert "&lt;img src=x" in ann.page.text
    served = [record.getMessage() for record in caplog.records if not record.name.startswith(("httpx", "httpcore"))]
    assert ann.path[-32:] not in str(served)


def test_a_fault_is_logged_without_its_link_and_not_shown(host, visitor, caplog):
    host.start()
    ann = visitor("ann")
    host.sql("DROP TABLE options")
    assert ann.load().status_code == 503
    assert "pbem.db" not in ann.page.text
    [logged] = [record.getMessage() for record in caplog.records if record.name == "pbem"]
    assert "options" in logged and ann.path[-32:] not in logged


def test_the_order_of_the_deck_does_not_show(host, visitor):
    """Two games that have drawn the same card from different decks look the same."""
    views = {}
    for seed in map(str, range(99)):
        host.start(["ann", "bob", "cy"], game=f"g{seed}", seed=seed)
        if (state := host.state(f"g{seed}")).turn == 1:
            view = visitor("ann", f"g{seed}").get("view").text.replace(f"g{seed}", "g")
            view = re.sub(r'"csrf":"\w+"', "", view)
            if state.card in views:
                break
            views[state.card] = view
    assert views[state.card] == view


def test_racing_tabs_and_a_mail_play_one_turn(db, host, visitor):
    mail = host.start(["ann=ann@example.org", "bob=bob@example.org", "cy"])["ann"]
    tabs = [visitor("ann").pair() for _ in range(3)]
    with ThreadPoolExecutor(4) as pool:
        by_mail = pool.submit(host.receive, mail.reply("2"))
        answers = list(pool.map(lambda tab: tab.do("1"), tabs))
    losers = [answer for answer in answers if answer.status_code != 200]
    assert turns_played(host) == 1
    assert len(losers) == (3 if by_mail.result().outcome == "played" else 2)
    assert all("already been played" in answer.json()["problem"] for answer in losers)


def test_against_bots_a_double_tap_plays_or_undoes_once(host, visitor):
    host.start(["ann=ann@example.org", "bob=bot", "cy=bot"])
    ann = visitor("ann").pair()
    for words in ("1", "1", "undo"):
        ann.load()
        assert [ann.do(words).status_code for _ in range(2)] == [200, 409]
    assert host.types().count("undone") == 1


def test_a_vote_counts_only_for_the_request_that_the_page_showed(host, visitor):
    host.start()
    host.play()
    bob = visitor("bob").pair()
    host.say("ann", "undo")
    assert bob.do("agree").status_code == 409
    assert "ann asked to go back to turn 1" in bob.load().text
    assert bob.do("agree").status_code == 200


def test_a_waiting_page_hears_of_a_change_by_another_route(db, host, visitor):
    host.start()
    watcher = visitor()
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(watcher.get, "view", after=watcher.view["seq"], wait=True)
        host.reply("ann", "move B4 obstruct C9")
        view = waiting.result().json()
    assert view["pieces"]["beads"] == ["C9"]
    assert [step["why"] for step in view["scenes"][0]["steps"]] == ["move", "bead"]


def test_a_page_that_is_behind_is_paced_like_the_rest_unless_it_asks_at_once(host, visitor, monkeypatch):
    host.start()
    watcher = visitor()
    assert watcher.get("view", after=1, wait=True).json()["seq"] == watcher.view["seq"]
    monkeypatch.setattr("pbem.web.waiters.Waiters._announce", lambda *_: 0)
    monkeypatch.setattr("pbem.web.waiters.WAIT_SECONDS", 0.01)
    assert [watcher.get("view", after=1, wait=wait).status_code for wait in (True, False)] == [204, 200]


def test_waiting_ends_with_no_news_and_is_limited(host, visitor, monkeypatch):
    host.start()
    watcher = visitor()
    monkeypatch.setattr("pbem.web.waiters.WAIT_SECONDS", 0.01)
    assert watcher.get("view", after=watcher.view["seq"], wait=True).status_code == 204
    monkeypatch.setattr("pbem.web.waiters.SHARE_THAT_MAY_WAIT", 0.001)
    monkeypatch.setattr("pbem.web.waiters.WAIT_SECONDS", 60)
    poll = f"GET {watcher.path}/view?after={watcher.view['seq']}&wait=1 HTTP/1.1\r\nHost: h\r\n\r\n".encode()
    with socket.create_connection(host.settings.web) as one, socket.create_connection(host.settings.web) as other:
        one.sendall(poll)
        other.sendall(poll)
        [refused], _, _ = select([one, other], [], [], 60)
        assert refused.recv(12) == b"HTTP/1.1 429"
        assert watcher.get("view", after=1, wait=True).status_code == 200
    monkeypatch.setattr("pbem.web.waiters.WAIT_SECONDS", 0.01)
    wait_until(
        lambda: watcher.get("view", after=watcher.view["seq"], wait=True).status_code == 204, "the place to be free"
    )


def test_big_or_garbled_requests_are_refused(host, visitor):
    host.start()
    ann = visitor("ann").pair()
    headers = {"Origin": ann.origin, "X-CSRF-Token": ann.view["csrf"]}
    bodies = {b"x" * 9000: 413, b"": 400, b"[" * 5000: 400, b'{"words": "1"}': 400, b'{"words": "\xff"}': 400}
    for body, status in bodies.items():
        assert ann.request("POST", f"{ann.path}/do", headers, content=body).status_code == status
    assert ann.request("POST", f"{ann.path}/do", headers, content=iter([b"x" * 5000] * 2)).status_code == 413
    assert [ann.do("1", card=card).status_code for card in (0, -1, 10**18, None)] == [409, 409, 409, 400]
    assert ann.get("view", after=-1).status_code == ann.get("draft", card=3, square="<b>").status_code == 400
    assert ann.get("view", padding="x" * 17_000).status_code in (400, 431)
    assert "limited to 500" in ann.do("say " + "x" * 501).json()["problem"]
    assert turns_played(host) == 0


def test_a_connection_that_never_finishes_its_request_is_closed(host, monkeypatch):
    monkeypatch.setattr("pbem.web.server.IDLE_SECONDS", 0.05)
    with socket.create_connection(host.settings.web, timeout=60) as slow, suppress(ConnectionResetError):
        slow.sendall(b"GET / HTTP/1.1\r\nHo")
        assert slow.recv(1) == b""


@pytest.mark.parametrize(("files", "connections"), [(64, 8), (256, 132), (1024, 900), (resource.RLIM_INFINITY, 900)])
def test_connections_leave_open_files_for_the_rest(files, connections, monkeypatch):
    monkeypatch.setattr(resource, "getrlimit", lambda _: (files, resource.RLIM_INFINITY))
    assert server.connection_limit() == connections


def test_talk_that_is_sent_again_is_posted_once(db, host, visitor):
    host.start()
    ann = visitor("ann").pair()
    assert [ann.do("say hello", id=key).status_code for key in ("1", "1", "2")] == [200] * 3
    assert visitor("bob").pair().do("say hello", id="1").status_code == 200
    assert host.types().count("said") == 3


def test_nothing_is_used_that_safari_15_lacks(host, visitor):
    host.start()
    ann = visitor("ann")
    sources = [ann.page.text, ann.get("replay").text, ann.request("GET", "/").text]
    sources += [ann.request("GET", path).text for path in set(re.findall(r'"(/static/[^"]+)"', "".join(sources)))]
    newer = r"AbortSignal\.|<dialog|showModal|\.at\(|findLast|reportError|structuredClone|Object\.hasOwn|randomUUID"
    newer += r"|\.toSorted|checkVisibility|requestSubmit|\(\?<[=!]|:has\(|color-mix|@layer|@container|popover"
    assert re.findall(newer, "".join(sources)) == []


def test_the_first_load_is_under_120_kb_unpacked_after_a_long_absence_and_much_talk(host, visitor):
    host.start(["ann", "bob", "cy", "di", "eve"], board="long")
    host.submit("g", "ann", "autopilot on")
    for _ in range(24):
        host.submit("g", host.state("g").player, "say " + "take that! " * 45 + "\noption 1")
    ann = visitor("ann")
    files = [ann.request("GET", path) for path in re.findall(r'"(/static/[^"]+)"', ann.page.text)]
    assert sum(len(answer.content) for answer in (ann.page, *files)) < 120_000


def test_wrong_links_are_slowed_and_good_ones_are_not(host, visitor):
    host.start()
    ann = visitor("ann")
    statuses = [ann.request("GET", f"/play/{number:032}").status_code for number in range(60)]
    assert statuses[0] == 404 and 429 in statuses
    assert ann.load().status_code == 200


def test_a_rate_allows_a_burst_then_refills(monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: now)
    monkeypatch.setattr(limits, "time", clock)
    rate, allowed = limits.Rate(burst=3, per_second=0.5), []
    for now in (0, 0, 0, 0, 1, 2, 2):
        with suppress(limits.TurnedAway):
            rate.spend("a")
            allowed.append(now)
    rate.spend("b")
    assert allowed == [0, 0, 0, 2]


@pytest.mark.parametrize("public_url", ["http://127.0.0.1:{port}/games"])
def test_the_page_may_stand_under_a_path(host, visitor):
    host.start()
    ann = visitor("ann").pair()
    files = re.findall(r'(?:href|src)="(/[^"]+)"', ann.page.text)
    assert ann.path.startswith("/games/play/") and all(path.startswith("/games/") for path in files)
    assert {ann.request("GET", path).status_code for path in (*files, ann.path.removeprefix("/games"))} == {200}


@pytest.mark.parametrize("hints", [True, False])
def test_odds_show_near_the_plane_unless_hints_are_off(hints, host, visitor):
    host.start(board="quick", hints=hints)
    watcher, pages = visitor(), []
    while host.state("g").player:
        pages.append(watcher.load().text)
        host.play()
    shown = ["would win" in page for page in pages]
    assert (shown[0], any(shown)) == (False, hints)
