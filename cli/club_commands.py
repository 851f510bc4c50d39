"""The host's words to the players, theirs to the host, and the group chat."""

import sys

import click

from cli.output import json_option, page, print_json, report_stored, say, warn_of_waiting_mail
from cli.sources import open_service
from cli.terms import note_chat
from engine.errors import counted, listed
from pbem.text import wrap
from pbem.times import friendly, from_iso

_LONGEST_READ = 100_000  # enough to tell that it is too long


@click.command()
@click.argument("text")
@click.option("--game", metavar="GAME", help="Only to this game's players.")
@click.option("--season", metavar="NAME", help="Only to this season's members.")
@click.option("--dry-run", is_flag=True, help="Say how many would get it, and send nothing.")
@json_option
def announce(text: str, game: str | None, season: str | None, dry_run: bool, as_json: bool) -> None:
    """Mail everybody, or a game or a season.

    Each mailbox gets it once, unless it has sent stop. With - as TEXT, it is read from standard input.

    \b
    Examples:
      pbem announce "The spring season starts on Monday."
      pbem announce "Bob is in hospital, so we wait." --game friday
    """
    words = sys.stdin.read(_LONGEST_READ) if text == "-" else text
    done = open_service().announce(words, game=game, season=season, dry_run=dry_run)
    lines = [f"That {'would be' if dry_run else 'is'} {counted(done.mailboxes, 'mail')}, one to each mailbox."]
    if done.stopped:
        lines.append(f"Left out, having sent stop: {listed(done.stopped, 'and')}.")
    report_stored(as_json, done, *lines)
    warn_of_waiting_mail(done.mail_problem)


@click.command()
@click.option("--clear", is_flag=True, help="Then erase them, and take them off pbem status.")
@json_option
def messages(clear: bool, as_json: bool) -> None:
    """Read what players have written to the host.

    They are kept here, for 90 days, only if no host_address is set.

    \b
    Examples:
      pbem messages
      pbem messages --clear
    """
    kept = open_service().messages(clear=clear)
    if as_json:
        print_json(kept)
    elif not kept:
        say("No messages are kept.")
    else:
        lines = []
        for each in kept:
            where = f", in {each.game}" if each.game else ""
            lines += [f"{each.name} <{each.address}>{where}, {friendly(from_iso(each.at))}"]
            lines += [*wrap(f"  {each.text}", 80, "  "), ""]
        page(lines)


@click.command()
@click.argument("name")
@click.argument("url")
@click.option("--season", is_flag=True, help="NAME is a season. Its games change too.")
def chat(name: str, url: str, season: bool) -> None:
    """Set or change a game's group chat.

    URL is an Apprise URL, or off.

    \b
    Examples:
      pbem chat friday discord://WEBHOOK_ID/TOKEN
      pbem chat spring off --season
    """
    chosen = None if url.lower() == "off" else url
    found = open_service().set_chat(name, chosen, season=season)
    said = f"{found} now posts to that chat." if chosen else f"{found} now has no chat."
    report_stored(False, None, said)
    note_chat(chosen)
