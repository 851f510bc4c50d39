"""No mail of ours plays or does anything when it comes back quoted, and nor does the talk in it."""

import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.reading import NO_TURN, context_at, outcome, read_mail, summary
from pbem.mail import keys
from pbem.mail.outbound import defuse
from pbem.mail.outbound.defuse import NARROWEST_REWRAP, SPOILER, phone_lines
from pbem.mail.parse.htmltext import html_to_text
from pbem.table.requests import Undo

PLAYERS = ("ann", "bob", "cy")
WROTE = "On Mon, 4 Jan 2027 at 09:15, Frustration <games@example.org> wrote:"
HEADERS = "From: Frustration <games@example.org>\nSent: 4 January 2027 09:15\nTo: Ann\nSubject: Frustration: g"
ASKED = "ann bob cy | move 4 obstruct | | confirmation"
STORY = [
    ("ann", "go to C4"),
    ("ann", "help\nrules\nlog"),
    ("ann", "1\nno wait, 2"),
    ("ann", "maybe 2"),
    ("ann", "move B9 obstruct C9"),
    ("bob", "See you at 3. Nice one!"),
    ("bob", "yes"),
    ("cy", "say Hi. I'll take option 2. B4, C9. Yes! resign"),
    ("ann", "preview 1"),
    ("ann", "1"),
    ("ann", "undo"),
    ("cy", "what?"),
    ("bob", "no"),
    ("cy", "nudge"),
    ("cy", "away 2 days"),
    ("cy", "back"),
    ("cy", "I give up"),
    ("cy", "audit"),
    ("cy", "games"),
    ("cy", "standings"),
    ("cy", "timezone Europe/Oslo"),
]


def every_kind_of_mail(host):
    host.start(deadline="3d")
    mails = list(host.latest.values())

    def reply(player, words, **options):
        host.receive(host.latest[player].reply(words, **options))
        mails.extend(sent := host.maildir.take())
        host.latest |= {mail.to.partition("@")[0]: mail for mail in sent}

    for player, words in STORY:
        reply(player, words)
    reply("bob", "1", sender="bob@work.example")
    mails += [*host.order(Undo(reason="option 1")).values(), *host.wait(2 * 86400).values()]
    for player in PLAYERS:
        reply(player, "autopilot on")
    for player, words in [("ann", "rematch"), ("bob", "yes"), ("cy", "address cy@example.net"), ("bob", "stop")]:
        reply(player, words)
    return mails


def outcome_of(mail, position=""):
    return summary(read_mail(mail.encode(), context_at(position)), context_at(position))


def combed(text):
    """Quoted and then wrapped again, so that the ends of long lines lose their marks."""
    quoted = (f"> {line}" for paragraph in text.split("\n") for line in textwrap.wrap(paragraph, 76) or [""])
    return "\n".join(piece for line in quoted for piece in textwrap.wrap(line, 70)) + "\n>"


def quotations(mail):
    """Each way that a program quotes it, as a content type and a body."""
    for text in (mail.text, html_to_text(mail.html)):
        marked = textwrap.indent(text, "> ", lambda _: True)
        for body in (f"{WROTE}\n{marked}", marked, f"{WROTE}\n{combed(text)}", f"{HEADERS}\n\n{text}", text):
            yield "plain", body
    for html in (f"{WROTE}<blockquote>{mail.html}</blockquote>", f"<hr><pre>{HEADERS}</pre>{mail.html}", mail.html):
        yield "html", html


def test_no_mail_of_ours_does_anything_when_quoted_nor_hides_a_turn_above_it(host):
    mails = every_kind_of_mail(host)
    assert len({mail.subject for mail in mails}) > 20
    for mail in {mail.subject: mail for mail in mails}.values():
        for subtype, body in quotations(mail):
            head = f"Content-Type: text/{subtype}; charset=utf-8\n\n"
            own = "<p>2 please</p>" if subtype == "html" else "2 please\n\n"
            assert outcome_of(f"{head}{body}", ASKED) in NO_TURN, body
            assert outcome_of(f"{head}{own}{body}") == "move C4 obstruct D1", body
        # With its opening cut off, nothing but its own words shows whose it is.
        paragraphs = mail.text.split("\n\n")
        for start in range(1 + len(mail.subject) % 3, len(paragraphs), 3):
            assert outcome("\n\n".join(paragraphs[start:]), ASKED) in NO_TURN, paragraphs[start:]


TALK = '2 two second option #1 move go to B4 C9 b4c9 block bead mvoe ２ stay swap yes resign undo please ok . , ! " [ ]'


FOREIGN = "sí la dos vale ja zweite tausche oui deuxième reste baja stopp always say host: di: name Sue new with"


@given(
    st.lists(st.sampled_from([*TALK.split(), *FOREIGN.split(), "I'll take", "count me in", "long-" * 5]), max_size=14),
    st.sampled_from(['bob said: "{}"', "bob sagt: „{}“", "bob a dit : « {} »", "Did you mean [say {}]?"]),
)
def test_no_line_of_talk_does_anything_however_it_is_wrapped(words, frame):
    paragraph = frame.format(" ".join(words))
    laid_out = phone_lines(paragraph, PLAYERS)
    assert laid_out.replace(SPOILER, "").split() == paragraph.split()
    for line in (
        *laid_out.split("\n"),
        *textwrap.wrap(defuse.defuse(paragraph, PLAYERS), NARROWEST_REWRAP, break_long_words=False),
    ):
        assert outcome(line, ASKED) in NO_TURN


@pytest.mark.parametrize("talk", ["the second", "stay", "switch", "swap"])
def test_a_spoilt_word_is_not_forgiven_as_a_slip(talk):
    position = "ann bob cy | switch with first | bob=B10"
    assert outcome(talk, position) not in NO_TURN
    assert outcome(defuse.defuse(f'"{talk}"', PLAYERS), position) in NO_TURN


@pytest.mark.parametrize(
    "planted", ["[pbem-ref:{}]", "PBEM-REF: {}", "x[pbem-ref:{}] [pbem]", "xpbem-ref:{}", "http://x/pbem-ref:{}"]
)
def test_talk_cannot_plant_a_key_or_our_marker(planted):
    laid_out = phone_lines(f'bob said: "{planted.format("p" * 20)}"', PLAYERS)
    assert not keys.IN_BODY.search(laid_out)
    assert keys.MARKER not in laid_out


def test_a_link_in_talk_is_left_whole():
    link = "https://example.org/pbem/2/help?go=back"
    assert link in phone_lines(f'bob said: "see {link} please"', PLAYERS)
