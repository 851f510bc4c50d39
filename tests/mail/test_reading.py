"""Replies in the shapes that mail programs give them. NEW is what the player wrote, and OLD is quoted."""

import base64
import quopri

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from benchmarks.reading import context_at
from engine.commands import Move
from pbem.language.reply import understand
from pbem.mail.parse import mime
from pbem.mail.parse.incoming import Incoming
from pbem.mail.parse.machines import machine_sign
from pbem.mail.parse.quotes import read_reply
from pbem.table.requests import Choice, PickOption, Say

NEW, OLD = "move C4 obstruct C9", "move B2 obstruct B9"
HEAD = b"From: ann@example.org\nSubject: Re: Frustration: g\n"

INTRODUCTIONS = [
    "On Mon, 4 Jan 2027 at 09:15, Frustration <games@example.org> wrote:",
    "On Mon, Jan 4, 2027 at 9:15 AM Frustration <\ngames@example.org> wrote:",
    "On Mon, Jan 4, 2027 at 9:15 AM Frustration <games@example.org\n> wrote:",
    "Frustration <games@example.org> schrieb am Mo., 4.\nJan. 2027 um 09:15 Uhr:",
    'Le 4 janv. 2027 09:15, "Frustration"\n<games@example.org>\na écrit\xa0:',
    "4 янв. 2027 г., в 09:15, Frustration написал(а):",
    "2027年1月4日(月) 9:15 Frustration <games@example.org>：",
    "في 4‏/1‏/2027، 9:15 ص، كتب Frustration <games@example.org>:",
    "2027-01-04 9:15 GMT+01:00 Frustration",
    "Frustration wrote:",
    "---- On Mon, 04 Jan 2027 09:15:00 +0530 Frustration wrote ----",
    "-----Oorspronkelijk bericht-----",
    "---------- Forwarded message ---------\nFrom: Frustration <games@example.org>\nSubject: Frustration: g",
    "________________________________\nFrom: Frustration\nSent: Monday, January 4, 2027 9:15 AM\nTo: Ann\nSubject: g",
    "*Från:* Frustration <games@example.org>\n*Skickat:* den 4 januari 2027 09:15\n*Till:* Ann",
    "发件人： Frustration\n发送时间： 2027年1月4日\n收件人： Ann\n主题： g",
    "De\xa0: Frustration\n<games@example.org>\nEnvoyé\xa0: lundi\nÀ\xa0: Ann",
    "From: Ann\nSubject: Re: Frustration: g",
    "On Friday, Ann wrote",
    "[pbem] Your turn, ann.",
]


def read_prose(lines):
    return understand(lines, replace(context_at("ann bob Zoë | move 4 obstruct"), their_turn=False)).commands


def turns(lines):
    return [str(turn) for turn in read_prose(lines) if isinstance(turn, Choice)]


def read(body, content_type="text/plain; charset=utf-8", encoding="8bit"):
    head = HEAD + f"Content-Type: {content_type}\nContent-Transfer-Encoding: {encoding}\n\n".encode()
    return read_prose(Incoming(head + (body.encode() if isinstance(body, str) else body)).reply.lines)


@pytest.mark.parametrize("introduction", INTRODUCTIONS)
@pytest.mark.parametrize("prefix", ["", "    ", "> ", ">>", "| ", "Frustration> "])
def test_a_top_post_is_read_and_the_quote_is_not(introduction, prefix):
    reply = read_reply(f"{NEW}\n\nSent from my phone\n\n{introduction}\n\n{prefix}Hello\n{prefix}{OLD}\n")
    assert turns(reply.lines + reply.afterword) == [NEW]


@pytest.mark.parametrize("introduction", INTRODUCTIONS[:-1])
def test_a_bottom_post_is_read_even_as_a_bare_number(introduction):
    lines = read_reply(f"{introduction}\n> Hello\n> {OLD}\n\n2\n\n-- \nAnn\nboard").lines
    assert read_prose(lines) == (PickOption(2),)


@pytest.mark.parametrize(
    "prose",
    [
        "I said I would be quick:",
        "Not critical, I hope:",
        "Before my 9.30:",
        "My first of 2027:",
        "Away until 10:30 on 24/12/2026.",
    ],
)
def test_prose_is_not_taken_for_an_attribution(prose):
    assert read_reply(f"{prose}\n{NEW}").lines == [prose, NEW]


