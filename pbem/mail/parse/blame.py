"""Whose fault a mail server's refusal is. Providers answer 5xx for a passing hold on the sender too, so the first
digit does not tell."""

import re
from typing import Literal

# With "unclear", the mail is kept and others are still tried.
Blame = Literal["account", "recipient", "message", "unclear"]

ENHANCED_STATUS = re.compile(r"(?<![\d.])[45]\.([0-7]\.\d{1,3})(?!\.?\d)")

# Our account has sent too much, or is barred from sending. Refusals and notices by mail say it in the same words.
SENDING_LIMIT = re.compile(
    r"(sending|submission|outgoing|outbound|relay|send(?!er)|(?<!to )(?<!to the )sender) ?(\w+ )?(limit|quota|rate)"
    r"|(limit|quota) (for|on|of) sending"
    r"|(daily|hourly|24.hour) (\w+ ){0,3}(limit|quota|allowance)|(e?mails?|messages|recipients) per (hour|day)"
    r"|sent too many|sending too (many|fast|much)|outbound ?(spam|sender)|refusequota|unusual sending activity"
    r"|mail/answer/22839|\b5\.1\.9[02]\b|\b5\.7\.(70[58]|750|23[23])\b",
    re.IGNORECASE,
)
# After the final dot, this is how Yahoo and GMX hold a sender back. They had accepted the recipient by then.
THROTTLE = re.compile(r"mailbox (is )?unavailable", re.IGNORECASE)
_OUR_SIDE = re.compile(
    r"sender (address|verif|is |not|denied|rejected|blocked)|send ?as ?denied|client host|not owned by"
    r"|authenticat(ion|e) (is )?(required|first|needed)|(must|please) authenticate|not authenticated|starttls"
    r"|authentication failed|smtp.?auth|\blog ?(in|on) first|\b(helo|ehlo)\b|outgoing (e?mail|messages)"
    r"|storedrv\.submission|\byour (\w+ )?(account|ip|domain)\b|rate.?limit|too many (messages|e?mails|connections)",
    re.IGNORECASE,
)
_THEIR_SIDE = re.compile(
    r"(unknown|invalid|no such|bad) (user|recipient|mailbox|address|domain)|user unknown|storage allocation"
    r"|does ?n.t exist|does not exist|(user|recipient|mailbox|address|domain) not found|mailbox (is )?full",
    re.IGNORECASE,
)
# With no status to go by, a refusal must speak of the addressee, or be in the standard's own words.
_NAMES_THEM = re.compile(r"recipient|rcpt|user|mailbox|address|domain|action not taken|^\W*$", re.IGNORECASE)
_A_HOLD = re.compile(
    r"suspend|limit|exceed|too many|try again|later|\bauth|\blog(ged)? ?(in|on)|spam|block|(black|deny).?list|policy",
    re.IGNORECASE,
)
_RELAYING = re.compile(r"relay", re.IGNORECASE)
_CONTENT = re.compile(r"too (large|big)|message size|virus|content (was )?(rejected|refused)", re.IGNORECASE)

_ACCOUNT_CODES = (421, 432, 454, 521, 530, 534, 535, 538)
# Congestion, a bad sender, a full or failing system, and the kinds of missing login (RFC 3463, 4954).
_ACCOUNT_STATUSES = ("4.5", "1.7", "1.8", "3.1", "3.2", "3.5", "7.8", "7.9", "7.14", "7.57", "7.60", "7.139")
_RECIPIENT_STATUSES = ("1.0", "1.1", "1.2", "1.3", "1.6", "1.10", "2.1", "2.2", "4.4")
_MESSAGE_STATUSES = ("2.3", "3.4", "6.0", "6.1", "6.3")


def blame_for(command: Literal["MAIL", "RCPT", "DATA"], code: int, words: str) -> Blame:
    """Only a plain sign blames the recipient or the message, since only then is the mail ever given up."""
    status = found[1] if (found := ENHANCED_STATUS.search(words)) else ""
    words = re.sub(r"\S{0,64}@\S*", "", words)  # an address may spell anything
    if code in _ACCOUNT_CODES or status in _ACCOUNT_STATUSES or SENDING_LIMIT.search(words):
        return "account"
    if _OUR_SIDE.search(words) and status != "1.1":
        return "unclear" if command == "RCPT" and status in ("2.1", "2.2") else "account"  # a limit on one mailbox
    if code >= 500 and (status in _MESSAGE_STATUSES or _CONTENT.search(words)):
        return "message"
    if command == "MAIL" or (command == "DATA" and THROTTLE.search(words) and status != "1.1"):
        return "account"
    if _RELAYING.search(words) and status != "1.1":  # a missing login, or a domain that this server does not serve
        return "unclear"
    if command == "DATA":  # the server has accepted the recipient, so only the plainest sign takes that back
        plain = status in ("1.1", "2.2") or (_THEIR_SIDE.search(words) and not _A_HOLD.search(words))
        return "recipient" if plain else "unclear"
    if status in _RECIPIENT_STATUSES or (_THEIR_SIDE.search(words) and not status.startswith("3.")):
        return "recipient"
    if _A_HOLD.search(words):
        return "unclear"
    if "recipient address rejected" in words.lower() and not status.startswith("3."):
        return "recipient"
    if command == "RCPT" and code in (501, 550, 551, 552, 553, 556) and status in ("", "0.0", "5.2", "5.4"):
        return "recipient" if _NAMES_THEM.search(words) else "unclear"
    return "unclear"
