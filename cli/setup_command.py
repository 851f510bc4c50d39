"""setup: from nothing to a working mailbox, by questions or by flags."""

import os
import sys

import click

from cli.mail_commands import print_findings
from cli.output import complain, say
from cli.setup_offers import offer_a_game, write_unit
from cli.setup_questions import Flags, checked_board, mailbox_settings, preferences
from engine.errors import listed
from pbem import BadSettings, Service
from pbem.providers import PROVIDERS
from pbem.settings import load_settings, read_config
from pbem.settings_writing import write_settings


@click.command()
@click.option("--address", metavar="ADDRESS", help="The mailbox to play through. With this, nothing is asked.")
@click.option("--provider", type=click.Choice(list(PROVIDERS), False), help="Who hosts it, for your own domain.")
@click.option("--login", metavar="NAME", help="The name that logs in, if it is not the address, as with iCloud.")
@click.option("--smtp", metavar="SERVER", help="HOST:PORT, or a URL as in the smtp setting.")
@click.option("--imap", metavar="SERVER", help="The same, or none if your mail server hands replies over.")
@click.option("--password-stdin", is_flag=True, help="Read the app password from standard input.")
@click.option("--password-command", metavar="COMMAND", help="A command that prints it, or an OAuth2 token.")
@click.option("--host-name", metavar="NAME", help="Who invitations are from.")
@click.option("--host-address", metavar="ADDRESS", help="Where alerts go.")
@click.option("--board", metavar="BOARD", help="The board of new games, such as express.")
@click.option("--systemd", is_flag=True, help="Write a systemd user unit for pbem serve.")
@click.option("--no-check", is_flag=True, help="Save without testing.")
@click.option("--wait", type=click.FloatRange(0, 3600), default=60, metavar="SECONDS", help="For the test message.")
def setup(systemd: bool, no_check: bool, wait: float, **given: str | bool | None) -> None:
    """Connect pbem to a mailbox, and test it.

    It asks a few questions, and saves the answers once the test passes. Other settings and comments stay.

    \b
    Examples:
      pbem setup
      pbem setup --address you@gmail.com --password-stdin < password.txt
    """
    flags = Flags(**given)  # type: ignore[arg-type]
    config = load_settings().home / "config.yaml"
    saved = read_config(config)
    if flags.board:
        checked_board(flags.board)
    if flags.host_address:
        load_settings(overrides={"host_address": flags.host_address})
    changes = mailbox_settings(flags, saved, saved)
    while not (no_check or _passes(changes, wait)):
        if not flags.ask:
            raise BadSettings("The test failed, so nothing was saved. To save all the same, add --no-check.")
        if click.confirm("\nTry again?", default=True):
            changes = mailbox_settings(flags, saved, saved | changes)
        elif click.confirm("Save it all the same?"):
            break
        else:
            raise BadSettings("Nothing was saved.")
    changes |= preferences(flags, saved, changes["address"])
    write_settings(config, changes)
    say(f"\nSaved in {config}")
    if hiding := [name for name in (f"PBEM_{key.upper()}" for key in changes if changes[key]) if name in os.environ]:
        complain(f"{listed(hiding, 'and')} in your environment will override what was saved.", "Note")
    if systemd or (
        flags.ask and sys.platform == "linux" and click.confirm("\nWrite a systemd unit to keep it running?")
    ):
        write_unit(config.parent)
    if not (flags.ask and offer_a_game()):
        say("\nStart a game with: pbem new friday ann=ann@example.org bob=bob@example.org cy=bot")
    say("Replies are played while this runs: pbem serve")


def _passes(changes: dict[str, str], wait: float) -> bool:
    """It turns plus-addressing off in `changes`, if only that fails."""
    say(f"\nSending a test message to {changes['address']}...")
    with Service(settings=changes) as service:
        failed = [finding.step for finding in print_findings(service.check_mail(wait=wait)) if not finding.ok]
    if failed == ["plus-addressing"]:
        changes["plus_addressing"] = "false"
        say("That is now set, so all is well.")
        return True
    return not failed
