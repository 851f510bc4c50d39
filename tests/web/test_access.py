"""Links, codes and pairings, against a real server."""

import re
from email.message import EmailMessage
from urllib.parse import parse_qs, unquote, urlsplit

import pytest

from pbem import BadSettings, Service
from pbem.times import DAY, HOUR, MINUTE
from tests.web.visitors import mailed_codes

HTTPS = pytest.mark.parametrize("public_url", ["https://games.example.org"])


def everything_stored(host):
    return repr(
        [
            host.sql(f"SELECT * FROM {name}")
            for (name,) in host.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")
        ]
    )


def link_in(mail):
    return re.search(r"https?://\S+/play/[0-9a-f]{32}", mail.text)[0]


def wrong(code):
    return f"{(int(code) + 1) % 10**6:06}"


def test_a_mails_link_shows_and_previews_but_changes_nothing(host, visitor):
    mail = host.start()["ann"]
    link, before = link_in(mail), everything_stored(host)
    assert f'href="{link}"' in mail.html
    ann = visitor(link=link)
    assert "Your turn, ann" in ann.page.text
    assert ann.get("draft", card=ann.view["card"], square="B4").json()["words"] == "move B4"
    assert [ann.get(name).status_code for name in ("view", "log", "do", "pair", "unpair")] == [200, 200, 405, 405, 405]
    assert everything_stored(host) == before
    assert link[-32:] not in before


def test_a_code_pairs_the_browser_and_the_turn_is_logged_as_the_pages(db, host, visitor):
    host.start()
    ann, seq = visitor("ann"), host.state("g").seq
    assert ann.do("1").json()["unpaired"]["turn"] == ann.view["suggestions"][0]["words"]
    ann.do("1")
    [code] = mailed_codes(host)
    assert host.state("g").seq == seq
    planted = ann.cookie
    assert ann.enter(f"{code[:3]} {code[3:]}").status_code == 200
    assert ann.cookie != planted
    assert ann.do("1").status_code == 200
    assert (host.events("g")[seq].by, host.events("g")[seq].via) == ("ann", "web")
    assert host.audit().ok
    host.send_mail()
    assert host.mails()["bob"].my_turn


def test_no_code_or_cookie_stays_readable(host, visitor):
    host.start()
    ann = visitor("ann")
    code = ann.ask_for_code()
    assert not re.search(rf"\b{code}\b", everything_stored(host))
    ann.enter(code)
    assert ann.cookie.partition("=")[2] not in everything_stored(host)


def test_a_code_has_five_tries_ten_minutes_one_browser_and_one_use(db, host, visitor):
    host.start()
    ann, other = visitor("ann"), visitor("ann")
    code = ann.ask_for_code()
    assert other.enter(code).status_code == 422
    problems = [ann.enter(wrong(code)).json()["problem"] for _ in range(5)]
    assert "4 more times" in problems[0] and "last try" in problems[4]
    assert ann.enter(code).status_code == 422
    code = ann.ask_for_code()
    host.now += 10 * MINUTE
    assert ann.enter(code).status_code == 422
    code, cookie, csrf = ann.ask_for_code(), ann.cookie, ann.view["csrf"]
    host.now += 10 * MINUTE - 1
    assert [ann.enter(typed).status_code for typed in (*[wrong(code)] * 4, "12", code)] == [422] * 5 + [200]
    ann.cookie, ann.view["csrf"] = cookie, csrf
    assert ann.enter(code).status_code == 422
    assert not ann.paired


def test_codes_are_capped_for_the_hour_and_the_day(host, visitor):
    host.start()
    counts = []
    for _ in range(3):
        problems = [visitor("ann").do("1").json()["unpaired"]["problem"] for _ in range(6)]
        counts.append(len(mailed_codes(host)))
        host.now += HOUR
    assert counts == [5, 5, 0]
    assert "try again in 22 hours" in problems[0]


