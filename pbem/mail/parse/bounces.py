"""Read a mail system's notice: what it says, whether our mail failed for good, which mail that was, and why."""

import html
import re
from copy import copy
from functools import cached_property

from pbem.mail import keys
from pbem.mail.parse.mime import Part, PastLimit, leaves
from pbem.mail.parse.reasons import SMTP_REPLY, reason_in, tidy

SCANNED = 256 * 1024
_SEARCHED = 64 * 1024  # of its text, which is far less than its pictures and styles
_OWN_WORDS = 8000

# Each pattern takes a header as notices quote it too: indented, or behind quote marks.
_RETURNED = re.compile(
    rf"(?im)^[ \t>|]{{0,9}}(Received: |Return-Path:|DKIM-Signature:|MIME-Version:|Auto-Submitted:|X-Pbem-"
    rf"|{re.escape(keys.MARKER)})"
)
_NAMES_OUR_MAIL = re.compile(r"(?im)^[ \t>|]{0,9}(Subject|From|Reply-To|To|Date|Message-?ID|In-Reply-To|References):.*")
_RETURNED_ID = re.compile(r"(?i)Message-?ID(?:\W|value){1,30}(pbem\.\w{20}@)")
_RETURNED_HEADER = re.compile(r"(?im)^[ \t>|]{0,9}(Message-ID:\s{0,9}<|Received: from )")
_ACTION = re.compile(r"(?im)^[ \t>]{0,9}Action:[ \t]*(fail|expire|delay|deliver|relay|expand)")
_FAILURE = re.compile(
    r"(?i)undeliver|n(o|.)t (be |been |able to |be able to )?(deliver|sent\b)|unable to deliver|fail(ed|ure) to deliver"
    r"|delivery (\w+ ){0,6}(fail|error)|permanent (\w+ )?(error|failure)|(error|problem) (\w+ ){0,4}deliver"
    r"|did not reach|user unknown|unknown user|mailbox (is )?full|notificationType\W{1,9}Bounce"
    r"|unzustellbar|nicht zugestellt|non remis|no se (ha podido|pudo) entregar|onbestelbaar"
    r"|non recapit|impossibile recapitare|não (foi|pôde ser) entregue|не (может быть )?доставлено|недоставлен"
    r"|送信できません|配信できません|(送信|配信)に失敗|退信"
)
_TURNED_AWAY = re.compile(
    r"(?i)(was|been|is) (automatically )?(rejected|refused|blocked|discarded)|not (a )?(member|subscribe)"
    r"|not (allowed|permitted|authori[sz]ed) to (post|send)|duplicated? message|loop (alert|detected)"
)
_NEXT_IN_MBOX = re.compile(r"\n\nFrom (?:MAILER-DAEMON|<>)")
_FOR_GOOD = re.compile(r"(?i)permanent (\w+ )?(error|failure)|permanently|giv(en|ing) up|gave up|will not (be )?retr")
_NO_SUCH_USER = re.compile(r"(?i)user unknown|unknown user|no such user")
_WHAT_MAY_COME = re.compile(r"(?i)\b(if|before|until|unless)\b[^.]{0,100}")
_DELAY = re.compile(
    r"(?i)warning (message )?only|(is|been|was) delayed|will (be retried|retry|(keep|continue) (on |to )?(try|attempt))"
    r"|not yet been delivered|still (being retried|trying|undelivered)|attempts will (continue|be)|not need to re-?send"
    r"|(awaits?|held (for|until)) (\w+ ){0,2}(moderat|approval)|verzöger|weiterhin versucht|retardée?\b|retrasad"
    r"|non-fatal|ritardat|atrasad|vertraagd|fördröj|forsink|задерж|遅延|遅れて|延迟"
)
_NO_FAILURE = re.compile(
    r"(?i)(successfully|been) (delivered|relayed) to|notificationType\W{1,9}(Complaint|Delivery)|^Feedback-Type:"
    r"|is an? (e-?mail )?(abuse|feedback) report",
    re.M,
)


def _text_of(part: Part, depth: int = 0) -> str:
    """All its words, decoded, with returned mails' headers in their places."""
    try:
        parts = leaves(part) or [part]
    except PastLimit:
        parts = [part]
    texts = []
    opened = next((leaf for leaf in parts if leaf.type in ("message/rfc822", "message/global")), None)
    for leaf in parts:
        if leaf is opened and depth < 2:
            returned = Part(leaf.text().encode(errors="replace").lstrip())
            headers = "".join(f"{name}: {value}\n" for name, value in returned.headers.items())
            texts += ["Return-Path:", headers, _text_of(returned, depth + 1)]
        elif leaf.type == "text/html":
            tagless = re.sub(r"(?i)<(?!pbem\.)[^<>@]*>", "\n", leaf.text())
            texts.append(html.unescape(tagless))
        elif not leaf.type.startswith("image/"):
            texts.append(leaf.text())
    return "\n".join(texts)


