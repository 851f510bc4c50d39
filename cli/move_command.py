"""`pbem people move`."""

import click

from cli.output import json_option, report_stored, warn_of_waiting_mail
from cli.sources import open_service
from engine.errors import listed


@click.command()
@click.argument("old")
@click.argument("new")
@json_option
def move(old: str, new: str, as_json: bool) -> None:
    """Move everybody at a lost mailbox to a new address.

    Their seats, record and invitations go with them, and what waits for them is mailed again. Mails to the old address
    stop working. Nobody is asked, so be sure who wants it.

    \b
    Examples:
      pbem people move ann@old.example ann@example.org
    """
    moved = open_service().move_person(old, new)
    report_stored(as_json, moved, f"Mail for {listed(moved.people, 'and')} now goes to {moved.address}.")
    warn_of_waiting_mail(moved.mail_problem)
