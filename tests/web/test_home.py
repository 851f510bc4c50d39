"""The bare address: signing in, and the list of games."""

import re
from html import unescape

from msgspec.structs import replace

from tests.web.visitors import mailed_codes


def words_of(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


def listed(browser):
    return words_of(browser.get("/games").json()["html"])


def test_known_unknown_and_stopped_addresses_get_the_same_answers_and_only_the_known_get_mail(db, host, visitor):
    host.receive(host.start()["bob"].reply("stop"))
    host.mails()
    answers, mailed = [], []
    for address in ("Ann@example.org", "nobody@example.org", "bob@example.org", "ann+other@example.org"):
        browser, heard = visitor(link="/"), []
        for _ in range(5):
            heard.append(browser.post("/code", {"address": address, "again": True}))
            heard.append(browser.enter("000 000", address))
        answers.append([(answer.status_code, answer.text) for answer in heard])
        mailed.append(len(mailed_codes(host)))
    assert all(heard == answers[0] for heard in answers) and "Too many codes" in answers[0][-2][1]
    assert mailed == [3, 0, 0, 0]
    assert "nobody@" not in repr(host.sql("SELECT * FROM pairing_codes"))
    assert "not an email address" in browser.post("/code", {"address": "ann"}).json()["problem"]


def test_a_code_asked_through_a_link_does_not_confirm_a_guess_at_its_address(host, visitor):
    host.start()
    holder = visitor("ann")
    for _ in range(3):
        holder.ask_for_code()
    heard = [
        [holder.enter("000 000", guess).text, holder.post("/code", {"address": guess}).text]
        for guess in ("ann@example.org", "anne@example.org")
    ]
    assert heard[0] == heard[1]
    other = visitor("bob")
    other.post("/code", {"address": "bob@example.org"})
    other.load()
    assert not other.view["code_sent"] and "run out" in other.get("code").text


def test_only_an_address_with_a_seat_or_an_open_invitation_is_mailed_a_code(host, visitor):
    def mailed(address):
        visitor(link="/").post("/code", {"address": address})
        return len(mailed_codes(host))

    host.start()
    host.seat("g", "bob", "bob=robert@example.org")
    host.maildir.take()
    host.app.settings = replace(host.settings, invite="anyone")
    invited = host.reply("ann", "new with dee+1@example.org and a bot")["dee+1"]
    assert [mailed(f"{name}@example.org") for name in ("bob", "robert", "dee+1", "dee+2", "dee")] == [0, 1, 1, 0, 0]
    host.receive(invited.reply("no"))
    assert mailed("dee+1@example.org") == 0


def test_a_substitute_is_led_to_the_rematch_under_her_own_name(host, visitor):
    host.start(["ann=ann@example.org", "bob=bot", "cy=bot"])
    host.seat("g", "ann", "Nina=nina@example.org")
    host.end("g")
    host.maildir.take()
    nina = visitor("ann").pair()
    nina.do("rematch")
    assert "Nina now plays ann's token." in words_of(nina.load().text)
    [path] = re.findall(r'id="to-rematch" href="([^"]+)"', nina.page.text)
    assert path.endswith(".Nina") and nina.get(path).status_code == 200


def test_the_list_does_not_credit_a_bots_win_to_the_player_who_resigned(host, visitor):
    host.start(["ann=bot", "bob=bot", "cy=cy@example.org"], board="quick", seed="1")
    cy = visitor(link="/").sign_in("cy@example.org")
    host.submit("g", "cy", "resign")
    assert "cy won" in listed(cy)


def test_the_list_has_turns_votes_and_invitations_first_and_finished_games_too(db, host, visitor):
    for game in ("done", "mine", "theirs", "vote"):
        host.start(game=game)
    host.end("done")
    host.submit("theirs", "ann", "option 1")
    for player, words in (("ann", "option 1"), ("bob", "option 1"), ("bob", "undo")):
        host.submit("vote", player, words)
    host.maildir.take()
    ann, bob = visitor(link="/").sign_in("ann@example.org"), visitor("bob", "done").pair()
    bob.do("rematch")
    assert re.fullmatch(
        "Waiting for you vote ann · Your vote is wanted on an undo mine ann · Your turn done-2 .* bob invites you to a "
        "rematch It is on the .* board. There is no deadline. "
        "I will play Not this time In play theirs ann · bob's turn Finished done ann · Called off",
        listed(ann),
    )
    assert "3 games wait for you" in ann.load().text
    [invitation] = map(int, re.findall(r'data-accept="(\d+)"', ann.page.text))
    assert visitor(link="/").post("/answer", {"invitation": invitation, "coming": True}).status_code == 422
    assert ann.post("/answer", {"invitation": invitation, "coming": True}).json()["said"] == "Your seat is saved."
    assert "Your seat is saved. Waiting for cy." in listed(ann)
    cy = visitor("cy", "done").pair()
    assert cy.do("no", invitation=invitation).status_code == 200
    assert host.history("done-2").table.seats["cy"].bot
    assert "done-2 ann · bob's turn" in listed(ann)
    ann.post("/unpair", {})
    assert listed(ann) == ""
