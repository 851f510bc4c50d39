"""Seasons: rounds of games for a club, with a table and a champion."""

from pathlib import Path
from typing import Any

import click

from cli.output import json_option, page, print_json, report_stored, say, warn_of_waiting_mail, write_file
from cli.sources import open_service
from cli.terms import note_chat, terms_options
from pbem.render.season_text import list_lines, plan_lines, season_csv, season_lines
from pbem.seasons.views import SeasonView


@click.group()
def season() -> None:
    """Run rounds of games, with a table and a champion.

    A season goes on by itself under pbem serve or pbem tick.
    """


def _report(view: SeasonView, as_json: bool) -> None:
    report_stored(as_json, view, *season_lines(view))
    warn_of_waiting_mail(view.mail_problem)


@season.command()
@click.argument("name")
@click.argument("people", metavar="[PERSON...]", nargs=-1)
@click.option("--all", "everybody", is_flag=True, help="Enter all in pbem people who have an address.")
@click.option("--open", "is_open", is_flag=True, help="Take entries until pbem season start.")
@click.option("--rounds", type=int, required=True, metavar="N", help="How many games each member plays.")
@click.option("--final", is_flag=True, help="The best four then play for the title.")
@click.option("--at-once", is_flag=True, help="Begin every round now, and not each when the last has ended.")
@click.option("--dry-run", is_flag=True, help="Show the tables and the mails a day, and store nothing.")
@terms_options
@json_option
def new(name: str, people: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """Start a season, and mail each member their first game.

    A PERSON is a name from pbem people, or ann=ann@example.org. Games have 3 days a turn unless you give --deadline.

    \b
    Examples:
      pbem season new spring --all --rounds 3 --final --dry-run
      pbem season new cup ann bob cy di=di@example.org --rounds 2 --board quick
    """
    view = open_service().create_season(name, people, **options)
    if options["dry_run"]:
        report_stored(as_json, view, *plan_lines(view))
    else:
        _report(view, as_json)
        note_chat(options["chat"])


@season.command()
@click.argument("name")
@json_option
def start(name: str, as_json: bool) -> None:
    """Close an open season's entries, and begin its first round.

    \b
    Examples:
      pbem season start spring
    """
    _report(open_service().start_season(name), as_json)


@season.command()
@click.argument("name")
@json_option
def end(name: str, as_json: bool) -> None:
    """End a season early.

    Games in play are called off, and the table as it stands names the champion.

    \b
    Examples:
      pbem season end spring
    """
    _report(open_service().end_season(name), as_json)


@season.command()
@click.argument("name")
@click.argument("person")
@json_option
def add(name: str, person: str, as_json: bool) -> None:
    """Seat somebody from the next round on.

    PERSON is a name from pbem people, or nina=nina@example.org. This also brings back somebody who missed a game.

    \b
    Examples:
      pbem season add spring nina=nina@example.org
    """
    view = open_service().add_to_season(name, person)
    report_stored(as_json, view, *view.notes)


@season.command()
@click.argument("name")
@click.argument("person")
@json_option
def drop(name: str, person: str, as_json: bool) -> None:
    """Leave somebody out from the next round on.

    Their points stay. To take them out of a game in play too, use pbem seat.

    \b
    Examples:
      pbem season drop spring bob
    """
    view = open_service().drop_from_season(name, person)
    report_stored(as_json, view, *view.notes)


@season.command("list")
@json_option
def list_seasons(as_json: bool) -> None:
    """List seasons, newest first.

    \b
    Examples:
      pbem season list
    """
    seasons = open_service().seasons()
    if as_json:
        print_json(seasons)
    elif seasons:
        page(list_lines(seasons))
    else:
        say("No seasons yet. Start one: pbem season new spring --all --rounds 3")


@season.command()
@click.argument("name")
@click.option("--csv", "as_csv", is_flag=True, help="Print the table for a spreadsheet.")
@click.option("--html", type=click.Path(path_type=Path), metavar="FILE", help="Write one self-contained web page.")
@click.option("--language", metavar="CODE", help="The page's language.  [default: the season's]")
@json_option
def show(name: str, as_csv: bool, html: Path | None, language: str | None, as_json: bool) -> None:
    """Show a season's table and games.

    \b
    Examples:
      pbem season show spring
      pbem season show spring --html spring.html
    """
    if as_csv + as_json + bool(html) > 1:
        raise click.UsageError("Give only one of --json, --csv and --html.")
    if html:
        write_file(html, open_service().season_page(name, language=language).encode())
        say(f"Wrote {html}")
    elif as_csv:
        click.echo(season_csv(open_service().season(name)).encode(), nl=False)
    elif as_json:
        print_json(open_service().season(name))
    else:
        page(season_lines(open_service().season(name)))
