"""What setup asks, unless a flag has said it. Each function returns settings."""

import sys
from pathlib import Path
from urllib.parse import unquote, urlsplit

import click
from msgspec import Struct

from cli.output import complain, say
from engine.errors import Error, listed
from pbem.addresses import checked_address
from pbem.files.boardfile import load_board, shipped_names
from pbem.providers import OTHER_PASSWORD_HELP, PROVIDERS, Provider, provider_of, server_url
from pbem.settings import load_settings
from pbem.text import wrap

_BOTH = ("smtp", "imap")
_LOGIN = [f"{protocol}_{key}" for protocol in _BOTH for key in ("password", "password_command", "auth")]


class Flags(Struct, frozen=True):
    address: str | None
    provider: str | None
    login: str | None
    smtp: str | None
    imap: str | None
    password_stdin: bool
    password_command: str | None
    host_name: str | None
    host_address: str | None
    board: str | None

    @property
    def ask(self) -> bool:
        return self.address is None


def _explain(text: str) -> None:
    say("\n".join(["", *wrap(text, 79)]))


def _address(text: str) -> str:
    try:
        return checked_address(text.strip())
    except Error as error:
        raise click.BadParameter(str(error)) from None


def mailbox_settings(flags: Flags, saved: dict[str, str], last: dict[str, str]) -> dict[str, str]:
    """The address, servers and login. `last` has the answers of a failed try too."""
    if flags.address is not None:
        address = checked_address(flags.address.strip())
    else:
        _explain("pbem plays through one ordinary mailbox. It may be your own: other mail in it is left alone.")
        address = click.prompt("Mail address", default=last.get("address"), value_proc=_address)
    known = last if last.get("address", address) == address else {}
    name = flags.provider or provider_of(address)
    name = name or _provider_in(known)
    if flags.ask and not (name or flags.smtp or known.get("smtp")):
        name = click.prompt("Who hosts it?", type=click.Choice([*PROVIDERS, "other"], False), default="other")
    provider, changes = PROVIDERS.get(name or ""), {"address": address}
    # A login is part of each server's URL, so one that was wrong goes with them.
    asks_login = provider is not None and provider.login_question is not None and provider_of(address) != name
    afresh = bool(flags.provider or (provider and flags.login) or asks_login)
    login = flags.login or address
    if asks_login and provider and not (flags.login or (flags.smtp and "://" in flags.smtp)):
        login = _login_name(flags, provider, _user_in(known) or address)
    for protocol in _BOTH:
        server = getattr(flags, protocol) or (None if afresh else known.get(protocol))
        server = server or getattr(provider, protocol, None)
        if flags.ask and not (provider or getattr(flags, protocol)):
            guess = server or f"{protocol}.{address.rpartition('@')[2]}:{465 if protocol == 'smtp' else 993}"
            shown = "as before" if server else guess  # a URL may hold a password
            server = click.prompt(f"{protocol.upper()} server [{shown}]", default=guess, show_default=False).strip()
        if not server and protocol == "smtp":
            raise click.UsageError(f"I do not know the servers of {address}: give --provider, or --smtp and --imap.")
        changes[protocol] = server_url(protocol, server, login) if server else ""
    if provider and not provider.plus_addressing and "plus_addressing" not in saved:
        changes["plus_addressing"] = "false"
    former = PROVIDERS.get(provider_of(saved.get("address", "")) or "")
    moved = saved.get("address") != address and (provider is None or provider.plus_addressing)
    if moved and former and not former.plus_addressing:
        changes["plus_addressing"] = ""  # it was off for the former provider's sake
    for key in _LOGIN:  # a saved password never goes to another server or account
        if key in saved and saved.get(key[:4], changes[key[:4]]) != changes[key[:4]]:
            changes[key] = ""
    return changes | _login(flags, name, changes)


def _user_in(settings: dict[str, str]) -> str:
    return unquote(urlsplit(settings.get("smtp", "")).username or "")


def _provider_in(settings: dict[str, str]) -> str | None:
    """Of an earlier try or setup, if it is one that has a login name to ask for again."""
    host = urlsplit(settings.get("smtp", "")).hostname
    return next(
        (name for name, one in PROVIDERS.items() if one.login_question and one.smtp.startswith(f"{host}:")), None
    )


def _login_name(flags: Flags, provider: Provider, earlier: str) -> str:
    usable = earlier if PROVIDERS.get(provider_of(earlier) or "") == provider or "@" not in earlier else None
    if flags.ask:
        return str(click.prompt(provider.login_question or "", default=usable)).strip()
    if not usable:
        complain(f"An address at your own domain cannot log in there. Give --login: {provider.login_question}.", "Note")
    return earlier


def _login(flags: Flags, name: str | None, changes: dict[str, str]) -> dict[str, str]:
    settings, provider = load_settings(overrides=changes), PROVIDERS.get(name or "")
    servers = [server for server in (settings.smtp, settings.imap) if server and server.user]
    have_one = all(server.password or server.password_command for server in servers)
    oauth, command, password = bool(provider and provider.oauth), flags.password_command or "", ""
    if flags.password_stdin:
        password = sys.stdin.readline().rstrip("\r\n")
    elif servers and not command and (flags.ask or (not have_one and sys.stdin.isatty())):
        _explain(provider.password_help if provider else OTHER_PASSWORD_HELP)
        question = ("Command that prints a token" if oauth else "App password (not shown)") + (
            ", or Enter to keep the saved one" if have_one else ""
        )
        answer = click.prompt(question, default="" if have_one else None, hide_input=not oauth, show_default=False)
        command, password = (answer, "") if oauth else ("", answer)
    if not (command or password):
        if not have_one:
            hint = provider.password_help if provider else OTHER_PASSWORD_HELP
            raise click.UsageError(f"Give --password-stdin or --password-command. {hint}")
        return {}
    if oauth and password:
        complain(f"What you gave is taken for a token, and those expire. {PROVIDERS[name or ''].password_help}", "Note")
    if name == "gmail":  # it shows the password in groups, and a copy may hold no-break spaces
        password = "".join(password.split())
    login = {"password": password, "password_command": command} | ({"auth": "xoauth2"} if oauth else {})
    return {f"{server.protocol}_{key}": value for server in servers for key, value in login.items()}


def checked_board(text: str) -> str:
    try:
        load_board(text)
    except Error as error:
        raise click.BadParameter(str(error)) from None
    return str(Path(text).absolute()) if Path(text).is_file() else text


def preferences(flags: Flags, saved: dict[str, str], address: str) -> dict[str, str]:
    name, alerts, board = flags.host_name, flags.host_address, flags.board and checked_board(flags.board)
    if flags.ask:
        say("")
        name = name or click.prompt("Your name, for invitations", default=saved.get("host_name", "none"))
        alerts = alerts or click.prompt(
            "Where should alerts go? (or none)",
            default=saved.get("host_address", address),
            value_proc=lambda text: "none" if text.lower() == "none" else _address(text),
        )
        if not board:
            _explain(
                f"The boards are {listed(shipped_names(), 'and')}. "
                "express is shorter than classic, and its ramp is worth a gamble."
            )
            board = click.prompt("Board for new games", default=saved.get("board", "express"), value_proc=checked_board)
    chosen = {"host_name": name, "host_address": alerts, "board": board, "mail": saved.get("mail", "turns")}
    return {key: value for key, value in chosen.items() if value}
