"""Find in a failure notice the few words that tell a host why."""

import re

from pbem.mail import keys
from pbem.mail.parse.blame import ENHANCED_STATUS
from pbem.text import one_line

SMTP_REPLY = re.compile(
    r"(?m)(?:(?:^|[:<(\[#'\"]|said|error)[ \t]{0,20}(?=[45][0-7]\d[ :-]{1,2}[A-Za-z<#])"
    r"|\b(?=[45]\d\d[ #-]{1,2}[45]\.\d\.))(.{8,200})"
)
_DIAGNOSIS = re.compile(
    r"(?im)^Diagnostic-Code:(?:[ \w-]{1,30};|(?![ \w-]{1,30};))(?=\s{0,9}\S)(.{4,300}(?:\n[ \t].{1,300}){0,3})"
)
# A server's reply goes on in lines that repeat its code, or after a colon at its line's end.
_WHOLE_REPLY = re.compile(
    SMTP_REPLY.pattern + r"((?:\n[ \t<]{0,20}[45]\d\d-.{1,200}|(?<=:)\n[ \t]{1,20}\S.{0,200}){0,3})"
)
_LABELLED = re.compile(r"(?im)^[ \t]{0,20}(?:reason|the response was):\s{0,9}(\w.{3,200})")
_AFTER_THE_ADDRESS = re.compile(
    r"(?m)^[ \t]{0,20}\S{1,64}@\S{1,250}(?:(?<=>:)\s|\n[ \t])[ \t]{0,20}([^\s(<].{3,200}(?:\n[ \t]{1,20}\S.{0,200})?)"
)
_ANOTHER_OUTCOME = re.compile(r"(?im)^Action:[ \t]*(delay|deliver|relay|expand)")
_CAUSE = re.compile(
    r"(?i)unknown|no (such|mailbox|valid)|not (exist|found|listed|recognized|valid|allowed|a? ?member|accept|respond)"
    r"|n.t (exist|find|be found|have)|full\b|quota|invalid|disabled|inactive|suspended|too (large|big|long|many)"
    r"|timed? ?out|refused|denied|expired|exceed|unrout|unreachable|malformed|prohibit|duplicate|\bbad \w"
)
_REFUSAL = re.compile(r"(?i)rejected|blocked|spam|loop")
_FURNITURE = re.compile(
    r"(?i)\W*$|\W*((the |below is a copy of the )?(original|returned|unsent) (message|mail)|message headers)"
    r"( follows?| headers| as follows)?\W*$|-{2}\S|(Content|X)-[\w-]+:"
)
_STATUS_MEANINGS = {
    "1": "the address is wrong",
    "2": "the mailbox is full or closed",
    "3": "their mail system failed",
    "4": "their mail server cannot be reached",
    "7": "their mail server's policy refused it",
}


def reason_in(text: str, words: str, failure: re.Pattern[str]) -> str:
    """The surest first. The last resort is the words from `failure` on."""
    about_failures = "\n\n".join(block for block in text.split("\n\n") if not _ANOTHER_OUTCOME.search(block))
    if found := _DIAGNOSIS.search(about_failures) or _WHOLE_REPLY.search(words):
        return tidy("".join(found.groups()).partition('"}')[0])  # some send it in JSON
    lines = [line for line in words.split("\n") if not _FURNITURE.match(line)]
    for pattern in (_CAUSE, _REFUSAL):
        if cause := next(
            (line for line in lines if pattern.search(re.sub(r"\S{0,64}@\S*|https?:\S*", "", line))), None
        ):
            return tidy(cause)
    if found := _LABELLED.search(words):
        return tidy(found[1])
    if (status := ENHANCED_STATUS.search(words)) and status[1][0] in _STATUS_MEANINGS:
        return f"{status[0]}: {_STATUS_MEANINGS[status[1][0]]}"
    if found := _AFTER_THE_ADDRESS.search(words):
        return tidy(found[1])
    start = next((number for number, line in enumerate(lines) if failure.search(line)), 0)
    return tidy(" ".join(lines[start:]))


def tidy(reason: str) -> str:
    return keys.redact(one_line(reason))[:300]
