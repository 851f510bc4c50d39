"""The people whom the host knows: the roster, and all who have played."""

from pathlib import Path

import click

from cli.output import json_option, page, print_json, report_stored, say, warn_of_waiting_mail
from cli.sources import open_service
from engine.errors import listed
from pbem.render.people_lists import people_lines, roster_lines


@click.group(invoke_without_command=True)
@click.option("--csv", "as_csv", is_flag=True, help="Print a spreadsheet, which imports again as it is.")
@json_option
@click.pass_context
def people(context: click.Context, as_csv: bool, as_json: bool) -> None:
    """List persons, their games, and whether mail reaches them.

    To seat one of them, write @ann in place of ann=ann@example.org.

    \b
    Examples:
      pbem people
      pbem people --csv
    """
    if context.invoked_subcommand:
        return
    if as_csv and as_json:
        raise click.UsageError("Give --csv or --json, not both.")
    if as_csv:
        click.echo(open_service().people_csv().encode(), nl=False)
    elif as_json:
        print_json(open_service().people())
    elif rows := open_service().people():
        page(people_lines(rows))
    else:
        say("Nobody yet. Start a game: pbem new friday ann=ann@example.org bob cy=bot")
        say("Or read a spreadsheet: pbem people import club.csv")


@people.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--dry-run", is_flag=True, help="Show what would be read, and store nothing.")
@json_option
def import_people(file: Path, dry_run: bool, as_json: bool) -> None:
    """Put a CSV file's people on the roster. It mails nobody.

    It needs a column of names, or first and last names, and one of mail addresses. A language column is read too, and
    others are passed over. Mary Smith plays as Mary, or MaryS on a clash. Importing again changes nothing.

    \b
    Examples:
      pbem people import sample_games/roster.csv --dry-run
    """
    report = open_service().import_people(file, dry_run=dry_run)
    report_stored(as_json, report, *roster_lines(report, dry_run))


@people.command()
@click.argument("newcomers", metavar="NAME=ADDRESS...", nargs=-1, required=True)
@click.option("--language", metavar="CODE", help="The language that they read.")
@json_option
def add(newcomers: tuple[str, ...], language: str | None, as_json: bool) -> None:
    """Put people on the roster. It mails nobody.

    \b
    Examples:
      pbem people add nina=nina@example.org "Mary Smith=mary@example.org"
    """
    report = open_service().add_people(newcomers, language=language)
    report_stored(as_json, report, *roster_lines(report))


@people.command()
@click.argument("person")
def remove(person: str) -> None:
    """Take somebody off the roster, by name or address.

    Their games and seasons go on. To erase their address, use pbem forget.

    \b
    Examples:
      pbem people remove nina
    """
    report_stored(False, None, f"{open_service().remove_person(person)} is off the roster.")


@people.command()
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
