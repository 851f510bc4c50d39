"""Join links: games and seasons that people enter by themselves."""

from typing import Any

import click

from cli.output import json_option, page, print_json, report_stored, say, warn_of_waiting_mail
from cli.sources import open_service, print_result
from cli.terms import note_chat, terms_options
from pbem.render.joins import JoinView, join_lines, summary


def _report(view: JoinView, as_json: bool, *footnotes: str) -> None:
    report_stored(as_json, view, *join_lines(view), *footnotes)
    warn_of_waiting_mail(view.mail_problem)


@click.command("open")
@click.argument("game")
@click.argument("given", metavar="[SEAT...]", nargs=-1)
@click.option("--seats", type=int, required=True, metavar="N", help="How many play, from 3 to 5, with any SEAT.")
@terms_options
@json_option
def open_game(game: str, given: tuple[str, ...], seats: int, as_json: bool, **terms: Any) -> None:
    """Print a link by which friends join a game.

    Each is asked to confirm, and the game begins when its seats are full. The link lasts 14 days. A SEAT is taken
    already, and is written as for pbem new. To see who has joined, use pbem joins.

    \b
    Examples:
      pbem open friday --seats 4
      pbem open sprint --seats 4 ann=ann@example.org cy=bot --deadline 2d
    """
    service = open_service()
    view, settings = service.open(game, given, seats=seats, **terms), service.settings
    if settings.imap or settings.lmtp:
        note = "Keep pbem serve running, so that joins are answered."
    else:
        note = "No mailbox is set, so no join can arrive yet: run pbem setup."
    _report(view, as_json, "", note)
    note_chat(terms["chat"])


@click.group(invoke_without_command=True)
@json_option
@click.pass_context
def joins(context: click.Context, as_json: bool) -> None:
    """See who has joined by a link, and start or close it.

    Alone, it lists the games and seasons that have yet to begin.
    """
    if context.invoked_subcommand:
        return
    views = open_service().join_links()
    if as_json:
        print_json(views)
    else:
        say("\n".join(map(summary, views)) or "No link is open. To make one: pbem open friday --seats 4")


@joins.command()
@click.argument("name")
@json_option
def show(name: str, as_json: bool) -> None:
    """Show who has joined, who has yet to confirm, and the link.

    \b
    Examples:
      pbem joins show friday
    """
    view = open_service().join_link(name)
    if as_json:
        print_json(view)
    else:
        page(join_lines(view))


@joins.command()
@click.argument("game")
@click.argument("seat")
@json_option
def add(game: str, seat: str, as_json: bool) -> None:
    """Fill a seat yourself.

    SEAT is written as for pbem new. The last one begins the game.

    \b
    Examples:
      pbem joins add friday gran=gran@example.org
    """
    _report(open_service().add_joiner(game, seat), as_json)


@joins.command()
@click.argument("name")
@click.argument("person")
@json_option
def remove(name: str, person: str, as_json: bool) -> None:
    """Take somebody out, by name or address.

    They are told, and the link no longer works for their address.

    \b
    Examples:
      pbem joins remove friday bob
    """
    _report(open_service().remove_joiner(name, person), as_json)


@joins.command()
@click.argument("game")
@json_option
def start(game: str, as_json: bool) -> None:
    """Begin now, with bots in the seats that are left.

    \b
    Examples:
      pbem joins start friday
    """
    print_result(open_service().start_with_bots(game), as_json)


@joins.command()
@click.argument("name")
@json_option
def close(name: str, as_json: bool) -> None:
    """Let nobody else join.

    A game is called off, and those who joined are told. A season keeps its members.

    \b
    Examples:
      pbem joins close friday
    """
    _report(open_service().close_link(name), as_json)


@joins.command()
@click.argument("name")
@json_option
def renew(name: str, as_json: bool) -> None:
    """Replace a link that has expired or gone astray.

    The old one stops working. Those who have joined keep their seats.

    \b
    Examples:
      pbem joins renew friday
    """
    _report(open_service().renew_link(name), as_json)
