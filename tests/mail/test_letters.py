"""What a game's mails say, and how many there are."""

import html
import io
import re
from collections import Counter

import pytest
from PIL import Image, ImageColor

from engine.events import TurnPlayed
from engine.labels import option_labels
from engine.odds import next_card_odds
from engine.phrases import phrase
from pbem.app import notices
from pbem.app.notices import Choice, Listing, Notice
from pbem.i18n.languages import offer_of_languages
from pbem.mail.outbound import topics
from pbem.mail.outbound.defuse import SPOILER
from pbem.mail.parse.htmltext import html_to_text
from pbem.render import news
from pbem.render.palette import COLOURS
from pbem.render.position import labels, text_board
from pbem.table.requests import Undo
from pbem.times import DAY, HOUR, MINUTE
from tests.support.hosting import SEATS, Host
from tests.support.made_up import english_in

WITH_A_BOT = ["ann=ann@example.org", "bob=bob@example.org", "cy=bot"]


def play_out(host, seats, **options):
    """Every mail of a game that is played by mail, each with whom the game then awaited and its position."""
    host.create("g", seats, seed="demo", board="quick", mail="turns", **options)
    sent = []
    while True:
        history = host.history()
        sent += [(mail, history.awaited(), history.position) for mail in host.maildir.take()]
        if history.position.over:
            return sent
        call = next(mail for mail, *_ in reversed(sent) if mail.calls)
        assert host.receive(call.reply("1")).outcome == "played"


def turns_chosen(host):
    played = (entry for entry in host.history().entries if isinstance(entry.event, TurnPlayed))
    return Counter(entry.event.player for entry in played if entry.via == "mail")


def queue(host, notice, to="ann@example.org", **seat):
    host.app.database.write(lambda tx: notices.queue(tx, notice, to, host.now, **seat))
    host.send_mail()
    return host.maildir.take()


def test_a_whole_game_is_a_mail_for_each_turn_with_an_invitation_and_an_ending(host):
    sent = play_out(host, [*SEATS, "di=bot"])
    turns, winner = turns_chosen(host), host.state("g").winner
    for player in ("ann", "bob", "cy"):
        mails = [mail for mail, *_ in sent if mail.to.startswith(player)]
        # The first player's invitation is also their first turn, and each first turn is confirmed.
        assert len(mails) == turns[player] + 3 - (player == "ann")
        assert sum(mail.calls for mail in mails) == turns[player]
        assert [mail for mail in mails if "has invited you" in mail.words] == mails[:1]
        everything = " ".join(mail.words for mail in mails[:-1])
        told = [int(number) for number in re.findall(r"- Turn (\d+)[:,]", everything)]
        assert told == list(range(1, next(game.turn for mail, _, game in sent if mail is mails[-2])))
        assert everything.count("A bead is a roadblock") == everything.count("To hinder is to push") == 1
        assert not re.search(rf"- Turn \d+: {player} |sent {player} |event \d", everything)
        last = mails[-1]
        assert last.subject.startswith("You won" if player == winner else f"Game over: {winner} won")
        assert all(part in last.words for part in ("The story of the game", "[rematch]", "[standings]"))
        assert not re.search("rating|luck|last seat", last.words)
        assert len(last.text.splitlines()) <= 64  # two screens
        assert [part.get_filename() for part in last.message.iter_attachments()] == ["g-replay.html", "g.yaml"]
    near_the_plane = 0
    for mail, awaited, position in sent:
        assert mail.calls == mail.to.startswith(f"{awaited}@")
        assert mail.subject.endswith("Frustration: g")
        assert not mail.calls or mail.subject.startswith(f"Your turn, {awaited} ")
        for odds in next_card_odds(position)[1:]:
            near_the_plane += odds.winning > 0
            assert (
                not (odds.winning and mail.options)
                or f"{odds.player}, {odds.winning} of the {odds.cards} card" in mail.words
            )
    assert near_the_plane