def test_a_forwarded_link_cannot_use_up_the_owners_codes(db, host, visitor):
    link = link_in(host.start()["ann"])
    for _ in range(8):
        visitor(link=link).do("1")
    host.send_mail()
    mails = host.maildir.take()
    assert len(mails) == 4
    assert visitor("ann").pair().paired  # by any other link
    [spare] = re.findall(r"[A-Z]{4}(?:-[A-Z]{4}){3}", "".join(mail.text for mail in mails))
    owner = visitor(link=link)
    assert "spare code" in owner.do("1").json()["unpaired"]["problem"]
    assert spare not in repr([host.sql(f"SELECT * FROM {table}") for table in ("outbox", "pairing_codes")])
    assert visitor("bob").enter(spare).status_code == owner.enter("BCDF-" * 4).status_code == 422
    assert owner.enter(spare.lower()).status_code == 200 and owner.paired
    assert visitor(link=link).enter(spare).status_code == 422


def test_a_code_is_said_to_be_mailed_only_once_it_has_gone(host, visitor):
    host.start()
    ann = visitor("ann")
    assert "is being sent" in ann.do("1").json()["unpaired"]["mail"]
    (new := host.settings.outbox / "tmp").rmdir()
    new.touch()
    host.send_mail()
    assert "has not gone out" in ann.get("code").json()["mail"]
    assert ann.do("1", new_code=True).json()["unpaired"]["trouble"]
    new.unlink()
    new.mkdir()
    host.now += MINUTE
    assert len(mailed_codes(host)) == 1
    assert "We have mailed you" in ann.get("code").json()["mail"]


def test_a_shared_link_watches_from_any_browser_and_outlasts_no_forwarded_link(db, host, visitor):
    host.start()
    ann = visitor("ann")
    host.now += 80 * DAY
    link = ann.post("share", {}).json()["link"]
    watcher = visitor(link=link)
    assert ann.post("share", {}).json()["link"] == watcher.post("share", {}).json()["link"] == link
    assert ann.path not in link and watcher.get("replay").status_code == 200
    assert "for watching" in watcher.do("1").json()["problem"]
    own = visitor(link=ann.pair().post("share", {}).json()["link"])
    host.now += 10 * DAY
    assert (watcher.load().status_code, own.load().status_code) == (404, 200)


def test_an_illegal_turn_a_watcher_and_a_seat_with_no_mail_get_no_code(host, visitor):
    host.start(["ann=ann@example.org", "bob", "cy=bot"])
    assert "cannot move to B9" in visitor("ann").do("move B9").json()["problem"]
    assert "for watching" in visitor().do("1").json()["problem"]
    assert "No mail goes to bob" in visitor("bob").do("say hi").json()["problem"]
    assert "A bot plays" in visitor("cy").do("say hi").json()["problem"]
    assert mailed_codes(host) == []


def test_a_pairing_opens_that_addresss_games_and_no_others(host, visitor):
    host.start()
    host.start(["bob=bob@example.org", "ann=ann@example.org", "cy=bot"], game="second")
    ann = visitor("ann").pair()
    [door] = re.findall(r'href="(/play/[^"/]+)"', ann.load().text)
    assert "second" in ann.request("GET", "/").text
    ann.path = door
    ann.load()
    assert ann.do("say here too").json()["stored"]
    assert visitor(link=door).page.status_code == 404
    assert ann.request("GET", door.replace("ann", "bob")).status_code == 404
    ann.path = urlsplit(host.link("second", "bob")).path
    ann.load()
    assert ann.do("1").json()["unpaired"]


def test_links_and_pairings_last_ninety_days(host, visitor):
    host.start()
    ann = visitor("ann").pair()
    host.now += 90 * DAY - 1
    assert ann.paired
    host.now += 1
    assert ann.load().status_code == 404
    assert "reply to any of its mails" in ann.page.text
    host.tick()
    assert host.sql("SELECT count(*) FROM pairings") == host.sql("SELECT count(*) FROM pairing_codes") == [(0,)]
    ann.path = urlsplit(host.link("g", "ann")).path
    assert not ann.paired