@pytest.mark.parametrize(
    ("quotation", "played"),
    [
        (f"    Hello\n\n    {OLD}\n\n", [NEW]),
        (f"\t{OLD}\n\n", [NEW]),
        ("    A line that was wrapped before\n", []),
        (" Hello\n\n", []),
    ],
)
def test_a_bottom_post_under_an_indented_quotation(quotation, played):
    reply = read_reply(f'On 1/4/27, 9:15 AM, "Frustration" <pbem@example.org> wrote:\n\n{quotation}{NEW}')
    assert turns(reply.lines + reply.afterword) == played


def test_a_bottom_post_under_our_own_mail_with_no_quote_marks_plays(host):
    mail = host.start()["ann"]
    block = INTRODUCTIONS[13]
    host.reply("ann", f"{block}\n\n{block}\n\n{mail.text}\n{OLD}", quote=False)
    assert host.handled.outcome == "asked"
    host.reply("ann", f"{block}\n\n{mail.text}\n{NEW}", quote=False)
    assert host.handled.detail == NEW


@pytest.mark.parametrize(
    "body",
    [
        f'<div dir="auto">Move&nbsp;C4 <b>obstruct</b>\nC9</div><div><blockquote>{OLD}</blockquote></div>',
        f"<blockquote><blockquote>x</blockquote><p>{OLD}</p></blockquote><p>{NEW}</p>",
        f'<style>p {{}}\n{OLD}\n</style><p>{NEW}<o:p></o:p></p><hr><div id="divRplyFwdMsg">g</div>{OLD}',
        f"<p>move C4<br>obstruct C9</p><p><b>Von:</b> F<br><b>Gesendet:</b> 4.1.2027<br><b>An:</b> Ann</p><p>{OLD}</p>",
        f'<!-- <p>{OLD}</p> -->{NEW}<div class="yahoo_quoted"><div>{OLD}</div></div>',
        f'<head><xml><o:Pixels>9</o:Pixels></xml></head>{NEW}<div class="gmail_quote">{OLD}</div>',
        f'<div class="gmail_quote">On 4 Jan 2027, F wrote:<blockquote>{OLD}</blockquote>{NEW}</div>',
        f"<pre>{NEW}\n\n&gt; {OLD}</pre>",
        f"{NEW}<blockquote>never closed<div>{OLD}",
    ],
)
def test_html_only(body):
    assert [str(turn) for turn in read(body, "text/html")] == [NEW]


@pytest.mark.parametrize(
    ("label", "actual", "encoding"),
    [
        ("utf-8", "utf-8", "base64"),
        ("iso-8859-1", "latin-1", "quoted-printable"),
        ("us-ascii", "cp1252", "8bit"),
        ("", "utf-8", "8bit"),
        ("unknown-8bit", "utf-8", "8bit"),
        ("utf-16", "utf-16", "base64"),
        ("punycode", "utf-8-sig", "8bit"),
    ],
)
def test_charsets_and_encodings(label, actual, encoding):
    data = "Move\xa0C4 hinder Zoë\r\n".encode(actual)
    data = {"base64": base64.encodebytes, "quoted-printable": quopri.encodestring}.get(encoding, bytes)(data)
    assert read(data, f'text/plain; charset="{label}"', encoding) == (Move("C4", "Zoë"),)


@pytest.mark.parametrize(
    ("label", "codec", "talk"), [("windows-874", "cp874", "สวัสดี"), ("ISO-2022-JP", "iso2022_jp", "こんにちは")]
)
def test_charsets_that_trip_the_standard_library(label, codec, talk):
    assert read(f"say {talk}".encode(codec), f"text/plain; charset={label}") == (Say(talk),)


@pytest.mark.parametrize("line_end", [b"\r\n", b"\r"])
def test_a_message_saved_with_other_line_ends(host, line_end):
    raw = b"\xef\xbb\xbf" + host.start()["ann"].reply(NEW).replace(b"\n", line_end)
    assert host.receive(raw).detail == NEW


def test_format_flowed_is_joined_within_each_quote_depth():
    message = read(f"say I will be \r\nback\r\n> quoted \r\n{NEW}\r\n", "text/plain; format=flowed")
    assert message == (Move("C4", obstruct="C9"), Say("I will be back"))
    assert read("move C4 obst \nruct C9", "text/plain; format=flowed; delsp=yes") == message[:1]