class Report:
    """Any message, read as if a mail system wrote it. Whether one did is for `machines` to say."""

    def __init__(self, message: Part) -> None:
        self._message = message

    @cached_property
    def subject(self) -> str:
        """Without our own, since a game or a player may be called anything."""
        subject = self._message.header("Subject")
        return re.split(f":|Your turn|{keys.SUBJECT_PREFIX}", subject)[0] if keys.SUBJECT_PREFIX in subject else subject

    @cached_property
    def _text(self) -> str:
        beginning = copy(self._message)
        beginning.body = beginning.body[:SCANNED]
        # The body as it is comes after, since many notices break MIME's rules.
        as_it_is = beginning.body[: _SEARCHED // 2].decode(errors="replace")
        return f"{_text_of(beginning)[:_SEARCHED]}\nReturn-Path:\n{as_it_is}".replace("\r", "")

    @cached_property
    def words(self) -> str:
        """What it says itself, before any mail that it returns."""
        return _NAMES_OUR_MAIL.sub("", _RETURNED.split(self._text[:_OWN_WORDS], 1)[0])

    @property
    def returns_a_mail(self) -> bool:
        return bool(_RETURNED_HEADER.search(self._text))

    @property
    def returns_our_headers(self) -> bool:
        return bool(_RETURNED_ID.search(self._text))

    @property
    def has_a_status(self) -> bool:
        return bool(_ACTION.search(self._text) or re.search(r"\b[45]\d\d[ #-]{1,2}[45]\.\d\.\d", self.words))

    @property
    def tells_of_failure(self) -> bool:
        return self.has_a_status or bool(_FAILURE.search(f"{self.subject}\n{self.words}"))

    @property
    def turns_ours_away(self) -> bool:
        """As a list or a recipient's filter does, in words that no mail server uses."""
        return self.returns_our_headers and bool(_TURNED_AWAY.search(self.words))

    @property
    def quotes_a_server(self) -> bool:
        return bool(SMTP_REPLY.search(self.words))

    @property
    def is_no_failure(self) -> bool:
        """A delay, a receipt or a complaint."""
        kind = self._message.parameters.get("report-type", "").lower()
        if kind == "disposition-notification":  # Sieve's reject comes as one (RFC 5429)
            return not self.turns_ours_away
        if kind == "feedback-report":
            return True
        if actions := {action.lower() for action in _ACTION.findall(_NEXT_IN_MBOX.split(self._text, 1)[0])}:
            return actions.isdisjoint(("fail", "expire"))
        # A server that it quotes may have promised another try, and a warning tells what a failure would bring.
        own = SMTP_REPLY.sub("", self.words)
        warns = "warning" in self.subject.lower() and not _NO_SUCH_USER.search(f"{self.subject}\n{own}")
        delayed = warns or "delay" in self.subject.lower() or _DELAY.search(f"{self.subject}\n{own}")
        arrived = _NO_FAILURE.search(own) and not any(said[0] == "5" for said in SMTP_REPLY.findall(self.words))
        return bool(delayed or arrived) and not _FOR_GOOD.search(_WHAT_MAY_COME.sub("", self.words))

    @property
    def keys(self) -> list[str]:
        """Of the failed mail, the surest first. Its own References name older mails, which did not fail."""
        header, text = self._message.header, self._text
        found = keys.IN_MESSAGE_ID.findall(" ".join([*_RETURNED_ID.findall(text), header("In-Reply-To")]))
        found += keys.IN_ADDRESS.findall(text) + keys.IN_BODY.findall(text)[::-1]
        found += keys.IN_ADDRESS.findall(header("To")) + keys.IN_MESSAGE_ID.findall(header("Message-ID"))
        found += keys.IN_MESSAGE_ID.findall(header("References"))[-1:]
        unthreaded = re.sub(r"(?i)(References|In-Reply-To):([\s>|,]{0,20}<[^<>]{1,250}>)+", "", text)
        return list(dict.fromkeys(key.lower() for key in found + keys.IN_MESSAGE_ID.findall(unthreaded)))[:8]

    @property
    def reason(self) -> str:
        return reason_in(self._text, self.words, _FAILURE) or tidy(self.subject) or "no reason given"
