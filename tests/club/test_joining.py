import json
import random
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from msgspec.structs import replace

from pbem import BadSetup, Refused, Service
from pbem.app.joining import requests
from pbem.mail.inbound.receive import receive
from pbem.people.joining import full_name_of
from pbem.people.roster import free_name
from pbem.render.joins import link_lines
from pbem.times import DAY, HOUR

MARY, TOM = "Mary Smith <mary@example.org>", "Tom Jones <tom@example.org>"


def test_friends_join_by_the_link_and_the_last_seat_begins_the_game(db, club):
    link = club.open("g", ["cy=bot"], seats=4, deadline="2d", seed="demo")
    assert link.link == f"mailto:pbem@localhost?subject=join%20{link.code}"
    [question] = club.join(link, MARY)["mary"]
    assert question.subject == "Join as Mary? - Frustration: g"
    assert (club.joined(), club.count("persons")) == (["cy"], 0)
    [saved] = club.answer(question, "Yes please, count me in!")["mary"]
    assert "It begins when 2 more players have joined" in saved.words
    club.answer(question, "yes")
    club.enter(link, "Mary Stone <stone@example.org>", "Yes!\n\nMary")
    assert (club.joined(), club.names()) == (["cy", "Mary", "MaryS"], [])
    mails = club.enter(link, TOM, "name Tommy")
    assert {name: len(sent) for name, sent in mails.items()} == {"mary": 1, "stone": 1, "tom": 1}
    assert (club.history().players, club.history().table.deadline) == (("cy", "Mary", "MaryS", "Tommy"), 2 * DAY)
    club.answer(mails["mary"][0], "1")
    assert (club.handled.outcome, club.audit().ok) == ("played", True)
    assert "has begun already" in club.join(link, "late@example.org")["late"][0].words
    assert "You are in g, as Mary." in club.join(link, MARY)["mary"][0].words


@pytest.mark.parametrize(
    ("shown", "name"),
    [
        ("Smith, Mary", "Mary"),
        ("Tom Jones, Jr.", "Tom"),
        ("Dr. José Núñez", "José"),
        ("", "Ann"),
        ("boss@example.org", "Ann"),
        ("😀", "Ann"),
        ("Move Fast", "MoveF"),
        ("<b>@everyone", "Ann"),
    ],
)
def test_the_name_from_a_mail_is_a_legal_one(shown, name):
    assert free_name(full_name_of(shown, "ann.lee@example.org"), ()) == name


def test_a_name_can_be_changed_and_a_seat_given_up(club):
    link = club.open("g", ["bob=bob@example.org"], seats=4)
    [question] = club.join(link, "=?utf-8?q?Zo=C3=AB_Ray?= <zoe@example.org>")["zoe"]
    assert "as Zoë" in question.words
    for bad in ("bob", "undo", "B4"):
        [question] = club.answer(question, f"name {bad}")["zoe"]
        assert club.joined() == ["bob"]
    [saved] = club.answer(question, "name Zed")["zoe"]
    [saved] = club.answer(saved, "Call me Zo")["zoe"]
    assert (club.joined(), club.count("persons")) == (["bob", "Zo"], 2)
    [gone] = club.answer(saved, "no")["zoe"]
    assert club.joined() == ["bob"]
    club.answer(gone, "yes")
    assert club.joined() == ["bob", "Zo"]


def test_a_couple_join_from_one_address(club):
    link = club.open("g", seats=5)
    club.enter(link, "Tom and Sue <home@example.org>")
    [again] = club.join(link, "Tom and Sue <home@example.org>")["home"]
    assert again.subject.startswith("You have joined already")
    club.answer(again, "yes")
    assert club.joined() == ["Tom"]
    for _ in range(2):
        club.answer(again, "name Sue")
    club.enter(link, "Kit <home@example.org>")
    assert club.joined() == ["Tom", "Sue", "Kit"]


def test_two_racing_for_the_last_seat_seat_one(db, club):
    link = club.open("g", ["ann", "bob"], seats=3)
    replies = [club.join(link, f"{name}@example.org")[name][0].reply("yes") for name in ("cy", "di", "ed")]
    together = Barrier(len(replies))

    def race(raw):
        together.wait()
        return receive(club.app, raw).outcome

    with ThreadPoolExecutor(len(replies)) as pool:
        assert set(pool.map(race, replies)) == {"done"}
    club.send_mail()
    late = [name for name, [mail] in club.mails().items() if "has begun already" in mail.words]
    assert (club.names(), len(late)) == (["g"], 2)
    assert club.history().players[2].lower() not in late