def test_a_shared_address_gets_one_mail_and_hints_off_gives_no_odds(host):
    sent = play_out(host, ["ann=us@example.org", "bob=us@example.org", "cy=bot"], hints=False)
    assert len(sent) == turns_chosen(host).total() + 1
    assert "You have seats, as ann and bob, against cy (a bot)" in sent[0][0].words
    assert all(mail.subject.startswith(f"Your turn, {awaited} ") for mail, awaited, _ in sent[:-1])
    assert any(odds.winning for *_, position in sent for odds in next_card_odds(position))
    assert not any(re.search(r"%|odds|gains \d|leader|You drew", mail.words) for mail, *_ in sent)


@pytest.mark.parametrize(
    ("words", "subject", "automatic"),
    [
        ("option 9", "Nothing was played", "auto-replied"),
        ("rules", "Here are the rules", "auto-replied"),
        ("preview 1", "Here is your preview", "auto-replied"),
        ("quiet on", "That is done, ann", "auto-replied"),
        ("board", "Your turn, ann", "auto-replied"),
        ("1", "Nothing to do, ann: it is bob's turn", "auto-generated"),
    ],
)
def test_an_answer_is_headed_as_what_it_is(host, words, subject, automatic):
    host.start(WITH_A_BOT)
    answer = host.reply("ann", words)["ann"]
    assert (answer.subject, answer.message["Auto-Submitted"]) == (f"{subject} - Frustration: g", automatic)
    assert answer.words.startswith(f"[pbem] {subject}")


def test_a_question_is_neither_a_turn_nor_an_error_and_goes_with_its_card(host):
    host.start(WITH_A_BOT)
    seat = {"game": host.app.find("g").id, "player": "ann"}
    asked = Notice("question", heading="Did you mean B4?", offer=3, choices=[Choice("Yes: `yes`", "", "yes")])
    [question] = queue(host, asked, **seat)
    assert question.subject == "Did you mean B4? - Frustration: g"
    assert re.findall(r"body=(\w+)", question.html) == ["yes"]
    host.play()
    assert queue(host, asked, **seat) == []


def test_a_note_has_its_own_subject_and_a_code_does_not_linger(host):
    code = Notice("note", heading="123456 is your code", verbatim="123456", about="g", until=host.now + MINUTE)
    [mail] = queue(host, code)
    assert mail.subject == "123456 is your code - Frustration: g"
    assert "123456" not in str(host.sql("SELECT * FROM outbox"))
    host.now += MINUTE
    assert queue(host, code) == []
    [mail] = queue(host, Notice("note", heading="Your turn list", listings=[Listing("Games", ["<b>g</b>"])]))
    assert not mail.calls
    assert "&lt;b&gt;g" in mail.html
    assert mail.message["List-Unsubscribe"] == f"<mailto:pbem%2B{mail.key}@localhost?subject=unsubscribe>"


