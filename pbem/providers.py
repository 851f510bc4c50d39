"""The large mail providers: their servers, and how each gives out a password for programs."""

import re
from urllib.parse import quote

from msgspec import Struct


class Provider(Struct, frozen=True):
    domains: str  # a pattern
    smtp: str
    imap: str
    password_help: str
    oauth: bool = False
    plus_addressing: bool = True
    login_question: str | None = None  # if an address at one's own domain cannot log in


PROVIDERS = {
    "gmail": Provider(
        r"(gmail|googlemail)\.com",
        "smtp.gmail.com:465",
        "imap.gmail.com:993",
        "Turn on 2-Step Verification, then make an app password at https://myaccount.google.com/apppasswords",
    ),
    "icloud": Provider(
        r"(icloud|me|mac)\.com",
        "smtp.mail.me.com:587",
        "imap.mail.me.com:993",
        "Make an app password at https://account.apple.com under Sign-In and Security, App-Specific Passwords.",
        login_question="Your iCloud address, such as you@icloud.com, which logs in",
    ),
    "fastmail": Provider(
        r"fastmail\.\w+(\.\w\w)?",
        "smtp.fastmail.com:465",
        "imap.fastmail.com:993",
        "Make an app password with mail access at https://app.fastmail.com under Settings, Privacy & Security.",
    ),
    "yahoo": Provider(
        r"yahoo\.(?!(co|ne)\.jp)\w+(\.\w\w)?|(ymail|rocketmail|myyahoo)\.com",
        "smtp.mail.yahoo.com:465",
        "imap.mail.yahoo.com:993",
        "Make an app password at https://login.yahoo.com/account/security",
        plus_addressing=False,
    ),
    "aol": Provider(
        r"aol\.\w+(\.\w\w)?|(aim|cs|compuserve|wmconnect|love|games|wow|ygm)\.com|(netscape|verizon)\.net",
        "smtp.aol.com:465",
        "imap.aol.com:993",
        "Make an app password at https://login.aol.com/account/security",
        plus_addressing=False,
    ),
    "outlook": Provider(
        r"(outlook|hotmail|live|msn)\.(com|\w\w)(\.\w\w)?",
        "smtp-mail.outlook.com:587",
        "outlook.office365.com:993",
        "Outlook takes no app password, only OAuth2 tokens, so pbem needs a command that prints a fresh one. "
        "A free mailbox elsewhere is less work.",
        oauth=True,
    ),
}
OTHER_PASSWORD_HELP = "Many providers want an app password here, made in the account's security settings."


def provider_of(address: str) -> str | None:
    domain = address.rpartition("@")[2].lower()
    return next((name for name, provider in PROVIDERS.items() if re.fullmatch(provider.domains, domain)), None)


def server_url(protocol: str, text: str, user: str) -> str:
    """From HOST or HOST:PORT, with the encryption that the port implies. A whole URL, or none, stays as it is."""
    if "://" in text or text.lower() == "none":
        return text
    scheme = f"{protocol}+starttls" if text.endswith((":25", ":587", ":143")) else f"{protocol}s"
    return f"{scheme}://{quote(user, safe='@+')}@{text}"