def test_forged_joins_send_a_stranger_one_mail(db, club):
    first, second, shut = (club.open(name, seats=3) for name in "ghi")
    club.close_link("i")
    assert len(club.join(first, "victim@gmail.com")) == 1
    rows = club.count("inbox") + 1  # for the join that the second link holds
    for link in (first, second, shut):
        for spelling in ("victim@gmail.com", "Vic.Tim+1@googlemail.com"):
            assert club.join(link, spelling) == {}
        club.wait(2 * DAY)
    for words in ("games", "stop", "help"):
        assert club.write("victim@gmail.com", words) == {}
    assert (club.count("inbox"), club.count("mailboxes")) == (rows, 0)
    club.answer(club.latest["victim"], "no")
    assert club.join(first, "victim@gmail.com") == club.write("victim@gmail.com", "games") == {}
    club.close_link("g")
    assert len(club.join(club.open("g", seats=3), "victim@gmail.com")) == 1, "an honest one can join a later game"


@pytest.mark.parametrize("club", [{"host_address": "host@example.org"}], indirect=True)
def test_a_join_to_a_second_link_is_asked_after_an_answer_and_until_then_shown(db, club, run):
    first, second = club.open("g", ["ann", "bob"], seats=3), club.open("h", seats=4)
    club.enter(first, TOM, "no")
    assert list(club.join(second, TOM)) == ["tom"] and club.join(first, TOM) == {"host": [club.latest["host"]]}
    [question] = club.join(first, MARY)["mary"]
    assert list(club.join(second, MARY)) == ["host"]
    assert "Join as Mary? - Frustration: h" in [mail.subject for mail in club.answer(question, "yes")["mary"]]
    assert "too late" in club.join(first, "lee@example.org")["lee"][0].subject
    assert "lee" not in club.join(second, "lee@example.org") | club.join(second, "di@example.org")
    assert [each.address for each in club.join_link("h").held] == ["lee@example.org"]
    assert "pbem joins add h" in run("joins", "show", "h").stdout
    club.add_joiner("h", "lee=lee@example.org")
    assert club.join_link("h").held == []
    club.forget("lee@example.org")
    assert club.sql("SELECT inbox FROM join_requests WHERE inbox LIKE 'lee%'") == []


def test_a_stopped_address_and_a_wrong_code_get_nothing(club):
    link = club.open("g", seats=3)
    club.answer(club.enter(link, MARY)["mary"][0], "stop")
    assert club.joined() == []
    assert club.join(link, MARY) == club.join(link, "mary+x@example.org") == {}
    assert club.write(TOM, "", subject=f"join {link.code[::-1]}") == {}
    assert list(club.write(TOM, f"Hello!\nJOIN {link.code.upper()}\nTom Jones, Acme Ltd")) == ["tom"]


@pytest.mark.parametrize("club", [{"host_address": "host@example.org"}], indirect=True)
def test_a_flood_is_capped_and_holds_no_honest_joiner_for_long(club, monkeypatch):
    for name, limit in {"MOST_IN_AN_HOUR": 3, "MOST_IN_A_DAY": 6, "MOST_WAITING": 4}.items():
        monkeypatch.setattr(requests, name, limit)
    link = club.open("g", seats=5)

    def flood(prefix):
        return [name for n in range(10) for name in club.join(link, f"{prefix}{n}@example.org")]

    assert flood("a") == ["a0", "a1", "a2", "host"]
    assert (club.count("join_requests"), club.count("inbox")) == (7, 7)
    assert set(club.answer(club.latest["a0"], "yes")) == {"a0", "a3"}, "an answer makes room for one who waits"
    club.wait(HOUR)
    assert flood("b") == ["b0", "b1", "b2"]
    club.wait(HOUR)
    assert flood("c") == []
    assert "join_link" in [need.kind for need in club.status().needs]
    renewed = club.renew_link("g")
    assert (club.join(link, MARY), list(club.join(renewed, MARY))) == ({}, ["mary"])


def test_a_link_expires_and_the_host_decides(club):
    link = club.open("g", seats=4)
    club.enter(link, MARY)
    [question] = club.join(link, TOM)["tom"]
    assert "expired with seats still free" in club.wait(14 * DAY)["mary"][0].words
    assert club.wait(DAY) == {}
    assert "has expired" in club.answer(question, "yes")["tom"][0].words
    assert "has expired" in club.join(link, "di@example.org")["di"][0].words
    assert [need.kind for need in club.status().needs if "pbem joins start g" in need.fix] == ["join_link"]
    club.start_with_bots("g")
    assert (club.history().players[0], len(club.bots("g"))) == ("Mary", 3)
    club.wait(90 * DAY)
    assert (club.join(link, "ed@example.org"), club.count("join_requests")) == ({}, 0)


def test_the_host_removes_and_closes(club):
    link = club.open("g", seats=4)
    [question] = club.join(link, MARY)["mary"]
    club.answer(question, "yes")
    club.enter(link, TOM)
    club.remove_joiner("g", "mary")
    assert "taken you out" in club.mails()["mary"][0].words
    assert "taken you out" in club.answer(question, "yes")["mary"][0].words
    assert club.joined() == ["Tom"]
    club.close_link("g")
    assert list(club.mails()) == ["tom"]
    assert "has closed" in club.join(link, "di@example.org")["di"][0].words
    with pytest.raises(Refused, match="is closed"):
        club.start_with_bots("g")


