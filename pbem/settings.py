"""The home folder and its settings. See docs/hosting.md."""

import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Literal, TypeVar
from urllib.parse import unquote, urlsplit

from msgspec import Struct

from engine.errors import BadSetup, listed, quoted
from engine.forms import as_record, as_text
from pbem.addresses import checked_address
from pbem.errors import BadFile, BadSettings
from pbem.i18n.languages import languages
from pbem.text import one_line

T = TypeVar("T")

MAX_HOST_NAME = 60
LONGEST_TO_TAKE_A_KEY = 43  # before the @, where 64 octets are allowed and "+KEY" takes 21
_SERVER_KEYS = ("", "_password", "_password_command", "_auth")
NAMES = (
    "db",
    "address",
    "plus_addressing",
    *(protocol + key for protocol in ("smtp", "imap") for key in _SERVER_KEYS),
    "imap_folder",
    "ca_file",
    "poll_seconds",
    "mail",
    "board",
    "host_name",
    "host_address",
    "host_mail",
    "lmtp",
    "invite",
    "web",
    "public_url",
    "language",
)
_PORTS = {"smtps": 465, "smtp+starttls": 587, "smtp": 25, "imaps": 993, "imap+starttls": 143, "imap": 143}
_NEW_CONFIG = """\
# pbem's settings. PBEM_NAME in the environment overrides `name` here.
# With no smtp setting, mail is written to the Maildir outbox/ beside this file.
# After a change, run: pbem mail check
#
# address: games@example.org
# smtp: smtps://games@example.org@smtp.example.org:465
# smtp_password: "an app password"
# imap: imaps://games@example.org@imap.example.org:993
# imap_password: "an app password"
"""


class Server(Struct, frozen=True):
    protocol: Literal["smtp", "imap"]
    security: Literal["tls", "starttls", "none"]
    host: str
    port: int
    user: str
    password: str
    password_command: str
    oauth: bool
    ca_file: str | None

    def __repr__(self) -> str:
        return f"{self.host}:{self.port}"


class Settings(Struct, frozen=True):
    home: Path
    db: str
    db_folder: Path | None  # where a relative path in `db` starts, if not in the current folder
    address: str
    plus_addressing: bool
    smtp: Server | None
    imap: Server | None
    imap_folder: str
    poll_seconds: int
    mail: str  # all or turns
    board: str  # a built-in board's name, or a file's path
    host_name: str | None
    host_address: str | None
    host_mail: str  # troubles, or all: missed deadlines and endings too
    lmtp: tuple[str, int] | Path | None
    invite: str  # members, nobody or anyone
    web: tuple[str, int] | None
    public_url: str | None  # with no slash at its end
    language: str  # for people who have chosen none

    def __repr__(self) -> str:
        return f"Settings(home={self.home})"  # the rest may hold passwords

    @property
    def outbox(self) -> Path:
        return self.home / "outbox"


def create_private(path: Path, content: str = "") -> None:
    """Make a file that only its owner can read, unless it exists."""
    if not path.exists():
        with open(os.open(path, os.O_WRONLY | os.O_CREAT, 0o600), "w", encoding="utf-8") as file:
            file.write(content)


def load_settings(home: Path | str | None = None, overrides: Mapping[str, str] | None = None) -> Settings:
    folder = Path(home or os.environ.get("PBEM_HOME") or _default_home()).expanduser().absolute()
    config = folder / "config.yaml"
    try:
        for path in (folder, folder / "outbox", *(folder / "outbox" / sub for sub in ("new", "cur", "tmp"))):
            if not path.is_dir():
                path.mkdir(0o700, parents=True, exist_ok=True)
        create_private(config, _NEW_CONFIG)
        untouched = config.read_bytes().replace(b"\r", b"") == _NEW_CONFIG.encode()
    except OSError as error:
        raise BadSettings(
            f"Cannot use {folder} as pbem's home ({error.strerror}): set PBEM_HOME to a folder you can write to."
        ) from None
    values = {} if untouched else read_config(config)
    given = {name: os.environ[f"PBEM_{name.upper()}"] for name in NAMES if f"PBEM_{name.upper()}" in os.environ}
    if unknown := set(overrides or ()).difference(NAMES):
        raise BadSettings(f"There is no setting {quoted(min(unknown))}. The settings are {listed(NAMES, 'and')}.")
    given |= overrides or {}
    # Otherwise cron and a shell, in different folders, would each get a database of their own from one file.
    db_folder = None if given.get("db") else folder
    return _interpret(folder, {name: value for name, value in (values | given).items() if value}, db_folder)


def _default_home() -> Path:
    from platformdirs import user_data_path

    return user_data_path("pbem", appauthor=False)


