"""What our mail looks like, and that none of it can come back as a command."""

import html
import re
import textwrap
from urllib.parse import parse_qs, unquote, urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import Refused
from pbem.language.strict import VERBS, read_line
from pbem.mail.outbound import mime
from pbem.mail.outbound.defuse import NARROWEST_REWRAP, SPOILER, phone_lines
from pbem.mail.parse.htmltext import html_to_text
from pbem.table.requests import Undo

PLAYERS = ("ann", "bob", "cy")


def commands_in(text):
    """Under every way that a mail program might break the text into lines."""
    paragraphs = text.split("\n") + [" ".join(block.split("\n")) for block in text.split("\n\n")]
    lines = set(paragraphs)
    for columns in (NARROWEST_REWRAP, 27, 33, 50, 72):
        for paragraph in paragraphs:
            lines.update(textwrap.wrap(paragraph, columns, break_long_words=False, break_on_hyphens=False))
    found = []
    for line in lines:
        try:
            found.append((line, read_line(line, PLAYERS)))
        except Refused:
            continue
    return found


def test_no_line_of_any_mail_is_a_command(host):
    mails = list(host.start(deadline="3d").values())
    talk = "say I say we resign, or at least move C4 obstruct C9 and stay"
    for player, words in [
        ("ann", "move C4"),
        ("ann", "help\nrules\nlog"),
        ("ann", talk),
        ("ann", "1"),
        ("ann", "undo"),
        ("bob", "refuse"),
        ("cy", "away 2 days"),
        ("cy", "back"),
        ("bob", "preview 1"),
        ("cy", "what?"),
    ]:
        mails += host.reply(player, words).values()
    mails += host.reply("ann", "1", sender="ann@work.example").values()
    mails += host.order(Undo(reason="undo")).values()
    for player in PLAYERS:
        mails += host.reply(player, "autopilot on").values()
    for mail in mails:
        assert mail.text.startswith("[pbem] ")
        assert commands_in(mail.text) == commands_in(html_to_text(mail.html).replace("\n", "\n\n")) == []


@given(
    st.lists(
        st.sampled_from([*sorted(VERBS), "B7", "bob", "on", "please", "1", "extraordinarily-long-word", "."]),
        max_size=12,
    )
)
def test_no_talk_can_put_a_command_on_a_line(words):
    laid_out = phone_lines(" ".join(words), PLAYERS)
    assert commands_in(laid_out) == []
    assert laid_out.replace(SPOILER, "").split() == words


def test_a_turn_mail(host):
    mail = host.start()["ann"]
    assert mail.text.startswith("[pbem] Your turn, ann.\n")
    assert mail.key in str(mail.message["Reply-To"])
    assert mail.key in mail.id
    assert mail.message["Auto-Submitted"] == "auto-generated"
    assert 3 <= len(mail.options) <= 5
    assert [line for line in mail.text.splitlines() if len(line) > 40] == []
    picture = mail.part("image/png")
    assert f'src="cid:{picture["Content-ID"].strip("<>")}" alt="The board. You are on START.' in mail.html
    assert len(picture.get_content()) <= 40_000
    assert all(not part.defects for part in mail.message.walk())
    assert max(map(len, mail.raw.partition(b"\n\n")[2].splitlines())) <= 76
    assert mail.raw.isascii()


def test_a_button_plays_its_turn(host):
    mail = host.start()["ann"]
    link = urlsplit(html.unescape(re.findall(r'href="(mailto:[^"]+)"', mail.html)[1]))
    fields = parse_qs(link.query)
    raw = f"From: ann@example.org\nTo: {unquote(link.path)}\nSubject: {fields['subject'][0]}\n\n{fields['body'][0]}"
    assert host.receive(raw.encode()).detail == mail.options[1]


def test_a_game_is_one_thread(host):
    first = host.start(game="g")["ann"]
    second = host.play()["ann"]
    third = host.reply("ann", "board", Message_ID=f"<{'long' * 50}@phone.example>")["ann"]
    assert all(mail.subject.endswith(" - Frustration: g") for mail in (first, second, third))
    assert second.message["In-Reply-To"] == first.id
    assert f"\nReferences: {first.id} {second.id} <{'long' * 50}@phone.example>\n".encode() in third.raw


def test_peoples_text_stays_text(host):
    host.create("Пятница", ["Zoë=zoe@example.org", "李雷=li@example.org", "cy"], seed="demo")
    host.mails()
    mail = host.say("cy", 'say <img src=x onerror="alert(1)"> \x1b[31m\u2028Bcc: eve@example.net', "Пятница")["zoe"]
    assert mail.subject == "Your turn, Zoë - Frustration: Пятница"
    assert mail.message["Bcc"] is None
    assert "&lt;img src=x" in mail.html
    assert "\x1b" not in mail.text + mail.html
    assert "(Z) Zoë (you)" in mail.text
    assert "(2) 李雷" in mail.text


@pytest.mark.parametrize("game", ["g", "Пятница" * 4])
def test_a_mail_with_every_kind_of_part_is_sound_mime(host, run, game):
    host.start(game=game)
    mail = host.reply("ann", "export\nlog\nsay --=_pbem_mixed--")["ann"]
    assert [(part.get_content_type(), part.get_filename()) for part in mail.message.walk()] == [
        ("multipart/mixed", None),
        ("multipart/alternative", None),
        ("text/plain", None),
        ("multipart/related", None),
        ("text/html", None),
        ("image/png", "board.png"),
        ("application/yaml", f"{game}.yaml"),
        ("text/plain", f"{game}-log.txt"),
    ]
    assert [defect for part in mail.message.walk() for defect in part.defects] == []
    assert mail.subject == f"Here is the game as a file - Frustration: {game}"
    assert mail.part("application/yaml").get_content() == run("export", game).stdout_bytes
    assert max(map(len, mail.raw.splitlines())) <= 998


def test_a_line_break_cannot_start_a_header():
    with pytest.raises(ValueError, match="line break in To"):
        mime.message({"To": "ann@example.org\nBcc: eve@example.net"}, mime.text("plain", ""))