def test_unpairing_ends_this_browser_or_all(host, visitor):
    host.start()
    phone, laptop, lost = (visitor("ann").pair() for _ in range(3))
    phone.post("unpair", {})
    assert [browser.paired for browser in (phone, laptop, lost)] == [False, True, True]
    assert phone.post("unpair", {"everywhere": True}).status_code == 422
    laptop.post("unpair", {"everywhere": True})
    assert [browser.paired for browser in (laptop, lost)] == [False, False]


@pytest.mark.parametrize("how", ["seat", "stop", "forget"])
def test_losing_the_seat_ends_its_links_and_pairings(how, host, visitor):
    mail = host.start()["ann"]
    ann, bob = visitor(link=link_in(mail)).pair(), visitor("bob").pair()
    if how == "seat":
        host.seat("g", "ann", "ann@example.org")
    elif how == "stop":
        host.receive(mail.reply("stop"))
    else:
        host.forget("ann@example.org")
        assert "ann@example.org" not in everything_stored(host)
    assert ann.do("say still here").status_code == 404
    assert ann.request("GET", "/play/1.ann").status_code == 404
    assert bob.paired


@HTTPS
@pytest.mark.parametrize("with_body", [True, False])
def test_on_https_the_cookie_is_secure_and_one_click_unsubscribes(with_body, host, visitor):
    message = host.start()["ann"].message
    ann = visitor("ann")
    assert re.fullmatch(
        r"__Host-pbem=\w+; HttpOnly; Max-Age=7776000; Path=/; SameSite=lax; Secure", ann.page.headers["set-cookie"]
    )
    assert ann.do("say hi", {"Origin": "https://games.example.org"}).status_code == 200
    assert message["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    path = re.search(r"<https://games.example.org(/unsubscribe/(\w+))>", message["List-Unsubscribe"])
    click = {"files": {"List-Unsubscribe": (None, "One-Click")}}
    assert ann.client.post(f"/unsubscribe/{ann.path[-32:]}", **click).status_code == 404
    assert ann.client.get(f"/play/{path[2]}").status_code == 404
    assert "Stop all mail?" in ann.client.get(path[1]).text
    assert host.sql("SELECT mailbox FROM mailboxes WHERE stopped_at IS NOT NULL") == []
    assert ann.client.post(path[1], **click if with_body else {}).status_code == 200
    assert host.sql("SELECT mailbox FROM mailboxes WHERE stopped_at IS NOT NULL") == [("ann@example.org",)]


def ready_made_mail(mailto, sender):
    url, mail = urlsplit(mailto), EmailMessage()
    fields = parse_qs(url.query)
    mail["From"], mail["To"], mail["Subject"] = sender, unquote(url.path), fields["subject"][0]
    mail.set_content(fields["body"][0] + "\nSent from my phone")
    return mail.as_bytes()


def test_a_ready_made_mail_plays_once_the_seat_confirms_it(host, visitor):
    host.start()
    mailto = visitor("ann").do("move B4 obstruct C9").json()["unpaired"]["mailto"]
    mailed_codes(host)
    assert host.receive(ready_made_mail(mailto, "stranger@example.org")).outcome == "ignored"
    assert host.receive(ready_made_mail(mailto, "ann@example.org")).outcome == "asked"
    assert (list(host.mails()), host.state("g").turn) == (["ann"], 1)
    host.reply("ann", "yes")
    assert host.state("g").beads == ["C9"]
    host.receive(ready_made_mail(mailto, "Ann <ann@example.org>"))
    assert "already been played" in host.mails()["ann"].words


def test_link_needs_the_page_to_be_on(home, run, monkeypatch):
    run("new", "g", "ann", "bob", "cy")
    assert "web: 127.0.0.1:8080" in run("link", "g", code=1).stderr
    monkeypatch.setenv("PBEM_WEB", "0.0.0.0:8080")
    assert re.fullmatch(r"http://127.0.0.1:8080/play/[0-9a-f]{32}\n", run("link", "G", "ANN").stdout)
    assert "Did you mean ann?" in run("link", "g", "anne", code=1).stderr


def test_a_port_in_use_is_named(host):
    with (
        Service(settings={"web": "{}:{}".format(*host.settings.web)}) as second,
        pytest.raises(BadSettings, match="in use"),
    ):
        second.serve(stop=lambda: True)