def read_config(path: Path) -> dict[str, str]:
    from pbem.files.yamlfile import blaming, load

    try:
        with blaming(path):
            record = as_record(load(path), "The settings file", [], NAMES)
            values = {name: str(as_text(value, name)) for name, value in record.items()}
    except BadFile as error:
        raise BadSettings(str(error)) from None
    return {name: value for name, value in values.items() if value not in ("null", "~")}


def _interpret(home: Path, values: dict[str, str], db_folder: Path | None) -> Settings:
    def given(name: str, read: Callable[[str, str], T]) -> T | None:
        return None if values.get(name, "none").lower() == "none" else read(name, values[name].strip())

    poll = values.get("poll_seconds", "30")
    # IMAP servers may drop an IDLE after 29 minutes, and each poll renews it.
    if not (poll.isascii() and poll.isdigit() and len(poll) < 5 and 1 <= int(poll) <= 1500):
        raise BadSettings(f"The setting poll_seconds is {quoted(poll)}: give a number from 1 to 1500.")
    on, off = ("true", "yes", "on", "1"), ("false", "no", "off", "0")
    address = _address("address", values.get("address", "pbem@localhost"))
    return Settings(
        home=home,
        db=values.get("db", "sqlite:///pbem.db"),
        db_folder=db_folder,
        address=address,
        plus_addressing=_choice(values, "plus_addressing", on + off) in on
        and address.index("@") <= LONGEST_TO_TAKE_A_KEY,
        smtp=_server(values, "smtp", home),
        imap=_server(values, "imap", home),
        imap_folder=values.get("imap_folder", "INBOX"),
        poll_seconds=int(poll),
        mail=_choice(values, "mail", ("all", "turns")),
        board=given("board", lambda _, text: _path(home, text) if re.search(r"[./\\]", text) else text) or "classic",
        host_name=given("host_name", lambda _, text: one_line(text)[:MAX_HOST_NAME]),
        host_address=given("host_address", _address),
        host_mail=_choice(values, "host_mail", ("troubles", "all")),
        lmtp=given("lmtp", lambda name, text: Path(_path(home, text)) if _is_path(text) else _listener(name, text)),
        invite=_choice(values, "invite", ("members", "nobody", "anyone")),
        web=given("web", _listener),
        public_url=given("public_url", _public_url),
        language=_choice(values, "language", languages()),
    )


def _path(home: Path, text: str) -> str:
    return str(home / Path(text).expanduser())


def _is_path(text: str) -> bool:
    return "/" in text or text.endswith((".sock", ".socket"))


def _address(name: str, text: str) -> str:
    try:
        return checked_address(text)
    except BadSetup as error:
        raise BadSettings(f"The setting {name} is wrong. {error}") from None


def _listener(name: str, text: str) -> tuple[str, int]:
    match = re.fullmatch(r"(?:\[([0-9A-Fa-f:.]+)\]|([\w.-]+)):([0-9]{1,5})", text, re.ASCII)
    if not (match and 1 <= int(match[3]) <= 65535):
        raise BadSettings(f"The setting {name} is {quoted(text)}: write HOST:PORT, such as 127.0.0.1:8025.")
    return match[1] or match[2], int(match[3])


def _public_url(name: str, text: str) -> str:
    if not re.fullmatch(r"https?://(\[[0-9a-f:.]+\]|[\w.-]+)(:[0-9]{1,5})?(/[\w.~/-]*)?", text, re.ASCII | re.I):
        raise BadSettings(f"The setting {name} is {quoted(text)}: write it as https://games.example.org.")
    return text.rstrip("/")


def _choice(values: dict[str, str], name: str, allowed: tuple[str, ...]) -> str:
    value = values.get(name, allowed[0]).lower()
    if value not in allowed:
        raise BadSettings(f"The setting {name} is {quoted(value)}: use {listed(allowed)}.")
    return value


def _server(values: dict[str, str], protocol: Literal["smtp", "imap"], home: Path) -> Server | None:
    if values.get(protocol, "none").lower() == "none":
        return None
    try:
        url = urlsplit(values[protocol].strip())
        port = url.port or _PORTS[url.scheme]
        if not (url.scheme in _PORTS and url.scheme.startswith(protocol) and url.hostname):
            raise ValueError
    except (ValueError, KeyError):
        # The value is not repeated, since it may hold a password.
        raise BadSettings(
            f"The setting {protocol} is not a server address: write {protocol}s://USER@HOST:PORT, "
            f"or begin it with {protocol}+starttls:// or {protocol}://."
        ) from None
    return Server(
        protocol=protocol,
        security="none" if url.scheme == protocol else "starttls" if "+" in url.scheme else "tls",
        host=url.hostname,
        port=port,
        user=unquote(url.username or ""),
        password=values.get(f"{protocol}_password") or unquote(url.password or ""),
        password_command=values.get(f"{protocol}_password_command", ""),
        oauth=_choice(values, f"{protocol}_auth", ("password", "xoauth2")) == "xoauth2",
        ca_file=_path(home, values["ca_file"]) if "ca_file" in values else None,
    )
