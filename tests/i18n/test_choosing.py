"""Each way of choosing a language, as the mail's Content-Language shows it."""

from types import SimpleNamespace

import pytest

from pbem import Unreadable
from pbem.i18n.languages import ENGLISH, languages
from pbem.i18n.voice import Voice
from pbem.mail.outbound.letter import call_to_play
from tests.club.conftest import Club
from tests.support.hosting import SEATS, repeatable_secrets


def spoken(mails):
    return {name: " ".join(mail.message["Content-Language"] for mail in sent) for name, sent in mails.items()}


def test_by_mail_it_holds_for_that_person_in_every_mail(club):
    club.start()
    assert spoken(club.reply("bob", "language Spanish")) == {"bob": "es"}
    [unknown] = club.reply("cy", "language Klingon")["cy"]
    assert all(f"[language {code}]" in unknown.words for code in languages())
    club.announce("Hello")
    assert spoken(club.mails()) == {"ann": "en", "bob": "es", "cy": "en"}
    assert spoken(club.write("bob@example.org", "games")) == {"bob": "es"}
    assert spoken(club.reply("bob", "stop"))["bob"] == "es"


@pytest.mark.parametrize("club", [{"language": "fr", "host_address": "host@example.org"}], indirect=True)
def test_the_roster_comes_before_a_games_language_and_that_before_the_setting(db, club, tmp_path):
    (tmp_path / "roster.csv").write_text("name,email,language\nann,ann@example.org,Deutsch\n")
    club.import_people(tmp_path / "roster.csv")
    assert spoken(club.start(language="es")) == {"ann": "de", "bob": "es", "cy": "es"}
    club.seat("g", "ann", "Nina=nina@example.org")
    assert spoken(club.mails()) == {"ann": "de", "nina": "es", "bob": "es", "cy": "es"}
    assert spoken(club.start(["di=di@example.org", *SEATS[1:]], "h")) == {"di": "fr", "bob": "es", "cy": "es"}
    assert spoken(club.reply("di", "host: salut")) == {"di": "fr", "host": "en"}
    with pytest.raises(Unreadable, match="language de"):
        club.start(game="i", language="xx")


def test_a_join_link_and_a_season_give_their_language(club):
    link = club.open("g", seats=4, language="de")
    asked, asked_again = club.join(link, "mary@example.org"), club.reply("mary", "Wer ist denn sonst noch da")
    assert spoken(asked) == spoken(asked_again) == spoken(club.answer(asked["mary"][0], "yes")) == {"mary": "de"}
    assert "[language fr]" in club.latest["mary"].words
    assert set(spoken(club.enter(link, "tom@example.org", "language fr\nyes"))["tom"].split()) == {"fr"}
    club.create_season("cup", SEATS, rounds=1, language="es")
    assert spoken(club.mails()) == {"ann": "es", "bob": "es", "cy": "es"}


@pytest.mark.parametrize("club", [{"invite": "anyone"}], indirect=True)
def test_an_invitation_comes_again_in_the_language_that_it_offered(club):
    club.start()
    [invitation] = club.reply("ann", "new with di@example.org and a bot")["di"]
    assert "[language es]" in invitation.words
    again = club.answer(invitation, "language es")
    assert spoken(again) == {"di": "es es"}
    [in_spanish] = [mail for mail in again["di"] if "[yes]" in mail.words]
    assert spoken(club.answer(in_spanish, "sí")) == {"ann": "en", "di": "es"}


def test_a_reply_in_another_language_plays_and_draws_one_offer(club):
    club.start()
    offers = []
    for _ in range(2):
        while club.state("g").player != "ann":
            club.play()
        mails = club.reply("ann", "la primera opción, por favor")
        assert club.handled.outcome == "played"
        offers.append([mail for mail in mails.get("ann", []) if "[language es]" in mail.words])
    [offer], later = offers
    assert not later and offer.message["Content-Language"] == "en"
    assert spoken(club.answer(offer, "language es")) == {"ann": "es"}


@pytest.mark.parametrize("words", ["1", "option 1", "season", "away 3 days"])
def test_the_strict_language_draws_no_offer_of_english(club, words):
    club.start(language="es")
    assert not any("[language en]" in mail.words for mail in club.reply("ann", words)["ann"])


def test_a_couple_at_one_address_are_each_called_in_their_own_language(club):
    club.add_people(["bob=us@example.org"], language="de")
    club.start(["ann=us@example.org", "bob=us@example.org", "cy=bot"])
    assert spoken(club.reply("us", "language fr")) == {"us": "fr"}
    for _ in range(4):
        last = club.reply("us", "1")["us"][-1]
        assert last.options and last.message["Content-Language"] == {"ann": "fr", "bob": "de"}[club.state("g").player]
    [offer] = [mail for mail in club.reply("us", "la primera opción, por favor")["us"] if not mail.options]
    assert spoken(club.answer(offer, "language es")) == {"us": "es"}
    assert club.sql("SELECT name, language FROM persons ORDER BY name") == [("ann", "es"), ("bob", "de")]


def test_a_games_log_is_the_same_whatever_its_players_read(made_up, tmp_path, monkeypatch):
    monkeypatch.setattr("pbem.table.referee.os", SimpleNamespace(urandom=bytes))  # the same id for both games
    logs = []
    for language in (ENGLISH, made_up):
        with repeatable_secrets(), Club(tmp_path / language, language=language) as town:
            town.start(board=town.tiny, deadline="3d")
            for player, words in [("ann", "1"), ("ann", "undo"), ("bob", "refuse"), ("cy", "away 2 days\nsay hi")]:
                town.reply(player, words)
            while player := town.state("g").player:
                town.reply(player, "1")
                assert town.handled.outcome == "played"
            logs.append(town.sql("SELECT body, hash FROM events ORDER BY seq"))
    assert logs[0] == logs[1]


@pytest.mark.parametrize("code", languages())
def test_a_call_to_play_opens_with_fixed_words_and_then_the_name(code):
    opening, _, rest = Voice(code)(call_to_play("ann")).partition("ann")
    assert sum(map(str.isalpha, opening)) >= 4 and not any(map(str.isalpha, rest))