def test_photos_attachments_and_forwarded_mail_are_not_read(host):
    reply = host.start()["ann"].draft()
    reply.set_content("move C4")
    reply.add_attachment(b"\xff" * 3_000_000, "image", "jpeg", disposition="inline")
    reply.add_attachment("obstruct C9", disposition="inline")
    reply.add_attachment(OLD, filename="notes.txt")
    forwarded = host.latest["ann"].draft()
    forwarded.set_content(OLD)
    reply.add_attachment(forwarded, disposition="inline")
    assert host.receive(reply.as_bytes()).detail == NEW


def nested(depth):
    opening = b"".join(b"Content-Type: multipart/mixed; boundary=b%dx\n\n--b%dx\n" % (n, n) for n in range(depth))
    return opening + b"\n" + NEW.encode()


@pytest.mark.parametrize(
    ("rest", "limit"),
    [
        (lambda: b"\n" + b"1\n" * (mime.MAX_BYTES // 2), "larger than 35 MB"),
        (
            lambda: b"Content-Type: multipart/mixed; boundary=b\n\n" + b"--b\n\n1\n" * 100_000,
            "too many parts, levels or headers",
        ),
        (lambda: nested(3000), "too many parts, levels or headers"),
        (lambda: b"X-Filler: x\n" * 50_000 + b"\n1\n", "too many parts, levels or headers"),
    ],
)
def test_past_a_limit_the_player_is_told(host, rest, limit):
    mail = host.start()["ann"]
    assert host.receive(HEAD + f"To: {mail.message['Reply-To']}\n".encode() + rest()).outcome == "refused"
    assert limit in host.mails()["ann"].words


@pytest.mark.parametrize(
    "header",
    [
        "Auto-Submitted: auto-replied",
        "Auto-Submitted: Auto-Generated (by a robot)",
        "Return-Path: <>",
        "Content-Type: multipart/report; boundary=x",
        "From: MAILER-DAEMON@example.org",
        "From: Postmaster <postmaster@example.org>",
        "Precedence: auto_reply",
        "X-Autoreply: yes",
        "X-Autorespond: on holiday",
        "X-Failed-Recipients: ann@example.org",
        "X-Apple-Action: VACATION",
        "Subject: Automatic reply: Frustration: g",
    ],
)
def test_machines_are_never_answered_or_acted_on(host, header):
    raw = f"{header}\n".encode() + host.start()["ann"].reply(NEW)
    assert host.receive(raw).outcome in ("ignored", "bounce")
    assert host.state("g").seq == 3
    assert "ann" not in host.mails()  # of a bounce, the others are told


@pytest.mark.parametrize(
    "header", ["Auto-Submitted: no", "X-Auto-Response-Suppress: All", "Return-Path: <ann@example.org>"]
)
def test_people_are_not_taken_for_machines(header):
    assert machine_sign(Incoming(f"{header}\n".encode() + HEAD).message) is None


prose = st.lists(
    st.sampled_from(["", "Hi all", "See you at 8", "Move over!", "Ann", "Back soon, I hope", "ok"]), max_size=4
)


@given(
    prose,
    prose,
    st.sampled_from(INTRODUCTIONS),
    st.sampled_from(["", "> "]),
    st.lists(st.text(max_size=20), max_size=4),
)
def test_whatever_surrounds_it_the_quoted_turn_never_plays(above, below, introduction, prefix, noise):
    quoted = "\n".join(prefix + line for line in ["Hello", *"\n".join(noise).splitlines(), OLD])
    reply = read_reply("\n".join([*above, NEW, *below, introduction, quoted]))
    assert NEW in reply.lines
    assert turns(reply.lines + reply.afterword) in ([NEW], [])  # beside other words, it is asked about


pieces = st.sampled_from(
    [
        HEAD,
        b"\n",
        b"\r\n",
        b"--b",
        b"--b--",
        b"Content-Type: multipart/mixed; boundary=b\n",
        b"Content-Type: text/html\n",
        b"Content-Transfer-Encoding: base64\n",
        b"; charset=",
        b"<",
        b"&#",
        b"=",
        b"(",
        b"From: ",
        b"> ",
        b"\xff\xfe",
    ]
)


@given(st.lists(pieces | st.binary(max_size=8), max_size=25).map(b"".join))
def test_any_bytes_can_be_read(raw):
    mail = Incoming(raw)
    assert all(isinstance(line, str) for line in mail.reply.lines)
    assert mail.keys == []
    assert mail.sender is None or mail.sender.isascii()