def test_bad_terms_store_nothing(club):
    club.open("taken", seats=3)
    for name, given, seats in [
        ("g", [], 6),
        ("g", ["a", "b", "c"], 3),
        ("g", ["a=no"], 3),
        ("a b", [], 3),
        ("TAKEN", [], 3),
    ]:
        with pytest.raises((BadSetup, Refused)):
            club.open(name, given, seats=seats)
    with pytest.raises(Refused, match="waiting for players"):
        club.create("taken", ["a", "b", "c"])
    assert [link.game for link in club.join_links()] == ["taken"]


def test_joiners_can_move_be_forgotten_and_be_backed_up(db, club, tmp_path):
    link = club.open("g", seats=3)
    club.enter(link, MARY)
    club.enter(link, TOM)
    club.join(link, "di@example.org")
    club.move_person("mary@example.org", "smith@example.org")
    club.forget("tom@example.org")
    club.forget("di@example.org")
    club.backup(tmp_path / "copy.db")
    assert not any(address in (tmp_path / "copy.db").read_bytes() for address in (b"tom@", b"di@"))
    with Service(tmp_path / "other", settings={"db": f"sqlite:///{tmp_path / 'copy.db'}"}) as copy:
        assert [each.address for each in copy.join_link("g").joined] == ["smith@example.org"]
    club.restore(tmp_path / "copy.db")
    club.mails()
    club.enter(link, "ed@example.org")
    assert "smith" in club.enter(link, "flo@example.org")


def test_the_link_enters_a_season(db, club):
    view = club.create_season("spring", ["ann=ann@example.org"], rounds=1, is_open=True, board=club.tiny)
    link = club.join_link("spring")
    assert view.join_link == link.link
    club.answer(club.enter(link, MARY)["mary"][0], "name May")
    club.enter(link, TOM)
    club.enter(link, "di@example.org")
    club.drop_from_season("spring", "di")
    assert "taken you out" in club.join(link, "di@example.org")["di"][0].words
    assert "joined already" in club.join(link, "ann@example.org")["ann"][0].subject
    [question] = club.join(link, "ed@example.org")["ed"]
    assert sorted(club.start_season("spring").games[0].players) == ["May", "Tom", "ann"]
    club.mails()
    assert "has begun already" in club.answer(question, "yes")["ed"][0].words


def test_a_reply_can_join_whatever_the_code(club):
    club.create("first", ["ann=ann@example.org", "b=bot", "c=bot"])
    [mail], chance = club.mails()["ann"], random.Random(1)
    for number in range(6):
        code = "".join(chance.choices("bcdxz2349", k=18))
        club.open(f"g{number}", seats=3)
        club.sql(f"UPDATE join_links SET code = '{code}' WHERE name = 'g{number}'")
        assert club.answer(mail, f"join {code}")["ann"][0].subject == f"Join as ann? - Frustration: g{number}"


def test_the_commands(club, run):
    assert "mailto:pbem@localhost?subject=join%20" in run("open", "g", "--seats", "4", "ann").stdout
    run("joins", "add", "g", "bob=bob@example.org")
    run("joins", "remove", "g", "ann")
    assert "g: 1 of 4 seats taken (bob)" in run("status").stdout
    assert json.loads(run("joins", "show", "g", "--json").stdout)["joined"][0]["address"] == "bob@example.org"
    run("joins", "start", "g")
    assert (club.names(), json.loads(run("joins", "--json").stdout)) == (["g"], [])


def test_a_question_that_is_asked_again_still_names_its_game(club):
    [again] = club.enter(club.open("g", seats=3), MARY, "blorp")["mary"]
    assert again.subject == "Is that a yes or a no? - Frustration: g"
    club.answer(again, "yes")
    assert club.joined() == ["Mary"]


def test_a_member_who_has_yet_to_confirm_is_shown(db, club):
    club.add_people(["Mary Smith=mary@example.org"])
    link = club.open("g", seats=4)
    [question] = club.join(link, MARY)["mary"]
    club.join(link, TOM)
    assert sorted(each.name for each in club.join_link("g").unconfirmed) == ["Mary", "Tom Jones"]
    club.answer(question, "yes")
    assert [each.name for each in club.join_link("g").unconfirmed] == ["Tom Jones"]


def test_the_address_to_type_by_hand_is_spelt_as_it_is(club):
    club.app.settings = replace(club.settings, address="o'neil+games@example.org")
    assert link_lines(club.open("g", seats=3))[-1].startswith("Or they can mail o'neil+games@example.org with")