@pytest.mark.parametrize("site", ["http://games.example.org", "https://games.example.org"])
def test_with_a_public_url_both_parts_carry_the_link(home, site):
    with Host(home, public_url=site, host_name="Dad") as host:
        mail = host.start(WITH_A_BOT)["bob"]
    [link] = re.findall(rf"(?m)^{site}/play/\w+$", mail.text)
    assert f'href="{link}"' in mail.html
    assert "Dad has invited you" in mail.words
    assert "[stop]" in mail.words
    one_click = site.startswith("https")
    assert mail.message["List-Unsubscribe"].startswith(f"<{site}/unsubscribe/" if one_click else "<mailto:")
    assert (mail.message["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click") == one_click


def test_requests_are_told_in_turns_and_a_withdrawal_is_no_refusal(host):
    host.start(WITH_A_BOT)
    host.reply("ann", "1")
    mails = host.reply("ann", "undo")
    assert "Your vote is needed: ann asks to go back to turn 1." in mails["bob"].words
    assert "waiting for bob" in mails["ann"].words
    mails = host.reply("ann", "refuse")
    assert "ann withdrew the request" in mails["bob"].words
    assert "You withdrew the request" in mails["ann"].words
    assert "withdrew" in host.events("g")[-1].text
    assert "ann nudged you" in host.say("ann", "nudge")["bob"].words


def test_a_vote_is_told_once_and_its_asker_hears_first_that_it_was_played_over(host):
    host.start(mail="turns")
    host.reply("ann", "1")
    host.reply("ann", "undo")
    places = host.reply("cy", "places")["cy"].words
    assert places.count("ann asks") == 1 and "event" not in places
    assert host.reply("bob", "1")["ann"].words.startswith(
        "[pbem] The game goes on without your undo, ann. The request for an undo has ended"
    )


def test_a_turn_out_of_turn_is_told_once_that_nothing_was_played(host):
    host.start()
    answer = host.reply("bob", "move B4 hinder ann C2")["bob"].words
    assert answer.count("Nothing was played.") == 1 and "It is ann's turn, not bob's." in answer


def test_a_bots_win_is_not_credited_to_the_player_who_resigned(home):
    with Host(home, public_url="https://games.example.org") as host:
        host.start(["ann=bot", "bob=bot", "cy=cy@example.org"], board="quick", seed="1")
        last = host.say("cy", "resign")["cy"]
        assert host.state("g").winner == "cy"
    assert last.subject.startswith("Game over: a bot won in your seat, cy") and "You won" not in last.words
    assert re.search(r"/play/\w+/replay\n", last.text)


def test_a_call_leads_with_what_was_done_to_its_reader_and_so_does_its_preview(host):
    host.start(WITH_A_BOT, mail="turns")
    host.reply("ann", "move C4 obstruct D1")
    call = host.reply("bob", "move B4 hinder ann C2\nsay take that")["ann"]
    hits = r'bob sent you back 2 squares, and said: "take that" (cy .*?\. )?'
    lead = rf"{hits}You are in \w+ place, with \d+ squares to go. Your card: "
    assert re.match(rf"\[pbem\] Your turn, ann\. {lead}", call.words)
    seen = html.unescape(re.sub("<[^>]*>", "", call.html.partition("</head>")[2])).replace(SPOILER, "")
    assert re.match(rf"\s*\[pbem\] {lead}", seen)
    assert call.words.count("take that") == 1
    labels = option_labels(host.history().position, host.app.options(host.app.find("g").id, host.history()))
    for number, (label, turn) in enumerate(zip(labels, call.options, strict=True), 1):
        assert f"{number}. {label}[{turn}]" in seen


@pytest.mark.parametrize("chatter", [["hello", "nice day"], ["a long story " * 10]])
def test_a_taunt_leads_however_much_else_was_said(host, chatter):
    host.start(mail="turns")
    host.reply("ann", "move C4 obstruct D1")
    host.reply("bob", "move B4 hinder ann C2\nsay take that")
    host.now += 60
    for words in chatter:
        host.say("cy", f"say {words}")
    host.now += 60
    lead, _, rest = host.reply("cy", "1")["ann"].words.partition("Your card:")
    assert 'bob sent you back 2 squares, and said: "take that"' in lead and "take that" not in rest
    assert all(words.strip() in rest and words.strip() not in lead for words in chatter)


def test_only_a_persons_first_mailed_turn_is_confirmed(host):
    host.start(mail="turns")
    confirmed = host.reply("ann", "move C4 obstruct D1")["ann"]
    assert confirmed.subject == "Played: move C4 obstruct D1 - Frustration: g"
    assert "Later turns get no such mail" in confirmed.words
    assert len(confirmed.text.splitlines()) < 20
    host.reply("bob", "1")
    host.reply("cy", "1")
    assert set(host.reply("ann", "1")) == {"bob"}
    host.start(game="another", mail="turns")
    assert set(host.reply("ann", "1")) == {"bob"}


def test_even_the_quiet_hear_what_touches_them(host):
    host.start(mail="turns")
    entered = host.say("ann", "move C4 obstruct D1")
    assert set(entered) == {"ann", "bob"}
    assert "The host entered a turn for you: [move C4 obstruct D1]." in entered["ann"].words
    host.reply("ann", "undo")
    refused = host.reply("bob", "refuse")
    assert all("bob refused the undo" in refused[player].words for player in ("ann", "cy"))
    assert refused["ann"].subject.startswith("The undo was refused")
    undone = host.order(Undo(reason="my mistake"))
    assert all("The host took the game back to turn 1." in undone[player].words for player in ("ann", "bob", "cy"))


@pytest.mark.parametrize(("host_mail", "told"), [("troubles", []), ("all", ["ann missed a deadline", "{} won"])])
def test_the_host_can_have_missed_deadlines_and_endings(home, host_mail, told):
    with Host(home, host_address="host@example.org", host_mail=host_mail) as host:
        host.create("g", ["ann=ann@example.org", "bob=bot", "cy=bot"], seed="demo", board="quick", deadline="1d")
        while "deadline_missed" not in host.types():
            host.now += DAY // 2
            host.tick()
        host.submit("g", "ann", "autopilot on")
        subjects = [mail.subject for mail in host.maildir.take() if mail.to == "host@example.org"]
        assert subjects == [f"{heading.format(host.state('g').winner)} - Frustration: g" for heading in told]


@pytest.mark.parametrize(
    ("topic", "said"), [("places", "Everybody is level. It is ann's turn."), ("deadline", "Time left: 3 days.")]
)
def test_an_answer_shows_the_board_only_to_the_player_whose_turn_it_is(host, topic, said):
    host.start(WITH_A_BOT, deadline="3d")
    for player in ("bob", "ann"):
        [answer] = queue(host, Notice("answer", topics=[topic]), f"{player}@example.org", game=1, player=player)
        assert not answer.calls
        assert player == "ann" or said in answer.words
        assert bool(answer.options) == ("<img" in answer.html) == ("in reach" in answer.text) == (player == "ann")


def test_a_note_carries_its_links_in_both_parts(host):
    link = Choice(phrase("Watch the final"), None, "https://games.example.org/watch/replay?a=1&b=2")
    [mail] = queue(host, Notice("note", heading=phrase("The final is on"), links=[link]))
    assert f"Watch the final:\n{link.command}\n" in mail.text
    assert f'href="{html.escape(link.command)}"' in mail.html


def test_every_seat_hears_of_a_restore(host, tmp_path):
    host.start(mail="turns")
    host.backup(tmp_path / "backup.db")
    host.reply("ann", "1")
    host.restore(tmp_path / "backup.db")
    mails = host.mails()
    assert {player: mail.calls for player, mail in mails.items()} == {"ann": True, "bob": False, "cy": False}
    assert all("from a backup, at turn 1. Anything played after that is lost" in mail.words for mail in mails.values())


def test_a_receipt_is_one_short_line_that_the_audit_takes(host):
    mail = host.start()["bob"]
    assert f"\nReceipt: {mail.receipt}\n" in mail.text
    assert host.audit(receipts=[mail.receipt]).receipts == [3]


def test_no_mail_of_a_game_has_english_in_it_for_a_reader_of_another_language(home, made_up):
    with Host(home, language=made_up) as host:
        mails = [*host.start(WITH_A_BOT, deadline="3d", board="quick").values()]
        assert all("For English, send [language en]." in mail.words for mail in mails)
        opening = mails[0].subject.partition("ann")[0]
        for player, words in [("ann", "option 1"), ("ann", "undo"), ("bob", "refuse"), ("bob", "away 2 days")]:
            mails += host.say(player, words).values()
        mails += host.order(Undo()).values()
        mails += host.reply("bob", "help\nrules\nlog\naudit").values()
        host.say("bob", "autopilot on")
        while host.state("g").player:
            mails += host.play().values()
            assert mails[-2].subject.startswith(opening) == bool(mails[-2].options)
    allowed = ["demo", "ann", "bob", "cy", *english_in(offer_of_languages(made_up))]
    for mail in mails:
        assert mail.message["Content-Language"] == made_up
        assert f'<html lang="{made_up}">' in mail.html
        text = f"{mail.subject} {mail.words} {html_to_text(mail.html)}".replace(SPOILER, "")
        assert english_in(re.sub("[0-9a-f]{12,}", "", text), allowed) == []


def test_one_short_remark_stands_above_the_board_and_a_preview_says_you(host):
    host.start(WITH_A_BOT, mail="turns")
    preview = host.reply("ann", "preview move B4 obstruct C9")["ann"]
    assert 'You drew "move 4 obstruct" and moved to B4. You put a bead on C9.' in preview.words
    call = host.reply("ann", "move B4 obstruct C9\nsay good luck")["bob"]
    assert call.words.startswith('[pbem] Your turn, bob. ann said: "good luck" You are in 2nd place')
    assert call.words.count("good luck") == 1


def test_a_sheltered_ramp_shows_in_the_words_and_both_boards(host):
    mail = host.start(WITH_A_BOT, board="express")["ann"]
    assert all(part in mail.words for part in ("ramp is sheltered", "{/} R1", "{/} sheltered"))
    colours = Image.open(io.BytesIO(mail.part("image/png").get_content())).convert("RGB").getcolors()
    assert ImageColor.getrgb(COLOURS["shelter"]) in [colour for _, colour in colours]


def test_even_the_quiet_hear_that_a_player_has_left(host):
    host.start(mail="turns")
    host.reply("cy", "stop")
    mails = host.wait(4 * DAY)
    assert mails["bob"].subject.startswith("A bot now plays for cy")
    assert mails["ann"].calls
    assert all("having asked for no more mail" in mails[player].words for player in ("ann", "bob"))


def test_times_are_relative_and_local(host):
    assert "Time runs out in 3 days (Thu 07 Jan 12:00 UTC)" in host.start(WITH_A_BOT, deadline="3d")["ann"].words
    host.wait(2 * DAY)
    missed = host.wait(DAY)["ann"]
    assert missed.subject.startswith("A bot played for you, ann")
    assert "Turn 1, by a bot: You drew" in missed.words
    host.reply("bob", "timezone Europe/Oslo")
    host.now += 3 * DAY - HOUR // 2
    assert "Time runs out in 30 minutes (Sun 10 Jan 13:00 CET)" in host.say("ann", "nudge")["bob"].words


def test_news_says_who_hindered_whom_and_is_bounded(host):
    host.start(["ann", "bob", "cy"])
    host.submit("g", "ann", "move C4 obstruct D1")
    host.submit("g", "bob", "move B4 hinder ann C2")
    told = [item.text for item in news.news(host.history(), 0, "ann")]
    assert told[1].endswith('bob drew "move 4 hinder 2" and moved to B4. bob sent you back 2 squares.')
    for _ in range(news.MOST_TALK // 500 + 1):
        host.submit("g", "cy", f"say {'x' * 500}")
    told = [item.text for item in news.news(host.history(), 0, "ann")]
    assert "left out" in told[0]
    assert [line[:6] for line in told[1:3]] == ["Turn 1", "Turn 2"]
    assert sum(map(len, told)) < news.MOST_TALK + 1000


def test_the_replay_and_the_audit_come_by_mail_within_limits(host, monkeypatch):
    host.start(WITH_A_BOT)
    [page] = host.reply("bob", "replay")["bob"].message.iter_attachments()
    assert (page.get_filename(), page.get_content_type()) == ("g-replay.html", "text/html")
    assert page.get_content().lower().startswith("<!doctype html>")
    assert "Each of the 3 events is chained" in host.reply("bob", "audit")["bob"].words
    monkeypatch.setattr(topics, "MOST_EVENTS", 2)
    for _ in range(notices.COSTLY_ANSWERS - 2):
        too_long = host.reply("bob", "replay\naudit")["bob"]
        assert too_long.words.count("the limit for its") == 2
        assert list(too_long.message.iter_attachments()) == []
    assert "ask again tomorrow" in host.reply("bob", "audit")["bob"].words


@pytest.mark.parametrize(
    ("players", "shown"),
    [
        ("ann bob cy", "A B C"),
        ("Mum Max Mia", "Mu Ma Mi"),
        ("Mark Mary Max", "Mk My Mx"),
        ("bot1 bot2 ann", "1 2 A"),
        ("Zoë 李雷 Zak", "Zo 2 Za"),
    ],
)
def test_a_token_is_labelled_like_its_player(players, shown):
    assert " ".join(labels(players.split()).values()) == shown


def test_two_letters_keep_the_text_board_in_line(host):
    host.start(["Mum", "Max", "Mia"])
    host.submit("g", "Mum", "move C4 obstruct D4")
    rows = {line[:2]: line for line in text_board(host.history().positions[-2]).lines()}
    assert rows[" 4"] == " 4      :  (Mu) *"
    assert rows[" 3"] == " 3      :   :   :"
