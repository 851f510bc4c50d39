"""A club whose language is the made-up one plays by mail and on the page, and meets no English."""

import html
import re
from contextlib import ExitStack

import pytest

from pbem.i18n.languages import languages, offer_of, own_name
from pbem.mail.outbound.defuse import SPOILER
from pbem.table.requests import Undo
from pbem.times import DAY
from pbem.web.server import serving
from tests.club.conftest import Club
from tests.support.hosting import SEATS
from tests.support.made_up import disguised, english_in
from tests.support.programs import free_port
from tests.web.test_languages import seen_in, sentences_in
from tests.web.visitors import Visitor

NAMES = "ann bob cy di Di Nina Mary Tom Tommy robo cup final quick classic long express demo Oslo Europe CET".split()
TALK = "ωωω"  # people's own words are not translated


class Readers(Club):
    """Keeps all that its players are shown."""

    def __init__(self, home, **settings):
        super().__init__(home, **settings)
        self.sent, self.shown = [], []
        take = self.maildir.take
        self.maildir.take = lambda: self.sent.extend(mails := take()) or mails

    def tell(self, player, *replies, **options):
        """Each answers the player's newest mail, and must bring somebody a mail."""
        for words in replies:
            self.now += 600  # or the hourly caps would silence the answers
            assert self.reply(player, words, **options), (words, self.handled, self.latest[player].subject)

    def play_by_mail(self, game="g"):
        while player := self.state(game).player:
            call = next(m for m in reversed(self.sent) if m.options and m.to.startswith(player) and game in m.subject)
            self.answer(call, "1")
            assert self.handled.outcome == "played"

    def look(self, browser, *paths):
        for path in paths:
            page = browser.get(path)
            assert page.headers["Content-Language"] == self.settings.language
            self.shown.append(seen_in(page.text))

    def type_in(self, browser, *lines):
        for words in lines:
            browser.load()
            self.shown += [sentences_in(browser.do(words).json()), sentences_in(browser.get("view").json())]

    def english(self):
        """Each word, with a text that it stands in."""
        language, texts = self.settings.language, [*self.shown]
        opening = disguised("Your turn, ").partition(",")[0]
        for mail in self.sent:
            assert mail.message["Content-Language"] == language and f'<html lang="{language}">' in mail.html
            assert mail.subject.startswith(opening) == (disguised('Your card: "')[:-3] in mail.words), mail.subject
            alt_texts = map(html.unescape, re.findall(r' alt="([^"]*)"', mail.html))
            subject = re.sub(r"\bmove [^⟧]*", "", mail.subject)  # a turn, which has no brackets there
            texts += [subject, mail.words, seen_in(mail.html.replace(SPOILER, "")), *alt_texts]
            replays = (part for part in mail.message.walk() if (part.get_filename() or "").endswith(".html"))
            texts += [seen_in(replay.get_content()) for replay in replays]
        found = {}
        for text in texts:
            text = re.sub(
                r"http:\S+|\b[0-9a-f]{8,}\b|\bjoin \w{17}\b", " ", " ".join(text.replace(SPOILER, "").split())
            )
            for code in languages():
                text = text.replace(offer_of(code).partition("`")[0], "")
            for word in english_in(text, [*NAMES, *map(own_name, languages())]):
                found[word] = text[max(0, text.find(word) - 60) :][:150]
        return found


@pytest.fixture
def club(made_up, home, host):
    site = f"127.0.0.1:{free_port()}"
    with Readers(home, language=made_up, invite="anyone", web=site, public_url=f"http://{site}") as club:
        yield club


@pytest.fixture
def visit(club):
    with ExitStack() as stack:
        stack.enter_context(serving(club.app, wake=lambda: None))

        def visit(link):
            browser = Visitor(club, link)
            stack.callback(browser.client.close)
            return browser

        yield visit


def test_a_game_with_questions_refusals_votes_and_a_rematch(club):
    club.start(board=club.tiny, deadline="3d")
    club.tell("ann", "help", "rules", "move Z9", "move B2", "option 99", "switch bob", "preview option 1", TALK, "")
    club.tell("ann", "who is winning?", "how long do I have?", f"option 1\n{TALK} {TALK}", "tell")
    club.tell("cy", "quiet off", "option 1", "nudge", "nudge", "agree", "timezone Oslo", "timezone ωω", "language ωω")
    club.tell("ann", f"say {TALK}", "undo")
    club.tell("bob", "refuse")
    club.tell("ann", "undo")
    club.tell("bob", "agree")
    club.tell("cy", "agree", "away 2 days", "back", "away 99 days", "games", "standings", "season")
    club.wait(2 * DAY)
    club.wait(2 * DAY)
    club.play()
    club.order(Undo())
    club.tell("bob", "log", "audit", "export", "replay", "board", "rematch", f"host: {TALK}")
    club.play_by_mail()
    club.tell("ann", "audit", "standings", "rematch on quick, 3 days a turn")
    club.tell("bob", "yes")
    club.tell("cy", "no")
    assert len(club.names()) == 2
    assert club.english() == {}


def test_joining_invitations_substitutes_held_mail_and_leaving(club, visit):
    link = club.open("g", ["ann=ann@example.org"], seats=3, board=club.tiny, deadline="2d")
    club.look(visit(link.web_link), f"/join/{link.code}", "/join/nothing")
    club.enter(link, "Mary <mary@example.org>")
    club.join(link, "Tom <tom@example.org>")
    club.tell("tom", "name Mary", "name Tommy")
    assert club.join(link, "late@example.org")
    club.announce(TALK)
    club.seat("g", "Tommy", "Nina=nina@example.org")
    club.set_deadline("g", "36h")
    assert {"nina", "tom"} <= set(club.mails())
    club.tell("ann", "option 1", sender="other@example.org")
    club.tell("ann", "yes", "audit", f"new with {TALK}", "new with di@example.org and a bot")
    club.tell("di", TALK)
    club.tell("mary", "address mary2@example.org", "yes")
    club.tell("mary2", "yes")
    club.tell("nina", "stop", "start", "resign")
    assert club.write("ann@example.org", "games")
    club.wait(2 * DAY)
    assert club.english() == {}


def test_a_season_and_its_pages(club, visit):
    season = club.create_season("cup", SEATS, rounds=1, final=True, board=club.tiny, seed="demo")
    game = season.games[0].game
    club.mails()
    browser = visit(club.link(game, "ann"))
    browser.do(f"say {TALK}", new_code=True)
    club.send_mail()
    [code] = re.findall(r"\d{6}", club.mails()["ann"][-1].subject)
    assert browser.enter(code).status_code == 200
    club.type_in(browser, "help", "rules", "audit", "season", "standings", "timezone Oslo", "games", "move Z9", TALK)
    club.play_by_mail(game)
    club.wait(1)
    club.tell("bob", "season")
    club.look(browser, table := season.link.removeprefix(browser.origin), browser.path, "log", "replay", "/")
    club.finish("cup-final")
    club.wait(1)
    club.look(browser, table, f"{table}x")
    assert club.season("cup").champion
    assert club.english() == {}
